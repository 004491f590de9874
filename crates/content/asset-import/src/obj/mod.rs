//! Wavefront OBJ files as models.

mod library;
mod materials;
mod normals;

use std::collections::BTreeMap;

use animation::Rig;
use glam::{Vec2, Vec3};
use model::{Mesh, Vertex};
use rayon::prelude::*;
use source_text::Fault;
use wavefront::{Attributes, Obj, Style};

use crate::neighbours::Neighbours;
use crate::textures::{TextureCook, Textures};
use crate::{Counts, Imported, MOST_ITEMS, Options};

fn fault(error: wavefront::Error) -> Fault {
    Fault::new(error.cause).on_line(error.line)
}

/// A face is in one object, and may be in several groups.
fn is_named(style: &Style, name: &str) -> bool {
    style.object == name || style.groups == name || style.groups.split_whitespace().any(|group| group == name)
}

fn hide(obj: &mut Obj, hidden: &[String], log: &Neighbours) {
    for name in hidden.iter().filter(|name| !obj.styles.iter().any(|style| is_named(style, name))) {
        log.warn(format!("there is no object or group `{name}` to hide"));
    }
    let is_hidden = Vec::from_iter(obj.styles.iter().map(|style| hidden.iter().any(|name| is_named(style, name))));
    obj.triangles.retain(|triangle| !is_hidden[triangle.style as usize]);
}

/// Returns the names of the materials, and an index into them for each style. The first name is empty.
fn number_materials(styles: &[Style]) -> (Vec<&str>, Vec<u32>) {
    let mut names = vec![""];
    let mut numbers = BTreeMap::from([("", 0)]);
    let mut of_styles = Vec::new();
    for style in styles {
        let number = *numbers.entry(&style.material).or_insert(names.len());
        if number == names.len() {
            names.push(&style.material);
        }
        of_styles.push(number as u32);
    }
    (names, of_styles)
}

/// Returns the vertices and the indices. Corners that are alike in everything share a vertex.
fn gather(obj: &Obj, material_of_style: &[u32]) -> (Vec<Vertex>, Vec<u32>) {
    let normals = normals::of_corners(obj);
    let vertex = |(index, &normal): (usize, &Vec3)| {
        let triangle = &obj.triangles[index / 3];
        let corner = triangle.corners[index % 3];
        let position = obj.positions[corner.position as usize];
        let mut vertex = Vertex::new(position, normal, material_of_style[triangle.style as usize]);
        let uv = obj.uvs[corner.uv as usize];
        vertex.uv = Vec2::new(uv.x, 1.0 - uv.y);
        let Some(&colour) = obj.colours.get(corner.position as usize) else { return vertex };
        // Programs write these in sRGB.
        vertex.shaded(geometry::Colour((colour * 255.0 + 0.5).to_array().map(|part| part as u8)).linear(), 1.0)
    };
    let corners: Vec<Vertex> = normals.par_iter().enumerate().map(vertex).collect();
    let (count, indices) = meshopt::generate_vertex_remap(&corners, None);
    let mut vertices = vec![corners[0]; count];
    for (&corner, &index) in corners.iter().zip(&indices) {
        vertices[index as usize] = corner;
    }
    (vertices, indices)
}

pub(crate) fn read(
    text: &str,
    neighbours: Neighbours,
    options: &Options,
    cook: TextureCook<'_>,
) -> Result<Imported, Fault> {
    let mut obj = wavefront::read(text, Attributes::All).map_err(fault)?;
    if obj.has_lines_or_points {
        neighbours.warn("lines and points are not supported");
    }
    if obj.has_curves {
        neighbours.warn("free-form curves and surfaces are not supported");
    }
    hide(&mut obj, &options.hidden, &neighbours);
    let (names, material_of_style) = number_materials(&obj.styles);
    if obj.triangles.is_empty() {
        return Err(Fault::new("it has no faces that are not hidden"));
    } else if obj.triangles.len() * 3 > MOST_ITEMS {
        return Err(Fault::new(format!("it has over {} triangles", MOST_ITEMS / 3)));
    } else if names.len() > Vertex::MAX_MATERIALS {
        return Err(Fault::new(format!("it has over {} materials", Vertex::MAX_MATERIALS)));
    }

    let mut textures = Textures::default();
    let mut materials = materials::read(&obj.libraries, &names, options, &mut textures, &neighbours)?;
    let make_textures = || textures.finish(&mut materials, cook, &neighbours);
    let (textures, (vertices, indices)) = rayon::join(make_textures, || gather(&obj, &material_of_style));
    let counts = Counts { triangles: obj.triangles.len(), ..Counts::default() };
    Ok(neighbours.finish(
        Mesh::new(vertices, indices, materials),
        Rig::default(),
        textures.map_err(Fault::new)?,
        counts,
    ))
}

//! Wavefront OBJ files, through tobj.

mod lines;
mod materials;
mod normals;

use std::collections::BTreeMap;

use animation::Rig;
use glam::{Vec2, Vec3};
use lines::Lines;
use model::{Mesh, Vertex};
use source_text::Fault;

use crate::neighbours::Neighbours;
use crate::{Counts, Imported, MOST_ITEMS, Options};

/// One corner of a triangle.
struct Corner {
    position: Vec3,
    /// Zero until it is worked out, if the file gives none.
    normal: Vec3,
    uv: Vec2,
    tint: Vec3,
    material: u32,
    smoothing: Option<u32>,
}

pub(crate) fn read(text: &str, neighbours: Neighbours, options: &Options) -> Result<Imported, Fault> {
    let lines = Lines::read(text, &options.hidden, &neighbours)?;
    let (materials, images) = materials::read(&lines.libraries, &lines.materials, options, &neighbours)?;
    let no_library = |_: &std::path::Path| Err(tobj::LoadError::OpenFileFailed);
    let (models, _) =
        tobj::load_obj_buf(&mut lines.geometry.as_bytes(), &Default::default(), no_library).map_err(Fault::new)?;

    let (mut corners, mut faces) = (Vec::new(), lines.faces.iter());
    for tobj::Model { mesh, .. } in &models {
        let triple =
            |values: &[f32], index: u32| values.as_chunks().0.get(index as usize).copied().map(Vec3::from_array);
        let mut first = 0;
        while let Some(face) = (first < mesh.indices.len()).then(|| faces.next()).flatten() {
            let position = |at: usize| triple(&mesh.positions, mesh.indices[at]).unwrap_or_default();
            let outline: Vec<Vec3> = (first..first + face.corners).map(position).collect();
            corners.extend(geometry::triangulate_face(&outline).into_iter().flatten().map(|at| {
                let [u, v] = mesh.texcoords.as_chunks().0[mesh.texcoord_indices[first + at] as usize];
                let tint = triple(&mesh.vertex_color, mesh.indices[first + at]).unwrap_or(Vec3::ONE);
                Corner {
                    position: outline[at],
                    normal: triple(&mesh.normals, mesh.normal_indices[first + at])
                        .unwrap_or_default()
                        .normalize_or_zero(),
                    uv: Vec2::new(u, 1.0 - v),
                    // Programs write these in sRGB.
                    tint: geometry::Colour((tint * 255.0 + 0.5).to_array().map(|part| part as u8)).linear(),
                    material: face.material,
                    smoothing: face.smoothing,
                }
            }));
            first += face.corners;
        }
    }
    match corners.len() {
        0 => return Err(Fault::new("it has no faces")),
        1..=MOST_ITEMS => normals::fill_in(&mut corners),
        _ => return Err(Fault::new("it has too many triangles")),
    }
    let (vertices, indices) = share_vertices(&corners);
    let counts = Counts { triangles: corners.len() / 3, ..Counts::default() };
    Ok(neighbours.finish(Mesh::new(vertices, indices, materials), Rig::default(), images, counts))
}

fn share_vertices(corners: &[Corner]) -> (Vec<Vertex>, Vec<u32>) {
    let (mut vertices, mut known) = (Vec::new(), BTreeMap::new());
    let index = |&Corner { position, normal, uv, tint, material, .. }: &Corner| {
        let key = [position, normal, uv.extend(0.0), tint].map(|part| part.to_array().map(f32::to_bits));
        *known.entry((key, material)).or_insert_with(|| {
            let mut vertex = Vertex::new(position, normal, material).shaded(tint, 1.0);
            vertex.uv = uv;
            vertices.push(vertex);
            vertices.len() as u32 - 1
        })
    };
    let indices = corners.iter().map(index).collect();
    (vertices, indices)
}

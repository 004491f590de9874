//! Parts to one mesh: each form is meshed once, then placed, painted and skinned, and the whole is shaded.

mod direct;
mod nets;
mod occlusion;
mod surface;

use std::collections::BTreeMap;
use std::sync::Arc;

use geometry::smoothstep;
use glam::Vec3;
use mesh_lods::VertexColours;
use model::{Material, Mesh, Vertex};
use rayon::prelude::*;
use source_text::Fault;
use surface::{Point, Surface};

use crate::form::Form;
use crate::shape::{Binding, Fade, Part, Style};
use crate::skeleton::Bone;

pub(crate) fn build(parts: &[Part], bones: &[Bone], is_floating: bool) -> Result<Mesh, Fault> {
    let (mut forms, mut slots) = (Vec::new(), BTreeMap::new());
    for part in parts {
        slots.entry(Arc::as_ptr(&part.form)).or_insert_with(|| {
            forms.push(&*part.form);
            forms.len() - 1
        });
    }
    // Gathered whole before any fault is taken, so that the first is reported at any thread count.
    let surfaces: Vec<Result<Surface, Fault>> = forms.into_par_iter().map(mesh_form).collect();
    let surfaces = surfaces.into_iter().collect::<Result<Vec<_>, _>>()?;

    let (mut points, mut styles, mut indices, mut materials) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for Part { form, style } in parts {
        let material = materials.iter().position(|known| *known == *style.paint.material).unwrap_or_else(|| {
            materials.push(Material::clone(&style.paint.material));
            materials.len() - 1
        });
        let crease_degrees = style.crease_degrees.unwrap_or(form.crease_degrees());
        surfaces[slots[&Arc::as_ptr(form)]].placed(&style.model_from_part).emit(
            crease_degrees,
            &mut points,
            &mut indices,
        );
        styles.resize(points.len(), (style, material as u32));
    }

    let openness = occlusion::bake(&points, &indices, if is_floating { f32::MIN } else { 0.0 })?;
    let vertex = |((point, (style, material)), openness): ((&Point, (&Style, u32)), f32)| {
        let vertex = Vertex::new(point.position, point.normal, material).shaded(tint(style, point, openness), openness);
        match &style.binding {
            Some(binding) => vertex.skinned(&influences(binding, bones, point.position)),
            None if bones.is_empty() => vertex,
            None => vertex.skinned(&[(0, 1.0)]),
        }
    };
    let vertices = points.iter().zip(styles).zip(openness).map(vertex).collect();
    let mut mesh = Mesh::new(vertices, meshopt::optimize_vertex_cache(&indices, points.len()), materials);
    mesh_lods::add_lods(&mut mesh, VertexColours::Shading);
    Ok(mesh)
}

fn mesh_form(form: &Form) -> Result<Surface, Fault> {
    let surface = match form {
        Form::Block { size, bevel, chip, rng } => direct::block(*size, *bevel, *chip, *rng),
        Form::Lathe { profile, sides } => direct::lathe(profile, *sides),
        Form::Tube { rings, sides } => direct::tube(rings, *sides),
        Form::Loft { rings } => direct::loft(rings.clone()),
        Form::Plate { outline, thickness, rim } => direct::plate(outline, *thickness, *rim),
        Form::Sheet { rows, thickness } => direct::sheet(rows, *thickness),
        Form::Solid { solid, cell_m, triangles, if_empty } => {
            nets::mesh(solid, *cell_m, *triangles).ok_or_else(|| if_empty.clone())?
        }
    };
    Ok(surface.facing_out())
}

/// Edges in the open are worn light, and crevices hold dirt that shows in direct light too.
fn tint(style: &Style, point: &Point, openness: f32) -> Vec3 {
    let faded = style.fades.iter().fold(style.tint, |so_far, &(fade_from_model, Fade { ends: [from, to], tint })| {
        let along = (fade_from_model.transform_point3(point.position) - from).dot(to - from);
        so_far * Vec3::ONE.lerp(tint, smoothstep(0.0, from.distance_squared(to).max(1e-9), along))
    });
    faded * (1.0 + style.paint.wear * point.edge * openness) * (0.55 + 0.45 * smoothstep(0.1, 0.8, openness))
}

/// The weightiest first.
fn influences(binding: &Binding, bones: &[Bone], position: Vec3) -> Vec<(u16, f32)> {
    let distance_squared = |[start, end]: Bone| {
        let share = (position - start).dot(end - start) / start.distance_squared(end).max(1e-12);
        position.distance_squared(start.lerp(end, share.clamp(0.0, 1.0)))
    };
    let mut joints: Vec<(u8, f32)> =
        binding.joints.iter().map(|&joint| (joint, distance_squared(bones[usize::from(joint)]))).collect();
    joints.sort_by(|a, b| a.1.total_cmp(&b.1));
    let weigh = |&(joint, far): &(u8, f32)| (joint.into(), libm::expf((joints[0].1 - far) / binding.blend_m.powi(2)));
    joints.iter().map(weigh).collect()
}

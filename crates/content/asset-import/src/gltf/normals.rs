//! The normals and tangents that a primitive lacks, made as the specification asks.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3, Vec4};
use meshopt::TangentOptions;
use model::Map;

use super::primitive::Primitive;

fn face_normal([a, b, c]: [Vec3; 3]) -> Vec3 {
    (b - a).cross(c - a).normalize_or(Vec3::Y)
}

/// Gives each triangle vertices of its own, which face as it does in the base shape and in each morph target.
pub(super) fn make_flat(primitive: &mut Primitive) {
    let corners = std::mem::take(&mut primitive.indices);
    primitive.reorder(&corners);
    primitive.indices = (0..corners.len() as u32).collect();
    let triangles = primitive.positions.as_chunks::<3>().0;
    primitive.normals = triangles.iter().flat_map(|&triangle| [face_normal(triangle); 3]).collect();
    for target in &mut primitive.morph_targets {
        let turn = |(&triangle, deltas): (&[Vec3; 3], &[Vec3; 3])| {
            let morphed = [0, 1, 2].map(|corner| triangle[corner] + deltas[corner]);
            [face_normal(morphed) - face_normal(triangle); 3]
        };
        target.normals = triangles.iter().zip(target.positions.as_chunks().0).flat_map(turn).collect();
    }
}

/// Gives every normal unit length. One of no length takes the normal of a triangle that uses it.
pub(super) fn mend(primitive: &mut Primitive) {
    primitive.normals.iter_mut().for_each(|normal| *normal = normal.normalize_or_zero());
    if !primitive.normals.contains(&Vec3::ZERO) {
        return;
    }
    for triangle in primitive.indices.as_chunks::<3>().0 {
        let of_face = face_normal(triangle.map(|vertex| primitive.positions[vertex as usize]));
        for &vertex in triangle {
            let normal = &mut primitive.normals[vertex as usize];
            *normal = normal.normalize_or(of_face);
        }
    }
}

/// Adds MikkTSpace tangents for a normal map. A vertex whose triangles disagree on its tangent is split.
pub(super) fn add_tangents(primitive: &mut Primitive, map: &Map) {
    let uvs = if map.uses_second_uv { &primitive.second_uvs } else { &primitive.uvs };
    if uvs.is_empty() {
        return;
    }
    // The bitangent points up the image, and V runs down it.
    let upward = |&uv: &Vec2| (map.texture_from_uv.transform_point2(uv) * Vec2::new(1.0, -1.0)).to_array();
    let of_corners = meshopt::generate_tangents(
        Some(&primitive.indices),
        bytemuck::cast_slice(&primitive.positions),
        bytemuck::cast_slice(&primitive.normals),
        &Vec::from_iter(uvs.iter().map(upward)),
        TangentOptions::Compatible,
    );

    let mut order: Vec<u32> = (0..primitive.positions.len() as u32).collect();
    let mut tangents: Vec<Option<[u32; 4]>> = vec![None; order.len()];
    let mut copies = BTreeMap::new();
    for (index, tangent) in primitive.indices.iter_mut().zip(of_corners) {
        let bits = tangent.map(f32::to_bits);
        if *tangents[*index as usize].get_or_insert(bits) == bits {
            continue;
        }
        let copy = *copies.entry((*index, bits)).or_insert(order.len());
        if copy == order.len() {
            order.push(*index);
            tangents.push(Some(bits));
        }
        *index = copy as u32;
    }
    primitive.reorder(&order);
    primitive.tangents = tangents.iter().map(|bits| Vec4::from(bits.unwrap_or_default().map(f32::from_bits))).collect();
}

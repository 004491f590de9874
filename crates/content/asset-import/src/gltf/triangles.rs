//! Every primitive of the scene, as one mesh.

use std::collections::BTreeMap;

use glam::{Affine3A, Vec3};
use gltf::mesh::Mode;
use gltf::{Primitive, Semantic};
use model::{Material, Mesh, Vertex};

use super::scene::Placed;
use super::skeleton::Skeleton;
use super::source::Source;
use crate::{LARGEST, MOST_ITEMS};

/// Where the vertices of a node go, and what moves them.
struct Mount<'a> {
    mesh_from_node: Affine3A,
    carrier: Option<u8>,
    skin: Option<&'a [u8]>,
}

pub(super) fn gather(
    source: &Source,
    nodes: &[Placed<'_>],
    skeleton: &Skeleton,
    materials: Vec<Material>,
    hidden: &[String],
) -> Result<Mesh, String> {
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    let is_named = |placed: &Placed<'_>, name: &String| placed.node.name() == Some(name);
    let is_hidden = |placed: &Placed<'_>| {
        std::iter::successors(Some(placed), |placed| Some(&nodes[placed.parent?]))
            .any(|placed| hidden.iter().any(|name| is_named(placed, name)))
    };
    for name in hidden.iter().filter(|name| !nodes.iter().any(|placed| is_named(placed, name))) {
        source.warn(format!("there is no node `{name}` to hide"));
    }
    for (placed, &(carrier, mesh_from_node)) in nodes.iter().zip(&skeleton.riders) {
        let Some(mesh) = placed.node.mesh().filter(|_| !is_hidden(placed)) else { continue };
        let mut mount = Mount { mesh_from_node, carrier, skin: None };
        if let Some((joints, mesh_from_skinned)) = placed.node.skin().map(|skin| &skeleton.skins[&skin.index()]) {
            (mount.mesh_from_node, mount.skin) = (*mesh_from_skinned, Some(joints.as_slice()));
        }
        for primitive in mesh.primitives() {
            if !matches!(primitive.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan) {
                source.warn(format!("{:?} primitives are not supported", primitive.mode()));
                continue;
            } else if primitive.morph_targets().len() > 0 {
                source.warn("morph targets are not supported");
            }
            let material = primitive.material().index().unwrap_or(materials.len() - 1) as u32;
            let (mut more, mut corners) = read(source, &primitive, &mount, material)
                .map_err(|cause| format!("mesh {}: {cause}", mesh.index()))?;
            if primitive.material().double_sided() {
                add_backs(&mut more, &mut corners);
            }
            indices.extend(corners.iter().map(|corner| corner + vertices.len() as u32));
            vertices.extend(more);
            if vertices.len().max(indices.len()) > MOST_ITEMS {
                return Err(format!("it has over {} triangles", MOST_ITEMS / 3));
            }
        }
    }
    if indices.is_empty() {
        return Err("its scene has no triangles".to_owned());
    }
    Ok(Mesh::new(vertices, indices, materials))
}

/// As the file has them.
pub(super) fn count(primitive: &Primitive<'_>) -> usize {
    let corners = primitive.indices().or_else(|| primitive.get(&Semantic::Positions)).map_or(0, |items| items.count());
    match primitive.mode() {
        Mode::Triangles => corners / 3,
        Mode::TriangleStrip | Mode::TriangleFan => corners.saturating_sub(2),
        _ => 0,
    }
}

/// Three corners to each triangle.
fn listed(mode: Mode, corners: Vec<u32>) -> Vec<u32> {
    let triangles = 0..corners.len().saturating_sub(2);
    match mode {
        Mode::TriangleStrip => {
            triangles.flat_map(|at| [at, at + 1 + at % 2, at + 2 - at % 2]).map(|at| corners[at]).collect()
        }
        Mode::TriangleFan => triangles.flat_map(|at| [at + 1, at + 2, 0]).map(|at| corners[at]).collect(),
        _ => corners,
    }
}

/// Gives each connected surface a second side, unless it is closed and so has none to show. Blender marks all as
/// two-sided.
fn add_backs(vertices: &mut Vec<Vertex>, corners: &mut Vec<u32>) {
    let place = |corner: u32| (vertices[corner as usize].position + 0.0).to_array().map(f32::to_bits);
    let edges_of = |[a, b, c]: [u32; 3]| [[a, b], [b, c], [c, a]].map(|ends| ends.map(place));
    // Each with how many more triangles run along it one way than the other, and those triangles.
    let (mut edges, triangles) = (BTreeMap::<_, (i32, Vec<usize>)>::new(), corners.as_chunks().0);
    for (index, &triangle) in triangles.iter().enumerate() {
        for [from, to] in edges_of(triangle) {
            let (unmatched, users) = edges.entry((from.min(to), from.max(to))).or_default();
            *unmatched += from.cmp(&to) as i32;
            users.push(index);
        }
    }
    let mut open: Vec<usize> = edges.values().filter(|edge| edge.0 != 0).flat_map(|edge| edge.1.clone()).collect();
    let mut is_open = vec![false; triangles.len()];
    while let Some(index) = open.pop() {
        if !std::mem::replace(&mut is_open[index], true) {
            let neighbours = edges_of(triangles[index]).map(|[from, to]| edges.remove(&(from.min(to), from.max(to))));
            open.extend(neighbours.into_iter().flatten().flat_map(|edge| edge.1));
        }
    }
    let (mut turned, mut backs) = (BTreeMap::new(), Vec::new());
    for (&[a, b, c], _) in triangles.iter().zip(is_open).filter(|&(_, is_open)| is_open) {
        backs.extend([a, c, b].map(|corner| {
            *turned.entry(corner).or_insert_with(|| {
                let front = vertices[corner as usize];
                vertices.push(front.moved(front.position, -front.normal()));
                vertices.len() as u32 - 1
            })
        }));
    }
    corners.extend(backs);
}

/// Empty if the primitive lacks it.
fn attribute<const N: usize>(
    source: &Source,
    primitive: &Primitive<'_>,
    semantic: &Semantic,
) -> Result<Vec<[f32; N]>, String> {
    let Some(accessor) = primitive.get(semantic) else { return Ok(Vec::new()) };
    if primitive.get(&Semantic::Positions).is_some_and(|positions| positions.count() != accessor.count()) {
        return Err(format!("accessor {} does not have one item for each position", accessor.index()));
    }
    source.items(&accessor)
}

fn read(
    source: &Source,
    primitive: &Primitive<'_>,
    mount: &Mount<'_>,
    material: u32,
) -> Result<(Vec<Vertex>, Vec<u32>), String> {
    let place = |position: [f32; 3]| mount.mesh_from_node.transform_point3(position.into());
    let positions: Vec<Vec3> = attribute(source, primitive, &Semantic::Positions)?.into_iter().map(place).collect();
    if !positions.iter().all(|position| position.abs().cmple(Vec3::splat(LARGEST)).all()) {
        return Err("a vertex is out of range".to_owned());
    }
    let normals = attribute::<3>(source, primitive, &Semantic::Normals)?;
    let uvs = attribute::<2>(source, primitive, &Semantic::TexCoords(0))?;
    let colours = attribute::<3>(source, primitive, &Semantic::Colors(0))?;
    let joints = attribute::<4>(source, primitive, &Semantic::Joints(0))?;
    let weights = attribute::<4>(source, primitive, &Semantic::Weights(0))?;
    let corners: Vec<u32> = match primitive.indices() {
        Some(accessor) => source.items(&accessor)?.iter().map(|&[index]| index as u32).collect(),
        None => (0..positions.len() as u32).collect(),
    };
    if primitive.get(&Semantic::Joints(1)).is_some() {
        source.warn("more than four joints to a vertex are not supported; the first four are used");
    }
    let mut corners = listed(primitive.mode(), corners);
    if !corners.len().is_multiple_of(3) || corners.iter().any(|&corner| corner as usize >= positions.len()) {
        return Err("its indices do not make triangles of its vertices".to_owned());
    }
    if mount.mesh_from_node.matrix3.determinant() < 0.0 {
        corners.chunks_exact_mut(3).for_each(|triangle| triangle.swap(1, 2));
    }

    let vertex = |at: usize, normal: Vec3| {
        let tint = colours.get(at).map_or(Vec3::ONE, |&colour| colour.into());
        let mut vertex = Vertex::new(positions[at], normal.normalize_or(Vec3::Y), material).shaded(tint, 1.0);
        vertex.uv = uvs.get(at).copied().unwrap_or_default().into();
        let mut influences = Vec::new();
        if let (Some(skin), Some(joints), Some(weights)) = (mount.skin, joints.get(at), weights.get(at)) {
            for (&joint, &weight) in joints.iter().zip(weights).filter(|(_, weight)| **weight > 0.0) {
                influences.push((*skin.get(joint as usize).ok_or("a vertex names a joint that is not there")?, weight));
            }
            influences.sort_by(|a, b| b.1.total_cmp(&a.1));
        }
        Ok(match mount.carrier {
            _ if !influences.is_empty() => vertex.skinned(&influences),
            Some(joint) => vertex.skinned(&[(joint, 1.0)]),
            None => vertex,
        })
    };
    if normals.is_empty() {
        let flat = corners.as_chunks::<3>().0.iter().flat_map(|triangle| {
            let [a, b, c] = triangle.map(|corner| positions[corner as usize]);
            triangle.map(|corner| vertex(corner as usize, (b - a).cross(c - a)))
        });
        return Ok((flat.collect::<Result<_, String>>()?, (0..corners.len() as u32).collect()));
    }
    let turn = mount.mesh_from_node.matrix3.inverse().transpose();
    let smooth = normals.iter().enumerate().map(|(at, &normal)| vertex(at, turn * Vec3::from(normal)));
    Ok((smooth.collect::<Result<_, String>>()?, corners))
}

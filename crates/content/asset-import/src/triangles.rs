//! Every primitive of the scene, as one mesh.

use glam::{Affine3A, Vec3};
use gltf::mesh::Mode;
use gltf::{Primitive, Semantic};
use model::{Material, Mesh, Vertex};

use crate::accessor::{LARGEST, MOST_ITEMS};
use crate::scene::Placed;
use crate::skeleton::Skeleton;
use crate::source::Source;

/// Where the vertices of a node go, and what moves them.
struct Mount<'a> {
    mesh_from_node: Affine3A,
    carrier: Option<u8>,
    skin: Option<&'a [u8]>,
}

pub(crate) fn gather(
    source: &Source,
    nodes: &[Placed<'_>],
    skeleton: &Skeleton,
    materials: Vec<Material>,
) -> Result<Mesh, String> {
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for (placed, &(carrier, mesh_from_node)) in nodes.iter().zip(&skeleton.riders) {
        let Some(mesh) = placed.node.mesh() else { continue };
        let mut mount = Mount { mesh_from_node, carrier, skin: None };
        match (placed.node.skin(), &skeleton.skin) {
            (Some(skin), Some((first, joints))) if skin.index() == *first => {
                (mount.mesh_from_node, mount.skin) = (skeleton.mesh_from_skinned, Some(joints.as_slice()));
            }
            (Some(_), _) => source.warn("only one skin is supported; the meshes of others stay rigid"),
            (None, _) => {}
        }
        for primitive in mesh.primitives() {
            if primitive.mode() != Mode::Triangles {
                source.warn(format!("{:?} primitives are not supported", primitive.mode()));
                continue;
            } else if primitive.morph_targets().len() > 0 {
                source.warn("morph targets are not supported");
            }
            let material = primitive.material().index().unwrap_or(materials.len() - 1) as u32;
            let (more, corners) = read(source, &primitive, &mount, material)
                .map_err(|cause| format!("mesh {}: {cause}", mesh.index()))?;
            indices.extend(corners.iter().map(|corner| corner + vertices.len() as u32));
            vertices.extend(more);
            if vertices.len().max(indices.len()) > MOST_ITEMS {
                return Err("it has too many triangles".to_owned());
            }
        }
    }
    if indices.is_empty() {
        return Err("its scene has no triangles".to_owned());
    }
    Ok(Mesh::new(vertices, indices, materials))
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
    let mut corners: Vec<u32> = match primitive.indices() {
        Some(accessor) => source.items(&accessor)?.iter().map(|&[index]| index as u32).collect(),
        None => (0..positions.len() as u32).collect(),
    };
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

//! Every primitive that the scene shows, as one mesh.

use animation::{Pose, Rig};
use geometry::Aabb;
use glam::{Affine3A, Mat3A, Vec3};
use model::{MeshData, MorphDelta, Vertex, VertexExtras};
use rayon::prelude::*;

use super::Meshes;
use super::accessor::is_tame;
use super::primitive::{Primitive, count_triangles};
use super::scene::{self, Placed};
use super::skeleton::Skeleton;
use crate::MOST_ITEMS;

/// A joint whose rest moves the mesh by less than this fraction of its size leaves it as it was bound.
const REST_TOLERANCE: f32 = 1e-3;
/// All morph targets together may have the first number of vertices, and those that clips move may move the second.
const MAX_MORPH_VERTICES: usize = 1 << 26;
const MAX_MORPH_DELTAS: usize = 1 << 23;

/// One morph target of one node.
struct Morph {
    default_weight: f32,
    /// This is the index of its weight in a skin, if a clip moves it.
    slot: Option<u32>,
}

/// One primitive in one place.
struct Instance<'a> {
    primitive: &'a Primitive,
    mesh_from_primitive: Affine3A,
    normal_matrix: Mat3A,
    is_mirrored: bool,
    /// This holds the joints of its skin if it is skinned, or else the one that carries it, if any.
    joints: &'a [u16],
    is_skinned: bool,
    morphs: Vec<Morph>,
}

/// Refuses a scene with too many triangles, before any is decoded.
pub(super) fn check_count(nodes: &[Placed<'_>]) -> Result<(), String> {
    let of_node = |placed: &Placed<'_>| {
        let primitives = placed.shown_mesh().into_iter().flat_map(|mesh| mesh.primitives());
        primitives
            .map(|primitive| count_triangles(&primitive))
            .fold(0, usize::saturating_add)
            .saturating_mul(placed.copies().len())
    };
    match nodes.iter().map(of_node).fold(0, usize::saturating_add) {
        0 => Err("its scene has no triangles; lines and points are not supported".to_owned()),
        count if count > MOST_ITEMS / 3 => Err(format!("it has over {} triangles", MOST_ITEMS / 3)),
        _ => Ok(()),
    }
}

impl<'a> Instance<'a> {
    fn new(placed: &Placed<'_>, node_from_copy: Affine3A, primitive: &'a Primitive, skeleton: &'a Skeleton) -> Self {
        let node = &placed.node;
        let skin = node.skin().filter(|_| !primitive.influences.is_empty());
        let mount = skin
            .as_ref()
            .map_or_else(|| &skeleton.rigid_mounts[&node.index()], |skin| &skeleton.skin_mounts[&skin.index()]);
        let mesh_from_primitive = mount.mesh_from_primitive * node_from_copy;
        let Mat3A { x_axis, y_axis, z_axis } = mesh_from_primitive.matrix3;
        let is_mirrored = mesh_from_primitive.matrix3.determinant() < 0.0;
        // The cofactors carry a normal through any scale, even one that flattens the primitive.
        let cofactors = Mat3A::from_cols(y_axis.cross(z_axis), z_axis.cross(x_axis), x_axis.cross(y_axis));
        let morph = |target: usize| Morph {
            default_weight: scene::default_weight(node, target),
            slot: skeleton
                .morph_targets
                .get(&(node.index(), target))
                .map(|index| (skeleton.rig.joints().len() + index) as u32),
        };
        Self {
            primitive,
            mesh_from_primitive,
            normal_matrix: if is_mirrored { -cofactors } else { cofactors },
            is_mirrored,
            joints: &mount.joints,
            is_skinned: skin.is_some(),
            morphs: (0..primitive.morph_targets.len()).map(morph).collect(),
        }
    }

    fn needs_extras(&self) -> bool {
        let primitive = self.primitive;
        let has_alpha = || primitive.colours.iter().any(|colour| colour.w != 1.0);
        let has_fifth_joint = || self.is_skinned && primitive.influences.iter().any(|influences| influences[4].1 > 0.0);
        !primitive.second_uvs.is_empty() || !primitive.tangents.is_empty() || has_alpha() || has_fifth_joint()
    }

    /// Returns what one morph target adds to the position and the normal of a vertex.
    fn delta(&self, target: usize, index: usize) -> (Vec3, Vec3) {
        let target = &self.primitive.morph_targets[target];
        (
            target.positions.get(index).copied().unwrap_or_default(),
            target.normals.get(index).copied().unwrap_or_default(),
        )
    }

    /// Returns a vertex with the default weights of the morph targets in it.
    fn vertex(&self, index: usize) -> (Vertex, VertexExtras) {
        let primitive = self.primitive;
        let mut position = primitive.positions[index];
        let mut normal = primitive.normals[index];
        for (target, morph) in self.morphs.iter().enumerate().filter(|(_, morph)| morph.default_weight != 0.0) {
            let (of_position, of_normal) = self.delta(target, index);
            position += of_position * morph.default_weight;
            normal += of_normal * morph.default_weight;
        }
        let position = self.mesh_from_primitive.transform_point3(position);
        let normal = (self.normal_matrix * normal).normalize_or(Vec3::Y);
        let mut vertex = Vertex::new(position, normal, primitive.material as u32);
        let mut extras = VertexExtras::default();
        vertex.uv = primitive.uvs.get(index).copied().unwrap_or_default();
        extras.second_uv = primitive.second_uvs.get(index).copied().unwrap_or_default();
        if let Some(colour) = primitive.colours.get(index) {
            vertex = vertex.shaded(colour.truncate(), 1.0);
            extras.alpha = colour.w.clamp(0.0, 1.0);
        }
        if let Some(tangent) = primitive.tangents.get(index) {
            let handedness = if self.is_mirrored { -tangent.w } else { tangent.w };
            extras.set_tangent(self.mesh_from_primitive.transform_vector3(tangent.truncate()).extend(handedness));
        }
        if self.is_skinned {
            let in_rig = primitive.influences[index].map(|(joint, weight)| (self.joints[usize::from(joint)], weight));
            vertex.bind(&mut extras, &in_rig);
        } else if let Some(&carrier) = self.joints.first() {
            vertex = vertex.skinned(&[(carrier, 1.0)]);
        }
        (vertex, extras)
    }

    fn append_morph_deltas(&self, first_vertex: u32, deltas: &mut Vec<MorphDelta>) {
        let animated =
            Vec::from_iter(self.morphs.iter().enumerate().filter_map(|(target, morph)| Some((target, morph.slot?))));
        if animated.is_empty() {
            return;
        }
        for (index, &base_normal) in self.primitive.normals.iter().enumerate() {
            let normal_length = (self.normal_matrix * base_normal).length().max(1e-20);
            for &(target, slot) in &animated {
                let (position, normal) = self.delta(target, index);
                if position == Vec3::ZERO && normal == Vec3::ZERO {
                    continue;
                }
                let position = self.mesh_from_primitive.transform_vector3(position);
                let normal = (self.normal_matrix * normal / normal_length).clamp_length_max(2.0);
                deltas.push(MorphDelta { position, slot, normal, vertex: first_vertex + index as u32 });
            }
        }
    }
}

/// Returns the skin of the rig at rest, unless that leaves the vertices where they are.
fn rest_skin(rig: &Rig, vertices: &[Vertex]) -> Vec<Affine3A> {
    let mut pose = Pose::default();
    let mut skin = Vec::new();
    pose.sample(rig, None, 0.0);
    pose.append_skin(rig, &mut skin);
    if skin.is_empty() {
        return skin;
    }
    let bounds = Aabb::of_points(vertices.iter().map(|vertex| vertex.position));
    let is_still = |joint: &Affine3A| {
        let shift = joint.transform_point3(bounds.centre()).distance(bounds.centre());
        joint.matrix3.abs_diff_eq(Mat3A::IDENTITY, REST_TOLERANCE) && shift <= bounds.size().length() * REST_TOLERANCE
    };
    if skin.iter().all(is_still) { Vec::new() } else { skin }
}

fn instances<'a>(
    nodes: &[Placed<'_>],
    meshes: &'a Meshes,
    skeleton: &'a Skeleton,
) -> Result<Vec<Instance<'a>>, String> {
    let mut instances = Vec::new();
    let mut vertex_count = 0;
    let mut delta_count = 0;
    for placed in nodes {
        let Some(mesh) = placed.shown_mesh() else { continue };
        for primitive in &meshes[&mesh.index()] {
            vertex_count += primitive.positions.len() * placed.copies().len();
            delta_count += primitive.positions.len() * placed.copies().len() * primitive.morph_targets.len();
            if vertex_count > MOST_ITEMS {
                return Err(format!("it has over {MOST_ITEMS} vertices"));
            } else if delta_count > MAX_MORPH_VERTICES {
                return Err(format!("its morph targets have over {MAX_MORPH_VERTICES} vertices in all"));
            }
            instances.extend(placed.copies().iter().map(|&copy| Instance::new(placed, copy, primitive, skeleton)));
        }
    }
    Ok(instances)
}

/// Returns all of the mesh but its materials.
pub(super) fn gather(nodes: &[Placed<'_>], meshes: &Meshes, skeleton: &Skeleton) -> Result<MeshData, String> {
    let instances = instances(nodes, meshes, skeleton)?;
    let has_extras = instances.iter().any(Instance::needs_extras);
    let mut data = MeshData::default();
    data.vertices.reserve(instances.iter().map(|instance| instance.primitive.positions.len()).sum());
    for instance in &instances {
        let first_vertex = data.vertices.len() as u32;
        let corners = if instance.is_mirrored { [0, 2, 1] } else { [0, 1, 2] };
        let triangles = instance.primitive.indices.as_chunks::<3>().0;
        data.indices
            .extend(triangles.iter().flat_map(|triangle| corners.map(|corner| first_vertex + triangle[corner])));
        instance.append_morph_deltas(first_vertex, &mut data.morph_deltas);
        if data.morph_deltas.len() > MAX_MORPH_DELTAS {
            return Err(format!("its animated morph targets move over {MAX_MORPH_DELTAS} vertices in all"));
        }
        let indices = (0..instance.primitive.positions.len()).into_par_iter().with_min_len(1024);
        if has_extras {
            let (vertices, extras): (Vec<_>, Vec<_>) = indices.map(|index| instance.vertex(index)).unzip();
            data.vertices.extend(vertices);
            data.extras.extend(extras);
        } else {
            data.vertices.par_extend(indices.map(|index| instance.vertex(index).0));
        }
    }
    let positions =
        data.vertices.iter().map(|vertex| vertex.position).chain(data.morph_deltas.iter().map(|delta| delta.position));
    if data.indices.is_empty() {
        return Err("its scene has no triangles".to_owned());
    } else if !positions.flat_map(|position| position.to_array()).all(is_tame) {
        return Err("a vertex is out of range".to_owned());
    }
    data.rest_skin = rest_skin(&skeleton.rig, &data.vertices);
    Ok(data)
}

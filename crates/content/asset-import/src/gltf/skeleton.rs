//! The rig: a root, the joints of every skin, the nodes that clips move, and all above them.
//!
//! Feet and springs measure a rig in metres. So the even part of each node's scale is folded into the offsets below it
//! and into its binding, and only what is uneven stays in its pose. The result is exact for any scale.

use std::collections::{BTreeMap, BTreeSet};

use animation::{JointPose, Rig};
use glam::{Affine3A, Mat4, Quat, Vec3};
use gltf::animation::Property;
use gltf::scene::Transform;

use super::Meshes;
use super::primitive::Primitive;
use super::scene::{self, Placed};
use super::source::Source;

const MAX_JOINTS: usize = 4096;
/// The mesh of a node that a clip makes this many times larger is kept at the larger size, for its levels of detail.
const MAX_GROWTH: f32 = 2.0;
/// A node that is this many times smaller along one axis than along another is flat. Its mesh is kept unflattened.
const MAX_FLATNESS: f32 = 100.0;
/// A smaller scale counts as none.
const MIN_SCALE: f32 = 1e-9;
/// Larger numbers in a binding could make a posed vertex infinite.
const MAX_BINDING: f32 = 1e18;

/// How a node's transform becomes the pose of its joint.
#[derive(Clone, Copy)]
pub(super) struct JointSpace {
    pub joint: usize,
    /// This is what has been folded out of the nodes above. Its parts differ only in sign.
    inherited: Vec3,
    /// This is what is folded out of the node's own scale.
    folded: Vec3,
}

impl JointSpace {
    pub(super) fn translation(self, translation: Vec3) -> Vec3 {
        self.inherited * translation
    }

    /// A mirror above a node mirrors its turns.
    pub(super) fn rotation(self, rotation: Quat) -> Quat {
        let signs = self.inherited.signum();
        Quat::from_vec4((rotation.xyz() * signs * signs.element_product()).extend(rotation.w))
    }

    pub(super) fn scale(self, scale: Vec3) -> Vec3 {
        scale / self.folded
    }

    fn joint_from_node(self) -> Affine3A {
        Affine3A::from_scale(self.inherited * self.folded)
    }
}

/// Where the vertices of a primitive go in the mesh, and what moves them.
#[derive(Clone, Default)]
pub(super) struct Mount {
    pub mesh_from_primitive: Affine3A,
    /// For a skin, this holds the rig's joint for each of its own. Otherwise it holds the one that carries the node,
    /// if there is a rig.
    pub joints: Vec<u16>,
}

#[derive(Default)]
pub(super) struct Skeleton {
    pub rig: Rig,
    /// These three go by the index of a node in the file.
    pub joint_spaces: BTreeMap<usize, JointSpace>,
    pub rigid_mounts: BTreeMap<usize, Mount>,
    /// This holds the rig's morph target for each of a node's own that a clip moves.
    pub morph_targets: BTreeMap<(usize, usize), usize>,
    /// This goes by the index of a skin.
    pub skin_mounts: BTreeMap<usize, Mount>,
    /// This holds where each node lies in the mesh. That is where it rests, except that no joint is flat or hidden.
    mesh_from_nodes: BTreeMap<usize, Affine3A>,
    /// This holds, for each node whose joint moves vertices, each binding with the joint that has it.
    bindings: BTreeMap<usize, Vec<(Affine3A, u16)>>,
}

fn rest_pose(placed: &Placed<'_>) -> JointPose {
    if let Transform::Decomposed { translation, rotation, scale } = placed.node.transform() {
        return JointPose { rotation: scene::rotation(rotation), translation: translation.into(), scale: scale.into() };
    }
    let (scale, rotation, translation) = placed.parent_from_node.to_scale_rotation_translation();
    JointPose { rotation: scene::rotation(rotation.to_array()), translation, scale }
}

/// Returns the even scale that is folded out of a node's own, given the largest that any clip gives it.
fn folded_scale(rest: Vec3, largest_key: f32) -> Vec3 {
    let at_rest = rest.abs().max_element();
    let size = if largest_key > at_rest * MAX_GROWTH { largest_key } else { at_rest };
    let signs = rest.map(|part| if part < 0.0 { -1.0 } else { 1.0 });
    signs * if size < MIN_SCALE { 1.0 } else { size }
}

/// Returns each node that a clip moves, with the largest scale that any clip gives it.
fn animated_nodes(source: &Source) -> Result<BTreeMap<usize, f32>, String> {
    let mut nodes = BTreeMap::new();
    for channel in source.document.animations().flat_map(|clip| clip.channels()) {
        let largest: &mut f32 = nodes.entry(channel.target().node().index()).or_default();
        if channel.target().property() == Property::Scale {
            let keys = source.items::<3>(&channel.sampler().output())?;
            *largest = keys.as_flattened().iter().fold(*largest, |largest, part| largest.max(part.abs()));
        }
    }
    Ok(nodes)
}

fn is_invertible(transform: &Affine3A) -> bool {
    transform.is_finite() && transform.inverse().is_finite()
}

/// Tells whether two bindings differ by no more than an exporter's rounding.
fn are_alike(first: &Affine3A, second: &Affine3A) -> bool {
    let size = first.matrix3.to_cols_array().iter().fold(0.0_f32, |size, value| size.max(value.abs()));
    let offset = first.translation.abs().max_element().max(size * 1e-2);
    first.matrix3.abs_diff_eq(second.matrix3, size * 1e-3)
        && first.translation.abs_diff_eq(second.translation, offset * 1e-3)
}

impl Skeleton {
    pub(super) fn new(source: &Source, nodes: &[Placed<'_>], meshes: &Meshes) -> Result<Self, String> {
        let primitives_of = |placed: &Placed<'_>| placed.shown_mesh().map_or(&[][..], |mesh| &meshes[&mesh.index()]);
        let mut skins = BTreeMap::<usize, (gltf::Skin<'_>, Vec<&Primitive>)>::new();
        for placed in nodes {
            if let Some(skin) = placed.node.mesh().and(placed.node.skin()) {
                skins.entry(skin.index()).or_insert((skin, Vec::new())).1.extend(primitives_of(placed));
            }
        }
        let mut skeleton = Self::default();
        let skin_joints = skins.values().flat_map(|(skin, _)| skin.joints()).map(|node| node.index());
        let carriers = skeleton.add_joints(nodes, &animated_nodes(source)?, skin_joints.collect())?;

        for (index, (skin, primitives)) in &skins {
            let mount = skeleton.mount_skin(source, skin, primitives)?;
            skeleton.skin_mounts.insert(*index, mount);
        }
        for (placed, carrier) in nodes.iter().zip(carriers) {
            let is_rigid = |primitive: &Primitive| placed.node.skin().is_none() || primitive.influences.is_empty();
            if !primitives_of(placed).iter().any(is_rigid) {
                continue;
            }
            let joint = match carrier {
                Some(node) => Some(skeleton.bind(node, skeleton.mesh_from_nodes[&node].inverse())?),
                None => (!skeleton.rig.joints().is_empty()).then_some(0),
            };
            let mesh_from_primitive = skeleton.mesh_from_nodes[&placed.node.index()];
            skeleton
                .rigid_mounts
                .insert(placed.node.index(), Mount { mesh_from_primitive, joints: Vec::from_iter(joint) });
        }
        Ok(skeleton)
    }

    /// Returns, for each placed node, the nearest node at or above it that is a joint.
    fn add_joints(
        &mut self,
        nodes: &[Placed<'_>],
        animated: &BTreeMap<usize, f32>,
        mut wanted: BTreeSet<usize>,
    ) -> Result<Vec<Option<usize>>, String> {
        wanted.extend(animated.keys());
        for placed in nodes.iter().rev() {
            if wanted.contains(&placed.node.index()) {
                wanted.extend(placed.parent.map(|at| nodes[at].node.index()));
            }
        }
        let count = nodes.iter().filter(|placed| wanted.contains(&placed.node.index())).count();
        if count > MAX_JOINTS {
            return Err(format!("it has {count} joints and moving nodes, and at most {MAX_JOINTS} are supported"));
        } else if count > 0 {
            self.rig.add_joint("", None, Affine3A::IDENTITY);
        }

        let mut carriers: Vec<Option<usize>> = Vec::new();
        for placed in nodes {
            let index = placed.node.index();
            let parent = placed.parent.map(|at| nodes[at].node.index());
            if wanted.contains(&index) {
                self.add_joint(placed, parent, animated.get(&index).copied().unwrap_or(0.0))?;
                carriers.push(Some(index));
            } else {
                self.mesh_from_nodes.insert(index, self.mesh_from(parent) * placed.parent_from_node);
                carriers.push(placed.parent.and_then(|at| carriers[at]));
            }
        }
        Ok(carriers)
    }

    fn mesh_from(&self, node: Option<usize>) -> Affine3A {
        node.map_or(Affine3A::IDENTITY, |node| self.mesh_from_nodes[&node])
    }

    fn add_joint(&mut self, placed: &Placed<'_>, parent: Option<usize>, largest_key: f32) -> Result<(), String> {
        let index = placed.node.index();
        let given = rest_pose(placed);
        let above = parent.map(|parent| self.joint_spaces[&parent]);
        let space = JointSpace {
            joint: self.rig.joints().len(),
            inherited: above.map_or(Vec3::ONE, |above| above.inherited * above.folded),
            folded: folded_scale(given.scale, largest_key),
        };
        let rest = JointPose {
            rotation: space.rotation(given.rotation),
            translation: space.translation(given.translation),
            scale: space.scale(given.scale),
        };
        let is_collapsed = rest.scale.max_element() * MAX_GROWTH < 1.0 || rest.scale.min_element() * MAX_FLATNESS < 1.0;
        let bound_scale = if is_collapsed { space.folded } else { given.scale };
        let parent_from_node =
            Affine3A::from_scale_rotation_translation(bound_scale, given.rotation, given.translation);
        let mesh_from_node = self.mesh_from(parent) * parent_from_node;
        let joint_from_mesh = space.joint_from_node() * mesh_from_node.inverse();
        if !joint_from_mesh.is_finite() {
            return Err(format!("the scale of node {index} is out of range"));
        }
        let name = placed.node.name().map_or_else(|| format!("node-{index}"), str::to_owned);
        self.rig.add_bound_joint(&name, Some(above.map_or(0, |above| above.joint)), rest, joint_from_mesh);
        self.joint_spaces.insert(index, space);
        self.mesh_from_nodes.insert(index, mesh_from_node);
        Ok(())
    }

    /// Returns a joint that follows a node with this binding. A joint has one binding, so a node that was bound in
    /// another pose as well gets a nameless child for that.
    fn bind(&mut self, node: usize, node_from_mesh: Affine3A) -> Result<u16, String> {
        let space = self.joint_spaces[&node];
        let bindings = self.bindings.entry(node).or_default();
        if let Some(&(_, joint)) = bindings.iter().find(|(other, _)| are_alike(other, &node_from_mesh)) {
            return Ok(joint);
        }
        let joint_from_mesh = space.joint_from_node() * node_from_mesh;
        if !joint_from_mesh.to_cols_array().iter().all(|value| value.abs() < MAX_BINDING) {
            return Err(format!("the binding of node {node} is out of range"));
        } else if self.rig.joints().len() > MAX_JOINTS * 2 {
            return Err(format!("its skins have over {MAX_JOINTS} further bind poses of their joints"));
        }
        let joint = if bindings.is_empty() {
            self.rig.rebind(space.joint, joint_from_mesh);
            space.joint
        } else {
            let rest = JointPose { rotation: Quat::IDENTITY, translation: Vec3::ZERO, scale: Vec3::ONE };
            self.rig.add_bound_joint("", Some(space.joint), rest, joint_from_mesh)
        };
        bindings.push((node_from_mesh, joint as u16));
        Ok(joint as u16)
    }

    fn mount_skin(
        &mut self,
        source: &Source,
        skin: &gltf::Skin<'_>,
        primitives: &[&Primitive],
    ) -> Result<Mount, String> {
        let nodes: Vec<usize> = skin.joints().map(|node| node.index()).collect();
        if nodes.iter().any(|node| !self.joint_spaces.contains_key(node)) {
            return Err("a joint of its skin is inside itself".to_owned());
        }
        let matrices = match skin.inverse_bind_matrices() {
            Some(accessor) => source.unchecked_items::<16>(&accessor, 0..accessor.count())?,
            None => vec![Mat4::IDENTITY.to_cols_array(); nodes.len()],
        };
        if matrices.len() < nodes.len() {
            return Err("its skin has fewer bind matrices than joints".to_owned());
        }
        let node_from_skinned = |joint: usize| Affine3A::from_mat4(Mat4::from_cols_array(&matrices[joint]));
        let mut weights = vec![0.0; nodes.len()];
        let influences = primitives.iter().flat_map(|primitive| primitive.influences.as_flattened());
        for &(joint, weight) in influences.filter(|(_, weight)| *weight > 0.0) {
            *weights.get_mut(usize::from(joint)).ok_or("a vertex names a joint that is not there")? += weight;
        }
        let mut weighted: Vec<usize> = (0..nodes.len()).filter(|&joint| weights[joint] > 0.0).collect();
        weighted.sort_by(|&a, &b| f32::total_cmp(&weights[b], &weights[a]));

        // Any placing would pose rightly. One that agrees with an earlier skin shares its joints, and otherwise the
        // heaviest joint puts the vertices where they rest. Exporters give joints without weight any matrix at all.
        let as_before =
            |&joint: &usize| Some(self.bindings.get(&nodes[joint])?.first()?.0.inverse() * node_from_skinned(joint));
        let at_rest = |&joint: &usize| self.mesh_from_nodes[&nodes[joint]] * node_from_skinned(joint);
        let mut placings = weighted.iter().filter_map(as_before).chain(weighted.iter().map(at_rest));
        let mesh_from_primitive = placings.find(is_invertible).unwrap_or_default();
        let mut joints = vec![0; nodes.len()];
        for joint in weighted {
            joints[joint] = self.bind(nodes[joint], node_from_skinned(joint) * mesh_from_primitive.inverse())?;
        }
        Ok(Mount { mesh_from_primitive, joints })
    }
}

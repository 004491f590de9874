//! The rig: a root, the joints of every skin, the nodes that clips move, and all above them.
//!
//! A rig has no scale at rest, so the scale of each node is folded into the offsets below it and into its binding.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use animation::Rig;
use glam::{Affine3A, Mat4, Quat, Vec3};
use gltf::scene::Transform;

use super::scene::{self, Placed};
use super::source::Source;

const MOST_JOINTS: usize = 256;

/// The scale that a node inherits.
#[derive(Clone, Copy)]
pub(super) struct Inherited(Vec3);

impl Inherited {
    pub(super) fn translation(self, translation: Vec3) -> Vec3 {
        self.0 * translation
    }

    /// A mirror above a node mirrors its turns.
    pub(super) fn rotation(self, rotation: Quat) -> Quat {
        let signs = self.0.signum();
        Quat::from_vec4((rotation.xyz() * signs * signs.element_product()).extend(rotation.w))
    }
}

#[derive(Default)]
pub(super) struct Skeleton {
    pub rig: Rig,
    /// By the index of a node in the file. Last comes its own scale at rest.
    pub joint_of_node: BTreeMap<usize, (usize, Inherited, Vec3)>,
    /// By the index of a skin: the joint that each of its own stands for, and the transform that stands its vertices
    /// where they rest, so that the mesh looks right unposed too.
    pub skins: BTreeMap<usize, (Vec<u8>, Affine3A)>,
    /// For each placed node: the joint it rides on, if there is a rig, and where its vertices belong.
    pub riders: Vec<(Option<u8>, Affine3A)>,
}

/// Rotation, translation and scale.
fn parts(placed: &Placed<'_>) -> (Quat, Vec3, Vec3) {
    if let Transform::Decomposed { translation, rotation, scale } = placed.node.transform() {
        return (scene::rotation(rotation), translation.into(), scale.into());
    }
    let (scale, rotation, translation) = placed.parent_from_node.to_scale_rotation_translation();
    (scene::rotation(rotation.to_array()), translation, scale)
}

/// Adds to `bound` where each joint of the skin was in the mesh when it was bound, unless an earlier skin has said.
/// Returns the way from the skin's vertices into the mesh.
fn bind(
    source: &Source,
    nodes: &[Placed<'_>],
    skin: &gltf::Skin<'_>,
    bound: &mut BTreeMap<usize, Affine3A>,
) -> Result<Affine3A, String> {
    let bindings = match skin.inverse_bind_matrices() {
        Some(accessor) => source.items::<16>(&accessor)?,
        None => vec![Mat4::IDENTITY.to_cols_array(); skin.joints().count()],
    };
    if bindings.len() < skin.joints().count() {
        return Err("its skin has fewer bind matrices than joints".to_owned());
    }
    let bindings = bindings.iter().map(|matrix| Affine3A::from_mat4(Mat4::from_cols_array(matrix)));
    let node_from_skinned: BTreeMap<usize, Affine3A> = skin.joints().map(|node| node.index()).zip(bindings).collect();
    let as_before = node_from_skinned.iter().find_map(|(node, binding)| Some(*bound.get(node)? * *binding));
    let at_rest = |placed: &Placed<'_>| Some(placed.model_from_node * *node_from_skinned.get(&placed.node.index())?);
    let mesh_from_skinned = as_before.or_else(|| nodes.iter().find_map(at_rest)).unwrap_or_default();
    for (&node, binding) in &node_from_skinned {
        bound.entry(node).or_insert(mesh_from_skinned * binding.inverse());
    }
    Ok(mesh_from_skinned)
}

impl Skeleton {
    pub(super) fn new(source: &Source, nodes: &[Placed<'_>]) -> Result<Self, String> {
        let mut skeleton = Self::default();
        let (mut skins, mut bound) = (BTreeMap::new(), BTreeMap::new());
        for skin in nodes.iter().filter_map(|placed| placed.node.mesh().and(placed.node.skin())) {
            if let Entry::Vacant(entry) = skins.entry(skin.index()) {
                entry.insert((bind(source, nodes, &skin, &mut bound)?, skin));
            }
        }

        let channels = source.document.animations().flat_map(|clip| clip.channels());
        let mut wanted: BTreeSet<usize> = channels.map(|channel| channel.target().node().index()).collect();
        wanted.extend(bound.keys());
        for placed in nodes.iter().rev() {
            if wanted.contains(&placed.node.index()) {
                wanted.extend(placed.parent.map(|at| nodes[at].node.index()));
            }
        }
        let count = nodes.iter().filter(|placed| wanted.contains(&placed.node.index())).count();
        if count >= MOST_JOINTS {
            return Err(format!("it has {count} joints, and at most {} are supported", MOST_JOINTS - 1));
        } else if count > 0 {
            skeleton.rig.add_joint("", None, Affine3A::IDENTITY);
        }

        let mut scales = Vec::new();
        for placed in nodes {
            let (rotation, translation, scale) = parts(placed);
            let inherited = Inherited(placed.parent.map_or(Vec3::ONE, |at| scales[at]));
            scales.push(inherited.0 * scale);
            let (carrier, mesh_from_parent) =
                placed.parent.map_or(((count > 0).then_some(0), Affine3A::IDENTITY), |at| skeleton.riders[at]);
            let (index, mut mesh_from_node) = (placed.node.index(), mesh_from_parent * placed.parent_from_node);
            if !wanted.contains(&index) {
                skeleton.riders.push((carrier, mesh_from_node));
                continue;
            }
            mesh_from_node = bound.get(&index).copied().unwrap_or(mesh_from_node);
            let joint_from_mesh = Affine3A::from_scale(inherited.0 * scale) * mesh_from_node.inverse();
            if !joint_from_mesh.is_finite() {
                return Err(format!("node {index} is a joint, but it or its binding has no size"));
            }
            let name = placed.node.name().map_or_else(|| format!("node-{index}"), str::to_owned);
            let rest = (inherited.rotation(rotation), inherited.translation(translation));
            let joint = skeleton.rig.add_bound_joint(&name, carrier.map(usize::from), rest, joint_from_mesh);
            skeleton.joint_of_node.insert(index, (joint, inherited, scale));
            skeleton.riders.push((Some(joint as u8), mesh_from_node));
        }
        for (index, (mesh_from_skinned, skin)) in skins {
            let joints = skin.joints().map(|node| Some(skeleton.joint_of_node.get(&node.index())?.0 as u8));
            let joints = joints.collect::<Option<_>>().ok_or("a joint of its skin is not in the scene")?;
            skeleton.skins.insert(index, (joints, mesh_from_skinned));
        }
        Ok(skeleton)
    }
}

//! The rig: a root, the joints of the first skin, the nodes that clips move, and all above them.
//!
//! A rig has no scale, so the scale of each node is folded into the offsets below it and into its binding.

use std::collections::{BTreeMap, BTreeSet};

use animation::Rig;
use glam::{Affine3A, Mat4, Quat, Vec3};
use gltf::scene::Transform;

use crate::scene::{self, Placed};
use crate::source::Source;

const MOST_JOINTS: usize = 256;

/// The scale that a node inherits.
#[derive(Clone, Copy)]
pub(crate) struct Inherited(Vec3);

impl Inherited {
    pub(crate) fn translation(self, translation: Vec3) -> Vec3 {
        self.0 * translation
    }

    /// A mirror above a node mirrors its turns.
    pub(crate) fn rotation(self, rotation: Quat) -> Quat {
        let signs = self.0.signum();
        Quat::from_vec4((rotation.xyz() * signs * signs.element_product()).extend(rotation.w))
    }
}

#[derive(Default)]
pub(crate) struct Skeleton {
    pub rig: Rig,
    /// By the index of a node in the file.
    pub joint_of_node: BTreeMap<usize, (usize, Inherited)>,
    /// The index of the skin, and the joint that each of its own stands for.
    pub skin: Option<(usize, Vec<u8>)>,
    /// Stands skinned vertices where they rest, so that the mesh looks right unposed too.
    pub mesh_from_skinned: Affine3A,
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

impl Skeleton {
    pub(crate) fn new(source: &Source, nodes: &[Placed<'_>]) -> Result<Self, String> {
        let mut skeleton = Self::default();
        let skin = nodes.iter().find_map(|placed| placed.node.mesh().and(placed.node.skin()));
        let skin_nodes: Vec<usize> = skin.iter().flat_map(|skin| skin.joints()).map(|node| node.index()).collect();
        let bindings = match skin.as_ref().and_then(|skin| skin.inverse_bind_matrices()) {
            Some(accessor) => source.items::<16>(&accessor)?,
            None => vec![Mat4::IDENTITY.to_cols_array(); skin_nodes.len()],
        };
        if bindings.len() < skin_nodes.len() {
            return Err("its skin has fewer bind matrices than joints".to_owned());
        }
        let bindings = bindings.iter().map(|matrix| Affine3A::from_mat4(Mat4::from_cols_array(matrix)));
        let node_from_skinned: BTreeMap<usize, Affine3A> = skin_nodes.iter().copied().zip(bindings).collect();

        let channels = source.document.animations().flat_map(|clip| clip.channels());
        let mut wanted: BTreeSet<usize> = channels.map(|channel| channel.target().node().index()).collect();
        wanted.extend(&skin_nodes);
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
        let at_rest =
            |placed: &Placed<'_>| Some(placed.model_from_node * *node_from_skinned.get(&placed.node.index())?);
        skeleton.mesh_from_skinned = nodes.iter().find_map(at_rest).unwrap_or_default();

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
            if let Some(node_from_skinned) = node_from_skinned.get(&index) {
                mesh_from_node = skeleton.mesh_from_skinned * node_from_skinned.inverse();
            }
            let joint_from_mesh = Affine3A::from_scale(inherited.0 * scale) * mesh_from_node.inverse();
            if !joint_from_mesh.is_finite() {
                return Err(format!("node {index} is a joint, but it or its binding has no size"));
            }
            let name = placed.node.name().map_or_else(|| format!("node-{index}"), str::to_owned);
            let rest = (inherited.rotation(rotation), inherited.translation(translation));
            let joint = skeleton.rig.add_bound_joint(&name, carrier.map(usize::from), rest, joint_from_mesh);
            skeleton.joint_of_node.insert(index, (joint, inherited));
            skeleton.riders.push((Some(joint as u8), mesh_from_node));
        }
        if let Some(skin) = skin {
            let joints = skin_nodes.iter().map(|node| Some(skeleton.joint_of_node.get(node)?.0 as u8));
            let joints = joints.collect::<Option<_>>().ok_or("a joint of its skin is not in the scene")?;
            skeleton.skin = Some((skin.index(), joints));
        }
        Ok(skeleton)
    }
}

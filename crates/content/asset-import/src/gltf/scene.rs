//! The tree of nodes, flattened.

use glam::{Affine3A, Mat4, Quat, Vec3};
use gltf::Node;
use gltf::scene::Transform;

use super::source::Source;
use crate::LARGEST;

pub(super) struct Placed<'a> {
    pub node: Node<'a>,
    /// An earlier place in the list.
    pub parent: Option<usize>,
    pub parent_from_node: Affine3A,
    pub model_from_node: Affine3A,
}

pub(super) fn rotation(parts: [f32; 4]) -> Quat {
    glam::Vec4::from(parts).try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4)
}

/// The nodes of the default scene, parents first.
pub(super) fn walk(source: &Source) -> Result<Vec<Placed<'_>>, String> {
    let document = &source.document;
    let scene = document.default_scene().or_else(|| document.scenes().next()).ok_or("it has no scene")?;
    let mut waiting: Vec<(Node<'_>, Option<usize>)> = scene.nodes().map(|node| (node, None)).collect();
    let (mut placed, mut seen) = (Vec::<Placed<'_>>::new(), vec![false; document.nodes().len()]);
    while let Some((node, parent)) = waiting.pop() {
        if std::mem::replace(&mut seen[node.index()], true) {
            return Err(format!("node {} is in the scene twice, or inside itself", node.index()));
        }
        let parent_from_node = match node.transform() {
            Transform::Matrix { matrix } => Affine3A::from_mat4(Mat4::from_cols_array_2d(&matrix)),
            Transform::Decomposed { translation, rotation: turn, scale } => {
                Affine3A::from_scale_rotation_translation(Vec3::from(scale), rotation(turn), translation.into())
            }
        };
        let model_from_node = parent.map_or(parent_from_node, |at| placed[at].model_from_node * parent_from_node);
        if !model_from_node.to_cols_array().iter().all(|value| value.abs() <= LARGEST) {
            return Err(format!("the transform of node {} is out of range", node.index()));
        }
        waiting.extend(node.children().map(|child| (child, Some(placed.len()))));
        placed.push(Placed { node, parent, parent_from_node, model_from_node });
    }
    Ok(placed)
}

//! The tree of nodes, flattened.

use std::collections::BTreeSet;

use glam::{Affine3A, Mat4, Quat, Vec3};
use gltf::Node;
use gltf::scene::Transform;

use super::accessor::is_tame;
use super::extensions;
use super::source::Source;

pub(super) struct Placed<'a> {
    pub node: Node<'a>,
    /// This is an earlier place in the list.
    pub parent: Option<usize>,
    pub parent_from_node: Affine3A,
    pub model_from_node: Affine3A,
    pub is_shown: bool,
    /// This holds where each copy of its mesh lies within the node, if `EXT_mesh_gpu_instancing` gives copies.
    pub instances: Option<Vec<Affine3A>>,
}

impl<'a> Placed<'a> {
    pub(super) fn shown_mesh(&self) -> Option<gltf::Mesh<'a>> {
        self.node.mesh().filter(|_| self.is_shown)
    }

    /// Returns where each copy of its mesh lies within the node. Most nodes have one.
    pub(super) fn copies(&self) -> &[Affine3A] {
        self.instances.as_deref().unwrap_or(&[Affine3A::IDENTITY])
    }
}

/// Returns the weight that a morph target of a node's mesh has when no clip moves it.
pub(super) fn default_weight(node: &Node<'_>, target: usize) -> f32 {
    let weights = node.weights().or_else(|| node.mesh()?.weights());
    weights.and_then(|weights| weights.get(target).copied()).filter(|&weight| is_tame(weight)).unwrap_or(0.0)
}

pub(super) fn rotation(parts: [f32; 4]) -> Quat {
    glam::Vec4::from(parts).try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4)
}

fn read_instances(source: &Source, node: &Node<'_>) -> Result<Option<Vec<Affine3A>>, String> {
    let Some(extension) = extensions::of(&source.json["nodes"][node.index()], "EXT_mesh_gpu_instancing") else {
        return Ok(None);
    };
    let fault = || format!("the instances of node {} lack data", node.index());
    let accessor = |name: &str| {
        let find = |index| source.document.accessors().nth(extensions::index(index)?);
        extension["attributes"].get(name).map(|index| find(index).ok_or_else(fault)).transpose()
    };
    // An instance takes as much room as several items, and is counted before it is made.
    for name in ["TRANSLATION", "ROTATION", "SCALE"] {
        source.spend(accessor(name)?.map_or(0, |accessor| accessor.count().saturating_mul(7)))?;
    }
    let translations = accessor("TRANSLATION")?.map(|accessor| source.items::<3>(&accessor)).transpose()?;
    let rotations = accessor("ROTATION")?.map(|accessor| source.items::<4>(&accessor)).transpose()?;
    let scales = accessor("SCALE")?.map(|accessor| source.items::<3>(&accessor)).transpose()?;
    let counts = [translations.as_ref().map(Vec::len), rotations.as_ref().map(Vec::len), scales.as_ref().map(Vec::len)];
    let Some(count) = counts.into_iter().flatten().next() else { return Ok(None) };
    if counts.into_iter().flatten().any(|other| other != count) {
        return Err(fault());
    }
    let instance = |index: usize| {
        let scale = scales.as_ref().map_or(Vec3::ONE, |scales| scales[index].into());
        let turn = rotations.as_ref().map_or(Quat::IDENTITY, |rotations| rotation(rotations[index]));
        let translation = translations.as_ref().map_or(Vec3::ZERO, |translations| translations[index].into());
        Affine3A::from_scale_rotation_translation(scale, turn, translation)
    };
    Ok(Some((0..count).map(instance).collect()))
}

struct Walk<'a> {
    source: &'a Source,
    placed: Vec<Placed<'a>>,
    is_seen: Vec<bool>,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, roots: Vec<Node<'a>>, are_shown: bool) -> Result<(), String> {
        let mut waiting: Vec<(Node<'_>, Option<usize>)> = roots.into_iter().map(|node| (node, None)).collect();
        while let Some((node, parent)) = waiting.pop() {
            let index = node.index();
            if std::mem::replace(&mut self.is_seen[index], true) {
                // A scene may list a node whose parent lies outside it.
                if !are_shown {
                    continue;
                }
                return Err(format!("node {index} is in the scene twice, or inside itself"));
            }
            let parent_from_node = match node.transform() {
                Transform::Matrix { matrix } => Affine3A::from_mat4(Mat4::from_cols_array_2d(&matrix)),
                Transform::Decomposed { translation, rotation: turn, scale } => {
                    Affine3A::from_scale_rotation_translation(Vec3::from(scale), rotation(turn), translation.into())
                }
            };
            let model_from_node =
                parent.map_or(parent_from_node, |at| self.placed[at].model_from_node * parent_from_node);
            if !model_from_node.to_cols_array().into_iter().chain(parent_from_node.to_cols_array()).all(is_tame) {
                return Err(format!("the transform of node {index} is out of range"));
            }
            let visibility = extensions::of(&self.source.json["nodes"][index], "KHR_node_visibility");
            let is_visible = visibility.is_none_or(|extension| extension["visible"] != false);
            let is_shown = is_visible && parent.map_or(are_shown, |at| self.placed[at].is_shown);
            let instances = read_instances(self.source, &node)?;
            waiting.extend(node.children().map(|child| (child, Some(self.placed.len()))));
            self.placed.push(Placed { node, parent, parent_from_node, model_from_node, is_shown, instances });
        }
        Ok(())
    }
}

/// Returns the nodes of the default scene, parents first. If that is empty, the first scene that is not stands in for
/// it, and without any scene all nodes do.
pub(super) fn walk(source: &Source) -> Result<Vec<Placed<'_>>, String> {
    let document = &source.document;
    let children: BTreeSet<usize> =
        document.nodes().flat_map(|node| node.children()).map(|node| node.index()).collect();
    let all_roots = || document.nodes().filter(|node| !children.contains(&node.index())).collect();
    let scene = document.default_scene().into_iter().chain(document.scenes()).find(|scene| scene.nodes().len() > 0);
    let mut walk = Walk { source, placed: Vec::new(), is_seen: vec![false; document.nodes().len()] };
    walk.visit(scene.map_or_else(all_roots, |scene| scene.nodes().collect()), true)?;

    // Some exporters leave the skeleton out of the scene. It still moves what is in it.
    let skins: BTreeSet<usize> = walk.placed.iter().filter_map(|placed| Some(placed.node.skin()?.index())).collect();
    let mut joints = document.skins().filter(|skin| skins.contains(&skin.index())).flat_map(|skin| skin.joints());
    if joints.any(|joint| !walk.is_seen[joint.index()]) {
        walk.visit(all_roots(), false)?;
    }
    Ok(walk.placed)
}

/// Hides the nodes with these names, and all that lie under them.
pub(super) fn hide(source: &Source, nodes: &mut [Placed<'_>], names: &[String]) {
    let is_named = |placed: &Placed<'_>, name: &String| placed.node.name() == Some(name);
    for name in names.iter().filter(|name| !nodes.iter().any(|placed| is_named(placed, name))) {
        source.warn(format!("there is no node `{name}` to hide"));
    }
    for index in 0..nodes.len() {
        let is_parent_shown = nodes[index].parent.is_none_or(|parent| nodes[parent].is_shown);
        nodes[index].is_shown &= is_parent_shown && !names.iter().any(|name| is_named(&nodes[index], name));
    }
}

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use glam::{Affine3A, Vec3};
use model::{CubeMap, Mesh, Texture};

/// An index into [`Scenery::meshes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeshHandle(pub u32);

/// One of [`Scenery::textures`], counting from 1, or 0 for the placeholder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureHandle(pub u32);

/// What stays the same from frame to frame. The renderer uploads it when it is handed a different `Arc`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Scenery {
    pub meshes: Vec<Arc<Mesh>>,
    /// By the names that materials use.
    pub textures: BTreeMap<String, Arc<Texture>>,
    /// It multiplies the environment's ambient colours. Without one they are used as they are.
    pub cube_map: Option<Arc<CubeMap>>,
    /// Opaque instances that never move.
    pub instances: Vec<Instance>,
    pub probes: Vec<Probe>,
    /// Those that the particles belong to.
    pub effects: Arc<effect::Library>,
}

impl Scenery {
    pub fn add_mesh(&mut self, mesh: Arc<Mesh>) -> MeshHandle {
        self.meshes.push(mesh);
        MeshHandle(self.meshes.len() as u32 - 1)
    }

    /// It holds only until `textures` changes.
    pub fn texture(&self, name: &str) -> Option<TextureHandle> {
        (1..).zip(self.textures.keys()).find(|(_, other)| *other == name).map(|(number, _)| TextureHandle(number))
    }
}

/// One copy of a mesh.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Instance {
    pub mesh: MeshHandle,
    pub world_from_model: Affine3A,
    /// Its joints in [`DrawList::skins`](crate::DrawList::skins); empty to draw the mesh as it was made.
    pub skin: Range<usize>,
    /// Light added to the whole surface, as when it is hit. A transparent instance shows it most at its edges.
    pub flash: Vec3,
    /// How much of its colour is taken away, from 0 to 1.
    pub dim: f32,
    /// Below 1 it is transparent, and casts no shadow.
    pub opacity: f32,
    pub outline: Option<Vec3>,
    /// Whether its silhouette shows through what hides it. That of a still instance never does.
    pub shows_through: bool,
    /// The share of it that has burnt away, and the glow of the edge that is burning.
    pub burnt: f32,
    pub ember: Vec3,
    /// How much has gathered on it, from 0 to 1, if that is more than the environment's.
    pub snow: f32,
    pub moss: f32,
    /// An actor takes a rim light, and no decals, ground marks or weather.
    pub is_actor: bool,
    pub casts_shadow: bool,
    /// Whether the list's [`Hole`](crate::Hole) opens it.
    pub is_punchable: bool,
}

impl Instance {
    pub fn new(mesh: MeshHandle, world_from_model: Affine3A) -> Self {
        Self {
            mesh,
            world_from_model,
            skin: 0..0,
            flash: Vec3::ZERO,
            dim: 0.0,
            opacity: 1.0,
            outline: None,
            shows_through: false,
            burnt: 0.0,
            ember: Vec3::ZERO,
            snow: 0.0,
            moss: 0.0,
            is_actor: false,
            casts_shadow: true,
            is_punchable: false,
        }
    }
}

/// A point from which the scene is drawn again, for reflective materials within `radius_m` to show.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Probe {
    pub position: Vec3,
    pub radius_m: f32,
}

impl Probe {
    /// A scenery's further probes are ignored.
    pub const MOST: usize = 32;

    pub fn new(position: Vec3, radius_m: f32) -> Self {
        Self { position, radius_m }
    }
}

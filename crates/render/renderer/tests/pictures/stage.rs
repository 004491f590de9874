//! A floor, some cubes and a renderer.

use std::sync::Arc;

use draw_list::{Camera, DrawList, Instance, MeshHandle, Scenery};
use glam::{Affine3A, Quat, UVec2, Vec3};
use gpu::{Gpu, Offscreen};
use model::{Material, Mesh, Vertex};
use renderer::{Feature, Renderer};
use shader_lib::Library;

pub(crate) const SIZE: UVec2 = UVec2::new(200, 120);
/// One metre wide, standing on the origin, and bound to joint 0.
pub(crate) const CUBE: MeshHandle = MeshHandle(0);

pub(crate) fn shaders() -> Library {
    Library::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shaders"))
}

fn cube() -> Mesh {
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for normal in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
        let across = Vec3::new(normal.y, normal.z, normal.x);
        let up = normal.cross(across);
        indices.extend([0, 1, 2, 0, 2, 3].map(|corner| corner + vertices.len() as u32));
        let corners = [-across - up, across - up, across + up, up - across];
        vertices.extend(
            corners.map(|corner| Vertex::new((normal + corner + Vec3::Y) * 0.5, normal, 0).skinned(&[(0, 1.0)])),
        );
    }
    Mesh::new(vertices, indices, vec![Material::matte(Vec3::splat(0.5))])
}

/// A floor with these still cubes on it, seen from the game's camera.
pub(crate) fn floor_with(cubes: &[Affine3A]) -> DrawList {
    let mut scenery = Scenery::default();
    scenery.add_mesh(Arc::new(cube()));
    let floor = Affine3A::from_scale_rotation_translation(Vec3::new(80.0, 1.0, 80.0), Quat::IDENTITY, Vec3::NEG_Y);
    scenery.instances.extend(cubes.iter().chain([&floor]).map(|&place| Instance::new(CUBE, place)));
    let mut list = DrawList::default();
    list.scenery = Arc::new(scenery);
    list.camera = Camera::orbiting(Vec3::ZERO, 45.0, 52.0, 20.0, 30.0);
    list
}

pub(crate) struct Stage {
    gpu: Gpu,
    pub(crate) renderer: Renderer,
}

impl Stage {
    pub(crate) fn new(off: &[Feature]) -> Self {
        let gpu = Gpu::open(&gpu::create_instance(), None).unwrap();
        Self { renderer: Renderer::new(&gpu, &shaders(), Offscreen::FORMAT, off).unwrap(), gpu }
    }

    pub(crate) fn draw(&mut self, list: &DrawList) -> Picture {
        self.draw_at(list, SIZE)
    }

    pub(crate) fn draw_at(&mut self, list: &DrawList, size: UVec2) -> Picture {
        let target = Offscreen::new(&self.gpu, size).unwrap();
        self.renderer.draw(list, target.texture(), None).unwrap();
        Picture { rgb: target.read_rgb(&self.gpu).unwrap(), camera: list.camera, size }
    }
}

pub(crate) struct Picture {
    pub(crate) rgb: Vec<u8>,
    camera: Camera,
    size: UVec2,
}

impl Picture {
    /// The colour where a point of the world shows, from 0 to 255.
    pub(crate) fn at(&self, point: Vec3) -> Vec3 {
        let pixel = self.camera.pixel_of(point, self.size.as_vec2()).unwrap().as_uvec2();
        Vec3::from(
            [0, 1, 2].map(|channel| f32::from(self.rgb[(pixel.y * self.size.x + pixel.x) as usize * 3 + channel])),
        )
    }

    /// The share of pixels that differ by more than rounding.
    pub(crate) fn differs_from(&self, other: &Self) -> f32 {
        let pairs = self.rgb.chunks(3).zip(other.rgb.chunks(3));
        let differing = pairs.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 2)).count();
        differing as f32 / self.size.element_product() as f32
    }
}

//! A floor, some cubes and a renderer.

use std::sync::Arc;

use draw_list::{Camera, DrawList, GroundMark, Instance, MeshHandle, Scenery, Sprite, SpriteShape};
use geometry::Area;
use glam::{Affine3A, Quat, UVec2, Vec2, Vec3, Vec4};
use gpu::{Gpu, Offscreen};
use model::{Material, Mesh};
use renderer::{Feature, Renderer, Settings};
use shader_lib::Library;

pub(crate) const SIZE: UVec2 = UVec2::new(200, 120);
/// One metre wide, standing on the origin, and bound to joint 0.
pub(crate) const CUBE: MeshHandle = MeshHandle(0);

pub(crate) fn shaders() -> Library {
    Library::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shaders"))
}

fn cube() -> Mesh {
    let cube = Mesh::cube(1.0, Material::matte(Vec3::splat(0.5)));
    let vertices = cube.vertices().iter().map(|vertex| vertex.skinned(&[(0, 1.0)]));
    Mesh::new(vertices.collect(), cube.indices().to_vec(), cube.materials().to_vec())
}

pub(crate) fn block(size: [f32; 3], at: [f32; 3]) -> Affine3A {
    Affine3A::from_scale_rotation_translation(size.into(), Quat::IDENTITY, at.into())
}

/// Gives the list a new scenery, which starts as a copy of its own.
pub(crate) fn dress<T>(list: &mut DrawList, change: impl FnOnce(&mut Scenery) -> T) -> T {
    let mut scenery = Scenery::clone(&list.scenery);
    let result = change(&mut scenery);
    list.scenery = Arc::new(scenery);
    result
}

pub(crate) fn place(list: &mut DrawList, mesh: Mesh, world_from_model: Affine3A) -> MeshHandle {
    dress(list, |scenery| {
        let mesh = scenery.add_mesh(Arc::new(mesh));
        scenery.instances.push(Instance::new(mesh, world_from_model));
        mesh
    })
}

pub(crate) fn material(colour: [f32; 3], change: impl FnOnce(&mut Material)) -> Material {
    let mut material = Material::matte(colour.into());
    change(&mut material);
    material
}

pub(crate) fn make_night(list: &mut DrawList) {
    (list.environment.sun_strength.0, list.environment.ambient_strength.0) = (0.0, 0.02);
}

pub(crate) fn pillar() -> Affine3A {
    Affine3A::from_scale(Vec3::new(1.0, 3.0, 1.0))
}

pub(crate) fn add_mark(list: &mut DrawList) {
    let shape = Area::sector(Vec2::ZERO, Vec2::X, 4.0, 0.6);
    list.ground_marks.push(GroundMark::new(shape, 0.0, Vec3::X * 2.0, Vec3::ONE, 1.0));
}

pub(crate) fn add_spot(list: &mut DrawList, centre: Vec3, colour: Vec4) {
    list.sprites.push(Sprite::new(
        SpriteShape::Glow,
        centre,
        list.camera.right_and_up().map(|axis| axis * 3.0),
        colour,
    ));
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

/// After all that has been submitted.
pub(crate) fn read_buffer<T: bytemuck::Pod>(gpu: &Gpu, buffer: &wgpu::Buffer) -> Vec<T> {
    let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
    let (mut encoder, readback) = (gpu.create_encoder("read"), gpu.create_buffer("readback", buffer.size(), usage));
    encoder.copy_buffer_to_buffer(buffer, 0, &readback, 0, buffer.size());
    gpu.submit(encoder);
    readback.map_async(wgpu::MapMode::Read, .., Result::unwrap);
    gpu.wait(None).unwrap();
    bytemuck::cast_slice(&readback.get_mapped_range(..).unwrap()).to_vec()
}

pub(crate) struct Stage {
    pub(crate) gpu: Gpu,
    pub(crate) renderer: Renderer,
}

impl Stage {
    pub(crate) fn new(off: &[Feature]) -> Self {
        Self::with_shaders(&shaders(), off)
    }

    pub(crate) fn with_shaders(shaders: &Library, off: &[Feature]) -> Self {
        let (gpu, mut settings) = (Gpu::open(&gpu::create_instance(), None).unwrap(), Settings::default());
        settings.off = off.to_vec();
        Self { renderer: Renderer::new(&gpu, shaders, Offscreen::FORMAT, settings).unwrap(), gpu }
    }

    pub(crate) fn draw_without(&mut self, feature: Feature, list: &DrawList) -> Picture {
        self.renderer.settings.off.push(feature);
        let picture = self.draw(list);
        self.renderer.settings.off.pop();
        picture
    }

    /// After as many frames as the probes ask for.
    pub(crate) fn draw_settled(&mut self, list: &DrawList) -> Picture {
        self.renderer.settle(list, Offscreen::new(&self.gpu, SIZE).unwrap().texture()).unwrap();
        self.draw(list)
    }

    /// Whether the latest frame had this pass.
    pub(crate) fn ran(&mut self, pass: &str) -> bool {
        self.renderer.executor().passes_run().contains(&pass)
    }

    pub(crate) fn draw(&mut self, list: &DrawList) -> Picture {
        self.draw_at(list, SIZE)
    }

    pub(crate) fn draw_at(&mut self, list: &DrawList, size: UVec2) -> Picture {
        let target = Offscreen::new(&self.gpu, size).unwrap();
        self.renderer.draw(list, target.texture(), None).unwrap();
        Picture { rgb: target.read_rgb(&self.gpu).unwrap(), camera: *list.viewpoint(), size }
    }
}

pub(crate) struct Picture {
    pub(crate) rgb: Vec<u8>,
    camera: Camera,
    pub(crate) size: UVec2,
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

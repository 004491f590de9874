//! Benchmark scenes that other engines can build too. Each is only a draw list, as a function of time.
//!
//! They share a camera and a grey floor, and are drawn without bloom, SSAO or anti-aliasing.

mod particles;
mod skinned;

use std::sync::Arc;

use determinism::Rng;
use draw_list::{Camera, DrawList, Instance, Light, Scenery};
use glam::{Affine3A, Vec2, Vec3};
use model::{Material, Mesh};
pub use particles::particles;
pub use skinned::skinned;

const GREY: Vec3 = Vec3::splat(0.25);

/// Fills in what changes, given a cleared list whose time is set.
type Animate = Box<dyn FnMut(&mut DrawList)>;

pub struct Scene {
    list: DrawList,
    animate: Animate,
}

impl Scene {
    /// Adds a floor `floor_m` wide.
    fn new(mut scenery: Scenery, floor_m: f32, animate: Animate) -> Self {
        let mut floor =
            Instance::new(scenery.add_mesh(Arc::new(Mesh::square(floor_m, Material::matte(GREY)))), Affine3A::IDENTITY);
        floor.casts_shadow = false;
        scenery.instances.push(floor);
        let mut list = DrawList::default();
        (list.scenery, list.camera) = (Arc::new(scenery), camera_over(Vec3::ZERO));
        (list.environment.bloom.0, list.environment.ambient_strength.0) = (0.0, 0.25);
        Self { list, animate }
    }

    pub fn at(&mut self, seconds: f32) -> &DrawList {
        puffin::profile_scope!("build the scene");
        self.list.clear();
        self.list.seconds = seconds;
        (self.animate)(&mut self.list);
        &self.list
    }
}

fn camera_over(focus: Vec3) -> Camera {
    Camera::orbiting(focus, 0.0, 52.0, 75.0, 30.0)
}

/// Points on the ground, centred on the origin.
fn grid(columns: u32, rows: u32, apart_m: f32) -> impl Iterator<Item = Vec3> {
    let centre = (Vec2::new(columns as f32, rows as f32) - 1.0) * 0.5;
    (0..columns * rows)
        .map(move |at| (Vec2::new((at % columns) as f32, (at / columns) as f32) - centre) * apart_m)
        .map(|at| Vec3::new(at.x, 0.0, at.y))
}

/// A full colour; `turn` goes once round the wheel from 0 to 1.
fn hue(turn: f32) -> Vec3 {
    ((((Vec3::new(0.0, 4.0, 2.0) + turn * 6.0) % 6.0) - 3.0).abs() - 1.0).clamp(Vec3::ZERO, Vec3::ONE)
}

/// 400 cubes under 10,000 circling point lights, with no sun.
pub fn lights() -> Scene {
    let (mut scenery, mut rng) = (Scenery::default(), Rng::new(1, "lights"));
    let cube = scenery.add_mesh(Arc::new(Mesh::cube(1.0, Material::matte(GREY))));
    scenery.instances.extend(grid(20, 20, 2.0).map(|at| Instance::new(cube, Affine3A::from_translation(at))));
    let lamps: Vec<_> = grid(100, 100, 0.4)
        .map(|at| (at + Vec3::Y * 1.25, hue(rng.unit()) * 0.5, Vec2::from_angle(rng.range(0.0, 6.3)) * 0.3))
        .collect();
    let animate = move |list: &mut DrawList| {
        let turn = Vec2::from_angle(list.seconds * 2.0);
        list.lights.extend(lamps.iter().map(|&(centre, colour, phase)| {
            let offset = turn.rotate(phase);
            Light::point(centre + Vec3::new(offset.x, 0.0, offset.y), colour, 1.5)
        }));
    };
    let mut scene = Scene::new(scenery, 40.0, Box::new(animate));
    (scene.list.environment.sun_strength.0, scene.list.environment.ambient_strength.0) = (0.0, 0.05);
    scene
}

/// 250,000 still cubes in 16 materials, under a camera that pans.
pub fn props() -> Scene {
    let (mut scenery, mut rng) = (Scenery::default(), Rng::new(1, "props"));
    let cubes: Vec<_> = (0..16_u8)
        .map(|at| scenery.add_mesh(Arc::new(Mesh::cube(0.5, Material::matte(hue(f32::from(at) / 16.0) * 0.6 + 0.1)))))
        .collect();
    scenery.instances.extend(
        grid(500, 500, 1.0).map(|at| Instance::new(cubes[rng.below(cubes.len())], Affine3A::from_translation(at))),
    );
    // It wraps round before the floor's edge comes into view.
    Scene::new(scenery, 500.0, Box::new(|list| list.camera = camera_over(Vec3::X * (list.seconds * 6.0 % 200.0))))
}

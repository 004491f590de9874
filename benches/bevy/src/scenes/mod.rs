//! The twins of the scenes in `benches/bench-scenes`. They draw the same random numbers, so the pictures compare.

mod particles;
mod skinned;

use std::f32::consts::PI;
use std::path::Path;

use anyhow::{Context, Result};
use bevy::camera::visibility::NoCpuCulling;
use bevy::light::cluster::{
    ClusterConfig, ClusterFarZMode, ClusterZConfig, GlobalClusterGpuSettings, GlobalClusterSettings,
};
use bevy::light::{CascadeShadowConfigBuilder, DirectionalLightShadowMap, NotShadowCaster};
use bevy::prelude::*;
use determinism::Rng;

use crate::Scene;
use crate::engine::{Bevy, Seconds};

const GREY: Vec3 = Vec3::splat(0.25);
const SKY: Color = Color::srgb_u8(170, 190, 225);
/// The floor is seen only between these, so the shadow map and the clusters cover no more.
const DEPTHS_M: [f32; 2] = [60.0, 96.0];
/// Of a lamp that lights the floor under it as the game's does.
const LUMENS: f32 = 0.5 * 4.0 * PI * PI * 1.13;

#[derive(Component)]
struct Circling {
    centre: Vec3,
    phase: Vec2,
}

pub(crate) fn stage(bevy: &mut Bevy, scene: Scene, model: Option<&Path>, on_gpu: bool) -> Result<()> {
    let (world, ambient) = (bevy.app.world_mut(), if scene == Scene::Lights { 0.05 } else { 0.25 });
    world.entity_mut(bevy.camera).insert(camera_over(Vec3::ZERO));
    world.insert_resource(GlobalAmbientLight { color: SKY, brightness: ambient, ..default() });
    world.insert_resource(ClearColor(Color::srgb_u8(52, 58, 70)));
    let side_m = if scene == Scene::Props { 500.0 } else { 40.0 };
    let floor = (Mesh3d(world.add_asset(Plane3d::default().mesh().size(side_m, side_m))), matte(world, GREY));
    world.spawn((floor, NotShadowCaster));
    if scene != Scene::Lights {
        // Nothing casts a shadow in `particles`.
        add_sun(world, scene != Scene::Particles);
    }
    // The GPU's lists start with room for all of `lights`, so that they never have to grow.
    let lists =
        GlobalClusterGpuSettings { initial_z_slice_list_capacity: 1 << 15, initial_index_list_capacity: 1 << 20 };
    world.resource_mut::<GlobalClusterSettings>().gpu_clustering = (on_gpu && scene == Scene::Lights).then_some(lists);
    match scene {
        Scene::Lights => lights(bevy, on_gpu),
        Scene::Props => props(bevy),
        Scene::Skinned => skinned::stage(bevy, model.context("the scene `skinned` needs --model")?)?,
        Scene::Particles => particles::stage(bevy)?,
    }
    if on_gpu && scene != Scene::Lights {
        let world = bevy.app.world_mut();
        let meshes = world.query_filtered::<Entity, With<Mesh3d>>().iter(world).collect::<Vec<_>>();
        world.insert_batch(meshes.into_iter().chain([bevy.camera]).map(|entity| (entity, NoCpuCulling)));
    }
    // Meshes and pipelines reach the GPU over a few frames.
    (0..4).try_for_each(|_| bevy.run_frame(0.0))
}

/// A unit vector.
fn toward(yaw_degrees: f32, pitch_degrees: f32) -> Vec3 {
    Quat::from_euler(EulerRot::YXZ, yaw_degrees.to_radians(), -pitch_degrees.to_radians(), 0.0) * Vec3::Z
}

fn camera_over(focus: Vec3) -> Transform {
    Transform::from_translation(focus + toward(0.0, 52.0) * 75.0).looking_at(focus, Vec3::Y)
}

fn add_sun(world: &mut World, shadow_maps_enabled: bool) {
    world.insert_resource(DirectionalLightShadowMap { size: 2048 });
    let color = Color::srgb_u8(255, 244, 228);
    world.spawn((
        DirectionalLight { color, illuminance: 2.0 * PI, shadow_maps_enabled, ..default() },
        Transform::default().looking_to(-toward(-30.0, 50.0), Vec3::Y),
        CascadeShadowConfigBuilder {
            num_cascades: 1,
            minimum_distance: DEPTHS_M[0],
            maximum_distance: DEPTHS_M[1],
            ..default()
        }
        .build(),
    ));
}

fn linear(colour: Vec3) -> Color {
    Color::linear_rgb(colour.x, colour.y, colour.z)
}

fn matte(world: &mut World, colour: Vec3) -> MeshMaterial3d<StandardMaterial> {
    let material = StandardMaterial { base_color: linear(colour), perceptual_roughness: 0.85, ..default() };
    MeshMaterial3d(world.add_asset(material))
}

/// Standing on the origin.
fn cube(world: &mut World, side_m: f32) -> Mesh3d {
    Mesh3d(world.add_asset(Mesh::from(Cuboid::from_length(side_m)).translated_by(Vec3::Y * side_m * 0.5)))
}

fn grid(columns: u32, rows: u32, apart_m: f32) -> impl Iterator<Item = Vec3> {
    let centre = Vec3::new(columns as f32 - 1.0, 0.0, rows as f32 - 1.0) * 0.5;
    (0..columns * rows).map(move |at| (Vec3::new((at % columns) as f32, 0.0, (at / columns) as f32) - centre) * apart_m)
}

fn hue(turn: f32) -> Vec3 {
    ((((Vec3::new(0.0, 4.0, 2.0) + turn * 6.0) % 6.0) - 3.0).abs() - 1.0).clamp(Vec3::ZERO, Vec3::ONE)
}

fn lights(bevy: &mut Bevy, on_gpu: bool) {
    let (world, mut rng) = (bevy.app.world_mut(), Rng::new(1, "lights"));
    let block = (cube(world, 1.0), matte(world, GREY));
    world.spawn_batch(grid(20, 20, 2.0).map(|at| (block.clone(), Transform::from_translation(at))));
    world.spawn_batch(grid(100, 100, 0.4).map(|at| {
        let light = PointLight { color: linear(hue(rng.unit())), intensity: LUMENS, range: 1.5, ..default() };
        (light, Circling { centre: at + Vec3::Y * 1.25, phase: Vec2::from_angle(rng.range(0.0, 6.3)) * 0.3 })
    }));
    // Tiles of 16 pixels, which are 120x68 at 1920x1080. One slice is best, but with one the GPU silently assigns no
    // light, so it gets an empty one in front.
    let dimensions = ((bevy.size + 15) / 16).extend(1 + u32::from(on_gpu));
    let z_config =
        ClusterZConfig { first_slice_depth: DEPTHS_M[0], far_z_mode: ClusterFarZMode::Constant(DEPTHS_M[1]) };
    let clusters = ClusterConfig::XYZ { dimensions, z_config, dynamic_resizing: false };
    world.entity_mut(bevy.camera).insert(clusters);
    bevy.app.add_systems(Update, |seconds: Res<Seconds>, mut lamps: Query<(&Circling, &mut Transform)>| {
        let turn = Vec2::from_angle(seconds.0 * 2.0);
        for (lamp, mut place) in &mut lamps {
            let offset = turn.rotate(lamp.phase);
            place.translation = lamp.centre + Vec3::new(offset.x, 0.0, offset.y);
        }
    });
}

fn props(bevy: &mut Bevy) {
    let (world, mut rng) = (bevy.app.world_mut(), Rng::new(1, "props"));
    let materials: Vec<_> = (0..16_u8).map(|at| matte(world, hue(f32::from(at) / 16.0) * 0.6 + 0.1)).collect();
    let mesh = cube(world, 0.5);
    world.spawn_batch(
        grid(500, 500, 1.0).map(|at| (mesh.clone(), materials[rng.below(16)].clone(), Transform::from_translation(at))),
    );
    bevy.app.add_systems(Update, |seconds: Res<Seconds>, mut camera: Single<&mut Transform, With<Camera>>| {
        **camera = camera_over(Vec3::X * (seconds.0 * 6.0 % 200.0));
    });
}

use std::f32::consts::PI;

use anyhow::Result;
use bevy::prelude::*;
use bevy_hanabi::{
    AccelModifier, Attribute, ColorOverLifetimeModifier, EffectAsset, Gradient, Module, OrientMode, OrientModifier,
    ParticleEffect, SetAttributeModifier, SetPositionSphereModifier, SetSizeModifier, SetVelocitySphereModifier,
    ShapeDimension, SimulationCondition, SpawnerSettings,
};

use crate::engine::Bevy;

/// The game draws a soft spot, which covers this much of its square. Bevy draws the plain square, as faint as that.
const COVER: f32 = PI / 12.0;

pub(super) fn stage(bevy: &mut Bevy) -> Result<()> {
    let mut module = Module::default();
    let (center, radius, speed) = (module.lit(Vec3::ZERO), module.lit(10.0), module.lit(2.0));
    let (age, life, gravity) = (module.lit(0.0), module.lit(2.0), module.lit(Vec3::NEG_Y * 2.0));
    let key = |age: f32, [red, green, blue]: [u8; 3]| {
        (age, Color::srgb_u8(red, green, blue).to_linear().to_vec3().extend((0.9 - 0.8 * age) * COVER))
    };
    let colours = [key(0.0, [0xFF, 0xD0, 0x60]), key(0.5, [0xFF, 0x50, 0x20]), key(1.0, [0x30, 0x40, 0xC0])];
    let cloud = EffectAsset::new(1 << 20, SpawnerSettings::rate(500_000.0.into()), module)
        .with_simulation_condition(SimulationCondition::Always)
        .init(SetPositionSphereModifier { center, radius, dimension: ShapeDimension::Volume })
        .init(SetVelocitySphereModifier { center, speed })
        .init(SetAttributeModifier::new(Attribute::AGE, age))
        .init(SetAttributeModifier::new(Attribute::LIFETIME, life))
        .update(AccelModifier::new(gravity))
        .render(ColorOverLifetimeModifier::new(Gradient::from_keys(colours)))
        .render(SetSizeModifier { size: Vec3::splat(0.08).into() })
        .render(OrientModifier::new(OrientMode::ParallelCameraDepthPlane));
    let world = bevy.app.world_mut();
    let cloud = ParticleEffect::new(world.add_asset(cloud));
    world.spawn((cloud, Transform::from_translation(Vec3::Y * 10.0)));
    // The cloud is whole before the warm-up, however short that is.
    (0..24).try_for_each(|_| bevy.run_frame(0.1))
}

//! What burns without end.

use asset_load::Fire;
use determinism::Rng;
use draw_list::{DrawList, Sprite, SpriteShape};
use geometry::{plan, smoothstep};
use glam::{Vec2, Vec3};

use crate::cycle;

const FLAME: Vec3 = Vec3::new(5.2, 1.5, 0.22);
const EMBER: Vec3 = Vec3::new(16.0, 4.2, 0.6);
/// Smoke is lit from below at first, then by the sky.
const YOUNG_SMOKE: Vec3 = Vec3::new(0.3, 0.1, 0.03);
const OLD_SMOKE: Vec3 = Vec3::new(0.03, 0.032, 0.042);
/// How far things drift for each metre that they rise.
const WIND: Vec3 = Vec3::new(-0.12, 0.0, -0.3);
/// Smaller fires make no smoke.
const SMOKING_HEIGHT_M: f32 = 1.2;
/// The square around the focus in which embers drift.
const DRIFT_SPAN_M: f32 = 34.0;

/// Nothing of the fire goes farther from its base.
pub(crate) fn reach_m(fire: &Fire) -> f32 {
    fire.radius_m + fire.height_m * 3.0 + 1.0
}

pub(crate) fn draw(fire: &Fire, rng: Rng, list: &mut DrawList) {
    let ([right, up], seconds) = (list.camera.right_and_up(), list.seconds);
    let in_bed = |rng: &mut Rng| plan::lift(Vec2::from(rng.in_disc()), 0.0);
    // Halfway between upright and facing the camera: tall, yet rooted.
    let rise = (up + Vec3::Y + WIND).normalize();
    for index in 0..(3.0 + fire.radius_m * 5.0).min(14.0) as u64 {
        let (mut rng, age) = cycle(rng.fork(index), seconds, 1.1);
        let (offset, swell) = (in_bed(&mut rng), 4.0 * age * (1.0 - age));
        let half_height =
            fire.height_m * 0.62 * (1.0 - 0.45 * offset.length()) * rng.range(0.75, 1.1) * (0.6 + 0.4 * swell);
        let half_width = (half_height * 0.62).min(fire.radius_m * 1.3);
        let centre = fire.position + offset * fire.radius_m * 0.75 + rise * half_height * (0.8 + age * 0.25);
        let colour = FLAME.extend(0.45) * smoothstep(0.0, 0.6, swell);
        list.sprites.push(
            Sprite::new(SpriteShape::Flame, centre, [right * half_width, rise * half_height], colour)
                .aged(age, rng.unit()),
        );
    }
    for index in 0..(4.0 + fire.radius_m * fire.height_m * 5.0).min(24.0) as u64 {
        let (mut rng, age) = cycle(rng.fork(100 + index), seconds, 2.0);
        let height = fire.height_m * (0.3 + age * rng.range(1.2, 2.6));
        let swirl = plan::lift(plan::heading(age * rng.range(3.0, 9.0) + rng.range(0.0, 6.3)), 0.0) * age * 0.4;
        let at = fire.position + in_bed(&mut rng) * fire.radius_m + (Vec3::Y + WIND) * height + swirl;
        list.sprites.push(Sprite::new(
            SpriteShape::Glow,
            at,
            [right * 0.045, rise * 0.09],
            (EMBER * (1.0 - age).powi(2)).extend(0.0),
        ));
    }
    for index in (0..3).filter(|_| fire.height_m >= SMOKING_HEIGHT_M) {
        let (mut rng, age) = cycle(rng.fork(200 + index), seconds, 3.6);
        let at = fire.position
            + in_bed(&mut rng) * fire.radius_m * 0.5
            + (Vec3::Y + WIND * (1.0 + age)) * fire.height_m * (0.7 + age * 1.4);
        let size = (fire.radius_m * 0.6 + fire.height_m * 0.2) * (0.9 + age);
        let colour =
            YOUNG_SMOKE.lerp(OLD_SMOKE, age.sqrt()).extend(1.0) * 0.55 * smoothstep(0.0, 0.2, age) * (1.0 - age);
        list.sprites.push(Sprite::new(SpriteShape::Smoke, at, [right * size, up * size], colour).aged(age, rng.unit()));
    }
}

/// Embers on the wind. They are fixed to the world, and wrap round the view.
pub(crate) fn draw_drifting_embers(list: &mut DrawList) {
    let ([right, up], focus) = (list.camera.right_and_up(), list.camera.focus);
    for index in 0..70 {
        let (mut rng, age) = cycle(Rng::new(index, "drift"), list.seconds, 5.0);
        let sway = plan::heading(age * rng.range(4.0, 10.0)) * 0.35;
        let blown = Vec2::new(rng.unit(), rng.unit()) * DRIFT_SPAN_M + plan::of(WIND) * age * 18.0 + sway;
        let offset = (blown - plan::of(focus)).rem_euclid(Vec2::splat(DRIFT_SPAN_M)) - DRIFT_SPAN_M * 0.5;
        let at = focus + plan::lift(offset, rng.range(0.0, 4.0) + age * 1.5);
        list.sprites.push(Sprite::new(
            SpriteShape::Glow,
            at,
            [right * 0.04, up * 0.04],
            (EMBER * 1.6 * age * (1.0 - age)).extend(0.0),
        ));
    }
}

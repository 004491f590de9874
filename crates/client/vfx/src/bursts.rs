//! What flares and is gone.

use determinism::Rng;
use draw_list::{DrawList, GroundMark, Light, Shockwave, Sprite, SpriteShape};
use geometry::{Sector, plan};
use glam::{Vec2, Vec3, Vec4};
use rules::Trail;

/// Gold-white belongs to the hero.
const GOLD: Vec3 = Vec3::new(1.0, 0.72, 0.34);
const BLOOD: Vec3 = Vec3::new(1.0, 0.06, 0.05);
const DUST: Vec4 = Vec4::new(0.2, 0.18, 0.15, 0.6);
const SWING_SECONDS: f32 = 0.24;
const SHOCKWAVE_SECONDS: f32 = 0.55;
const SPARK_GRAVITY: f32 = 14.0;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Look {
    Swing {
        shape: Sector,
        trail: Trail,
        is_hero: bool,
    },
    /// `is_hero` is of the victim.
    Hit {
        direction: Vec2,
        is_heavy: bool,
        is_hero: bool,
    },
    Dust {
        size_m: f32,
    },
    Streak {
        direction: Vec2,
    },
    Ping,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Burst {
    look: Look,
    at: Vec3,
    born_at: f32,
    rng: Rng,
}

impl Burst {
    /// `now` is the end of the tick that caused it. It starts with that tick, so the first frame already shows it.
    pub(crate) fn new(look: Look, at: Vec3, now: f32, rng: Rng) -> Self {
        Self { look, at, born_at: now - determinism::TICK_SECONDS, rng }
    }

    fn life_seconds(&self) -> f32 {
        match self.look {
            Look::Swing { .. } | Look::Dust { .. } => 0.8,
            Look::Hit { .. } => 0.45,
            Look::Streak { .. } | Look::Ping => 0.3,
        }
    }

    pub(crate) fn is_over(&self, now: f32) -> bool {
        now - self.born_at > self.life_seconds()
    }

    pub(crate) fn draw(&self, list: &mut DrawList) {
        let seconds = (list.seconds - self.born_at).clamp(0.0, self.life_seconds());
        let (age, mut rng) = (seconds / self.life_seconds(), self.rng);
        match self.look {
            Look::Swing { shape, trail, is_hero } => self.draw_swing(list, shape, trail, is_hero, seconds),
            Look::Hit { direction, is_heavy, is_hero } => {
                let (colour, flare) = (if is_hero { BLOOD } else { GOLD }, (1.0 - seconds / 0.12).max(0.0));
                let size = list.camera.right_and_up().map(|axis| axis * if is_heavy { 0.8 } else { 0.55 });
                list.sprites.push(Sprite::new(
                    SpriteShape::Glow,
                    self.at - list.camera.forward() * 0.6,
                    size,
                    (colour * 4.0 * flare).extend(0.0),
                ));
                if is_hero {
                    let wound = Sprite::new(
                        SpriteShape::Border,
                        Vec3::ZERO,
                        [Vec3::X, Vec3::Y],
                        (BLOOD * 0.4).extend(0.5) * (1.0 - age).powi(2),
                    );
                    list.screen_sprites.push(wound.aged(age, rng.unit()));
                }
                list.lights.push(Light::point(self.at + Vec3::Y * 0.4, colour * 1.6 * flare, 4.0));
                sparks(
                    list,
                    self.at,
                    plan::lift(direction * 4.5, 2.5),
                    if is_heavy { 16 } else { 9 },
                    colour,
                    seconds,
                    rng,
                );
            }
            Look::Dust { size_m } => dust(list, self.at, size_m, age, rng),
            Look::Streak { direction } => {
                let along = plan::lift(direction, 0.0);
                let across = along.cross(list.camera.forward()).normalize_or_zero();
                for _ in 0..2 {
                    let at = self.at + Vec3::Y * rng.range(0.3, 1.6) + across * rng.range(-0.3, 0.3) - along * 0.4;
                    list.sprites.push(Sprite::new(
                        SpriteShape::Glow,
                        at,
                        [across * 0.09, along * 0.9],
                        (GOLD * 3.0 * (1.0 - age)).extend(0.0),
                    ));
                }
            }
            Look::Ping => {
                let shape = crate::disc(self.at, 0.55 - 0.35 * age);
                list.ground_marks.push(GroundMark::new(shape, self.at.y, Vec3::ZERO, GOLD * 1.6 * (1.0 - age), 0.0));
            }
        }
    }

    fn draw_swing(&self, list: &mut DrawList, shape: Sector, trail: Trail, is_hero: bool, seconds: f32) {
        let colour = if is_hero { GOLD * 4.5 } else { Vec3::new(1.6, 0.25, 0.4) }.extend(0.0);
        let ahead = plan::lift(shape.direction, 0.0);
        let left = Vec3::Y.cross(ahead);
        // The trail runs toward the first axis, through the second.
        let (axes, half_angle) = match trail {
            Trail::Leftward => ([left + Vec3::Y * 0.12, ahead], shape.half_angle_radians * 1.15),
            Trail::Rightward => ([-left - Vec3::Y * 0.12, ahead], shape.half_angle_radians * 1.15),
            _ => ([(ahead * 0.8 - Vec3::Y * 0.6) * 0.85 + left * 0.2, (ahead * 0.6 + Vec3::Y * 0.8) * 0.85], 1.2),
        };
        if seconds < SWING_SECONDS {
            let sprite =
                Sprite::new(SpriteShape::Crescent, self.at + Vec3::Y, axes.map(|axis| axis * shape.radius), colour);
            list.sprites.push(sprite.aged(seconds / SWING_SECONDS, half_angle));
        }
        if is_hero && trail == Trail::Downward {
            let (impact, shock) = (impact_of(shape, self.at.y), (seconds / 0.3).min(1.0));
            let wave = Sprite::new(
                SpriteShape::Crescent,
                self.at + Vec3::Y * 0.3,
                [left, ahead].map(|axis| axis * shape.radius * (0.6 + 0.5 * shock.sqrt())),
                colour,
            );
            list.sprites.push(wave.aged(0.39 + 0.61 * shock, shape.half_angle_radians * 1.3));
            list.lights.push(Light::point(impact + Vec3::Y * 0.8, GOLD * 9.0 * (1.0 - shock), 6.0));
            list.shockwaves.extend(shockwave(impact, shape.radius * 1.3, seconds));
            sparks(list, impact, Vec3::Y * 4.5, 18, GOLD, seconds, self.rng);
            dust(list, impact, 1.3, seconds / self.life_seconds(), self.rng);
        }
    }
}

/// Where a downward blow meets the ground.
pub(crate) fn impact_of(shape: Sector, y: f32) -> Vec3 {
    plan::lift(shape.apex + shape.direction * shape.radius * 0.7, y)
}

/// `None` once it has run out to `radius_m`.
pub(crate) fn shockwave(centre: Vec3, radius_m: f32, seconds: f32) -> Option<Shockwave> {
    let left = 1.0 - seconds / SHOCKWAVE_SECONDS;
    (left > 0.0)
        .then(|| Shockwave::new(centre, radius_m * (1.0 - left * left), 0.3 + radius_m * 0.08, 0.05 * radius_m * left))
}

fn sparks(list: &mut DrawList, from: Vec3, mean_velocity: Vec3, count: u32, colour: Vec3, seconds: f32, mut rng: Rng) {
    for _ in 0..count {
        let thrown =
            mean_velocity * rng.range(0.3, 1.5) + plan::lift(Vec2::from(rng.in_disc()) * 4.0, rng.range(-1.5, 2.0));
        let left = 1.0 - seconds / rng.range(0.2, 0.45);
        if left > 0.0 {
            let velocity = thrown - Vec3::Y * SPARK_GRAVITY * seconds;
            let across = velocity.cross(list.camera.forward()).normalize_or_zero() * 0.04;
            let at = from + thrown.midpoint(velocity) * seconds;
            list.sprites.push(Sprite::new(
                SpriteShape::Glow,
                at,
                [across, velocity * 0.045],
                (colour * 14.0 * left).extend(0.0),
            ));
        }
    }
}

fn dust(list: &mut DrawList, from: Vec3, size_m: f32, age: f32, mut rng: Rng) {
    let axes = list.camera.right_and_up().map(|axis| axis * size_m * (0.35 + 0.4 * age.sqrt()));
    for _ in 0..4 {
        let at = from + plan::lift(Vec2::from(rng.in_disc()) * size_m * age.sqrt(), rng.range(0.3, 0.7) + age * 0.4);
        list.sprites.push(Sprite::new(SpriteShape::Smoke, at, axes, DUST * (1.0 - age)).aged(age, rng.unit()));
    }
}

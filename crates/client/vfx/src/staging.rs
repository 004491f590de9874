//! What a level file stages: lamps, decals, sprites and timed cues.

use std::sync::Arc;

use asset_load::Visuals;
use determinism::Rng;
use draw_list::{Decal, DrawList, GroundMark, Light, Sprite, SpriteShape, TextureHandle};
use geometry::plan;
use glam::{Vec2, Vec3};
use level::{CueEffect, Facing, Level};

/// That of a lamp which comes with a model.
const HOUSING_M: f32 = 0.9;
const TELEGRAPH_SECONDS: f32 = 1.2;

pub(crate) struct Staging {
    level: Arc<Level>,
    /// The level's and those of its props, each with how much it flickers.
    lamps: Vec<(Light, f32)>,
    decals: Vec<Decal>,
    /// The ground under each of the level's sprites and cues.
    under_sprites: Vec<Vec3>,
    under_cues: Vec<Vec3>,
}

impl Staging {
    pub(crate) fn new(level: &Arc<Level>, visuals: &Visuals) -> Self {
        let mut lamps: Vec<_> =
            level.lights.iter().map(|lamp| (lamp.light(visuals.ground_at(lamp.at)), lamp.flicker.0)).collect();
        for prop in &visuals.props {
            let (place, scale) = (prop.world_from_model, prop.world_from_model.matrix3.y_axis.length());
            lamps.extend(visuals.models[&prop.model].fittings.lamps.iter().map(|lamp| {
                let mut light = Light::point(
                    place.transform_point3(lamp.position),
                    lamp.colour * scale * scale,
                    lamp.range_m * scale,
                );
                light.housing_m = HOUSING_M * scale;
                (light.with_shadow(lamp.casts_shadow), lamp.flicker)
            }));
        }
        let decal = |(index, decal): (u64, &level::Decal)| {
            let colour = decal.colour.linear() * decal.strength.0;
            Decal::new(decal.kind, visuals.ground_at(decal.at), decal.radius.0, colour, Rng::new(index, "decal").unit())
        };
        Self {
            level: Arc::clone(level),
            lamps,
            decals: (0..).zip(&level.decals).map(decal).collect(),
            under_sprites: level.sprites.iter().map(|sprite| visuals.ground_at(sprite.at)).collect(),
            under_cues: level.cues.iter().map(|cue| visuals.ground_at(cue.at)).collect(),
        }
    }

    /// `aspect` is the picture's width over its height.
    pub(crate) fn draw(&self, list: &mut DrawList, aspect: f32) {
        for (index, &(mut light, flicker)) in (0..).zip(&self.lamps) {
            let phase = Vec3::splat(Rng::new(index, "lamp").range(0.0, 100.0));
            let waves = (Vec3::new(5.3, 9.1, 15.7) * (list.seconds + phase)).map(f32::sin) * flicker;
            // It stays where it is, so that its shadow can be kept.
            light.colour *= 1.0 + waves.dot(Vec3::new(0.2, 0.14, 0.1));
            list.lights.push(light);
        }
        list.decals.extend(&self.decals);
        for (sprite, &ground) in self.level.sprites.iter().zip(&self.under_sprites) {
            draw_sprite(list, sprite, ground, aspect);
        }
        for (cue, &ground) in self.level.cues.iter().zip(&self.under_cues) {
            match (cue.effect, cue.age_seconds(list.seconds)) {
                (CueEffect::Shockwave, Some(seconds)) => {
                    list.shockwaves.extend(crate::bursts::shockwave(ground, cue.radius.0, seconds))
                }
                (CueEffect::Telegraph, Some(seconds)) if seconds < TELEGRAPH_SECONDS => {
                    list.ground_marks.push(GroundMark::warning(
                        crate::disc(ground, cue.radius.0),
                        ground.y,
                        seconds / TELEGRAPH_SECONDS,
                    ));
                }
                _ => {}
            }
        }
    }
}

fn draw_sprite(list: &mut DrawList, sprite: &level::Sprite, ground: Vec3, aspect: f32) {
    let ahead = plan::lift(plan::heading(sprite.yaw.to_radians()), 0.0);
    let (mut centre, mut sprites) = (ground + Vec3::Y * sprite.lift, &mut list.sprites);
    let [right, up] = match sprite.facing {
        Facing::Up => [Vec3::Y.cross(ahead), -ahead],
        Facing::Yaw => [Vec3::Y.cross(ahead), Vec3::Y],
        Facing::Screen => {
            (centre, sprites) = (sprite.at.extend(0.0), &mut list.screen_sprites);
            [Vec3::X * 2.0 / aspect, Vec3::Y * 2.0]
        }
        _ => list.camera.right_and_up(),
    };
    let turn = Vec2::from_angle((sprite.spin * list.seconds).to_radians()) * sprite.size.0 * 0.5;
    let image = list.scenery.texture(sprite.image.as_str()).unwrap_or(TextureHandle(0));
    let colour = (sprite.colour.linear() * sprite.strength.0).extend(sprite.opacity.0);
    sprites.push(Sprite::new(
        SpriteShape::Image(image),
        centre,
        [right * turn.x + up * turn.y, up * turn.x - right * turn.y],
        colour,
    ));
}

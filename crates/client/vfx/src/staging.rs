//! What a level file stages: lamps, decals, sprites, effects and telegraphs, and the fires of its props.

use std::sync::Arc;

use asset_load::Visuals;
use determinism::Rng;
use draw_list::{Decal, DrawList, GroundMark, Light, Sprite, SpriteShape, TextureHandle};
use geometry::plan;
use glam::{Vec2, Vec3};
use level::{Facing, Level};

use crate::Stage;
use crate::extras::flickering;
use crate::placed::{self, Placed};
use crate::signs::disc;

/// That of a lamp which comes with a model.
const HOUSING_M: f32 = 0.9;
const TELEGRAPH_SECONDS: f32 = 1.2;
/// What has no timer began this long before the level, so that it is in full flow.
const HEAD_START_SECONDS: f64 = 60.0;

pub(crate) struct Staging {
    level: Arc<Level>,
    /// The level's and those of its props, each with how much it flickers.
    lamps: Vec<(Light, f32)>,
    decals: Vec<Decal>,
    /// The ground under each of the level's sprites and telegraphs.
    under_sprites: Vec<Vec3>,
    under_telegraphs: Vec<Vec3>,
    effects: Vec<Placed>,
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
            under_telegraphs: level.telegraphs.iter().map(|telegraph| visuals.ground_at(telegraph.at)).collect(),
            effects: placed::all(level, visuals),
        }
    }

    /// Call for a stage on which nothing plays yet.
    pub(crate) fn start(&mut self, stage: &mut Stage, hero: Vec3, now: f64) {
        for placed in &mut self.effects {
            let began = now - HEAD_START_SECONDS;
            placed.playing =
                placed.timer.is_none().then(|| (stage.play(&placed.effect, placed.place(hero), began), began));
        }
    }

    pub(crate) fn advance(&mut self, stage: &mut Stage, hero: Vec3, now: f64) {
        for placed in &mut self.effects {
            let (handle, began) = placed.playing.map_or((None, None), |(handle, began)| (handle, Some(began)));
            if let Some(due) = placed.timer.and_then(|timer| timer.latest(now)).filter(|&due| Some(due) != began) {
                handle.into_iter().for_each(|handle| stage.player.stop(handle, due));
                placed.playing = Some((stage.play(&placed.effect, placed.place(hero), due), due));
            } else if let Some(handle) = handle.filter(|_| placed.follows_hero) {
                stage.player.move_to(handle, placed.place(hero));
            }
        }
    }

    /// `aspect` is the picture's width over its height.
    pub(crate) fn draw(&self, list: &mut DrawList, aspect: f32) {
        for (index, &(mut light, flicker)) in (0..).zip(&self.lamps) {
            // It stays where it is, so that its shadow can be kept.
            light.colour *= flickering(list.seconds, Rng::new(index, "lamp").range(0.0, 100.0), flicker);
            list.lights.push(light);
        }
        list.decals.extend(&self.decals);
        for (sprite, &ground) in self.level.sprites.iter().zip(&self.under_sprites) {
            draw_sprite(list, sprite, ground, aspect);
        }
        for (telegraph, &ground) in self.level.telegraphs.iter().zip(&self.under_telegraphs) {
            if let Some(seconds) =
                telegraph.timer.age_seconds(list.seconds).filter(|&seconds| seconds < TELEGRAPH_SECONDS)
            {
                list.ground_marks.push(GroundMark::warning(
                    disc(ground, telegraph.radius.0),
                    ground.y,
                    seconds / TELEGRAPH_SECONDS,
                ));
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

//! What a level file stages: lamps, decals, sprites, effects and telegraphs, and the fires of its props.

use std::sync::Arc;

use asset_id::EffectId;
use asset_load::Visuals;
use determinism::Rng;
use draw_list::{Decal, DrawList, GroundMark, Light, Sprite, SpriteShape, TextureHandle};
use geometry::plan;
use glam::{Affine3A, Quat, Vec2, Vec3};
use level::{Facing, Level, Timer};
use particles_cpu::{Handle, Place};

use crate::Stage;
use crate::extras::flickering;
use crate::signs::disc;

/// That of a lamp which comes with a model.
const HOUSING_M: f32 = 0.9;
const TELEGRAPH_SECONDS: f32 = 1.2;
/// What has no timer began this long before the level, so that it is in full flow.
const HEAD_START_SECONDS: f64 = 60.0;
/// The effects over a pool are tried at this many places each way, and have radii within these.
const POOL_SAMPLES: u16 = 24;
const POOL_RADII_M: [f32; 2] = [0.7, 2.2];

/// One of the level's effects, or a prop's fire.
struct Fixture {
    effect: EffectId,
    place: Place,
    /// Its place then counts from her.
    follows_hero: bool,
    timer: Option<Timer>,
    /// With when it began.
    playing: Option<(Option<Handle>, f64)>,
}

impl Fixture {
    fn place(&self, hero: Vec3) -> Place {
        if self.follows_hero {
            Place::new(Affine3A::from_translation(hero) * self.place.world_from_effect, hero.y)
        } else {
            self.place
        }
    }
}

/// A few discs that lie within an outline and fill most of it, the largest first.
fn discs_in(outline: &[Vec2]) -> Vec<(Vec2, f32)> {
    let bounds = geometry::Aabb::of_points(outline.iter().map(|&at| plan::lift(at, 0.0)));
    let (corner, size) = (plan::of(bounds.min), plan::of(bounds.size()));
    let grid = (0..POOL_SAMPLES.pow(2)).map(|at| {
        corner
            + size * (Vec2::new((at % POOL_SAMPLES).into(), (at / POOL_SAMPLES).into()) + 0.5) / f32::from(POOL_SAMPLES)
    });
    let radius_m = |at: Vec2| plan::nearest_on_outline(outline, at).distance(at).min(POOL_RADII_M[1]);
    let mut all: Vec<_> = grid.filter(|&at| plan::contains(outline, at)).map(|at| (at, radius_m(at))).collect();
    all.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut discs: Vec<(Vec2, f32)> = Vec::new();
    for (at, radius_m) in all {
        let is_clear = discs.iter().all(|&(other, its_m)| other.distance(at) > (radius_m + its_m) * 1.2);
        discs.extend((is_clear && (radius_m > POOL_RADII_M[0] || discs.is_empty())).then_some((at, radius_m)));
    }
    discs
}

fn fixtures(level: &Level, visuals: &Visuals) -> Vec<Fixture> {
    let placed = level.effects.iter().map(|placed| {
        let ground = if placed.follows_hero { plan::lift(placed.at, 0.0) } else { visuals.ground_at(placed.at) };
        let (scale, turn) = (Vec3::splat(placed.scale.0), Quat::from_rotation_y(placed.yaw.to_radians()));
        let place = Place::new(
            Affine3A::from_scale_rotation_translation(scale, turn, ground + Vec3::Y * placed.lift),
            ground.y,
        );
        Fixture {
            effect: placed.effect.clone(),
            place,
            follows_hero: placed.follows_hero,
            timer: placed.timer,
            playing: None,
        }
    });
    let fires = visuals
        .props
        .iter()
        .flat_map(|prop| visuals.models[&prop.model].fittings.fires.iter().map(|fire| (prop.world_from_model, fire)));
    let fires = fires.filter_map(|(world_from_model, fire)| {
        let [radius_m, height_m] =
            [fire.radius_m, fire.height_m].map(|size| size * world_from_model.matrix3.y_axis.length());
        let misfit = |size: &effect::FireSize| (height_m / size.height.0).ln().abs();
        let size = visuals.events.fires.iter().min_by(|a, b| misfit(a).total_cmp(&misfit(b)))?;
        let scale = Vec3::new(radius_m / size.radius.0, height_m / size.height.0, radius_m / size.radius.0);
        let place = Affine3A::from_scale_rotation_translation(
            scale,
            Quat::IDENTITY,
            world_from_model.transform_point3(fire.position),
        );
        Some(Fixture {
            effect: size.effect.clone(),
            place: Place::new(place, world_from_model.translation.y),
            follows_hero: false,
            timer: None,
            playing: None,
        })
    });
    let over_pools =
        level.hazards.iter().filter_map(|pool| Some((pool, visuals.events.hazards.get(&pool.kind)?.effect.as_ref()?)));
    let over_pools = over_pools.flat_map(|(pool, effect)| {
        discs_in(&pool.outline).into_iter().map(|(centre, radius_m)| {
            let (ground, scale) = (visuals.ground_at(centre), Vec3::splat(radius_m));
            let place = Place::new(Affine3A::from_translation(ground) * Affine3A::from_scale(scale), ground.y);
            Fixture { effect: effect.clone(), place, follows_hero: false, timer: None, playing: None }
        })
    });
    placed.chain(fires).chain(over_pools).collect()
}

pub(crate) struct Staging {
    level: Arc<Level>,
    /// The level's and those of its props, each with how much it flickers.
    lamps: Vec<(Light, f32)>,
    decals: Vec<Decal>,
    /// The ground under each of the level's sprites and telegraphs.
    under_sprites: Vec<Vec3>,
    under_telegraphs: Vec<Vec3>,
    fixtures: Vec<Fixture>,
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
            fixtures: fixtures(level, visuals),
        }
    }

    /// Call for a stage on which nothing plays yet.
    pub(crate) fn start(&mut self, stage: &mut Stage, hero: Vec3, now: f64) {
        for fixture in &mut self.fixtures {
            let began = now - HEAD_START_SECONDS;
            fixture.playing =
                fixture.timer.is_none().then(|| (stage.play(&fixture.effect, fixture.place(hero), began), began));
        }
    }

    pub(crate) fn advance(&mut self, stage: &mut Stage, hero: Vec3, now: f64) {
        for fixture in &mut self.fixtures {
            let (handle, began) = fixture.playing.map_or((None, None), |(handle, began)| (handle, Some(began)));
            if let Some(due) = fixture.timer.and_then(|timer| timer.latest(now)).filter(|&due| Some(due) != began) {
                handle.into_iter().for_each(|handle| stage.player.stop(handle, due));
                fixture.playing = Some((stage.play(&fixture.effect, fixture.place(hero), due), due));
            } else if let Some(handle) = handle.filter(|_| fixture.follows_hero) {
                stage.player.move_to(handle, fixture.place(hero));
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

//! Where a level's standing effects are: its own, the fires of its props, and those over its pools.

use asset_id::EffectId;
use asset_load::Visuals;
use geometry::plan;
use glam::{Affine3A, Quat, Vec2, Vec3};
use level::{Level, Timer};
use particles_cpu::{Handle, Place};

/// The effects over a pool are tried at this many places each way, and have radii within these.
const POOL_SAMPLES: u16 = 24;
const POOL_RADII_M: [f32; 2] = [0.7, 2.2];

/// One of the level's effects, or a prop's fire.
pub(crate) struct Placed {
    pub(crate) effect: EffectId,
    place: Place,
    /// Its place then counts from her.
    pub(crate) follows_hero: bool,
    pub(crate) timer: Option<Timer>,
    /// With when it began.
    pub(crate) playing: Option<(Option<Handle>, f64)>,
}

impl Placed {
    pub(crate) fn place(&self, hero: Vec3) -> Place {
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

pub(crate) fn all(level: &Level, visuals: &Visuals) -> Vec<Placed> {
    let placed = level.effects.iter().map(|placed| {
        let ground = if placed.follows_hero { plan::lift(placed.at, 0.0) } else { visuals.ground_at(placed.at) };
        let (scale, turn) = (Vec3::splat(placed.scale.0), Quat::from_rotation_y(placed.yaw.to_radians()));
        let place = Place::new(
            Affine3A::from_scale_rotation_translation(scale, turn, ground + Vec3::Y * placed.lift),
            ground.y,
        );
        Placed {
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
        Some(Placed {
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
            Placed { effect: effect.clone(), place, follows_hero: false, timer: None, playing: None }
        })
    });
    placed.chain(fires).chain(over_pools).collect()
}

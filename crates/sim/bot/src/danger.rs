//! What a player can see coming, and how much a way through it would hurt.

use std::ops::RangeInclusive;

use determinism::{Rng, StableId, TICK_SECONDS};
use geometry::{Area, Spread, plan};
use glam::Vec2;
use rules::CreatureKind;
use sim::{Rock, RockState, Sim};

/// It sees a mark only once that has been shown this long, as a quick player would.
const REACTION_TICKS: u32 = 15;
/// The share of marks and shots that it never sees: a boss's, and anyone else's.
const OVERLOOKED: [f32; 2] = [0.08, 0.3];
/// It leaves a mark when this many ticks are left beyond those that running out takes.
const SPARE_TICKS: f32 = 20.0;
/// How far ahead it judges what moves, and the ground.
const SHOT_TICKS: u32 = 30;
const WAVE_TICKS: u32 = 7;
const GROUND_TICKS: RangeInclusive<u32> = 4..=28;
/// A pool hurts this share as much as a blow, for each look at it.
const POOL_WEIGHT: f32 = 0.12;
const MARGIN_M: f32 = 0.15;

enum Threat {
    Mark(Area, RangeInclusive<u32>),
    /// A disc, and its step in a tick.
    Flying(Area, Vec2),
    /// A band, and its growth in a tick.
    Spreading(Area, f32),
    Pool(Area),
    /// One of the level's.
    Ground(usize),
}

pub(crate) struct Danger<'a> {
    sim: &'a Sim,
    radius: f32,
    threats: Vec<Threat>,
}

impl<'a> Danger<'a> {
    pub(crate) fn new(sim: &'a Sim, minds_ground: bool) -> Self {
        let (view, setup, rules) = (sim.view(), sim.setup(), &*sim.setup().rules);
        let (hero, here) = (&rules[CreatureKind::HERO], plan::of(view.hero().position));
        let is_noticed = |by: StableId, thing: u64| {
            let is_boss = view.actor(by).is_some_and(|actor| rules.boss(actor.kind).is_some());
            !Rng::new(setup.seed, "attention").fork(by.0.into()).fork(thing).chance(OVERLOOKED[usize::from(!is_boss)])
        };
        let cast_of = |by| {
            view.actor(by)
                .and_then(|actor| actor.cast)
                .map_or(0, |cast| u64::from(cast.started) + u64::from(view.retries))
        };
        let marks =
            view.warnings.iter().filter(|warning| is_noticed(warning.by, cast_of(warning.by))).filter_map(|warning| {
                let across =
                    if let Spread::Lane { half_width } = warning.area.spread { half_width } else { warning.area.reach };
                let is_due = warning.ticks_left as f32 <= SPARE_TICKS + across / (hero.run_speed.0 * TICK_SECONDS);
                let ticks = warning.ticks_left..=warning.ticks_left + warning.lasts_ticks.min(SHOT_TICKS);
                (is_due && warning.age_ticks >= REACTION_TICKS).then_some(Threat::Mark(warning.area, ticks))
            });
        let shots = view
            .missiles
            .iter()
            .filter(|(id, missile)| missile.by.kind != CreatureKind::HERO && is_noticed(missile.by.id, id.0.into()))
            .filter_map(|(_, missile)| {
                let shot = rules[missile.ability].shot.as_ref()?;
                Some(Threat::Flying(
                    Area::disc(plan::of(missile.at), shot.radius.0),
                    plan::of(missile.direction) * shot.speed.0 * TICK_SECONDS,
                ))
            });
        let rocks = view.rocks.iter().filter_map(|(_, rock)| match rock.state {
            RockState::Dragged(step) => {
                Some(Threat::Flying(Area::disc(plan::of(rock.at), Rock::RADIUS_M), plan::of(step)))
            }
            _ => None,
        });
        let waves =
            (view.rings.iter().filter(|(_, ring)| ring.by.kind != CreatureKind::HERO)).filter_map(|(_, ring)| {
                Some(Threat::Spreading(ring.area(rules), rules[ring.ability].wave?.speed.0 * TICK_SECONDS))
            });
        let patches = view
            .patches
            .iter()
            .filter(|(_, patch)| patch.by.kind != CreatureKind::HERO && patch.age_ticks > rules[patch.hazard].delay.0);
        let touches = (view.enemies().iter().filter(|enemy| rules[enemy.kind].touch.is_some()))
            .map(|enemy| Area::disc(plan::of(enemy.position), rules[enemy.kind].radius.0 * enemy.size));
        let pools = patches.map(|(_, patch)| patch.area(rules)).chain(touches).map(Threat::Pool);
        let ground = setup
            .level
            .hazards
            .iter()
            .enumerate()
            .filter(|(_, pool)| pool.distance(here) < 8.0)
            .map(|(index, _)| Threat::Ground(index));
        let threats =
            marks.chain(shots).chain(rocks).chain(waves).chain(pools.chain(ground).filter(|_| minds_ground)).collect();
        Self { sim, radius: hero.radius.0 + MARGIN_M, threats }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.threats.is_empty()
    }

    /// About how many blows she takes if `at` says where she is in each tick. For `safe_ticks` nothing touches her.
    pub(crate) fn of(&self, at: impl Fn(u32) -> Vec2, safe_ticks: u32) -> f32 {
        let any = |ticks: RangeInclusive<u32>, gap: &dyn Fn(f32, Vec2) -> f32| {
            f32::from(ticks.filter(|&tick| tick > safe_ticks).any(|tick| gap(tick as f32, at(tick)) <= self.radius))
        };
        let wading = |gap: &dyn Fn(Vec2) -> f32| {
            GROUND_TICKS.step_by(4).filter(|&tick| gap(at(tick)) <= self.radius).count() as f32 * POOL_WEIGHT
        };
        let harm = |threat: &Threat| match threat {
            Threat::Mark(area, ticks) => any(ticks.clone(), &|_, at| area.distance(at)),
            Threat::Flying(disc, step) => any(1..=SHOT_TICKS, &|tick, at| disc.distance(at - *step * tick)),
            Threat::Spreading(band, growth) => {
                any(1..=WAVE_TICKS + safe_ticks, &|tick, at| {
                    Area::disc(band.origin, band.reach + growth * tick).beyond(band.inner + growth * tick).distance(at)
                }) * 2.0
            }
            Threat::Pool(area) => wading(&|at| area.distance(at)),
            Threat::Ground(index) => {
                wading(&|at| self.sim.setup().level.hazards[*index].distance(at) + self.radius * 0.5)
            }
        };
        self.threats.iter().map(harm).sum()
    }

    /// Whether a wave is about to reach her, which running only puts off.
    pub(crate) fn has_wave_at(&self, here: Vec2) -> bool {
        self.threats.iter().any(|threat| {
            matches!(threat, Threat::Spreading(band, growth) if here.distance(band.origin) > band.inner && band.distance(here) <= self.radius + growth * WAVE_TICKS as f32)
        })
    }
}

use geometry::{Sector, plan};
use glam::Vec2;
use rules::CreatureKind;
use sim::{Command, Sim};

const FIGHT_RANGE_M: f32 = 11.0;
/// It reacts to a blow that is this many ticks from landing.
const DODGE_TICKS: u32 = 16;
/// With fewer ticks than this left, running is too slow.
const DASH_TICKS: u32 = 6;
const MARGIN_M: f32 = 0.15;
const RUN_CLEAR_M: f32 = 1.6;
const DIRECTIONS: u8 = 12;

pub(crate) fn choose(sim: &Sim) -> Command {
    let (view, rules) = (sim.view(), &*sim.setup().rules);
    let (hero, radius) = (view.hero(), rules[CreatureKind::HERO].radius.0);
    let here = plan::of(hero.position);
    // Each blow to come, with the ticks until it lands.
    let blows = || {
        view.enemies().iter().filter_map(|enemy| {
            let (shape, cast) = (enemy.telegraph(rules)?, enemy.cast?);
            Some((shape, rules[cast.ability].wind_up.0 - cast.elapsed))
        })
    };
    let threatens = |(shape, _): &(Sector, u32)| shape.distance(here) <= radius + MARGIN_M;
    let soonest = blows().filter(threatens).map(|(_, ticks)| ticks).min();
    let (Some(ticks), Some(at)) =
        (soonest.filter(|&ticks| ticks <= DODGE_TICKS), sim.setup().navmesh().nearest(hero.position, 1.0))
    else {
        return crate::attack_or_advance(sim, FIGHT_RANGE_M);
    };

    let safety = |direction: &Vec2| {
        let end = plan::of(sim.setup().navmesh().slide(at, *direction * RUN_CLEAR_M, radius).position);
        blows().map(|(shape, _)| shape.distance(end)).fold(f32::INFINITY, f32::min)
    };
    let directions =
        (0..DIRECTIONS).map(|step| plan::heading(f32::from(step) / f32::from(DIRECTIONS) * std::f32::consts::TAU));
    let safest = directions.max_by(|a, b| safety(a).total_cmp(&safety(b))).unwrap_or(Vec2::X);
    let refuge = plan::lift(here + safest * RUN_CLEAR_M, hero.position.y);
    if ticks <= DASH_TICKS && view.dash_charges >= 1.0 { Command::Dash(refuge) } else { Command::MoveTo(refuge) }
}

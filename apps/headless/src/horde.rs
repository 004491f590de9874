//! `headless bench horde`.

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, ensure};
use asset_load::Assets;
use blockers::{Blocker, Blockers};
use bot::{Bot, Style};
use determinism::TICK_SECONDS;
use glam::{Vec2, Vec3};
use level::{Level, Pack};
use navmesh_build::Floor;
use serde_json::json;
use sim::{Setup, Sim};

const TICKS: usize = 600;
const GROUND_EACH_M2: f32 = 2.0;
/// Of every ten enemies.
const MIX: [&str; 10] = [
    "swarmling",
    "skeleton",
    "swarmling",
    "swarmling",
    "imp",
    "swarmling",
    "skeleton",
    "swarmling",
    "skeleton",
    "swarmling",
];
const PILLARS_APART_M: f32 = 8.0;
const PILLAR_WIDTH_M: f32 = 1.2;
const MARGIN_M: f32 = 6.0;
const EMPTY_LEVEL: &str =
    "version = 1\ntitle = ''\nobjective = ''\nstart.at = [0, 0]\nexit = { at = [0, 0], radius = 1 }\nground = {}";

/// The enemies stand on a square grid with the hero in its middle.
fn stage(assets: &Assets, count: u16) -> Result<Setup> {
    let (rules, mut level) = (assets.rules(), Level::parse(EMPTY_LEVEL)?);
    let (side, apart) = (f32::from(count).sqrt().ceil(), GROUND_EACH_M2.sqrt());
    for (number, enemy) in (0..count).zip(MIX.iter().cycle()) {
        ensure!(rules.foe_named(enemy).is_some(), "the rules have no enemy `{enemy}`");
        let cell = Vec2::new(f32::from(number) % side, (f32::from(number) / side).floor());
        let mut pack = Pack::new(&number.to_string(), enemy, 1, (cell - (side * 0.5).floor() + 0.5) * apart, 0.0);
        pack.alert = true;
        level.packs.push(pack);
    }
    level.exit.guards.push("0".to_owned());

    let half = side * apart * 0.5 + MARGIN_M;
    let square = |centre: Vec2, half: f32| {
        [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|to| centre + Vec2::from(to) * half)
    };
    let rows = ((half - PILLAR_WIDTH_M) / PILLARS_APART_M + 0.5) as i16;
    let centres =
        (-rows..rows).flat_map(|x| (-rows..rows).map(move |z| (Vec2::new(x.into(), z.into()) + 0.5) * PILLARS_APART_M));
    let pillars: Vec<_> = centres.map(|centre| square(centre, PILLAR_WIDTH_M * 0.5).to_vec()).collect();
    let floor = Floor::new(&square(Vec2::ZERO, half).map(|at| Vec3::new(at.x, 0.0, at.y)))?;
    let roadmap = navmesh_search::Roadmap::new(navmesh_build::from_floors(&[floor], &pillars)?);
    let mut setup = Setup::new(rules, Arc::new(level), roadmap, 1);
    setup.blockers =
        Arc::new(Blockers::new(pillars.into_iter().map(|outline| Blocker::new(outline, 0.0, 4.0)).collect()));
    setup.nobody_dies = true;
    Ok(setup)
}

pub(crate) fn bench(assets: &Assets, count: u16, as_json: bool) -> Result<()> {
    let (mut sim, mut bot, mut commands) = (Sim::new(stage(assets, count)?), Bot::new(Style::Naive, 1), Vec::new());
    let (mut times_ms, mut wounds) = (Vec::new(), 0);
    for _ in 0..TICKS {
        bot.play(&sim, &mut commands);
        let started = Instant::now();
        sim.step(&commands);
        times_ms.push(started.elapsed().as_secs_f64() * 1e3);
        wounds += sim.events().iter().filter(|event| matches!(event, sim::Event::Hurt { .. })).count();
    }
    times_ms.sort_by(f64::total_cmp);
    let (mean_ms, p99_ms) = (times_ms.iter().sum::<f64>() / TICKS as f64, times_ms[TICKS * 99 / 100]);
    let count = sim.view().enemies().len();
    if as_json {
        return command_line::print(json!({ "count": count, "mean_ms": mean_ms, "p99_ms": p99_ms, "wounds": wounds }));
    }
    let speed = f64::from(TICK_SECONDS) * 1e3 / mean_ms;
    command_line::print(format_args!(
        "{count} enemies, {wounds} wounds: mean {mean_ms:.2} ms a tick, p99 {p99_ms:.2} ms; {speed:.1} times real time"
    ))
}

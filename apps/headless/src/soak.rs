//! `headless soak`. In each round, on a seed of its own, every bot plays every level and the Ossuary.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use asset_load::Assets;
use bot::{Bot, Style};
use determinism::TICKS_PER_SECOND;
use rules::Difficulty;
use run::Run;
use serde_json::json;
use sim::Sim;

const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
/// The skilled bot is stuck if it gets no further for this long.
const PATIENCE: u64 = 5 * MINUTE;
/// The others may never get anywhere, and are stopped after this long.
const DAWDLE: u64 = MINUTE;
const TICKS_BETWEEN_LOOKS: u64 = 6;
const OFF_THE_MESH_M: f32 = 0.05;
/// One who cannot fly may be over a pit or a prop for this long, in a leap or a charge.
const LONGEST_LEAP: u64 = TICKS_PER_SECOND as u64;
const MEMORY_DRIFT: f64 = 0.1;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// Of simulated time, from 0.001 on
    #[arg(long, default_value_t = 10.0, value_name = "N", allow_negative_numbers = true, value_parser = parse_hours)]
    hours: f64,
    /// That of the first round
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// Those of one round [default: the campaign and the Ossuary]
    #[arg(long, value_delimiter = ',', value_name = "LEVEL,...")]
    levels: Vec<String>,
}

/// A shorter soak would end before anyone could be found off the navmesh.
fn parse_hours(text: &str) -> Result<f64, String> {
    command_line::parse_within(text, 0.001..=1e6)
}

/// It changes whenever the run gets further.
fn headway(sim: &Sim) -> (u32, u32, usize) {
    let view = sim.view();
    (view.progress.kills, view.retries, view.story.done.iter().filter(|&&is_done| is_done).count())
}

fn play(run: &mut Run, (style, seed): (Style, u64), most_ticks: u64) -> Result<()> {
    let (mut bot, mut commands, mut latest) = (Bot::new(style, seed), Vec::new(), (headway(run.sim()), 0));
    let mut aloft_since = BTreeMap::new();
    let most_ticks = if style == Style::Skilled { most_ticks } else { most_ticks.min(DAWDLE) };
    while run.sim().view().tick < most_ticks && bot.play(run.sim(), &mut commands) {
        run.step(&commands);
        let (sim, tick) = (run.sim(), run.sim().view().tick);
        if !tick.is_multiple_of(TICKS_BETWEEN_LOOKS) {
            continue;
        }
        latest = if headway(sim) == latest.0 { latest } else { (headway(sim), tick) };
        let (since, at) = (latest.1, sim.view().hero().position);
        ensure!(tick - since < PATIENCE, "it has been stuck since tick {since}, and at {at} orders {commands:?}");
        let (rules, mesh) = (&sim.setup().rules, sim.setup().navmesh());
        for actor in sim.view().actors.iter().filter(|actor| !rules[actor.kind].flies) {
            if mesh.nearest(actor.position, OFF_THE_MESH_M).is_some() {
                aloft_since.remove(&actor.id);
                continue;
            }
            let (since, name) = (*aloft_since.entry(actor.id).or_insert(tick), rules.creature_name(actor.kind));
            ensure!(
                tick - since < LONGEST_LEAP,
                "{name} has been off the navmesh since tick {since}, at {}",
                actor.position
            );
        }
    }
    Ok(())
}

pub(crate) fn run(arguments: &Arguments, assets: &Assets, as_json: bool) -> Result<()> {
    let (wanted, mut ticks, mut runs, mut memory) = ((arguments.hours * 60.0 * MINUTE as f64) as u64, 0, 0, Vec::new());
    let mut levels = arguments.levels.clone();
    if levels.is_empty() {
        levels.extend(assets.rules().campaign().iter().map(ToString::to_string).chain([asset_load::OSSUARY.into()]));
    }
    // A short soak may not come to every level, and a wrong name must not pass for that.
    for name in &arguments.levels {
        assets.level(&asset_load::seeded_name(name, arguments.seed))?;
    }
    let mut levels_played = 0;
    while ticks < wanted {
        let (round, styles) = (memory.len(), [Style::Skilled, Style::Naive, Style::Random]);
        let seed = arguments.seed.wrapping_add(round as u64);
        let difficulty = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard][(seed % 3) as usize];
        for name in &levels {
            if ticks >= wanted {
                break;
            }
            let level = assets.level(&asset_load::seeded_name(name, seed))?;
            levels_played += 1;
            for style in styles {
                if ticks >= wanted {
                    break;
                }
                let start_state = run::typical(assets, &level, difficulty);
                let mut run = Run::new(level.name(), run::setup_from(assets, &level, seed, start_state));
                let again = format!("run --level {name} --seed {seed} --bot {style:?} --difficulty {difficulty:?}");
                play(&mut run, (style, seed), wanted.saturating_sub(ticks)).context(again.to_lowercase())?;
                (ticks, runs) = (ticks + run.sim().view().tick, runs + 1);
            }
        }
        memory.push(profiler::resident_mb().unwrap_or(0.0).round());
        eprintln!("seed {seed}: {:.2} hours, {} MB", ticks as f64 / (60 * MINUTE) as f64, memory[round]);
    }
    let is_memory_judged = memory.len() >= profiler::MIN_READINGS && profiler::resident_mb().is_some();
    ensure!(!profiler::has_grown(&memory, MEMORY_DRIFT), "memory grew from round to round: {memory:?} MB");
    let unchecked = [
        (levels_played < levels.len())
            .then(|| format!("{} of the {} levels", levels.len() - levels_played, levels.len())),
        (wanted <= PATIENCE).then(|| "whether a run sticks".to_owned()),
        (!is_memory_judged).then(|| "whether memory grows".to_owned()),
    ];
    let unchecked: Vec<String> = unchecked.into_iter().flatten().collect();
    if as_json {
        return command_line::print(
            json!({ "ticks": ticks, "runs": runs, "resident_mb": memory, "unchecked": unchecked }),
        );
    }
    command_line::print(format_args!("{runs} runs on {} seeds found no fault", memory.len()))?;
    if !unchecked.is_empty() {
        command_line::print(format_args!("this soak did not check {}", unchecked.join(", or ")))?;
    }
    Ok(())
}

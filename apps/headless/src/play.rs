//! `headless run`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use asset_load::Assets;
use bot::{Bot, Style};
use campaign::{Campaign, Entry};
use determinism::TICKS_PER_SECOND;
use rules::{Difficulty, Rules};
use run::Run;
use saves::SaveFile;
use sim::{Outcome, Setup, Sim};

use crate::event_log::EventLog;
use crate::report::{self, Played};

const DEFAULT_SEED: u64 = 1;
const THREE_HOURS: u64 = 3 * 3600 * TICKS_PER_SECOND as u64;

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("what").required(true))]
pub(crate) struct Arguments {
    /// A campaign number, a name or a file. The hero has the gear that is typical of it
    #[arg(long, group = "what")]
    level: Option<String>,
    /// Every level in turn, with the shops between
    #[arg(long, group = "what")]
    campaign: bool,
    /// The Ossuary
    #[arg(long, group = "what")]
    dungeon: bool,
    /// [default: 1, or that of the loaded save]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// skilled, naive or random
    #[arg(long, default_value = "skilled")]
    bot: Style,
    /// easy, normal or hard [default: normal, or that of the loaded save]
    #[arg(long)]
    difficulty: Option<Difficulty>,
    /// Stop after this many ticks of 1/60 s
    #[arg(long, default_value_t = THREE_HOURS, value_name = "N")]
    ticks: u64,
    /// Write a replay of the last level played
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the game's save at each level's end, and when the run stops
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "dungeon"])]
    save: Option<PathBuf>,
    /// Go on from a save
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "dungeon"])]
    load: Option<PathBuf>,
    /// Write one JSON object for each thing that happens
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Tell the same in sentences, on standard error
    #[arg(long)]
    events: bool,
}

/// A bot at play, with all that is written of its runs.
struct Player<'a> {
    arguments: &'a Arguments,
    log: EventLog,
    ticks_left: u64,
}

impl Player<'_> {
    /// Plays one level until it is won or lost, or the ticks run out.
    fn play(&mut self, level: &str, setup: Setup, mut after_tick: impl FnMut(&Sim)) -> Result<Sim> {
        let mut bot = Bot::new(self.arguments.bot, self.arguments.seed());
        let mut run = Run::new(level, setup);
        let mut commands = Vec::new();
        self.log.begin_level(level, run.sim())?;
        while self.ticks_left > 0 && bot.play(run.sim(), &mut commands) {
            run.step(&commands);
            self.ticks_left -= 1;
            self.log.after_tick(run.sim())?;
            after_tick(run.sim());
        }
        if let Some(file) = &self.arguments.record {
            run.save_replay(file)?;
        }
        Ok(run.into_sim())
    }

    fn play_campaign(
        &mut self,
        assets: &Assets,
        mut hero: Campaign,
        mut save: Option<SaveFile>,
    ) -> Result<Vec<Played>> {
        let rules = assets.rules();
        let mut played = Vec::new();
        while !hero.is_finished(&rules) {
            Bot::new(self.arguments.bot, self.arguments.seed()).shop(&mut hero, &rules);
            let Some(Entry { level, seed, start_state, mut visit }) = hero.enter(&rules) else { break };
            let setup = run::setup_from(assets, &assets.level(&level)?, seed, start_state);
            let sim = self.play(&level, setup, |sim| visit.after_tick(sim))?;
            visit.record(&sim, &mut hero);
            if let Some(save) = &mut save {
                save.write(&hero)?;
            }
            played.push(Played::of(&sim));
            if sim.view().progress.outcome != Outcome::Won {
                break;
            }
        }
        Ok(played)
    }
}

impl Arguments {
    fn seed(&self) -> u64 {
        self.seed.unwrap_or(DEFAULT_SEED)
    }

    /// Returns a new hero, or the one that `--load` names with what the other options say of them.
    fn hero(&self, rules: &Rules) -> Result<Campaign> {
        let Some(file) = &self.load else { return Ok(Campaign::new(self.seed(), self.difficulty.unwrap_or_default())) };
        let mut hero = saves::read(file, rules)?;
        if hero.is_finished(rules) {
            bail!("{}: that hero has won every level of this campaign", file.display());
        }
        hero.seed = self.seed.unwrap_or(hero.seed);
        hero.difficulty = self.difficulty.unwrap_or(hero.difficulty);
        Ok(hero)
    }

    /// If `--save` holds another hero than the one who plays, this keeps that hero beside it and says so.
    fn set_replaced_hero_aside(&self) -> Result<()> {
        let Some(file) = self.save.as_ref().filter(|file| file.is_file()) else { return Ok(()) };
        let is_loaded = self.load.as_ref().is_some_and(|load| load.canonicalize().ok() == file.canonicalize().ok());
        let bytes = std::fs::read(file).with_context(|| format!("{}: cannot be read", file.display()))?;
        if !is_loaded && !bytes.is_empty() {
            let aside = file.with_added_extension("replaced");
            store::write_with_backup(&aside, &bytes)
                .with_context(|| format!("{}: cannot be written", aside.display()))?;
            log::warn!("{}: the hero who was saved there is now in {}", file.display(), aside.display());
        }
        Ok(())
    }

    /// Checks every file that the run will write, so that none is refused after it has been played.
    fn start(&self) -> Result<Player<'_>> {
        command_line::check_distinct([("--record", &self.record), ("--save", &self.save), ("--log", &self.log)])?;
        if let Some(file) = &self.record {
            run::REPLAY_FILE.check(file)?;
        }
        Ok(Player { arguments: self, log: EventLog::open(self.log.as_deref(), self.events)?, ticks_left: self.ticks })
    }
}

pub(crate) fn run(arguments: &Arguments, assets: &Assets, as_json: bool) -> Result<()> {
    let rules = assets.rules();
    let started;
    let mut player;
    let played = if arguments.campaign {
        let hero = arguments.hero(&rules)?;
        let save = arguments.save.as_ref().map(|file| SaveFile::for_output(file, &rules)).transpose()?;
        player = arguments.start()?;
        arguments.set_replaced_hero_aside()?;
        started = Instant::now();
        player.play_campaign(assets, hero, save)?
    } else {
        let name = arguments.level.as_deref().unwrap_or(asset_load::OSSUARY);
        let level = assets.level(&asset_load::seeded_name(name, arguments.seed()))?;
        let start_state = run::typical(assets, &level, arguments.difficulty.unwrap_or_default());
        let setup = run::setup_from(assets, &level, arguments.seed(), start_state);
        player = arguments.start()?;
        started = Instant::now();
        vec![Played::of(&player.play(level.name(), setup, |_| {})?)]
    };
    player.log.finish()?;
    report::print(&played, started, as_json)
}

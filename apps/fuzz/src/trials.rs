//! Reading a file as the game does, and then using what it gave.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use asset_files::Archive;
use asset_load::{Assets, LoadedLevel};
use bot::{Bot, Style};
use determinism::Rng;
use glam::Vec3;
use navmesh_build::{ObjOptions, Soup, Walker};
use run::{Playback, Run};
use tempfile::TempDir;

use crate::samples::YARD;

pub(crate) struct Bench {
    pub assets: Assets,
    yard: LoadedLevel,
    /// Laid over the game's assets. It holds the case in hand, and nothing else.
    folder: TempDir,
}

fn play(run: &mut Run, ticks: u32, rng: &mut Rng) {
    let style = if rng.chance(0.5) { Style::Skilled } else { Style::Random };
    let (mut bot, mut commands) = (Bot::new(style, rng.bits()), Vec::new());
    for _ in 0..ticks {
        bot.play(run.sim(), &mut commands);
        run.step(&commands);
    }
}

fn try_navmesh(text: &str, rng: &mut Rng) -> Result<()> {
    let mesh = match rng.chance(0.1) {
        true => navmesh_build::bake(&Soup::from_obj(text, &ObjOptions::default())?, &Walker::default())?,
        false => navmesh_build::from_obj(text, &ObjOptions::default())?,
    };
    navmesh_build::Report::of(&mesh);
    let (roadmap, mut planner) = (navmesh_search::Roadmap::within_reason(mesh)?, navmesh_funnel::Planner::default());
    for _ in 0..10 {
        let corners = roadmap.mesh().positions();
        let [start, goal] = [(); 2].map(|()| corners[rng.below(corners.len())].lerp(corners[0], rng.unit().powi(4)));
        let start = roadmap.mesh().nearest(start, f32::INFINITY).context("it has no ground")?;
        let path = planner.plan(&roadmap, start, goal, [0.0, 0.4, 2.0][rng.below(3)]);
        assert!(path.waypoints.iter().all(|point| point.is_finite()), "a path leaves the world");
    }
    Ok(())
}

fn try_effect(text: &str) -> Result<()> {
    let name = asset_id::EffectId::new("case").map_err(anyhow::Error::msg)?;
    let library = effect::Library::new([(name.clone(), effect::Effect::parse(text)?)], |_| None);
    let mut player = particles_cpu::Player::new(Arc::new(library.context("it has too many emitters")?), 0.0);
    player.play(&name, particles_cpu::Place::at(Vec3::ZERO), 0.0, 1);
    [0.01, 0.1, 0.5, 3.0, 100.0].into_iter().for_each(|now| player.advance(now, &geometry::Frustum::EVERYTHING));
    Ok(())
}

impl Bench {
    pub(crate) fn new() -> Result<Self> {
        let assets = Assets::find(None)?;
        Ok(Self { yard: assets.level(YARD)?, assets, folder: tempfile::tempdir()? })
    }

    /// An error is a refusal.
    pub(crate) fn try_file(&self, name: &str, bytes: &[u8], rng: &mut Rng) -> Result<()> {
        let file = self.folder.path().join(name);
        for listed in self.folder.path().read_dir()?.flatten() {
            std::fs::remove_dir_all(listed.path()).or_else(|_| std::fs::remove_file(listed.path()))?;
        }
        std::fs::create_dir_all(file.with_file_name(""))?;
        std::fs::write(&file, bytes)?;
        let (text, (kind, inner)) = (source_text::decode(bytes), name.split_once('/').unwrap_or((name, "")));
        let stem = inner.rsplit_once('.').map_or(inner, |(stem, _)| stem);
        match kind {
            "case.save" => self.try_save(&file, rng)?,
            "case.replay" => {
                let mut playback = Playback::read(&file)?;
                let mut run = playback.start(&self.assets, &self.yard);
                while playback.step(&mut run) {}
            }
            "case.pack" => {
                let pack = asset_pack::Pack::open(&file)?;
                pack.names().iter().try_for_each(|name| pack.read(name).map(drop))?;
            }
            "navmesh.obj" => try_navmesh(&text, rng)?,
            "settings.toml" => ensure!(options::OptionsFile::open(self.folder.path()).2.is_empty()),
            "text.toml" => drop(phrases::Phrases::parse(&text)?),
            "effects" if stem == "events" => drop(effect::EventTable::parse(&text)?),
            "effects" => try_effect(&text)?,
            "sounds" => drop(synth::Bank::load(&self.folder.path().join(kind))?.render(stem)?),
            "textures" => drop(paint::textures(&text)?),
            "skies" => drop(paint::sky(&text)?),
            "models" => drop(self.assets.model_from_file(&self.as_one_name(&file)?)?),
            "levels" | "rooms" => {
                let level = self.assets.draft(&self.assets.folder().join("levels/case.toml"), text)?;
                self.try_level(&self.assets, &level, 120, rng)?;
            }
            _ => self.try_table(kind, stem, rng)?,
        }
        Ok(())
    }

    /// So that the cache keeps one result, and not one for each sample.
    fn as_one_name(&self, file: &Path) -> Result<PathBuf> {
        let renamed = self.folder.path().join("case").with_extension(file.extension().unwrap_or_default());
        Ok(std::fs::rename(file, &renamed).map(|()| renamed)?)
    }

    fn try_save(&self, file: &Path, rng: &mut Rng) -> Result<()> {
        let rules = self.assets.rules();
        let mut campaign = saves::read(file, &rules)?;
        Bot::new(Style::Skilled, 1).shop(&mut campaign, &rules);
        let Some(mut entry) = campaign.enter(&rules) else { return Ok(()) };
        let mut run = Run::new(YARD, run::setup_from(&self.assets, &self.yard, entry.seed, entry.start_state));
        play(&mut run, 100, rng);
        entry.visit.record(run.sim(), &mut campaign);
        campaign.win(&entry.level, &rules);
        Ok(())
    }

    fn try_level(&self, assets: &Assets, level: &LoadedLevel, ticks: u32, rng: &mut Rng) -> Result<()> {
        level.check_reach()?;
        play(&mut Run::new(level.name(), run::setup(assets, level, rng.bits())), ticks, rng);
        if rng.chance(0.05) {
            assets.visuals(level)?;
        }
        Ok(())
    }

    /// Rules are played in a room with a pack of any one enemy by the hero, and a kit dresses that room.
    fn try_table(&self, kind: &str, stem: &str, rng: &mut Rng) -> Result<()> {
        let assets = Assets::find(Some(self.folder.path()))?;
        let rules = assets.rules();
        let foes: Vec<_> = rules.foes().collect();
        let &(foe, enemy) = foes.get(rng.below(foes.len())).context("there are no enemies")?;
        let markers = rules.cast_with([foe]).into_iter().flat_map(|kind| rules.markers_of(kind));
        let markers: String =
            markers.map(|name| format!("{{ name = '{name}', places = [[6, 6], [-6, 5]] }},")).collect();
        let kit = if kind == "kits" { format!(", kit = '{stem}'") } else { String::new() };
        let text = format!(
            "version = 1\ntitle = ''\nobjective = ''\ndepth = 5\nstart = {{ at = [0, 0] }}\nmarkers = [{markers}]\n\
             exit = {{ at = [0, 8], radius = 1, guards = ['all'] }}\n\
             packs = [{{ name = 'all', enemy = '{enemy}', count = 3, at = [3, 0], radius = 2, alert = true }}]\n\
             ground = {{ floors = [{{ outline = [[-12, -12], [12, -12], [12, 12], [-12, 12]]{kit} }}] }}"
        );
        let level = assets.draft(&self.assets.folder().join("levels/case.toml"), text)?;
        self.try_level(&assets, &level, 600, rng)
    }
}

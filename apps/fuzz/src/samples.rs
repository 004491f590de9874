//! The sound files that cases are made from: the game's own, and some that it writes.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use asset_load::Assets;
use bot::{Bot, Style};
use campaign::Campaign;
use run::Run;

use crate::{Target, mutate};

/// Larger ones make few cases in the time, and hold nothing that the smaller lack.
const LARGEST_BYTES: usize = 9000;
const LARGEST_IMPORT_BYTES: usize = 200_000;
pub(crate) const YARD: &str = "practice-yard";

pub(crate) struct Sample {
    /// Its place in an asset folder. It says how the file is tried.
    pub name: String,
    pub bytes: Vec<u8>,
}

fn under(folder: &Path, inner: &str, extension: &str, largest: usize) -> Result<Vec<Sample>> {
    let listed = asset_files::list(&folder.join(inner)).into_iter().filter(|it| it.without(extension).is_some());
    let read = |it: asset_files::Listed| {
        Ok(Sample { name: format!("{inner}/{}", it.name), bytes: asset_files::read(&it.file)? })
    };
    let mut samples = listed.map(read).collect::<Result<Vec<_>>>()?;
    samples.retain(|sample| sample.bytes.len() <= largest && !sample.name.starts_with("models/lib/"));
    Ok(samples)
}

fn named(name: &str, all: impl IntoIterator<Item = Vec<u8>>) -> Vec<Sample> {
    all.into_iter().map(|bytes| Sample { name: name.to_owned(), bytes }).collect()
}

/// Saves at a checkpoint and in a shop, and replays from the start and from a reload, with gear of several depths.
fn played(assets: &Assets) -> Result<[Vec<Sample>; 2]> {
    let (level, file, mut saves, mut replays) = (assets.level(YARD)?, tempfile::tempdir()?, Vec::new(), Vec::new());
    for (depth, style) in [(1, Style::Skilled), (4, Style::Random), (9, Style::Random)] {
        let mut setup = run::setup(assets, &level, depth.into());
        setup.equip(gear::Gear::typical(&assets.rules(), depth));
        let (mut run, mut bot, mut commands) =
            (Run::new(YARD, setup.clone()), Bot::new(style, depth.into()), Vec::new());
        let mut campaign = Campaign::new(1, Default::default());
        for _ in 0..2 {
            for _ in 0..90 {
                bot.play(run.sim(), &mut commands);
                run.step(&commands);
            }
            run.save_replay(&file.path().join("replay"))?;
            replays.push(std::fs::read(file.path().join("replay"))?);
            let mut entry = campaign.enter(&assets.rules()).context("the campaign has too few levels")?;
            entry.visit.record(run.sim(), &mut campaign);
            saves.push(campaign.to_bytes());
            campaign.win(&entry.level, &assets.rules());
            saves.push(campaign.to_bytes());
            setup.seed += 1;
            run.reload(setup.clone());
        }
    }
    Ok([named("case.save", saves), named("case.replay", replays)])
}

/// In kinds, each of which is tried as often as any other.
pub(crate) fn of(target: Target, assets: &Assets, more: Option<&Path>) -> Result<Vec<Vec<Sample>>> {
    let own = |inner, extension| under(assets.folder(), inner, extension, LARGEST_BYTES);
    let yard = || own("levels", "obj").map(|all| all.into_iter().map(|sample| sample.bytes));
    let mut kinds = match target {
        Target::Saves => played(assets)?.into_iter().take(1).collect(),
        Target::Replays => played(assets)?.into_iter().skip(1).collect(),
        Target::Packs => {
            let files: BTreeMap<_, _> = own("skies", "toml")?.into_iter().map(|it| (it.name, it.bytes)).collect();
            vec![named("case.pack", [asset_pack::write(&files, |_| {})?])]
        }
        Target::Levels => vec![own("levels", "toml")?, own("rooms", "toml")?],
        Target::Recipes => {
            let (models, pictures) = (|| own("models", "rhai"), [own("textures", "toml")?, own("skies", "toml")?]);
            vec![models()?, models()?, models()?, own("sounds", "toml")?, pictures.into_iter().flatten().collect()]
        }
        Target::Navmeshes => {
            let of_room = |room: &str| Ok(navmesh_build::to_obj(assets.level(room)?.roadmap().mesh()).into_bytes());
            let rooms = assets.room_files().into_iter().step_by(4).map(|file| of_room(&file.to_string_lossy()));
            vec![named("navmesh.obj", yard()?), named("navmesh.obj", rooms.collect::<Result<Vec<_>>>()?)]
        }
        Target::Tables => {
            let (rules, folder) = (|| under(assets.folder(), "rules", "toml", usize::MAX), tempfile::tempdir()?);
            let (mut file, mut options, _) = options::OptionsFile::open(folder.path());
            options.step(options::Setting::Shake, false);
            file.save_changes(&options).map_err(anyhow::Error::msg)?;
            let mut loose = named("settings.toml", [std::fs::read(folder.path().join("settings.toml"))?]);
            loose.extend(named("text.toml", [asset_files::read(&assets.folder().join("text.toml"))?]));
            vec![rules()?, rules()?, own("kits", "toml")?, own("effects", "toml")?, loose]
        }
        Target::Imports => {
            let mut kinds = vec![named("models/case.obj", yard()?)];
            for (folder, extension) in more.into_iter().flat_map(|more| ["obj", "gltf", "glb"].map(|it| (more, it))) {
                let found = under(folder, "", extension, LARGEST_IMPORT_BYTES)?.into_iter().map(|sample| sample.bytes);
                let is_whole = |bytes: &Vec<u8>| extension != "glb" || mutate::json_of(bytes).is_some();
                kinds.push(named(&format!("models/case.{extension}"), found.filter(is_whole)));
            }
            kinds
        }
    };
    kinds.retain(|kind: &Vec<Sample>| !kind.is_empty());
    Ok(kinds)
}

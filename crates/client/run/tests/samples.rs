//! Saves and replays that released versions of the game wrote.

use std::path::{Path, PathBuf};

use asset_load::Assets;
use campaign::Campaign;
use run::Playback;
use sim::Sim;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

/// Also checks that it comes back the same from today's format.
fn read_save(name: &str, assets: &Assets) -> Campaign {
    let hero = Campaign::from_bytes(&std::fs::read(sample(name)).unwrap(), &assets.rules()).unwrap();
    assert_eq!(Campaign::from_bytes(&hero.to_bytes(), &assets.rules()).unwrap(), hero);
    hero
}

#[test]
fn a_version_1_save_in_a_shop_opens_whole_and_so_does_the_same_hero_in_version_2() {
    let assets = Assets::find(None).unwrap();
    let in_shop = read_save("version-1.save", &assets);
    assert_eq!(in_shop.current_level(&assets.rules()), Some(3));
    assert!(in_shop.gear.worn.len() >= 5 && in_shop.totals().kills > 400);
    assert_eq!(in_shop.shop().unwrap().offers.len(), 4);

    let in_next_level = read_save("version-2.save", &assets);
    assert_eq!(in_next_level.current_level(&assets.rules()), Some(3));
    assert_eq!((&in_next_level.gear.worn, in_next_level.totals()), (&in_shop.gear.worn, in_shop.totals()));
}

#[test]
fn a_version_1_save_at_a_shrine_goes_on_from_there_with_its_chest_empty() {
    let assets = Assets::find(None).unwrap();
    let mut hero = read_save("version-1-checkpoint.save", &assets);
    assert_eq!((hero.totals().ticks, hero.totals().kills, hero.gear.souls), (17_105, 382, 340));
    assert_eq!(hero.difficulty, rules::Difficulty::Easy);

    let entry = hero.enter(&assets.rules()).unwrap();
    assert_eq!(entry.level, "catacombs");
    let level = assets.level(&entry.level).unwrap();
    let sim = Sim::new(run::setup_from(&assets, &level, entry.seed, entry.start_state));
    assert!(sim.view().hero().position.distance(glam::vec3(-91.74, 2.0, -62.72)) < 1.0);
    assert_eq!(sim.view().progress.kills, 56);
    assert!(sim.looted_chests().contains(&"chandlers-chest".to_owned()));
}

#[test]
fn a_finished_version_1_hero_has_every_level_to_play_on_in() {
    let assets = Assets::find(None).unwrap();
    let hero = read_save("version-1-finished.save", &assets);
    assert!(hero.is_finished(&assets.rules()) && hero.gear.worn.len() == 7);
    assert!((0..9).all(|index| hero.has_reached(index, &assets.rules())));
}

#[test]
fn a_version_1_replay_that_begins_at_a_reload_plays_as_it_did() {
    let (mut playback, _, mut run) = Playback::open(&sample("version-1.replay"), &Assets::find(None).unwrap()).unwrap();
    while playback.step(&mut run) {}
    let view = run.sim().view();
    assert_eq!((view.tick, view.progress.kills, view.gear.souls), (1301, 5, 250));
    assert_eq!(playback.first_difference(), None);
}

//! Whatever a hero has picked up is theirs, however play ends.

use std::fs;
use std::time::{Duration, Instant};

use asset_load::Assets;
use bot::Style;
use campaign::Campaign;
use determinism::Rng;
use egui::Key;
use egui_kittest::kittest::Queryable;
use gear::{Gear, Item};
use rules::Rarity;
use tempfile::TempDir;
use ui::Screen;

use crate::player::{
    Game, click, close, die, gear, has_picked_up, items_of, play, press, saved_heroes, sees, short_campaign,
    start_with, top,
};

fn home() -> (TempDir, Assets) {
    let folder = tempfile::tempdir().unwrap();
    let assets = short_campaign(folder.path(), &["upper", "lower"]);
    (folder, assets)
}

/// Starts a new hero, who plays until she has picked something up.
fn hero_with_loot(assets: &Assets, folder: &TempDir) -> Game {
    let mut game = start_with(assets, folder.path());
    click(&mut game, &["New descent"]);
    play(&mut game, Style::Skilled, has_picked_up);
    assert!(items_of(&gear(&game)).len() == 1 && gear(&game).souls > 0);
    game
}

fn belongings(gear: &Gear) -> (Vec<Item>, u32) {
    (items_of(gear), gear.souls)
}

fn leave_to_title(game: &mut Game) {
    press(game, &[Key::Escape]);
    click(game, &["Leave to title"]);
}

fn does_first_chest_pay(game: &mut Game) -> bool {
    let souls = gear(game).souls;
    let chest = glam::vec3(-8.0, 0.0, -3.0);
    for _ in 0..180 {
        game.state_mut().step(&[sim::Command::MoveTo(chest)]);
    }
    assert!(game.state().sim.view().hero().position.distance(chest) < 2.0);
    gear(game).souls > souls || !game.state().sim.view().loot.is_empty()
}

fn finish_campaign(game: &mut Game) {
    play(game, Style::Skilled, |_| false);
    click(game, &["Descend", "Descend"]);
    play(game, Style::Skilled, |_| false);
    click(game, &["Credits", "Back"]);
}

#[test]
fn loot_is_kept_by_leaving_to_the_title_by_quitting_and_by_closing_the_window() {
    let endings: [fn(Game); 3] = [
        |mut game| leave_to_title(&mut game),
        |mut game| {
            press(&mut game, &[Key::Escape]);
            click(&mut game, &["Quit"]);
        },
        close,
    ];
    for end in endings {
        let (folder, assets) = home();
        let game = hero_with_loot(&assets, &folder);
        let before = belongings(&gear(&game));
        end(game);
        let game = &mut start_with(&assets, folder.path());
        click(game, &["Continue"]);
        assert_eq!(belongings(&gear(game)), before);
    }
}

#[test]
fn the_sign_comes_up_once_the_loot_is_on_disk() {
    let (folder, assets) = home();
    let game = &mut hero_with_loot(&assets, &folder);
    let began = Instant::now();
    let is_on_disk = |game: &Game| {
        let heroes = saved_heroes(&assets, folder.path());
        heroes.first().is_some_and(|(_, hero)| belongings(&hero.gear) == belongings(&gear(game)))
    };
    while !game.state().director.shows_saved_sign() {
        assert!(began.elapsed() < Duration::from_secs(60));
        game.step();
    }
    assert!(is_on_disk(game));
}

#[test]
fn a_prize_that_still_lies_on_the_ground_is_kept_and_its_chest_stays_empty() {
    let (folder, assets) = home();
    let mut game = start_with(&assets, folder.path());
    click(&mut game, &["New descent"]);
    play(&mut game, Style::Skilled, |sim| !sim.view().loot.is_empty());
    let prize = game.state().sim.view().loot[0].item.clone();
    close(game);

    let game = &mut start_with(&assets, folder.path());
    click(game, &["Continue"]);
    assert_eq!(items_of(&gear(game)), [prize]);
    assert!(!does_first_chest_pay(game));
}

#[test]
fn a_chest_pays_once_however_often_she_dies_and_comes_back() {
    let (folder, assets) = home();
    let mut game = start_with(&assets, folder.path());
    click(&mut game, &["New descent"]);
    assert!(does_first_chest_pay(&mut game));
    play(&mut game, Style::Skilled, |sim| sim.view().loot.is_empty());
    for leaves in [false, true, false] {
        die(&mut game);
        click(&mut game, if leaves { &["Leave to title", "Continue"] } else { &["Try again"] });
        assert!(!does_first_chest_pay(&mut game));
    }
}

#[test]
fn a_finished_hero_plays_on_and_only_a_confirmed_deletion_removes_one() {
    let (folder, assets) = home();
    let game = &mut hero_with_loot(&assets, &folder);
    finish_campaign(game);
    let finished = saved_heroes(&assets, folder.path()).remove(0);
    assert!(finished.1.is_finished(&assets.rules()));

    press(game, &[Key::Enter]);
    assert_eq!(top(game), Some(Screen::LevelSelect));
    click(game, &["Back", "New descent"]);
    assert!(items_of(&gear(game)).is_empty());
    leave_to_title(game);
    click(game, &["Heroes", "Delete Hero 1"]);
    press(game, &[Key::Enter]);
    assert_eq!(saved_heroes(&assets, folder.path())[0], finished);

    click(game, &["Delete Hero 2", "Delete for good", "Hero 1", "Continue", "lower"]);
    assert_eq!(items_of(&gear(game)), items_of(&finished.1.gear));
    assert_eq!(saved_heroes(&assets, folder.path()).len(), 1);
}

#[test]
fn the_hero_goes_into_the_ossuary_and_the_levels_and_keeps_what_is_found_there() {
    let (folder, assets) = home();
    let mut game = hero_with_loot(&assets, &folder);
    let first = belongings(&gear(&game));
    leave_to_title(&mut game);
    click(&mut game, &["Levels", "upper"]);
    assert_eq!(belongings(&gear(&game)), first);
    play(&mut game, Style::Skilled, has_picked_up);
    let second = belongings(&gear(&game));
    leave_to_title(&mut game);
    click(&mut game, &["The Ossuary"]);
    assert!(game.state().loaded.starts_with("ossuary:") && belongings(&gear(&game)) == second);
    play(&mut game, Style::Skilled, |sim| sim.view().gear.souls > second.1);
    let third = belongings(&gear(&game));
    close(game);

    let game = &mut start_with(&assets, folder.path());
    click(game, &["Continue"]);
    assert_eq!((game.state().loaded.as_str(), belongings(&gear(game))), ("upper", third));
}

#[test]
fn salvage_takes_a_mark_and_a_button_and_can_be_undone_after_a_restart() {
    let (folder, assets) = home();
    let rules = assets.rules();
    let mut hero = Campaign::new(1, Default::default());
    let mut rng = Rng::new(1, "bag");
    hero.gear.bag = (0..30).map(|_| Item::roll(&rules, Rarity::Legendary, 3, |_| false, &mut rng)).collect();
    hero.gear.bag[0].title = "Doomed".to_owned();
    fs::write(folder.path().join("campaign.save"), hero.to_bytes()).unwrap();

    let mut game = start_with(&assets, folder.path());
    click(&mut game, &["Continue"]);
    press(&mut game, &[Key::Escape]);
    click(&mut game, &["Inventory"]);
    for _ in 0..3 {
        game.get_by_label("Doomed").click_secondary();
        game.run_steps(3);
    }
    assert_eq!(gear(&game).bag, hero.gear.bag, "neither a right click nor an overfull bag destroys anything");
    click(&mut game, &["Salvage", "Salvage"]);
    assert!(gear(&game).bag == hero.gear.bag[1..] && gear(&game).souls > 0);
    close(game);

    let game = &mut start_with(&assets, folder.path());
    click(game, &["Continue"]);
    press(game, &[Key::Escape]);
    click(game, &["Inventory", "Undo salvage"]);
    assert!(gear(game).bag.contains(&hero.gear.bag[0]) && gear(game).bag.len() == 30 && gear(game).souls == 0);
}

#[test]
fn an_older_window_cannot_write_over_a_newer_save() {
    let (folder, assets) = home();
    let newer = &mut hero_with_loot(&assets, &folder);
    leave_to_title(newer);
    let older = &mut start_with(&assets, folder.path());
    click(newer, &["Continue"]);
    play(newer, Style::Skilled, has_picked_up);
    click(older, &["Continue"]);
    assert!(matches!(top(older), Some(Screen::Notice("menu.hero-in-use", _))));

    let latest = belongings(&gear(newer));
    leave_to_title(newer);
    click(older, &["Understood", "Continue"]);
    assert_eq!(belongings(&gear(older)), latest);
}

#[test]
fn a_save_that_another_program_replaces_during_play_is_kept_and_so_is_the_hero() {
    let (folder, assets) = home();
    let game = &mut hero_with_loot(&assets, &folder);
    leave_to_title(game);
    click(game, &["Continue"]);
    press(game, &[Key::Escape]);
    assert!(game.state_mut().director.prepare_to_quit(None));
    let other = Campaign::new(77, Default::default());
    fs::write(folder.path().join("campaign.save"), other.to_bytes()).unwrap();
    click(game, &["Resume"]);
    play(game, Style::Skilled, has_picked_up);
    assert!(game.state_mut().director.prepare_to_quit(None));
    let heroes = saved_heroes(&assets, folder.path());
    assert!(heroes[0].1 == other && belongings(&heroes[1].1.gear) == belongings(&gear(game)));
}

#[test]
fn a_mod_that_changes_the_campaign_can_be_added_and_taken_away_again() {
    let (folder, assets) = home();
    let mut game = hero_with_loot(&assets, &folder);
    play(&mut game, Style::Skilled, |_| false);
    click(&mut game, &["Descend", "Descend"]);
    play(&mut game, Style::Skilled, has_picked_up);
    let before = belongings(&gear(&game));
    close(game);

    for (names, expected) in
        [(&["new", "newer", "upper", "lower"][..], "lower"), (&["other"], "other"), (&["upper", "lower"], "lower")]
    {
        let mut game = start_with(&short_campaign(folder.path(), names), folder.path());
        click(&mut game, &["Continue"]);
        assert_eq!((game.state().loaded.as_str(), belongings(&gear(&game))), (expected, before.clone()));
        close(game);
    }
}

#[test]
fn a_level_that_a_campaign_lists_twice_is_played_twice() {
    let folder = tempfile::tempdir().unwrap();
    let assets = short_campaign(folder.path(), &["again", "again"]);
    let game = &mut hero_with_loot(&assets, &folder);
    finish_campaign(game);
    let hero = saved_heroes(&assets, folder.path()).remove(0).1;
    assert!(hero.is_finished(&assets.rules()) && items_of(&hero.gear).len() > 3, "the level has only three chests");
}

#[test]
fn a_damaged_or_newer_save_is_left_as_it_is_its_backup_goes_on_and_a_restored_one_is_offered() {
    let newer = store::Format { name: "save", kind: *b"SAVE", version: 99 }.encode(&0_u8);
    for (bytes, cause) in [(b"ASHRSAVE".to_vec(), "damaged"), (newer, "version 99")] {
        let (folder, assets) = home();
        let file = folder.path().join("campaign.save");
        let mut game = hero_with_loot(&assets, &folder);
        leave_to_title(&mut game);
        click(&mut game, &["Continue"]);
        play(&mut game, Style::Skilled, has_picked_up);
        let before = belongings(&gear(&game));
        close(game);
        let good = fs::read(&file).unwrap();
        fs::write(&file, &bytes).unwrap();

        let mut game = start_with(&assets, folder.path());
        let is_named = |details: &str| details.contains("campaign.save") && details.contains(cause);
        assert!(matches!(top(&game), Some(Screen::Notice(_, details)) if is_named(&details)));
        click(&mut game, &["Understood", "Continue"]);
        assert!(!items_of(&gear(&game)).is_empty() && top(&game).is_none());
        close(game);
        assert_eq!(fs::read(&file).unwrap(), bytes);
        assert_eq!(top(&start_with(&assets, folder.path())), Some(Screen::Title), "it is told of once");

        fs::write(&file, good).unwrap();
        let game = &mut start_with(&assets, folder.path());
        assert!(matches!(top(game), Some(Screen::Notice("menu.restored-save", _))));
        click(game, &["Understood"]);
        assert!(sees(game, "Hero 2"));
        click(game, &["Hero 1", "Continue"]);
        assert_eq!(belongings(&gear(game)), before);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_told_of_and_the_hero_is_saved_once_it_can_be() {
    let (folder, assets) = home();
    let obstacle = folder.path().join("data");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    let game = &mut start_with(&assets, &obstacle);
    click(game, &["New descent"]);
    let began = Instant::now();
    while top(game).is_none() {
        assert!(began.elapsed() < Duration::from_secs(60));
        game.step();
    }
    assert!(matches!(top(game), Some(Screen::Notice("menu.unsaved", details)) if details.contains("campaign.save")));
    click(game, &["Understood"]);
    play(game, Style::Skilled, has_picked_up);
    assert!(!game.state_mut().director.prepare_to_quit(None), "quitting is refused once");

    fs::remove_file(&obstacle).unwrap();
    assert!(game.state_mut().director.prepare_to_quit(None));
    assert_eq!(belongings(&saved_heroes(&assets, &obstacle)[0].1.gear), belongings(&gear(game)));
}

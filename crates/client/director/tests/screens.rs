//! The screens, worked by pointer and keys, with the save and the settings on a real disk.

use std::fs;
use std::path::Path;

use asset_load::Assets;
use bot::{Bot, Style};
use director::{Director, Errand};
use egui::Key;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use input::{Button, Source};
use options::Setting;
use sim::{Event, Sim};
use ui::Screen;

/// The program around the director, with no picture.
struct Player {
    assets: Assets,
    director: Director,
    sim: Sim,
    loaded: String,
    has_quit: bool,
}

type Game = Harness<'static, Player>;

fn start(folder: &Path) -> Game {
    let assets = Assets::find(None).unwrap();
    let mut director = Director::open(&assets, [folder; 2], 1);
    let (loaded, sim) =
        (director.to_title().level, Sim::new(run::setup(&assets, &assets.level("practice-yard").unwrap(), 1)));
    let show = |ui: &mut egui::Ui, player: &mut Player| match player.director.show(ui, &player.sim, false) {
        Some(Errand::Load(booking)) => {
            let (assets, level) = (&player.assets, player.assets.level(&booking.level).unwrap());
            let outset = booking.outset.unwrap_or_else(|| run::typical(assets, &level, Default::default()));
            (player.sim, player.loaded) =
                (Sim::new(run::setup_from(assets, &level, booking.seed, outset)), booking.level);
        }
        Some(Errand::Command(command)) => player.sim.step(&[command]),
        Some(Errand::Quit) => player.has_quit = true,
        None => {}
    };
    let mut has_fonts = false;
    let show = move |ui: &mut egui::Ui, player: &mut Player| match std::mem::replace(&mut has_fonts, true) {
        true => show(ui, player),
        false => ui::prepare_context(ui.ctx()),
    };
    let player = Player { assets, director, sim, loaded, has_quit: false };
    let mut game = Harness::builder().with_size([1280.0, 720.0]).build_ui_state(show, player);
    game.run_steps(2);
    game
}

fn click(game: &mut Game, labels: &[&str]) {
    for label in labels {
        game.get_by_label(label).click();
        game.run_steps(3);
    }
}

fn press(game: &mut Game, keys: &[Key]) {
    for &key in keys {
        game.key_press(key);
        game.run_steps(2);
    }
}

fn top(game: &Game) -> Option<Screen> {
    game.state().director.screens.top().cloned()
}

/// The bot plays until a screen comes up, or until `is_done`.
fn play(game: &mut Game, style: Style, is_done: impl Fn(&Sim) -> bool) {
    let (Player { director, sim, .. }, mut bot, mut commands) = (game.state_mut(), Bot::new(style, 1), Vec::new());
    while director.is_running() && !is_done(sim) {
        assert!(sim.view().tick < 40_000);
        bot.play(sim, &mut commands);
        sim.step(&commands);
        director.after_tick(sim);
    }
    game.run_steps(2);
}

fn at_checkpoint(sim: &Sim) -> bool {
    sim.events().contains(&Event::Checkpoint)
}

#[test]
fn from_the_title_through_a_checkpoint_a_shop_and_two_restarts_to_level_2() {
    let folder = tempfile::tempdir().unwrap();
    let game = &mut start(folder.path());
    assert!(game.query_by_label("Continue").is_none());
    click(game, &["New descent"]);
    play(game, Style::Skilled, at_checkpoint);
    let (place, gear) = (game.state().sim.view().hero().position, game.state().sim.view().gear.clone());

    let game = &mut start(folder.path());
    click(game, &["Continue"]);
    assert!(game.state().sim.view().hero().position.distance(place) < 0.01 && game.state().sim.view().gear == gear);
    play(game, Style::Skilled, |_| false);
    assert_eq!(top(game), Some(Screen::Victory));
    click(game, &["Descend", "Other offers"]);
    let souls = game.state().sim.view().gear.souls;
    press(game, &[Key::ArrowUp, Key::Enter, Key::ArrowRight, Key::Enter, Key::ArrowRight, Key::Enter, Key::Escape]);
    assert!(game.query_by_label("No other offers").is_some());

    let game = &mut start(folder.path());
    click(game, &["New descent", "Back", "Levels", "The Catacombs"]);
    assert_eq!(top(game), Some(Screen::LevelSelect));
    click(game, &["Back", "Continue", "Descend"]);
    let (Player { sim, loaded, .. }, shown) = (game.state(), top(game));
    assert!(loaded == "2" && shown.is_none() && sim.view().gear.souls < souls && !sim.view().gear.upgrades.is_empty());
}

#[test]
fn keys_alone_reach_every_option_and_what_is_set_is_there_next_time() {
    let folder = tempfile::tempdir().unwrap();
    let game = &mut start(folder.path());
    press(game, &[Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::Enter]);
    for setting in Setting::all() {
        let before = game.state().director.options.clone();
        press(game, &[Key::ArrowLeft, Key::ArrowDown]);
        let now = &game.state().director.options;
        assert!(
            Setting::all().all(|other| (now.share(other) != before.share(other)) == (other == setting)),
            "{setting:?}"
        );
    }
    press(game, &[Key::Enter, Key::ArrowDown, Key::Enter]);
    let Director { screens, options, .. } = &mut game.state_mut().director;
    assert!(
        screens.capture(Source::named("KeyE").unwrap(), options)
            && !screens.capture(Source::named("KeyR").unwrap(), options)
    );
    assert_eq!(options.bindings.source_of(Button::Dash, false), Source::named("KeyE"));
    press(game, &[Key::Escape, Key::Escape, Key::Escape]);
    assert_eq!(top(game), Some(Screen::Title));

    let (options, game) = (game.state().director.options.clone(), &mut start(folder.path()));
    assert!(Setting::all().all(|setting| game.state().director.options.share(setting) == options.share(setting)));
    click(game, &["Options", "Controls", "Reset all", "Back", "Back", "Credits", "Back", "Quit"]);
    assert!(game.state().has_quit && game.state().director.options.bindings == Default::default());
}

#[test]
fn pause_the_bag_death_and_a_retry() {
    let folder = tempfile::tempdir().unwrap();
    let game = &mut start(folder.path());
    click(game, &["The Ossuary"]);
    let Player { assets, sim, loaded, .. } = game.state_mut();
    assert!(loaded.starts_with("ossuary:"));
    let mut setup = run::setup(assets, &assets.level("warden").unwrap(), 1);
    let mut gear = sim.view().gear.clone();
    gear.bag = setup.gear.worn[..2].to_vec();
    setup.equip(gear.clone());
    *sim = Sim::new(setup);

    press(game, &[Key::Escape]);
    click(game, &["Inventory"]);
    press(game, &[Key::Enter, Key::ArrowRight, Key::Delete, Key::Escape, Key::Escape]);
    let now = &game.state().sim.view().gear;
    assert!(
        now.worn.contains(&gear.bag[0]) && now.bag == gear.worn[..1] && now.souls > gear.souls && top(game).is_none()
    );
    play(game, Style::Naive, |_| false);
    press(game, &[Key::Escape]);
    assert_eq!(top(game), Some(Screen::Death));
    let gear = game.state().sim.view().gear.clone();
    click(game, &["Try again"]);
    assert_eq!(game.state().sim.view().gear, gear);
    assert!(
        game.state().sim.view().retries == 1 && top(game).is_none() && !folder.path().join("campaign.save").exists()
    );
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_left_as_it_is_and_its_backup_goes_on() {
    let newer = store::Format { name: "save", kind: *b"SAVE", version: 99 }.encode(&0_u8);
    for (bytes, cause) in [(b"ASHRSAVE".to_vec(), "damaged"), (newer, "version 99")] {
        let folder = tempfile::tempdir().unwrap();
        let (game, file) = (&mut start(folder.path()), folder.path().join("campaign.save"));
        click(game, &["New descent"]);
        play(game, Style::Skilled, at_checkpoint);
        fs::write(&file, &bytes).unwrap();
        let game = &mut start(folder.path());
        assert!(
            matches!(top(game), Some(Screen::Notice(_, details)) if details.contains("campaign.save") && details.contains(cause))
        );
        click(game, &["Understood", "Continue"]);
        assert!(game.state().loaded == "1" && top(game).is_none() && fs::read(&file).unwrap() == bytes);
        // The save beside it goes on, whether or not the player clears the first away.
        for _ in 0..2 {
            let game = &mut start(folder.path());
            assert!(top(game) == Some(Screen::Title) && game.query_by_label("Continue").is_some());
            _ = fs::remove_file(&file).and(fs::remove_file(store::backup_of(&file)));
        }
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_told_of_once_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let game = &mut start(&file.path().join("data"));
    click(game, &["New descent"]);
    assert!(matches!(top(game), Some(Screen::Notice("menu.unsaved", details)) if details.contains("campaign.save")));
    click(game, &["Understood"]);
    play(game, Style::Skilled, |_| false);
    assert_eq!(top(game), Some(Screen::Victory));
}

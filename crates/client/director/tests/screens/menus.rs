//! The way through the screens, with the game's own campaign.

use bot::Style;
use director::Director;
use egui::Key;
use egui_kittest::kittest::Queryable;
use input::{Button, Source};
use options::Setting;
use sim::Sim;
use ui::Screen;

use crate::player::{Player, at_checkpoint, click, close, play, press, start, top};

#[test]
fn from_the_title_through_a_checkpoint_a_shop_and_two_restarts_to_level_2() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = start(folder.path());
    let game = &mut first;
    assert!(game.query_by_label("Continue").is_none());
    click(game, &["New descent"]);
    play(game, Style::Skilled, at_checkpoint);
    let place = game.state().sim.view().hero().position;
    let gear = game.state().sim.view().gear.clone();
    close(first);

    let mut second = start(folder.path());
    let game = &mut second;
    click(game, &["Continue"]);
    assert!(game.state().sim.view().hero().position.distance(place) < 0.01 && game.state().sim.view().gear == gear);
    play(game, Style::Skilled, |_| false);
    assert_eq!(top(game), Some(Screen::Victory));
    click(game, &["Descend", "Other offers"]);
    let souls = game.state().sim.view().gear.souls;
    press(game, &[Key::ArrowUp, Key::Enter, Key::ArrowRight, Key::Enter, Key::ArrowRight, Key::Enter, Key::Escape]);
    assert!(game.query_by_label("No other offers").is_some());
    close(second);

    let game = &mut start(folder.path());
    click(game, &["Levels", "The Catacombs"]);
    assert_eq!(top(game), Some(Screen::LevelSelect));
    click(game, &["Back", "Continue", "Descend"]);
    let (Player { sim, loaded, .. }, shown) = (game.state(), top(game));
    assert!(
        loaded == "old-town"
            && shown.is_none()
            && sim.view().gear.souls < souls
            && !sim.view().gear.upgrades.is_empty()
    );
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
    let mut gear = gear::Gear::typical(&assets.rules(), 2);
    gear.bag = setup.gear.worn[..2].to_vec();
    setup.equip(gear.clone());
    *sim = Sim::new(setup);

    press(game, &[Key::Escape]);
    click(game, &["Inventory"]);
    press(game, &[Key::Enter, Key::ArrowRight, Key::Delete]);
    click(game, &["Salvage"]);
    press(game, &[Key::Escape, Key::Escape]);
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
    assert!(game.state().sim.view().retries == 1 && top(game).is_none());
}

//! Play mode and its timeline.

use bot::{Bot, Style};
use egui::Key;
use glam::Vec2;
use run::Run;

use crate::user::{Home, User, YARD};

fn with_a_pack() -> String {
    YARD.replace(
        "props",
        "packs = [{ name = \"watch\", enemy = \"skeleton\", count = 3, at = [1, 1], radius = 2, alert = true }]\nprops",
    )
}

fn state(user: &User) -> (u64, determinism::Hash) {
    user.workbench().sim().map(|sim| (sim.view().tick, sim.hash())).unwrap()
}

fn go_to(user: &mut User, tick: u64) {
    user.fill("tick", &tick.to_string());
}

#[test]
fn play_is_wound_back_and_forth_and_stopping_leaves_the_scene_as_it_was() {
    let home = Home::new(&with_a_pack());
    let mut user = home.start();
    user.click(&["Add", "door"]);
    user.click_ground(&[[-4.0, -4.0]]);
    let (before, selection) = (user.text(), user.scene().selection.clone());
    user.press(Key::F5);
    user.wait_until(|user| user.workbench().sim().is_some());
    let mut seen = Vec::new();
    while seen.len() < 60 {
        user.0.step();
        seen.push(state(&user));
    }
    assert!(
        user.workbench()
            .sim()
            .is_some_and(|sim| sim.view().progress.damage_taken > 0.0 && sim.setup().level.doors.len() == 1)
    );
    user.press(Key::F6);
    let paused = state(&user);
    user.press(Key::Delete);
    user.press(Key::F7);
    assert_eq!(state(&user).0, paused.0 + 1);
    for index in [40, 3, 59, 21] {
        go_to(&mut user, seen[index].0);
        assert_eq!(state(&user), seen[index]);
    }
    assert!(user.sees("Health"));
    user.press(Key::Escape);
    assert!(user.workbench().sim().is_none() && user.text() == before && user.scene().selection == selection);

    user.click(&["Play from here"]);
    user.wait_until(|user| user.workbench().sim().is_some());
    assert!(
        user.workbench().sim().unwrap().setup().level.start.at.length() < 1.0
            && user.level().start.at == Vec2::splat(5.0)
    );
}

#[test]
fn a_replay_file_is_scrubbed_and_a_damaged_one_is_named() {
    let home = Home::new(&with_a_pack());
    let (assets, file, mut commands, mut hashes) = (home.assets(), home.file("fight.replay"), Vec::new(), Vec::new());
    let (mut run, mut bot) =
        (Run::new("yard", run::setup(&assets, &assets.level("yard").unwrap(), 5)), Bot::new(Style::Skilled, 5));
    for _ in 0..260 {
        hashes.push(run.sim().hash());
        bot.play(run.sim(), &mut commands);
        run.step(&commands);
    }
    run.save_replay(&file).unwrap();
    let mut user = home.start();
    let open = |user: &mut User| {
        user.click(&["File", "Open replay…"]);
        user.enter(&file.display().to_string());
        user.wait();
    };
    open(&mut user);
    for tick in [250, 7, 130] {
        go_to(&mut user, tick);
        assert_eq!(state(&user), (tick, hashes[tick as usize]));
    }
    user.press(Key::Escape);
    std::fs::write(&file, "no replay").unwrap();
    open(&mut user);
    assert!(user.workbench().sim().is_none() && user.sees("fight.replay"));
}

#[test]
fn a_level_with_everything_off_the_ground_is_shown_and_played_without_a_panic() {
    let adrift = "packs = [{ name = \"a\", enemy = \"imp\", count = 2, at = [90, 0] }]\nfixtures = [{ name = \"b\", kind = \"chest\", at = [0, 90] }]\nprops";
    let home = Home::new(&YARD.replace("props", adrift).replace("[5, 5]", "[50, 50]").replace("[-6, -6]", "[-60, 0]"));
    let mut user = home.start();
    user.open_tab("Log");
    assert!(["start", "exit", "a", "b"].iter().all(|name| user.sees(&format!("`{name}` at"))));
    user.press(Key::F5);
    user.wait_until(|user| user.workbench().sim().is_some_and(|sim| sim.view().tick > 30));
}

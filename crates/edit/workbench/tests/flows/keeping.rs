//! Nothing is lost.

use std::fs;

use egui::Key;

use crate::user::{Home, User, YARD};

fn edit(user: &mut User) -> String {
    user.click(&["Add", "trigger"]);
    user.click_ground(&[[0.0, 0.0]]);
    assert_ne!(user.text(), YARD);
    user.text()
}

#[test]
fn closing_unsaved_work_asks_first_whichever_way_it_is_closed() {
    let home = Home::new(YARD);
    let mut user = home.start();
    let edited = edit(&mut user);
    let ways: [&dyn Fn(&mut User); 3] = [
        &|user| (user.command(Key::O), user.enter("practice-yard")).0,
        &|user| (user.command(Key::N), user.enter("fresh")).0,
        &|user| (user.0.state_mut().0.ask_to_quit(), user.0.run_steps(3)).0,
    ];
    for close in ways {
        close(&mut user);
        assert!(user.sees("Save yard.toml?"));
        user.click(&["Cancel"]);
        assert!(user.text() == edited && !user.workbench().has_quit());
    }
    ways[0](&mut user);
    user.click(&["Save"]);
    assert!(
        fs::read_to_string(home.yard()).unwrap() == edited
            && user.scene().file().path().ends_with("practice-yard.toml")
    );
    user.click(&["File", "Recent", "yard.toml"]);
    assert_eq!(user.text(), edited);
}

#[test]
fn work_outlasts_a_crash_and_a_second_one_but_not_the_users_word() {
    let home = Home::new(YARD);
    let mut user = home.start();
    let edited = edit(&mut user);
    let copies = || asset_files::names_under(&home.file("data"), "autosave").len();
    user.wait_until(|_| copies() == 1);
    drop(user);
    for _ in 0..2 {
        let mut user = home.start();
        user.click(&["Recover"]);
        assert!(user.text() == edited && !user.scene().file().is_saved());
    }
    let mut user = home.start();
    user.click(&["Recover"]);
    user.command(Key::Q);
    user.click(&["Discard"]);
    assert!(user.workbench().has_quit());
    drop(user);
    assert!(copies() == 0 && fs::read_to_string(home.yard()).unwrap() == YARD);
}

#[test]
fn a_file_that_changed_on_disk_is_not_written_over_unasked() {
    let (home, theirs) = (Home::new(YARD), YARD.replace("Leave", "Stay a while"));
    let mut user = home.start();
    let mine = edit(&mut user);
    fs::write(home.yard(), &theirs).unwrap();
    user.command(Key::S);
    user.wait_until(|user| user.sees("yard.toml has changed on disk."));
    assert_eq!(fs::read_to_string(home.yard()).unwrap(), theirs);
    user.click(&["Keep mine"]);
    user.command(Key::S);
    assert_eq!(fs::read_to_string(home.yard()).unwrap(), mine);

    fs::write(home.yard(), &theirs[..60]).unwrap();
    user.wait_until(|user| user.sees("Reload"));
    user.click(&["Reload"]);
    assert!(user.text() == mine && user.sees("yard.toml:4"), "{}", user.text());
    fs::write(home.yard(), &theirs).unwrap();
    user.click(&["Reload"]);
    assert_eq!(user.text(), theirs);
}

#[test]
fn a_cleared_setting_stays_cleared_and_looking_at_everything_changes_nothing() {
    let level = YARD.replace("start =", "music = \"village\"\nstart =");
    let home = Home::new(&level);
    let mut user = home.start();
    for tab in ["Game", "Effect", "Model", "Levels", "Log", "Timeline", "Scene"] {
        user.open_tab(tab);
    }
    user.command(Key::A);
    user.open_tab("World");
    assert!(user.scene().file().is_saved() && user.scene().selection.len() == 5);
    let tick = egui_kittest::kittest::Queryable::query_all_by_label(&user.0, "music").next().unwrap().rect();
    user.click_at(tick.center());
    user.command(Key::S);
    drop(user);
    assert_eq!(home.start().text(), YARD);
}

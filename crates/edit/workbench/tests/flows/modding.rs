//! With a mod, every write goes into the mod.

use std::fs;

use egui::Key;

use crate::user::Home;

#[test]
fn a_level_of_the_game_is_edited_as_the_mods_copy_however_it_is_opened() {
    let own =
        std::path::absolute(asset_load::find_folder("assets").unwrap()).unwrap().join("levels/practice-yard.toml");
    for way in ["latest", "argument", "typed"] {
        let home = Home::empty();
        let elsewhere = home.file("another mod/levels/theirs.toml");
        store::write_atomically(&elsewhere, crate::user::YARD.as_bytes()).unwrap();
        let settings = format!("version = 1\nrecent = {:?}\n", [&elsewhere, &own]);
        store::write_atomically(&home.file("config/editor.toml"), settings.as_bytes()).unwrap();
        let mut user = home.start_at((way == "argument").then_some(&own));
        if way == "typed" {
            user.command(Key::O);
            user.enter(&own.display().to_string());
            user.wait();
        }
        // This comes first, so that a fault cannot write over the game's own level.
        assert_eq!(user.scene().file().path(), home.file("assets/levels/practice-yard.toml"), "{way}");
        user.open_tab("World");
        user.fill("title", "Mine");
        user.command(Key::S);
        assert!(fs::read_to_string(home.file("assets/levels/practice-yard.toml")).unwrap().contains("Mine"));
    }
}

#[test]
fn a_new_level_and_a_new_effect_go_into_an_empty_mod() {
    let home = Home::empty();
    let mut user = home.start_at(Some(&home.file("assets/levels/practice-yard.toml")));
    user.click(&["File", "New level…"]);
    user.enter("mine");
    user.open_tab("Effect");
    user.click(&["New effect"]);
    user.enter("spark of mine");
    user.command(Key::S);
    assert_eq!(home.files_in("assets"), ["effects/spark of mine.toml", "levels/mine.toml"]);
}

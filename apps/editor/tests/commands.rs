//! The program, as it is started.

use std::process::{Command, Output};

fn editor(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_editor"))
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap()
}

#[test]
fn a_shot_shows_the_level_among_the_panels() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("editor.png");
    let output = editor(&["practice-yard", "--size", "800x500", "--shot", file.to_str().unwrap()]);
    assert!(output.status.success(), "{output:?}");
    let picture = image::open(file).unwrap().into_rgb8();
    let colours = |x: u32| std::collections::BTreeSet::from_iter((150..300).map(|y| picture[(x, y)].0)).len();
    assert!(colours(380) > 60 && colours(780) == 1, "{} {}", colours(380), colours(780));
}

#[test]
fn what_cannot_be_opened_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cut.toml");
    std::fs::write(&file, "version = 1\nprops = [{").unwrap();
    for (arguments, words) in [
        (["nowhere", "--shot=a.png"], "there is no level `nowhere`"),
        ([file.to_str().unwrap(), "--shot=a.png"], "cut.toml:2"),
        (["1", "--size=9x9"], "no display"),
    ] {
        let output = editor(&arguments);
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(words),
            "{output:?}"
        );
    }
}

#[test]
fn a_panic_leaves_a_log() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_editor"));
    command.args(["practice-yard", "--shot"]).arg(folder.path().join("editor.png"));
    let output = command.env("ASHRIME_PANIC_IN_EDITOR", "1").env("XDG_DATA_HOME", folder.path()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    let log = said.lines().find_map(|line| line.strip_prefix("The log is in ")).expect(&said);
    assert!(output.status.code() == Some(101) && std::fs::read_to_string(log).unwrap().contains("a drill"));
}

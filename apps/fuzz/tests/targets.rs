//! A few seeded cases of every target.

use std::process::Command;

#[test]
fn no_mangled_file_panics_or_hangs_and_some_get_through() {
    let folder = tempfile::tempdir().unwrap();
    for (target, cases) in [
        ("saves", 150),
        ("replays", 150),
        ("packs", 500),
        ("levels", 15),
        ("recipes", 15),
        ("navmeshes", 100),
        ("tables", 25),
        ("imports", 100),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fuzz"));
        command.args([target, "--patience", "600", "--cases", &cases.to_string(), "--out"]).arg(folder.path());
        let output = command.output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && !said.contains(" 0 accepted"), "{output:?}");
    }
}

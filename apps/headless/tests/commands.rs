//! The program, run as a user runs it.

use std::process::{Command, Output};

use serde_json::Value;

fn headless(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_headless")).args(arguments).output().unwrap()
}

fn json(arguments: &[&str]) -> Value {
    let output = headless(&[arguments, &["--json"]].concat());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn both_earnest_bots_win_the_first_levels_and_skill_costs_less_blood() {
    for level in ["burning-village", "practice-yard", "showcase"] {
        let health = ["skilled", "naive"].map(|bot| {
            let runs = ["1", "2", "3"]
                .map(|seed| json(&["run", "--level", level, "--bot", bot, "--seed", seed, "--ticks", "40000"]));
            assert!(runs.iter().all(|run| run["outcome"] == "won"), "{bot} on {level}: {runs:?}");
            runs.iter().map(|run| run["health"].as_f64().unwrap()).sum::<f64>()
        });
        assert!(health[0] >= health[1], "{level}: {health:?}");
    }
}

#[test]
fn a_recording_replays_to_the_same_line_and_a_damaged_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ett försök.replay");
    let file = path.to_str().unwrap();
    let played =
        json(&["run", "--level", "1", "--bot", "random", "--ticks", "1500", "--threads", "3", "--record", file]);
    assert_eq!(json(&["replay", file]), played);

    let bytes = std::fs::read(file).unwrap();
    for damaged in [&[][..], &bytes[..bytes.len() / 2], &vec![0; bytes.len()]] {
        std::fs::write(file, damaged).unwrap();
        let output = headless(&["replay", file]);
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("försök.replay: "),
            "{output:?}"
        );
    }
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    for (arguments, status) in [
        (&["run", "--level", "nowhere"][..], 1),
        (&["run", "--level", "1", "--assets", "nowhere"], 1),
        (&["replay", "nowhere"], 1),
        (&["run", "--level", "1", "--bot", "nowhere"], 2),
        (&["run", "--level", "1", "--threads", "nowhere"], 2),
    ] {
        let output = headless(arguments);
        assert!(
            output.status.code() == Some(status) && String::from_utf8_lossy(&output.stderr).contains("nowhere"),
            "{output:?}"
        );
    }
}

/// What it printed on standard error, once it has ended with that status.
fn complaint(command: &mut Command, status: i32) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn a_panic_leaves_a_log_and_a_replay_that_panics_on_the_same_tick() {
    let folder = tempfile::tempdir().unwrap();
    let crash = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_headless"));
        complaint(command.args(arguments).env("ASHRIME_PANIC_AT_KILLS", "3").env("XDG_DATA_HOME", folder.path()), 101)
    };
    let said = crash(&["run", "--level", "1", "--seed", "4"]);
    let place = |what: &str| said.lines().find_map(|line| line.strip_prefix(&format!("The {what} is in "))).unwrap();
    let log = std::fs::read_to_string(place("log")).unwrap();
    assert!(["a drill, on tick", "lib.rs:", "with seed 4", "step"].iter().all(|part| log.contains(part)), "{log}");
    assert_eq!(crash(&["replay", place("replay")]).lines().next(), said.lines().next());
    assert!(json(&["replay", place("replay")])["kills"].as_u64() >= Some(3));
}

#[test]
fn a_replay_under_other_rules_names_the_first_tick_that_differs() {
    let folder = tempfile::tempdir().unwrap();
    let (file, own) = (folder.path().join("run.replay"), asset_load::find_folder("assets").unwrap());
    json(&["run", "--level", "practice-yard", "--record", file.to_str().unwrap()]);
    let enemies = std::fs::read_to_string(own.join("rules/enemies.toml")).unwrap();
    std::fs::create_dir_all(folder.path().join("mod/rules")).unwrap();
    let faster = enemies.replacen("run_speed = 3.2", "run_speed = 4.2", 1);
    std::fs::write(folder.path().join("mod/rules/enemies.toml"), faster).unwrap();

    let actors_by_tick = |over: Option<&std::path::Path>| {
        let (mut playback, _, mut run) = run::Playback::open(&file, &asset_load::Assets::find(over).unwrap()).unwrap();
        std::iter::from_fn(|| playback.step(&mut run).then(|| run.sim().view().actors.clone())).collect::<Vec<_>>()
    };
    let (then, now) = (actors_by_tick(None), actors_by_tick(Some(&folder.path().join("mod"))));
    let first = then.iter().zip(&now).position(|(then, now)| then != now).unwrap() + 1;
    let mut command = Command::new(env!("CARGO_BIN_EXE_headless"));
    let said = complaint(command.arg("replay").arg(&file).arg("--assets").arg(folder.path().join("mod")), 0);
    assert!(first > 1 && said.contains(&format!("tick {first} is the first that differs")), "{first}: {said}");
}

#[test]
fn a_short_soak_finds_nothing() {
    let output = headless(&["soak", "--hours", "0.1", "--seed", "77", "--json"]);
    assert!(output.status.success(), "{output:?}");
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["ticks"], 21_600);
}

fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_headless"))
}

#[test]
fn a_file_of_another_kind_is_refused_by_name_and_an_empty_one_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for option in ["--save", "--record", "--log"] {
        let file = folder.path().join(format!("notes{option}.txt"));
        let run = |status| complaint(program().args(["run", "--campaign", "--ticks", "60", option]).arg(&file), status);
        std::fs::write(&file, "my notes").unwrap();
        assert!(run(1).contains(&format!("notes{option}.txt")));
        assert_eq!(std::fs::read_to_string(&file).unwrap(), "my notes");

        std::fs::write(&file, "").unwrap();
        for _ in 0..2 {
            run(0);
            assert!(file.metadata().unwrap().len() > 0);
        }
    }
}

#[test]
fn a_hero_whom_a_new_one_replaces_is_kept_beside_the_save() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("hero.save");
    let run = |ticks: &str| complaint(program().args(["run", "--campaign", "--ticks", ticks, "--save"]).arg(&file), 0);
    assert_eq!(run("600"), "");
    let first = std::fs::read(&file).unwrap();
    assert!(run("5").contains("hero.save.replaced"));
    assert_eq!(std::fs::read(folder.path().join("hero.save.replaced")).unwrap(), first);
}

#[test]
fn the_seed_and_the_difficulty_hold_with_a_loaded_save() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hero.save");
    let file = path.to_str().unwrap();
    json(&["run", "--campaign", "--ticks", "60", "--save", file]);
    let hash = |more: &[&str]| {
        json(&[&["run", "--campaign", "--ticks", "900", "--load", file], more].concat())["hash"].clone()
    };
    let plain = hash(&[]);
    assert!(plain.is_string() && plain == hash(&["--difficulty", "normal"]));
    assert!(plain != hash(&["--difficulty", "hard"]) && plain != hash(&["--seed", "99"]));
}

#[test]
fn the_log_and_the_sentences_tell_the_same_events_as_the_report_counts() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.jsonl");
    let output = headless(&["run", "--level", "practice-yard", "--json", "--events", "--log", file.to_str().unwrap()]);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let log = std::fs::read_to_string(file).unwrap();
    let events: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(events.iter().map(|event| event["tick"].as_u64().unwrap()).is_sorted());
    assert_eq!(report["kills"], events.iter().filter(|event| event["event"] == "died").count());

    let sentences = String::from_utf8_lossy(&output.stderr);
    assert_eq!(sentences.lines().count(), events.len());
    assert!(sentences.contains("damage from the hero") && !sentences.contains('{'), "{sentences}");
}

#[test]
fn a_soak_that_would_check_nothing_is_wrong_usage() {
    for hours in ["--hours=0", "--hours=-1", "--hours=nan"] {
        assert!(complaint(program().args(["soak", hours]), 2).contains("--hours"));
    }
}

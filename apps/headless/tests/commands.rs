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

//! The program, run as a user runs it.

#[cfg(target_os = "linux")]
mod desktop;
mod offscreen;
mod shipping;
#[cfg(target_os = "linux")]
mod window;

use std::process::Command;

fn game(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_game"));
    command.args(arguments).env("ASHRIME_CACHE", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Asserts exit status 1 and one message, which it returns.
fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&output.stderr);
    let errors: Vec<&str> = text.lines().filter(|line| line.starts_with("error: ")).collect();
    assert!(output.status.code() == Some(1) && errors.len() == 1 && !text.contains("panicked"), "{output:?}");
    errors[0].to_owned()
}

//! A private X server with the game on it, worked by real mouse and key events.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(120);

/// Killed when dropped.
pub(crate) struct Process(pub(crate) Child);

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

pub(crate) fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

pub(crate) struct Desktop {
    _server: Process,
    display: String,
}

impl Desktop {
    pub(crate) fn start() -> Self {
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x600x24"])
            .stdout(Stdio::piped());
        let mut server = Process(command.spawn().expect("Xvfb is missing; `cargo xtask test` installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { _server: server, display: format!(":{}", number.trim()) }
    }

    pub(crate) fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY")
    }

    /// Runs xdotool, and returns what it prints if it succeeds.
    pub(crate) fn xdotool(&self, words: &str) -> Option<String> {
        let output = self.host(&mut Command::new("xdotool")).args(words.split(' ')).output();
        let output = output.expect("xdotool is missing; `cargo xtask test` installs it");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

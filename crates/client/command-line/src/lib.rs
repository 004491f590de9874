//! What every program does at start and exit: warnings and one clear error on standard error, and the exit status.

mod arguments;
mod bar;
mod console;

use std::io::Write;
use std::process::ExitCode;
use std::sync::OnceLock;

pub use arguments::{check_distinct, parse_size, parse_within};
pub use bar::show_progress;
pub use console::attach_console;
use crossbeam::channel::{Receiver, Sender, unbounded};

static LISTENER: OnceLock<Sender<String>> = OnceLock::new();

/// The first to call this gets a copy of each warning from now on.
pub fn listen_to_warnings() -> Receiver<String> {
    let (sender, warnings) = unbounded();
    drop(LISTENER.set(sender));
    warnings
}

/// Runs a program's body. An error is printed with its causes, and gives status 1.
///
/// Only the project's own warnings are shown, unless `RUST_LOG` asks for more.
pub fn run(body: impl FnOnce() -> anyhow::Result<()>) -> ExitCode {
    let usual = "warn,wgpu=off,winit=off,naga=off,egui=off,puffin_http=off,symphonia=off";
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or(usual))
        .format(|out, record| {
            bar::clear();
            if record.level() <= log::Level::Warn {
                crash::note(format!("warning: {}", record.args()));
                LISTENER.get().inspect(|listener| drop(listener.send(record.args().to_string())));
            }
            writeln!(out, "{}{}", if record.level() <= log::Level::Warn { "warning: " } else { "" }, record.args())
        })
        .init();
    let outcome = body();
    bar::clear();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn tell(error: &str) {
    // There is nowhere left to say that standard error is closed.
    drop(writeln!(std::io::stderr(), "error: {error}"));
    console::show_if_unseen(error);
}

/// From now on a panic leaves its log and its replay in `folder`, says so, and ends the program.
pub fn report_crashes(folder: std::path::PathBuf) {
    crash::report_to(folder, tell);
}

/// Prints a line of a program's result. Unlike `println!`, it does not panic when the reader has gone.
pub fn print(line: impl std::fmt::Display) -> anyhow::Result<()> {
    bar::clear();
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(anyhow::anyhow!("cannot write the result: {error}"))
        }
        _ => Ok(()),
    }
}

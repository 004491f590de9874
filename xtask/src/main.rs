//! Set-up, tests and tools for working on Ashrime. It links nothing that it may have to install.

mod inspect;
mod nav;
mod notices;
mod pack;
mod set_up;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use asset_load::{Assets, Stock};
use clap::Parser;
use set_up::Purpose;
use shader_lib::Library;

/// Set-up, tests and tools for working on Ashrime.
#[derive(Parser)]
#[command(version)]
enum Task {
    /// Install what is missing, then build and start the game
    Play {
        /// Passed to the game
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Install what is missing, then run every test
    Test,
    /// Run rustfmt, cargo check and clippy, with warnings as errors
    Lint,
    /// Compose and validate every variant of every shader
    Shaders {
        /// Also write NAME.ENTRY.{vs,ps,cs}.hlsl there
        #[arg(long, value_name = "DIR")]
        hlsl: Option<PathBuf>,
    },
    /// Validate and cook every model, texture, sky and level
    Check,
    /// Build the game for release, and write dist/ashrime/ and an archive of it
    Pack {
        /// Build for another system, into dist/ashrime-TRIPLE/
        #[arg(long, value_name = "TRIPLE")]
        target: Option<String>,
    },
    /// Say what a glTF, OBJ or sound file holds
    Inspect {
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Check, search and bake navigation meshes
    #[command(subcommand)]
    Nav(nav::Task),
}

fn main() -> ExitCode {
    let task = Task::parse();
    command_line::run(|| match task {
        Task::Play { arguments } => {
            set_up::provide(Purpose::Play)?;
            run(cargo("run --package game --").args(arguments))
        }
        Task::Test => test(),
        Task::Lint => {
            run(&mut cargo("fmt --all --check"))?;
            run(&mut cargo("check --workspace --all-targets --locked"))?;
            run(&mut cargo("clippy --workspace --all-targets --locked -- -D warnings"))
        }
        Task::Shaders { hlsl } => shaders(hlsl.as_deref()),
        Task::Check => check(),
        Task::Pack { target } => pack::run(target.as_deref()),
        Task::Inspect { file, json } => inspect::run(&file, json),
        Task::Nav(task) => task.run(),
    })
}

fn cargo(words: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // `cargo run` describes xtask in these, and build scripts that watch them would run again.
    let own = env::vars_os().map(|(name, _)| name);
    for name in own.filter(|name| {
        name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
    }) {
        command.env_remove(name);
    }
    command.args(words.split(' '));
    command
}

fn run(command: &mut Command) -> Result<()> {
    let words: Vec<_> =
        [command.get_program()].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    let shown = words.join(" ");
    ensure!(command.status().with_context(|| format!("cannot start `{shown}`"))?.success(), "`{shown}` failed");
    Ok(())
}

fn test() -> Result<()> {
    set_up::provide(Purpose::Test)?;
    // nextest gives each test a process, so one of flecs's C assertions stops only that test.
    if cargo("nextest --version").output().is_ok_and(|output| output.status.success()) {
        run(&mut cargo("nextest run --workspace --locked --no-fail-fast"))?;
        run(&mut cargo("test --workspace --locked --doc"))
    } else {
        run(&mut cargo("test --workspace --locked --no-fail-fast"))
    }
}

fn shaders(hlsl: Option<&Path>) -> Result<()> {
    let (shaders, mut entries) = (Library::new(asset_load::find_folder("shaders")?).compose_all()?, 0);
    for shader in &shaders {
        for file in shader.hlsl()? {
            entries += 1;
            if let Some(folder) = hlsl {
                let written = fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(&file.name), file.source));
                written.with_context(|| format!("{}: cannot be written", folder.join(&file.name).display()))?;
            }
        }
    }
    command_line::print(format_args!("{} variants with {entries} entry points are valid", shaders.len()))
}

fn open_assets() -> Result<Assets> {
    let assets = Assets::find(None)?;
    assets.progress().listen(|report| command_line::show_progress(report.share, report.cooking.as_deref()));
    Ok(assets)
}

fn check() -> Result<()> {
    let Stock { models, textures, skies, levels, .. } = open_assets()?.check_all()?;
    command_line::print(format_args!(
        "{models} models, {textures} textures, {skies} skies and {levels} levels are valid"
    ))
}

//! Builds and runs the program in `detour/`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Detour(TempDir);

/// What a command prints, if it succeeds.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let done = command.output().with_context(|| format!("cannot start {:?}", command.get_program()))?;
    ensure!(done.status.success(), "{:?} failed: {}", command.get_program(), String::from_utf8_lossy(&done.stderr));
    Ok(String::from_utf8(done.stdout)?)
}

impl Detour {
    pub(crate) fn build() -> Result<Self> {
        let (detour, files) =
            (Self(tempfile::tempdir()?), Path::new(env!("CARGO_MANIFEST_DIR")).join("detour").read_dir()?);
        let sources =
            files.flatten().map(|file| file.path()).filter(|file| file.extension().is_some_and(|kind| kind == "cpp"));
        let mut compile = Command::new("g++");
        compile.args(["-std=c++17", "-O2", "-I/usr/include/recastnavigation"]).args(sources);
        output(compile.args(["-lDetour", "-lDetourCrowd", "-o"]).arg(detour.file("detour")))
            .context("install g++ and librecast-dev")?;
        Ok(detour)
    }

    /// In a folder that lasts as long as this does.
    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The figures of these names that a run prints.
    pub(crate) fn run<const N: usize>(&self, task: &str, files: [&Path; 2], names: [&str; N]) -> Result<[f64; N]> {
        let figures: Value = serde_json::from_str(&output(Command::new(self.file("detour")).arg(task).args(files))?)?;
        Ok(names.map(|name| figures[name].as_f64().unwrap_or(f64::NAN)))
    }
}

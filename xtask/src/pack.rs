//! `cargo xtask pack`: the game, its asset pack and its notices, as a folder and as an archive.

use std::fs;
use std::io::{BufRead, Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::set_up::{self, Purpose};
use crate::{cargo, notices};

const MOST_BYTES: usize = 250_000_000;

/// Returns the program.
fn build(target: Option<&str>) -> Result<PathBuf> {
    let mut command = cargo("build --release --locked --package game --message-format json-render-diagnostics");
    command.args(target.iter().flat_map(|target| ["--target", target])).stderr(Stdio::inherit());
    let output = command.output().context("cannot start cargo")?;
    ensure!(output.status.success(), "the game could not be built");
    let messages = output.stdout.lines().filter_map(|line| serde_json::from_str::<Value>(&line.ok()?).ok());
    messages.filter_map(|message| Some(message["executable"].as_str()?.into())).last().context("cargo built no program")
}

/// Whether a Windows program names the Visual C++ runtime among its imports, which a player's machine may lack.
fn needs_visual_cpp_runtime(program: &[u8]) -> bool {
    const LIBRARY: &[u8] = b"VCRUNTIME140.dll";
    program.starts_with(b"MZ") && program.windows(LIBRARY.len()).any(|name| name.eq_ignore_ascii_case(LIBRARY))
}

fn asset_pack() -> Result<Vec<u8>> {
    let (files, done) =
        (crate::open_assets()?.files_for_pack(&asset_load::find_folder("shaders")?)?, AtomicUsize::new(0));
    let show = |_: &str| {
        let share = (done.fetch_add(1, Ordering::Relaxed) + 1) as f32 / files.len() as f32;
        command_line::show_progress(share, Some(asset_load::PACK));
    };
    Ok(asset_pack::write(&files, show)?)
}

/// The first of `files` is the program. The archive holds no times, so the same files give the same bytes.
fn archive(folder: &str, files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (index, (name, bytes)) in files.iter().enumerate() {
        let method = if name == asset_load::PACK { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        let options = SimpleFileOptions::default().compression_method(method);
        archive
            .start_file(format!("{folder}/{name}"), options.unix_permissions(if index == 0 { 0o755 } else { 0o644 }))?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    store::write_atomically(file, bytes).with_context(|| format!("{}: cannot be written", file.display()))
}

pub(crate) fn run(target: Option<&str>) -> Result<()> {
    if target.is_none() {
        set_up::provide(Purpose::Play)?;
    }
    crate::shaders(None)?;
    let (root, pack, program) = (asset_load::find_folder("")?, asset_pack()?, build(target)?);
    let read = |file: &Path| fs::read(file).with_context(|| format!("{}: cannot be read", file.display()));
    let mut files = vec![
        (program.file_name().unwrap_or_default().display().to_string(), read(&program)?),
        (asset_load::PACK.to_owned(), pack),
        ("NOTICES.txt".to_owned(), notices::of_the_game(target, &root)?.into_bytes()),
    ];
    ensure!(
        !needs_visual_cpp_runtime(&files[0].1),
        "the game would need the Visual C++ runtime; add `-C target-feature=+crt-static` to RUSTFLAGS, or unset that"
    );
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        files.push((format!("{name}.txt"), read(&root.join(name))?));
    }
    let bytes: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
    ensure!(
        bytes < MOST_BYTES,
        "the game takes {} MB, and must take under {}",
        bytes / 1_000_000,
        MOST_BYTES / 1_000_000
    );
    let name = target.map_or("ashrime".to_owned(), |target| format!("ashrime-{target}"));
    let (folder, zip) = (root.join("dist").join(&name), root.join("dist").join(format!("{name}.zip")));
    files.iter().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))?;
    fs::set_permissions(folder.join(&files[0].0), program.metadata()?.permissions())?;
    write(&zip, &archive(&name, &files)?)?;
    command_line::print(format_args!(
        "{} takes {:.0} MB; its archive is {}",
        folder.display(),
        bytes as f64 / 1e6,
        zip.display()
    ))
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_program_that_imports_the_visual_cpp_runtime_is_told_from_one_that_has_it_linked_in() {
        assert!(needs_visual_cpp_runtime(b"MZ..KERNEL32.dll\0VCRUNTIME140.dll\0"));
        assert!(!needs_visual_cpp_runtime(b"MZ..KERNEL32.dll\0"));
    }

    #[test]
    fn the_archive_unpacks_to_one_folder_whose_program_may_be_run() {
        let files =
            [("game", "program ".repeat(99)), (asset_load::PACK, "pack".into())].map(|(a, b)| (a.into(), b.into()));
        let mut opened = zip::ZipArchive::new(Cursor::new(archive("ashrime", &files).unwrap())).unwrap();
        for ((name, bytes), mode) in files.iter().zip([0o755, 0o644]) {
            let (mut file, mut found) = (opened.by_name(&format!("ashrime/{name}")).unwrap(), Vec::new());
            file.read_to_end(&mut found).unwrap();
            assert_eq!((&found, file.unix_mode().unwrap() & 0o777), (bytes, mode));
        }
    }
}

//! The licences of all that is linked into the game.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::cargo;

/// C libraries keep theirs a few folders down in the crate that wraps them.
const DEEPEST: usize = 3;
const FONT: &str = "crates/client/ui/FONT-LICENSE";

fn ask_cargo(words: &str) -> Result<String> {
    let output = cargo(words).output().context("cannot start cargo")?;
    ensure!(output.status.success(), "`cargo {words}` failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn licence_files(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let within = |path: PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_licence = ["licen", "copying", "copyright", "notice", "unlicense", "ofl", "ufl"]
            .iter()
            .any(|word| name.starts_with(word) || name.ends_with("license.txt"));
        match path.is_dir() {
            true if depth < DEEPEST && !name.starts_with("test") => licence_files(&path, depth + 1),
            false if is_licence && !name.ends_with(".rs") => vec![path],
            _ => Vec::new(),
        }
    };
    paths.flat_map(within).collect()
}

/// A list of the libraries, and then each text once, under the names of those that carry it.
pub(crate) fn of_the_game(target: Option<&str>, root: &Path) -> Result<String> {
    let target = target.unwrap_or("host-tuple");
    let tree = format!("tree --locked --package game --edges normal,no-proc-macro --prefix none --target {target}");
    let tree = ask_cargo(&tree)?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.split(" (").next().unwrap_or(line)).collect();
    let metadata = ask_cargo(&format!("metadata --locked --format-version 1 --filter-platform {target}"))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let (mut list, mut texts) = (BTreeSet::new(), BTreeMap::<String, BTreeSet<String>>::new());
    let mut add = |file: &Path, name: &str| {
        source_text::read(file).map(|text| texts.entry(text.trim().to_owned()).or_default().insert(name.to_owned()))
    };
    add(&root.join(FONT), "Libertinus Serif")?;
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !linked.contains(name.as_str()) {
            continue;
        }
        let authors: Vec<&str> =
            package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let by =
            authors.iter().map(|author| author.split(" <").next().unwrap_or(author)).collect::<Vec<_>>().join(", ");
        list.insert([&name, field("license"), &by, field("repository")].map(str::trim).join("; "));
        for file in licence_files(&Path::new(field("manifest_path")).with_file_name(""), 0) {
            add(&file, &name)?;
        }
    }
    let mut notices = "Ashrime is built with these libraries, each under its own licence.\n\n".to_owned();
    list.iter().try_for_each(|line| writeln!(notices, "{}", line.replace("; ; ", "; ")))?;
    for (text, names) in texts {
        write!(notices, "\n{}\n{}\n\n{text}\n", "=".repeat(80), Vec::from_iter(names).join(", "))?;
    }
    Ok(notices)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_linked_is_named_with_its_text_and_what_only_builds_or_tests_is_not() {
        let notices = of_the_game(None, &asset_load::find_folder("").unwrap()).unwrap();
        for part in ["\nwgpu v", "\nflecs_ecs v", "SIL OPEN FONT LICENSE", "Mozilla Public License", "Zstandard"] {
            assert!(notices.contains(part), "{part}");
        }
        assert!(["\nnv-flip v", "\nsyn v", "\nasset-load v"].iter().all(|part| !notices.contains(part)));
    }
}

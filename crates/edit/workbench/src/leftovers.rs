//! Clearing away the files that the editor made and that nothing uses, when it starts and when it quits.
//!
//! At those two moments there is no history to undo, so only files on disk can need them.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use asset_load::Assets;
use document::{Orphan, Recovery};
use scene_import::Mentions;

use crate::recent::Recent;

/// Collects what the assets, the levels in `level_folders` and the unsaved work name. It fails if any cannot be read.
fn mentions(assets: &Assets, level_folders: &BTreeSet<PathBuf>, orphans: &[Orphan]) -> Option<Mentions> {
    let in_assets = asset_files::list(assets.folder()).into_iter().map(|listed| listed.file);
    let mut beside_levels = Vec::new();
    for folder in level_folders.iter().filter(|folder| folder.try_exists().unwrap_or(true)) {
        let entries = folder.read_dir().ok()?.flatten();
        beside_levels.extend(entries.map(|entry| entry.path()).filter(|file| file.is_file()));
    }
    let is_toml = |file: &PathBuf| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let mut mentions = Mentions::default();
    for file in in_assets.chain(beside_levels).filter(is_toml) {
        mentions.add(&source_text::decode(&asset_files::read(&file).ok()?));
    }
    for orphan in orphans {
        mentions.add(&source_text::decode(&orphan.bytes));
    }
    Some(mentions)
}

/// Returns whether any model was removed. Nothing is while there is any doubt about what is in use.
pub(crate) fn clear(assets: &Assets, recovery: &Recovery, recent: &mut Recent) -> bool {
    puffin::profile_function!();
    if !recent.catch_up() {
        return false;
    }
    // Another editor may need any of them for its undo.
    let Some(orphans) = recovery.orphans_if_alone() else { return false };
    let mut level_folders: BTreeSet<_> = recent.all_levels().map(|level| level.with_file_name("")).collect();
    level_folders.extend(orphans.iter().map(|orphan| orphan.path.with_file_name("")));
    level_folders.extend(["levels", "rooms"].map(|name| assets.folder().join(name)));
    let Some(mentions) = mentions(assets, &level_folders, &orphans) else { return false };

    let imports = scene_import::unused_imports(assets.folder(), &mentions);
    for file in &imports {
        assets.forget(file);
        _ = store::remove(file);
        // This succeeds only once the folder is empty.
        _ = fs::remove_dir(file.with_file_name(""));
    }
    // With a mod, nothing outside it is touched.
    level_folders.retain(|folder| assets.holds(folder) || !assets.is_mod());
    for file in level_folders.iter().flat_map(|folder| scene_import::unused_navmeshes(folder, &mentions)) {
        _ = store::remove(&file);
    }
    !imports.is_empty()
}

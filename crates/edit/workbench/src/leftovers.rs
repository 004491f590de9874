//! Clearing away the files that the editor made and that nothing uses, when it starts and when it quits.
//!
//! At those two moments there is no history to undo, so only files on disk can need them. A level that the editor
//! has never seen still may, so each file is kept in a trash folder for a while.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use asset_load::Assets;
use document::{Orphan, Recovery};
use scene_import::Mentions;

use crate::recent::Recent;

/// The trash keeps a file for this long.
const TRASH_TIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Moves a file into the trash, under the name of its folder. The file stays if that cannot be done.
fn move_to_trash(file: &Path, trash: &Path) -> std::io::Result<()> {
    let folder = file.with_file_name("");
    let copy = trash.join(folder.file_name().unwrap_or_default()).join(file.file_name().unwrap_or_default());
    store::write_atomically(&copy, &fs::read(file)?)?;
    store::remove(file)
}

fn empty_old_trash(trash: &Path) {
    for listed in asset_files::list(trash) {
        let written = listed.file.metadata().and_then(|found| found.modified());
        if written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > TRASH_TIME)) {
            _ = store::remove(&listed.file);
        }
    }
}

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
pub(crate) fn clear(assets: &Assets, recovery: &Recovery, recent: &mut Recent, trash: &Path) -> bool {
    puffin::profile_function!();
    empty_old_trash(trash);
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
        _ = move_to_trash(file, trash);
        // This succeeds only once the folder is empty.
        _ = fs::remove_dir(file.with_file_name(""));
    }
    // With a mod, nothing outside it is touched.
    level_folders.retain(|folder| assets.holds(folder) || !assets.is_mod());
    for file in level_folders.iter().flat_map(|folder| scene_import::unused_navmeshes(folder, &mentions)) {
        _ = move_to_trash(&file, trash);
    }
    !imports.is_empty()
}

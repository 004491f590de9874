//! Where things are on this computer.

use std::env;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use source_text::Fault;

/// Finds `assets` or `shaders`: beside the program or in a folder above it, then from the current folder up,
/// then in the source tree that the program was built from. The two must lie side by side.
pub fn find_folder(name: &str) -> Result<PathBuf, Fault> {
    let starts = [env::current_exe().ok(), env::current_dir().ok(), Some(env!("CARGO_MANIFEST_DIR").into())];
    let is_root = |folder: &&Path| folder.join("assets/rules").is_dir() && folder.join("shaders").is_dir();
    let root = starts.iter().flatten().find_map(|start| start.ancestors().find(is_root));
    let root = root.ok_or_else(|| {
        Fault::new(format!("the `{name}` folder was not found; keep assets and shaders beside the program"))
    })?;
    // Relative where it can be, so that messages are short.
    let short = env::current_dir().ok().and_then(|current| root.strip_prefix(current).ok()).unwrap_or(root);
    Ok(short.join(name))
}

fn user_folder(pick: fn(&ProjectDirs) -> &Path) -> PathBuf {
    ProjectDirs::from("", "", "Ashrime")
        .map_or_else(|| env::temp_dir().join("ashrime"), |folders| pick(&folders).to_owned())
}

/// For what can be made again: `ASHRIME_CACHE`, or else the user's cache folder.
pub fn cache_folder() -> PathBuf {
    env::var_os("ASHRIME_CACHE").map_or_else(|| user_folder(ProjectDirs::cache_dir), PathBuf::from)
}

/// For what the player would miss.
pub fn data_folder() -> PathBuf {
    user_folder(ProjectDirs::data_dir)
}

/// For the player's settings.
pub fn config_folder() -> PathBuf {
    user_folder(ProjectDirs::config_dir)
}

//! The user's own folders.

use std::env;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

fn user_folder(pick: fn(&ProjectDirs) -> &Path) -> PathBuf {
    ProjectDirs::from("", "", "Ashrime")
        .map_or_else(|| env::temp_dir().join("ashrime"), |folders| pick(&folders).to_owned())
}

/// For what can be made again: `ASHRIME_CACHE`, or else the user's cache folder.
pub(crate) fn cache_folder() -> PathBuf {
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

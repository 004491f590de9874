//! Where the game's own `assets` and `shaders` are.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{env, io};

use asset_files::Archive;
use asset_pack::Pack;
use source_text::Fault;

/// The name of the pack beside a shipped program.
pub const PACK: &str = "ashrime.pack";

/// Files that are compiled into a program, named as a pack names them.
pub type BuiltIn = &'static [(&'static str, &'static [u8])];

static BUILT_IN: OnceLock<BuiltIn> = OnceLock::new();
static HOME: OnceLock<Result<Option<PathBuf>, Fault>> = OnceLock::new();

struct Compiled(BuiltIn);

impl Archive for Compiled {
    fn names(&self) -> Vec<String> {
        self.0.iter().map(|&(name, _)| name.to_owned()).collect()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.0.iter().find(|(other, _)| *other == name).ok_or(io::ErrorKind::NotFound)?.1.to_vec())
    }
}

/// Gives the files that serve when none lie by the program. Call it before any are looked for.
pub fn fall_back_on(files: BuiltIn) {
    BUILT_IN.get_or_init(|| files);
}

fn sources_at_or_above(start: &Path) -> Option<PathBuf> {
    let root =
        start.ancestors().find(|folder| folder.join("assets/rules").is_dir() && folder.join("shaders").is_dir())?;
    // Relative where it can be, so that messages are short.
    Some(env::current_dir().ok().and_then(|current| root.strip_prefix(current).ok()).unwrap_or(root).to_owned())
}

fn look() -> Result<Option<PathBuf>, Fault> {
    let program = env::current_exe().unwrap_or_default();
    let pack = program.with_file_name(PACK);
    if pack.exists() {
        let archive = Pack::open(&pack).map_err(|error| Fault::new(error).in_file(&pack))?;
        asset_files::mount_archive(&pack, Arc::new(archive));
        return Ok(Some(pack));
    }
    let mut root = sources_at_or_above(&program);
    // Whoever starts it through cargo has the sources, and wants changes to them taken up.
    let is_installed = root.is_none() && env::var_os("CARGO_MANIFEST_DIR").is_none();
    if let Some(files) = BUILT_IN.get().filter(|files| is_installed && !files.is_empty()) {
        asset_files::mount_archive(&program, Arc::new(Compiled(files)));
        return Ok(Some(program));
    }
    for start in env::current_dir().into_iter().chain([env!("CARGO_MANIFEST_DIR").into()]) {
        root = root.or_else(|| sources_at_or_above(&start));
    }
    for folder in root.iter().flat_map(|root| ["assets", "shaders"].map(|name| root.join(name))) {
        mount(&folder, None)?;
    }
    Ok(root)
}

pub(crate) fn mount(folder: &Path, beneath: Option<&Path>) -> Result<(), Fault> {
    asset_files::mount_folder(folder, beneath)
        .map_err(|error| Fault::new(format!("cannot be read: {error}")).in_file(folder))
}

/// What holds them, if anything does. It is a fault only if that is damaged.
pub(crate) fn home() -> Result<Option<PathBuf>, Fault> {
    HOME.get_or_init(look).clone()
}

/// Finds the game's own `assets` or `shaders`. The first of these that is there holds both: the pack beside the
/// program, a folder at or above the program, the program itself, a folder at or above the current one, and the
/// source tree that the program was built from.
pub fn find_folder(name: &str) -> Result<PathBuf, Fault> {
    let lacking = || Fault::new(format!("the game's {name} were not found; keep {PACK} beside the program"));
    Ok(home()?.ok_or_else(lacking)?.join(name))
}

//! Where the game's own `assets` and `shaders` are.

use std::collections::{BTreeMap, BTreeSet};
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

/// A pack, with this program's shaders in place of its own. Shaders must fit the program, and the pack may be from an
/// earlier release. A shader that only the pack has, such as a material's own, is still there.
struct PackWithShaders {
    pack: Pack,
    shaders: BTreeMap<String, Vec<u8>>,
}

impl Archive for PackWithShaders {
    fn names(&self) -> Vec<String> {
        let names: BTreeSet<String> = self.pack.names().into_iter().chain(self.shaders.keys().cloned()).collect();
        names.into_iter().collect()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.shaders.get(name).map_or_else(|| self.pack.read(name), |bytes| Ok(bytes.clone()))
    }
}

/// Returns the shaders that the program carries, or else those of the source tree that it was built from.
fn own_shaders() -> BTreeMap<String, Vec<u8>> {
    if let Some(files) = BUILT_IN.get().filter(|files| !files.is_empty()) {
        let shaders = files.iter().filter(|(name, _)| name.starts_with("shaders/"));
        return shaders.map(|&(name, bytes)| (name.to_owned(), bytes.to_vec())).collect();
    }
    let root = sources_at_or_above(env!("CARGO_MANIFEST_DIR").as_ref());
    let files = root.into_iter().flat_map(|root| asset_files::list(&root.join("shaders")));
    files
        .filter_map(|listed| Some((format!("shaders/{}", listed.name), asset_files::read(&listed.file).ok()?)))
        .collect()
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
        asset_files::mount_archive(&pack, Arc::new(PackWithShaders { pack: archive, shaders: own_shaders() }));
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

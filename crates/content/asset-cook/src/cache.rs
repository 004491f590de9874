use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Once, PoisonError};

use determinism::Hash;
use serde::Serialize;
use serde::de::DeserializeOwned;
use source_text::Fault;
use store::Format;

use crate::Progress;
use crate::imported_textures::LiveTextures;

const COOKED: Format = Format { name: "cooked asset", kind: *b"COOK", version: 2 };

/// Cooked assets, by the names that a pack gives them.
pub type Harvest = Arc<Mutex<BTreeMap<String, Vec<u8>>>>;

/// A folder of cooked assets. It keeps one result for each asset of each source folder, and for an image file one for each
/// way in which it has been used.
#[derive(Clone, Debug)]
pub struct Cache {
    /// Where a pack has its own, which are looked for first. They are named by digest, so those of another build's
    /// cook are never found.
    pub packed: Option<PathBuf>,
    /// Gets a copy of all that is handed out.
    pub harvest: Option<Harvest>,
    pub(crate) live_textures: LiveTextures,
    folder: PathBuf,
    progress: Progress,
    warned: Arc<Once>,
}

/// Says which asset is meant. The cache keeps one result for each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot<'a> {
    pub source: &'a Path,
    /// This tells apart the assets that one source gives.
    pub part: &'a str,
}

/// Returns how the names start of the files that are cooked from a source.
fn stem_for(source: &Path) -> String {
    let place = asset_files::origin(source);
    let place = Hash::of(place.canonicalize().unwrap_or(place).as_os_str().as_encoded_bytes());
    format!("{}-{place}", source.file_stem().unwrap_or_default().display())
}

/// The digest holds the cook's own code too, so what another build cooked is passed over.
fn digest_of(inputs: &impl Serialize) -> Result<Hash, Fault> {
    Ok(Hash::of(env!("COOK_DIGEST").as_bytes()).then(&postcard::to_stdvec(inputs).map_err(Fault::new)?))
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            packed: None,
            harvest: None,
            live_textures: LiveTextures::default(),
            folder,
            progress: Progress::default(),
            warned: Arc::new(Once::new()),
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Removes all that was cooked from a source. Call it while the source is still there.
    pub fn forget(&self, source: &Path) {
        let prefix = format!("{}.", stem_for(source));
        for entry in self.folder.read_dir().into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(&prefix) {
                _ = fs::remove_file(entry.path());
            }
        }
    }

    pub fn clear_abandoned_drafts(&self) {
        store::clear_abandoned_drafts(&self.folder);
    }

    /// `inputs` holds all that `cook` depends on.
    pub(crate) fn get_or_cook<T: Serialize + DeserializeOwned>(
        &self,
        slot: Slot<'_>,
        inputs: &impl Serialize,
        cook: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.find(slot, inputs, |_| true)?.map_or_else(|| self.cook(slot, inputs, cook), Ok)
    }

    /// Cooks an asset and stores it, whatever its slot held.
    pub(crate) fn cook<T: Serialize>(
        &self,
        slot: Slot<'_>,
        inputs: &impl Serialize,
        cook: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let Slot { source, part } = slot;
        self.progress.cook(source.file_name().unwrap_or_default().to_string_lossy().into_owned());
        let value = cook()?;
        let digest = digest_of(inputs)?;
        let bytes = [digest.0.to_le_bytes().as_slice(), &COOKED.encode(&value)].concat();
        if let Err(error) = store::write_atomically(&self.file_for(slot), &bytes) {
            self.warned
                .call_once(|| log::warn!("{}: {error}; assets will be cooked at every start", self.folder.display()));
        }
        Ok(self.hand_out(digest, part, value))
    }

    /// Returns an asset that was cooked from these inputs before, if the pack or the folder has it.
    /// A cook may find further inputs as it goes, and `is_fresh` says whether those are unchanged.
    pub(crate) fn find<T: Serialize + DeserializeOwned>(
        &self,
        slot: Slot<'_>,
        inputs: &impl Serialize,
        is_fresh: impl Fn(&T) -> bool,
    ) -> Result<Option<T>, Fault> {
        let digest = digest_of(inputs)?;
        let part = slot.part;
        let packed = self.packed.as_ref().map(|folder| folder.join(format!("{digest}.{part}")));
        if let Some(file) = packed.filter(|file| asset_files::is_file(file))
            && let Ok(value) = COOKED.decode(&source_text::read_bytes(&file)?)
            && is_fresh(&value)
        {
            return Ok(Some(self.hand_out(digest, part, value)));
        }
        if let Ok(bytes) = fs::read(self.file_for(slot))
            && let Some(stored) = bytes.strip_prefix(&digest.0.to_le_bytes())
            && let Ok(value) = COOKED.decode(stored)
            && is_fresh(&value)
        {
            return Ok(Some(self.hand_out(digest, part, value)));
        }
        Ok(None)
    }

    /// Tells, without reading it all, whether the folder has an asset that was cooked from these inputs.
    pub(crate) fn has(&self, slot: Slot<'_>, inputs: &impl Serialize) -> bool {
        let mut stored = [0; 8];
        let is_read = File::open(self.file_for(slot)).and_then(|mut file| file.read_exact(&mut stored)).is_ok();
        is_read && digest_of(inputs).is_ok_and(|digest| digest.0.to_le_bytes() == stored)
    }

    fn file_for(&self, slot: Slot<'_>) -> PathBuf {
        self.folder.join(format!("{}.{}", stem_for(slot.source), slot.part))
    }

    fn hand_out<T: Serialize>(&self, digest: Hash, part: &str, value: T) -> T {
        if let Some(harvest) = &self.harvest {
            let bytes = COOKED.encode(&value);
            harvest.lock().unwrap_or_else(PoisonError::into_inner).insert(format!("{digest}.{part}"), bytes);
        }
        self.progress.hand_out();
        value
    }
}

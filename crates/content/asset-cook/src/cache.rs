use std::fs;
use std::path::PathBuf;
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering};

use determinism::Hash;
use serde::Serialize;
use serde::de::DeserializeOwned;
use source_text::Fault;
use store::Format;

const COOKED: Format = Format { name: "cooked asset", kind: *b"COOK", version: 1 };

/// A folder of cooked assets. It keeps one result for each asset of each source folder, so it does not grow with edits.
#[derive(Debug)]
pub struct Cache {
    folder: PathBuf,
    cooked: AtomicUsize,
    warned: Once,
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, cooked: AtomicUsize::new(0), warned: Once::new() }
    }

    /// How many results it lacked, and had to cook.
    pub fn cooked_count(&self) -> usize {
        self.cooked.load(Ordering::Relaxed)
    }

    /// `source` says which asset this is, and `inputs` holds all that `cook` depends on.
    pub(crate) fn get_or_cook<T: Serialize + DeserializeOwned>(
        &self,
        source: &std::path::Path,
        inputs: &impl Serialize,
        cook: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let digest = Hash::of(env!("COOK_DIGEST").as_bytes()).then(&postcard::to_stdvec(inputs).map_err(Fault::new)?);
        let place = Hash::of(fs::canonicalize(source).as_deref().unwrap_or(source).as_os_str().as_encoded_bytes());
        let file = self.folder.join(format!("{}-{place}.cooked", source.file_stem().unwrap_or_default().display()));
        if let Ok(bytes) = fs::read(&file)
            && let Some(stored) = bytes.strip_prefix(&digest.0.to_le_bytes())
            && let Ok(value) = COOKED.decode(stored)
        {
            return Ok(value);
        }
        log::info!("cooking {}", source.display());
        self.cooked.fetch_add(1, Ordering::Relaxed);
        let value = cook()?;
        if let Err(error) =
            store::write_atomically(&file, &[digest.0.to_le_bytes().as_slice(), &COOKED.encode(&value)].concat())
        {
            self.warned
                .call_once(|| log::warn!("{}: {error}; assets will be cooked at every start", self.folder.display()));
        }
        Ok(value)
    }
}

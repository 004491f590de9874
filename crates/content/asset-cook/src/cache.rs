use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Once;

use determinism::Hash;
use serde::Serialize;
use serde::de::DeserializeOwned;
use source_text::Fault;
use store::Format;

use crate::Progress;

const COOKED: Format = Format { name: "cooked asset", kind: *b"COOK", version: 1 };

/// A folder of cooked assets. It keeps one result for each asset of each source folder, so it does not grow with edits.
#[derive(Debug)]
pub struct Cache {
    folder: PathBuf,
    progress: Progress,
    warned: Once,
}

impl Cache {
    pub fn new(folder: PathBuf, progress: Progress) -> Self {
        Self { folder, progress, warned: Once::new() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// `source` and `part` say which asset this is, and `inputs` holds all that `cook` depends on.
    pub(crate) fn get_or_cook<T: Serialize + DeserializeOwned>(
        &self,
        (source, part): (&Path, &str),
        inputs: &impl Serialize,
        cook: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.get_if_fresh((source, part), inputs, |_| true, cook)
    }

    /// The same, for a cook that finds further inputs as it goes. `is_fresh` says whether those are unchanged.
    pub(crate) fn get_if_fresh<T: Serialize + DeserializeOwned>(
        &self,
        (source, part): (&Path, &str),
        inputs: &impl Serialize,
        is_fresh: impl FnOnce(&T) -> bool,
        cook: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let digest = Hash::of(env!("COOK_DIGEST").as_bytes()).then(&postcard::to_stdvec(inputs).map_err(Fault::new)?);
        let place = Hash::of(fs::canonicalize(source).as_deref().unwrap_or(source).as_os_str().as_encoded_bytes());
        let file = self.folder.join(format!("{}-{place}.{part}", source.file_stem().unwrap_or_default().display()));
        if let Ok(bytes) = fs::read(&file)
            && let Some(stored) = bytes.strip_prefix(&digest.0.to_le_bytes())
            && let Ok(value) = COOKED.decode(stored)
            && is_fresh(&value)
        {
            self.progress.hand_out();
            return Ok(value);
        }
        self.progress.cook(source.file_name().unwrap_or_default().to_string_lossy().into_owned());
        let value = cook()?;
        self.progress.hand_out();
        if let Err(error) =
            store::write_atomically(&file, &[digest.0.to_le_bytes().as_slice(), &COOKED.encode(&value)].concat())
        {
            self.warned
                .call_once(|| log::warn!("{}: {error}; assets will be cooked at every start", self.folder.display()));
        }
        Ok(value)
    }
}

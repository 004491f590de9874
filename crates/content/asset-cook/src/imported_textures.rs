//! The textures of imported models. Each is cooked and kept by itself, so that models which share an image share its
//! texture, on disk and in memory.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use asset_import::TextureJob;
use determinism::Hash;
use model::Texture;
use serde::{Deserialize, Serialize};
use source_text::Fault;

use crate::Cache;
use crate::cache::Slot;

/// Where the cache keeps one texture of a model.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TextureKey {
    name: String,
    /// This is the path of its image from the model's folder, unless the model holds it.
    path: Option<PathBuf>,
    variant: Hash,
}

impl TextureKey {
    fn source(&self, model: &Path) -> PathBuf {
        self.path.as_ref().map_or_else(|| model.to_owned(), |path| model.with_file_name("").join(path))
    }

    fn part(&self) -> String {
        format!("texture-{}", self.variant)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The imported textures that are in memory, by name. Clones share them.
#[derive(Clone, Debug, Default)]
pub(crate) struct LiveTextures(Arc<Mutex<BTreeMap<String, Weak<Texture>>>>);

impl LiveTextures {
    fn get(&self, name: &str) -> Option<Arc<Texture>> {
        lock(&self.0).get(name)?.upgrade()
    }

    /// Returns the texture of this name that is in memory, which is the given one unless another thread came first.
    fn share(&self, name: &str, texture: Texture) -> Arc<Texture> {
        let mut live = lock(&self.0);
        live.retain(|_, texture| texture.strong_count() > 0);
        let shared = live.get(name).and_then(Weak::upgrade).unwrap_or_else(|| Arc::new(texture));
        live.insert(name.to_owned(), Arc::downgrade(&shared));
        shared
    }
}

/// Gathers the textures of one model, from the cache or by cooking them.
pub(crate) struct ModelTextures<'a> {
    model: &'a Path,
    cache: &'a Cache,
    gathered: Mutex<BTreeMap<String, (TextureKey, Arc<Texture>)>>,
}

impl<'a> ModelTextures<'a> {
    pub(crate) fn new(model: &'a Path, cache: &'a Cache) -> Self {
        Self { model, cache, gathered: Mutex::default() }
    }

    fn keep(&self, key: &TextureKey, texture: Arc<Texture>) -> Arc<Texture> {
        lock(&self.gathered).insert(key.name.clone(), (key.clone(), Arc::clone(&texture)));
        texture
    }

    /// A pack must be handed every texture, so while one is being made none is taken from memory.
    fn live(&self, key: &TextureKey) -> Option<Arc<Texture>> {
        self.cache.live_textures.get(&key.name).filter(|_| self.cache.harvest.is_none())
    }

    /// Gathers a texture that has been cooked before, if it is still there.
    pub(crate) fn load(&self, key: &TextureKey) {
        let stored = || {
            let slot = Slot { source: &key.source(self.model), part: &key.part() };
            let texture = self.cache.find(slot, &key.name, |_| true).ok()??;
            Some(self.cache.live_textures.share(&key.name, texture))
        };
        if let Some(texture) = self.live(key).or_else(stored) {
            self.keep(key, texture);
        }
    }

    pub(crate) fn has_all(&self, keys: &[TextureKey]) -> bool {
        keys.iter().all(|key| lock(&self.gathered).contains_key(&key.name))
    }

    pub(crate) fn cook(&self, job: &TextureJob) -> Result<Arc<Texture>, Fault> {
        let key = TextureKey { name: job.name.clone(), path: job.path.clone(), variant: job.variant };
        // Another file may have the same image. This one still needs its own entry, to find the texture without that file.
        let cook = || self.live(&key).map_or_else(|| job.cook(), |texture| Ok(Texture::clone(&texture)));
        let slot = Slot { source: &key.source(self.model), part: &key.part() };
        let texture = match self.live(&key).filter(|_| self.cache.has(slot, &key.name)) {
            Some(texture) => texture,
            None => self.cache.live_textures.share(&key.name, self.cache.get_or_cook(slot, &key.name, cook)?),
        };
        Ok(self.keep(&key, texture))
    }

    /// Returns the key of a texture that has been gathered.
    pub(crate) fn key(&self, name: &str) -> Option<TextureKey> {
        lock(&self.gathered).get(name).map(|(key, _)| key.clone())
    }

    /// Returns the textures that these keys name, all of which have been gathered.
    pub(crate) fn named(&self, keys: &[TextureKey]) -> BTreeMap<String, Arc<Texture>> {
        let gathered = lock(&self.gathered);
        keys.iter().filter_map(|key| Some((key.name.clone(), Arc::clone(&gathered.get(&key.name)?.1)))).collect()
    }
}

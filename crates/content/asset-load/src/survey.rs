//! Going through every asset: to check them, and to pack them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::PoisonError;

use rayon::prelude::*;
use source_text::Fault;

use crate::{Assets, Harvest, OSSUARY, seeded_name};

/// The folder of a pack that holds what is cooked.
pub(crate) const COOKED: &str = "cooked";

/// How many of each there are.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Stock {
    pub models: usize,
    pub textures: usize,
    pub skies: usize,
    pub levels: usize,
}

impl Assets {
    /// Checks and cooks every asset, whether or not a level has it.
    pub fn check_all(&self) -> Result<Stock, Fault> {
        let (models, levels, textures, skies) =
            (self.model_names(), self.level_names(), self.texture_names(), self.sky_names());
        self.textures(textures.iter().map(String::as_str))?;
        skies.iter().try_for_each(|sky| self.sky(sky).map(drop))?;
        self.progress().stage([0.0, 1.0], models.len());
        let maps_of = |model| {
            let cooked = self.model(model)?;
            let maps = cooked.mesh.texture_names();
            Ok(maps.filter(|&map| !cooked.textures.contains_key(map)).map(str::to_owned).collect())
        };
        let maps: Vec<Result<BTreeSet<String>, Fault>> = models.par_iter().with_max_len(1).map(maps_of).collect();
        let maps = maps.into_iter().collect::<Result<Vec<_>, _>>()?;
        let found = self.textures(maps.iter().flatten().map(String::as_str))?;
        for (model, maps) in models.iter().zip(&maps) {
            if let Some(map) = maps.iter().find(|&map| !found.contains_key(map)) {
                return Err(Fault::new(format!("the texture `{map}` has no source")).in_file(self.model_file(model)?));
            }
        }
        self.check_creatures()?;
        synth::Bank::load(&self.folder.join("sounds"))?.check_files()?;
        let rooms = self.room_files().into_iter().map(|file| file.display().to_string());
        for level in levels.iter().cloned().chain(rooms).chain([seeded_name(OSSUARY, 1)]) {
            self.visuals(&self.level(&level)?)?;
        }
        Ok(Stock { models: models.len(), textures: textures.len(), skies: skies.len(), levels: levels.len() })
    }

    /// Checks everything, and gives what a pack holds, by name: the sources, those in `shaders`, and all that is
    /// cooked from them. With the sources, a mod can change anything, and a later build can cook the pack anew.
    pub fn files_for_pack(&self, shaders: &Path) -> Result<BTreeMap<String, Vec<u8>>, Fault> {
        let (mut assets, harvest) = (self.clone(), Harvest::default());
        assets.cache.harvest = Some(harvest.clone());
        assets.check_all()?;
        let cooked = std::mem::take(&mut *harvest.lock().unwrap_or_else(PoisonError::into_inner));
        let mut files: BTreeMap<_, _> =
            cooked.into_iter().map(|(name, bytes)| (format!("{COOKED}/{name}"), bytes)).collect();
        for (name, folder) in [("assets", self.folder()), ("shaders", shaders)] {
            for listed in asset_files::list(folder) {
                files.insert(format!("{name}/{}", listed.name), source_text::read_bytes(&listed.file)?);
            }
        }
        Ok(files)
    }
}

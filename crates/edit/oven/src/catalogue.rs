use std::collections::{BTreeMap, BTreeSet};

use asset_files::names_under;
use asset_load::Assets;
use phrases::Phrases;
use schema::Names;

/// Every name that an assets folder offers.
#[derive(Debug, Default)]
pub struct Catalogue(BTreeMap<Names, Vec<String>>);

impl Catalogue {
    pub fn of(assets: &Assets) -> Self {
        let (rules, under) = (assets.rules(), |folder: &str| names_under(&assets.folder().join(folder), "toml"));
        let shaders = |folder: &str| {
            assets.shader_folder().map(|shaders| names_under(&shaders.join(folder), "wesl")).unwrap_or_default()
        };
        let phrases = source_text::read(&assets.folder().join("text.toml"))
            .and_then(|text| Phrases::parse(&text))
            .unwrap_or_default();
        let markers: BTreeSet<String> =
            rules.creatures().flat_map(|(kind, _)| rules.markers_of(kind)).map(|word| word.to_string()).collect();
        Self(BTreeMap::from([
            (Names::Model, assets.model_names().iter().map(ToString::to_string).collect()),
            (Names::Enemy, rules.foes().map(|(_, name)| name.to_owned()).collect()),
            (Names::Hazard, rules.hazards().map(|(_, name)| name.to_owned()).collect()),
            (Names::Effect, under("effects").into_iter().filter(|name| name != "events").collect()),
            (Names::Level, assets.level_names()),
            (Names::Room, under("rooms")),
            (Names::Kit, under("kits")),
            (Names::Sky, assets.sky_names()),
            (Names::Image, assets.texture_names()),
            (Names::Music, under("sounds/music")),
            (Names::Ambience, under("sounds/ambience")),
            (Names::Prompt, phrases.names_in("prompt").map(str::to_owned).collect()),
            (Names::Marker, markers.into_iter().collect()),
            (Names::Look, shaders("looks")),
            (Names::Motion, shaders("motions")),
            (Names::Material, shaders("materials")),
        ]))
    }

    pub fn names(&self, of: Names) -> &[String] {
        self.0.get(&of).map_or(&[], Vec::as_slice)
    }
}

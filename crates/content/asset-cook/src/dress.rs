//! A level's props: its own, and those that its kits strew.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use asset_id::{KitId, ModelId};
use dressing::{Kit, Solids};
use glam::Vec2;
use level::Prop;
use rayon::prelude::*;
use sculpt::Fittings;
use source_text::Fault;

use crate::{Cache, LevelSource, Models, Site};

pub(crate) struct Dressed {
    /// The level's own, and its kits'.
    pub(crate) props: Vec<Prop>,
    pub(crate) footprints: Vec<Vec<Vec2>>,
    /// Of the models that break.
    pub(crate) radii_m: BTreeMap<ModelId, f32>,
    pub(crate) fittings: BTreeMap<ModelId, Fittings>,
}

fn read_kit(source: &LevelSource, name: &KitId, folder: &Path, models: &Models) -> Result<Kit, Fault> {
    let file = folder.join(format!("{name}.toml"));
    if !asset_files::is_file(&file) {
        return Err(source.fault(name.as_str(), format!("there is no kit `{name}`, which would be {}", file.display())));
    }
    let text = source_text::read(&file)?;
    let kit = Kit::parse(&text).map_err(|fault| fault.in_file(&file))?;
    for model in kit.models() {
        models.file_of(model).map_err(|cause| Fault::new(cause).at_word(&text, model.as_str()).in_file(&file))?;
    }
    Ok(kit)
}

pub(crate) fn dress(source: &LevelSource, models: &Models, kits: &Path, cache: &Cache) -> Result<Dressed, Fault> {
    let named: BTreeSet<&KitId> = source.level.ground.floors.iter().flat_map(|floor| &floor.kit).collect();
    let read = |name: &KitId| Ok((name.clone(), read_kit(source, name, kits, models)?));
    let kits: BTreeMap<KitId, Kit> = named.into_iter().map(read).collect::<Result<_, Fault>>()?;
    let own = source.level.all_props();
    let names: BTreeSet<&ModelId> =
        own.iter().map(|prop| &prop.model).chain(kits.values().flat_map(Kit::models)).collect();
    for name in &names {
        models.file_of(name).map_err(|cause| source.fault(name.as_str(), cause))?;
    }
    cache.progress().stage([0.0, Site::SHARE], names.len());
    // Gathered whole before the first fault is taken, so that it is the same one every time.
    let fittings: Vec<_> =
        names.into_par_iter().map(|name| Ok((name.clone(), models.outline(name, cache)?.1))).collect();
    let fittings: BTreeMap<_, _> = fittings.into_iter().collect::<Result<_, Fault>>()?;

    let blocking: Solids =
        fittings.iter().map(|(name, fittings)| (name.clone(), fittings.footprints.clone())).collect();
    let radii_m: BTreeMap<_, _> =
        fittings.iter().filter_map(|(name, fittings)| Some((name.clone(), fittings.breakable_m?))).collect();
    let mut solids = blocking.clone();
    for (name, &radius_m) in &radii_m {
        solids.entry(name.clone()).or_default().push(dressing::disc(Vec2::ZERO, radius_m));
    }
    let props = dressing::dress(&source.level, &kits, &solids).map_err(|cause| source.fault("kit", cause))?;
    Ok(Dressed {
        footprints: props.iter().flat_map(|prop| dressing::filled_by(prop, &blocking)).collect(),
        props,
        radii_m,
        fittings,
    })
}

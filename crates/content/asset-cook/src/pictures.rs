//! Finds the sources of textures and skies by name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use asset_files::{names_under, uppermost};
use determinism::Hash;
use model::{CubeMap, Maps, Texture, TextureUse};
use paint::{IMAGE_EXTENSIONS, Painted};
use rayon::prelude::*;
use source_text::{Fault, read_bytes};

use crate::Cache;
use crate::cache::Slot;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Recipe(PathBuf),
    Folder(PathBuf),
    Image(PathBuf),
}

/// The file of that name and one of those extensions, if it lies inside `folder`.
fn find(folder: &Path, name: &str, extensions: &[&str]) -> Option<PathBuf> {
    let is_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    uppermost(extensions.iter().filter(|_| is_inside).map(|extension| folder.join(format!("{name}.{extension}"))))
}

fn find_image(folder: &Path, name: &str) -> Option<PathBuf> {
    find(folder, name, &IMAGE_EXTENSIONS)
}

fn is_recipe(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "toml")
}

fn images_under(folder: &Path) -> impl Iterator<Item = String> {
    IMAGE_EXTENSIONS.iter().flat_map(|extension| names_under(folder, extension))
}

impl Source {
    /// Also returns which map of a set the name means.
    fn of(folder: &Path, name: &str) -> Option<(Self, Option<usize>)> {
        let in_set = || {
            let (set, kind) = name.rsplit_once('/')?;
            let map = Maps::KINDS.iter().position(|known| *known == kind)?;
            let images = Maps::KINDS.iter().filter_map(|kind| find_image(folder, &format!("{set}/{kind}")));
            let file = uppermost(find(folder, set, &["toml"]).into_iter().chain(images))?;
            Some((if is_recipe(&file) { Self::Recipe(file) } else { Self::Folder(folder.join(set)) }, Some(map)))
        };
        let lone = || {
            let file = find(folder, name, &[&IMAGE_EXTENSIONS[..], &["toml"]].concat())?;
            Some((if is_recipe(&file) { Self::Recipe(file) } else { Self::Image(file) }, None))
        };
        in_set().or_else(lone)
    }

    fn cook(&self, cache: &Cache) -> Result<Painted, Fault> {
        match self {
            Self::Recipe(file) => {
                let text = source_text::read(file)?;
                cache.get_or_cook(Slot { source: file, part: "texture" }, &text, || {
                    paint::textures(&text).map_err(|fault| fault.in_file(file))
                })
            }
            Self::Image(file) => cook_image(file, TextureUse::SPRITE, cache).map(Painted::Lone),
            Self::Folder(folder) => {
                // Images that a mod lays over a recipe replace only those maps.
                let recipe = Some(folder.with_added_extension("toml")).filter(|file| asset_files::is_file(file));
                let others = match recipe.map(|file| Self::Recipe(file).cook(cache)).transpose()? {
                    Some(Painted::Set(maps)) => maps,
                    _ => paint::neutral_maps().into_iter().map(Arc::new).collect(),
                };
                let map = |((kind, usage), other)| match find_image(folder, kind) {
                    Some(file) => cook_image(&file, usage, cache),
                    None => Ok(other),
                };
                Maps::KINDS
                    .into_iter()
                    .zip(paint::MAP_USES)
                    .zip(others)
                    .map(map)
                    .collect::<Result<_, _>>()
                    .map(Painted::Set)
            }
        }
    }
}

fn cook_image(file: &Path, usage: TextureUse, cache: &Cache) -> Result<Arc<Texture>, Fault> {
    let bytes = read_bytes(file)?;
    cache.get_or_cook(Slot { source: file, part: "texture" }, &(Hash::of(&bytes), format!("{usage:?}")), || {
        let image = paint::decode_image(&bytes).map_err(|fault| fault.in_file(file))?;
        Ok(Arc::new(Texture::new(image, usage)))
    })
}

/// Those of `names` that have a source in `folder`.
pub fn textures(folder: &Path, names: &BTreeSet<&str>, cache: &Cache) -> Result<BTreeMap<String, Arc<Texture>>, Fault> {
    puffin::profile_function!();
    let mut wanted: BTreeMap<Source, Vec<(&str, Option<usize>)>> = BTreeMap::new();
    for &name in names {
        if let Some((source, map)) = Source::of(folder, name) {
            wanted.entry(source).or_default().push((name, map));
        }
    }
    let cooked: Vec<_> = wanted.par_iter().map(|(source, names)| (source.cook(cache), names)).collect();
    let mut textures = BTreeMap::new();
    for (painted, names) in cooked {
        let painted = painted?;
        for &(name, map) in names {
            let texture = match (&painted, map) {
                (Painted::Set(maps), Some(map)) => maps.get(map),
                (Painted::Lone(texture), None) => Some(texture),
                _ => None,
            };
            textures.extend(texture.map(|texture| (name.to_owned(), Arc::clone(texture))));
        }
    }
    Ok(textures)
}

/// Every texture that has a file in `folder`, in order. A broken recipe is listed under its own name.
pub fn texture_names(folder: &Path) -> Vec<String> {
    let mut names = BTreeSet::from_iter(images_under(folder));
    for name in names_under(folder, "toml") {
        if source_text::read(&folder.join(format!("{name}.toml"))).is_ok_and(|text| paint::is_set(&text)) {
            names.extend(Maps::of_set(&name).textures().map(str::to_owned));
        } else {
            names.insert(name);
        }
    }
    names.into_iter().collect()
}

/// Every sky in `folder`, in order.
pub fn sky_names(folder: &Path) -> Vec<String> {
    let names: BTreeSet<String> = images_under(folder).chain(names_under(folder, "toml")).collect();
    names.into_iter().collect()
}

/// The sky of that name in `folder`.
pub fn sky(folder: &Path, name: &str, cache: &Cache) -> Result<CubeMap, Fault> {
    puffin::profile_function!(name);
    let found = find(folder, name, &[&["toml"], &IMAGE_EXTENSIONS[..]].concat());
    if let Some(file) = found.clone().filter(|file| is_recipe(file)) {
        let text = source_text::read(&file)?;
        cache.get_or_cook(Slot { source: &file, part: "sky" }, &text, || {
            paint::sky(&text).map_err(|fault| fault.in_file(&file))
        })
    } else if let Some(file) = found {
        let bytes = read_bytes(&file)?;
        cache.get_or_cook(Slot { source: &file, part: "sky" }, &Hash::of(&bytes), || {
            paint::sky_from_image(&bytes).map_err(|fault| fault.in_file(&file))
        })
    } else {
        let known = sky_names(folder).join(", ");
        Err(Fault::new(format!("there is no sky `{name}`; there are {known}")).in_file(folder))
    }
}

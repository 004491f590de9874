//! The textures that come with a model. They are asked for while its materials are read, and then made all at once.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use determinism::Hash;
use glam::Vec3;
use model::{Map, Material, Texture, TextureUse};
use rayon::prelude::*;
use source_text::Fault;

use crate::conversion::Conversion;
use crate::neighbours::Neighbours;

const PLACEHOLDER: &str = "imported/placeholder";
/// All the textures of a model may have as many pixels as 128 of the largest size that is kept.
const MAX_PIXELS: u64 = 128 * (Texture::MAX_SIDE as u64).pow(2);

/// Makes one texture, or finds it made already. It is called on any thread.
pub type TextureCook<'a> = &'a (dyn Fn(&TextureJob) -> Result<Arc<Texture>, Fault> + Sync);

/// An image file whose header has been read.
#[derive(Debug)]
pub(crate) struct ImageFile {
    /// This is what a warning calls it.
    label: String,
    /// This is its path from the model's folder, unless the model holds it.
    path: Option<PathBuf>,
    bytes: Vec<u8>,
    hash: Hash,
    pixels: u64,
}

/// All that one texture is made from.
#[derive(Debug)]
pub struct TextureJob {
    /// It changes with the content of the images, and with how they are used.
    pub name: String,
    /// This is the path of its first image from the model's folder, unless the model holds that image.
    pub path: Option<PathBuf>,
    /// This tells the job from the others of that file. It stays the same when the images are edited.
    pub variant: Hash,
    images: [Option<Arc<ImageFile>>; 2],
    conversion: Conversion,
    usage: TextureUse,
}

impl TextureJob {
    /// Decodes the images, and returns the picture that they make together.
    pub fn decode(&self) -> Result<model::Image, Fault> {
        let decode = |file: &Arc<ImageFile>| {
            paint::decode_image(&file.bytes).map_err(|fault| Fault::new(format!("{} {fault}", file.label)))
        };
        let [first, second] = self.images.each_ref().map(|file| file.as_ref().map(decode).transpose());
        Ok(self.conversion.apply(first?, second?))
    }

    pub fn cook(&self) -> Result<Texture, Fault> {
        puffin::profile_function!();
        Ok(Texture::new(self.decode()?, self.usage))
    }
}

/// The textures that a model's materials have asked for.
#[derive(Default)]
pub(crate) struct Textures {
    /// This holds each image by its label, or `None` for one that cannot be used.
    images: BTreeMap<String, Option<Arc<ImageFile>>>,
    jobs: BTreeMap<String, TextureJob>,
}

/// The name that a map has until [`Textures::finish`], if its image cannot be used.
const LOST: &str = "";

impl Textures {
    /// Returns the image with this label, which `read` is asked for only once. One that cannot be used is a warning.
    pub(crate) fn image(
        &mut self,
        label: &str,
        log: &Neighbours,
        read: impl FnOnce() -> Option<(Option<PathBuf>, Vec<u8>)>,
    ) -> Option<Arc<ImageFile>> {
        let open = || {
            let (path, bytes) = read().ok_or_else(|| Fault::new("is missing"))?;
            let pixels = paint::image_size(&bytes)?.as_u64vec2().element_product();
            let path = path.map(|path| log.relative(&path));
            Ok(Arc::new(ImageFile { label: label.to_owned(), path, hash: Hash::of(&bytes), bytes, pixels }))
        };
        let warn = |fault: &Fault| log.warn(format!("{label} {fault}"));
        self.images.entry(label.to_owned()).or_insert_with(|| open().inspect_err(warn).ok()).clone()
    }

    /// Asks for a texture of one or two images, and returns its name. Without any image the map counts as lost.
    pub(crate) fn request(
        &mut self,
        images: [Option<Arc<ImageFile>>; 2],
        conversion: Conversion,
        usage: TextureUse,
    ) -> String {
        let Some(first) = images.iter().flatten().next() else { return LOST.to_owned() };
        let path = first.path.clone();
        let method =
            Hash::of(format!("{conversion:?} {usage:?} {:?}", images.each_ref().map(Option::is_some)).as_bytes());
        let content = images.iter().flatten().fold(method, |sum, image| sum.then(&image.hash.0.to_le_bytes()));
        let variant = images.iter().flatten().fold(method, |sum, image| sum.then(image.label.as_bytes()));
        let name = format!("imported/{content}");
        self.jobs.entry(name.clone()).or_insert(TextureJob {
            name: name.clone(),
            path,
            variant,
            images,
            conversion,
            usage,
        });
        name
    }

    /// Makes every texture. A material loses each map whose texture cannot be made, and keeps the rest.
    pub(crate) fn finish(
        self,
        materials: &mut [Material],
        cook: TextureCook<'_>,
        log: &Neighbours,
    ) -> Result<BTreeMap<String, Arc<Texture>>, String> {
        let pixels = |job: &TextureJob| job.images.iter().flatten().map(|image| image.pixels).max().unwrap_or(0);
        if self.jobs.values().map(pixels).sum::<u64>() > MAX_PIXELS {
            return Err("its textures have more pixels than 128 of 4096x4096".to_owned());
        }
        let make =
            |job: TextureJob| Some((job.name.clone(), cook(&job).inspect_err(|fault| log.warn(fault.cause())).ok()?));
        let jobs: Vec<TextureJob> = self.jobs.into_values().collect();
        let mut textures: BTreeMap<_, _> = jobs.into_par_iter().with_max_len(1).filter_map(make).collect();
        for material in materials {
            drop_lost_maps(material, &mut textures);
        }
        Ok(textures)
    }
}

fn drop_lost_maps(material: &mut Material, textures: &mut BTreeMap<String, Arc<Texture>>) {
    let maps = &mut material.maps;
    let drop_if_lost = |map: &mut Option<Map>| map.take_if(|map| !textures.contains_key(&map.texture)).is_some();
    for map in [&mut maps.normal, &mut maps.height, &mut maps.occlusion] {
        drop_if_lost(map);
    }
    // The factors beside these two maps are mostly 1, which alone would make a lamp or a black metal of the surface.
    if drop_if_lost(&mut maps.emission) {
        material.emission = Vec3::ZERO;
    }
    if drop_if_lost(&mut maps.surface) {
        material.metallic = 0.0;
    }
    if drop_if_lost(&mut maps.colour) {
        textures.entry(PLACEHOLDER.to_owned()).or_insert_with(|| Arc::new(Texture::placeholder()));
        maps.colour = Some(Map::new(PLACEHOLDER));
        material.colour = Vec3::ONE;
    }
}

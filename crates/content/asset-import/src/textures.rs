//! The textures that come with a model. They are asked for while its materials are read, and then made all at once.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use determinism::Hash;
use glam::{UVec2, Vec3};
use model::{Image, Map, Material, Texture, TextureUse};
use rayon::prelude::*;
use source_text::Fault;

use crate::conversion::{Conversion, WHITE};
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

/// What a material has in one place where it may name an image.
#[derive(Clone, Debug)]
pub(crate) enum Input {
    /// This counts as white.
    Unnamed,
    /// The image is missing, damaged or of another format.
    Lost,
    File(Arc<ImageFile>),
}

#[derive(Debug)]
enum Layer {
    Plain([u8; 4]),
    File(Arc<ImageFile>),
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
    layers: [Layer; 2],
    conversion: Conversion,
    usage: TextureUse,
}

fn files(layers: &[Layer]) -> impl Iterator<Item = &ImageFile> {
    layers.iter().filter_map(|layer| if let Layer::File(file) = layer { Some(&**file) } else { None })
}

impl TextureJob {
    /// Decodes the images, and returns the picture that they make together.
    pub fn decode(&self) -> Result<Image, Fault> {
        let [first, second] = self.layers.each_ref().map(|layer| match layer {
            Layer::Plain(pixel) => Ok(Image::from_fn(UVec2::ONE, |_, _| *pixel)),
            Layer::File(file) => {
                paint::decode_image(&file.bytes).map_err(|fault| Fault::new(format!("{} {fault}", file.label)))
            }
        });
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
    /// This holds each image by its label.
    images: BTreeMap<String, Input>,
    jobs: BTreeMap<String, TextureJob>,
}

/// This is the name that a map has until [`Textures::finish`], if its image cannot be used.
const LOST: &str = "";

impl Textures {
    /// Returns the image with this label, if it has been added.
    pub(crate) fn known(&self, label: &str) -> Option<Input> {
        self.images.get(label).cloned()
    }

    /// Adds an image, given its bytes and any file that they are from. One that cannot be used is a warning.
    pub(crate) fn add_image(
        &mut self,
        label: &str,
        found: Option<(Option<PathBuf>, Vec<u8>)>,
        log: &Neighbours,
    ) -> Input {
        let open = || -> Result<_, Fault> {
            let (path, bytes) = found.ok_or_else(|| Fault::new("is missing"))?;
            let pixels = paint::image_size(&bytes)?.as_u64vec2().element_product();
            let path = path.map(|path| log.relative(&path));
            Ok(ImageFile { label: label.to_owned(), path, hash: Hash::of(&bytes), bytes, pixels })
        };
        let input = match open() {
            Ok(file) => Input::File(Arc::new(file)),
            Err(fault) => {
                log.warn(format!("{label} {fault}"));
                Input::Lost
            }
        };
        self.images.insert(label.to_owned(), input.clone());
        input
    }

    /// Asks for a texture of one or two images, and returns its name.
    pub(crate) fn request(&mut self, inputs: [Input; 2], conversion: Conversion, usage: TextureUse) -> String {
        let layer = |slot: usize| match &inputs[slot] {
            Input::Unnamed => Some(Layer::Plain(WHITE)),
            Input::Lost => conversion.stand_in(slot).map(Layer::Plain),
            Input::File(file) => Some(Layer::File(Arc::clone(file))),
        };
        let [Some(first), Some(second)] = [0, 1].map(layer) else { return LOST.to_owned() };
        let layers = [first, second];
        let plain_pixels =
            layers.each_ref().map(|layer| if let Layer::Plain(pixel) = layer { Some(pixel) } else { None });
        let method = Hash::of(format!("{conversion:?} {usage:?} {plain_pixels:?}").as_bytes());
        let content = files(&layers).fold(method, |sum, file| sum.then(&file.hash.0.to_le_bytes()));
        let path = files(&layers).next().and_then(|file| file.path.clone());
        // Other models may use an image file in other ways. What the model holds itself is simply numbered.
        let variant = match path {
            Some(_) => files(&layers).fold(method, |sum, file| sum.then(file.label.as_bytes())),
            None => Hash(self.jobs.len() as u64),
        };
        let name = format!("imported/{content}");
        self.jobs.entry(name.clone()).or_insert(TextureJob {
            name: name.clone(),
            path,
            variant,
            layers,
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
        let pixels = |job: &TextureJob| files(&job.layers).map(|file| file.pixels).max().unwrap_or(0);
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
    let is_lost = |map: &Option<Map>| map.as_ref().is_some_and(|map| !textures.contains_key(&map.texture));
    // The factors beside these two maps are mostly 1, which alone would make a lamp or a black metal of the surface.
    if is_lost(&maps.emission) {
        material.emission = Vec3::ZERO;
    }
    if is_lost(&maps.surface) {
        material.metallic = 0.0;
    }
    for map in [&mut maps.normal, &mut maps.surface, &mut maps.emission, &mut maps.height, &mut maps.occlusion] {
        if is_lost(map) {
            *map = None;
        }
    }
    if is_lost(&maps.colour) {
        textures.entry(PLACEHOLDER.to_owned()).or_insert_with(|| Arc::new(Texture::placeholder()));
        maps.colour = Some(Map::new(PLACEHOLDER));
        material.colour = Vec3::ONE;
    }
}

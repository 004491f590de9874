//! The textures that come with a model.

use std::collections::BTreeMap;
use std::sync::Arc;

use determinism::Hash;
use glam::{Vec2, Vec3};
use model::{Material, Texture};

use crate::neighbours::Neighbours;

const PLACEHOLDER: &str = "imported/placeholder";
/// The range of a bump map of strength 1, as a share of its width.
const BUMP_DEPTH: f32 = 0.012;
/// Each takes 1.4 MB, however small its file.
const MOST: usize = 500;

#[derive(Default)]
pub(crate) struct Images(BTreeMap<String, Arc<Texture>>);

impl Images {
    /// Decodes an image and returns its name. If it is missing, damaged or of another format, that is a warning
    /// which calls it `label`.
    pub(crate) fn add(&mut self, bytes: Option<&[u8]>, label: &str, is_srgb: bool, log: &Neighbours) -> Option<String> {
        let decoded = bytes.ok_or_else(|| "is missing".to_owned()).and_then(|bytes| {
            let name = format!("imported/{}-{}", Hash::of(bytes), if is_srgb { "srgb" } else { "linear" });
            if !self.0.contains_key(&name) {
                if self.0.len() >= MOST {
                    return Err(format!("is past the {MOST} images that a model may have"));
                }
                let texture = paint::texture_from_image(bytes, is_srgb).map_err(|fault| {
                    other_format(bytes, label).map_or(fault.to_string(), |format| {
                        format!("is {format}, which is not supported; save it as PNG or JPEG")
                    })
                })?;
                self.0.insert(name.clone(), Arc::new(texture));
            }
            Ok(name)
        });
        decoded.inspect_err(|cause| log.warn(format!("{label} {cause}; a placeholder is shown"))).ok()
    }

    /// For a material that lacks one of its images.
    pub(crate) fn show_placeholder(&mut self, material: &mut Material) {
        self.0.entry(PLACEHOLDER.to_owned()).or_insert_with(|| Arc::new(Texture::placeholder()));
        *material = Material::matte(Vec3::ONE);
        material.maps.colour = Some(PLACEHOLDER.to_owned());
    }

    /// A bump map may hold normals or heights. Either way this gives normals.
    pub(crate) fn normals_of_bumps(&mut self, name: String, strength: f32) -> String {
        let smallest = &self.0[&name].mips()[Texture::MIPS as usize - 1];
        if smallest[2].saturating_sub(smallest[0].max(smallest[1])) > 40 {
            return name;
        }
        self.derive(&name, &format!("normals-{strength}"), |heights, column, row| {
            let height = |right: u32, down: u32| f32::from(heights.texel(column + right, row + down)[0]) / 255.0;
            let back = Texture::SIDE - 1;
            // Rows run down the image, and green points up it.
            let fall = Vec2::new(height(back, 0) - height(1, 0), height(0, 1) - height(0, back));
            (fall * strength * BUMP_DEPTH * Texture::SIDE as f32 * 0.5).extend(1.0).normalize() * 0.5 + 0.5
        })
    }

    /// A surface map in which each texel's roughness and metalness are `finish` of its brightness in `name`.
    pub(crate) fn surface_of(&mut self, name: &str, kind: &str, finish: impl Fn(f32) -> Vec2) -> String {
        self.derive(name, kind, |source, column, row| {
            let [red, green, blue, _] = source.texel(column, row).map(f32::from);
            let finish = finish((red + green + blue) / 765.0);
            Vec3::new(1.0, finish.x, finish.y)
        })
    }

    fn derive(&mut self, source: &str, kind: &str, texel: impl Fn(&Texture, u32, u32) -> Vec3) -> String {
        if self.0.len() >= MOST {
            return source.to_owned();
        }
        let (name, source) = (format!("{source}-{kind}"), Arc::clone(&self.0[source]));
        let bytes =
            |column, row| texel(&source, column, row).extend(1.0).to_array().map(|part| (part * 255.0 + 0.5) as u8);
        self.0.entry(name.clone()).or_insert_with(|| Arc::new(Texture::from_fn(false, bytes)));
        name
    }

    pub(crate) fn into_used(mut self, materials: &[Material]) -> BTreeMap<String, Arc<Texture>> {
        self.0.retain(|name, _| materials.iter().any(|material| material.maps.all().contains(&Some(name))));
        self.0
    }
}

fn other_format(bytes: &[u8], label: &str) -> Option<&'static str> {
    match bytes {
        [b'R', b'I', b'F', b'F', ..] => Some("WebP"),
        [0xAB, b'K', b'T', b'X', ..] => Some("KTX"),
        [b'D', b'D', b'S', ..] => Some("DDS"),
        [b'B', b'M', ..] => Some("BMP"),
        [b'I', b'I', 42, ..] | [b'M', b'M', 0, 42, ..] => Some("TIFF"),
        _ => label.to_lowercase().contains(".tga").then_some("TGA"),
    }
}

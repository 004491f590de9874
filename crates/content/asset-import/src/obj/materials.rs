//! MTL materials as metallic-roughness ones.

use std::collections::BTreeMap;

use glam::{FloatExt, Vec3};
use model::{AlphaMode, Map, Material, TextureUse};
use source_text::Fault;

use super::library::{self, MapStatement};
use crate::Options;
use crate::conversion::Conversion;
use crate::neighbours::Neighbours;
use crate::textures::{Input, Textures};

const USUAL_COLOUR: Vec3 = Vec3::splat(0.6);
/// This is the roughness of a surface without highlights.
const DULL: f32 = 0.9;

/// Returns one material for each of `names`.
pub(super) fn read(
    libraries: &[String],
    names: &[&str],
    options: &Options,
    textures: &mut Textures,
    neighbours: &Neighbours,
) -> Result<Vec<Material>, Fault> {
    let mut known = BTreeMap::new();
    let mut is_whole = true;
    for line in libraries {
        // It is one name with spaces in it, or several.
        let several = || line.split_whitespace().map(|name| neighbours.read(name)).collect::<Option<Vec<_>>>();
        let Some(files) = neighbours.read(line).map(|found| vec![found]).or_else(several) else {
            neighbours.warn(format!("the material library `{line}` is missing"));
            is_whole = false;
            continue;
        };
        for (file, bytes) in files {
            let materials = library::parse(&source_text::decode(&bytes)).map_err(|fault| fault.in_file(&file))?;
            known.extend(materials.into_iter().map(|material| (material.name.clone(), material)));
        }
    }
    let material = |&name: &&str| match known.get(name) {
        Some(given) => Converter { given, textures, neighbours }.convert(options),
        None => {
            if is_whole && !name.is_empty() {
                neighbours.warn(format!("the material `{name}` is in no library"));
            }
            Material::matte(USUAL_COLOUR)
        }
    };
    Ok(names.iter().map(material).collect())
}

struct Converter<'a> {
    given: &'a tobj::Material,
    textures: &'a mut Textures,
    neighbours: &'a Neighbours,
}

impl<'a> Converter<'a> {
    fn other(&self, key: &str) -> Option<&'a String> {
        self.given.unknown_param.get(key)
    }

    fn fraction(&self, key: &str) -> Option<f32> {
        Some(self.other(key)?.parse::<f32>().ok()?.clamp(0.0, 1.0))
    }

    /// Makes a map of the images that one or two statements name. It lies as the first of them says.
    fn map(&mut self, statements: [Option<&String>; 2], conversion: Conversion, usage: TextureUse) -> Option<Map> {
        let statements = statements.map(|text| text.map(|text| MapStatement::parse(text)));
        let images = statements.each_ref().map(|statement| {
            let Some(MapStatement { file, .. }) = statement else { return Input::Unnamed };
            let label = format!("the texture `{file}`");
            self.textures.known(&label).unwrap_or_else(|| {
                let found = self.neighbours.read(file).map(|(path, bytes)| (Some(path), bytes));
                self.textures.add_image(&label, found, self.neighbours)
            })
        });
        let first = statements.iter().flatten().next()?;
        Some(first.lay(self.textures.request(images, conversion, usage)))
    }

    fn convert(mut self, options: &Options) -> Material {
        let mut material = Material::matte(Vec3::ONE);
        self.set_colour(&mut material);
        self.set_finish(&mut material);

        let glow = self.given.emissive.map_or(Vec3::ZERO, Vec3::from).clamp(Vec3::ZERO, Vec3::splat(1e4));
        material.maps.emission = self.map([self.other("map_ke"), None], Conversion::None, TextureUse::COLOUR);
        material.emission = if material.maps.emission.is_some() && glow == Vec3::ZERO { Vec3::ONE } else { glow };

        let heights = self.other("height");
        let bumps = self.given.normal_texture.as_ref().or(heights);
        let strength = bumps.map_or(1.0, |statement| MapStatement::parse(statement).bump_strength);
        material.maps.normal = self.map([bumps, None], Conversion::NormalsFromBumps { strength }, TextureUse::DATA);
        material.maps.height = self.map([heights, None], Conversion::None, TextureUse::DATA);
        material.displacement_m = options.displacement_m;
        if self.other("refl").is_some() {
            self.neighbours.warn("`refl` maps are not supported");
        }
        material
    }

    fn alpha(&self) -> f32 {
        // Some programs mean opacity by `Tr`, so 1 is no more see-through than 0.
        let of_transparency =
            self.fraction("tr").filter(|&transparency| transparency < 1.0).map(|transparency| 1.0 - transparency);
        let alpha = self.given.dissolve.or(of_transparency).unwrap_or(1.0).clamp(0.0, 1.0);
        if alpha > 0.0 {
            return alpha;
        }
        if self.given.dissolve_texture.is_none() {
            self.neighbours.warn(format!(
                "the material `{}` has `d 0`, which would hide it, and is drawn opaque",
                self.given.name
            ));
        }
        1.0
    }

    fn set_colour(&mut self, material: &mut Material) {
        let colours = self.given.diffuse_texture.as_ref();
        let alphas = self.given.dissolve_texture.as_ref();
        material.maps.colour = match alphas {
            Some(_) => self.map([colours, alphas], Conversion::ColourWithAlpha, TextureUse::SPRITE),
            None => self.map([colours, None], Conversion::None, TextureUse::COLOUR),
        };
        // Exporters write a grey beside a colour map, and their own programs show the map alone.
        if colours.is_none() {
            material.colour = self.given.diffuse.map_or(USUAL_COLOUR, Vec3::from).clamp(Vec3::ZERO, Vec3::ONE);
        }
        material.alpha = self.alpha();
        if material.alpha < 1.0 || alphas.is_some() {
            material.alpha_mode = AlphaMode::Blend;
            // OBJ has no word for it, and leaves and panes are seen from both sides.
            material.is_two_sided = true;
        }
    }

    fn set_finish(&mut self, material: &mut Material) {
        // Blender writes `Ns` as 1000 times the square of the smoothness.
        let smoothness = (self.given.shininess.unwrap_or(250.0).clamp(0.0, 1000.0) / 1000.0).sqrt();
        let glossy = (1.0 - smoothness).clamp(0.05, DULL);
        let highlights =
            self.given.specular.map_or(0.0, |colour| (Vec3::from(colour).max_element() * 2.0).clamp(0.0, 1.0));
        let roughness = self.fraction("pr").unwrap_or(DULL.lerp(glossy, highlights));
        let (roughnesses, range) = match (self.other("map_pr"), &self.given.specular_texture) {
            (Some(map), _) => (Some(map), [0.0, 1.0]),
            (None, Some(map)) => (Some(map), [DULL, glossy.min(0.5)]),
            (None, None) => (None, [roughness; 2]),
        };
        let metals = self.other("map_pm");
        material.maps.surface =
            self.map([roughnesses, metals], Conversion::Surface { roughness: range }, TextureUse::DATA);
        material.roughness = if material.maps.surface.is_some() { 1.0 } else { roughness };
        material.metallic = if metals.is_some() { 1.0 } else { self.fraction("pm").unwrap_or(0.0) };
    }
}

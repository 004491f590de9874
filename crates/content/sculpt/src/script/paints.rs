//! Materials, tints and shading.

use std::sync::Arc;

use glam::Vec3;
use model::{Maps, Material};

use super::Language;
use super::args::{self, Args, POSITIVE, SHARE, SIZE};
use crate::shape::{Change, Fade, Node, Paint, Shape};

/// The size at which maps repeat, unless the recipe says.
const TILE_M: f32 = 2.0;

pub(super) fn define(language: &mut Language) {
    language.engine.register_type_with_name::<Paint>("material");
    language.define("material", [1, 2], |args, _| material(args));
    language.define("paint", [2], |args, _| {
        Shape::new(Node::Changed(args.shape()?, Change::Paint(args::cast(&args.value()?, "a material")?)))
    });
    language.define("tint", [2], |args, _| {
        Shape::new(Node::Changed(args.shape()?, Change::Tint(args::colour(&args.value()?)?)))
    });
    language.define("fade", [4], |args, _| {
        let shape = args.shape()?;
        let fade = Fade { ends: [args.point()?, args.point()?], tint: args::colour(&args.value()?)? };
        Shape::new(Node::Changed(shape, Change::Fade(fade)))
    });
    language.define("floating", [0], |_, draft| {
        draft.is_floating = true;
        Ok(())
    });
    language.define("crease", [2], |args, _| {
        Shape::new(Node::Changed(args.shape()?, Change::Crease(args.number(0.0..=180.0)?)))
    });
}

fn material(args: &mut Args) -> Result<Paint, String> {
    let mut material = Material::matte(args::colour(&args.value()?)?.min(Vec3::ONE));
    let (mut wear, mut glow) = (0.35, 1.0);
    for (name, value) in &args.options()? {
        match name.as_str() {
            "roughness" => material.roughness = args::number(value, SHARE)?,
            "metallic" => material.metallic = args::number(value, SHARE)?,
            "emission" => material.emission = args::colour(value)?,
            "glow" => glow = args::number(value, SIZE)?,
            "emission_cover" => material.emission_cover = args::number(value, SHARE)?,
            "grain" => material.grain = args::number(value, SHARE)?,
            "grain_size_m" => material.grain_size_m = args::triple(value, POSITIVE)?,
            "wear" => wear = args::number(value, 0.0..=3.0)?,
            "maps" => material.maps = Maps::of_set(&args::name(value)?),
            "tile_m" => material.tile_m = Some(args::number(value, POSITIVE)?),
            "displacement_m" => material.displacement_m = args::number(value, 0.0..=2.0)?,
            "mortar" => material.mortar = args::number(value, SHARE)?,
            "gathers" => material.gathers = args::number(value, SHARE)?,
            "reflective" => material.is_reflective = args::flag(value)?,
            "snippet" => material.snippet = Some(args::name(value)?),
            _ => return Err(format!("a material has no `{name}`")),
        }
    }
    material.emission *= glow;
    if material.maps != Maps::default() {
        material.tile_m.get_or_insert(TILE_M);
    } else if material.displacement_m > 0.0 {
        return Err("`displacement_m` needs `maps`, whose height it follows".to_owned());
    }
    Ok(Paint { material: Arc::new(material), wear })
}

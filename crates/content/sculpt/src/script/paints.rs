//! Materials, tints and shading.

use glam::Vec3;
use model::Material;

use super::Language;
use super::args::{self, Args, POSITIVE, SHARE, SIZE};
use crate::shape::{Change, Fade, Node, Paint, Shape};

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
    language.define("crease", [2], |args, _| {
        Shape::new(Node::Changed(args.shape()?, Change::Crease(args.number(0.0..=180.0)?)))
    });
}

fn material(args: &mut Args) -> Result<Paint, String> {
    let mut material = Material::matte(args::colour(&args.value()?)?.min(Vec3::ONE));
    let (mut wear, mut glow) = (0.35, 1.0);
    let options = if args.left() > 0 { args::map(&args.value()?)? } else { rhai::Map::new() };
    for (name, value) in &options {
        match name.as_str() {
            "roughness" => material.roughness = args::number(value, SHARE)?,
            "metallic" => material.metallic = args::number(value, SHARE)?,
            "emission" => material.emission = args::colour(value)?,
            "glow" => glow = args::number(value, SIZE)?,
            "emission_cover" => material.emission_cover = args::number(value, SHARE)?,
            "grain" => material.grain = args::number(value, SHARE)?,
            "grain_size_m" => material.grain_size_m = args::triple(value, POSITIVE)?,
            "wear" => wear = args::number(value, 0.0..=3.0)?,
            _ => return Err(format!("a material has no `{name}`")),
        }
    }
    material.emission *= glow;
    Ok(Paint { material, wear })
}

//! MTL materials as metallic-roughness ones.

use std::collections::BTreeMap;

use glam::{FloatExt, Vec2, Vec3};
use model::Material;
use source_text::Fault;

use super::lines::{numbers, statements};
use crate::Options;
use crate::images::Images;
use crate::neighbours::Neighbours;

const USUAL_COLOUR: Vec3 = Vec3::splat(0.6);
/// The roughness of a surface without highlights.
const DULL: f32 = 0.9;

/// One for each of `names`.
pub(super) fn read(
    libraries: &[String],
    names: &[String],
    options: &Options,
    neighbours: &Neighbours,
) -> Result<(Vec<Material>, Images), Fault> {
    let (mut known, mut is_whole) = (BTreeMap::new(), true);
    for line in libraries {
        // It is one name with spaces in it, or several.
        let several = || line.split_whitespace().map(|name| neighbours.read(name)).collect::<Option<Vec<_>>>();
        let Some(files) = neighbours.read(line).map(|found| vec![found]).or_else(several) else {
            neighbours.warn(format!("the material library `{line}` is missing"));
            is_whole = false;
            continue;
        };
        for (file, bytes) in files {
            let materials = parse(&source_text::decode(&bytes)).map_err(|fault| fault.in_file(&file))?;
            known.extend(materials.into_iter().map(|material| (material.name.clone(), material)));
        }
    }
    let mut images = Images::default();
    let material = |name: &String| {
        if is_whole && !name.is_empty() && !known.contains_key(name) {
            neighbours.warn(format!("the material `{name}` is in no library"));
        }
        known.get(name).map_or(Material::matte(USUAL_COLOUR), |given| convert(given, options, &mut images, neighbours))
    };
    Ok((names.iter().map(material).collect(), images))
}

/// Hands tobj each statement in the spelling that it knows, or under a name that it passes through.
fn parse(text: &str) -> Result<Vec<tobj::Material>, Fault> {
    let mut tidy = String::new();
    for (line, keyword, rest) in statements(text).filter(|(.., rest)| !rest.is_empty()) {
        let checked = |least| numbers(&rest, least).map_err(|cause| Fault::new(cause).on_line(Some(line)));
        tidy += &match keyword.as_str() {
            "kd" | "ks" | "ke" if rest.starts_with(['s', 'x']) => continue,
            "kd" | "ks" | "ke" => {
                let parts = checked(1)?;
                let [red, green, blue] = [0, 1, 2].map(|at| parts.get(at).unwrap_or(&parts[0]));
                format!("K{} {red} {green} {blue}\n", &keyword[1..])
            }
            "ns" => format!("Ns {}\n", checked(1)?[0]),
            "pr" | "pm" => format!("{keyword} {}\n", checked(1)?[0]),
            "d" => format!("d {}\n", checked(1).map_or(1.0, |parts| parts[0])),
            // Some programs mean opacity by it, so 1 is no more see-through than 0.
            "tr" if checked(1).is_ok_and(|parts| parts[0] > 0.0 && parts[0] < 1.0) => "d 0.5\n".to_owned(),
            // Blender writes its roughness map here.
            "map_ns" => format!("map_pr {rest}\n"),
            "map_kd" | "map_ks" => format!("map_K{} {rest}\n", &keyword[5..]),
            "bump" | "map_bump" | "norm" | "map_kn" => format!("bump {rest}\n"),
            "map_kh" | "disp" | "map_disp" => format!("height {rest}\n"),
            "newmtl" | "map_ke" | "map_pr" | "map_pm" | "map_d" | "refl" => format!("{keyword} {rest}\n"),
            _ => continue,
        };
    }
    Ok(tobj::load_mtl_buf(&mut tidy.as_bytes()).map_err(Fault::new)?.0)
}

/// The file that a map statement names after its options, and its `-bm`.
fn file_and_strength<'a>(statement: &'a str, log: &Neighbours) -> (&'a str, f32) {
    let split = |text: &'a str| text.split_once(char::is_whitespace).map(|(word, rest)| (word, rest.trim_start()));
    let (mut rest, mut strength) = (statement, 1.0);
    while let Some((option, after)) = split(rest).filter(|(word, _)| word.starts_with('-')) {
        rest = after;
        let mut values = Vec::new();
        while let Some((word, after)) = split(rest).filter(|(word, _)| values.is_empty() || word.parse::<f32>().is_ok())
        {
            values.push(word.parse().unwrap_or(0.0_f32));
            rest = after;
        }
        match option {
            "-bm" => strength = values.first().copied().filter(|value| value.abs() < 100.0).unwrap_or(1.0),
            "-s" | "-o" if values.iter().take(2).any(|&value| value != f32::from(option == "-s")) => {
                log.warn("scaled and offset textures are not supported");
            }
            _ => {}
        }
    }
    (rest, strength)
}

fn convert(given: &tobj::Material, options: &Options, images: &mut Images, neighbours: &Neighbours) -> Material {
    let other = |key: &str| given.unknown_param.get(key);
    let share = |key: &str| other(key).and_then(|text| text.parse().ok()).map(|share: f32| share.clamp(0.0, 1.0));
    let mut is_whole = true;
    let mut image = |statement: Option<&String>, is_srgb: bool| {
        let (file, strength) = file_and_strength(statement?, neighbours);
        let bytes = neighbours.read(file).map(|(_, bytes)| bytes);
        let name = images.add(bytes.as_deref(), &format!("the texture `{file}`"), is_srgb, neighbours);
        is_whole &= name.is_some();
        Some((name?, strength))
    };
    let [colour, emission] = [given.diffuse_texture.as_ref(), other("map_ke")].map(|map| image(map, true));
    let [specular, rough, bumps, height] =
        [given.specular_texture.as_ref(), other("map_pr"), given.normal_texture.as_ref(), other("height")]
            .map(|map| image(map, false));

    // Exporters write a grey beside a colour map, and their own programs show the map alone.
    let diffuse = given.diffuse.map_or(USUAL_COLOUR, Vec3::from).clamp(Vec3::ZERO, Vec3::ONE);
    let mut material = Material::matte(if colour.is_some() { Vec3::ONE } else { diffuse });
    let glow = given.emissive.map_or(Vec3::ZERO, Vec3::from).clamp(Vec3::ZERO, Vec3::splat(1e4));
    material.emission = if emission.is_some() && glow == Vec3::ZERO { Vec3::ONE } else { glow };
    (material.maps.colour, material.maps.emission) = (colour.map(|map| map.0), emission.map(|map| map.0));

    // Blender writes `Ns` as 1000 times the square of the smoothness.
    let glossy = (1.0 - (given.shininess.unwrap_or(250.0).clamp(0.0, 1000.0) / 1000.0).sqrt()).clamp(0.05, DULL);
    let highlights = given.specular.map_or(0.0, |colour| (Vec3::from(colour).max_element() * 2.0).clamp(0.0, 1.0));
    material.roughness = share("pr").unwrap_or(DULL.lerp(glossy, highlights));
    material.metallic = share("pm").unwrap_or(0.0);
    if let Some((name, _)) = rough {
        material.maps.surface = Some(images.surface_of(&name, "rough", |value| Vec2::new(value, 1.0)));
    } else if let Some((name, _)) = specular {
        let finish = |value: f32| Vec2::new(DULL.lerp(glossy.min(0.5), value), 1.0);
        material.maps.surface = Some(images.surface_of(&name, &format!("gloss-{glossy}"), finish));
    }
    if material.maps.surface.is_some() {
        material.roughness = 1.0;
    }
    material.maps.normal = bumps.or(height.clone()).map(|(name, strength)| images.normals_of_bumps(name, strength));
    (material.maps.height, material.displacement_m) = (height.map(|map| map.0), options.displacement_m);

    if given.dissolve.is_some_and(|opacity| opacity < 1.0) || given.dissolve_texture.is_some() {
        neighbours.warn("transparent materials are not supported, and are drawn opaque");
    }
    for key in ["map_pm", "refl"].into_iter().filter(|key| other(key).is_some()) {
        neighbours.warn(format!("`{key}` maps are not supported"));
    }
    if !is_whole {
        images.show_placeholder(&mut material);
    }
    material
}

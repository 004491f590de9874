//! Reads MTL files.

use glam::{Affine2, Vec2};
use model::{Map, Wrap};
use source_text::Fault;

/// Hands tobj each statement in the spelling that it knows, or under a name that it passes through.
pub(super) fn parse(text: &str) -> Result<Vec<tobj::Material>, Fault> {
    let mut tidy = String::new();
    for statement in wavefront::statements(text).filter(|statement| !statement.rest().is_empty()) {
        let keyword = statement.keyword();
        let rest = statement.rest();
        let numbers = || statement.numbers(1).map_err(super::fault);
        tidy += &match &*keyword {
            "kd" | "ks" | "ke" if rest.starts_with(['s', 'x']) => continue,
            "kd" | "ks" | "ke" => {
                let parts = numbers()?;
                let [red, green, blue] = [0, 1, 2].map(|at| parts.get(at).unwrap_or(&parts[0]));
                format!("K{} {red} {green} {blue}\n", &keyword[1..])
            }
            "ns" => format!("Ns {}\n", numbers()?[0]),
            "pr" | "pm" => format!("{keyword} {}\n", numbers()?[0]),
            // The number may follow the option `-halo`.
            "d" | "tr" => match statement.words().last().and_then(|word| statement.number(word).ok()) {
                Some(number) => format!("{keyword} {number}\n"),
                None => continue,
            },
            // Blender writes its roughness map under the first of these names, and its metalness under the second.
            "map_ns" => format!("map_pr {rest}\n"),
            "map_refl" => format!("map_pm {rest}\n"),
            "map_kd" | "map_ks" => format!("map_K{} {rest}\n", &keyword[5..]),
            "bump" | "map_bump" | "norm" | "map_kn" => format!("bump {rest}\n"),
            "map_kh" | "disp" | "map_disp" => format!("height {rest}\n"),
            "newmtl" | "map_ke" | "map_pr" | "map_pm" | "map_d" | "refl" => format!("{keyword} {rest}\n"),
            _ => continue,
        };
    }
    Ok(tobj::load_mtl_buf(&mut tidy.as_bytes()).map_err(Fault::new)?.0)
}

/// What a statement such as `map_Kd -s 2 2 oak.png` says.
pub(super) struct MapStatement<'a> {
    pub file: &'a str,
    /// This is the option `-bm`.
    pub bump_strength: f32,
    scale: Vec2,
    offset: Vec2,
    is_clamped: bool,
}

fn split_word(text: &str) -> Option<(&str, &str)> {
    text.split_once(char::is_whitespace).map(|(word, rest)| (word, rest.trim_start()))
}

fn number(word: &str) -> Option<f32> {
    word.replace(',', ".").parse().ok().filter(|number: &f32| number.abs() < 1e6)
}

impl<'a> MapStatement<'a> {
    pub(super) fn parse(text: &'a str) -> Self {
        let mut map = Self { file: text, bump_strength: 1.0, scale: Vec2::ONE, offset: Vec2::ZERO, is_clamped: false };
        while let Some((option, after)) = split_word(map.file).filter(|(word, _)| word.starts_with('-')) {
            map.file = after;
            // An option has one value of any kind, and may have further numbers.
            let mut values = Vec::new();
            while let Some((word, after)) =
                split_word(map.file).filter(|(word, _)| values.is_empty() || number(word).is_some())
            {
                values.push(word);
                map.file = after;
            }
            let value = |index: usize, otherwise: f32| values.get(index).copied().and_then(number).unwrap_or(otherwise);
            match option {
                "-bm" => map.bump_strength = value(0, 1.0).clamp(-100.0, 100.0),
                "-s" => map.scale = Vec2::new(value(0, 1.0), value(1, 1.0)),
                "-o" => map.offset = Vec2::new(value(0, 0.0), value(1, 0.0)),
                "-clamp" => map.is_clamped = values.first().is_some_and(|word| word.eq_ignore_ascii_case("on")),
                _ => {}
            }
        }
        map
    }

    /// Lays a texture as the options say.
    pub(super) fn lay(&self, texture: String) -> Map {
        let mut map = Map::new(texture);
        // V runs up the image in the file, and down it in the mesh.
        let offset = Vec2::new(self.offset.x, 1.0 - self.scale.y - self.offset.y);
        map.texture_from_uv = Affine2::from_translation(offset) * Affine2::from_scale(self.scale);
        if self.is_clamped {
            map.sampler.wrap_u = Wrap::Clamp;
            map.sampler.wrap_v = Wrap::Clamp;
        }
        map
    }
}

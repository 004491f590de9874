//! Script values to checked Rust ones. Every number that passes is finite.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use geometry::Colour;
use glam::Vec3;
use rhai::{Array, Dynamic, Map};
use source_text::Fault;

use crate::shape::{Node, Shape};
use crate::solid::Solid;

const LARGEST: f32 = 1e4;
const MAX_POINTS: usize = 256;
pub(super) const ANY: RangeInclusive<f32> = -LARGEST..=LARGEST;
pub(super) const SIZE: RangeInclusive<f32> = 0.0..=LARGEST;
pub(super) const POSITIVE: RangeInclusive<f32> = 1e-4..=LARGEST;
pub(super) const SHARE: RangeInclusive<f32> = 0.0..=1.0;

/// The arguments of one call, taken from the left.
pub(super) struct Args<'a> {
    values: std::vec::IntoIter<Dynamic>,
    file: Option<&'a PathBuf>,
    line: Option<usize>,
}

impl<'a> Args<'a> {
    pub(super) fn new(values: &[&mut Dynamic], file: Option<&'a PathBuf>, line: Option<usize>) -> Self {
        Self { values: values.iter().map(|value| value.flatten_clone()).collect::<Vec<_>>().into_iter(), file, line }
    }

    /// Points at this call.
    pub(super) fn fault(&self, cause: String) -> Fault {
        super::in_file(Fault::new(cause).on_line(self.line), self.file)
    }

    pub(super) fn left(&self) -> usize {
        self.values.len()
    }

    pub(super) fn value(&mut self) -> Result<Dynamic, String> {
        self.values.next().ok_or_else(|| "too few arguments".to_owned())
    }

    pub(super) fn number(&mut self, range: RangeInclusive<f32>) -> Result<f32, String> {
        number(&self.value()?, range)
    }

    pub(super) fn number_or(&mut self, range: RangeInclusive<f32>, default: f32) -> Result<f32, String> {
        self.values.next().map_or(Ok(default), |value| number(&value, range))
    }

    pub(super) fn point(&mut self) -> Result<Vec3, String> {
        point(&self.value()?)
    }

    /// The rest of the arguments: three numbers, or one value for [`triple`].
    pub(super) fn triple(&mut self, range: RangeInclusive<f32>) -> Result<Vec3, String> {
        let value = if self.left() == 3 { Dynamic::from_array(self.values.by_ref().collect()) } else { self.value()? };
        triple(&value, range)
    }

    pub(super) fn text(&mut self) -> Result<String, String> {
        text(&self.value()?)
    }

    /// A last map, which may be left out.
    pub(super) fn options(&mut self) -> Result<Map, String> {
        self.values.next().map_or(Ok(Map::new()), |value| map(&value))
    }

    pub(super) fn shape(&mut self) -> Result<Shape, String> {
        shape(&self.value()?, 0)
    }

    pub(super) fn solid(&mut self) -> Result<Solid, String> {
        cast(&self.value()?, "a solid")
    }
}

pub(super) fn cast<T: Clone + 'static>(value: &Dynamic, wanted: &str) -> Result<T, String> {
    let found = || value.type_name().rsplit("::").next().unwrap_or_default().to_lowercase();
    value.flatten_clone().try_cast().ok_or_else(|| format!("expected {wanted}, found {}", found()))
}

pub(super) fn text(value: &Dynamic) -> Result<String, String> {
    cast(value, "a string")
}

pub(super) fn flag(value: &Dynamic) -> Result<bool, String> {
    cast(value, "true or false")
}

/// The name of another asset.
pub(super) fn name(value: &Dynamic) -> Result<String, String> {
    let name = text(value)?;
    let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
    if name.split('/').all(is_plain) { Ok(name) } else { Err(format!("`{name}` is not an asset name")) }
}

pub(super) fn list(value: &Dynamic, lengths: RangeInclusive<usize>) -> Result<Array, String> {
    let items: Array = cast(value, "a list")?;
    let (least, most, found) = (*lengths.start(), *lengths.end(), items.len());
    let wanted = || if least == most { least.to_string() } else { format!("{least} to {most}") };
    lengths.contains(&found).then_some(items).ok_or_else(|| format!("expected a list of {}, found {found}", wanted()))
}

pub(super) fn map(value: &Dynamic) -> Result<Map, String> {
    cast(value, "a map like #{ name: value }")
}

pub(super) fn number(value: &Dynamic, range: RangeInclusive<f32>) -> Result<f32, String> {
    let number = value.as_int().map(|whole| whole as f32).or_else(|_| cast(value, "a number"))?;
    let refusal = || format!("{number} must be from {} to {}", range.start(), range.end());
    range.contains(&number).then_some(number).ok_or_else(refusal)
}

pub(super) fn numbers(value: &Dynamic, lengths: RangeInclusive<usize>) -> Result<Vec<f32>, String> {
    list(value, lengths)?.iter().map(|item| number(item, ANY)).collect()
}

/// At least `least` lists of numbers.
pub(super) fn rows(value: &Dynamic, least: usize, widths: RangeInclusive<usize>) -> Result<Vec<Vec<f32>>, String> {
    list(value, least..=MAX_POINTS)?.iter().map(|row| numbers(row, widths.clone())).collect()
}

pub(super) fn point(value: &Dynamic) -> Result<Vec3, String> {
    Ok(Vec3::from_slice(&numbers(value, 3..=3)?))
}

pub(super) fn direction(value: &Dynamic) -> Result<Vec3, String> {
    point(value)?.try_normalize().ok_or_else(|| "a direction cannot be zero".to_owned())
}

/// A list of three numbers, or one that stands for all three.
pub(super) fn triple(value: &Dynamic, range: RangeInclusive<f32>) -> Result<Vec3, String> {
    if !value.is_array() {
        return number(value, range).map(Vec3::splat);
    }
    let parts = list(value, 3..=3)?.iter().map(|item| number(item, range.clone())).collect::<Result<Vec<_>, _>>()?;
    Ok(Vec3::from_slice(&parts))
}

/// `"#RRGGBB"`, or a linear [`triple`].
pub(super) fn colour(value: &Dynamic) -> Result<Vec3, String> {
    if value.is_string() { Ok(Colour::try_from(text(value)?)?.linear()) } else { triple(value, 0.0..=4.0) }
}

/// A shape, or a list of them.
pub(super) fn shape(value: &Dynamic, depth: u32) -> Result<Shape, String> {
    if value.is::<Solid>() {
        return Err("a solid becomes a shape with `.mesh(cell, triangles)`".to_owned());
    }
    if !value.is_array() || depth > 8 {
        return cast(value, "a shape");
    }
    let shapes = list(value, 0..=usize::MAX)?.iter().map(|item| shape(item, depth + 1)).collect::<Result<_, _>>()?;
    Shape::new(Node::Group(shapes))
}

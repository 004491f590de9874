use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::de::{DeTable, DeValue, Deserializer};

use crate::Fault;

/// No number in a table may be larger, which keeps sums and products of them finite.
const LARGEST: f64 = 1e6;
/// Parsing takes some fifty times as much memory.
const MOST_BYTES: usize = 32 << 20;

/// Parses TOML that opens with `version = N`. Every number in the result is finite.
pub fn parse_table<T: DeserializeOwned>(text: &str, version: u32) -> Result<T, Fault> {
    parse_table_without(text, version, &[])
}

/// The same, passing over the keys `ignored` in every table.
pub fn parse_table_without<T: DeserializeOwned>(text: &str, version: u32, ignored: &[&str]) -> Result<T, Fault> {
    let line_at = |offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    let located =
        |error: toml::de::Error| Fault::new(error.message()).on_line(error.span().map(|span| line_at(span.start)));

    if text.len() > MOST_BYTES {
        return Err(Fault::new(format!("a file of this kind may be at most {} MB", MOST_BYTES >> 20)));
    }
    let mut table = DeTable::parse(text).map_err(located)?;
    let Some(found) = table.get_mut().remove("version") else {
        return Err(Fault::new(format!("the file must open with `version = {version}`")));
    };
    let written = &text[found.span()];
    if written.trim_matches(['"', '\'']) != version.to_string() {
        let cause = format!("the file has format version {written}, and this build reads version {version}");
        return Err(Fault::new(cause).on_line(Some(line_at(found.span().start))));
    }
    prune(table.get_mut(), ignored);
    if let Some(span) = table.get_ref().values().find_map(find_wild_number) {
        let line = line_at(span.start);
        return Err(
            Fault::new(format!("{} is out of range; numbers lie within ±{LARGEST}", &text[span])).on_line(Some(line))
        );
    }
    T::deserialize(Deserializer::from(table)).map_err(located)
}

fn prune(table: &mut DeTable<'_>, ignored: &[&str]) {
    ignored.iter().for_each(|&key| drop(table.remove(key)));
    for (_, value) in table.iter_mut().filter(|_| !ignored.is_empty()) {
        let items = match value.get_mut() {
            DeValue::Array(items) => items.as_mut(),
            _ => std::slice::from_mut(value),
        };
        for item in items {
            if let DeValue::Table(inner) = item.get_mut() {
                prune(inner, ignored);
            }
        }
    }
}

fn find_wild_number(value: &toml::Spanned<DeValue<'_>>) -> Option<std::ops::Range<usize>> {
    let tame = match value.get_ref() {
        DeValue::Float(number) => number.as_str().parse::<f64>().is_ok_and(|number| number.abs() <= LARGEST),
        DeValue::Integer(number) => {
            i64::from_str_radix(number.as_str(), number.radix()).is_ok_and(|number| (number as f64).abs() <= LARGEST)
        }
        DeValue::Array(values) => return values.iter().find_map(find_wild_number),
        DeValue::Table(table) => return table.values().find_map(find_wild_number),
        _ => true,
    };
    (!tame).then(|| value.span())
}

/// A number from `MIN` to `MAX` thousandths. One outside that is refused on the line where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f32")]
pub struct Checked<const MIN: u32, const MAX: u32>(pub f32);

/// Above zero.
pub type Positive = Checked<1, 1_000_000_000>;
/// Zero or more.
pub type Size = Checked<0, 1_000_000_000>;
/// From 0 to 1.
pub type Share = Checked<0, 1000>;

impl<const MIN: u32, const MAX: u32> Default for Checked<MIN, MAX> {
    fn default() -> Self {
        Self(MIN as f32 / 1000.0)
    }
}

impl<const MIN: u32, const MAX: u32> TryFrom<f32> for Checked<MIN, MAX> {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        let (min, max) = (MIN as f32 / 1000.0, MAX as f32 / 1000.0);
        if (min..=max).contains(&value) { Ok(Self(value)) } else { Err(format!("{value} must be from {min} to {max}")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        speed: Positive,
        at: [f32; 2],
    }

    #[test]
    fn each_fault_names_its_line_and_cause() {
        let sample: Sample = parse_table("version = 1\nspeed = 2\nat = [1, 2.5]", 1).unwrap();
        assert_eq!((sample.speed.0, sample.at), (2.0, [1.0, 2.5]));
        for (text, expected) in [
            ("speed = 2", "must open with `version = 1`"),
            ("version = 2", "line 1: the file has format version 2"),
            ("version = 1\nspeed = -2\nat = [1, 2]", "line 2: -2 must be from 0.001"),
            ("version = 1\nspeed = 2\nat = [1,\nnan]", "line 4: nan is out of range"),
            ("version = 1\nspeed = 2\nat = [1, 99999999999]", "line 3: 99999999999 is out of range"),
            ("version = 1\nsped = 2", "line 2: unknown field `sped`"),
            ("version = 1\n\nspeed = = 2", "line 3"),
        ] {
            let message = parse_table::<Sample>(text, 1).unwrap_err().to_string();
            assert!(message.contains(expected), "{message}");
        }
    }
}

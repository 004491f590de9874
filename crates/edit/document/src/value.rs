//! Values to and from numbers and places, written as a person would write them.

use glam::Vec2;
use toml_edit::{InlineTable, Value};

/// To four decimals, or to four figures if it is smaller than that shows.
pub fn number(number: f32) -> Value {
    let decimals = (3.0 - f64::from(number).abs().max(1e-6).log10().floor()).max(4.0);
    rounded(number, 10_f64.powf(decimals))
}

/// To a thousandth: for lengths and degrees.
pub fn measure(number: f32) -> Value {
    rounded(number, 1000.0)
}

fn rounded(number: f32, parts: f64) -> Value {
    let number = if number.is_finite() { (f64::from(number) * parts).round() / parts } else { 0.0 };
    if number.fract() == 0.0 { (number as i64).into() } else { number.into() }
}

pub fn numbers(numbers: impl IntoIterator<Item = f32>) -> Value {
    numbers.into_iter().map(number).collect()
}

pub fn place(at: Vec2) -> Value {
    at.to_array().into_iter().map(measure).collect()
}

pub fn places(places: impl IntoIterator<Item = Vec2>) -> Value {
    places.into_iter().map(place).collect()
}

pub fn table<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let mut table = InlineTable::from_iter(entries);
    table.fmt();
    table.into()
}

pub fn as_number(value: &Value) -> Option<f32> {
    value
        .as_float()
        .or(value.as_integer().map(|whole| whole as f64))
        .map(|number| number as f32)
        .filter(|it| it.is_finite())
}

/// The items of a list. Anything else has none.
pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

pub fn as_numbers<const N: usize>(value: &Value) -> Option<[f32; N]> {
    items(value).map(as_number).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub(crate) fn as_place(value: &Value) -> Option<Vec2> {
    as_numbers(value).map(Vec2::from)
}

/// Whether two values mean the same, however they are written.
pub fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::InlineTable(a), Value::InlineTable(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| same(a, b)))
        }
        (Value::String(a), Value::String(b)) => a.value() == b.value(),
        (Value::Boolean(a), Value::Boolean(b)) => a.value() == b.value(),
        (Value::Datetime(a), Value::Datetime(b)) => a.value() == b.value(),
        _ => as_number(a).is_some() && as_number(a) == as_number(b),
    }
}

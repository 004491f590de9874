//! Mangling a file.

use std::ops::Range;

use determinism::Rng;

use crate::samples::Sample;

const NUMBERS: [&str; 26] = [
    "0",
    "0",
    "0.0",
    "-0.0",
    "1",
    "-1",
    "2",
    "3",
    "0.001",
    "0.0001",
    "1e-7",
    "1e-30",
    "90",
    "180",
    "255",
    "256",
    "999",
    "9999",
    "65535",
    "1000000",
    "-1000000",
    "4294967296",
    "9223372036854775807",
    "1e30",
    "nan",
    "inf",
];
const WORDS: [&str; 8] = ["", " ", "..", "../../secret", "/", "é", "\u{1F525}", "a/b"];
const FLOATS: [f32; 9] = [0.0, -1.0, 1e-30, 1e6, 1e20, f32::MAX, f32::MIN, f32::INFINITY, f32::NAN];
const SPLINTERS: [&[u8]; 10] = [b"[", b"]", b"{", b"}", b"\"", b"\r", b"\0", b"\xFF", b"[[[[[[[[", b"\xEF\xBB\xBF"];
/// A `store` file's magic number, kind, version and checksum.
const HEADER_BYTES: usize = 20;

fn pick<'a, T>(items: &'a [T], rng: &mut Rng) -> Option<&'a T> {
    items.get(rng.below(items.len()))
}

/// Each longest stretch of bytes that are all `such`.
fn stretches(bytes: &[u8], such: impl Fn(u8) -> bool) -> Vec<Range<usize>> {
    let (mut at, chunks) = (0, bytes.chunk_by(|&a, &b| such(a) == such(b)));
    let placed = chunks.map(|chunk| {
        at += chunk.len();
        at - chunk.len()..at
    });
    placed.filter(|range| such(bytes[range.start])).collect()
}

fn numbers(bytes: &[u8]) -> Vec<Range<usize>> {
    let mut found = stretches(bytes, |byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
    found.retain(|range| str::from_utf8(&bytes[range.clone()]).is_ok_and(|word| word.parse::<f64>().is_ok()));
    found
}

/// What stands between `open` and the next `close`, with neither inside.
fn enclosed(bytes: &[u8], open: u8, close: u8) -> Vec<Range<usize>> {
    let mut found = stretches(bytes, |byte| byte != open && byte != close);
    found.retain(|range| range.start > 0 && bytes[range.start - 1] == open && bytes.get(range.end) == Some(&close));
    found.into_iter().step_by(if open == close { 2 } else { 1 }).collect()
}

fn change_text(bytes: &mut Vec<u8>, other: &[u8], rng: &mut Rng) -> Option<()> {
    let lines = |bytes: &[u8]| stretches(bytes, |byte| byte != b'\n');
    let (words, lists) = (|bytes: &[u8]| enclosed(bytes, b'"', b'"'), |bytes: &[u8]| enclosed(bytes, b'[', b']'));
    let kind = rng.below(20);
    let find: &dyn Fn(&[u8]) -> Vec<Range<usize>> = match kind {
        0..=9 => &numbers,
        10..=11 => &words,
        12..=14 => &lists,
        _ => &lines,
    };
    let source = if rng.chance(0.5) { other } else { &bytes[..] };
    let (range, like) = (pick(&find(bytes), rng)?.clone(), source[pick(&find(source), rng)?.clone()].to_vec());
    let (old, at) = (bytes[range.clone()].to_vec(), rng.below(range.len()));
    let new: Vec<u8> = match kind {
        0..=4 => pick(&NUMBERS, rng)?.as_bytes().into(),
        5..=7 => {
            let factor = pick(&[-1.0, 0.01, 0.5, 1.0001, 2.0, 10.0, 100.0], rng)?;
            let number = str::from_utf8(&old).ok()?.parse::<f64>().ok()? * factor;
            if old.contains(&b'.') { format!("{number:?}") } else { format!("{number:.0}") }.into()
        }
        10 => pick(&WORDS, rng)?.as_bytes().into(),
        12 | 15 | 16 => Vec::new(),
        13 => vec![old; *pick(&[2, 3, 300], rng)?].join(&b','),
        17 => vec![old; *pick(&[2, 2, 40, 300], rng)?].join(&b'\n'),
        18 => [old, like].join(&b'\n'),
        19 => [&old[..at], pick(&SPLINTERS, rng)?, &old[at..]].concat(),
        _ => like,
    };
    bytes.splice(range, new);
    Some(())
}

fn change_bytes(bytes: &mut Vec<u8>, other: &[u8], rng: &mut Rng) -> Option<()> {
    // Headers come first, and hold the most kinds of thing.
    let reach = if rng.chance(0.6) { bytes.len().min(600) } else { bytes.len() };
    let (at, from) = (rng.below(reach), rng.below(other.len()));
    let (replaced, new): (usize, Vec<u8>) = match rng.below(10) {
        0 | 1 => (1, vec![bytes.get(at)? ^ 1 << rng.below(8)]),
        2 => (1, vec![*pick(&[0, 1, 2, 127, 255], rng)?]),
        3..=5 => (4, pick(&FLOATS, rng)?.to_le_bytes().into()),
        // The largest numbers of 8, 16, 32 and 64 bits, as postcard writes them.
        6 | 7 => (
            1,
            pick(&[(1, 1), (2, 3), (4, 15), (9, 1)], rng)
                .map(|&(full, last)| [vec![255; full], vec![last]].concat())?,
        ),
        8 => (rng.below(9), Vec::new()),
        _ => (rng.below(17), other[from..other.len().min(from + rng.below(17))].into()),
    };
    bytes.splice(at..bytes.len().min(at + replaced), new);
    Some(())
}

fn changed(
    bytes: &[u8],
    other: &[u8],
    change: fn(&mut Vec<u8>, &[u8], &mut Rng) -> Option<()>,
    rng: &mut Rng,
) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..[1, 1, 2, 2, 3, 6][rng.below(6)] {
        change(&mut bytes, other, rng);
    }
    bytes
}

/// Changes the value in a `store` file, and mends its checksum.
fn stored(bytes: &[u8], other: &[u8], rng: &mut Rng) -> Vec<u8> {
    store::resealed([&bytes[..HEADER_BYTES], &changed(&bytes[HEADER_BYTES..], other, change_bytes, rng)].concat())
}

fn length_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

/// The text in a GLB file, and what follows it.
pub(crate) fn json_of(glb: &[u8]) -> Option<(&[u8], &[u8])> {
    glb.get(20..)?.split_at_checked(length_at(glb, 12)?)
}

/// `sample`, changed in a few places. Some of what is put in comes from `other`.
pub(crate) fn file(sample: &Sample, other: &Sample, rng: &mut Rng) -> Vec<u8> {
    let (bytes, other) = (&sample.bytes[..], &other.bytes[..]);
    match sample.name.rsplit('.').next() {
        _ if rng.chance(0.02) => bytes[..rng.below(bytes.len())].into(),
        _ if rng.chance(0.03) => changed(bytes, other, change_bytes, rng),
        Some("save" | "replay") => stored(bytes, other, rng),
        Some("pack") => {
            let (index, files) = bytes[4..].split_at(length_at(bytes, 0).unwrap_or(0));
            let index = stored(index, other, rng);
            [&(index.len() as u32).to_le_bytes(), &index[..], files].concat()
        }
        Some("glb") if rng.chance(0.7) => {
            let (json, rest) = json_of(bytes).unwrap_or_default();
            let mut json = changed(json, json, change_text, rng);
            json.resize(json.len().next_multiple_of(4), b' ');
            let [whole, own] = [20 + json.len() + rest.len(), json.len()].map(|length| (length as u32).to_le_bytes());
            [&bytes[..8], &whole, &own, &bytes[16..20], &json, rest].concat()
        }
        Some("glb") => changed(bytes, other, change_bytes, rng),
        _ => changed(bytes, other, change_text, rng),
    }
}

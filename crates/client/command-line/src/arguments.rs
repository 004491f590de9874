//! Reading and checking the values of options.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use glam::UVec2;

/// Wider than any display.
const LARGEST_SIDE: u32 = 16_384;

/// Parses `WxH`.
pub fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |part: &str| part.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    sides.ok_or_else(|| format!("write a size like 1280x720, with sides from 1 to {LARGEST_SIDE}"))
}

/// Parses a number within a range. What is not a number lies in none.
pub fn parse_within<T: FromStr + PartialOrd + Display>(text: &str, range: RangeInclusive<T>) -> Result<T, String> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("write a number from {} to {}", range.start(), range.end()))
}

/// Fails if two of these options name the same file, since one result would replace the other.
pub fn check_distinct<'a>(options: impl IntoIterator<Item = (&'a str, &'a Option<PathBuf>)>) -> anyhow::Result<()> {
    let mut seen: Vec<(&str, PathBuf)> = Vec::new();
    for (option, file) in options {
        let Some(file) = file else { continue };
        let place = file.canonicalize().or_else(|_| std::path::absolute(file))?;
        if let Some((other, _)) = seen.iter().find(|(_, other)| *other == place) {
            anyhow::bail!("{}: both `{other}` and `{option}` name this file", file.display());
        }
        seen.push((option, place));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_or_refused() {
        assert_eq!(parse_size("640 X 360"), Ok(UVec2::new(640, 360)));
        assert!(["640", "0x5", "-1x5", "5x99999", "x"].iter().all(|bad| parse_size(bad).is_err()));
    }
}

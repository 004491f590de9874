//! Checks each line of an OBJ file, and writes its geometry out again in the one form that tobj cannot misread.
//!
//! tobj names no line in its errors, drops smoothing groups, and loses its place when only some faces have normals.

use std::fmt::Write;

use source_text::Fault;

use crate::LARGEST;
use crate::neighbours::Neighbours;

/// Splitting a concave face takes time by the cube of this.
const MOST_CORNERS: usize = 1024;

pub(super) struct Face {
    pub corners: usize,
    /// An index into [`Lines::materials`].
    pub material: u32,
    /// Zero is flat. `None` where the file has not said.
    pub smoothing: Option<u32>,
}

pub(super) struct Lines {
    /// Every corner has a UV and a normal; the first of each stands for none. Every vertex has a colour.
    pub geometry: String,
    pub faces: Vec<Face>,
    pub libraries: Vec<String>,
    /// The first is empty, for faces that name none.
    pub materials: Vec<String>,
}

/// Each statement with its line: the keyword, and the rest.
pub(super) fn statements(text: &str) -> impl Iterator<Item = (usize, String, String)> {
    let mut lines = (1..).zip(text.lines());
    std::iter::from_fn(move || {
        let (number, first) = lines.next()?;
        let mut whole = first.trim().to_owned();
        while let Some((_, next)) = (whole.ends_with('\\') && !whole.starts_with('#')).then(|| lines.next()).flatten() {
            whole.replace_range(whole.len() - 1.., " ");
            whole.push_str(next.trim());
        }
        let (keyword, rest) = whole.split_once(char::is_whitespace).unwrap_or((&whole, ""));
        Some((number, keyword.to_lowercase(), rest.trim().to_owned()))
    })
}

/// The words before any comment.
pub(super) fn words(rest: &str) -> impl Iterator<Item = &str> {
    rest.split('#').next().unwrap_or_default().split_whitespace()
}

pub(super) fn numbers(rest: &str, least: usize) -> Result<Vec<f32>, String> {
    let number = |word: &str| {
        // Some exporters write the decimal comma of their user's language.
        let number = word.replace(',', ".").parse().ok().filter(|number: &f32| number.abs() <= LARGEST);
        number.ok_or_else(|| format!("`{word}` is not a number, or is out of range"))
    };
    let numbers = words(rest).map(number).collect::<Result<Vec<_>, _>>()?;
    if numbers.len() < least { Err(format!("this needs {least} numbers")) } else { Ok(numbers) }
}

impl Lines {
    pub(super) fn read(text: &str, hidden: &[String], log: &Neighbours) -> Result<Self, Fault> {
        let (mut points, mut faces) = ("vt 0 0\nvn 0 0 0\n".to_owned(), String::new());
        let mut lines =
            Self { geometry: String::new(), faces: Vec::new(), libraries: Vec::new(), materials: vec![String::new()] };
        // Of vertices, UVs and normals.
        let (mut counts, mut material, mut smoothing, mut is_hidden) = ([0; 3], 0, None, [false; 2]);
        let mut unseen: Vec<&String> = hidden.iter().collect();
        for (line, keyword, rest) in statements(text) {
            let fault = |cause: String| Fault::new(cause).on_line(Some(line));
            match keyword.as_str() {
                "v" | "vt" | "vn" => {
                    let (kind, least, width) =
                        [(0, 3, 6), (1, 1, 2), (2, 3, 3)][usize::from(keyword != "v") + usize::from(keyword == "vn")];
                    let mut numbers = numbers(&rest, least).map_err(fault)?;
                    numbers.truncate(if numbers.len() < width { 3 } else { width });
                    numbers.resize(width, f32::from(kind == 0));
                    points.push_str(&keyword);
                    numbers.iter().for_each(|number| write!(points, " {number}").unwrap_or_default());
                    points.push('\n');
                    counts[kind] += 1;
                }
                "f" if is_hidden == [false; 2] => {
                    let corners = face(&rest, counts, &mut faces).map_err(fault)?;
                    lines.faces.push(Face { corners, material, smoothing });
                }
                "usemtl" => {
                    material = lines.materials.iter().position(|known| *known == rest).unwrap_or_else(|| {
                        lines.materials.push(rest);
                        lines.materials.len() - 1
                    }) as u32;
                }
                "mtllib" => lines.libraries.push(rest),
                "s" => {
                    smoothing =
                        Some(words(&rest).next().map_or(0, |word| word.parse().unwrap_or((word == "on").into())))
                }
                "o" | "g" => {
                    // A face is in one object, and may be in several groups.
                    let is_meant =
                        |name: &String| *name == rest || (keyword == "g" && words(&rest).any(|word| word == name));
                    unseen.retain(|name| !is_meant(name));
                    let is_this_hidden = hidden.iter().any(is_meant);
                    is_hidden = if keyword == "o" { [is_this_hidden, false] } else { [is_hidden[0], is_this_hidden] };
                }
                "l" | "p" => log.warn("lines and points are not supported"),
                "curv" | "surf" => log.warn("free-form curves and surfaces are not supported"),
                _ => {}
            }
        }
        unseen.iter().for_each(|name| log.warn(format!("there is no object or group `{name}` to hide")));
        lines.geometry = points + &faces;
        Ok(lines)
    }
}

/// Writes a face with indices that count from the start. Returns how many corners it has.
fn face(rest: &str, counts: [i64; 3], out: &mut String) -> Result<usize, String> {
    out.push('f');
    for corner in words(rest) {
        let mut parts = corner.split('/');
        for (kind, name) in ["vertex", "UV", "normal"].into_iter().enumerate() {
            let index = match parts.next().filter(|part| !part.is_empty() || kind == 0) {
                None => Some(0),
                Some(part) => (part.parse::<i64>().ok())
                    .map(|index| if index < 0 { counts[kind] + 1 + index } else { index })
                    .filter(|index| (1..=counts[kind]).contains(index)),
            };
            let index = index.ok_or_else(|| format!("the corner `{corner}` names a {name} that is not there"))?;
            write!(out, "{}{}", if kind == 0 { ' ' } else { '/' }, index + i64::from(kind > 0)).unwrap_or_default();
        }
    }
    out.push('\n');
    let corners = words(rest).count();
    if (3..=MOST_CORNERS).contains(&corners) {
        Ok(corners)
    } else {
        Err(format!("a face needs 3 to {MOST_CORNERS} corners"))
    }
}

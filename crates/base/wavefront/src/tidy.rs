//! Checks each statement, and writes the geometry out again in the one form that tobj cannot misread.
//!
//! tobj names no line in its errors, drops smoothing groups, and loses its place when only some faces have normals.

use std::borrow::Cow;

use crate::{Attributes, Error, Obj, Statement, Style, statements};

/// Splitting a concave face takes time by the cube of its corners.
const MAX_CORNERS: usize = 1024;

pub(crate) struct Face {
    pub corner_count: usize,
    pub style: u32,
}

pub(crate) struct Tidied {
    /// Every corner in it has a UV and a normal. The last of each list stands for none.
    pub geometry: String,
    pub faces: Vec<Face>,
    /// This holds all but the geometry.
    pub obj: Obj,
}

/// The positions, the UVs or the normals that have been read so far.
struct List {
    name: &'static str,
    text: String,
    count: i64,
    /// This is the highest index that a face has named, with the error that it is if the list never grows so long.
    awaited: Option<(i64, Error)>,
}

impl List {
    fn new(name: &'static str) -> Self {
        Self { name, text: String::new(), count: 0, awaited: None }
    }

    /// Adds one item of `width` numbers. `filler` stands in for those that the statement lacks.
    fn add(&mut self, keyword: &str, words: &[&str], width: usize, filler: &str) {
        self.text.push_str(keyword);
        for &word in words.iter().chain(std::iter::repeat(&filler)).take(width) {
            let word = if word.contains(',') { Cow::Owned(word.replace(',', ".")) } else { word.into() };
            self.text.push(' ');
            self.text.push_str(&word);
        }
        self.text.push('\n');
        self.count += 1;
    }

    /// Writes the index, from 1, that one part of a corner means. A face may name an item that comes later.
    fn write_index(&mut self, part: &str, corner: &str, face: &Statement<'_>, out: &mut String) -> Result<(), Error> {
        let missing = || face.error(format!("the corner `{corner}` names a {} that is not there", self.name));
        let written: i64 = part.parse().map_err(|_| missing())?;
        let index = if written < 0 { self.count + 1 + written } else { written };
        if index < 1 || index > i64::from(u32::MAX) {
            return Err(missing());
        }
        if index > self.count && self.awaited.as_ref().is_none_or(|(highest, _)| index > *highest) {
            self.awaited = Some((index, missing()));
        }
        if written == index {
            out.push_str(part);
        } else {
            out.push_str(&index.to_string());
        }
        Ok(())
    }
}

/// Returns the first `max_count` words of a statement, once they have been checked as numbers.
fn checked_words<'a>(statement: &'a Statement<'_>, min_count: usize, max_count: usize) -> Result<Vec<&'a str>, Error> {
    let mut words = Vec::with_capacity(max_count);
    for word in statement.words().take(max_count) {
        statement.number(word)?;
        words.push(word);
    }
    statement.require(words.len(), min_count).map(|()| words)
}

struct Tidier {
    attributes: Attributes,
    positions: List,
    uvs: List,
    normals: List,
    has_colours: bool,
    face_text: String,
    faces: Vec<Face>,
    style: Style,
    is_style_new: bool,
    obj: Obj,
}

impl Tidier {
    fn take(&mut self, statement: &Statement<'_>) -> Result<(), Error> {
        let reads_all = self.attributes == Attributes::All;
        match &*statement.keyword() {
            "v" => self.add_position(statement)?,
            "vt" if reads_all => self.uvs.add("vt", &checked_words(statement, 1, 2)?, 2, "0"),
            "vn" if reads_all => self.normals.add("vn", &checked_words(statement, 3, 3)?, 3, "0"),
            "f" => self.add_face(statement)?,
            "o" => {
                self.restyle().object = statement.rest().to_owned();
                self.restyle().groups.clear();
            }
            "g" => self.restyle().groups = statement.rest().to_owned(),
            "usemtl" => self.restyle().material = statement.rest().to_owned(),
            "s" => {
                let group = statement.words().next().map_or(0, |word| word.parse().unwrap_or((word == "on").into()));
                self.restyle().smoothing = Some(group);
            }
            "mtllib" => self.obj.libraries.push(statement.rest().to_owned()),
            "l" | "p" => self.obj.has_lines_or_points = true,
            "curv" | "surf" => self.obj.has_curves = true,
            _ => {}
        }
        Ok(())
    }

    fn restyle(&mut self) -> &mut Style {
        self.is_style_new = true;
        &mut self.style
    }

    /// Either all positions have a colour after them or none has, since tobj counts the two lists alike.
    fn add_position(&mut self, statement: &Statement<'_>) -> Result<(), Error> {
        let max_count = if self.attributes == Attributes::All { 6 } else { 3 };
        let words = checked_words(statement, 3, max_count)?;
        let has_colour = words.len() == 6;
        if has_colour && !self.has_colours {
            self.has_colours = true;
            self.positions.text = self.positions.text.replace('\n', " 1 1 1\n");
        }
        let words = if has_colour { &words[..] } else { &words[..3] };
        self.positions.add("v", words, if self.has_colours { 6 } else { 3 }, "1");
        Ok(())
    }

    fn add_face(&mut self, face: &Statement<'_>) -> Result<(), Error> {
        let mut corner_count = 0;
        self.face_text.push('f');
        for corner in face.words() {
            let mut parts = corner.split(['/']);
            self.face_text.push(' ');
            self.positions.write_index(parts.next().unwrap_or_default(), corner, face, &mut self.face_text)?;
            for list in [&mut self.uvs, &mut self.normals] {
                self.face_text.push('/');
                match parts.next().filter(|part| !part.is_empty() && self.attributes == Attributes::All) {
                    Some(part) => list.write_index(part, corner, face, &mut self.face_text)?,
                    None => self.face_text.push_str("-1"),
                }
            }
            corner_count += 1;
        }
        self.face_text.push('\n');
        if !(3..=MAX_CORNERS).contains(&corner_count) {
            return Err(face.error(format!("a face needs 3 to {MAX_CORNERS} corners")));
        }
        if self.is_style_new {
            self.obj.styles.push(self.style.clone());
            self.is_style_new = false;
        }
        self.faces.push(Face { corner_count, style: self.obj.styles.len() as u32 - 1 });
        Ok(())
    }
}

pub(crate) fn tidy(text: &str, attributes: Attributes) -> Result<Tidied, Error> {
    let mut tidier = Tidier {
        attributes,
        positions: List::new("vertex"),
        uvs: List::new("UV"),
        normals: List::new("normal"),
        has_colours: false,
        face_text: String::new(),
        faces: Vec::new(),
        style: Style::default(),
        is_style_new: true,
        obj: Obj::default(),
    };
    for statement in statements(text) {
        tidier.take(&statement)?;
    }
    let mut geometry = String::new();
    for list in [tidier.positions, tidier.uvs, tidier.normals] {
        if let Some((_, error)) = list.awaited.filter(|(highest, _)| *highest > list.count) {
            return Err(error);
        }
        geometry.push_str(&list.text);
    }
    geometry.push_str("vt 0 0\nvn 0 0 0\n");
    geometry.push_str(&tidier.face_text);
    Ok(Tidied { geometry, faces: tidier.faces, obj: tidier.obj })
}

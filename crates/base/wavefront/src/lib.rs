//! The one reader of Wavefront OBJ geometry, for models and navmeshes alike.
//!
//! It reads what exporters really write: wrapped lines, decimal commas, comments after a statement, keywords in any
//! letter case, and faces of which only some have normals. Each error has its line. Every number that comes out is
//! finite, and every index is in range.

mod statements;
mod tidy;

use glam::{Vec2, Vec3};
pub use statements::{Statement, statements};
use tidy::Tidied;

/// Why a text is no OBJ file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Error {
    pub line: Option<usize>,
    pub cause: String,
}

/// Which attributes are read. Those that are not cannot make a file fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attributes {
    Positions,
    All,
}

/// The statements that were in force at a face.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub object: String,
    /// This is the rest of the `g` statement, which may name several groups.
    pub groups: String,
    pub material: String,
    /// A group of zero is flat. It is `None` where the file has not said.
    pub smoothing: Option<u32>,
}

/// One corner of a triangle, as indices into the lists of an [`Obj`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    pub position: u32,
    pub uv: u32,
    pub normal: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triangle {
    pub corners: [Corner; 3],
    /// This is an index into [`Obj::styles`].
    pub style: u32,
}

/// A file's faces, split into triangles. Only the positions, UVs and normals that they use are kept.
#[derive(Debug, Default)]
pub struct Obj {
    pub positions: Vec<Vec3>,
    /// There is one for each position, or there are none.
    pub colours: Vec<Vec3>,
    /// A corner that names no UV has one of zero.
    pub uvs: Vec<Vec2>,
    /// A corner that names no normal has one of zero.
    pub normals: Vec<Vec3>,
    pub triangles: Vec<Triangle>,
    pub styles: Vec<Style>,
    /// This holds the rest of each `mtllib` statement.
    pub libraries: Vec<String>,
    pub has_lines_or_points: bool,
    pub has_curves: bool,
}

/// Reads a file that has at least one face. Faces may be concave.
pub fn read(text: &str, attributes: Attributes) -> Result<Obj, Error> {
    let Tidied { geometry, faces, mut obj } = tidy::tidy(text, attributes)?;
    let no_library = |_: &std::path::Path| Err(tobj::LoadError::OpenFileFailed);
    let loaded = tobj::load_obj_buf(&mut geometry.as_bytes(), &tobj::LoadOptions::default(), no_library);
    let (models, _) = loaded.map_err(|error| Error { line: None, cause: error.to_string() })?;
    // The tidied text names no objects, so all of it is one model.
    let mesh = models.into_iter().next().map(|model| model.mesh).unwrap_or_default();

    let triples = |values: &[f32]| values.as_chunks().0.iter().copied().map(Vec3::from_array).collect();
    obj.positions = triples(&mesh.positions);
    obj.colours = triples(&mesh.vertex_color);
    obj.normals = triples(&mesh.normals);
    obj.uvs = mesh.texcoords.as_chunks().0.iter().copied().map(Vec2::from_array).collect();
    let corner = |index: usize| Corner {
        position: mesh.indices[index],
        uv: mesh.texcoord_indices[index],
        normal: mesh.normal_indices[index],
    };
    let mut first = 0;
    for face in faces {
        let triangle =
            |corners: [usize; 3]| Triangle { corners: corners.map(|at| corner(first + at)), style: face.style };
        if face.corner_count == 3 {
            obj.triangles.push(triangle([0, 1, 2]));
        } else {
            let indices = &mesh.indices[first..first + face.corner_count];
            let outline: Vec<Vec3> = indices.iter().map(|&index| obj.positions[index as usize]).collect();
            obj.triangles.extend(geometry::triangulate_face(&outline).into_iter().map(triangle));
        }
        first += face.corner_count;
    }
    if obj.triangles.is_empty() {
        return Err(Error { line: None, cause: "it has no faces".to_owned() });
    }
    Ok(obj)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARE: &str = "v 0 0 0\nv 0 0 1.5\nv 1.5 0 1.5\nv 1.5 0 0\nvn 0 1 0\nf 1//1 2//1 3//1 4//1\n";

    fn corners(text: &str, attributes: Attributes) -> Vec<[Vec3; 3]> {
        let obj = read(text, attributes).unwrap();
        obj.triangles
            .iter()
            .map(|triangle| triangle.corners.map(|corner| obj.positions[corner.position as usize]))
            .collect()
    }

    #[test]
    fn every_spelling_gives_the_same_triangles_with_either_choice_of_attributes() {
        let clean = corners(SQUARE, Attributes::All);
        assert_eq!(clean.len(), 2);
        for text in [
            SQUARE.replace("3//1 ", "3//1\\\n "),
            SQUARE.replace("3//1 ", "3//1 \\ \r\n"),
            SQUARE.replace("v 0 0 0", "# C:\\models\\\nv 0 \\\n0 \\\n0"),
            SQUARE.replace("1.5", "1,5"),
            SQUARE.replace('\n', " # a remark\n"),
            SQUARE.replace("v ", "\tV\t").replace("f ", "F "),
            SQUARE.replace("v 0 0 0", "v 0 0 0 1"),
            SQUARE.replace("v 0 0 0", "v 0 0 0 1 0.5 0"),
            SQUARE.replace("1//1 2//1", "-4 -3//-1"),
            format!("\u{FEFF}f 1 2 3 4\n{}", SQUARE.replace("f 1", "# f 1")),
        ] {
            assert_eq!(corners(&text, Attributes::All), clean, "{text}");
            assert_eq!(corners(&text, Attributes::Positions), clean, "{text}");
        }
    }

    #[test]
    fn a_bad_normal_matters_only_if_normals_are_read() {
        for (text, line) in [(SQUARE.replace("vn 0", "vn nan"), 5), (SQUARE.replace("4//1", "4//2"), 6)] {
            assert_eq!(read(&text, Attributes::All).unwrap_err().line, Some(line));
            assert_eq!(corners(&text, Attributes::Positions).len(), 2);
        }
    }
}

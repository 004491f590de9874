//! Reading a mesh from a Wavefront OBJ file.

use geometry::plan;
use glam::Vec3;
use navmesh_core::{DEFAULT_WELD_M, NavMesh};
use tobj::LoadError;

use crate::Error;

/// How to read a file's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ObjOptions {
    pub metres_per_unit: f32,
    /// The file is right-handed with Z up, and is turned to Y up.
    pub z_up: bool,
    pub weld_m: f32,
}

impl Default for ObjOptions {
    fn default() -> Self {
        Self { metres_per_unit: 1.0, z_up: false, weld_m: DEFAULT_WELD_M }
    }
}

/// Takes every face of every object as walkable. Faces may be concave; materials are ignored.
pub fn from_obj(text: &str, options: &ObjOptions) -> Result<NavMesh, Error> {
    if !(options.metres_per_unit.is_finite() && options.metres_per_unit > 0.0) {
        return Err(Error::BadScale(options.metres_per_unit));
    }
    let text = geometry_only(text)?;
    let load = tobj::LoadOptions { single_index: true, ignore_points: true, ignore_lines: true, ..Default::default() };
    let mut unread = text.as_bytes();
    let (models, _) =
        tobj::load_obj_buf(&mut unread, &load, |_| Err(LoadError::OpenFileFailed)).map_err(|error| match error {
            LoadError::FaceVertexOutOfBounds => {
                Error::Obj { line: line_of_bad_index(&text), cause: "a face names a vertex that does not exist".into() }
            }
            _ => Error::Obj { line: Some(text[..text.len() - unread.len()].lines().count()), cause: error.to_string() },
        })?;

    let (mut positions, mut triangles) = (Vec::new(), Vec::new());
    for tobj::Model { mesh, .. } in models {
        let first = positions.len() as u32;
        positions.extend(mesh.positions.as_chunks().0.iter().map(|&[x, y, z]| {
            options.metres_per_unit * if options.z_up { Vec3::new(x, z, -y) } else { Vec3::new(x, y, z) }
        }));
        // A mesh of triangles alone lists no corner counts.
        let mut corner_counts = mesh.face_arities.iter();
        let mut rest = mesh.indices.as_slice();
        while let Some((face, later)) = rest.split_at_checked(corner_counts.next().map_or(3, |&count| count as usize)) {
            let outline: Vec<_> = face.iter().map(|&vertex| plan::of(positions[(first + vertex) as usize])).collect();
            triangles.extend(plan::triangulate(&outline).into_iter().map(|corners| corners.map(|at| first + face[at])));
            rest = later;
        }
    }
    if triangles.is_empty() {
        return Err(Error::Obj { line: None, cause: "the file has no faces".into() });
    }
    Ok(NavMesh::new(&positions, &triangles, options.weld_m)?)
}

/// Keeps the positions of vertices and the vertex indices of faces, each on its own line number, so that nothing
/// a mesh does not use can fail to load.
fn geometry_only(text: &str) -> Result<String, Error> {
    let mut kept = String::with_capacity(text.len());
    for (line, content) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let fail = |cause: &str| Err(Error::Obj { line: Some(line), cause: cause.into() });
        let words: Vec<&str> = content.split('#').next().unwrap_or_default().split_whitespace().collect();
        match words[..] {
            ["v", x, y, z, ..] if [x, y, z].iter().all(|word| word.parse().is_ok_and(f32::is_finite)) => {
                kept.extend(["v ", x, " ", y, " ", z]);
            }
            ["v", ..] => return fail("a vertex needs three finite numbers"),
            ["f", _, _, _, ..] => {
                kept.extend(words.iter().flat_map(|word| [word.split('/').next().unwrap_or(word), " "]))
            }
            ["f", ..] => return fail("a face needs three or more vertices"),
            _ => {}
        }
        kept.push('\n');
    }
    Ok(kept)
}

fn line_of_bad_index(text: &str) -> Option<usize> {
    let total = text.lines().filter(|line| line.starts_with('v')).count() as i64;
    let mut so_far = 0;
    let index = text.lines().position(|line| {
        so_far += i64::from(line.starts_with('v'));
        let is_bad = |index: i64| index == 0 || index > total || index < -so_far;
        line.starts_with('f') && line.split(' ').flat_map(str::parse).any(is_bad)
    })?;
    Some(index + 1)
}

//! Reading and writing Wavefront OBJ files.

use geometry::Axes;
use glam::Vec3;
use navmesh_core::{DEFAULT_WELD_M, NavMesh};
use tobj::LoadError;

use crate::Error;

/// Splitting a concave face takes time by the cube of this.
const MOST_CORNERS: usize = 1024;

/// How to read a file's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ObjOptions {
    pub axes: Axes,
    /// A factor on the unit that the axes have.
    pub scale: f32,
    pub weld_m: f32,
}

impl Default for ObjOptions {
    fn default() -> Self {
        Self { axes: Axes::default(), scale: 1.0, weld_m: DEFAULT_WELD_M }
    }
}

/// Triangles in metres, with Y up. Those that face up wind anticlockwise seen from above.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Soup {
    pub positions: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
}

impl Soup {
    /// Every face of every object. Faces may be concave; materials are ignored.
    pub fn from_obj(text: &str, options: &ObjOptions) -> Result<Self, Error> {
        read(text, options)
    }
}

/// Takes every face as walkable.
pub fn from_obj(text: &str, options: &ObjOptions) -> Result<NavMesh, Error> {
    let Soup { positions, triangles } = read(text, options)?;
    Ok(NavMesh::new(&positions, &triangles, options.weld_m)?)
}

/// In metres with Y up, facing up, and with no loss. Doors are not written.
pub fn to_obj(mesh: &NavMesh) -> String {
    let vertices = mesh.positions().iter().map(|Vec3 { x, y, z }| format!("v {x} {y} {z}\n"));
    let faces = mesh.triangles().map(|triangle| mesh.vertices(triangle).map(|vertex| vertex + 1));
    vertices.chain(faces.map(|[a, b, c]| format!("f {a} {c} {b}\n"))).collect()
}

fn read(text: &str, options: &ObjOptions) -> Result<Soup, Error> {
    if !(options.scale.is_finite() && options.scale > 0.0) {
        return Err(Error::BadScale(options.scale));
    }
    let (scale, turn) = options.axes.to_ours();
    // Rounded, so that a quarter turn is exact.
    let turn = glam::Mat3::from_cols_array(&glam::Mat3::from_quat(turn).to_cols_array().map(f32::round));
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
        positions.extend(
            mesh.positions.as_chunks().0.iter().map(|&point| turn * (Vec3::from(point) * scale * options.scale)),
        );
        // A mesh of triangles alone lists no corner counts.
        let mut corner_counts = mesh.face_arities.iter();
        let mut rest = mesh.indices.as_slice();
        while let Some((face, later)) = rest.split_at_checked(corner_counts.next().map_or(3, |&count| count as usize)) {
            let outline: Vec<_> = face.iter().map(|&vertex| positions[(first + vertex) as usize]).collect();
            triangles.extend(
                geometry::triangulate_face(&outline).into_iter().map(|corners| corners.map(|at| first + face[at])),
            );
            rest = later;
        }
    }
    if triangles.is_empty() {
        return Err(Error::Obj { line: None, cause: "the file has no faces".into() });
    }
    if scale.element_product() < 0.0 {
        triangles.iter_mut().for_each(|corners| corners.reverse());
    }
    Ok(Soup { positions, triangles })
}

/// Keeps the positions of vertices and the vertex indices of faces, each on its own line number, so that nothing
/// a mesh does not use can fail to load.
fn geometry_only(text: &str) -> Result<String, Error> {
    let mut kept = String::with_capacity(text.len());
    for (line, content) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let fail = |cause: &str| Err(Error::Obj { line: Some(line), cause: cause.into() });
        // Some exporters write the decimal comma of their user's language.
        let content = content.split('#').next().unwrap_or_default().replace(',', ".");
        let words: Vec<&str> = content.split_whitespace().collect();
        match words[..] {
            ["v", x, y, z, ..] if [x, y, z].iter().all(|word| word.parse().is_ok_and(f32::is_finite)) => {
                kept.extend(["v ", x, " ", y, " ", z]);
            }
            ["v", ..] => return fail("a vertex needs three finite numbers"),
            ["f", ..] if words.len() > MOST_CORNERS => return fail("a face has over a thousand vertices"),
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

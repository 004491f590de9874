//! Reading and writing Wavefront OBJ files.

use geometry::Axes;
use glam::Vec3;
use navmesh_core::{DEFAULT_WELD_M, NavMesh};
use wavefront::Attributes;

use crate::Error;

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
    let obj = wavefront::read(text, Attributes::Positions)
        .map_err(|error| Error::Obj { line: error.line, cause: error.cause })?;
    let positions = obj.positions.iter().map(|&point| turn * (point * scale * options.scale)).collect();
    let mut triangles =
        Vec::from_iter(obj.triangles.iter().map(|triangle| triangle.corners.map(|corner| corner.position)));
    if scale.element_product() < 0.0 {
        triangles.iter_mut().for_each(|corners| corners.reverse());
    }
    Ok(Soup { positions, triangles })
}

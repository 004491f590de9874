//! Navigation meshes from OBJ files, from level geometry and from floor outlines.
//!
//! Bad input gives an [`Error`] that says what is wrong and where; the same input always gives the same mesh.
//!
//! ```
//! use glam::{vec2, vec3};
//! use navmesh_build::{Floor, from_floors};
//!
//! let hall = Floor::new(&[vec3(0.0, 0.0, 0.0), vec3(9.0, 0.0, 0.0), vec3(9.0, 0.0, 9.0), vec3(0.0, 0.0, 9.0)])?;
//! let pillar = vec![vec2(4.0, 4.0), vec2(5.0, 4.0), vec2(5.0, 5.0), vec2(4.0, 5.0)];
//! let mesh = from_floors(&[hall], &[pillar])?;
//! assert!(mesh.under(vec2(2.0, 2.0)).is_some() && mesh.under(vec2(4.5, 4.5)).is_none());
//! # Ok::<(), navmesh_build::Error>(())
//! ```

mod bake;
mod floor;
mod layout;
mod obj;
mod report;
mod seams;

pub use bake::{Walker, bake};
pub use floor::Floor;
use glam::Vec2;
pub use layout::from_floors;
use navmesh_core::MAX_COORDINATE_M;
pub use obj::{ObjOptions, Soup, from_obj, to_obj};
pub use report::{Island, Report, SLIVER_M};

/// Why no mesh could be built. Places are in the plan, as `[x, z]`.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
    Obj { line: Option<usize>, cause: String },
    #[error("the scale is {0}; it must be a number above zero")]
    BadScale(f32),
    #[error("{0}")]
    BadWalker(&'static str),
    #[error("the level is {0:.0} m in size, which is too large to bake for this radius; are its units metres?")]
    TooLarge(glam::Vec3),
    #[error("baking failed: {0}")]
    Bake(String),
    #[error("nothing is walkable; do the floors face up, and are the axes and units right?")]
    NothingWalkable,
    #[error("a floor's coordinates must be numbers within {MAX_COORDINATE_M} m of the origin")]
    FloorOutOfRange,
    #[error("a floor needs three or more corners that enclose some area")]
    FloorWithoutArea,
    #[error("the floor's outline crosses or touches itself near {at:.2}")]
    FloorCrossesItself { at: Vec2 },
    #[error("the floor is not flat: its corner at {at:.2} is {off_m:.2} m off its plane")]
    FloorNotPlanar { at: Vec2, off_m: f32 },
    #[error("the floor is steeper than 45 degrees")]
    FloorTooSteep,
    #[error("floors {} and {} meet at {at:.2} at different heights, {:.2} m and {:.2} m",
        floors[0], floors[1], heights_m[0], heights_m[1])]
    HeightsDiffer { floors: [usize; 2], at: Vec2, heights_m: [f32; 2] },
    #[error("the coordinates of blocker {blocker} must be numbers within {MAX_COORDINATE_M} m of the origin")]
    BlockerOutOfRange { blocker: usize },
    #[error("the floors could not be triangulated at {at:.2}")]
    Triangulation { at: Vec2 },
    #[error(transparent)]
    Mesh(#[from] navmesh_core::Error),
}

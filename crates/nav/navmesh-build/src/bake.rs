//! Finding the walkable surface of level geometry, through rerecast.

use std::fmt::Display;

use geometry::Aabb;
use glam::Vec3;
use navmesh_core::{DEFAULT_WELD_M, MAX_COORDINATE_M, NavMesh};
use rerecast::{Aabb3d, AreaType, BuildContoursFlags, DetailNavmesh, HeightfieldBuilder, TriMesh};

use crate::{Error, Soup};

const VOXEL_HEIGHT_M: f32 = 0.05;
/// A voxel is a third of the radius wide, or half the step so that a slope does not count as one, within these.
const VOXEL_M: [f32; 2] = [0.1, 0.5];
const MOST_COLUMNS: f32 = 16e6;
const MOST_VOXELS_ALONG: f32 = 60_000.0;
/// An island smaller than this is dropped.
const LEAST_ISLAND_M2: f32 = 1.5;

/// Who a mesh is baked for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Walker {
    /// The mesh keeps this far from walls, so subtract it from the radius of a query.
    pub radius_m: f32,
    pub height_m: f32,
    /// Under 0.2 m it counts as that, or voxels would make stairs of every slope.
    pub step_m: f32,
    pub slope_degrees: f32,
}

impl Default for Walker {
    fn default() -> Self {
        Self { radius_m: 0.4, height_m: 1.8, step_m: 0.4, slope_degrees: 45.0 }
    }
}

impl Walker {
    fn check(&self) -> Result<(), Error> {
        let limits = [
            (self.radius_m, 0.0..=20.0, "the radius must be from 0 to 20 m"),
            (self.height_m, 0.2..=12.0, "the height must be from 0.2 to 12 m"),
            (self.step_m, 0.0..=self.height_m, "the step must be from 0 to the height"),
            (self.slope_degrees, 1.0..=85.0, "the slope must be from 1 to 85 degrees"),
        ];
        limits
            .into_iter()
            .try_for_each(|(value, range, rule)| range.contains(&value).then_some(()).ok_or(Error::BadWalker(rule)))
    }
}

fn failed(error: impl Display) -> Error {
    Error::Bake(error.to_string())
}

/// The floors that face up, are gentle enough and have headroom, less the radius from every wall and drop.
pub fn bake(level: &Soup, walker: &Walker) -> Result<NavMesh, Error> {
    walker.check()?;
    let bounds = Aabb::of_points(level.positions.iter().copied());
    let is_sound = level.positions.iter().all(|point| point.abs().cmple(Vec3::splat(MAX_COORDINATE_M)).all())
        && level.triangles.as_flattened().iter().all(|&vertex| (vertex as usize) < level.positions.len());
    if !is_sound || level.triangles.is_empty() {
        // This says what is wrong.
        return Err(
            NavMesh::new(&level.positions, &level.triangles, 0.0).map_or_else(Error::from, |_| Error::NothingWalkable)
        );
    }
    let wide_m = (walker.radius_m / 3.0).min(walker.step_m * 0.5).clamp(VOXEL_M[0], VOXEL_M[1]);
    let (high_m, size) = (VOXEL_HEIGHT_M, bounds.size() + Vec3::Y * walker.height_m);
    if size.x * size.z > MOST_COLUMNS * wide_m * wide_m || size.max_element() > MOST_VOXELS_ALONG * high_m {
        return Err(Error::TooLarge(bounds.size()));
    }
    // Near the origin, for the sake of precision. It has its own glam, so vectors pass as arrays.
    let mut triangles = TriMesh {
        vertices: level.positions.iter().map(|&point| (point - bounds.min).to_array().into()).collect(),
        indices: level.triangles.iter().map(|&corners| corners.into()).collect(),
        area_types: vec![AreaType::NOT_WALKABLE; level.triangles.len()],
    };
    triangles.mark_walkable_triangles(walker.slope_degrees.to_radians());
    let aabb = Aabb3d { min: [0.0; 3].into(), max: size.max(Vec3::splat(wide_m)).to_array().into() };
    let mut field = HeightfieldBuilder { aabb, cell_size: wide_m, cell_height: high_m }.build().map_err(failed)?;
    let (height, step) =
        ((walker.height_m / high_m).ceil() as u16, (walker.step_m.max(VOXEL_M[0] * 2.0) / high_m + 1e-3) as u16);
    field.populate_from_trimesh(triangles, height, step).map_err(failed)?;

    let mut open = field.into_compact(height, step).map_err(failed)?;
    open.erode_walkable_area((walker.radius_m / wide_m - 1e-3).ceil() as u16);
    open.build_distance_field();
    open.build_regions(0, (LEAST_ISLAND_M2 / (wide_m * wide_m)) as u16, 400).map_err(failed)?;
    // Outlines may stray by just over a voxel; heights are sampled every six, and may be off by two.
    let polygons = open.build_contours(1.1, 0, BuildContoursFlags::default()).into_polygon_mesh(6).map_err(failed)?;
    let detail = DetailNavmesh::new(&polygons, &open, wide_m * 6.0, high_m * 2.0).map_err(failed)?;

    // It rounds a surface up to a voxel's top, and then lifts it by another.
    let origin = bounds.min - Vec3::Y * high_m * 2.0;
    let positions: Vec<Vec3> = detail.vertices.iter().map(|point| Vec3::from(point.to_array()) + origin).collect();
    let mut triangles = Vec::new();
    for part in &detail.meshes {
        let own = detail.triangles.iter().skip(part.base_triangle_index as usize).take(part.triangle_count as usize);
        triangles.extend(own.map(|corners| corners.map(|corner| part.base_vertex_index + u32::from(corner))));
    }
    match NavMesh::new(&positions, &triangles, DEFAULT_WELD_M) {
        Err(navmesh_core::Error::Empty) => Err(Error::NothingWalkable),
        result => Ok(result?),
    }
}

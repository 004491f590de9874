//! The leaves of a shape: descriptions of closed surfaces, small enough to keep until they are meshed.

use determinism::Rng;
use geometry::Aabb;
use glam::{UVec3, Vec2, Vec3};
use source_text::Fault;

use crate::solid::Solid;

/// Empty cells around a solid's bounds, so that its surface closes.
pub(crate) const MARGIN_CELLS: f32 = 2.0;

pub(crate) enum Form {
    Block {
        size: Vec3,
        bevel: f32,
        chip: f32,
        rng: Rng,
    },
    /// `(radius, y)` pairs, spun about Y.
    Lathe {
        profile: Vec<Vec2>,
        sides: usize,
    },
    /// Centres, each with the two radii of its ring.
    Tube {
        rings: Vec<(Vec3, Vec2)>,
        sides: usize,
    },
    /// Closed rings of equal length.
    Loft {
        rings: Vec<Vec<Vec3>>,
    },
    /// An outline in XY with the width of the bevel at each point. `rim` is the thickness left at the very edge.
    Plate {
        outline: Vec<(Vec2, f32)>,
        thickness: f32,
        rim: f32,
    },
    /// Rows of equal length.
    Sheet {
        rows: Vec<Vec<Vec3>>,
        thickness: f32,
    },
    Solid {
        solid: Solid,
        cell_m: f32,
        triangles: usize,
        if_empty: Fault,
    },
}

impl Form {
    pub(crate) fn bounds(&self) -> Aabb {
        let around = |centre: Vec3, half: Vec3| [centre - half, centre + half];
        match self {
            Self::Block { size, .. } => Aabb::around(Vec3::ZERO, *size * 0.5),
            Self::Lathe { profile, .. } => {
                Aabb::of_points(profile.iter().flat_map(|at| around(Vec3::Y * at.y, Vec3::new(at.x, 0.0, at.x))))
            }
            Self::Tube { rings, .. } => {
                Aabb::of_points(rings.iter().flat_map(|(at, radii)| around(*at, Vec3::splat(radii.max_element()))))
            }
            Self::Loft { rings: rows } | Self::Sheet { rows, .. } => Aabb::of_points(rows.iter().flatten().copied()),
            Self::Plate { outline, thickness, .. } => {
                Aabb::of_points(outline.iter().flat_map(|(at, _)| around(at.extend(0.0), Vec3::Z * thickness * 0.5)))
            }
            Self::Solid { solid, .. } => solid.bounds,
        }
    }

    pub(crate) fn most_triangles(&self) -> usize {
        match self {
            Self::Block { .. } => 44,
            Self::Lathe { profile, sides } => 2 * sides * profile.len(),
            Self::Tube { rings, sides } => 2 * sides * rings.len(),
            Self::Loft { rings } => 2 * rings.iter().map(Vec::len).sum::<usize>(),
            Self::Plate { outline, .. } => 8 * outline.len(),
            Self::Sheet { rows, .. } => 4 * rows.iter().map(Vec::len).sum::<usize>(),
            Self::Solid { triangles, .. } => *triangles,
        }
    }

    /// A bound on the work of sampling it, in field queries. A cell costs a few even for a lone field.
    pub(crate) fn most_queries(&self) -> u64 {
        let Self::Solid { solid, cell_m, .. } = self else { return 0 };
        grid_size(solid, *cell_m).as_vec3().element_product() as u64 * (solid.nodes + 16)
    }

    /// Faces that meet more sharply than this are not shaded as one, unless the recipe says otherwise.
    pub(crate) fn crease_degrees(&self) -> f32 {
        match self {
            Self::Block { .. } | Self::Plate { .. } => 14.0,
            Self::Lathe { .. } | Self::Loft { .. } => 48.0,
            Self::Solid { .. } | Self::Sheet { .. } => 62.0,
            Self::Tube { .. } => 80.0,
        }
    }
}

/// Samples along each axis.
pub(crate) fn grid_size(solid: &Solid, cell_m: f32) -> UVec3 {
    ((solid.bounds.size() / cell_m).ceil() + 2.0 * MARGIN_CELLS + 1.0).as_uvec3()
}

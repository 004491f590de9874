//! What a designer should know of a mesh.

use geometry::plan;
use glam::Vec3;
use navmesh_core::{Dropped, NavMesh};

/// A triangle is a sliver if it is no wider than this.
pub const SLIVER_M: f32 = 0.01;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// Largest first.
    pub islands: Vec<Island>,
    /// The middle of each. They do no harm to paths, but often mark a fault in the source.
    pub slivers: Vec<Vec3>,
    pub dropped: Dropped,
}

/// Floor that is joined to no other.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Island {
    pub triangles: usize,
    /// In the plan.
    pub area_m2: f64,
    /// A point on it.
    pub at: Vec3,
}

impl Report {
    pub fn of(mesh: &NavMesh) -> Self {
        let (mut islands, mut slivers) = (Vec::<Island>::new(), Vec::new());
        for triangle in mesh.triangles() {
            let (middle, number) = (mesh.corners(triangle).iter().sum::<Vec3>() / 3.0, mesh.island(triangle) as usize);
            let [a, b, c] = mesh.corners(triangle).map(|corner| plan::of(corner).as_dvec2());
            let area_m2 = (b - a).perp_dot(c - a) * 0.5;
            islands.resize(islands.len().max(number + 1), Island { at: middle, ..Island::default() });
            islands[number].triangles += 1;
            islands[number].area_m2 += area_m2;
            let longest_m = a.distance(b).max(b.distance(c)).max(c.distance(a));
            slivers.extend((area_m2 * 2.0 <= longest_m * f64::from(SLIVER_M)).then_some(middle));
        }
        islands.sort_by(|a, b| b.area_m2.total_cmp(&a.area_m2));
        Self { islands, slivers, dropped: mesh.dropped() }
    }

    pub fn area_m2(&self) -> f64 {
        self.islands.iter().map(|island| island.area_m2).sum()
    }
}

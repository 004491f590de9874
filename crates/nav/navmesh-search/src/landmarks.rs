//! Lower bounds on the way that is left, from each corner's distance to a few far ones.
//!
//! The distances are a point's, with all doors open. A radius or a closed door only lengthens a way, so they hold.

use glam::Vec4;
use navmesh_core::NavMesh;
use rayon::prelude::*;

use crate::corners::Corners;
use crate::frontier::Frontier;
use crate::links::{Links, look_from};
use crate::portals::Portal;
use crate::sweep::Sweep;

const COUNT: usize = 16;

/// From each landmark of a corner's island.
pub(crate) type Distances = [Vec4; COUNT / 4];

/// What the corners that see a goal say of its distance from each landmark.
pub(crate) struct Goal {
    at_most_m: Distances,
    at_least_m: Distances,
}

impl Goal {
    pub(crate) const UNSEEN: Self =
        Self { at_most_m: [Vec4::INFINITY; COUNT / 4], at_least_m: [Vec4::NEG_INFINITY; COUNT / 4] };

    #[inline]
    pub(crate) fn add(&mut self, corner: &Distances, length_m: f32) {
        for (lanes, &distances_m) in corner.iter().enumerate() {
            self.at_most_m[lanes] = self.at_most_m[lanes].min(distances_m + length_m);
            self.at_least_m[lanes] = self.at_least_m[lanes].max(distances_m - length_m);
        }
    }

    #[inline]
    pub(crate) fn bound_m(&self, corner: &Distances) -> f32 {
        let of = |lanes: usize| (self.at_most_m[lanes] - corner[lanes]).max(corner[lanes] - self.at_least_m[lanes]);
        (0..COUNT / 4).map(of).fold(Vec4::ZERO, Vec4::max).max_element()
    }
}

/// For each corner. Each island has landmarks of its own, each as far as can be from those before.
pub(crate) fn measure(mesh: &NavMesh, portals: &[Portal], corners: &Corners, links: &Links) -> Vec<Distances> {
    let (count, mut sweep, mut frontier) = (corners.all.len(), Sweep::default(), Frontier::default());
    let island = |corner: usize| mesh.island(corners.fan(&corners.all[corner])[0]) as usize;
    let (mut by_tangents, mut nearest_m) = (vec![[Vec4::INFINITY; COUNT / 4]; count], vec![f32::INFINITY; count]);
    // The first round only finds a far end to start from.
    for lane in [0].into_iter().chain(0..COUNT).enumerate() {
        let mut farthest = vec![None::<usize>; (0..count).map(island).max().map_or(0, |last| last + 1)];
        let rank_m = |corner: usize| if nearest_m[corner].is_finite() { nearest_m[corner] } else { -1.0 };
        for corner in 0..count {
            let best = farthest[island(corner)].get_or_insert(corner);
            *best = if rank_m(corner) > rank_m(*best) { corner } else { *best };
        }
        frontier.clear(count);
        let mut lengths_m = vec![f32::INFINITY; count];
        for landmark in farthest.into_iter().flatten() {
            look_from(mesh, portals, corners, landmark, &mut sweep);
            for &(seen, step) in &sweep.seen {
                let (corner, triangle) = (&corners.all[seen as usize], sweep.triangle(step));
                let (line, length_m) = (sweep.origin - corner.at, sweep.origin.distance(corner.at));
                lengths_m[seen as usize] = length_m;
                if let Some(arrival) = corners.bearing(corner, line, length_m, triangle).filter(|_| length_m > 0.0) {
                    frontier.seed(seen, length_m, arrival, step, 0.0);
                }
            }
        }
        frontier.flood((mesh, links), 0.0, f32::INFINITY);
        for corner in 0..count {
            let length_m =
                frontier.label(corner as u32).map_or(f32::INFINITY, |label| label.length_m).min(lengths_m[corner]);
            by_tangents[corner][lane.1 / 4][lane.1 % 4] = length_m;
            nearest_m[corner] = if lane.0 <= 1 { length_m } else { nearest_m[corner].min(length_m) };
        }
    }
    // The last leg of the way to a corner need not be tangent to it.
    let straighten = |sweep: &mut Sweep, corner: usize| {
        look_from(mesh, portals, corners, corner, sweep);
        let mut goal = Goal::UNSEEN;
        for &(seen, _) in &sweep.seen {
            goal.add(&by_tangents[seen as usize], corners.all[seen as usize].at.distance(sweep.origin));
        }
        goal.at_most_m.map(|distances_m| Vec4::select(distances_m.is_finite_mask(), distances_m, Vec4::ZERO))
    };
    (0..count).into_par_iter().map_init(Sweep::default, straighten).collect()
}

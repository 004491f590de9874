//! A* over the corners, joined to both ends by a sweep.

use geometry::plan;
use navmesh_core::Location;

use crate::frontier::Frontier;
use crate::landmarks::Goal;
use crate::portals::NONE;
use crate::reach::Reach;
use crate::roadmap::{Graph, Tangent};
use crate::sweep::Sweep;
use crate::{Bend, Corridor, Roadmap};

/// An end this near the goal is at it.
const ARRIVED_M: f32 = 0.001;

/// The memory a search works in. What it held before never changes an answer.
#[derive(Clone, Debug, Default)]
pub struct Search {
    pub(crate) from_start: Sweep,
    from_goal: Sweep,
    /// Those from the goal.
    pub(crate) tangents: Vec<Tangent>,
    /// By corner, a place among those. It is stale unless the tangent there is that corner's.
    tangent_at: Vec<u32>,
    frontier: Frontier,
    /// The corners of the way, last first.
    chain: Vec<u32>,
    reach: Reach,
}

/// Nothing that is not a number passes.
pub(crate) fn sane(radius_m: f32) -> f32 {
    if radius_m > 0.0 { radius_m } else { 0.0 }
}

impl Search {
    /// Fills `corridor` with the shortest way from `start` to `goal` that crosses no gap too narrow for a disc, or
    /// with that to the nearest point it can reach. A goal nearer a wall than the radius counts as reached.
    pub fn find(&mut self, roadmap: &Roadmap, start: Location, goal: Location, radius_m: f32, corridor: &mut Corridor) {
        let (mesh, radius_m) = (roadmap.mesh(), sane(radius_m));
        let (start, wanted, goal) = (mesh.settle(start), goal.position, mesh.settle(goal));
        let wanted = if wanted.is_finite() { wanted } else { goal.position };
        let (island, mut end) = (mesh.island(start.triangle), goal);
        if mesh.island(goal.triangle) != island {
            end = mesh.nearest_among(wanted, f32::INFINITY, |other| mesh.island(other) == island).unwrap_or(start);
        }
        corridor.is_taut = self.join(roadmap, start, end, radius_m, corridor);
        if !corridor.is_taut {
            end = self.reach.nearest(mesh, start, wanted, radius_m);
            corridor.is_taut = self.join(roadmap, start, end, radius_m, corridor);
        }
        if !corridor.is_taut {
            corridor.clear();
            self.reach.trace(&mut corridor.triangles);
        }
        (corridor.start, corridor.end) = (start, end);
        corridor.is_complete = end.position.distance_squared(goal.position) < ARRIVED_M * ARRIVED_M;
    }

    /// Whether there is a way.
    fn join(
        &mut self,
        roadmap: &Roadmap,
        start: Location,
        end: Location,
        radius_m: f32,
        corridor: &mut Corridor,
    ) -> bool {
        corridor.clear();
        if roadmap.is_straight(start, end, radius_m, |triangle| corridor.triangles.push(triangle)) {
            return true;
        }
        // From a corner, the straight line may lead off over another of the triangles round it.
        let sweep = &mut self.from_start;
        sweep.run(roadmap.mesh(), &roadmap.graph.portals, start);
        for home in 1..sweep.homes {
            corridor.clear();
            corridor.triangles.extend(sweep.steps_back(home).map(|step| sweep.triangle(step)));
            corridor.triangles.reverse();
            let start = Location { triangle: sweep.triangle(home), ..start };
            if roadmap.is_straight(start, end, radius_m, |triangle| corridor.step_onto(triangle)) {
                return true;
            }
        }
        corridor.clear();
        let last = self.explore(roadmap, end, radius_m);
        last.inspect(|&last| self.trace(&roadmap.graph, last, corridor)).is_some()
    }

    /// The last leg of the shortest way from where the start was swept.
    fn explore(&mut self, roadmap: &Roadmap, end: Location, radius_m: f32) -> Option<Tangent> {
        let Self { from_start, from_goal, tangents, tangent_at, frontier, .. } = self;
        let (mesh, Graph { portals, corners, links, landmarks }) = (roadmap.mesh(), &*roadmap.graph);
        let (mut goal, target) = (Goal::UNSEEN, plan::of(end.position));
        tangents.clear();
        tangent_at.resize(tangent_at.len().max(corners.all.len()), NONE);
        from_goal.run(mesh, portals, end);
        for tangent in roadmap.tangents(from_goal).filter(|tangent| !roadmap.is_barred(from_goal, tangent, radius_m)) {
            goal.add(&landmarks[tangent.corner as usize], tangent.length_m);
            tangent_at[tangent.corner as usize] = tangents.len() as u32;
            tangents.push(tangent);
        }
        tangents.first()?;
        let bound_m = |corner: u32| {
            goal.bound_m(&landmarks[corner as usize]).max(corners.all[corner as usize].at.distance(target))
        };
        frontier.clear(corners.all.len());
        for first in roadmap.tangents(from_start).filter(|tangent| !roadmap.is_barred(from_start, tangent, radius_m)) {
            frontier.seed(first.corner, first.length_m, first.bearing, first.step, bound_m(first.corner));
        }
        let (mut best, mut best_m) = (None, f32::INFINITY);
        while let Some((corner, label)) = frontier.next(best_m) {
            match tangents.get(tangent_at[corner as usize] as usize).filter(|last| last.corner == corner) {
                Some(&last) if label.length_m + last.length_m < best_m => {
                    (best, best_m) = (Some(last), label.length_m + last.length_m)
                }
                Some(_) => {}
                None => frontier.expand((mesh, links), (corner, label), radius_m, best_m, bound_m),
            }
        }
        best
    }

    fn trace(&mut self, Graph { portals, corners, links, .. }: &Graph, last: Tangent, corridor: &mut Corridor) {
        let Self { from_start, from_goal, frontier, chain, .. } = self;
        let label = |corner: u32| frontier.label(corner).copied().unwrap_or_default();
        chain.clear();
        chain.extend(std::iter::successors(Some(last.corner), |&corner| {
            Some(label(corner).before).filter(|&before| before != NONE)
        }));
        let first = label(chain[chain.len() - 1]);
        corridor.triangles.extend(from_start.steps_back(first.by).map(|step| from_start.triangle(step)));
        corridor.triangles.reverse();
        for (place, &corner) in chain.iter().enumerate().rev() {
            let (corner, index) = (&corners.all[corner as usize], corridor.triangles.len() - 1);
            corridor.bends.push(Bend { position: corner.position(), index });
            let link = place.checked_sub(1).map(|next| label(chain[next]).by as usize);
            let onward = link.map_or_else(|| from_goal.triangle(last.step), |link| links.first_triangle(link));
            let [from, to] =
                [corridor.triangles[index], onward].map(|triangle| corners.place_in_fan(corner, triangle).unwrap_or(0));
            for turned in 1..=from.abs_diff(to) {
                corridor.step_onto(corners.fan(corner)[if to > from { from + turned } else { from - turned }]);
            }
            link.into_iter().for_each(|link| links.follow(link, portals, |triangle| corridor.step_onto(triangle)));
        }
        from_goal.steps_back(last.step).for_each(|step| corridor.step_onto(from_goal.triangle(step)));
    }
}

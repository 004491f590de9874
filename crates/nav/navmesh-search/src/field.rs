//! The ways to one goal from everywhere, for all who chase it.

use glam::Vec2;
use navmesh_core::{Doors, Location};
use serde::{Deserialize, Serialize};

use crate::frontier::Frontier;
use crate::portals::NONE;
use crate::search::sane;
use crate::sweep::Sweep;
use crate::{Roadmap, Search};

/// The shortest way to a goal from each corner of one roadmap, for discs of one radius.
#[derive(Clone, Debug, Default)]
pub struct Field {
    /// The goal, the radius and the closed doors.
    aim: Option<(Location, f32, Doors)>,
    sweep: Sweep,
    frontier: Frontier,
}

/// What an agent in a field heads for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lead {
    Goal,
    /// It keeps its meaning when the goal moves.
    Corner(u32),
}

/// A corner on the way to a field's goal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    pub at: Vec2,
    /// Whether the way has the corner on its `perp` side.
    pub is_on_left: bool,
    pub remaining_m: f32,
    pub next: Lead,
}

impl Field {
    /// Costs one pass over the roadmap, or nothing if neither these nor the closed doors have changed.
    /// A field stays with the roadmap, or the clones of it, that it was first aimed on.
    pub fn aim(&mut self, roadmap: &Roadmap, goal: Location, radius_m: f32) {
        let (mesh, graph, radius_m) = (roadmap.mesh(), &*roadmap.graph, sane(radius_m));
        let goal = mesh.settle(goal);
        if self.aim.replace((goal, radius_m, *mesh.closed_doors())) == self.aim {
            return;
        }
        self.frontier.clear(graph.corners.all.len());
        self.sweep.run(mesh, &graph.portals, goal);
        for last in roadmap.tangents(&self.sweep).filter(|tangent| !roadmap.is_barred(&self.sweep, tangent, radius_m)) {
            self.frontier.seed(last.corner, last.length_m, last.bearing, last.step, 0.0);
        }
        self.frontier.flood((mesh, &graph.links), radius_m, f32::INFINITY);
    }

    /// Where the shortest way from a place leads first, if there is one. It costs one sweep, and no search.
    pub fn lead(&self, roadmap: &Roadmap, search: &mut Search, from: Location) -> Option<Lead> {
        let ((goal, radius_m, _), from) = (self.aim?, roadmap.mesh().settle(from));
        if roadmap.is_straight(from, goal, radius_m, |_| {}) {
            return Some(Lead::Goal);
        }
        let Search { from_start: sweep, tangents, .. } = search;
        sweep.run(roadmap.mesh(), &roadmap.graph.portals, from);
        tangents.clear();
        for mut tangent in roadmap.tangents(sweep) {
            if let Some(label) = self.frontier.label(tangent.corner) {
                tangent.length_m += label.length_m;
                tangents.push(tangent);
            }
        }
        loop {
            let best = (0..tangents.len()).min_by_key(|&index| tangents[index].length_m.to_bits())?;
            let tangent = tangents.swap_remove(best);
            if !roadmap.is_barred(sweep, &tangent, radius_m) {
                return Some(Lead::Corner(tangent.corner));
            }
        }
    }

    /// `None` if no way leads from that corner.
    #[inline]
    pub fn turn(&self, roadmap: &Roadmap, corner: u32) -> Option<Turn> {
        let (label, at) = (self.frontier.label(corner)?, roadmap.graph.corners.all.get(corner as usize)?.at);
        let next = if label.before == NONE { Lead::Goal } else { Lead::Corner(label.before) };
        Some(Turn { at, is_on_left: label.arrival.side, remaining_m: label.length_m, next })
    }
}

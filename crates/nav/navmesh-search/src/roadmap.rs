//! A mesh, with all that is prepared for searching it.

use std::sync::Arc;

use geometry::plan;
use navmesh_core::{Doors, Location, NavMesh};
use serde::{Deserialize, Serialize};

use crate::barriers::{self, End};
use crate::corners::{Bearing, Corners};
use crate::landmarks::{self, Distances};
use crate::links::Links;
use crate::portals::{self, Portal};
use crate::sweep::{Sweep, TOUCH_M};

/// Triangles passed by all the lines of sight between corners.
const MOST_STEPS: usize = 500_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the {corners} corners of the walkable ground each see too many others; part it with walls, or block less of it"
)]
#[non_exhaustive]
pub struct TooOpen {
    pub corners: usize,
}

/// One serves every radius and every set of closed doors. A clone shares all but which doors are closed.
///
/// What is deserialised is not checked against its mesh, so store it only where damage is noticed, as under a checksum.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Roadmap {
    mesh: NavMesh,
    pub(crate) graph: Arc<Graph>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Graph {
    pub(crate) portals: Vec<Portal>,
    pub(crate) corners: Corners,
    pub(crate) links: Links,
    /// By corner.
    pub(crate) landmarks: Vec<Distances>,
}

/// A line from the origin of a sweep that is tangent to a corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tangent {
    pub(crate) corner: u32,
    pub(crate) step: u32,
    pub(crate) length_m: f32,
    pub(crate) bearing: Bearing,
}

/// The mesh with its doors open, and its portals and corners.
fn survey(mesh: &NavMesh) -> (NavMesh, Vec<Portal>, Corners) {
    let mut open = mesh.clone();
    open.set_closed_doors(Doors::NONE);
    let mut portals = portals::portals(&open);
    let corners = Corners::find(&open, &mut portals);
    (open, portals, corners)
}

impl Roadmap {
    /// It works on rayon's threads, and gives the same result on any number of them.
    pub fn new(mesh: NavMesh) -> Self {
        let surveyed = survey(&mesh);
        Self::link(mesh, surveyed)
    }

    /// The same, for a mesh from anyone. The work goes with how many corners each corner sees, and so on one open
    /// field with the square of their number. A mesh that would take very long is refused at once.
    pub fn within_reason(mesh: NavMesh) -> Result<Self, TooOpen> {
        let (open, portals, corners) = survey(&mesh);
        if Links::would_pass_more_than(MOST_STEPS, &open, &portals, &corners) {
            return Err(TooOpen { corners: corners.all.len() });
        }
        Ok(Self::link(mesh, (open, portals, corners)))
    }

    fn link(mesh: NavMesh, (open, portals, corners): (NavMesh, Vec<Portal>, Corners)) -> Self {
        let links = Links::find(&open, &portals, &corners);
        let landmarks = landmarks::measure(&open, &portals, &corners, &links);
        Self { mesh, graph: Arc::new(Graph { portals, corners, links, landmarks }) }
    }

    #[inline]
    pub fn mesh(&self) -> &NavMesh {
        &self.mesh
    }

    /// Closes these, and opens all others, in constant time.
    pub fn set_closed_doors(&mut self, closed: Doors) {
        self.mesh.set_closed_doors(closed);
    }

    #[inline]
    pub(crate) fn tangents<'a>(&'a self, sweep: &'a Sweep) -> impl Iterator<Item = Tangent> + 'a {
        let corners = &self.graph.corners;
        sweep.seen.iter().filter_map(move |&(corner, step)| {
            let seen = &corners.all[corner as usize];
            let (line, length_m) = (sweep.origin - seen.at, sweep.origin.distance(seen.at));
            let bearing = corners.bearing(seen, line, length_m, sweep.triangle(step)).filter(|_| length_m > TOUCH_M)?;
            Some(Tangent { corner, step, length_m, bearing })
        })
    }

    #[inline]
    pub(crate) fn is_barred(&self, sweep: &Sweep, tangent: &Tangent, radius_m: f32) -> bool {
        let (corners, mut is_barred) = (&self.graph.corners, false);
        if radius_m > 0.0 || !self.mesh.closed_doors().is_empty() {
            let (corner, triangle) = (&corners.all[tangent.corner as usize], sweep.triangle(tangent.step));
            // The sweep itself stops at doors, so a point need only look round the corner.
            let triangles =
                sweep.steps_back(tangent.step).take_while(|_| radius_m > 0.0).map(|step| sweep.triangle(step));
            let ends = [End { corner, bearing: tangent.bearing, triangle }];
            barriers::on_line(
                (&self.mesh, corners),
                [sweep.origin, corner.at],
                triangles,
                &ends,
                radius_m,
                |barrier| {
                    is_barred |= barrier.stops(radius_m, self.mesh.closed_doors());
                },
            );
        }
        is_barred
    }

    /// Whether the straight line joins two places and crosses no gap too narrow. Calls `visit` with its triangles.
    #[inline]
    pub(crate) fn is_straight(&self, from: Location, to: Location, radius_m: f32, mut visit: impl FnMut(u32)) -> bool {
        let (line, mut is_barred) = ([from, to].map(|end| plan::of(end.position)), false);
        let last = self.mesh.trace(from, line[1], |triangle| {
            is_barred |= radius_m > 0.0
                && self.mesh.narrow_gaps(triangle, radius_m).any(|gap| gap.is_crossed_by(line) || gap.lies_on(line));
            visit(triangle);
        });
        let is_there = |last: u32| last == to.triangle || self.mesh.holds(Location { triangle: last, ..to });
        !is_barred && last.is_some_and(is_there)
    }
}

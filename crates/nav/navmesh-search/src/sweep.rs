//! Finding the corners that a place can see, and the triangles on the way to each.

use geometry::plan;
use glam::{DVec2, Vec2};
use navmesh_core::{Location, NavMesh};

use crate::portals::{self, NONE, Portal};

/// A place this near an edge is on both its triangles, and this near a corner is at it.
pub(crate) const TOUCH_M: f32 = 3e-4;
const MOST_HOMES: usize = 64;

/// A view through a portal. Its limits are offsets from the origin, less than half a turn apart.
#[derive(Clone, Copy, Debug)]
struct Cone {
    right: DVec2,
    left: DVec2,
    portal: u32,
    step: u32,
}

/// One triangle on the way out from the origin.
#[derive(Clone, Copy, Debug)]
struct Step {
    portal: u32,
    before: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sweep {
    pub(crate) origin: Vec2,
    /// The first few are the triangles that the origin touches.
    steps: Vec<Step>,
    pub(crate) homes: u32,
    cones: Vec<Cone>,
    /// Each corner in sight, with the step that reaches it. One may be seen more than once.
    pub(crate) seen: Vec<(u32, u32)>,
}

impl Sweep {
    pub(crate) fn run(&mut self, mesh: &NavMesh, portals: &[Portal], from: Location) {
        self.begin(mesh, portals, from);
        let origin = self.origin.as_dvec2();
        while let Some(Cone { right, mut left, mut portal, mut step }) = self.cones.pop() {
            while let Some(through) =
                portals.get(portal as usize).filter(|through| !through.is_under_door || mesh.is_open(portal / 3))
            {
                self.steps.push(Step { portal, before: step });
                step = self.steps.len() as u32 - 1;
                let apex = through.apex.as_dvec2() - origin;
                let (from_right, from_left) = (right.perp_dot(apex), apex.perp_dot(left));
                if from_right >= 0.0 && from_left >= 0.0 {
                    self.see(through, step);
                    if from_right > 0.0 && from_left > 0.0 {
                        if through.exits[1] != NONE {
                            self.cones.push(Cone { right: apex, left, portal: through.exits[1], step });
                        }
                        left = apex;
                    }
                }
                portal = through.exits[usize::from(from_right <= 0.0)];
            }
        }
    }

    #[inline]
    fn see(&mut self, portal: &Portal, step: u32) {
        for corner in portal.corner..portal.corner + u32::from(portal.corner_count) {
            self.seen.push((corner, step));
        }
    }

    /// Sees all of the triangles that the origin touches, and looks out through their other edges.
    fn begin(&mut self, mesh: &NavMesh, portals: &[Portal], from: Location) {
        self.origin = plan::of(from.position);
        self.seen.clear();
        self.steps.clear();
        self.steps.push(Step { portal: from.triangle * 3, before: NONE });
        let mut step = 0;
        while let Some(&Step { portal, .. }) = self.steps.get(step as usize) {
            let vertices = [0, 1, 2].map(|vertex| &portals[portals::facing(portal / 3, vertex)]);
            let spokes = vertices.map(|vertex| vertex.apex.as_dvec2() - self.origin.as_dvec2());
            for edge in 0..3 {
                self.see(vertices[edge], step);
                let (right, left, beyond) = (spokes[edge], spokes[(edge + 1) % 3], vertices[edge].exits[1]);
                let (area, touch_m) = (right.perp_dot(left), f64::from(TOUCH_M));
                let is_by_line = area <= 0.0 || area * area <= touch_m * touch_m * right.distance_squared(left);
                let is_at_end = || right.length().min(left.length()) <= touch_m;
                if beyond == NONE {
                } else if !(is_by_line && (area <= 0.0 || right.dot(left) <= 0.0 || is_at_end())) {
                    self.cones.push(Cone { right, left, portal: beyond, step });
                } else if self.steps.len() < MOST_HOMES
                    && mesh.is_open(beyond / 3)
                    && self.steps.iter().all(|home| home.portal / 3 != beyond / 3)
                {
                    self.steps.push(Step { portal: beyond, before: step });
                }
            }
            step += 1;
        }
        self.homes = step;
    }

    #[inline]
    pub(crate) fn triangle(&self, step: u32) -> u32 {
        self.steps[step as usize].portal / 3
    }

    /// From a step back to the origin's triangle.
    pub(crate) fn steps_back(&self, step: u32) -> impl Iterator<Item = u32> + Clone {
        std::iter::successors(Some(step), |&step| {
            Some(self.steps[step as usize].before).filter(|&before| before != NONE)
        })
    }

    /// Fills `portals` with those from the origin to a step, and gives the triangle that they start from.
    pub(crate) fn trace(&self, mut step: u32, portals: &mut Vec<u32>) -> u32 {
        portals.clear();
        while step >= self.homes {
            portals.push(self.steps[step as usize].portal);
            step = self.steps[step as usize].before;
        }
        portals.reverse();
        self.triangle(step)
    }
}

//! What a search gives.

use glam::Vec3;
use navmesh_core::Location;

/// The triangles from a start to an end, each sharing an edge with the next. Empty until a search fills it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Corridor {
    pub(crate) triangles: Vec<u32>,
    pub(crate) bends: Vec<Bend>,
    pub(crate) is_taut: bool,
    pub(crate) start: Location,
    pub(crate) end: Location,
    pub(crate) is_complete: bool,
}

/// A corner that the shortest path of a point touches. It may pass it without turning.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bend {
    pub position: Vec3,
    /// The place among the corridor's triangles of one that has this corner.
    pub index: usize,
}

impl Corridor {
    pub fn triangles(&self) -> &[u32] {
        &self.triangles
    }

    /// Those of the shortest path through it. `None` in the rare case that rounding defeated the exact search, and the
    /// corridor is merely one that leads there.
    pub fn bends(&self) -> Option<&[Bend]> {
        self.is_taut.then_some(&self.bends)
    }

    pub fn start(&self) -> Location {
        self.start
    }

    /// The goal, or the nearest point to it that can be reached.
    pub fn end(&self) -> Location {
        self.end
    }

    /// Whether it ends at the goal.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub(crate) fn clear(&mut self) {
        self.triangles.clear();
        self.bends.clear();
    }

    /// Extends it, or shortens it if the step goes back.
    #[inline]
    pub(crate) fn step_onto(&mut self, triangle: u32) {
        match self.triangles[..] {
            [.., last] if last == triangle => {}
            [.., before, _] if before == triangle => {
                self.triangles.pop();
                let last = self.triangles.len() - 1;
                self.bends.iter_mut().rev().take_while(|bend| bend.index > last).for_each(|bend| bend.index = last);
            }
            _ => self.triangles.push(triangle),
        }
    }
}

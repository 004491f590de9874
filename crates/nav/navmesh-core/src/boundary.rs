//! The walls of a mesh, singly and in loops.

use glam::Vec3;

use crate::NavMesh;

impl NavMesh {
    /// The boundary edges, those of closed doors too.
    pub fn walls(&self) -> impl Iterator<Item = [Vec3; 2]> + '_ {
        self.wall_edges().map(|(triangle, edge)| [edge, (edge + 1) % 3].map(|corner| self.corners(triangle)[corner]))
    }

    /// The walls joined end to end, each loop with the floor on its `perp` side in the plan.
    pub fn outlines(&self) -> Vec<Vec<Vec3>> {
        let (mut outlines, mut is_taken) = (Vec::new(), vec![[false; 3]; self.triangle_count()]);
        for (mut triangle, mut edge) in self.wall_edges() {
            let mut outline = Vec::new();
            // Round the end of each wall, from triangle to triangle, lies the next.
            while !std::mem::replace(&mut is_taken[triangle as usize][edge], true) {
                (triangle, edge) = self.across(triangle, edge).unwrap_or_else(|| {
                    outline.push(self.corners(triangle)[edge]);
                    (triangle, edge)
                });
                edge = (edge + 1) % 3;
            }
            outlines.extend((!outline.is_empty()).then_some(outline));
        }
        outlines
    }

    /// The triangle beyond an edge, and which of its edges that is.
    pub fn across(&self, triangle: u32, edge: usize) -> Option<(u32, usize)> {
        let (face, edge) = (self.face(triangle), edge % 3);
        let beyond = self.beyond(face, edge)?;
        Some((beyond, self.vertices(beyond).iter().position(|&vertex| vertex == face.vertices[(edge + 1) % 3])?))
    }

    fn wall_edges(&self) -> impl Iterator<Item = (u32, usize)> + '_ {
        let open = self.triangles().filter(|&triangle| self.is_open(triangle));
        open.flat_map(|triangle| [0, 1, 2].map(|edge| (triangle, edge)))
            .filter(|&(triangle, edge)| self.beyond(self.face(triangle), edge).is_none())
    }
}

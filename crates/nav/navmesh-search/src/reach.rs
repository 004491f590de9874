//! Flooding all that a disc can reach, to find how near it can come to a goal that it cannot.

use geometry::plan;
use glam::{DVec2, Vec3};
use navmesh_core::{Gap, Location, NavMesh};

use crate::cell::Cell;
use crate::portals::NONE;

#[derive(Clone, Debug, Default)]
pub(crate) struct Reach {
    nodes: Vec<Node>,
    /// For each triangle, the latest node that enters it.
    latest: Vec<u32>,
    gaps: Vec<Gap>,
    best: u32,
}

/// One cell of a triangle.
#[derive(Clone, Copy, Debug)]
struct Node {
    triangle: u32,
    /// A point that says which.
    inside: DVec2,
    parent: u32,
    /// The node before this one that enters the same triangle.
    sibling: u32,
}

impl Reach {
    pub(crate) fn nearest(&mut self, mesh: &NavMesh, start: Location, goal: Vec3, radius_m: f32) -> Location {
        for node in self.nodes.drain(..) {
            self.latest[node.triangle as usize] = NONE;
        }
        self.latest.resize(self.latest.len().max(mesh.triangle_count()), NONE);
        let centre =
            mesh.corners(start.triangle).iter().map(|&corner| plan::of(corner).as_dvec2()).sum::<DVec2>() / 3.0;
        // Off the triangle's edges, along which a gap may lie.
        self.enter(
            mesh,
            radius_m,
            start.triangle,
            plan::of(start.position).as_dvec2().move_towards(centre, 0.001),
            NONE,
        );
        let (mut best, mut best_m, mut index) = (start, f32::INFINITY, 0);
        while let Some(&Node { triangle, inside, .. }) = self.nodes.get(index as usize).filter(|_| best_m > 0.0) {
            let (edges, mut gaps) = (mesh.edges(triangle), std::mem::take(&mut self.gaps));
            gaps.clear();
            gaps.extend(mesh.narrow_gaps(triangle, radius_m));
            let (cell, mut end) = (Cell { gaps: &gaps, inside }, mesh.nearest_on(triangle, goal));
            if end.position.distance(goal) < best_m {
                if let Some(stop) = cell.stop_short_of(plan::of(end.position), edges.map(|(edge, _)| edge)) {
                    end = mesh.place(triangle, stop);
                }
                if end.position.distance(goal) < best_m {
                    (best, best_m, self.best) = (end, end.position.distance(goal), index);
                }
            }
            for (edge, beyond) in edges {
                if let Some((beyond, middle)) = beyond.zip(cell.window(edge)) {
                    self.enter(mesh, radius_m, beyond, middle, index);
                }
            }
            (self.gaps, index) = (gaps, index + 1);
        }
        best
    }

    /// Does nothing if that cell has been entered.
    fn enter(&mut self, mesh: &NavMesh, radius_m: f32, triangle: u32, inside: DVec2, parent: u32) {
        let latest = &mut self.latest[triangle as usize];
        let mut known =
            std::iter::successors(self.nodes.get(*latest as usize), |node| self.nodes.get(node.sibling as usize));
        let side = |gap: &Gap, point: DVec2| gap.offset_m(point).is_sign_positive();
        if !known
            .any(|node| mesh.narrow_gaps(triangle, radius_m).all(|gap| side(gap, node.inside) == side(gap, inside)))
        {
            let sibling = std::mem::replace(latest, self.nodes.len() as u32);
            self.nodes.push(Node { triangle, inside, parent, sibling });
        }
    }

    /// Adds the triangles of a way to the nearest place, to none.
    pub(crate) fn trace(&self, triangles: &mut Vec<u32>) {
        let way =
            std::iter::successors(self.nodes.get(self.best as usize), |node| self.nodes.get(node.parent as usize));
        triangles.extend(way.map(|node| node.triangle));
        triangles.reverse();
    }
}

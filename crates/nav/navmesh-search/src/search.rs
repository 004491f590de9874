//! A* over the windows between triangles.

use std::{cmp::Reverse, collections::BinaryHeap};

use geometry::plan;
use glam::{DVec2, Vec2};
use navmesh_core::{Location, NavMesh};

use crate::{Corridor, cell::Cell, thread::Thread};

const NONE: u32 = u32::MAX;

/// The memory a search works in. What it held before never changes an answer.
#[derive(Clone, Debug, Default)]
pub struct Search {
    nodes: Vec<Node>,
    /// For each triangle, the latest node that enters it.
    latest: Vec<u32>,
    /// The bits of an estimate, which order as the estimate does, and its node.
    open: BinaryHeap<Reverse<(u32, u32)>>,
}

/// One way into a triangle.
#[derive(Clone, Copy, Debug)]
struct Node {
    triangle: u32,
    /// The triangle it comes from, and the rank of the window on their edge.
    entrance: (u32, u32),
    /// A point that says which cell of the triangle it enters.
    inside: DVec2,
    thread: Thread,
    estimate_m: f32,
    parent: u32,
    /// The node before this one that enters the same triangle.
    sibling: u32,
    is_closed: bool,
}

impl Search {
    /// Fills `corridor` with a short way from `start` to `goal` for a disc, or to the nearest point it can reach.
    /// A goal nearer a wall than the radius counts as reached.
    pub fn find(&mut self, mesh: &NavMesh, start: Location, goal: Location, radius_m: f32, corridor: &mut Corridor) {
        // Sliding nowhere puts a stray location back on the mesh.
        let [start, goal] = [start, goal].map(|location| mesh.slide(location, Vec2::ZERO, 0.0));
        let target = plan::of(goal.position);
        (corridor.start, corridor.end, corridor.is_complete) = (start, goal, true);
        corridor.triangles.clear();
        let walk = mesh.walk(start, target, |triangle, _| corridor.triangles.push(triangle));
        if walk.wall.is_none() && walk.end.triangle == goal.triangle && mesh.is_clear(start, target, radius_m) {
            return;
        }

        let (mut node, end) = self.explore(mesh, start, goal, radius_m);
        (corridor.end, corridor.is_complete) = (end, end.position.distance(goal.position) < 0.001);
        corridor.triangles.clear();
        while let Some(step) = self.nodes.get(node as usize) {
            corridor.triangles.push(step.triangle);
            node = step.parent;
        }
        corridor.triangles.reverse();
    }

    /// The last node of the best way, and where it ends.
    fn explore(&mut self, mesh: &NavMesh, start: Location, goal: Location, radius_m: f32) -> (u32, Location) {
        self.begin(mesh, start);
        let target = plan::of(goal.position);
        // Ordered by the distance left, then by the length of the way.
        let (mut best, mut best_cost) = ((0, start), (f32::INFINITY, f32::INFINITY));
        while let Some(Reverse((_, index))) = self.open.pop() {
            let node = self.nodes[index as usize];
            if node.is_closed {
                continue;
            }
            if best_cost.0 == 0.0 && node.estimate_m >= best_cost.1 {
                break;
            }
            self.nodes[index as usize].is_closed = true;
            let cell = Cell { gaps: mesh.narrow_gaps(node.triangle, radius_m), inside: node.inside };
            let edges = mesh.edges(node.triangle);

            let mut end = goal;
            if node.triangle != goal.triangle {
                end = mesh.nearest_on(node.triangle, goal.position);
            }
            if end.position.distance(goal.position) <= best_cost.0 {
                if let Some(stop) = cell.stop_short_of(plan::of(end.position), edges.map(|(edge, _)| edge)) {
                    end = mesh.place(node.triangle, stop);
                }
                let cost = (end.position.distance(goal.position), node.thread.length_to_m(plan::of(end.position)));
                if cost < best_cost {
                    (best, best_cost) = ((index, end), cost);
                }
            }

            for (edge, beyond) in edges {
                if let Some(triangle) = beyond.filter(|&triangle| triangle != node.entrance.0)
                    && let Some(window) = cell.window(edge)
                {
                    let thread = node.thread.through(window.ends);
                    self.offer(Node {
                        triangle,
                        entrance: (node.triangle, window.rank),
                        inside: window.middle,
                        thread,
                        estimate_m: thread.estimate_m(target),
                        parent: index,
                        sibling: NONE,
                        is_closed: false,
                    });
                }
            }
        }
        best
    }

    fn begin(&mut self, mesh: &NavMesh, start: Location) {
        for node in self.nodes.drain(..) {
            self.latest[node.triangle as usize] = NONE;
        }
        self.latest.resize(mesh.triangle_count(), NONE);
        self.open.clear();
        let centre =
            mesh.corners(start.triangle).iter().map(|&corner| plan::of(corner).as_dvec2()).sum::<DVec2>() / 3.0;
        self.offer(Node {
            triangle: start.triangle,
            entrance: (NONE, 0),
            // Off the triangle's edges, along which a gap may lie.
            inside: plan::of(start.position).as_dvec2().move_towards(centre, 0.001),
            thread: Thread::new(plan::of(start.position)),
            estimate_m: 0.0,
            parent: NONE,
            sibling: NONE,
            is_closed: false,
        });
    }

    /// Keeps the node unless its window has been passed, or reached by a better way.
    fn offer(&mut self, node: Node) {
        let latest = &mut self.latest[node.triangle as usize];
        let mut index = *latest;
        while let Some(other) = self.nodes.get(index as usize).filter(|other| other.entrance != node.entrance) {
            index = other.sibling;
        }
        match self.nodes.get_mut(index as usize) {
            Some(rival) if rival.is_closed || rival.estimate_m <= node.estimate_m => return,
            Some(rival) => *rival = Node { sibling: rival.sibling, ..node },
            None => {
                index = self.nodes.len() as u32;
                self.nodes.push(Node { sibling: std::mem::replace(latest, index), ..node });
            }
        }
        self.open.push(Reverse((node.estimate_m.to_bits(), index)));
    }
}

//! The part of a mesh that no door changes: its arrays and indices.

use std::collections::BTreeMap;

use geometry::{Aabb, plan};
use glam::{Vec2, Vec3};
use spatial::{BoxTree, TriangleGrid};

use crate::{Doors, Dropped, gaps::Gaps};

pub(crate) const NONE: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub(crate) positions: Vec<Vec3>,
    /// By vertex: the cover of the doors that touch it, or [`NONE`] if a wall does.
    pub(crate) touched_by: Vec<u32>,
    pub(crate) faces: Vec<Face>,
    /// Each set of doors that covers or touches something. The first is empty.
    pub(crate) covers: Vec<Doors>,
    pub(crate) bounds: Aabb,
    pub(crate) tree: BoxTree,
    pub(crate) grid: TriangleGrid,
    pub(crate) gaps: Gaps,
    pub(crate) dropped: Dropped,
}

/// One cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Face {
    pub(crate) plan: [Vec2; 3],
    /// Whatever the doors.
    pub(crate) neighbours: [u32; 3],
    pub(crate) vertices: [u32; 3],
    pub(crate) island: u32,
    pub(crate) cover: u32,
    /// The height of all its corners, or not a number if it slopes.
    pub(crate) level: f32,
    /// Whether a door covers a neighbour.
    pub(crate) borders_door: bool,
}

impl Face {
    pub(crate) const MISSING: Self = Self {
        plan: [Vec2::ZERO; 3],
        neighbours: [NONE; 3],
        vertices: [NONE; 3],
        island: NONE,
        cover: 0,
        level: f32::NAN,
        borders_door: false,
    };

    #[inline]
    pub(crate) fn edge(&self, edge: usize) -> [Vec2; 2] {
        [self.plan[edge], self.plan[(edge + 1) % 3]]
    }

    /// Its edges count as inside.
    #[inline]
    pub(crate) fn contains(&self, point: Vec2) -> bool {
        let [a, b, c] = self.plan.map(|corner| corner.as_dvec2() - point.as_dvec2());
        (a.perp_dot(b) >= 0.0) & (b.perp_dot(c) >= 0.0) & (c.perp_dot(a) >= 0.0)
    }
}

impl Shape {
    /// The triangles are valid and wound one way. It has no doors and no gaps yet.
    pub(crate) fn new(positions: Vec<Vec3>, triangles: &[[u32; 3]], dropped: Dropped) -> Self {
        let corners = |vertices: [u32; 3]| vertices.map(|vertex| positions[vertex as usize]);
        let face = |(&vertices, neighbours)| {
            let [a, b, c] = corners(vertices);
            let level = if a.y == b.y && a.y == c.y { a.y } else { f32::NAN };
            Face { plan: [a, b, c].map(plan::of), vertices, neighbours, level, ..Face::MISSING }
        };
        let mut faces: Vec<Face> = triangles.iter().zip(neighbours(triangles)).map(face).collect();
        number_islands(&mut faces);
        let mut touched_by = vec![0; positions.len()];
        for face in &faces {
            for edge in (0..3).filter(|&edge| face.neighbours[edge] == NONE) {
                touched_by[face.vertices[edge] as usize] = NONE;
            }
        }
        let boxes = || triangles.iter().map(|&vertices| Aabb::of_points(corners(vertices)));
        Self {
            bounds: boxes().fold(Aabb::EMPTY, Aabb::union),
            tree: BoxTree::new(boxes().map(|bounds| bounds.grown(0.002))),
            grid: TriangleGrid::new(faces.iter().map(|face| face.plan)),
            covers: vec![Doors::NONE],
            gaps: Gaps::default(),
            positions,
            touched_by,
            faces,
            dropped,
        }
    }

    /// Replaces all doors. `covered` has triangles that exist.
    pub(crate) fn cover(&mut self, covered: &[(u32, Doors)]) {
        let mut known = BTreeMap::from([(Doors::NONE, 0)]);
        let covers = &mut self.covers;
        covers.truncate(1);
        let mut number = |doors: Doors| {
            *known.entry(doors).or_insert_with(|| {
                covers.push(doors);
                covers.len() as u32 - 1
            })
        };
        self.faces.iter_mut().for_each(|face| face.cover = 0);
        let mut touching = BTreeMap::<u32, Doors>::new();
        for &(triangle, doors) in covered {
            let face = &mut self.faces[triangle as usize];
            face.cover = number(doors);
            for vertex in face.vertices {
                let so_far = touching.entry(vertex).or_default();
                *so_far = so_far.union(doors);
            }
        }
        for (vertex, cover) in (0..).zip(&mut self.touched_by).filter(|(_, cover)| **cover != NONE) {
            *cover = touching.get(&vertex).map_or(0, |&doors| number(doors));
        }
        for triangle in 0..self.faces.len() {
            let is_covered = |&beyond: &u32| self.faces.get(beyond as usize).is_some_and(|face| face.cover != 0);
            self.faces[triangle].borders_door = self.faces[triangle].neighbours.iter().any(is_covered);
        }
    }
}

/// Joins faces that run along one edge in opposite directions; where more than two meet, in order of index.
pub(crate) fn neighbours(triangles: &[[u32; 3]]) -> Vec<[u32; 3]> {
    let (mut edges, mut neighbours) = (Vec::with_capacity(triangles.len() * 3), vec![[NONE; 3]; triangles.len()]);
    for (triangle, vertices) in (0_u32..).zip(triangles) {
        for edge in 0..3_u8 {
            let (from, to) = (vertices[usize::from(edge)], vertices[usize::from(edge + 1) % 3]);
            edges.push(([from.min(to), from.max(to)], from < to, triangle, edge));
        }
    }
    edges.sort_unstable();
    for shared in edges.chunk_by(|a, b| a.0 == b.0) {
        let (backward, forward) = shared.split_at(shared.partition_point(|edge| !edge.1));
        for (&(_, _, a, a_edge), &(_, _, b, b_edge)) in backward.iter().zip(forward) {
            neighbours[a as usize][usize::from(a_edge)] = b;
            neighbours[b as usize][usize::from(b_edge)] = a;
        }
    }
    neighbours
}

fn number_islands(faces: &mut [Face]) {
    let (mut island, mut pending) = (0, Vec::new());
    for first in 0..faces.len() {
        if faces[first].island != NONE {
            continue;
        }
        pending.push(first as u32);
        while let Some(triangle) = pending.pop() {
            if let Some(face) = faces.get_mut(triangle as usize).filter(|face| face.island == NONE) {
                face.island = island;
                pending.extend(face.neighbours);
            }
        }
        island += 1;
    }
}

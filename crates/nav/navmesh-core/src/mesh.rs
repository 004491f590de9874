//! The mesh and its adjacency.

use geometry::{Aabb, plan};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use spatial::BoxTree;

use crate::{Error, gaps::Gaps, weld};

/// Triangles joined along shared edges. Floors may lie above floors.
///
/// Edge `i` of a triangle runs from corner `i` to the next, with the inside on its `perp` side in the plan.
/// Asked about a triangle it does not have, the mesh answers with a lone point at the origin.
#[derive(Clone, Debug)]
pub struct NavMesh {
    positions: Vec<Vec3>,
    on_wall: Vec<bool>,
    faces: Vec<Face>,
    bounds: Aabb,
    pub(crate) tree: BoxTree,
    pub(crate) gaps: Gaps,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub(crate) plan: [Vec2; 3],
    neighbours: [u32; 3],
    vertices: [u32; 3],
    island: u32,
}

const NONE: u32 = u32::MAX;

impl Face {
    const MISSING: Self = Self { plan: [Vec2::ZERO; 3], neighbours: [NONE; 3], vertices: [NONE; 3], island: NONE };

    #[inline]
    pub(crate) fn edge(&self, edge: usize) -> [Vec2; 2] {
        [self.plan[edge], self.plan[(edge + 1) % 3]]
    }

    #[inline]
    pub(crate) fn neighbour(&self, edge: usize) -> Option<u32> {
        Some(self.neighbours[edge]).filter(|&triangle| triangle != NONE)
    }
}

impl NavMesh {
    /// Welds vertices within `weld_m`, gives all faces one winding, drops those with no area in the plan or
    /// given twice, and joins the rest.
    pub fn new(positions: &[Vec3], triangles: &[[u32; 3]], weld_m: f32) -> Result<Self, Error> {
        weld::validate(positions, triangles, weld_m)?;
        let (positions, triangles) = weld::weld(positions, triangles, weld_m);
        if triangles.is_empty() {
            return Err(Error::Empty);
        }
        let corners = |vertices: [u32; 3]| vertices.map(|vertex| positions[vertex as usize]);
        let face = |&vertices: &[u32; 3]| Face { plan: corners(vertices).map(plan::of), vertices, ..Face::MISSING };
        let mut faces: Vec<Face> = triangles.iter().map(face).collect();
        link(&mut faces);
        number_islands(&mut faces);

        let mut on_wall = vec![false; positions.len()];
        for face in &faces {
            for edge in (0..3).filter(|&edge| face.neighbour(edge).is_none()) {
                on_wall[face.vertices[edge] as usize] = true;
            }
        }
        let boxes = || triangles.iter().map(|&vertices| Aabb::of_points(corners(vertices)));
        let bounds = boxes().fold(Aabb::EMPTY, Aabb::union);
        let tree = BoxTree::new(boxes().map(|bounds| bounds.grown(0.002)));
        let mut mesh = Self { positions, on_wall, faces, bounds, tree, gaps: Gaps::default() };
        mesh.gaps = Gaps::of(&mesh);
        Ok(mesh)
    }

    pub fn triangle_count(&self) -> usize {
        self.faces.len()
    }

    #[inline]
    pub fn corners(&self, triangle: u32) -> [Vec3; 3] {
        self.face(triangle).vertices.map(|vertex| self.positions.get(vertex as usize).copied().unwrap_or_default())
    }

    /// Which corners touch a wall. The others lie in the open and obstruct nothing.
    pub fn corners_on_wall(&self, triangle: u32) -> [bool; 3] {
        self.face(triangle).vertices.map(|vertex| self.on_wall.get(vertex as usize) == Some(&true))
    }

    /// Each edge in the plan, with the triangle beyond it unless it is a wall.
    #[inline]
    pub fn edges(&self, triangle: u32) -> [([Vec2; 2], Option<u32>); 3] {
        let face = self.face(triangle);
        [0, 1, 2].map(|edge| (face.edge(edge), face.neighbour(edge)))
    }

    pub fn bounds(&self) -> Aabb {
        self.bounds
    }

    /// Equal for two triangles exactly when a point can walk from one to the other. Counts up from zero.
    pub fn island(&self, triangle: u32) -> u32 {
        self.face(triangle).island
    }

    /// The boundary edges.
    pub fn walls(&self) -> impl Iterator<Item = [Vec3; 2]> + '_ {
        (0..).zip(&self.faces).flat_map(|(triangle, face)| {
            let corners = self.corners(triangle);
            (0..3)
                .filter(|&edge| face.neighbour(edge).is_none())
                .map(move |edge| [corners[edge], corners[(edge + 1) % 3]])
        })
    }

    #[inline]
    pub(crate) fn face(&self, triangle: u32) -> &Face {
        self.faces.get(triangle as usize).unwrap_or(&Face::MISSING)
    }
}

/// Joins faces that run along one edge in opposite directions; where more than two meet, in order of index.
fn link(faces: &mut [Face]) {
    let mut edges = Vec::with_capacity(faces.len() * 3);
    for (triangle, face) in faces.iter().enumerate() {
        for edge in 0..3 {
            let (from, to) = (face.vertices[edge], face.vertices[(edge + 1) % 3]);
            edges.push(([from.min(to), from.max(to)], from < to, triangle, edge));
        }
    }
    edges.sort_unstable();
    for shared in edges.chunk_by(|a, b| a.0 == b.0) {
        let (backward, forward) = shared.split_at(shared.partition_point(|edge| !edge.1));
        for (&(_, _, a, a_edge), &(_, _, b, b_edge)) in backward.iter().zip(forward) {
            faces[a].neighbours[a_edge] = b as u32;
            faces[b].neighbours[b_edge] = a as u32;
        }
    }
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

/// All that is written out. Everything else is rebuilt, with the triangles keeping their indices.
#[derive(Serialize, Deserialize)]
struct Stored {
    positions: Vec<Vec3>,
    triangles: Vec<[u32; 3]>,
}

impl Serialize for NavMesh {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let triangles = self.faces.iter().map(|face| face.vertices).collect();
        Stored { positions: self.positions.clone(), triangles }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for NavMesh {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { positions, triangles } = Stored::deserialize(deserializer)?;
        Self::new(&positions, &triangles, 0.0)
            .and_then(|mesh| if mesh.faces.len() == triangles.len() { Ok(mesh) } else { Err(Error::Damaged) })
            .map_err(de::Error::custom)
    }
}

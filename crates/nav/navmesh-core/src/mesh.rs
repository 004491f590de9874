//! The mesh, its adjacency and its doors.

use std::sync::Arc;

use geometry::Aabb;
use glam::{Vec2, Vec3};

use crate::gaps::Gaps;
use crate::shape::{Face, NONE, Shape};
use crate::{Doors, Error, stitch, weld};

/// Triangles joined along shared edges. Floors may lie above floors.
///
/// Edge `i` of a triangle runs from corner `i` to the next, with the inside on its `perp` side in the plan.
/// To every query, the triangles under a closed door are a hole. A clone shares all but which doors are closed.
/// Asked about a triangle it does not have, the mesh answers with a lone point at the origin.
#[derive(Clone, Debug)]
pub struct NavMesh {
    pub(crate) shape: Arc<Shape>,
    pub(crate) closed: Doors,
}

/// How many of the triangles that a mesh was made from it left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dropped {
    /// Upright, or of no area.
    pub flat: usize,
    pub repeated: usize,
}

impl NavMesh {
    /// Welds vertices within `weld_m`, gives all faces one winding, drops those with no area in the plan or
    /// given twice, and joins the rest. Unless `weld_m` is zero, edges that overlap within it in the plan and
    /// within [`SEAM_STEP_M`](crate::SEAM_STEP_M) in height are stitched together too.
    pub fn new(positions: &[Vec3], triangles: &[[u32; 3]], weld_m: f32) -> Result<Self, Error> {
        weld::validate(positions, triangles, weld_m)?;
        let (positions, welded) = weld::weld(positions, weld_m);
        let mut dropped = Dropped::default();
        let mut triangles = weld::tidy(&positions, triangles, &welded, &mut dropped);
        if weld_m > 0.0 {
            triangles =
                weld::tidy(&positions, &triangles, &stitch::steps(&positions, &triangles, weld_m), &mut dropped);
            stitch::junctions(&positions, &mut triangles, weld_m);
        }
        if triangles.is_empty() {
            return Err(Error::Empty);
        }
        Ok(Self::with_gaps(Shape::new(positions, &triangles, dropped)))
    }

    /// The same triangles, with the doors that `covering` names over each. All are open.
    pub fn with_doors(self, covering: impl Fn(u32) -> Doors) -> Self {
        let covered = self.triangles().map(|triangle| (triangle, covering(triangle)));
        let covered: Vec<_> = covered.filter(|(_, doors)| !doors.is_empty()).collect();
        let mut shape = Arc::unwrap_or_clone(self.shape);
        shape.cover(&covered);
        Self::with_gaps(shape)
    }

    fn with_gaps(shape: Shape) -> Self {
        let mut mesh = Self { shape: Arc::new(shape), closed: Doors::NONE };
        let gaps = Gaps::of(&mesh);
        Arc::make_mut(&mut mesh.shape).gaps = gaps;
        mesh
    }

    #[inline]
    pub fn closed_doors(&self) -> &Doors {
        &self.closed
    }

    /// Closes these, and opens all others, in constant time.
    pub fn set_closed_doors(&mut self, closed: Doors) {
        self.closed = closed;
    }

    /// Those that cover a triangle, closed or not.
    #[inline]
    pub fn doors_over(&self, triangle: u32) -> Doors {
        self.shape.covers[self.face(triangle).cover as usize]
    }

    /// Whether no closed door covers a triangle.
    #[inline]
    pub fn is_open(&self, triangle: u32) -> bool {
        !self.is_closed(self.face(triangle).cover)
    }

    #[inline]
    fn is_closed(&self, cover: u32) -> bool {
        cover != 0 && self.shape.covers.get(cover as usize).is_none_or(|doors| doors.meets(&self.closed))
    }

    pub fn triangle_count(&self) -> usize {
        self.shape.faces.len()
    }

    /// All of them, under doors too.
    pub fn triangles(&self) -> std::ops::Range<u32> {
        0..self.triangle_count() as u32
    }

    pub fn positions(&self) -> &[Vec3] {
        &self.shape.positions
    }

    /// A triangle's corners, as indices into [`positions`](Self::positions).
    pub fn vertices(&self, triangle: u32) -> [u32; 3] {
        self.face(triangle).vertices
    }

    #[inline]
    pub fn corners(&self, triangle: u32) -> [Vec3; 3] {
        self.vertices(triangle).map(|vertex| self.positions().get(vertex as usize).copied().unwrap_or_default())
    }

    /// Whether its corners are all at one height.
    #[inline]
    pub fn is_level(&self, triangle: u32) -> bool {
        !self.face(triangle).level.is_nan()
    }

    /// Which corners touch a wall or a closed door. The others lie in the open and obstruct nothing.
    pub fn corners_on_wall(&self, triangle: u32) -> [bool; 3] {
        let touched_by = |vertex: u32| self.shape.touched_by.get(vertex as usize).copied().unwrap_or(0);
        self.vertices(triangle).map(|vertex| self.is_closed(touched_by(vertex)))
    }

    /// Each edge in the plan, with the triangle beyond it unless it is a wall.
    #[inline]
    pub fn edges(&self, triangle: u32) -> [([Vec2; 2], Option<u32>); 3] {
        let face = self.face(triangle);
        [0, 1, 2].map(|edge| (face.edge(edge), self.beyond(face, edge)))
    }

    pub fn bounds(&self) -> Aabb {
        self.shape.bounds
    }

    /// Equal for two triangles exactly when, with all doors open, a point can walk from one to the other.
    /// Counts up from zero.
    #[inline]
    pub fn island(&self, triangle: u32) -> u32 {
        self.face(triangle).island
    }

    pub fn dropped(&self) -> Dropped {
        self.shape.dropped
    }

    #[inline]
    pub(crate) fn face(&self, triangle: u32) -> &Face {
        self.shape.faces.get(triangle as usize).unwrap_or(&Face::MISSING)
    }

    #[inline]
    pub(crate) fn beyond(&self, face: &Face, edge: usize) -> Option<u32> {
        Some(face.neighbours[edge]).filter(|&next| next != NONE && (!face.borders_door || self.is_open(next)))
    }
}

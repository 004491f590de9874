//! The mesh as a line of sight crosses it: in by one edge of a triangle, and out to the right or left of the vertex
//! that faces it.

use geometry::plan;
use glam::Vec2;
use navmesh_core::NavMesh;
use serde::{Deserialize, Serialize};

pub(crate) const NONE: u32 = u32::MAX;

/// The way into triangle `t` by its edge `e` is number `3t + e`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Portal {
    pub(crate) apex: Vec2,
    /// Right, left; [`NONE`] at a wall.
    pub(crate) exits: [u32; 2],
    /// The first corner at the apex, and how many there are.
    pub(crate) corner: u32,
    pub(crate) corner_count: u16,
    pub(crate) is_under_door: bool,
}

/// The portal whose apex is one of a triangle's vertices.
pub(crate) fn facing(triangle: u32, vertex: usize) -> usize {
    triangle as usize * 3 + (vertex + 1) % 3
}

/// They know of no corners yet. `mesh` has its doors open.
pub(crate) fn portals(mesh: &NavMesh) -> Vec<Portal> {
    let portal = |triangle: u32, edge: usize| Portal {
        apex: plan::of(mesh.corners(triangle)[(edge + 2) % 3]),
        exits: [1, 2]
            .map(|on| mesh.across(triangle, edge + on).map_or(NONE, |(beyond, edge)| beyond * 3 + edge as u32)),
        corner: 0,
        corner_count: 0,
        is_under_door: !mesh.doors_over(triangle).is_empty(),
    };
    mesh.triangles().flat_map(|triangle| [0, 1, 2].map(|edge| portal(triangle, edge))).collect()
}

//! Vertices as shaders read them. `shaders/lib/scene.wesl` declares the same structures.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use crate::{Vertex, VertexExtras};

const IS_PINNED: u32 = 1 << 31;

/// A vertex in 48 bytes, the same for still and skinned meshes, so that all share one buffer.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct GpuVertex {
    pub position: Vec3,
    normal: [i16; 2],
    shade: [u8; 4],
    weights: [u8; 4],
    joints: [u16; 4],
    uv: Vec2,
    bulge: [i16; 2],
    /// The top bit says that displacement leaves the vertex in place. The others hold the index of its extras.
    link: u32,
}

impl GpuVertex {
    /// `extras` is an index into the buffer of [`GpuExtras`], whose first item serves all vertices that have none.
    pub fn new(vertex: &Vertex, extras: u32) -> Self {
        let Vertex { position, normal, shade, weights, joints, uv, bulge, is_pinned, .. } = *vertex;
        Self { position, normal, shade, weights, joints, uv, bulge, link: extras | (u32::from(is_pinned) * IS_PINNED) }
    }
}

/// The extras of a vertex, and where its morph deltas lie in their buffer.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct GpuExtras {
    pub extras: VertexExtras,
    pub first_delta: u32,
    pub delta_count: u32,
}

//! A grid and a tree for neighbours, hits and culling.
//!
//! Both answer exactly as a loop over every item would, in an order that depends only on the items.
//! Queries take `&self` and allocate nothing.

mod grid;
mod tree;
mod triangles;

pub use grid::PointGrid;
pub use tree::BoxTree;
pub use triangles::TriangleGrid;

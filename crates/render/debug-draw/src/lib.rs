//! What developers see and players do not: lines, views of one aspect of the frame, and any texture of the graph.

mod lines;
mod views;

pub use lines::LinePass;
pub use views::{TextureChoice, ViewPass};

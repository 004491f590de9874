//! What is transparent: lit meshes and sprites, each drawn far to near over the lit picture, and trails.

mod meshes;
mod sprites;
mod trails;

pub use meshes::TransparentPass;
pub use sprites::SpritePass;
pub use trails::TrailPass;

/// Sorts pairs of a depth and an index. Equal depths keep the order of their indices.
fn sort_far_to_near(order: &mut [(f32, u32)]) {
    order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
}

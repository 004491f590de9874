//! Sources to cooked assets: parallel, and cached by content.
//!
//! A cached result is found by a digest of all that went into it, the cook's own code included. So the cache is
//! never stale, and deleting or damaging it costs only time.

mod cache;
mod pictures;
mod recipes;
mod site;

pub use cache::Cache;
pub use pictures::{sky, sky_names, texture_names, textures};
pub use recipes::{Model, Recipes, files_under};
pub use sculpt::{Fire, Fittings, Lamp};
pub use site::{LevelSource, PlacedProp, Site};

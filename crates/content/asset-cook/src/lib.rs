//! Sources to cooked assets: parallel, and cached by content.
//!
//! A cached result is found by a digest of all that went into it, the cook's own code included. So the cache is
//! never stale, and deleting or damaging it costs only time.

mod cache;
mod dress;
mod fixtures;
mod imported_textures;
mod imports;
mod inspection;
mod level_source;
mod models;
mod navigation;
mod pictures;
mod progress;
mod reach;
mod roles;
mod sidecar;
mod site;

pub use asset_import::{Counts, EXTENSIONS as MODEL_EXTENSIONS};
pub use cache::{Cache, Harvest};
pub use inspection::{Inspection, inspect};
pub use level_source::LevelSource;
pub use models::{Model, Models};
pub use pictures::{sky, sky_names, texture_names, textures};
pub use progress::{Progress, Report};
pub use reach::ground_at;
pub use roles::guess_roles;
pub use sculpt::{Fire, Fittings, Lamp};
pub use site::{PlacedProp, Site};

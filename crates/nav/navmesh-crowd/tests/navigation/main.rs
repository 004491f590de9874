//! The navigation crates, working together.

mod avoiding;
mod chasing;
mod corridors;
mod doors;
mod grounds;
mod paths;
mod reference;
mod routes;

//! The simulation, played as a player would.

mod arena;
mod breaking;
mod doors;
mod enemies;
mod fighting;
mod growth;
mod hazards;
mod kit;
mod moving;
mod repeating;
mod signals;
mod solid;
mod statuses;

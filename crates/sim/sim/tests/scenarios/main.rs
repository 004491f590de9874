//! The simulation, played as a player would.

mod arena;
mod breaking;
mod doors;
mod fighting;
mod moving;
mod repeating;

//! The simulation, played as a player would.

mod arena;
mod fighting;
mod moving;
mod repeating;

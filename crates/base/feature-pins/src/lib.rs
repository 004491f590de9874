//! No code: the manifest is the point.
//!
//! Cargo picks a library's features from the programs being built, so `cargo xtask`, `cargo run -p headless` and
//! `cargo run -p game` would each compile their own copy of most of the tree. Every program depends on this
//! crate, which asks for all that any of them ends up with. `cargo tree -p NAME -f '{p} {f}'` shows a difference.

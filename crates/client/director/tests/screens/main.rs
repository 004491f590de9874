//! The screens, worked by pointer and keys, with the saves and the settings on a real disk.

mod menus;
mod player;
mod progress;
mod random;

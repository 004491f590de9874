//! The editor as a user works it: by pointer and keys, on a real disk, with no GPU.

mod building;
mod effects;
mod importing;
mod keeping;
mod playing;
mod speed;
mod user;

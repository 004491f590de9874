//! The editor as a user works it: by pointer and keys, on a real disk, with no GPU.

mod building;
mod effects;
mod exporting_again;
mod importing;
mod keeping;
mod modding;
mod playing;
mod speed;
mod user;

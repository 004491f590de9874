//! Everything that needs a GPU, judged by the picture. A software adapter will do.

mod frames;
mod light;
mod particles;
mod references;
mod reflections;
mod shaders;
mod shadows;
mod sorting;
mod stage;
mod surfaces;
mod tiles;
mod transparency;

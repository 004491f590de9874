//! Everything that needs a GPU, judged by the picture. A software adapter will do.

mod alpha;
mod deformation;
mod frames;
mod light;
mod lods;
mod maps;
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

//! Files built here, whole and broken.

mod compression;
mod file;
mod gltf;
mod materials;
mod obj;
mod rigs;

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};

/// An image file of 64 by 64 pixels. `colour` is given a column.
fn image(format: ImageFormat, colour: impl Fn(u8) -> [u8; 3]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_fn(64, 64, |x, _| Rgb(colour(x as u8))).write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// The sum of each triangle's area times its normal.
fn facing(mesh: &model::Mesh) -> glam::Vec3 {
    let corners =
        mesh.indices().as_chunks::<3>().0.iter().map(|corners| corners.map(|at| mesh.vertices()[at as usize].position));
    corners.map(|[a, b, c]| (b - a).cross(c - a) * 0.5).sum()
}

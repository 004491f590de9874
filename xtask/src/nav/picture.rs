//! A mesh from above, with +X to the right and +Z down: a colour for each island, lighter where it is higher.

use std::io::Cursor;
use std::path::Path;

use anyhow::Result;
use geometry::plan;
use glam::{Vec2, Vec3};
use image::{ImageFormat, Rgb, RgbImage};
use navmesh_core::{Doors, NavMesh};
use source_text::Fault;
use store::OutputKind;

const LONGER_SIDE: f32 = 1400.0;
const MARGIN: f32 = 12.0;
const ISLANDS: [[f32; 3]; 5] =
    [[70.0, 110.0, 140.0], [90.0, 130.0, 80.0], [130.0, 100.0, 150.0], [150.0, 130.0, 70.0], [60.0, 140.0, 130.0]];
const PICTURE: OutputKind = OutputKind { name: "a picture", recognises: |head| image::guess_format(head).is_ok() };
const CLOSED_DOOR: [u8; 3] = [190, 50, 50];

pub(super) fn save(file: &Path, mesh: &NavMesh, paths: &[Vec<Vec3>]) -> Result<()> {
    let (bounds, mut open) = (mesh.bounds(), mesh.clone());
    open.set_closed_doors(Doors::NONE);
    let (corner, scale) = (plan::of(bounds.min), LONGER_SIDE / plan::of(bounds.size()).max_element());
    let size = (plan::of(bounds.size()) * scale + MARGIN * 2.0).as_uvec2();
    let mut picture = RgbImage::from_fn(size.x, size.y, |x, y| {
        Rgb(match open.under(corner + (Vec2::new(x as f32, y as f32) + 0.5 - MARGIN) / scale) {
            None => [16, 18, 24],
            Some(at) if !mesh.is_open(at.triangle) => CLOSED_DOOR,
            Some(at) => {
                let light = 0.7 + 0.7 * (at.position.y - bounds.min.y) / bounds.size().y.max(1.0);
                ISLANDS[mesh.island(at.triangle) as usize % ISLANDS.len()].map(|part| (part * light) as u8)
            }
        })
    });
    let mut stroke = |points: &[Vec3], colour: [u8; 3], width: u32| {
        for leg in points.windows(2) {
            let [from, to] =
                [leg[0], leg[1]].map(|end| (plan::of(end) - corner) * scale + MARGIN - width as f32 * 0.5 + 0.5);
            for pixel in
                (0..=from.distance(to).ceil() as u32).map(|along| from.move_towards(to, along as f32).as_uvec2())
            {
                (0..width * width)
                    .for_each(|dot| picture.put_pixel(pixel.x + dot % width, pixel.y + dot / width, Rgb(colour)));
            }
        }
    };
    mesh.triangles()
        .map(|triangle| mesh.corners(triangle))
        .for_each(|[a, b, c]| stroke(&[a, b, c, a], [36, 48, 62], 1));
    for mut outline in mesh.outlines() {
        outline.push(outline[0]);
        stroke(&outline, [225, 230, 235], 1);
    }
    for path in paths {
        stroke(path, [255, 200, 60], 2);
        path.iter().for_each(|&point| stroke(&[point; 2], [255, 120, 30], 5));
    }
    let mut bytes = Cursor::new(Vec::new());
    let encoded = ImageFormat::from_path(file).and_then(|format| picture.write_to(&mut bytes, format));
    encoded.map_err(|error| Fault::new(error).in_file(file))?;
    Ok(PICTURE.write(file, bytes.get_ref())?)
}

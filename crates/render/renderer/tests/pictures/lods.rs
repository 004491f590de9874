//! At the distance where it is used, a level of detail has the silhouette of the whole mesh.

use std::f32::consts::TAU;

use draw_list::{Camera, DrawList};
use glam::{Affine3A, UVec2, Vec3};
use mesh_lods::VertexColours;
use model::{Material, Mesh, MeshData, Vertex};
use renderer::View;

use crate::stage::{Picture, place};
use crate::surfaces::showing;

const SIZE: UVec2 = UVec2::splat(400);
const FOV_DEGREES: f32 = 10.0;

/// Adds an upright tube of `sides` by `rings` faces. `radius_m` is given a fraction of its height, and one of a turn.
fn add_tube(
    data: &mut MeshData,
    foot: Vec3,
    height_m: f32,
    [sides, rings]: [u32; 2],
    radius_m: impl Fn(f32, f32) -> f32,
) {
    let first = data.vertices.len() as u32;
    for index in 0..sides * (rings + 1) {
        let turn = (index % sides) as f32 / sides as f32;
        let up = (index / sides) as f32 / rings as f32;
        let out = geometry::plan::lift(geometry::plan::heading(turn * TAU), 0.0);
        data.vertices.push(Vertex::new(foot + out * radius_m(up, turn) + Vec3::Y * up * height_m, out, 0));
    }
    for index in 0..sides * rings {
        let beside = index / sides * sides + (index + 1) % sides;
        data.indices
            .extend([index, beside, beside + sides, index, beside + sides, index + sides].map(|vertex| first + vertex));
    }
}

fn ball(up: f32) -> f32 {
    (up * (1.0 - up)).max(0.0).sqrt()
}

/// Thirty bars of 12 mm stand between two posts.
fn railing(data: &mut MeshData) {
    for bar in 0..30_u8 {
        add_tube(data, Vec3::X * (f32::from(bar) * 0.1 - 1.45), 1.0, [4 + u32::from(bar % 2) * 8, 6], |_, _| 0.007);
    }
    for x in [-1.6, 1.6] {
        add_tube(data, Vec3::X * x, 1.1, [32, 32], |up, _| ball(up) * 0.1);
    }
}

/// A thick body and the long, thin blade that grows out of it are one surface.
fn spiked_ball(data: &mut MeshData) {
    add_tube(data, Vec3::NEG_Y, 3.0, [24, 90], |up, _| (ball(up * 3.0) * 1.2).max(0.02 * (1.05 - up)));
}

/// A body stands on four legs.
fn beast(data: &mut MeshData) {
    add_tube(data, Vec3::Y * 0.7, 0.8, [32, 32], |up, turn| ball(up) * (1.2 + 0.5 * (turn * TAU * 2.0).cos()));
    for [x, z] in [[-0.2, -0.4], [0.2, -0.4], [-0.2, 0.4], [0.2, 0.4]] {
        add_tube(data, Vec3::new(x, 0.0, z), 1.0, [8, 10], |up, _| 0.015 + up * 0.02);
    }
}

/// Four hundred leaves, each of them only a few pixels wide, hang apart.
fn canopy(data: &mut MeshData) {
    let mut rng = determinism::Rng::new(1, "leaves");
    for _ in 0..400 {
        let foot = Vec3::from([(); 3].map(|()| rng.range(-0.8, 0.8)));
        add_tube(data, foot + Vec3::Y * 0.6, 0.04, [6, 4], |up, _| ball(up) * 0.04);
    }
}

type Shape = fn(&mut MeshData);

fn coverage(picture: &Picture) -> Vec<bool> {
    picture.rgb.chunks(3).map(|rgb| rgb[0] > 200).collect()
}

#[test]
fn thin_parts_stay_as_full_at_every_distance() {
    let mut stage = showing(View::Albedo);
    let shapes: [(&str, Shape); 4] =
        [("railing", railing), ("spiked ball", spiked_ball), ("beast", beast), ("canopy", canopy)];
    for (name, add) in shapes {
        let mut data = MeshData { materials: vec![Material::matte(Vec3::ONE)], ..MeshData::default() };
        add(&mut data);
        let whole = Mesh::from(data);
        let mut simplified = whole.clone();
        mesh_lods::add_lods(&mut simplified, VertexColours::Paint);
        assert!(
            simplified.lods().last().unwrap().indices.len() * 2 < whole.indices().len(),
            "{name} is not simplified"
        );

        for lod in &simplified.lods()[1..] {
            // From this far the level strays by just under a pixel, so it is the one drawn.
            // Several views average out which pixels a thin part happens to hit.
            let pixel_m = lod.error_m.max(0.008) * 1.05;
            let distance_m = pixel_m * SIZE.y as f32 * 0.5 / (FOV_DEGREES * 0.5).to_radians().tan() + 2.0;
            let mut counts = [0.0_f32; 2];
            let mut lost = 0.0;
            for yaw in [7.0, 33.0, 61.0, 128.0] {
                let [before, after] = [&whole, &simplified].map(|mesh| {
                    let mut list = DrawList::default();
                    place(&mut list, mesh.clone(), Affine3A::from_rotation_z(0.2));
                    list.camera = Camera::orbiting(Vec3::Y * 0.5, yaw, 15.0, distance_m, FOV_DEGREES);
                    coverage(&stage.draw_at(&list, SIZE))
                });
                let count = |pixels: &[bool]| pixels.iter().filter(|&&is_covered| is_covered).count() as f32;
                counts[0] += count(&before);
                counts[1] += count(&after);
                let around = |pixel: usize| {
                    (0..49).map(move |at| {
                        (pixel + at / 7 * SIZE.x as usize + at % 7).wrapping_sub(3 * SIZE.x as usize + 3)
                    })
                };
                let is_lost =
                    |&pixel: &usize| before[pixel] && !around(pixel).any(|near| after.get(near) == Some(&true));
                lost += (0..before.len()).filter(is_lost).count() as f32;
            }
            let kept = counts[1] / counts[0];
            // Of something only a few pixels wide, the edge that may stray is a large part.
            let min_kept = if counts[0] > 120.0 { 0.8 } else { 0.6 };
            assert!(kept > min_kept, "{name} keeps {kept} of its {} pixels at {pixel_m} m to a pixel", counts[0]);
            assert!(
                lost < counts[0] * 0.03,
                "{name} loses {lost} of its {} pixels at {pixel_m} m to a pixel",
                counts[0]
            );
        }
    }
}

//! Draws a mesh to a small picture on the processor, from the front and in a studio's light.
//!
//! It gives the interface its frames and icons, sharp at any size. Only a material's plain values count.

use glam::{Affine3A, UVec2, Vec2, Vec3, Vec4};
use model::{Material, Mesh};

/// Samples along each side of a pixel.
const SAMPLES: u32 = 3;
const LARGEST_SIDE: f32 = 2048.0;
/// Each is the way toward a light, and its colour: a warm key, a cool fill, and fire from below.
const LIGHTS: [(Vec3, Vec3); 3] = [
    (Vec3::new(-0.45, 0.7, 0.55), Vec3::new(1.5, 1.35, 1.15)),
    (Vec3::new(0.8, 0.25, 0.55), Vec3::new(0.16, 0.22, 0.34)),
    (Vec3::new(0.1, -0.95, 0.3), Vec3::new(0.42, 0.17, 0.06)),
];
const AMBIENT: Vec3 = Vec3::new(0.16, 0.17, 0.21);

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Portrait {
    pub size: UVec2,
    /// Where its top left corner lies from the origin, in pixels with Y down.
    pub corner: Vec2,
    /// Row by row, in sRGB with alpha multiplied in.
    pub pixels: Vec<[u8; 4]>,
}

/// Looks along -Z. `pixels_from_model` scales the mesh to pixels, with Y up.
pub fn draw(mesh: &Mesh, pixels_from_model: &Affine3A) -> Portrait {
    puffin::profile_function!();
    let bounds = mesh.bounds().transformed(pixels_from_model).grown(1.0);
    let corner = if bounds.is_empty() { Vec2::ZERO } else { Vec2::new(bounds.min.x, -bounds.max.y).floor() };
    let size = (bounds.size().truncate() + 2.0).clamp(Vec2::ONE, Vec2::splat(LARGEST_SIDE)).as_uvec2();
    let (grid, place) = (size * SAMPLES, |at: Vec3| ((Vec2::new(at.x, -at.y) - corner) * SAMPLES as f32).extend(at.z));
    let placed: Vec<Vec3> =
        mesh.rest_vertices().iter().map(|vertex| place(pixels_from_model.transform_point3(vertex.position))).collect();
    let triangles = mesh.indices()[..mesh.triangle_count() * 3].as_chunks::<3>().0;
    let corners = |triangle: usize| triangles[triangle].map(|index| placed[index as usize]);

    // The depth and the triangle that each sample sees.
    let mut seen = vec![(f32::MIN, 0); grid.element_product() as usize];
    for (triangle, [a, b, c]) in (0..triangles.len()).map(|triangle| (triangle, corners(triangle))) {
        let (low, high) =
            (a.min(b).min(c).truncate().as_uvec2(), (a.max(b).max(c).truncate().as_uvec2() + 1).min(grid));
        for sample in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| UVec2::new(x, y))) {
            let (shares, held) = (shares([a, b, c], sample), &mut seen[(sample.y * grid.x + sample.x) as usize]);
            let depth = shares.dot(Vec3::new(a.z, b.z, c.z));
            if shares.cmpge(Vec3::splat(-1e-5)).all() && depth > held.0 {
                *held = (depth, triangle);
            }
        }
    }

    let colour = |sample: UVec2| {
        let (depth, triangle) = seen[(sample.y * grid.x + sample.x) as usize];
        if depth == f32::MIN {
            return Vec4::ZERO;
        }
        let (mut normal, mut shade, mut material) = (Vec3::ZERO, Vec4::ZERO, 0);
        for (index, share) in triangles[triangle].into_iter().zip(shares(corners(triangle), sample).to_array()) {
            let vertex = &mesh.vertices()[index as usize];
            let (tint, openness) = vertex.shade();
            (normal, shade, material) =
                (normal + vertex.normal() * share, shade + tint.extend(openness) * share, vertex.material());
        }
        let light =
            lit(&mesh.materials()[material], pixels_from_model.transform_vector3(normal).normalize_or(Vec3::Z), shade);
        (light / (light + 0.6) * 1.15).min(Vec3::ONE).powf(1.0 / 2.2).extend(1.0)
    };
    let pixel = |at: u32| {
        let first = UVec2::new(at % size.x, at / size.x) * SAMPLES;
        let sum: Vec4 =
            (0..SAMPLES * SAMPLES).map(|sample| colour(first + UVec2::new(sample % SAMPLES, sample / SAMPLES))).sum();
        (sum / (SAMPLES * SAMPLES) as f32 * 255.0).round().to_array().map(|part| part as u8)
    };
    Portrait { size, corner, pixels: (0..size.element_product()).map(pixel).collect() }
}

/// The share that each corner has in the middle of a sample.
fn shares([a, b, c]: [Vec3; 3], sample: UVec2) -> Vec3 {
    let [a, b, c] = [a, b, c].map(|corner| corner.truncate() - sample.as_vec2() - 0.5);
    let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
    areas / areas.element_sum()
}

/// `shade` is the tint, then the openness.
fn lit(material: &Material, normal: Vec3, shade: Vec4) -> Vec3 {
    let colour = material.colour * shade.truncate();
    let (matte, gloss) = (colour * (1.0 - material.metallic * 0.7), Vec3::splat(0.04).lerp(colour, material.metallic));
    let sharpness = 2.0 / material.roughness.max(0.15).powi(3);
    let from_lights = LIGHTS.iter().map(|&(toward, light)| {
        let highlight = normal.dot((toward + Vec3::Z).normalize()).max(0.0).powf(sharpness) * (sharpness + 8.0) / 10.0;
        light * (matte + gloss * highlight) * normal.dot(toward).max(0.0)
    });
    material.emission + (from_lights.sum::<Vec3>() + AMBIENT * colour) * geometry::smoothstep(-0.1, 1.0, shade.w)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turned_cube_covers_its_area_and_is_lit_from_the_left() {
        let turn = Affine3A::from_rotation_y(std::f32::consts::FRAC_PI_4) * Affine3A::from_scale(Vec3::splat(40.0));
        let picture = draw(&Mesh::cube(1.0, Material::matte(Vec3::splat(0.5))), &turn);
        let covered: f32 = picture.pixels.iter().map(|pixel| f32::from(pixel[3]) / 255.0).sum();
        assert!((covered / (1600.0 * std::f32::consts::SQRT_2) - 1.0).abs() < 0.01, "{covered}");
        let at = |x: f32, y: f32| {
            let pixel = (Vec2::new(x, y) - picture.corner).as_uvec2();
            picture.pixels[(pixel.y * picture.size.x + pixel.x) as usize]
        };
        assert!(at(-10.0, -20.0)[0] > at(10.0, -20.0)[0] + 30 && at(0.0, 0.5)[3] == 0);
        assert_eq!(draw(&Mesh::new(Vec::new(), Vec::new(), Vec::new()), &turn).pixels, [[0; 4]]);
    }
}

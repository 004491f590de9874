//! The sun's view.

use draw_list::Camera;
use glam::camera::rh::view::look_to_mat4;
use glam::{Mat4, UVec2, Vec2, Vec3};
use render_scene::Tile;

use crate::maps::ShadowView;

/// How far the map reaches along the light, in half-widths.
const DEPTH_REACH: f32 = 3.0;
/// The map moves in steps of this share of its width, a whole number of texels. Between steps it is kept.
const STEP: f32 = 1.0 / 16.0;
/// The map's size doubles in steps up to a camera distance of 32 m, so the game's whole zoom range lies within one.
/// Farther off, where every texel counts, the steps are a quarter as large.
const WHOLE_OCTAVES: f32 = 5.0;

pub(crate) fn view(camera: &Camera, picture_size: Vec2, toward_sun: Vec3, side: u32) -> ShadowView {
    let octaves = camera.eye.distance(camera.focus).log2();
    let steps = if octaves > WHOLE_OCTAVES { 4.0 } else { 1.0 };
    let distance = ((octaves * steps).ceil() / steps).exp2();
    let half_width = distance * camera.half_extent(picture_size).length() * 1.32;
    let step_m = 2.0 * half_width * STEP;
    let sun_from_world = look_to_mat4(Vec3::ZERO, -toward_sun, Vec3::Y);
    // More of the ground in view lies beyond the focus than before it.
    let middle = camera.focus + (camera.focus - camera.eye).with_y(0.0) * 0.22;
    let centre = (sun_from_world.transform_point3(middle) / step_m).round() * step_m;
    let scale = Vec3::new(1.0, 1.0, 0.5 / DEPTH_REACH) / half_width;
    let clip_from_sun = Mat4::from_translation(Vec3::Z * 0.5 - centre * scale) * Mat4::from_scale(scale);
    ShadowView {
        clip_from_world: clip_from_sun * sun_from_world,
        tile: Tile { corner: UVec2::ZERO, side },
        texel_m: 2.0 * half_width / side as f32,
        strength: 1.0,
        is_seen: true,
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;

    #[test]
    fn a_point_keeps_its_place_within_a_texel_as_the_camera_moves_and_zooms() {
        let (mut rng, size) = (Rng::new(1, "sun"), Vec2::new(1920.0, 1080.0));
        for origin in [Vec3::ZERO, Vec3::new(400.0, 0.0, -300.0)] {
            let mut first = None;
            for _ in 0..200 {
                let focus = origin + Vec3::new(rng.range(-8.0, 8.0), rng.unit(), rng.range(-8.0, 8.0));
                let camera = Camera::orbiting(focus, 45.0, 52.0, rng.range(18.0, 30.0), 30.0);
                let sun = view(&camera, size, Vec3::new(0.3, 0.8, -0.5).normalize(), 2048);
                let texel = sun.clip_from_world.project_point3(origin).truncate() * 0.5 * 2048.0;
                let drift = texel - *first.get_or_insert(texel);
                assert!((drift - drift.round()).length() < 0.02, "{drift}");

                for corner in [Vec2::ZERO, size, size * Vec2::X, size * Vec2::Y] {
                    let ray = camera.ray_through(corner, size);
                    let clip = sun.clip_from_world.project_point3(ray.at(ray.hit_level(focus.y).unwrap()));
                    assert!(
                        clip.abs().max_element() <= 0.95 && clip.z > 0.0,
                        "the map misses a corner of the view: {clip}"
                    );
                }
            }
        }
    }
}

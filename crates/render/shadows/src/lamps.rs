//! Which lights get shadows, and where in the atlas.

use draw_list::{Beam, Light};
use geometry::{Aabb, smoothstep};
use glam::camera::rh::{proj::directx::perspective_infinite_reverse, view::look_to_mat4};
use glam::{UVec2, Vec3};
use render_resources::Frame;
use render_scene::{Scene, Tile};

use crate::maps::{Maps, ShadowView};

/// A slot is three faces wide and two tall. A spot light takes the square on its left.
const FACE_SIDE: u32 = 256;
const SLOTS_ACROSS: u32 = 4;
/// Views reach this many texels past what they are asked about, so that filtering stays within their tiles.
const BORDER_TEXELS: f32 = 4.0;
/// The rest stands for light that bounces into the shadow.
const DARKNESS: f32 = 0.88;
/// A shadow fades as its light's worth falls to that of the best light without one, from this many times as much.
/// Only the last quarter of those chosen may fade, or a room of equal lamps would have no shadows at all.
const FADE_FROM: f32 = 1.15;

/// All of a light that its shadow depends on.
type Key = (Vec3, [f32; 2], Beam);

fn key(light: &Light) -> Key {
    (light.position, [light.housing_m, light.range_m], light.beam)
}

#[derive(Debug, Default)]
pub(crate) struct Lamps {
    /// The worth and index of each light that gets a shadow, best first.
    chosen: Vec<(f32, usize)>,
    /// The worths at which a shadow is gone, and at which it is whole.
    fade: [f32; 2],
    /// The light that each slot was last given to.
    slots: Vec<Option<Key>>,
    first_views: Vec<(usize, u32)>,
}

impl Lamps {
    pub(crate) fn choose(&mut self, frame: &Frame<'_>, most: usize) {
        let (lights, camera) = (&frame.list.lights, &frame.list.camera);
        // Not the frame's frustum, so that turning culling off changes no choice.
        let seen = geometry::Frustum::new(camera.clip_from_world(frame.size.as_vec2()));
        let may_cast = |light: &Light| {
            light.casts_shadow
                && light.is_sound()
                && !matches!(light.beam, Beam::Directional { .. })
                && seen.touches_sphere(light.position, light.range_m)
        };
        // Brightness counts for little, so that flickering does not reorder the lights.
        let worth = |light: &Light| {
            light.colour.max_element().max(0.0).powf(0.125) * light.range_m
                / (light.position.distance(camera.focus) + 4.0)
        };
        self.chosen.clear();
        self.chosen.extend(
            lights.iter().zip(0..).filter(|(light, _)| may_cast(light)).map(|(light, index)| (worth(light), index)),
        );
        self.chosen.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        let worth_at = |rank: usize| self.chosen.get(rank).map_or(0.0, |&(worth, _)| worth);
        self.fade = [worth_at(most), (worth_at(most) * FADE_FROM).min(worth_at((most * 3 / 4).saturating_sub(1)))];
        self.chosen.truncate(most);

        self.slots.resize(most, None);
        for slot in &mut self.slots {
            slot.take_if(|held| !self.chosen.iter().any(|&(_, index)| key(&lights[index]) == *held));
        }
        for wanted in self.chosen.iter().map(|&(_, index)| Some(key(&lights[index]))) {
            if !self.slots.contains(&wanted) {
                self.slots.iter_mut().filter(|slot| slot.is_none()).take(1).for_each(|slot| *slot = wanted);
            }
        }
    }

    pub(crate) fn atlas_size(&self) -> UVec2 {
        UVec2::new(SLOTS_ACROSS * 3, (self.slots.len() as u32).div_ceil(SLOTS_ACROSS) * 2) * FACE_SIDE
    }

    pub(crate) fn add_views(&mut self, frame: &Frame<'_>, scene: &Scene, atlas: &mut Maps) {
        self.first_views.clear();
        for (rank, &(worth, index)) in self.chosen.iter().enumerate() {
            let light = &frame.list.lights[index];
            // Two lights in one place share a shadow.
            let twin = self.chosen[..rank].iter().position(|&(_, other)| key(&frame.list.lights[other]) == key(light));
            if let Some(twin) = twin {
                self.first_views.push((index, self.first_views[twin].1));
                continue;
            }
            let slot = self.slots.iter().position(|&held| held == Some(key(light))).unwrap_or_default() as u32;
            let corner = UVec2::new(slot % SLOTS_ACROSS * 3, slot / SLOTS_ACROSS * 2) * FACE_SIDE;
            let strength =
                DARKNESS * if worth >= self.fade[1] { 1.0 } else { smoothstep(self.fade[0], self.fade[1], worth) };
            let lamp = Some((light.position, light.range_m));
            let first = if let Beam::Spot { direction, half_angle_radians } = light.beam {
                let tile = Tile { corner, side: FACE_SIDE * 2 };
                atlas.add_views(frame, scene, &[view(light, direction, half_angle_radians.tan(), tile, strength)], lamp)
            } else {
                let faces: [ShadowView; 6] = std::array::from_fn(|face| {
                    let direction = Vec3::AXES[face / 2] * if face % 2 == 0 { 1.0 } else { -1.0 };
                    let tile = Tile {
                        corner: corner + UVec2::new(face as u32 % 3, face as u32 / 3) * FACE_SIDE,
                        side: FACE_SIDE,
                    };
                    let half = Aabb::around(
                        light.position + direction * light.range_m * 0.5,
                        (1.0 - direction.abs() * 0.5) * light.range_m,
                    );
                    ShadowView {
                        is_seen: frame.frustum.touches_box(half),
                        ..view(light, direction, 1.0, tile, strength)
                    }
                });
                atlas.add_views(frame, scene, &faces, lamp)
            };
            self.first_views.push((index, first));
        }
    }

    pub(crate) fn first_views(&self) -> &[(usize, u32)] {
        &self.first_views
    }
}

/// `slope` is the tangent of half the angle that it must cover.
fn view(light: &Light, direction: Vec3, slope: f32, tile: Tile, strength: f32) -> ShadowView {
    let slope = slope / (1.0 - 2.0 * BORDER_TEXELS / tile.side as f32);
    let light_from_world = look_to_mat4(light.position, direction, direction.any_orthonormal_vector());
    let clip_from_world =
        perspective_infinite_reverse(2.0 * slope.atan(), 1.0, light.housing_m.max(0.05)) * light_from_world;
    ShadowView { clip_from_world, tile, texel_m: 2.0 * slope / tile.side as f32, strength, is_seen: true }
}

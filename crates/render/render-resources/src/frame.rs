use bytemuck::{Pod, Zeroable};
use draw_list::{Camera, DrawList};
use geometry::{Aabb, Colour, Frustum};
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};
use gpu::Gpu;

use crate::{Budget, Feature};

/// The frame being drawn.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    pub gpu: &'a Gpu,
    pub list: &'a DrawList,
    /// Of the picture before it is scaled to the target, in pixels.
    pub size: UVec2,
    pub budget: Budget,
    /// What the list's camera sees, or everything while culling is off.
    pub frustum: Frustum,
    off: &'a [Feature],
}

impl<'a> Frame<'a> {
    /// A subdivided edge is as many times as long as a level of detail may stray.
    pub const EDGE_PER_TOLERANCE: f32 = 6.0;

    pub fn new(gpu: &'a Gpu, list: &'a DrawList, size: UVec2, budget: Budget, off: &'a [Feature]) -> Self {
        let frame = Self { gpu, list, size, budget, frustum: Frustum::EVERYTHING, off };
        Self { frustum: frame.frustum_of(list.camera.clip_from_world(size.as_vec2())), ..frame }
    }

    pub fn is_on(&self, feature: Feature) -> bool {
        let is_affordable = match feature {
            Feature::Ssao => self.budget.has_ssao,
            Feature::Displacement => self.budget.has_displacement,
            _ => true,
        };
        is_affordable && !self.off.contains(&feature)
    }

    /// What a view has to draw.
    pub fn frustum_of(&self, clip_from_world: Mat4) -> Frustum {
        if self.is_on(Feature::Culling) { Frustum::new(clip_from_world) } else { Frustum::EVERYTHING }
    }

    /// That of the viewpoint.
    pub fn clip_from_world(&self) -> Mat4 {
        self.list.viewpoint().clip_from_world(self.size.as_vec2())
    }

    /// How far a level of detail may stray, for each metre from the camera.
    pub(crate) fn tolerance_per_metre(&self) -> f32 {
        self.budget.lod_pixels * 2.0 * self.list.camera.half_extent(Vec2::ONE).y / self.size.y as f32
    }

    /// How far a level of detail may stray within `bounds`.
    pub fn tolerance_m(&self) -> impl Fn(Aabb) -> f32 + use<> {
        let (eye, per_metre) = (self.list.camera.eye, self.tolerance_per_metre());
        move |bounds| bounds.distance_squared(eye).sqrt() * per_metre
    }
}

/// The twin of `Frame` in `shaders/lib/frame.wesl`, which names each part.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct FrameUniform {
    clip_from_world: Mat4,
    rows: [Vec4; 16],
}

impl FrameUniform {
    pub fn new(frame: &Frame<'_>) -> Self {
        let (list, air, picture) = (frame.list, &frame.list.environment, frame.size.as_vec2());
        let camera = list.viewpoint();
        let ([right, up], half_extent) = (camera.right_and_up(), camera.half_extent(picture));
        let or = |feature: Feature, value: f32, off: f32| if frame.is_on(feature) { value } else { off };
        let tint = |colour: Colour| {
            let tint = colour.linear().max(Vec3::splat(1e-3));
            Vec3::ONE.lerp(tint / tint.dot(Vec3::new(0.2126, 0.7152, 0.0722)), or(Feature::Grade, 1.0, 0.0))
        };
        let haze_start = list.camera.eye.distance(list.camera.focus) + air.haze_start;
        // A little over, so that rounding never asks for a finer cut than the draw has.
        let longest_edge = frame.tolerance_per_metre() * Frame::EDGE_PER_TOLERANCE * 1.01;
        let rows = [
            camera.eye.extend(list.seconds),
            camera.forward().extend(Camera::NEAR_M),
            right.extend(half_extent.x),
            up.extend(half_extent.y),
            air.toward_sun().extend(air.exposure.0),
            (air.sun_colour.linear() * air.sun_strength.0).extend(air.bloom.0),
            (air.sky_colour.linear() * air.ambient_strength.0).extend(or(Feature::Vignette, air.vignette.0, 0.0)),
            (air.bounce_colour.linear() * air.ambient_strength.0).extend(air.fog_top),
            air.fog_colour.linear().extend(or(Feature::Fog, air.fog_density.0, 0.0)),
            Vec4::from((picture, Vec2::ONE / picture)),
            Vec4::new(air.snow.0, air.moss.0, haze_start, frame.budget.shadow_taps.into()),
            (air.mortar_colour.linear() * air.mortar_strength.0).extend(or(Feature::Fog, air.haze_density.0, 0.0)),
            tint(air.shadow_tint).extend(or(Feature::Grade, air.saturation.0, 1.0)),
            tint(air.highlight_tint).extend(or(Feature::Grade, air.contrast.0, 1.0)),
            list.hole.map_or(Vec4::ZERO, |hole| hole.centre.extend(or(Feature::HolePunch, hole.radius_m, 0.0))),
            list.camera.eye.extend(or(Feature::Displacement, longest_edge, 0.0)),
        ];
        Self { clip_from_world: frame.clip_from_world(), rows }
    }
}

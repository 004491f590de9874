//! All that goes into lighting a surface.

use bytemuck::{Pod, Zeroable};
use draw_list::{Beam, Light};
use glam::Vec3;
use gpu::Upload;
use render_graph::{Buffer, PassBuilder, Texture};

/// A spot light is at full strength within this share of its angle.
const SPOT_CORE: f32 = 0.6;

/// The twin of `Light` in `shaders/lib/clusters.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct LightRecord {
    position: Vec3,
    range: f32,
    colour: Vec3,
    shadow: i32,
    axis: Vec3,
    cone_offset: f32,
}

impl LightRecord {
    pub fn new(light: &Light, first_shadow_view: Option<u32>) -> Self {
        let (range, axis, cone_offset) = match light.beam {
            Beam::Spot { direction, half_angle_radians } => {
                let edge = half_angle_radians.cos();
                let sharpness = ((half_angle_radians * SPOT_CORE).cos() - edge).max(1e-6).recip();
                (light.range_m, direction * sharpness, -edge * sharpness)
            }
            Beam::Directional { direction } => (0.0, direction, 1.0),
            _ => (light.range_m, Vec3::ZERO, 1.0),
        };
        let shadow = first_shadow_view.map_or(-1, |view| view as i32);
        Self { position: light.position, range, colour: light.colour, shadow, axis, cone_offset }
    }
}

/// Depth as some lights see it, in one map of what stands still and one of what moves.
#[derive(Clone, Copy, Debug)]
pub struct ShadowMaps<'a> {
    pub still: Texture,
    pub moving: Texture,
    /// The projection and the tile of each view.
    pub views: &'a Upload,
}

#[derive(Clone, Copy, Debug)]
pub struct Shadows<'a> {
    pub sun: ShadowMaps<'a>,
    pub lamps: ShadowMaps<'a>,
    /// For each light that has a shadow, its index in the draw list and its first view in `lamps`.
    pub first_views: &'a [(usize, u32)],
}

impl<'a> Shadows<'a> {
    pub fn bind_sun(&self, pass: &mut PassBuilder<'_, 'a>) {
        pass.bind("sun_still", self.sun.still);
        pass.bind("sun_moving", self.sun.moving);
        pass.offer("sun_views", self.sun.views);
    }

    /// Binds all that `shaders/lib/shadows.wesl` declares.
    pub fn bind(&self, pass: &mut PassBuilder<'_, 'a>) {
        self.bind_sun(pass);
        pass.bind("lamp_still", self.lamps.still);
        pass.bind("lamp_moving", self.lamps.moving);
        pass.offer("lamp_views", self.lamps.views);
    }
}

/// The lights that may reach each cluster: a tile of the picture within a slice of depth.
#[derive(Clone, Copy, Debug)]
pub struct LightBins<'a> {
    /// For each column and each row of tiles, one bit for each light.
    pub masks: Buffer,
    /// The layout of the clusters, and for each slice the range of lights that touch it.
    pub clusters: &'a Upload,
    pub lights: &'a Upload,
}

impl<'a> LightBins<'a> {
    /// Binds all that `shaders/lib/clusters.wesl` declares.
    pub fn bind(&self, pass: &mut PassBuilder<'_, 'a>) {
        pass.bind("light_masks", self.masks);
        pass.offer("clusters", self.clusters);
        pass.offer("lights", self.lights);
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Reflections<'a> {
    pub atlas: Texture,
    /// The probe in each row of the atlas.
    pub probes: &'a Upload,
}

impl<'a> Reflections<'a> {
    /// Binds all that `shaders/lib/probes.wesl` declares.
    pub fn bind(&self, pass: &mut PassBuilder<'_, 'a>) {
        pass.bind("probe_atlas", self.atlas);
        pass.offer("probes", self.probes);
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lighting<'a> {
    pub shadows: Shadows<'a>,
    pub bins: LightBins<'a>,
    pub reflections: Reflections<'a>,
}

impl<'a> Lighting<'a> {
    /// Binds all that `shaders/lib/lighting.wesl` needs.
    pub fn bind(&self, pass: &mut PassBuilder<'_, 'a>) {
        self.shadows.bind(pass);
        self.bins.bind(pass);
        self.reflections.bind(pass);
    }
}

use debug_draw::TextureChoice;
use glam::UVec2;
use gpu::Gpu;
use render_resources::{Feature, Quality, View};

/// What fills the target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Shown {
    #[default]
    Picture,
    View(View),
    Texture(TextureChoice),
}

/// How frames are drawn. Any of it may change between two frames.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    pub quality: Quality,
    /// The picture's size as a share of the target's, within [`Settings::RENDER_SCALES`]. `None` leaves it to the quality.
    pub render_scale: Option<f32>,
    /// With this and no render scale, the scale drops below the quality's while the GPU takes longer over a frame.
    pub frame_budget_ms: Option<f32>,
    pub off: Vec<Feature>,
    pub shown: Shown,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            quality: Quality::High,
            render_scale: None,
            frame_budget_ms: None,
            off: Vec::new(),
            shown: Shown::Picture,
        }
    }
}

impl Settings {
    pub const RENDER_SCALES: std::ops::RangeInclusive<f32> = 0.25..=2.0;

    /// A quality that this kind of adapter can be expected to play at.
    pub fn quality_for(gpu: &Gpu) -> Quality {
        match gpu.adapter.get_info().device_type {
            _ if gpu.is_software() => Quality::Low,
            wgpu::DeviceType::IntegratedGpu => Quality::Medium,
            _ => Quality::High,
        }
    }

    /// `dynamic_scale` is the highest that the frame budget allows, if there is a budget.
    pub(crate) fn picture_size(&self, gpu: &Gpu, target_size: UVec2, dynamic_scale: Option<f32>) -> UVec2 {
        let scale = self.render_scale.or(dynamic_scale).unwrap_or(self.quality.budget().render_scale);
        let largest = gpu.device.limits().max_texture_dimension_2d as f32 / target_size.max_element() as f32;
        let scale = scale.max(*Self::RENDER_SCALES.start()).min(*Self::RENDER_SCALES.end()).min(largest);
        (target_size.as_vec2() * scale).round().as_uvec2().max(UVec2::ONE)
    }
}

use determinism::Rng;
use glam::UVec2;
use gpu::{Gpu, Resource, Upload};
use wgpu::util::DeviceExt;
use wgpu::{AddressMode, TextureFormat, TextureUsages};

use crate::{DEPTH_FORMAT, Frame, FrameUniform, HDR_FORMAT};

const NOISE_SIDE: u32 = 32;

/// What every pass may bind, whatever the scene.
#[derive(Debug)]
pub struct Surroundings {
    uniform: Upload,
    noise: wgpu::TextureView,
    wrapping: wgpu::Sampler,
    clamping: wgpu::Sampler,
    comparing: wgpu::Sampler,
    /// One texel each, of zero. They stand in for the results of passes that are off.
    pub no_colour: wgpu::TextureView,
    pub no_depth: wgpu::TextureView,
}

impl Surroundings {
    pub fn new(gpu: &Gpu) -> Self {
        let mut rng = Rng::new(0, "solid noise");
        let texels: Vec<u32> = (0..NOISE_SIDE.pow(3)).map(|_| rng.bits() as u32).collect();
        let descriptor = wgpu::TextureDescriptor {
            label: Some("solid noise"),
            size: wgpu::Extent3d { width: NOISE_SIDE, height: NOISE_SIDE, depth_or_array_layers: NOISE_SIDE },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D3,
            format: TextureFormat::Rgba8Unorm,
            usage: TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        let noise = gpu.device.create_texture_with_data(
            &gpu.queue,
            &descriptor,
            Default::default(),
            bytemuck::cast_slice(&texels),
        );
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::RENDER_ATTACHMENT;
        Self {
            uniform: Upload::new(gpu, "frame", wgpu::BufferUsages::UNIFORM),
            noise: noise.create_view(&Default::default()),
            wrapping: gpu.create_sampler(AddressMode::Repeat, None),
            clamping: gpu.create_sampler(AddressMode::ClampToEdge, None),
            comparing: gpu.create_sampler(AddressMode::ClampToEdge, Some(wgpu::CompareFunction::GreaterEqual)),
            no_colour: gpu.create_view("no colour", UVec2::ONE, HDR_FORMAT, usage),
            no_depth: gpu.create_view("no depth", UVec2::ONE, DEPTH_FORMAT, usage),
        }
    }

    pub fn begin(&mut self, frame: &Frame<'_>) {
        self.uniform.write(frame.gpu, &[FrameUniform::new(frame)]);
    }

    /// By the names that shaders give them.
    pub fn resources(&self) -> [(&'static str, Resource<'_>); 5] {
        [
            ("frame", (&self.uniform).into()),
            ("noise_texture", (&self.noise).into()),
            ("wrapping", (&self.wrapping).into()),
            ("clamping", (&self.clamping).into()),
            ("comparing", (&self.comparing).into()),
        ]
    }
}

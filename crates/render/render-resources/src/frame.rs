use bytemuck::{Pod, Zeroable};
use determinism::Rng;
use draw_list::{Camera, DrawList};
use glam::{Mat4, UVec2, Vec2, Vec4};
use gpu::{Gpu, Resource, Upload};
use wgpu::util::DeviceExt;

const NOISE_SIDE: u32 = 32;

/// The twin of `Frame` in `shaders/lib/frame.wesl`, which names each part.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    clip_from_world: Mat4,
    rows: [Vec4; 10],
}

/// What every pass may bind, kept between frames.
#[derive(Debug)]
pub struct FrameResources {
    uniform: Upload,
    noise: wgpu::TextureView,
    wrapping: wgpu::Sampler,
    clamping: wgpu::Sampler,
}

impl FrameResources {
    pub fn new(gpu: &Gpu) -> Self {
        let mut rng = Rng::new(0, "solid noise");
        let texels: Vec<u32> = (0..NOISE_SIDE.pow(3)).map(|_| rng.bits() as u32).collect();
        let descriptor = wgpu::TextureDescriptor {
            label: Some("solid noise"),
            size: wgpu::Extent3d { width: NOISE_SIDE, height: NOISE_SIDE, depth_or_array_layers: NOISE_SIDE },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D3,
            format: wgpu::TextureFormat::Rgba8Unorm,
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        let noise = gpu.device.create_texture_with_data(
            &gpu.queue,
            &descriptor,
            Default::default(),
            bytemuck::cast_slice(&texels),
        );
        Self {
            uniform: Upload::new(gpu, "frame", wgpu::BufferUsages::UNIFORM),
            noise: noise.create_view(&Default::default()),
            wrapping: gpu.create_sampler(wgpu::AddressMode::Repeat, None),
            clamping: gpu.create_sampler(wgpu::AddressMode::ClampToEdge, None),
        }
    }

    /// Uploads the view and environment of `list`.
    pub fn begin<'a>(&'a mut self, gpu: &'a Gpu, list: &'a DrawList, size: UVec2) -> Frame<'a> {
        let (camera, air, picture) = (&list.camera, &list.environment, size.as_vec2());
        let ([right, up], half_extent) = (camera.right_and_up(), camera.half_extent(picture));
        let rows = [
            camera.eye.extend(list.seconds),
            camera.forward().extend(Camera::NEAR_M),
            right.extend(half_extent.x),
            up.extend(half_extent.y),
            air.toward_sun().extend(air.exposure.0),
            (air.sun_colour.linear() * air.sun_strength.0).extend(air.bloom.0),
            (air.sky_colour.linear() * air.ambient_strength.0).extend(air.vignette.0),
            (air.bounce_colour.linear() * air.ambient_strength.0).extend(air.fog_top),
            air.fog_colour.linear().extend(air.fog_density.0),
            Vec4::from((picture, Vec2::ONE / picture)),
        ];
        self.uniform.write(gpu, &[Uniform { clip_from_world: camera.clip_from_world(picture), rows }]);
        Frame { gpu, list, size, resources: self }
    }
}

/// The frame being drawn.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    pub gpu: &'a Gpu,
    pub list: &'a DrawList,
    /// Of the picture, in pixels.
    pub size: UVec2,
    resources: &'a FrameResources,
}

impl<'a> Frame<'a> {
    /// What `shaders/lib/frame.wesl` declares, followed by a pass's own resources.
    pub fn with<'r>(&self, own: &[(&'r str, Resource<'r>)]) -> Vec<(&'r str, Resource<'r>)>
    where
        'a: 'r,
    {
        let FrameResources { uniform, noise, wrapping, clamping } = self.resources;
        let shared = [
            ("frame", uniform.into()),
            ("noise_texture", Resource::Texture(noise)),
            ("wrapping", Resource::Sampler(wrapping)),
            ("clamping", Resource::Sampler(clamping)),
        ];
        [&shared, own].concat()
    }
}

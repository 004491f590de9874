//! Textures, buffers and samplers as the passes want them.

use crate::Gpu;

impl Gpu {
    /// A 2D texture with one mip level.
    pub fn create_texture(
        &self,
        name: &str,
        size: glam::UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(name),
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    /// The same, as a view of all of it.
    pub fn create_view(
        &self,
        name: &str,
        size: glam::UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        let descriptor = wgpu::TextureViewDescriptor { label: Some(name), ..Default::default() };
        self.create_texture(name, size, format, usage).create_view(&descriptor)
    }

    pub fn create_buffer(&self, name: &str, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor { label: Some(name), size, usage, mapped_at_creation: false })
    }

    /// A sampler that filters linearly, and compares depths if given `compare`.
    pub fn create_sampler(&self, edge: wgpu::AddressMode, compare: Option<wgpu::CompareFunction>) -> wgpu::Sampler {
        self.device.create_sampler(&wgpu::SamplerDescriptor {
            label: Some("linear"),
            address_mode_u: edge,
            address_mode_v: edge,
            address_mode_w: edge,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            compare,
            ..Default::default()
        })
    }
}

//! A scenery's cube map, on the GPU.

use draw_list::Scenery;
use glam::Vec3;
use gpu::Gpu;
use half::f16;
use model::CubeMap;
use wgpu::util::{DeviceExt, TextureDataOrder};

/// Without a cube map of its own, a scenery gets one white texel a face.
pub(crate) fn upload(gpu: &Gpu, scenery: &Scenery) -> wgpu::TextureView {
    let white = [vec![Vec3::ONE; 6]];
    let (side, mips) = scenery.cube_map.as_ref().map_or((1, &white[..]), |sky| (CubeMap::SIDE, sky.mips()));
    let channels =
        mips.iter().flatten().flat_map(|texel| texel.min(Vec3::splat(f16::MAX.into())).extend(1.0).to_array());
    let bytes: Vec<u8> = channels.flat_map(|channel| f16::from_f32(channel).to_le_bytes()).collect();
    let descriptor = wgpu::TextureDescriptor {
        label: Some("cube map"),
        size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 6 },
        mip_level_count: mips.len() as u32,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba16Float,
        usage: wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    };
    let texture = gpu.device.create_texture_with_data(&gpu.queue, &descriptor, TextureDataOrder::MipMajor, &bytes);
    texture.create_view(&wgpu::TextureViewDescriptor {
        label: Some("cube map"),
        dimension: Some(wgpu::TextureViewDimension::Cube),
        ..Default::default()
    })
}

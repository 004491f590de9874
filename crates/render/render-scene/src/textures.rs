//! A scenery's images, on the GPU.

use draw_list::Scenery;
use glam::Vec3;
use gpu::Gpu;
use half::f16;
use model::{CubeMap, Texture};
use wgpu::util::{DeviceExt, TextureDataOrder};
use wgpu::{TextureFormat, TextureViewDimension};

/// Layer 0 is the placeholder, and the scenery's textures follow in order.
pub(crate) fn upload_maps(gpu: &Gpu, scenery: &Scenery) -> wgpu::TextureView {
    let placeholder = Texture::placeholder();
    let layers: Vec<&Texture> =
        [&placeholder].into_iter().chain(scenery.textures.values().map(|texture| &**texture)).collect();
    let bytes = layers.iter().flat_map(|texture| texture.mips()).map(Vec::as_slice).collect::<Vec<_>>().concat();
    let shape = (Texture::SIDE, layers.len() as u32, Texture::MIPS);
    upload(
        gpu,
        "maps",
        shape,
        (TextureFormat::Rgba8Unorm, TextureViewDimension::D2Array),
        TextureDataOrder::LayerMajor,
        &bytes,
    )
}

/// Without a cube map of its own, a scenery gets one white texel a face.
pub(crate) fn upload_cube_map(gpu: &Gpu, scenery: &Scenery) -> wgpu::TextureView {
    let white = [vec![Vec3::ONE; 6]];
    let (side, mips) = scenery.cube_map.as_ref().map_or((1, &white[..]), |sky| (CubeMap::SIDE, sky.mips()));
    let channels =
        mips.iter().flatten().flat_map(|texel| texel.min(Vec3::splat(f16::MAX.into())).extend(1.0).to_array());
    let bytes: Vec<u8> = channels.flat_map(|channel| f16::from_f32(channel).to_le_bytes()).collect();
    let shape = (side, 6, mips.len() as u32);
    upload(
        gpu,
        "cube map",
        shape,
        (TextureFormat::Rgba16Float, TextureViewDimension::Cube),
        TextureDataOrder::MipMajor,
        &bytes,
    )
}

fn upload(
    gpu: &Gpu,
    name: &str,
    (side, layers, mips): (u32, u32, u32),
    (format, dimension): (TextureFormat, TextureViewDimension),
    order: TextureDataOrder,
    bytes: &[u8],
) -> wgpu::TextureView {
    let descriptor = wgpu::TextureDescriptor {
        label: Some(name),
        size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: layers },
        mip_level_count: mips,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    };
    let texture = gpu.device.create_texture_with_data(&gpu.queue, &descriptor, order, bytes);
    texture.create_view(&wgpu::TextureViewDescriptor {
        label: Some(name),
        dimension: Some(dimension),
        ..Default::default()
    })
}

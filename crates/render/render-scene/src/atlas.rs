//! A scenery's textures, on the GPU.
//!
//! One shader reads every material, and not every adapter can index an array of textures. So each mip of each texture
//! is a rectangle of its own in one of two atlases, of compressed and of plain texels, and `shaders/lib/maps.wesl` wraps
//! and blends the mips itself. A texture thus keeps its size and proportions, and any sampler can read it.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use glam::{UVec2, UVec3};
use gpu::Gpu;
use model::{Mip, TexelFormat, Texture};

use crate::shelves::{self, Packing};

/// With their aprons, two mips of 4096, four of 2048 and so on down to thirty-two of 256 fit across this.
const PAGE_SIDE: u32 = 8320;

static PLACEHOLDER: LazyLock<Texture> = LazyLock::new(Texture::placeholder);

/// How much of the textures is uploaded. The largest lose their top mips until both limits hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub max_texels_each: u32,
    pub max_bytes: u64,
}

/// Where one texture lies.
#[derive(Clone, Debug)]
pub(crate) struct Placement {
    /// This is the size of the largest mip that was uploaded.
    pub size: UVec2,
    pub is_compressed: bool,
    /// This holds the top left corner and the page of each mip.
    pub corners: Vec<UVec3>,
}

#[derive(Debug)]
pub(crate) struct Atlas {
    textures: Vec<Arc<Texture>>,
    /// Each texture starts with its first mip that has no more texels than this.
    max_texels: u32,
    /// The placeholder comes first, and then the textures in their order.
    pub placements: Vec<Placement>,
    pub compressed: wgpu::TextureView,
    pub plain: wgpu::TextureView,
}

/// The mips that go into one of the two atlases.
struct Pages<'a> {
    format: TexelFormat,
    /// Each comes with the index of its texture.
    mips: Vec<(usize, &'a Mip)>,
    packing: Packing,
}

impl<'a> Pages<'a> {
    fn new(gpu: &Gpu, textures: &[&'a Texture], format: TexelFormat, max_texels: u32) -> Self {
        let belongs =
            |mip: &Mip| format == if gpu.reads_compressed_textures() { mip.format() } else { TexelFormat::Rgba8 };
        let all =
            textures.iter().enumerate().flat_map(|(index, texture)| texture.mips().iter().map(move |mip| (index, mip)));
        let mips: Vec<_> = all.filter(|(_, mip)| belongs(mip) && mip.size().element_product() <= max_texels).collect();
        let sizes: Vec<UVec2> = mips.iter().map(|(_, mip)| mip.padded_size()).collect();
        let packing = shelves::pack(&sizes, PAGE_SIDE.min(gpu.device.limits().max_texture_dimension_2d));
        Self { format, mips, packing }
    }

    fn bytes_per_texel(&self) -> u32 {
        if self.format == TexelFormat::Bc7 { 1 } else { 4 }
    }

    fn bytes(&self) -> u64 {
        self.packing.size.as_u64vec3().element_product() * u64::from(self.bytes_per_texel())
    }

    fn upload(&self, gpu: &Gpu, name: &str) -> wgpu::TextureView {
        let is_compressed = self.format == TexelFormat::Bc7 && !self.mips.is_empty();
        let extent = |size: UVec3| wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: size.z };
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(name),
            size: extent(self.packing.size.max(UVec3::ONE)),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: if is_compressed { wgpu::TextureFormat::Bc7RgbaUnorm } else { wgpu::TextureFormat::Rgba8Unorm },
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
        });
        let texel_rows_per_row = if is_compressed { Mip::BLOCK_SIDE } else { 1 };
        for (&(_, mip), corner) in self.mips.iter().zip(&self.packing.corners) {
            let mip = if mip.format() == self.format { Cow::Borrowed(mip) } else { Cow::Owned(mip.decompressed()) };
            let origin = wgpu::Origin3d { x: corner.x, y: corner.y, z: corner.z };
            let bytes_per_row = Some(mip.padded_size().x * self.bytes_per_texel() * texel_rows_per_row);
            let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: None };
            let target = wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() };
            gpu.queue.write_texture(target, mip.bytes(), layout, extent(mip.padded_size().extend(1)));
        }
        let dimension = Some(wgpu::TextureViewDimension::D2Array);
        texture.create_view(&wgpu::TextureViewDescriptor { label: Some(name), dimension, ..Default::default() })
    }
}

fn lay_out<'a>(gpu: &Gpu, textures: &[&'a Texture], max_texels: u32) -> [Pages<'a>; 2] {
    [TexelFormat::Bc7, TexelFormat::Rgba8].map(|format| Pages::new(gpu, textures, format, max_texels))
}

/// Returns the most texels that each texture can keep within the limits.
fn fit(gpu: &Gpu, textures: &[&Texture], limits: Limits) -> u32 {
    let largest = textures.iter().map(|texture| texture.size().element_product()).max().unwrap_or(1);
    let bytes = |max_texels: u32| lay_out(gpu, textures, max_texels).iter().map(Pages::bytes).sum::<u64>();
    let mut max_texels = limits.max_texels_each.min(largest);
    while max_texels > 1 && bytes(max_texels) > limits.max_bytes {
        max_texels /= 2;
    }
    max_texels
}

fn with_placeholder(textures: &[Arc<Texture>]) -> Vec<&Texture> {
    [&*PLACEHOLDER].into_iter().chain(textures.iter().map(Arc::as_ref)).collect()
}

impl Atlas {
    /// Uploads the textures anew, unless it already holds the same mips of the same ones.
    pub(crate) fn update(&mut self, gpu: &Gpu, textures: Vec<Arc<Texture>>, limits: Limits) {
        if self.holds(&textures, fit(gpu, &with_placeholder(&textures), limits)) {
            return;
        }
        // The old pages are let go first, so that both are not held at once.
        self.compressed.texture().destroy();
        self.plain.texture().destroy();
        *self = Self::new(gpu, textures, limits);
    }

    pub(crate) fn new(gpu: &Gpu, textures: Vec<Arc<Texture>>, limits: Limits) -> Self {
        puffin::profile_function!();
        let all = with_placeholder(&textures);
        let max_texels = fit(gpu, &all, limits);
        let pages = lay_out(gpu, &all, max_texels);
        let mut placements =
            vec![Placement { size: UVec2::ZERO, is_compressed: false, corners: Vec::new() }; all.len()];
        for pages in &pages {
            for (&(texture, mip), &corner) in pages.mips.iter().zip(&pages.packing.corners) {
                let placement = &mut placements[texture];
                placement.size = placement.size.max(mip.size());
                placement.is_compressed = pages.format == TexelFormat::Bc7;
                placement.corners.push(corner);
            }
        }
        let compressed = pages[0].upload(gpu, "compressed atlas");
        let plain = pages[1].upload(gpu, "plain atlas");
        Self { textures, max_texels, placements, compressed, plain }
    }

    fn holds(&self, textures: &[Arc<Texture>], max_texels: u32) -> bool {
        let are_same = || self.textures.iter().zip(textures).all(|(held, wanted)| Arc::ptr_eq(held, wanted));
        self.max_texels == max_texels && self.textures.len() == textures.len() && are_same()
    }
}

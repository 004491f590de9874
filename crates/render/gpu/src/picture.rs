use glam::UVec2;
use wgpu::{BufferUsages, TextureUsages};

use crate::{Error, Gpu};

/// A picture to draw into without a window.
#[derive(Debug)]
pub struct Offscreen {
    texture: wgpu::Texture,
}

impl Offscreen {
    /// Holds sRGB-encoded bytes.
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    pub fn new(gpu: &Gpu, size: UVec2) -> Result<Self, Error> {
        let largest = gpu.device.limits().max_texture_dimension_2d;
        if size.min_element() == 0 || size.max_element() > largest {
            return Err(Error::Size(size.x, size.y, largest));
        }
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC | TextureUsages::COPY_DST;
        Ok(Self { texture: gpu.create_texture("offscreen picture", size, Self::FORMAT, usage) })
    }

    pub fn texture(&self) -> &wgpu::Texture {
        &self.texture
    }

    /// Waits for the GPU, then returns red, green and blue for each pixel, row by row from the top.
    pub fn read_rgb(&self, gpu: &Gpu) -> Result<Vec<u8>, Error> {
        let size = self.texture.size();
        let row_bytes = (size.width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let usage = BufferUsages::COPY_DST | BufferUsages::MAP_READ;
        let buffer = gpu.create_buffer("readback", u64::from(row_bytes) * u64::from(size.height), usage);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row_bytes), rows_per_image: None };
        let mut encoder = gpu.create_encoder("read a picture");
        encoder.copy_texture_to_buffer(
            self.texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            size,
        );
        gpu.submit(encoder);

        let (sender, mapped) = crossbeam::channel::bounded(1);
        buffer.map_async(wgpu::MapMode::Read, .., move |result| drop(sender.send(result)));
        gpu.wait(None)?;
        let failed = |error: &dyn std::fmt::Display| Error::Failed(format!("reading the picture back: {error}"));
        mapped.recv().map_err(|error| failed(&error))?.map_err(|error| failed(&error))?;
        let bytes = buffer.get_mapped_range(..).map_err(|error| failed(&error))?;
        let pixels = bytes.chunks(row_bytes as usize).flat_map(|row| row.chunks(4).take(size.width as usize));
        Ok(pixels.flat_map(|pixel| &pixel[..3]).copied().collect())
    }
}

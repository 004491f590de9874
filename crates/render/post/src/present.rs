use glam::UVec2;
use gpu::{Compute, Gpu, Raster, RasterDescription, Upload};
use render_graph::{Attachment, Graph, Texture};
use shader_lib::Library;
use source_text::Fault;
use wgpu::TextureFormat;

/// Scales the finished picture into the target, which a compute shader may not be able to write.
#[derive(Debug)]
pub struct PresentPass {
    pack: Compute,
    packing: Upload,
    draw: Raster,
}

impl PresentPass {
    /// `target` takes sRGB-encoded values as they are, so it is not an sRGB format.
    pub fn new(gpu: &Gpu, shaders: &Library, target: TextureFormat) -> Result<Self, Fault> {
        let shader = shaders.compose("present", &[])?;
        Ok(Self {
            pack: Compute::new(gpu, &shader, "pack"),
            packing: Upload::new(gpu, "packing", wgpu::BufferUsages::UNIFORM),
            draw: Raster::new(
                gpu,
                &shader,
                &RasterDescription { targets: &[Some(target.into())], ..Default::default() },
            ),
        })
    }

    /// Returns the target with `picture` in it. It is rasterised only if the target cannot take a transfer.
    pub fn add<'a>(&'a self, graph: &mut Graph<'a>, gpu: &Gpu, picture: Texture, target: &wgpu::Texture) -> Texture {
        let (format, size) = (target.format().remove_srgb_suffix(), UVec2::new(target.width(), target.height()));
        let view = target.create_view(&wgpu::TextureViewDescriptor { format: Some(format), ..Default::default() });
        let row_bytes = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let bytes = u64::from(row_bytes) * u64::from(size.y);
        let takes_transfer = target.usage().contains(wgpu::TextureUsages::COPY_DST)
            && matches!(format, TextureFormat::Rgba8Unorm | TextureFormat::Bgra8Unorm)
            && bytes.next_power_of_two() <= gpu.device.limits().max_storage_buffer_binding_size;
        let target = graph.import("target", view);

        let mut pass = graph.pass("copy-out");
        pass.bind("source", picture);
        if !takes_transfer {
            let shown = pass.write(target);
            pass.raster(&[Attachment::Cleared(shown)], None, |pass, bound| {
                self.draw.bind(pass, bound.all());
                pass.draw(0..3, 0..1);
            });
            return shown;
        }
        self.packing.write_at(gpu, 0, &[size.x, size.y, row_bytes / 4, u32::from(format == TextureFormat::Bgra8Unorm)]);
        let texels = pass.create_buffer("shown texels", bytes);
        pass.bind("texels", texels);
        pass.offer("packing", &self.packing);
        pass.dispatch(&self.pack, size.extend(1));
        graph.pass("transfer").transfer(texels, row_bytes, target)
    }
}

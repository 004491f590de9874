use egui_wgpu::{RendererOptions, ScreenDescriptor};
use glam::UVec2;
use gpu::Gpu;
use render_graph::{Attachment, Graph, Texture};
use renderer::Overlay;

/// Draws egui's output as the last pass of a frame.
pub struct Painter {
    renderer: egui_wgpu::Renderer,
    triangles: Vec<egui::ClippedPrimitive>,
    screen: ScreenDescriptor,
    /// Still in use by the frame that was prepared last.
    to_free: Vec<egui::TextureId>,
}

impl Painter {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let screen = ScreenDescriptor { size_in_pixels: [1, 1], pixels_per_point: 1.0 };
        Self {
            renderer: egui_wgpu::Renderer::new(&gpu.device, format, RendererOptions::default()),
            triangles: Vec::new(),
            screen,
            to_free: Vec::new(),
        }
    }

    /// Takes the shapes and textures out of `output`, for the next frame drawn.
    pub fn prepare(&mut self, gpu: &Gpu, context: &egui::Context, output: &mut egui::FullOutput, picture_size: UVec2) {
        puffin::profile_scope!("tessellate the interface");
        self.to_free.drain(..).for_each(|id| self.renderer.free_texture(&id));
        for (id, changes) in output.textures_delta.set.drain() {
            changes.iter().for_each(|change| self.renderer.update_texture(&gpu.device, &gpu.queue, id, change));
        }
        self.to_free.extend(output.textures_delta.free.drain());
        self.triangles = context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        self.screen =
            ScreenDescriptor { size_in_pixels: picture_size.into(), pixels_per_point: output.pixels_per_point };
        // Only paint callbacks record into the encoder, and the game has none; the uploads go through the queue.
        let mut unused = gpu.device.create_command_encoder(&Default::default());
        self.renderer.update_buffers(&gpu.device, &gpu.queue, &mut unused, &self.triangles, &self.screen);
    }

    /// Lets the interface show a texture, in place of `before` if there was one.
    pub fn offer(&mut self, gpu: &Gpu, view: &wgpu::TextureView, before: Option<egui::TextureId>) -> egui::TextureId {
        let filter = wgpu::FilterMode::Linear;
        before
            .inspect(|&id| self.renderer.update_egui_texture_from_wgpu_texture(&gpu.device, view, filter, id))
            .unwrap_or_else(|| self.renderer.register_native_texture(&gpu.device, view, filter))
    }

    /// Submits what was prepared as a whole frame, with no scene behind it.
    pub fn paint_alone(&self, gpu: &Gpu, target: &wgpu::Texture) {
        let format = Some(target.format().remove_srgb_suffix());
        let view = &target.create_view(&wgpu::TextureViewDescriptor { format, ..Default::default() });
        let attachment =
            wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops: Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let descriptor = wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() };
        self.renderer.render(
            &mut encoder.begin_render_pass(&descriptor).forget_lifetime(),
            &self.triangles,
            &self.screen,
        );
        gpu.queue.submit([encoder.finish()]);
    }
}

impl Overlay for Painter {
    fn add<'a>(&'a self, graph: &mut Graph<'a>, target: Texture) -> Texture {
        let mut pass = graph.pass("interface");
        let covered = pass.write(target);
        pass.raster(&[Attachment::Kept(covered)], None, |pass, _| {
            self.renderer.render(pass, &self.triangles, &self.screen)
        });
        covered
    }
}

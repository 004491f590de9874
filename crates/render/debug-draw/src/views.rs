use gpu::{Compute, Gpu, Upload};
use render_graph::{Graph, Texture};
use render_resources::{DISPLAY_FORMAT, Frame, GBuffer, Lighting, View};
use shader_lib::Library;
use source_text::Fault;

/// A texture of the graph, and how to show it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextureChoice {
    /// As the graph's report gives it.
    pub name: &'static str,
    /// From 0 to 3, or `None` for red, green and blue together.
    pub channel: Option<u8>,
    /// The values shown as black and as white. Whole numbers count by their lowest byte, from 0 to 1.
    pub range: [f32; 2],
}

impl TextureChoice {
    pub fn new(name: &'static str) -> Self {
        Self { name, channel: None, range: [0.0, 1.0] }
    }
}

/// Each method returns a picture to show in place of the usual one.
#[derive(Debug)]
pub struct ViewPass {
    view: Compute,
    /// For fractions, then for whole numbers.
    texture: [Compute; 2],
    /// The twin of `Choice` in whichever shader runs.
    choice: Upload,
}

impl ViewPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let texture =
            |flags| Ok::<_, Fault>(Compute::new(gpu, &shaders.compose("debug_texture", flags)?, "show_texture"));
        Ok(Self {
            view: Compute::new(gpu, &shaders.compose("debug_view", &[])?, "show_view"),
            texture: [texture(&[])?, texture(&["whole_numbers"])?],
            choice: Upload::new(gpu, "debug view", wgpu::BufferUsages::UNIFORM),
        })
    }

    pub fn add_view<'a>(
        &'a self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        view: View,
        gbuffer: GBuffer,
        lighting: Lighting<'a>,
    ) -> Texture {
        let focus_m = frame.list.viewpoint().eye.distance(frame.list.camera.focus);
        self.choice.write_at(frame.gpu, 0, &[view as u32, focus_m.to_bits()]);
        let mut pass = graph.pass("debug-view");
        gbuffer.bind(&mut pass);
        lighting.shadows.bind(&mut pass);
        lighting.bins.bind(&mut pass);
        pass.offer("choice", &self.choice);
        let result = pass.create_bound_storage("debug view", "result", frame.size, DISPLAY_FORMAT);
        pass.dispatch(&self.view, frame.size.extend(1));
        result
    }

    /// `None` if the graph has no such texture in this frame.
    pub fn add_texture<'a>(
        &'a self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        choice: TextureChoice,
    ) -> Option<Texture> {
        let (source, format) = graph.texture_named(choice.name)?;
        let channel = choice.channel.map_or(-1.0, |channel| channel.min(3).into());
        self.choice.write_at(frame.gpu, 0, &[choice.range[0], choice.range[1], channel]);
        let is_whole = format.sample_type(None, None) == Some(wgpu::TextureSampleType::Uint);
        let mut pass = graph.pass("debug-texture");
        pass.bind("source", source);
        pass.offer("choice", &self.choice);
        let result = pass.create_bound_storage("debug view", "result", frame.size, DISPLAY_FORMAT);
        pass.dispatch(&self.texture[usize::from(is_whole)], frame.size.extend(1));
        Some(result)
    }
}

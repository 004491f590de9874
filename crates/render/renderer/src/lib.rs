//! The frame's order: draw list in, image out.
//!
//! A picture depends on the draw list alone, never on earlier frames. Every pipeline is built in
//! [`Renderer::new`], so no frame waits for one.

mod feature;

use decals::DecalPass;
use draw_list::DrawList;
pub use feature::Feature;
use forward::SpritePass;
use gbuffer::GBufferPass;
use glam::UVec2;
use gpu::Gpu;
use lights::{BinPass, ShadePass};
use post::PostPasses;
use render_graph::{Executor, Graph, Texture};
use render_resources::FrameResources;
use render_scene::Scene;
use shader_lib::Library;
use shadows::ShadowPass;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Shader(#[from] source_text::Fault),
    #[error(transparent)]
    Gpu(#[from] gpu::Error),
    #[error(transparent)]
    Graph(#[from] render_graph::Error),
}

/// Something drawn over the finished picture, such as a HUD.
pub trait Overlay {
    /// Adds passes that write `target`, and returns its last state.
    fn add<'a>(&'a self, graph: &mut Graph<'a>, target: Texture) -> Texture;
}

pub struct Renderer {
    gpu: Gpu,
    off: Vec<Feature>,
    executor: Executor,
    frame: FrameResources,
    scene: Scene,
    shadows: ShadowPass,
    gbuffer: GBufferPass,
    bins: BinPass,
    shade: ShadePass,
    sprites: SpritePass,
    decals: DecalPass,
    post: PostPasses,
}

impl Renderer {
    /// `format` is that of the targets to come. It takes sRGB-encoded values as they are, so it is not an sRGB format.
    pub fn new(gpu: &Gpu, shaders: &Library, format: wgpu::TextureFormat, off: &[Feature]) -> Result<Self, Error> {
        puffin::profile_scope!("build the renderer");
        let renderer = Self {
            gpu: gpu.clone(),
            off: off.to_vec(),
            executor: Executor::default(),
            frame: FrameResources::new(gpu),
            scene: Scene::new(gpu),
            shadows: ShadowPass::new(gpu, shaders)?,
            gbuffer: GBufferPass::new(gpu, shaders)?,
            bins: BinPass::new(gpu, shaders)?,
            shade: ShadePass::new(gpu, shaders, !off.contains(&Feature::LightBins))?,
            sprites: SpritePass::new(gpu, shaders)?,
            decals: DecalPass::new(gpu, shaders)?,
            post: PostPasses::new(gpu, shaders, format)?,
        };
        gpu.check()?;
        Ok(renderer)
    }

    /// For timing passes and choosing how they are submitted.
    pub fn executor(&mut self) -> &mut Executor {
        &mut self.executor
    }

    /// Submits one frame, without waiting for it.
    pub fn draw(
        &mut self,
        list: &DrawList,
        target: &wgpu::Texture,
        overlay: Option<&dyn Overlay>,
    ) -> Result<wgpu::SubmissionIndex, Error> {
        puffin::profile_scope!("render");
        self.scene.update(&self.gpu, list);
        let frame = self.frame.begin(&self.gpu, list, UVec2::new(target.width(), target.height()));
        let mut graph = Graph::default();
        let graph_mut = &mut graph;
        let view =
            wgpu::TextureViewDescriptor { format: Some(target.format().remove_srgb_suffix()), ..Default::default() };
        let target = graph_mut.import(target.create_view(&view));

        // A feature that is off is still declared. Its result goes unread, so the graph culls it.
        let off = &self.off;
        let pick =
            |feature: Feature, with: Texture, without: Texture| if off.contains(&feature) { without } else { with };
        let [mut sun, unshadowed] = self.shadows.add(graph_mut, frame, &self.scene);
        sun.map = pick(Feature::Shadows, sun.map, unshadowed.map);
        let gbuffer = self.gbuffer.add(graph_mut, frame, &self.scene);
        let bins = self.bins.add(graph_mut, frame);
        let picture = self.shade.add(graph_mut, frame, gbuffer, sun, bins);
        let picture = pick(Feature::Sprites, self.sprites.add(graph_mut, frame, gbuffer.depth, picture), picture);
        // After the sprites, so that no effect hides a warning.
        let picture = pick(Feature::Decals, self.decals.add(graph_mut, frame, gbuffer, picture), picture);
        let glow = pick(Feature::Bloom, self.post.add_bloom(graph_mut, frame, picture), picture);
        let picture = self.post.add_tone_map(graph_mut, frame, picture, glow);
        let picture = pick(Feature::Antialiasing, self.post.add_antialiasing(graph_mut, frame, picture), picture);
        let mut shown = self.post.add_present(graph_mut, picture, target);
        if let Some(overlay) = overlay {
            shown = overlay.add(graph_mut, shown);
        }

        let submission = self.executor.run(&self.gpu, graph, shown)?;
        self.gpu.check()?;
        Ok(submission)
    }
}

//! The frame's order: draw list in, image out.
//!
//! A picture depends on the draw list and the settings alone, except that reflection probes take some frames to
//! catch up, and that the GPU's particles follow from the lists before it. Every pipeline is built in [`Renderer::new`], so no frame waits for one.

mod passes;
mod reload;
mod settings;

pub use debug_draw::TextureChoice;
use draw_list::DrawList;
use glam::UVec2;
use gpu::Gpu;
pub use particles_gpu::ParticleReport;
use passes::Passes;
use reflections::ProbePass;
use reload::Watcher;
use render_graph::{Executor, Graph, Texture};
use render_resources::{Budget, Frame};
pub use render_resources::{Feature, Quality, View};
pub use settings::{Settings, Shown};
use shader_lib::Library;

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
    pub settings: Settings,
    gpu: Gpu,
    shaders: Library,
    /// That of the shaders when the renderer was made.
    first_stamp: u64,
    format: wgpu::TextureFormat,
    executor: Executor,
    passes: Passes,
    /// Those from before the latest reload. A shader can be valid and still not fit what its pass gives it.
    fallback: Option<Passes>,
    watcher: Option<Watcher>,
    shader_error: Option<String>,
}

impl Renderer {
    /// `format` is that of the targets to come. It takes sRGB-encoded values as they are, so it is not an sRGB format.
    pub fn new(gpu: &Gpu, shaders: &Library, format: wgpu::TextureFormat, settings: Settings) -> Result<Self, Error> {
        let (first_stamp, passes) = (shaders.stamp(), Passes::new(gpu, shaders, format)?);
        gpu.check()?;
        let (gpu, shaders, executor) = (gpu.clone(), shaders.clone(), Executor::default());
        Ok(Self {
            settings,
            gpu,
            shaders,
            first_stamp,
            format,
            executor,
            passes,
            fallback: None,
            watcher: None,
            shader_error: None,
        })
    }

    /// From now on a changed shader takes effect as soon as it has been built. A broken one changes nothing.
    pub fn watch_shaders(&mut self) {
        self.watcher = Some(Watcher::start(self.gpu.clone(), self.shaders.clone(), self.format, self.first_stamp));
    }

    /// Why the shaders on disk are not the ones that are running.
    pub fn shader_error(&self) -> Option<&str> {
        self.shader_error.as_deref()
    }

    /// For timing passes, reporting on the graph, and choosing how it is submitted.
    pub fn executor(&mut self) -> &mut Executor {
        &mut self.executor
    }

    /// How the GPU's particles stood a few calls ago. It never waits, and nothing is read back unless it is called.
    pub fn particle_report(&mut self) -> ParticleReport {
        self.passes.particles.report(&self.gpu)
    }

    /// Draws `list` small, twice for each probe in view, so that in the next frame they are filled and show each other.
    pub fn settle(&mut self, list: &DrawList, target: &wgpu::Texture) -> Result<(), Error> {
        let size = self.settings.picture_size(&self.gpu, UVec2::new(target.width(), target.height()));
        let mut budget = self.settings.quality.budget();
        budget.frames_per_probe = 1;
        let frames = 2 * ProbePass::count_seen(&Frame::new(&self.gpu, list, size, budget, &self.settings.off));
        (0..frames).try_for_each(|_| self.submit(list, (target, (size / 4).max(UVec2::ONE), budget), None).map(drop))
    }

    /// Submits one frame, without waiting for it.
    pub fn draw(
        &mut self,
        list: &DrawList,
        target: &wgpu::Texture,
        overlay: Option<&dyn Overlay>,
    ) -> Result<wgpu::SubmissionIndex, Error> {
        puffin::profile_scope!("render");
        let size = self.settings.picture_size(&self.gpu, UVec2::new(target.width(), target.height()));
        let budget = self.settings.quality.budget();
        match self.watcher.as_ref().and_then(|watcher| watcher.built.try_iter().last()) {
            Some(Ok(passes)) => {
                (self.fallback, self.shader_error) = (Some(std::mem::replace(&mut self.passes, passes)), None)
            }
            Some(Err(error)) => self.refuse_shaders(&error),
            None => {}
        }
        if let Some(fallback) = self.fallback.take() {
            match self.gpu.clone().catch(|| self.submit(list, (target, size, budget), overlay)) {
                Ok(submitted) => {
                    self.fallback = Some(fallback);
                    return submitted;
                }
                Err(error) => self.refuse_shaders(&error.into()),
            }
            self.passes = fallback;
        }
        self.submit(list, (target, size, budget), overlay)
    }

    fn refuse_shaders(&mut self, error: &Error) {
        log::warn!("the shaders were not reloaded: {error}");
        self.shader_error = Some(error.to_string());
    }

    fn submit(
        &mut self,
        list: &DrawList,
        (target, size, budget): (&wgpu::Texture, UVec2, Budget),
        overlay: Option<&dyn Overlay>,
    ) -> Result<wgpu::SubmissionIndex, Error> {
        let Self { settings, gpu, passes, executor, .. } = self;
        let frame = Frame::new(gpu, list, size, budget, &settings.off);
        let mut graph = Graph::default();
        let mut shown = passes.add(&mut graph, &frame, settings.shown, target);
        if let Some(overlay) = overlay {
            shown = overlay.add(&mut graph, shown);
        }
        let submission = executor.run(gpu, graph, shown)?;
        gpu.check()?;
        Ok(submission)
    }
}

//! The frame's order: draw list in, image out.
//!
//! A picture depends on the draw list and the settings alone, except that reflection probes take some frames to
//! catch up, and that the GPU's particles follow from the lists before it. Every pipeline is built in [`Renderer::new`], so no frame waits for one.

mod dynamic_scale;
mod passes;
mod pending;
mod reload;
mod settings;

pub use debug_draw::TextureChoice;
use draw_list::DrawList;
use dynamic_scale::DynamicScale;
use glam::UVec2;
use gpu::Gpu;
pub use particles_gpu::ParticleReport;
use passes::Passes;
pub use pending::PendingRenderer;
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
    dynamic_scale: DynamicScale,
    passes: Passes,
    /// Those from before the latest reload. A shader can be valid and still not fit what its pass gives it.
    fallback: Option<Passes>,
    watcher: Option<Watcher>,
    shader_error: Option<String>,
}

impl Renderer {
    /// `format` is that of the targets to come. It takes sRGB-encoded values as they are, so it is not an sRGB format.
    pub fn new(gpu: &Gpu, shaders: &Library, format: wgpu::TextureFormat, settings: Settings) -> Result<Self, Error> {
        let first_stamp = shaders.stamp();
        let passes = Passes::new(gpu, shaders, format)?;
        gpu.check()?;
        let mut executor = Executor::default();
        executor.submit_each_pass(gpu.is_software());
        Ok(Self {
            settings,
            gpu: gpu.clone(),
            shaders: shaders.clone(),
            first_stamp,
            format,
            executor,
            dynamic_scale: DynamicScale::default(),
            passes,
            fallback: None,
            watcher: None,
            shader_error: None,
        })
    }

    /// Returns the size at which the scene is drawn into a target of this size just now.
    pub fn picture_size(&self, target_size: UVec2) -> UVec2 {
        let dynamic_scale =
            self.settings.frame_budget_ms.map(|_| self.dynamic_scale.within(self.scale_range(target_size)));
        self.settings.picture_size(&self.gpu, target_size, dynamic_scale)
    }

    fn scale_range(&self, target_size: UVec2) -> [f32; 2] {
        dynamic_scale::range(self.settings.quality.budget().render_scale, target_size.y)
    }

    /// Measures a frame now and then, and moves the scale toward what fits the frame budget.
    fn follow_budget(&mut self, target_size: UVec2) {
        let Some(budget_ms) = self.settings.frame_budget_ms.filter(|_| self.settings.render_scale.is_none()) else {
            return;
        };
        if let Some(busy_ms) = self.executor.take_busy_ms() {
            self.dynamic_scale.add_sample(busy_ms, budget_ms, self.scale_range(target_size));
        }
        if self.dynamic_scale.wants_sample() {
            self.executor.time_next_frame(&self.gpu);
        }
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
        let size = self.picture_size(UVec2::new(target.width(), target.height()));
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
        let target_size = UVec2::new(target.width(), target.height());
        self.follow_budget(target_size);
        let size = self.picture_size(target_size);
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

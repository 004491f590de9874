//! The game's renderer, once for each view, and the interface over them.

use std::collections::BTreeMap;

use anyhow::Result;
use draw_list::DrawList;
use egui::TextureId;
use glam::{UVec2, Vec2};
use gpu::{Gpu, Offscreen};
use renderer::{PendingRenderer, Renderer, Settings};
use shader_lib::Library;
use ui::Painter;
use viewport::{ParticleCost, Studio, View};
use workbench::Workbench;

struct Easel {
    renderer: Renderer,
    target: Option<(wgpu::Texture, TextureId)>,
    /// The game's interface, and whether it has something for the next picture.
    lettering: (egui::Context, Painter, bool),
    gpu_ms: Option<f32>,
}

pub(crate) struct GpuStudio {
    pub(crate) context: egui::Context,
    /// Whether each picture is drawn until its reflections have filled.
    pub(crate) settles: bool,
    pub(crate) settings: Settings,
    gpu: Gpu,
    shaders: Library,
    painter: Painter,
    easels: BTreeMap<View, Easel>,
    /// The renderers whose pipelines are being built, so that the window goes on answering meanwhile.
    pending: BTreeMap<View, PendingRenderer>,
    error: Option<anyhow::Error>,
}

impl GpuStudio {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, workbench: &Workbench) -> Result<Self> {
        assert!(std::env::var_os("ASHRIME_PANIC_IN_EDITOR").is_none(), "a drill for crash reports");
        let (context, mut settings, shaders) =
            (egui::Context::default(), Settings::default(), Library::new(workbench.assets().shader_folder()?));
        workbench::prepare_context(&context);
        settings.quality = Settings::quality_for(gpu);
        Ok(Self {
            context,
            settles: false,
            settings,
            gpu: gpu.clone(),
            shaders,
            painter: Painter::new(gpu, format),
            easels: BTreeMap::new(),
            pending: BTreeMap::new(),
            error: None,
        })
    }

    /// Submits one frame of the whole editor.
    pub(crate) fn frame(
        &mut self,
        workbench: &mut Workbench,
        input: egui::RawInput,
        target: &wgpu::Texture,
    ) -> Result<egui::PlatformOutput> {
        let context = self.context.clone();
        let mut output = context.run_ui(input, |ui| workbench.show(ui, self));
        self.error.take().map_or(Ok(()), Err)?;
        self.painter.prepare(&self.gpu, &context, &mut output, UVec2::new(target.width(), target.height()));
        self.painter.paint_alone(&self.gpu, target);
        Ok(output.platform_output)
    }

    /// Whether any view is waiting for its pipelines.
    pub(crate) fn is_busy(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Starts or finishes the making of a view's renderer, without waiting for it.
    fn prepare(&mut self, view: View) -> Result<()> {
        if self.easels.contains_key(&view) {
            return Ok(());
        }
        let mut pending = match self.pending.remove(&view) {
            Some(pending) => pending,
            None => PendingRenderer::start(&self.gpu, &self.shaders, Offscreen::FORMAT, self.settings.clone())?,
        };
        let Some(renderer) = pending.poll() else {
            self.pending.insert(view, pending);
            return Ok(());
        };
        let mut renderer = renderer?;
        renderer.watch_shaders();
        if view == View::Effect {
            renderer.executor().start_timing(&self.gpu);
        }
        let lettering = (ui::create_context(), Painter::new(&self.gpu, Offscreen::FORMAT), false);
        self.easels.insert(view, Easel { renderer, target: None, lettering, gpu_ms: None });
        Ok(())
    }

    fn try_to_draw(&mut self, view: View, list: &DrawList, size: UVec2) -> Result<Option<TextureId>> {
        self.prepare(view)?;
        let Some(Easel { renderer, target, lettering, gpu_ms }) = self.easels.get_mut(&view) else { return Ok(None) };
        let (texture, id) = match target.take() {
            Some((texture, id)) if size == UVec2::new(texture.width(), texture.height()) => (texture, id),
            before => {
                let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
                let texture = self.gpu.create_texture("view", size, Offscreen::FORMAT, usage);
                let id =
                    self.painter.offer(&self.gpu, &texture.create_view(&Default::default()), before.map(|(_, id)| id));
                (texture, id)
            }
        };
        let (_, painter, is_lettered) = lettering;
        let (texture, _) = target.insert((texture, id));
        if self.settles {
            renderer.settle(list, texture)?;
        }
        renderer.draw(list, texture, std::mem::take(is_lettered).then_some(&*painter))?;
        let times = renderer.executor().take_times();
        *gpu_ms = times
            .map(|times| {
                times.iter().filter(|pass| pass.name.contains("particle")).map(|pass| pass.milliseconds as f32).sum()
            })
            .or(*gpu_ms);
        Ok(Some(id))
    }
}

impl Studio for GpuStudio {
    fn draw(&mut self, view: View, list: &DrawList, size: UVec2) -> Option<TextureId> {
        self.try_to_draw(view, list, size).map_err(|error| self.error = Some(error)).ok()?
    }

    fn letter(&mut self, view: View, size: UVec2, cursor: Option<Vec2>, paint: &mut dyn FnMut(&egui::Context)) {
        let gpu = self.gpu.clone();
        let Some(Easel { lettering: (context, painter, is_lettered), .. }) = self.easels.get_mut(&view) else { return };
        let (mut input, cursor) =
            (ui::offscreen_input(size), cursor.map(|cursor| cursor / ui::pixels_per_point(size, 1.0)));
        input
            .events
            .push(cursor.map_or(egui::Event::PointerGone, |at| egui::Event::PointerMoved(egui::pos2(at.x, at.y))));
        let mut output = context.run_ui(input, |ui| paint(ui.ctx()));
        painter.prepare(&gpu, context, &mut output, size);
        *is_lettered = true;
    }

    fn particle_cost(&mut self, view: View) -> ParticleCost {
        let cost = |easel: &mut Easel| ParticleCost {
            alive_on_gpu: easel.renderer.particle_report().alive,
            gpu_ms: easel.gpu_ms,
        };
        self.easels.get_mut(&view).map(cost).unwrap_or_default()
    }
}

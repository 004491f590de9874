//! The effect playing on a bare floor, with its counts and its cost.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use asset_id::{EffectId, ModelId};
use asset_load::{Assets, Model};
use document::File;
use draw_list::{DrawList, MeshHandle};
use effect::{Effect, Library};
use egui::{Align2, Color32, Stroke, Ui, vec2};
use geometry::Aabb;
use glam::{Affine3A, Vec3};
use source_text::Fault;
use vfx::Preview;
use viewport::{Orbit, Overlay, Picture, Studio, View};

use crate::measure::{self, Measured};

/// An effect that has ended starts again after this long.
const REST_SECONDS: f64 = 0.5;
/// After an edit it goes on from no later than this, so that catching up is quick.
const CATCH_UP_SECONDS: f64 = 3.0;

pub(crate) struct Stage {
    pub(crate) fault: Option<Fault>,
    pub(crate) emitters: Vec<Measured>,
    /// The revision that was last read, and the height that it was played at.
    read: Option<(u64, f32)>,
    models: BTreeMap<ModelId, Model>,
    handles: BTreeMap<ModelId, MeshHandle>,
    playing: Option<(EffectId, Preview)>,
    seconds: f64,
    ended_at: Option<f64>,
    height_m: f32,
    is_paused: bool,
    shows_bounds: bool,
    cpu_ms: f32,
    orbit: Orbit,
    list: DrawList,
    picture: Picture<Option<(f64, Orbit)>>,
}

impl Default for Stage {
    fn default() -> Self {
        let (fault, emitters, read, models, handles, playing, ended_at, mut list, picture): (
            _,
            _,
            _,
            _,
            _,
            _,
            _,
            DrawList,
            _,
        ) = Default::default();
        (list.environment.sun_strength.0, list.environment.ambient_strength.0) = (0.8, 0.5);
        let orbit = Orbit::new(Vec3::Y, 25.0, 10.0);
        Self {
            fault,
            emitters,
            read,
            models,
            handles,
            playing,
            seconds: 0.0,
            ended_at,
            height_m: 0.1,
            is_paused: false,
            shows_bounds: true,
            cpu_ms: 0.0,
            orbit,
            list,
            picture,
        }
    }
}

impl Stage {
    pub(crate) fn refresh(&mut self) {
        (self.read, self.models) = Default::default();
    }

    pub(crate) fn follow(&mut self, file: &File, assets: &Assets) {
        let wanted = (file.document.revision(), self.height_m);
        if self.read.replace(wanted) != Some(wanted) {
            let is_first = self.playing.is_none();
            self.fault =
                self.read(&file.document.snapshot().text(), assets).err().map(|fault| fault.in_file(file.path()));
            if is_first {
                self.orbit.frame(self.emitters.iter().fold(Aabb::EMPTY, |all, emitter| all.union(emitter.bounds)), 5.0);
            }
        }
    }

    fn read(&mut self, text: &str, assets: &Assets) -> Result<(), Fault> {
        let (effect, name, mut scenery) =
            (Effect::parse(text)?, EffectId::new("preview").map_err(Fault::new)?, viewport::bare_floor());
        let mut handles = BTreeMap::new();
        for model in effect.emitters.iter().flat_map(|emitter| emitter.model.iter().chain(&emitter.shape.model)) {
            if !self.models.contains_key(model) {
                self.models.insert(model.clone(), assets.model(model)?);
            }
            handles.insert(model.clone(), scenery.add_mesh(Arc::clone(&self.models[model].mesh)));
            scenery.textures.extend(assets.textures_of(&self.models[model])?);
        }
        scenery.textures.extend(
            assets.textures(effect.emitters.iter().filter_map(|emitter| Some(emitter.image.as_ref()?.as_str())))?,
        );
        self.emitters = measure::emitters(&name, &effect, self.height_m, |model| self.models.get(model));
        scenery.effects = Arc::new(
            Library::new([(name.clone(), effect)], |model| Some(&*self.models.get(model)?.mesh)).unwrap_or_default(),
        );
        self.playing = Some((name.clone(), Preview::new(&scenery.effects, &name, self.height_m)));
        (self.list.scenery, self.handles, self.seconds, self.ended_at) =
            (Arc::new(scenery), handles, self.seconds.min(CATCH_UP_SECONDS), None);
        self.picture.forget();
        Ok(())
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, chosen: Option<usize>, studio: &mut dyn Studio) {
        let mut starts_over = self.ended_at.is_some_and(|at| self.seconds > at + REST_SECONDS);
        ui.horizontal(|ui| {
            starts_over |= ui.button("Restart").clicked();
            ui.toggle_value(&mut self.is_paused, "Hold");
            ui.toggle_value(&mut self.shows_bounds, "Bounds");
            ui.add(
                egui::DragValue::new(&mut self.height_m).range(0.0..=20.0).speed(0.02).prefix("height ").suffix(" m"),
            );
            ui.weak(format!("{:.2} s", self.seconds));
        });
        let (picture, size) = viewport::reserve(ui, "Effect preview");
        self.orbit.steer(&picture);
        if let Some((name, preview)) = &mut self.playing {
            if starts_over {
                (*preview, self.seconds, self.ended_at) =
                    (Preview::new(&self.list.scenery.effects, name, self.height_m), 0.0, None);
            } else if !self.is_paused {
                self.seconds += f64::from(ui.input(|input| input.unstable_dt).min(0.25));
            }
            self.picture.show(ui, picture.rect, (Some((self.seconds, self.orbit)), size), || {
                let began = Instant::now();
                self.list.clear();
                (self.list.camera, self.list.seconds) = (self.orbit.camera(), self.seconds as f32);
                preview.advance(self.seconds);
                preview.draw(&mut self.list, |model| self.handles.get(model).copied());
                self.cpu_ms += (began.elapsed().as_secs_f32() * 1000.0 - self.cpu_ms) * 0.1;
                studio.draw(View::Effect, &self.list, size)
            });
            self.ended_at = self.ended_at.or(preview.player().playing().is_empty().then_some(self.seconds));
        }
        self.annotate(&Overlay::new(ui, picture.rect, self.orbit.camera()), chosen, studio);
    }

    fn annotate(&self, overlay: &Overlay, chosen: Option<usize>, studio: &mut dyn Studio) {
        let emitters =
            self.emitters.iter().enumerate().filter(|(_, emitter)| self.shows_bounds && !emitter.bounds.is_empty());
        for (index, emitter) in emitters {
            let colour =
                if chosen == Some(index) { Color32::from_rgb(255, 190, 80) } else { Color32::from_white_alpha(40) };
            overlay.bounds(emitter.bounds, &Affine3A::IDENTITY, Stroke::new(1.0, colour));
        }
        let (cost, on_cpu) = (
            studio.particle_cost(View::Effect),
            self.playing.as_ref().map_or(0, |(_, preview)| preview.player().particles().count()),
        );
        let gpu_ms = cost.gpu_ms.map_or("not timed".to_owned(), |ms| format!("{ms:.2} ms"));
        let size =
            self.emitters.iter().fold(Aabb::EMPTY, |all, emitter| all.union(emitter.bounds)).size().max(Vec3::ZERO);
        let figures = format!(
            "CPU: {on_cpu} particles, {:.2} ms\nGPU: {} particles, {gpu_ms} with all drawing\nBounds: {:.1} × {:.1} × {:.1} m",
            self.cpu_ms, cost.alive_on_gpu, size.x, size.y, size.z
        );
        overlay.words(overlay.rect.left_top() + vec2(10.0, 8.0), Align2::LEFT_TOP, &figures, Color32::WHITE);
        match &self.fault {
            Some(fault) => overlay.words(
                overlay.rect.center_bottom() - vec2(0.0, 8.0),
                Align2::CENTER_BOTTOM,
                fault.cause(),
                Color32::LIGHT_RED,
            ),
            None => overlay.hint("Right drag turns, the wheel zooms. The Inspector has the emitters."),
        }
    }
}

//! The render graph: its passes with their GPU times, and its resources with their memory.

use std::collections::BTreeMap;

use draw_list::DrawList;
use egui::RichText;
use gpu::Gpu;
use render_graph::Executor;
use renderer::{Renderer, Shown, TextureChoice};

/// The share of the way that a time moves toward each new reading, so that it can be read.
const SMOOTHING: f64 = 0.08;

#[derive(Debug, Default)]
pub(crate) struct GraphPanel {
    pass_ms: BTreeMap<String, f64>,
    frame_ms: f64,
}

fn smooth(held: &mut f64, reading: f64) {
    *held += (reading - *held) * if *held == 0.0 { 1.0 } else { SMOOTHING };
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / 1e6)
}

impl GraphPanel {
    pub(crate) fn take_times(&mut self, executor: &mut Executor, frame_seconds: f32) {
        smooth(&mut self.frame_ms, f64::from(frame_seconds) * 1e3);
        for pass in executor.take_times().into_iter().flatten() {
            smooth(self.pass_ms.entry(pass.name).or_default(), pass.milliseconds);
        }
    }

    pub(crate) fn show_passes(&self, ui: &mut egui::Ui, executor: &Executor, gpu: &Gpu, list: &DrawList) {
        let Some(report) = executor.report() else { return };
        let ran = report.passes.iter().filter(|pass| !pass.was_culled);
        let gpu_ms: f64 = ran.filter_map(|pass| self.pass_ms.get(pass.name)).sum();
        let kept = report.resources.iter().filter(|resource| resource.is_imported).map(|resource| resource.bytes).sum();
        ui.label(gpu.name());
        ui.label(format!("Frame {:.1} ms, GPU {gpu_ms:.2} ms", self.frame_ms));
        ui.label(format!("Targets: {} pooled, {} kept", megabytes(report.pooled_bytes), megabytes(kept)));
        let (still, moving) = (list.scenery.instances.len(), list.instances.len());
        ui.label(format!("{still} still and {moving} moving instances, {} lights", list.lights.len()));
        ui.separator();
        egui::Grid::new("passes").striped(true).show(ui, |ui| {
            for pass in &report.passes {
                let (name, time) = match (pass.was_culled, self.pass_ms.get(pass.name)) {
                    (true, _) => (RichText::new(pass.name).weak(), "culled".to_owned()),
                    (false, time) => {
                        (RichText::new(pass.name).strong(), time.map_or(String::new(), |time| format!("{time:.3} ms")))
                    }
                };
                ui.label(name).on_hover_text(format!(
                    "Reads: {}\nWrites: {}",
                    pass.reads.join(", "),
                    pass.writes.join(", ")
                ));
                ui.label(time);
                ui.label(pass.writes.iter().rev().take(3).rev().copied().collect::<Vec<_>>().join(", "));
                ui.end_row();
            }
        });
    }
}

pub(crate) fn show_textures(ui: &mut egui::Ui, renderer: &mut Renderer) {
    let mut shown = renderer.settings.shown;
    ui.horizontal(|ui| {
        ui.selectable_value(&mut shown, Shown::Picture, "picture");
        if let Shown::Texture(choice) = &mut shown {
            for (channel, name) in
                [None, Some(0), Some(1), Some(2), Some(3)].into_iter().zip(["RGB", "R", "G", "B", "A"])
            {
                ui.selectable_value(&mut choice.channel, channel, name);
            }
            for (end, hint) in choice.range.iter_mut().zip(["Shown as black", "Shown as white"]) {
                ui.add(egui::DragValue::new(end).speed(0.002).max_decimals(4)).on_hover_text(hint);
            }
        }
    });
    ui.separator();
    let resources = renderer.executor().report().into_iter().flat_map(|report| &report.resources);
    egui::Grid::new("resources").striped(true).show(ui, |ui| {
        for resource in resources.filter(|resource| resource.name != "debug view") {
            let is_shown = matches!(shown, Shown::Texture(choice) if choice.name == resource.name);
            if ui.add_enabled(resource.can_be_shown, egui::Button::selectable(is_shown, resource.name)).clicked() {
                let mut choice = TextureChoice::new(resource.name);
                // Seen from the game's camera, all depths lie this near zero.
                choice.range[1] = if resource.name == "depth" { 0.02 } else { 1.0 };
                shown = Shown::Texture(choice);
            }
            ui.label(
                resource
                    .texture
                    .map_or("buffer".to_owned(), |(size, format)| format!("{}x{} {format:?}", size.x, size.y)),
            );
            ui.label(megabytes(resource.bytes));
            ui.end_row();
        }
    });
    renderer.settings.shown = shown;
}

//! The developer tools: F1 opens them, and F6 cycles the views.
//!
//! They change how a frame is drawn, and only ever borrow the simulation. While closed they cost nothing.

mod free_camera;
mod graph;
mod inspector;
mod layers;
mod minds;
mod switches;

use draw_list::DrawList;
use egui::{Color32, Key, RichText};
use free_camera::FreeCamera;
use glam::Vec2;
use gpu::Gpu;
use graph::GraphPanel;
pub use inspector::Inspector;
use renderer::{ParticleReport, Renderer, Shown, View};
use sim::Sim;

const ERROR: Color32 = Color32::from_rgb(255, 130, 120);

/// A page of the tools' window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tab {
    #[default]
    Passes,
    Graph,
    Textures,
    Entities,
    Minds,
}

#[derive(Debug, Default)]
pub struct DevTools {
    /// Why the assets on disk are not the ones that are playing.
    pub asset_error: Option<String>,
    is_open: bool,
    tab: Tab,
    free_camera: Option<FreeCamera>,
    graph: GraphPanel,
    inspector: Inspector,
    showed_navmesh: bool,
}

impl DevTools {
    pub fn open(&mut self, tab: Tab) {
        (self.is_open, self.tab) = (true, tab);
    }

    /// Whether the mouse and the keys are the tools', and not the game's.
    pub fn has_the_controls(&self, context: &egui::Context) -> bool {
        self.free_camera.is_some()
            || self.is_open && (context.is_pointer_over_egui() || context.egui_wants_keyboard_input())
    }

    /// Call on every frame, with the list that is about to be drawn.
    pub fn show(&mut self, context: &egui::Context, gpu: &Gpu, renderer: &mut Renderer, sim: &Sim, list: &DrawList) {
        let [toggles, cycles, is_backward] =
            context.input(|input| [input.key_pressed(Key::F1), input.key_pressed(Key::F6), input.modifiers.shift]);
        self.is_open ^= toggles;
        if cycles {
            renderer.settings.shown = next_view(renderer.settings.shown, is_backward);
        }
        self.free_camera.iter_mut().for_each(|camera| camera.steer(context));
        renderer.executor().keep_reports(self.is_open);
        show_notices(context, renderer, self.asset_error.as_deref());
        if !self.is_open {
            return;
        }
        if context.input(|input| input.key_pressed(Key::F9)) {
            gpu.device.destroy();
        }
        renderer.executor().start_timing(gpu);
        self.graph.take_times(renderer.executor(), context.input(|input| input.unstable_dt));

        let window = egui::Window::new("Developer tools")
            .open(&mut self.is_open)
            .default_pos([8.0, 8.0])
            .default_size([330.0, 600.0]);
        window.show(context, |ui| {
            ui.horizontal(|ui| {
                for tab in [Tab::Passes, Tab::Graph, Tab::Textures, Tab::Entities, Tab::Minds] {
                    ui.selectable_value(&mut self.tab, tab, format!("{tab:?}"));
                }
            });
            show_particles(ui, renderer.particle_report(), list);
            ui.separator();
            egui::ScrollArea::vertical().auto_shrink([false, true]).show(ui, |ui| match self.tab {
                Tab::Passes => {
                    switches::show(ui, &mut renderer.settings);
                    FreeCamera::show_switch(ui, &mut self.free_camera, list.camera);
                    layers::show_switches(ui);
                }
                Tab::Graph => self.graph.show_passes(ui, renderer.executor(), gpu, list),
                Tab::Textures => graph::show_textures(ui, renderer),
                Tab::Entities => self.inspector.show(ui, sim),
                Tab::Minds => minds::show(ui, sim, list),
            });
        });
    }

    /// Adds the free camera and all debug lines to a frame.
    pub fn annotate(&mut self, list: &mut DrawList, shown: Shown, sim: &Sim, picture_size: Vec2) {
        let shows_navmesh = shown == Shown::View(View::Navmesh);
        if std::mem::replace(&mut self.showed_navmesh, shows_navmesh) != shows_navmesh {
            debug_lines::show(layers::NAVMESH, shows_navmesh);
        }
        list.observer = self.free_camera.map(FreeCamera::camera);
        layers::draw(list, sim, picture_size);
        if self.is_open && self.tab == Tab::Entities {
            self.inspector.mark_selection(list, sim);
        }
        if self.is_open && self.tab == Tab::Minds {
            minds::draw(list, sim);
        }
        debug_lines::collect(&mut list.lines);
    }
}

/// The picture comes before the first view and after the last.
fn next_view(shown: Shown, is_backward: bool) -> Shown {
    let count = View::ALL.len() + 1;
    let at = View::ALL.iter().position(|&view| Shown::View(view) == shown).unwrap_or(count - 1);
    View::ALL
        .get((at + if is_backward { count - 1 } else { 1 }) % count)
        .map_or(Shown::Picture, |&view| Shown::View(view))
}

fn show_particles(ui: &mut egui::Ui, report: ParticleReport, list: &DrawList) {
    let ParticleReport { alive, capacity, drawn, dropped, .. } = report;
    ui.label(format!("Particles: {} CPU, {alive} of {capacity} GPU, {drawn} drawn", list.particles.cpu.len()));
    for (pool, dropped) in [("The GPU's pool", dropped.into()), ("A pool of the processor's", list.particles.dropped)] {
        if dropped > 0 {
            ui.colored_label(ERROR, format!("{pool} was full: {dropped} dropped"));
        }
    }
}

/// What must be seen even while the tools are closed.
fn show_notices(context: &egui::Context, renderer: &Renderer, asset_error: Option<&str>) {
    let view = match renderer.settings.shown {
        Shown::View(view) => Some(RichText::new(format!("View: {view} (F6)")).color(Color32::WHITE)),
        Shown::Texture(choice) => Some(RichText::new(format!("Texture: {} (F6)", choice.name)).color(Color32::WHITE)),
        _ => None,
    };
    let errors = [("shaders are still running", renderer.shader_error()), ("assets are still playing", asset_error)];
    let errors = errors
        .map(|(what, error)| error.map(|error| RichText::new(format!("The last good {what}.\n{error}")).color(ERROR)));
    if view.is_some() || errors.iter().any(Option::is_some) {
        let area = egui::Area::new(egui::Id::unique("notices"))
            .anchor(egui::Align2::CENTER_TOP, [0.0, 8.0])
            .interactable(false)
            .fade_in(false);
        area.show(context, |ui| {
            egui::Frame::popup(ui.style()).show(ui, |ui| {
                for text in view.into_iter().chain(errors.into_iter().flatten()) {
                    ui.add(egui::Label::new(text).extend());
                }
            });
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn f6_visits_every_view_and_comes_back_in_either_direction() {
        let mut shown = Shown::Picture;
        for &view in View::ALL {
            let next = next_view(shown, false);
            assert!(next == Shown::View(view) && next_view(next, true) == shown);
            shown = next;
        }
        assert_eq!(next_view(shown, false), Shown::Picture);
    }
}

//! A picture of the world inside the interface: its camera, its overlay and its gizmo.
//!
//! Only a [`Studio`] knows the GPU. Marks and handles are painted by the interface, so the world is drawn again only
//! when it has changed, and everything here can be worked without a picture.

mod gizmo;
mod orbit;
mod overlay;

use std::sync::Arc;

use draw_list::{DrawList, Instance, Scenery};
use egui::{Color32, Rect, Response, Sense, TextureId, Ui, pos2};
pub use gizmo::{Drag, Gizmo, Handles};
use glam::{Affine3A, UVec2, Vec3};
use model::{Material, Mesh};
pub use orbit::Orbit;
pub use overlay::Overlay;

/// Each has a renderer of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum View {
    Scene,
    Game,
    Effect,
    Model,
}

/// What the particles of a view came to, a few frames ago.
#[derive(Clone, Copy, Debug, Default)]
pub struct ParticleCost {
    pub alive_on_gpu: u32,
    /// If the GPU can be timed.
    pub gpu_ms: Option<f32>,
}

/// Draws pictures for the interface to show in the same frame.
pub trait Studio {
    /// Returns `None` while the view's pipelines are still being built.
    fn draw(&mut self, view: View, list: &DrawList, size: UVec2) -> Option<TextureId>;

    /// Lets `paint` put the game's interface over the next picture of that view. `cursor` is in its pixels.
    fn letter(&mut self, view: View, size: UVec2, cursor: Option<glam::Vec2>, paint: &mut dyn FnMut(&egui::Context));

    fn particle_cost(&mut self, view: View) -> ParticleCost;
}

/// The room for a picture, and the picture that was last drawn for it.
#[derive(Debug)]
pub struct Picture<Stamp> {
    drawn: Option<(Stamp, UVec2)>,
    texture: Option<TextureId>,
}

/// Takes all the room that is left. Gives its size in pixels too.
pub fn reserve(ui: &mut Ui, name: &str) -> (Response, UVec2) {
    let (rect, response) =
        ui.allocate_exact_size(ui.available_size().max(egui::Vec2::splat(16.0)), Sense::click_and_drag());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, name));
    ui.painter().rect_filled(rect, 0.0, Color32::from_gray(12));
    let size = rect.size() * ui.pixels_per_point();
    (response, UVec2::new(size.x.round() as u32, size.y.round() as u32))
}

impl<Stamp> Default for Picture<Stamp> {
    fn default() -> Self {
        Self { drawn: None, texture: None }
    }
}

impl<Stamp: PartialEq> Picture<Stamp> {
    /// Calls `draw` only if the stamp or the size has changed, or it has given no picture yet.
    pub fn show(&mut self, ui: &Ui, rect: Rect, wanted: (Stamp, UVec2), draw: impl FnOnce() -> Option<TextureId>) {
        if self.drawn.as_ref() != Some(&wanted) || self.texture.is_none() {
            (self.texture, self.drawn) = (draw(), Some(wanted));
        }
        if let Some(texture) = self.texture {
            ui.painter().image(texture, rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        } else {
            let font = egui::TextStyle::Body.resolve(ui.style());
            ui.painter().text(rect.center(), egui::Align2::CENTER_CENTER, "Preparing shaders…", font, Color32::GRAY);
        }
    }

    /// The next showing draws it.
    pub fn forget(&mut self) {
        self.drawn = None;
    }
}

/// A dark floor with a check for each metre, for showing one thing by itself.
pub fn bare_floor() -> Scenery {
    const CHECKS: i8 = 8;
    let mut scenery = Scenery::default();
    let [floor, check] = [(400.0, 0.05), (1.0, 0.075)]
        .map(|(side_m, grey)| scenery.add_mesh(Arc::new(Mesh::square(side_m, Material::matte(Vec3::splat(grey))))));
    let squares =
        (-CHECKS..CHECKS).flat_map(|x| (-CHECKS..CHECKS).map(move |z| (x, z))).filter(|(x, z)| (x + z) % 2 == 0);
    let places = squares
        .map(|(x, z)| (check, Vec3::new(f32::from(x) + 0.5, 0.0, f32::from(z) + 0.5)))
        .chain([(floor, Vec3::NEG_Y * 0.004)]);
    scenery.instances.extend(places.map(|(mesh, at)| Instance::new(mesh, Affine3A::from_translation(at))));
    scenery
}

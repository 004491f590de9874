//! Small pictures of models, drawn one at a time on another thread as they come into view.

use std::collections::BTreeMap;

use asset_id::ModelId;
use asset_load::Assets;
use egui::{ColorImage, TextureHandle};
use glam::{Affine3A, Quat, Vec3};
use oven::Job;
use source_text::Fault;

/// Twice the size that they are shown at.
const SIDE: f32 = 124.0;

#[derive(Default)]
pub(crate) struct Thumbnails {
    /// Each with whether it is up to date. A broken model has none.
    drawn: BTreeMap<ModelId, (bool, Option<TextureHandle>)>,
    drawing: Option<(ModelId, Job<ColorImage>)>,
}

fn draw(assets: &Assets, model: &ModelId) -> Result<ColorImage, Fault> {
    let (mesh, turn) =
        (assets.model(model)?.mesh, Affine3A::from_quat(Quat::from_rotation_x(0.5) * Quat::from_rotation_y(-0.6)));
    let seen =
        geometry::Aabb::of_points(mesh.rest_vertices().iter().map(|vertex| turn.transform_point3(vertex.position)));
    let portrait = portrait::draw(
        &mesh,
        &(Affine3A::from_scale(Vec3::splat(SIDE / seen.size().truncate().max_element().max(1e-6))) * turn),
    );
    Ok(ColorImage::from_rgba_premultiplied(
        portrait.size.to_array().map(|side| side as usize),
        portrait.pixels.as_flattened(),
    ))
}

impl Thumbnails {
    pub(crate) fn is_busy(&self) -> bool {
        self.drawing.is_some()
    }

    /// Each is shown until it has been drawn again.
    pub(crate) fn refresh(&mut self) {
        self.drawn.values_mut().for_each(|(is_fresh, _)| *is_fresh = false);
    }

    /// Call once a frame.
    pub(crate) fn receive(&mut self, context: &egui::Context) {
        if let Some((model, image)) = self.drawing.as_mut().and_then(|(model, job)| Some((model.clone(), job.poll()?)))
        {
            let texture =
                image.ok().map(|image| context.load_texture(model.as_str(), image, egui::TextureOptions::LINEAR));
            self.drawn.insert(model, (true, texture));
            self.drawing = None;
        }
    }

    pub(crate) fn get(&mut self, assets: &Assets, model: &ModelId) -> Option<&TextureHandle> {
        if self.drawing.is_none() && self.drawn.get(model).is_none_or(|(is_fresh, _)| !is_fresh) {
            let (assets, name) = (assets.clone(), model.clone());
            self.drawing = Some((model.clone(), Job::start("draw a thumbnail", move || draw(&assets, &name))));
        }
        self.drawn.get(model)?.1.as_ref()
    }
}

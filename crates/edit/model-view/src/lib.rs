//! Shows a model with its clips and joints, and edits which clips it borrows.
//!
//! The one file that it changes is the model's sidecar. Dragging a limb only tries the game's IK.

mod loans;
mod stage;

use std::path::Path;
use std::sync::Arc;

use asset_id::ModelId;
use asset_load::{Assets, Model};
use document::{File, Form, Part};
use draw_list::{MeshHandle, Scenery};
use egui::{ScrollArea, Ui};
use loans::Loans;
use oven::{Catalogue, Job};
use source_text::Fault;
use stage::Stage;
use viewport::Studio;

pub const PARTS: &[Part] = &[Part { path: "borrow", form: Form::Headers, has_ids: false }];

struct Loaded {
    model: Model,
    scenery: Arc<Scenery>,
    mesh: MeshHandle,
}

pub struct ModelView {
    /// Its sidecar, which need not be on disk.
    pub file: File,
    name: ModelId,
    loading: Job<Loaded>,
    loaded: Option<Loaded>,
    fault: Option<Fault>,
    stage: Stage,
    loans: Loans,
}

impl ModelView {
    /// That of a model, or an empty one that counts as saved.
    pub fn sidecar(assets: &Assets, name: &ModelId) -> Result<File, Fault> {
        File::open_or(&assets.model_file(name)?.with_extension("toml"), "version = 1\n", PARTS)
    }

    /// `file` is a sidecar, opened with [`PARTS`].
    pub fn new(file: File, assets: &Assets) -> Result<Self, Fault> {
        let is_beside = |model: &Path| {
            std::path::absolute(model.with_extension("toml")).is_ok_and(|sidecar| sidecar == file.path())
        };
        let name = assets.model_names().into_iter().find(|name| assets.model_file(name).is_ok_and(is_beside));
        let name = name.ok_or_else(|| Fault::new("there is no model beside it").in_file(file.path()))?;
        let (loading, loaded, fault, stage, loans) = Default::default();
        let mut view = Self { file, name, loading, loaded, fault, stage, loans };
        view.refresh(assets);
        Ok(view)
    }

    pub fn name(&self) -> &ModelId {
        &self.name
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref().or(self.loans.fault.as_ref())
    }

    pub fn is_busy(&self) -> bool {
        self.loading.is_busy() || self.loans.is_busy()
    }

    /// After the assets have changed, or the GPU.
    pub fn refresh(&mut self, assets: &Assets) {
        let (assets, name) = (assets.clone(), self.name.clone());
        self.loans.refresh();
        self.loading = Job::start("load a model", move || {
            let (model, mut scenery) = (assets.model(&name)?, viewport::bare_floor());
            let mesh = scenery.add_mesh(Arc::clone(&model.mesh));
            (scenery.textures, scenery.cube_map) =
                (assets.textures_of(&model)?, assets.environment("1").unwrap_or_default().1);
            Ok(Loaded { model, scenery: Arc::new(scenery), mesh })
        });
    }

    /// Takes what has been loaded. Call once a frame.
    pub fn poll(&mut self, assets: &Assets) {
        match self.loading.poll() {
            Some(Ok(loaded)) => {
                self.stage.take(&loaded.model, self.loaded.is_none());
                (self.loaded, self.fault) = (Some(loaded), None);
            }
            Some(Err(fault)) => self.fault = Some(fault),
            None => {}
        }
        if self.loaded.as_ref().is_some_and(|loaded| self.loans.follow(&self.file, &loaded.model.rig, assets)) {
            self.stage.picture.forget();
        }
        self.file.document.take_changed();
    }

    pub fn show_preview(&mut self, ui: &mut Ui, studio: &mut dyn Studio) {
        match (&self.loaded, &self.fault) {
            (Some(loaded), _) => self.stage.show(ui, loaded, self.loans.tried.as_ref(), studio),
            (None, Some(fault)) => drop(ui.colored_label(ui.visuals().error_fg_color, fault.to_string())),
            (None, None) => drop(ui.spinner()),
        }
    }

    /// Its joints, and its retargeting maps.
    pub fn show_fields(&mut self, ui: &mut Ui, catalogue: &Catalogue) {
        let Some(Loaded { model, .. }) = &self.loaded else { return };
        let [wide, tall, deep] = model.mesh.bounds().size().to_array();
        ui.weak(format!("{} triangles, {wide:.2} × {tall:.2} × {deep:.2} m", model.mesh.triangle_count()));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.collapsing("Retargeting", |ui| self.loans.show(ui, &mut self.file, &model.rig, catalogue));
            egui::CollapsingHeader::new("Joints and sockets")
                .default_open(true)
                .show(ui, |ui| self.stage.list_joints(ui, model));
        });
    }
}

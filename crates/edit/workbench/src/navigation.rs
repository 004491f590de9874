//! The navmesh: baking or importing it, and showing it with its islands and a path.

use std::path::PathBuf;

use document::Key;
use egui::{Align2, Color32, Stroke, Ui};
use geometry::{Axes, plan};
use glam::Vec3;
use navmesh_build::ObjOptions;
use navmesh_funnel::Planner;
use oven::{Dish, Job};
use rules::CreatureKind;
use scene::Kind;
use source_text::Fault;
use viewport::Overlay;

use crate::chooser::Purpose;
use crate::desk::Desk;
use crate::look;
use crate::tools::Tool;

const REACHED: Color32 = Color32::from_rgb(70, 200, 255);
/// Smaller islands, such as pockets between props, are coloured but not named.
const NAMED_ISLAND_M2: f64 = 2.0;
const MOST_NAMED: usize = 50;

impl Desk {
    fn bake(&mut self) {
        let (assets, level, snapshot) =
            (self.assets.clone(), self.scene.file().path().to_owned(), self.scene.file().document.snapshot().clone());
        self.baking =
            Job::start("bake a navmesh", move || oven::store_navmesh(&level, &oven::bake(&assets, &level, &snapshot)?));
    }

    pub(crate) fn import_navmesh(&mut self, file: PathBuf, axes: Axes) {
        let (level, mut options) = (self.scene.file().path().to_owned(), ObjOptions::default());
        options.axes = axes;
        self.baking = Job::start("import a navmesh", move || {
            let mesh = navmesh_build::from_obj(&source_text::read(&file)?, &options)
                .map_err(|error| Fault::new(error).in_file(&file))?;
            oven::store_navmesh(&level, &mesh)
        });
    }

    pub(crate) fn receive_navmesh(&mut self) {
        let Some(stored) = self.baking.poll() else { return };
        let done = stored.map(|name| {
            self.scene.with_file(|file| file.document.end_step());
            oven::set_navmesh(&mut self.scene, Some(&name));
            self.log.tell(format!("The navmesh is now {name}"));
            self.view.shows_navmesh = true;
        });
        self.report(done);
    }
}

pub(crate) fn show_menu(ui: &mut Ui, desk: &mut Desk) {
    ui.checkbox(&mut desk.view.shows_navmesh, "Show it");
    if ui.button("Find a path").clicked() {
        (desk.view.tool, desk.view.shows_navmesh) = (Tool::Path(Vec::new()), true);
    }
    ui.separator();
    if ui.button("Bake").on_hover_text("From the floors, the imported props and the props that block").clicked() {
        desk.bake();
    }
    if ui.button("Import OBJ…").clicked() {
        desk.choose(Purpose::ImportNavmesh);
    }
    let has_both = desk.scene.keys(Kind::Floor).next().is_some()
        && desk.scene.record(Key::ROOT).is_some_and(|root| root.text("ground.navmesh").is_some());
    if ui
        .add_enabled(has_both, egui::Button::new("Follow the floors"))
        .on_hover_text("It is then made anew at each edit")
        .clicked()
    {
        oven::set_navmesh(&mut desk.scene, None);
    }
}

/// Blue where the hero can get to, and red where she cannot.
pub(crate) fn draw(overlay: &Overlay, dish: &Dish) {
    let roadmap = dish.level.roadmap();
    let mesh = roadmap.mesh();
    let home = mesh.under(dish.level.level().start.at).map(|start| mesh.island(start.triangle));
    let colour =
        |triangle: u32| if home.is_none_or(|home| home == mesh.island(triangle)) { REACHED } else { look::TROUBLE };
    overlay.triangles(mesh.triangles().map(|triangle| (mesh.corners(triangle), colour(triangle).gamma_multiply(0.22))));
    for triangle in mesh.triangles() {
        let corners = mesh.corners(triangle);
        for (edge, _) in mesh.edges(triangle).iter().enumerate().filter(|(_, (_, beyond))| beyond.is_none()) {
            overlay.line(corners[edge], corners[(edge + 1) % 3], Stroke::new(1.0, colour(triangle)));
        }
    }
    let is_cut_off = |at: Vec3| mesh.nearest(at, 1.0).is_some_and(|found| colour(found.triangle) != REACHED);
    for island in
        dish.islands.iter().filter(|island| island.area_m2 > NAMED_ISLAND_M2 && is_cut_off(island.at)).take(MOST_NAMED)
    {
        overlay.point(island.at).into_iter().for_each(|at| {
            overlay.words(at, Align2::CENTER_CENTER, &format!("Island, {:.0} m²", island.area_m2), look::TROUBLE)
        });
    }
}

/// The hero's, with every door open. Gives a line about it.
pub(crate) fn draw_path(overlay: &Overlay, dish: &Dish, [from, to]: [Vec3; 2]) -> Option<String> {
    let (roadmap, mut planner) = (dish.level.roadmap(), Planner::default());
    let path = planner.plan(
        &roadmap,
        roadmap.mesh().locate(from, f32::INFINITY)?,
        to,
        dish.assets.rules()[CreatureKind::HERO].radius.0,
    );
    overlay.path(
        path.waypoints.iter().copied(),
        Stroke::new(3.0, if path.is_complete { Color32::WHITE } else { look::TROUBLE }),
    );
    let length_m: f32 = path.waypoints.windows(2).map(|leg| plan::of(leg[1] - leg[0]).length()).sum();
    Some(if path.is_complete {
        format!("The path is {length_m:.1} m long")
    } else {
        format!("There is no way; she gets {length_m:.1} m")
    })
}

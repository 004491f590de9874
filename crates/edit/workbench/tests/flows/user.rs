//! An assets folder of one's own, and hands to work the editor with.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use asset_load::Assets;
use draw_list::{Camera, DrawList};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use glam::{UVec2, Vec2, Vec3};
use level::Level;
use scene::Scene;
use viewport::{ParticleCost, Studio, View};
use workbench::{Folders, Workbench};

/// A bare yard, which cooks quickly.
pub(crate) const YARD: &str = r#"version = 1
title = "Yard"
objective = "Leave"
start = { at = [5, 5] }
exit = { at = [-6, -6], radius = 1.5 }
props = [
    { model = "village/grass", at = [3, -3] },
    { model = "village/well", at = [-5, 4] },
]

[ground]
floors = [{ outline = [[-9, -9], [9, -9], [9, 9], [-9, 9]] }]
"#;

/// What was last drawn in a view.
#[derive(Clone, Default)]
pub(crate) struct Drawn {
    pub(crate) camera: Camera,
    /// Of all that is neither hidden nor a creature.
    pub(crate) places: Vec<Vec3>,
    pub(crate) lights: Vec<Vec3>,
    pub(crate) environment: draw_list::Environment,
    pub(crate) particles: usize,
    pub(crate) skins: Vec<glam::Affine3A>,
}

#[derive(Default)]
pub(crate) struct Watcher(BTreeMap<View, Drawn>);

impl Studio for Watcher {
    fn draw(&mut self, view: View, list: &DrawList, _: UVec2) -> Option<egui::TextureId> {
        let still = (0..100)
            .zip(&list.scenery.instances)
            .filter(|(number, _)| !list.hidden.contains(number))
            .map(|(_, instance)| instance);
        let places = still
            .chain(&list.instances)
            .filter(|instance| !instance.is_actor)
            .map(|instance| instance.world_from_model.translation.into())
            .collect();
        let (lights, environment) =
            (list.lights.iter().map(|light| light.position).collect(), list.environment.clone());
        self.0.insert(
            view,
            Drawn {
                camera: list.camera,
                places,
                lights,
                environment,
                particles: list.particles.cpu.len(),
                skins: list.skins.clone(),
            },
        );
        Some(egui::TextureId::default())
    }

    fn letter(&mut self, _: View, _: UVec2, _: Option<Vec2>, _: &mut dyn FnMut(&egui::Context)) {}

    fn particle_cost(&mut self, _: View) -> ParticleCost {
        ParticleCost::default()
    }
}

fn copy(from: &Path, to: &Path) {
    for listed in asset_files::list(from) {
        let file = to.join(listed.name);
        fs::create_dir_all(file.with_file_name("")).unwrap();
        fs::copy(listed.file, file).unwrap();
    }
}

/// Its assets are laid over the game's own, so that what has been cooked of those serves here too.
pub(crate) struct Home(tempfile::TempDir);

impl Home {
    pub(crate) fn new(level: &str) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        for name in ["levels", "rules", "effects"] {
            copy(&asset_load::find_folder("assets").unwrap().join(name), &home.file("assets").join(name));
        }
        fs::create_dir(home.file("assets/models")).unwrap();
        fs::write(home.yard(), level).unwrap();
        home
    }

    /// Makes a mod that holds nothing at all.
    pub(crate) fn empty() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::create_dir(home.file("assets")).unwrap();
        home
    }

    /// Returns the names of the files at any depth in one of its folders.
    pub(crate) fn files_in(&self, folder: &str) -> Vec<String> {
        asset_files::list(&self.file(folder)).into_iter().filter(|it| it.depth == 0).map(|it| it.name).collect()
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn yard(&self) -> PathBuf {
        self.file("assets/levels/yard.toml")
    }

    pub(crate) fn assets(&self) -> Assets {
        Assets::find(Some(&self.file("assets"))).unwrap()
    }

    pub(crate) fn start(&self) -> User {
        self.start_at(Some(&self.yard()))
    }

    pub(crate) fn start_at(&self, level: Option<&Path>) -> User {
        let folders = Folders { config: self.file("config"), data: self.file("data") };
        let mut workbench = Workbench::open(&self.assets(), level, Some(&folders)).unwrap();
        workbench.set_animated(false);
        let mut has_fonts = false;
        let show = move |ui: &mut egui::Ui, (workbench, watcher): &mut (Workbench, Watcher)| match std::mem::replace(
            &mut has_fonts,
            true,
        ) {
            true => workbench.show(ui, watcher),
            false => workbench::prepare_context(ui.ctx()),
        };
        let mut user = User(
            Harness::builder()
                .with_size([1600.0, 1000.0])
                .with_step_dt(0.1)
                .build_ui_state(show, (workbench, Watcher::default())),
        );
        user.wait();
        user
    }
}

pub(crate) struct User(pub(crate) Harness<'static, (Workbench, Watcher)>);

impl User {
    pub(crate) fn workbench(&self) -> &Workbench {
        &self.0.state().0
    }

    /// Quits, and drops whatever is unsaved.
    pub(crate) fn quit(mut self) {
        self.0.state_mut().0.ask_to_quit();
        self.0.run_steps(3);
        if !self.workbench().has_quit() {
            self.click(&["Discard"]);
        }
        assert!(self.workbench().has_quit());
    }

    pub(crate) fn scene(&self) -> &Scene {
        self.workbench().scene()
    }

    pub(crate) fn text(&self) -> String {
        source_text::decode(&self.scene().file().document.snapshot().bytes())
    }

    pub(crate) fn level(&self) -> Level {
        Level::parse(&self.text()).unwrap()
    }

    pub(crate) fn drawn(&self, view: View) -> &Drawn {
        &self.0.state().1.0[&view]
    }

    pub(crate) fn labels(&self) -> Vec<String> {
        self.0.query_all_by(|_| true).filter_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    pub(crate) fn sees(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    pub(crate) fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        self.0.run_steps(2);
        while !is_done(self) {
            assert!(began.elapsed() < Duration::from_secs(240), "{:?}", self.labels());
            std::thread::sleep(Duration::from_millis(25));
            self.0.step();
        }
        self.0.run_steps(2);
    }

    pub(crate) fn wait(&mut self) {
        self.wait_until(|user| !user.workbench().is_busy());
    }

    /// A label may go on with a shortcut, a count or a star. Whole labels come last.
    fn places_of(&self, label: &str) -> Vec<egui::Rect> {
        let start = format!("{label} ");
        let longer = self.0.query_all_by(move |node| node.label().is_some_and(|found| found.starts_with(&start)));
        longer.chain(self.0.query_all_by_label(label)).map(|node| node.rect()).collect()
    }

    pub(crate) fn place_of(&self, label: &str) -> egui::Rect {
        self.places_of(label).pop().unwrap_or_else(|| panic!("no `{label}` in {:?}", self.labels()))
    }

    pub(crate) fn click(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click_at(self.place_of(label).center()));
    }

    pub(crate) fn open_tab(&mut self, name: &str) {
        self.click_at(self.places_of(name)[0].center());
    }

    fn button(&mut self, pos: Pos2, pressed: bool) {
        self.0.event(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE });
    }

    /// Slowly enough that no two make a double click.
    pub(crate) fn click_at(&mut self, at: Pos2) {
        self.0.hover_at(at);
        self.0.run_steps(2);
        [true, false].into_iter().for_each(|is_down| self.button(at, is_down));
        self.0.run_steps(4);
    }

    pub(crate) fn hold(&mut self, from: Pos2, to: Pos2) {
        self.0.hover_at(from);
        self.0.run_steps(2);
        self.button(from, true);
        (1..=4_u8).for_each(|step| self.0.hover_at(from.lerp(to, f32::from(step) / 4.0)));
        self.0.run_steps(3);
    }

    pub(crate) fn release(&mut self, at: Pos2) {
        self.button(at, false);
        self.0.run_steps(3);
    }

    pub(crate) fn drag(&mut self, from: Pos2, to: Pos2) {
        self.hold(from, to);
        self.release(to);
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.run_steps(3);
    }

    pub(crate) fn command(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.0.run_steps(3);
    }

    /// Into what has the focus, and then Enter.
    pub(crate) fn enter(&mut self, text: &str) {
        self.0.event(Event::Text(text.to_owned()));
        self.0.run_steps(2);
        self.press(Key::Enter);
    }

    /// Replaces what a field holds.
    pub(crate) fn fill(&mut self, label: &str, text: &str) {
        self.click(&[label]);
        self.command(Key::A);
        self.enter(text);
    }

    pub(crate) fn point_in(&self, (view, label): (View, &str), at: impl Into<Vec3>) -> Pos2 {
        let rect = self.place_of(label);
        let pixel = self.drawn(view).camera.pixel_of(at.into(), Vec2::new(rect.width(), rect.height())).unwrap();
        Some(rect.min + vec2(pixel.x, pixel.y)).filter(|&at| rect.contains(at)).unwrap()
    }

    /// Where a place on the ground is in the Scene tab.
    pub(crate) fn spot(&self, x: f32, z: f32) -> Pos2 {
        self.point_in((View::Scene, "Scene view"), [x, 0.0, z])
    }

    pub(crate) fn click_ground(&mut self, places: &[[f32; 2]]) {
        places.iter().for_each(|&[x, z]| self.click_at(self.spot(x, z)));
    }
}

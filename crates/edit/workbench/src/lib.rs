//! The editor's docked workspace.
//!
//! It knows neither the window nor the GPU: pictures come from a [`Studio`], so every flow runs in a test. No file is
//! closed, replaced or written over without the user's word.

mod chooser;
mod desk;
mod dialogs;
mod files;
mod imports;
mod inspector;
mod kitchen;
mod leftovers;
mod levels;
mod log;
mod look;
mod marks;
mod menu;
mod navigation;
mod outliner;
mod play;
mod recent;
mod scene_view;
mod shelf;
mod tabs;
mod thumbnails;
mod timeline;
mod tools;

use std::path::{Path, PathBuf};

use asset_load::Assets;
use desk::Desk;
use egui::Ui;
use egui_dock::{DockArea, DockState};
use files::Request;
pub use look::prepare_context;
use scene::Scene;
use source_text::Fault;
use tabs::{Tab, Tabs};
use viewport::Studio;

/// Where the editor keeps what is the user's own.
#[derive(Clone, Debug)]
pub struct Folders {
    /// For the list of recent levels.
    pub config: PathBuf,
    /// For autosaves.
    pub data: PathBuf,
}

pub struct Workbench {
    dock: DockState<Tab>,
    desk: Desk,
}

impl Workbench {
    /// Without a level it opens the latest, or else the campaign's first. Without folders it keeps nothing.
    pub fn open(assets: &Assets, level: Option<&Path>, folders: Option<&Folders>) -> Result<Self, Fault> {
        Ok(Self { dock: tabs::usual_layout(), desk: Desk::open(assets, level, folders)? })
    }

    pub fn show(&mut self, ui: &mut Ui, studio: &mut dyn Studio) {
        puffin::profile_scope!("workbench");
        let desk = &mut self.desk;
        desk.begin_frame(ui.ctx());
        egui::Panel::top("menu").show(ui, |ui| {
            if menu::show(ui, desk) {
                self.dock = tabs::usual_layout();
            }
            dialogs::show_banners(ui, desk);
        });
        for path in desk.raised.drain(..).filter_map(|tab| self.dock.find_tab(&tab)).collect::<Vec<_>>() {
            drop(self.dock.set_active_tab(path));
        }
        let area = DockArea::new(&mut self.dock).style(look::dock_style(ui.style()));
        area.show_leaf_close_all_buttons(false)
            .show_leaf_collapse_buttons(false)
            .show_inside(ui, &mut Tabs { desk, studio });
        dialogs::show(ui.ctx(), desk);
        desk.end_frame(ui.ctx());
    }

    /// The hero is played with the window's own events, as in the game.
    pub fn on_event(&mut self, event: &winit::event::WindowEvent) {
        self.desk.play.iter_mut().for_each(|play| play.on_event(event));
    }

    /// Whether fires and weather move in the scene while it is edited.
    pub fn set_animated(&mut self, is_animated: bool) {
        self.desk.view.is_animated = is_animated;
    }

    pub fn warn(&mut self, warning: String) {
        self.desk.log.warn(warning);
    }

    /// All that was drawn on the GPU is gone.
    pub fn forget_pictures(&mut self) {
        self.desk.forget_pictures();
    }

    /// It asks first if there is unsaved work.
    pub fn ask_to_quit(&mut self) {
        self.desk.ask(Request::Quit);
    }

    pub fn has_quit(&self) -> bool {
        self.desk.has_quit
    }

    /// Whether anything is still being cooked, loaded or baked.
    pub fn is_busy(&self) -> bool {
        self.desk.is_busy()
    }

    /// For the window.
    pub fn title(&self) -> String {
        let (file, is_saved) = (self.scene().file().path(), self.desk.unsaved().next().is_none());
        format!(
            "{}{} - Ashrime editor",
            file.file_name().unwrap_or_default().display(),
            if is_saved { "" } else { " *" }
        )
    }

    pub fn assets(&self) -> &Assets {
        &self.desk.assets
    }

    pub fn scene(&self) -> &Scene {
        &self.desk.scene
    }

    /// That which is being played.
    pub fn sim(&self) -> Option<&sim::Sim> {
        self.desk.play.as_ref().map(|play| play.timeline.sim())
    }
}

/// What is unsaved when it ends without the user's word is offered again at the next start.
impl Drop for Workbench {
    fn drop(&mut self) {
        let desk = &mut self.desk;
        desk.autosave();
        if let Some(recovery) = desk.recovery.as_ref().filter(|_| desk.has_quit) {
            leftovers::clear(&desk.assets, recovery, &mut desk.recent, &desk.trash);
        }
    }
}

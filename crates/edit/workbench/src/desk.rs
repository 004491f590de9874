//! All that is open, and what happens to it between frames.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use asset_load::Assets;
use document::{File, Key, Orphan, Recovery};
use effect_editor::EffectEditor;
use geometry::Aabb;
use model_view::ModelView;
use oven::{Catalogue, Job, Problem};
use scene::{Kind, Scene};
use source_text::Fault;

use crate::dialogs::Dialog;
use crate::files::{Role, open_campaign};
use crate::imports::Imports;
use crate::kitchen::Kitchen;
use crate::log::Log;
use crate::outliner::Outliner;
use crate::play::{Play, Wish};
use crate::recent::Recent;
use crate::scene_view::SceneView;
use crate::shelf::Shelf;
use crate::tabs::Tab;
use crate::{Folders, leftovers};

/// How often the disk is looked at, and unsaved work is copied to it.
const UPKEEP_SECONDS: f64 = 1.0;

pub(crate) struct Desk {
    pub(crate) assets: Assets,
    pub(crate) catalogue: Arc<Catalogue>,
    pub(crate) scene: Scene,
    pub(crate) effect: Option<EffectEditor>,
    pub(crate) model: Option<ModelView>,
    pub(crate) campaign: File,
    /// The file that undo and the inspector are about.
    pub(crate) subject: Role,
    /// The object that was clicked last.
    pub(crate) latest: Option<Key>,
    pub(crate) kitchen: Kitchen,
    pub(crate) play: Option<Play>,
    pub(crate) wish: Option<Wish>,
    pub(crate) imports: Imports,
    /// It gives the name of a navmesh that it has stored.
    pub(crate) baking: Job<String>,
    pub(crate) view: SceneView,
    pub(crate) outliner: Outliner,
    pub(crate) shelf: Shelf,
    pub(crate) log: Log,
    pub(crate) dialog: Option<Dialog>,
    /// Tabs to bring to the front.
    pub(crate) raised: Vec<Tab>,
    pub(crate) recent: Recent,
    pub(crate) recovery: Option<Recovery>,
    pub(crate) orphans: Vec<Orphan>,
    /// Leftovers are moved to this folder. It serves only where there is a recovery.
    pub(crate) trash: PathBuf,
    pub(crate) changed_on_disk: Vec<Role>,
    pub(crate) has_quit: bool,
    kept_up_at: f64,
    focused: Option<egui::Id>,
}

/// Opens the latest level that these assets may edit, or else the campaign's first.
fn latest_level(assets: &Assets, recent: &Recent) -> Result<Scene, Fault> {
    let mut files = recent.all_levels().map(|file| assets.path_to_edit(file));
    let latest = files.find(|file| assets.holds(file) || !assets.is_mod());
    match latest.and_then(|file| Scene::open(&file).ok()) {
        Some(scene) => Ok(scene),
        None => Scene::open(&assets.locate_level("1")?.1),
    }
}

/// Removes the half-written files that a killed editor left.
fn clear_abandoned_drafts(assets: &Assets, folders: &Folders, recent: &Recent) {
    for folder in [assets.folder(), &folders.config, &folders.data] {
        store::clear_abandoned_drafts(folder);
    }
    for level in recent.levels().iter().filter(|level| !assets.holds(level)) {
        store::clear_abandoned_drafts_of(&level.with_extension(""));
    }
    assets.clear_abandoned_drafts();
}

impl Desk {
    pub(crate) fn open(assets: &Assets, level: Option<&Path>, folders: Option<&Folders>) -> Result<Self, Fault> {
        let mut log = Log::default();
        let mut recent = Recent::open(folders.map(|folders| folders.config.as_path()), &mut log);
        let scene = match level {
            Some(file) => Scene::open(&assets.path_to_edit(file))?,
            None => latest_level(assets, &recent)?,
        };
        recent.note(scene.file().path(), &mut log);
        let (recovery, orphans) = folders.map(|folders| Recovery::open(&folders.data.join("autosaves"))).unzip();
        if let Some(folders) = folders {
            clear_abandoned_drafts(assets, folders, &recent);
        }
        let trash = folders.map(|folders| folders.data.join("trash")).unwrap_or_default();
        let has_fewer_models = recovery.as_ref().is_some_and(|it| leftovers::clear(assets, it, &mut recent, &trash));
        let assets = &if has_fewer_models { assets.reopen()? } else { assets.clone() };
        let mut desk = Self {
            assets: assets.clone(),
            catalogue: Arc::new(Catalogue::of(assets)),
            campaign: open_campaign(assets)?,
            kitchen: Kitchen::open(assets)?,
            scene,
            effect: None,
            model: None,
            subject: Role::Level,
            latest: None,
            play: None,
            wish: None,
            imports: Imports::default(),
            baking: Job::default(),
            view: SceneView::default(),
            outliner: Outliner::default(),
            shelf: Shelf::default(),
            log,
            dialog: None,
            raised: Vec::new(),
            recent,
            recovery,
            orphans: orphans.unwrap_or_default(),
            trash,
            changed_on_disk: Vec::new(),
            has_quit: false,
            kept_up_at: f64::MIN,
            focused: None,
        };
        desk.begin_level(true);
        Ok(desk)
    }

    /// After the scene has been replaced.
    pub(crate) fn begin_level(&mut self, moves_camera: bool) {
        (self.play, self.wish, self.baking, self.outliner, self.latest) = Default::default();
        self.imports = Imports::for_level(&self.scene);
        self.kitchen.start_over(&self.scene);
        self.view.start_over(
            moves_camera
                .then(|| self.scene.keys(Kind::Start).find_map(|key| self.scene.anchor(key)).unwrap_or_default()),
        );
    }

    pub(crate) fn raise(&mut self, tab: Tab) {
        self.subject = tab.role().unwrap_or(self.subject);
        self.raised.push(tab);
    }

    /// Selects an object alone, and shows it.
    pub(crate) fn reveal(&mut self, key: Key) {
        self.scene.selection = self.scene.id(key).map(|_| key).into_iter().collect();
        (self.latest, self.outliner.revealed) = (Some(key), Some(key));
        self.frame_selection();
        [Tab::Scene, Tab::Inspector].into_iter().for_each(|tab| self.raise(tab));
    }

    /// Or with none, the whole level.
    pub(crate) fn frame_selection(&mut self) {
        let keys = if self.scene.selection.is_empty() {
            self.scene.keys(Kind::Floor).chain(self.scene.keys(Kind::Prop)).collect()
        } else {
            self.scene.selection.clone()
        };
        self.view.orbit.frame(keys.into_iter().fold(Aabb::EMPTY, |all, key| all.union(self.scene.bounds(key))), 22.0);
    }

    pub(crate) fn problems(&self) -> impl Iterator<Item = Problem> {
        let faults =
            self.effect.iter().flat_map(EffectEditor::fault).chain(self.model.iter().flat_map(ModelView::fault));
        self.kitchen.problems.iter().cloned().chain(faults.map(|fault| Problem::new(fault.to_string(), None)))
    }

    pub(crate) fn is_busy(&self) -> bool {
        let is_loading = self.model.as_ref().is_some_and(ModelView::is_busy) || self.wish.is_some();
        self.kitchen.is_busy()
            || self.imports.is_busy()
            || self.baking.is_busy()
            || self.shelf.thumbnails.is_busy()
            || is_loading
    }

    pub(crate) fn forget_pictures(&mut self) {
        (self.play, self.shelf.thumbnails) = Default::default();
        self.kitchen.version += 1;
        self.refresh_previews();
    }

    fn refresh_previews(&mut self) {
        self.effect.iter_mut().for_each(EffectEditor::refresh);
        self.model.iter_mut().for_each(|model| model.refresh(&self.assets));
    }

    pub(crate) fn begin_frame(&mut self, context: &egui::Context) {
        let (now, seconds, is_held) = context.input(|input| (input.time, input.unstable_dt, input.pointer.any_down()));
        if let Some((assets, catalogue)) = self.kitchen.receive(&mut self.scene) {
            (self.assets, self.catalogue) = (assets, catalogue);
            self.shelf.thumbnails.refresh();
            self.refresh_previews();
        }
        self.shelf.thumbnails.receive(context);
        self.model.iter_mut().for_each(|model| model.poll(&self.assets));
        if !is_held && self.play.is_none() {
            self.receive_import();
            self.receive_navmesh();
        }
        self.grant_wish();
        match &mut self.play {
            Some(play) => play.advance(seconds),
            None if self.view.is_animated => self.kitchen.linger(seconds.min(0.1)),
            None => {}
        }
        if now - self.kept_up_at >= UPKEEP_SECONDS {
            self.kept_up_at = now;
            self.changed_on_disk = Role::ALL
                .into_iter()
                .filter(|&role| self.with_file(role, File::has_changed_on_disk) == Some(true))
                .collect();
            self.watch_import();
            self.autosave();
        }
    }

    /// A drag is one step to undo, and so is all that is typed into one field.
    pub(crate) fn end_frame(&mut self, context: &egui::Context) {
        let (now, is_held) = context.input(|input| (input.time, input.pointer.any_down()));
        let focused = context.memory(|memory| memory.focused()).filter(|_| context.text_edit_focused());
        if std::mem::replace(&mut self.focused, focused) != focused || (!is_held && focused.is_none()) {
            Role::ALL.into_iter().for_each(|role| _ = self.with_file(role, |file| file.document.end_step()));
        }
        self.kitchen.follow(&mut self.scene, now, is_held);
    }
}

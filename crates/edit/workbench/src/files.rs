//! Opening, saving and recovering the files that can be open at once.

use std::path::{Path, PathBuf};

use asset_id::ModelId;
use asset_load::Assets;
use document::{File, Key, Orphan, Part};
use effect_editor::EffectEditor;
use model_view::ModelView;
use scene::{Kind, Scene};
use scene_import::{Occasion, Source};
use source_text::Fault;

use crate::desk::Desk;
use crate::dialogs::Dialog;
use crate::play::Wish;
use crate::tabs::Tab;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Level,
    Effect,
    Model,
    Campaign,
}

impl Role {
    pub(crate) const ALL: [Self; 4] = [Self::Level, Self::Effect, Self::Model, Self::Campaign];

    /// Autosaves go by it.
    pub(crate) fn name(self) -> &'static str {
        ["level", "effect", "model", "campaign"][self as usize]
    }

    fn parts(self) -> &'static [Part] {
        [scene::PARTS, effect_editor::PARTS, model_view::PARTS, &[]][self as usize]
    }
}

#[derive(Debug)]
pub(crate) enum Request {
    Open(Role, PathBuf),
    NewLevel(PathBuf),
    NewEffect(PathBuf),
    ViewModel(ModelId),
    SaveAs(PathBuf),
    NewFromScene(Source),
    ImportScene(Source),
    ImportNavmesh(PathBuf, geometry::Axes),
    Replay(PathBuf),
    Quit,
}

impl Request {
    /// Those whose files it closes.
    pub(crate) fn closes(&self) -> &[Role] {
        match self {
            Self::Open(role, _) => std::slice::from_ref(role),
            Self::NewLevel(_) | Self::NewFromScene(_) => &[Role::Level],
            Self::NewEffect(_) => &[Role::Effect],
            Self::ViewModel(_) => &[Role::Model],
            Self::Quit => &Role::ALL,
            Self::SaveAs(_) | Self::ImportScene(_) | Self::ImportNavmesh(..) | Self::Replay(_) => &[],
        }
    }
}

pub(crate) fn open_campaign(assets: &Assets) -> Result<File, Fault> {
    File::open(&assets.folder().join("rules/campaign.toml"), Role::Campaign.parts())
}

pub(crate) fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
}

impl Desk {
    pub(crate) fn file(&self, role: Role) -> Option<&File> {
        match role {
            Role::Level => Some(self.scene.file()),
            Role::Effect => self.effect.as_ref().map(|effect| &effect.file),
            Role::Model => self.model.as_ref().map(|model| &model.file),
            Role::Campaign => Some(&self.campaign),
        }
    }

    pub(crate) fn with_file<T>(&mut self, role: Role, work: impl FnOnce(&mut File) -> T) -> Option<T> {
        match role {
            Role::Level => Some(self.scene.with_file(work)),
            Role::Effect => self.effect.as_mut().map(|effect| work(&mut effect.file)),
            Role::Model => self.model.as_mut().map(|model| work(&mut model.file)),
            Role::Campaign => Some(work(&mut self.campaign)),
        }
    }

    pub(crate) fn unsaved(&self) -> impl Iterator<Item = Role> {
        Role::ALL.into_iter().filter(|&role| self.file(role).is_some_and(|file| !file.is_saved()))
    }

    /// Does it, unless that would close unsaved work: then the user is asked.
    pub(crate) fn ask(&mut self, request: Request) {
        if self.unsaved().any(|role| request.closes().contains(&role)) {
            self.autosave();
            self.dialog = Some(Dialog::Unsaved(request));
        } else {
            self.perform(request);
        }
    }

    /// If it fails, all that was open stays so.
    pub(crate) fn perform(&mut self, request: Request) {
        let done = self.try_to_perform(request);
        self.report(done);
        self.autosave();
    }

    /// Returns whether all went well.
    pub(crate) fn report(&mut self, done: Result<(), Fault>) -> bool {
        done.map_err(|fault| (self.log.fail(fault.to_string()), self.raise(Tab::Log))).is_ok()
    }

    fn try_to_perform(&mut self, request: Request) -> Result<(), Fault> {
        match request {
            Request::Open(role, path) => {
                self.install(role, File::open(&self.assets.path_to_edit(&path), role.parts())?)?
            }
            Request::NewLevel(path) => self.take_level(Scene::blank(&path)?),
            Request::NewEffect(path) => self.install(Role::Effect, EffectEditor::blank(&path)?)?,
            Request::ViewModel(name) => self.install(Role::Model, ModelView::sidecar(&self.assets, &name)?)?,
            Request::SaveAs(path) => self.save_as(&path)?,
            Request::NewFromScene(source) => {
                source.check()?;
                let (stem, folder) = (
                    source.file.file_stem().unwrap_or_default().to_string_lossy().replace('.', "-"),
                    self.assets.folder().join("levels"),
                );
                let names = [stem.clone()].into_iter().chain((2..u16::MAX).map(|number| format!("{stem}-{number}")));
                let mut scene = Scene::blank(
                    &names
                        .map(|name| folder.join(name + ".toml"))
                        .find(|path| !asset_files::is_file(path))
                        .unwrap_or_default(),
                )?;
                scene.remove(Vec::from_iter(scene.keys(Kind::Floor)));
                self.take_level(scene);
                self.start_import(source, Occasion::Asked);
            }
            Request::ImportScene(source) => self.start_import(source, Occasion::Asked),
            Request::ImportNavmesh(path, axes) => self.import_navmesh(path, axes),
            Request::Replay(path) => self.wish = Some(Wish::replay(&self.assets, path)),
            Request::Quit => self.has_quit = true,
        }
        Ok(())
    }

    fn install(&mut self, role: Role, file: File) -> Result<(), Fault> {
        match role {
            Role::Level => self.take_level(Scene::new(file)),
            Role::Effect => {
                (self.effect = Some(EffectEditor::new(file)), self.raise(Tab::Effect), self.raise(Tab::Inspector)).0
            }
            Role::Model => {
                (
                    self.model = Some(ModelView::new(file, &self.assets)?),
                    self.raise(Tab::Model),
                    self.raise(Tab::Inspector),
                )
                    .0
            }
            Role::Campaign => self.campaign = file,
        }
        self.changed_on_disk.retain(|&other| other != role);
        Ok(())
    }

    fn take_level(&mut self, scene: Scene) {
        let before = std::mem::replace(&mut self.scene, scene);
        self.recent.note(self.scene.file().path(), &mut self.log);
        self.begin_level(before.file().path() != self.scene.file().path());
        self.raise(Tab::Scene);
    }

    /// Never over what another program has written since. Returns whether all are saved.
    pub(crate) fn save(&mut self, roles: &[Role]) -> bool {
        let save = |file: &mut File| match file.has_changed_on_disk() {
            true => Err(Fault::new("it was not saved, since it has changed on disk; choose which version to keep")
                .in_file(file.path())),
            false => file.save().map(|()| name_of(file.path())),
        };
        let mut is_whole = true;
        for role in Vec::from_iter(self.unsaved().filter(|role| roles.contains(role))) {
            let saved = self
                .with_file(role, save)
                .map_or(Ok(()), |saved| saved.map(|name| self.log.tell(format!("Saved {name}"))));
            is_whole &= self.report(saved);
        }
        self.recent.note(self.scene.file().path(), &mut self.log);
        self.autosave();
        is_whole
    }

    /// Its navmesh goes along, and its imported scene stays in reach.
    fn save_as(&mut self, path: &Path) -> Result<(), Fault> {
        let (before, source) = (self.scene.file().path().to_owned(), Source::of(&self.scene));
        if std::path::absolute(path).is_ok_and(|path| path.parent() != before.parent()) {
            if let Some(name) = self.scene.file().document.root().text("ground.navmesh") {
                let (from, to) = (before.with_file_name(name), path.with_file_name(name));
                if !asset_files::may_name(&before, &from) || !asset_files::may_name(path, &to) {
                    return Err(Fault::new("the navmesh would lie outside the level's asset folder").in_file(path));
                }
                let copied = asset_files::read(&from).and_then(|bytes| match asset_files::read(&to) {
                    Ok(there) if there != bytes => Err(std::io::Error::other("another file has its name")),
                    _ => store::write_atomically(&to, &bytes),
                });
                copied
                    .map_err(|error| Fault::new(format!("the navmesh cannot be copied here: {error}")).in_file(&to))?;
            }
            source
                .iter()
                .for_each(|source| self.scene.set(Key::ROOT, "imported.file", Some(source.name_from(path).into())));
        }
        let saved = self.scene.with_file(|file| file.save_as(path));
        if let Some(source) = source.filter(|_| saved.is_err()) {
            self.scene.set(Key::ROOT, "imported.file", Some(source.name_from(&before).into()));
        }
        saved?;
        self.log.tell(format!("Saved {}", name_of(path)));
        self.recent.note(self.scene.file().path(), &mut self.log);
        Ok(())
    }

    pub(crate) fn autosave(&mut self) {
        let Some(mut recovery) = self.recovery.take() else { return };
        Role::ALL.into_iter().for_each(|role| recovery.keep(role.name(), self.file(role).filter(|_| !self.has_quit)));
        recovery.take_faults().for_each(|fault| self.log.warn(fault.to_string()));
        self.recovery = Some(recovery);
    }

    /// The role that an autosave would take, unless unsaved work has it.
    pub(crate) fn room_for(&self, orphan: &Orphan) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| role.name() == orphan.role && self.unsaved().all(|other| other != role))
    }

    /// It is open and unsaved again. Its file is not touched.
    pub(crate) fn recover(&mut self, role: Role, mut orphan: Orphan) {
        orphan.path = self.assets.path_to_edit(&orphan.path);
        let done = File::recovered(&orphan, role.parts()).and_then(|file| self.install(role, file));
        if let (true, Some(recovery)) = (self.report(done), &mut self.recovery) {
            recovery.adopt(role.name(), orphan);
        }
    }
}

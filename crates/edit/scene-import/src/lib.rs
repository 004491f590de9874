//! Makes a level from a glTF scene, and keeps it up to date.
//!
//! An object that came from a node has that node's name as its `imported`. Importing again takes over only what has
//! changed in the scene, so whatever was moved, tuned, placed or deleted by hand stays so.

mod baseline;
mod export;
mod exposure;
mod leftovers;
mod merge;
mod meshes;
mod nodes;
mod source;
mod tags;

use std::path::{Path, PathBuf};

use asset_load::Assets;
use baseline::Baseline;
use document::{File, Key, Snapshot, value};
use export::{Export, earlier_folder, read_scaled};
use geometry::plan;
pub use leftovers::{Mentions, unused_imports, unused_navmeshes};
use merge::Changes;
use navmesh_core::NavMesh;
use nodes::Fields;
use scene::{Kind, Scene};
pub use source::Source;
use source_text::Fault;

/// Why a scene is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Occasion {
    /// The user has chosen the file.
    #[default]
    Asked,
    /// It has been exported while the level is open. A navmesh that the user chose is left in place.
    Exported,
    /// The level has just been opened. The user may have undone this very export, so it is only offered.
    Opened,
}

#[derive(Debug)]
pub enum Outcome {
    UpToDate,
    /// The scene differs from the export that the level last took in.
    Offered,
    Ready(Box<Import>),
}

/// What a scene asks of a level. Its models and its navmesh have been written.
#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    pub warnings: Vec<String>,
    changes: Changes,
    /// The keys by which the level remembers its scene.
    notes: Fields,
    /// The navmesh comes with the name of its file.
    navmesh: Option<(NavMesh, String)>,
}

/// Returns the file that holds the baseline of a level's last import, if it has had one.
fn earlier_baseline_file(assets: &Assets, level: &Scene) -> Option<PathBuf> {
    let folder = assets.folder().join("models").join(earlier_folder(level)?);
    Some(baseline::file_in(&folder, level.file().document.root().text("imported.digest")?))
}

/// Returns the baseline of a level's last import. Without one, the scene decides wherever it and the level differ.
fn earlier_baseline(assets: &Assets, level: &Scene, warnings: &mut Vec<String>) -> Baseline {
    match earlier_baseline_file(assets, level).map(|file| Baseline::read(&file)) {
        Some(Ok(baseline)) => return baseline,
        Some(Err(_)) => {
            warnings.push("the record of its last export is missing, so imported objects were reset".into());
        }
        None => {}
    }
    Baseline::of_level(level)
}

impl Import {
    /// `snapshot` is that of the level at `path`. Nothing is written unless the whole scene can be read.
    pub fn prepare(
        assets: &Assets,
        source: &Source,
        path: &Path,
        snapshot: &Snapshot,
        occasion: Occasion,
    ) -> Result<Outcome, Fault> {
        let (layout, digest) = read_scaled(source)?;
        let level = Scene::new(File::unsaved(path, snapshot.bytes(), scene::PARTS)?);
        let is_unchanged = level.file().document.root().text("imported.digest") == Some(&digest);
        let convert =
            || Export::convert(layout, digest, assets, &level).map_err(|cause| Fault::new(cause).in_file(&source.file));
        match (occasion, is_unchanged) {
            (Occasion::Opened, false) => Ok(Outcome::Offered),
            (Occasion::Opened | Occasion::Exported, true) => {
                // A level of an earlier release has no baseline yet, and this is the one chance to make it.
                if earlier_baseline_file(assets, &level).is_some_and(|file| !asset_files::is_file(&file)) {
                    convert()?.write_baseline()?;
                }
                Ok(Outcome::UpToDate)
            }
            (Occasion::Asked | Occasion::Exported, _) => {
                let export = convert()?;
                Ok(Outcome::Ready(Box::new(Self::of(export, assets, source, level, occasion)?)))
            }
        }
    }

    /// Writes an export's files, and works out what it changes. `level` is a copy, on which that is tried.
    fn of(
        mut export: Export,
        assets: &Assets,
        source: &Source,
        mut level: Scene,
        occasion: Occasion,
    ) -> Result<Self, Fault> {
        export.write_baseline()?;
        export.meshes.write(&export.layout)?;
        let notes = export.notes(source, &level);
        let baseline = earlier_baseline(assets, &level, &mut export.warnings);
        let changes = Changes::between(&baseline, export.objects, &export.settings);
        meshes::carry_sidecars(assets, &changes.revisions)?;
        let mut import = Self { warnings: export.warnings, changes, notes, navmesh: None };

        let root = level.file().document.root();
        if occasion != Occasion::Asked && root.text("ground.navmesh") != root.text("imported.navmesh") {
            import.warnings.push("the navmesh that you chose was kept, and may be out of date".to_owned());
            return Ok(import);
        }
        import.apply(&mut level);
        let path = level.file().path();
        let bake = || oven::bake(assets, path, level.file().document.snapshot());
        import.store_navmesh(path, export.navmesh.map_or_else(bake, Ok))?;
        Ok(import)
    }

    /// A navmesh that could not be baked is only a warning, since the rest of the scene is still of use.
    fn store_navmesh(&mut self, level: &Path, navmesh: Result<NavMesh, Fault>) -> Result<(), Fault> {
        match navmesh {
            Ok(mesh) => {
                let name = oven::store_navmesh(level, &mesh)?;
                self.navmesh = Some((mesh, name));
            }
            Err(fault) => self.warnings.push(fault.cause().to_owned()),
        }
        Ok(())
    }

    /// Changes the level, as one step to undo. Returns the nodes whose objects were removed.
    pub fn apply(&self, scene: &mut Scene) -> Vec<String> {
        scene.with_file(|file| file.document.end_step());
        let removed = self.changes.apply(scene);
        for (path, value) in &self.notes {
            scene.set(Key::ROOT, path, value.clone());
        }
        if let Some((mesh, name)) = &self.navmesh {
            oven::set_navmesh(scene, Some(name));
            scene.set(Key::ROOT, "imported.navmesh", Some(name.into()));
            self.bring_ashore(scene, Kind::Start, mesh);
            self.bring_ashore(scene, Kind::Exit, mesh);
        }
        scene.with_file(|file| file.document.end_step());
        removed
    }

    /// A start or an exit that the scene does not give, and that is off the navmesh, goes to the nearest open ground.
    fn bring_ashore(&self, scene: &mut Scene, kind: Kind, mesh: &NavMesh) {
        const ROOM_M: f32 = 0.8;
        let Some((key, at)) = scene.keys(kind).find_map(|key| Some((key, scene.record(key)?.place("at")?))) else {
            return;
        };
        if mesh.under(at).is_none() && !self.changes.has(kind) {
            let ashore = mesh
                .nearest(plan::lift(at, 0.0), f32::INFINITY)
                .map(|found| mesh.slide(found, glam::Vec2::ZERO, ROOM_M));
            scene.set(key, "at", Some(value::place(ashore.map_or(at, |found| plan::of(found.position)))));
        }
    }
}

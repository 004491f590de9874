//! Makes a level from a glTF scene, and keeps it up to date.
//!
//! An object that came from a node has that node's name as its `imported`. Importing again sets only the keys that
//! a node decides, so what was placed or tuned by hand stays.

mod nodes;
mod tags;

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use asset_import::Layout;
use asset_load::Assets;
use determinism::Hash;
use document::{File, Key, Record, Snapshot, Value, value};
use geometry::plan;
use glam::{Affine3A, Vec3};
use navmesh_core::NavMesh;
use nodes::Object;
use scene::{Kind, Scene};
use source_text::Fault;
use tags::Tags;

/// The file that a level is kept up to date with.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub file: PathBuf,
    /// Metres to its unit.
    pub scale: f32,
}

impl Source {
    pub fn of(scene: &Scene) -> Option<Self> {
        let root = scene.file().document.root();
        let file = scene.file().path().with_file_name("").join(root.text("imported.file")?);
        Some(Self { file, scale: root.number("imported.scale").unwrap_or(1.0) })
    }

    /// Whether it can be read at all.
    pub fn check(&self) -> Result<(), Fault> {
        asset_import::layout(&self.file).map(drop)
    }

    /// As a level at that path notes it.
    pub fn name_from(&self, level: &Path) -> String {
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let (file, folder) = (real(&self.file), real(&level.with_file_name("")));
        let shared = file.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
        let up = folder.components().skip(shared).map(|_| Component::ParentDir);
        let path: PathBuf = if shared == 0 { file.clone() } else { up.chain(file.components().skip(shared)).collect() };
        path.to_string_lossy().replace('\\', "/")
    }
}

/// What a scene asks of a level. Its models and its navmesh have been written.
#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    pub warnings: Vec<String>,
    objects: Vec<Object>,
    /// Keys of the level itself.
    settings: Vec<(&'static str, Option<Value>)>,
    navmesh: Option<NavMesh>,
    navmesh_file: Option<String>,
}

fn write(file: &Path, bytes: &[u8]) -> Result<(), Fault> {
    if std::fs::read(file).is_ok_and(|before| before == bytes) {
        return Ok(());
    }
    store::write_atomically(file, bytes)
        .map_err(|error| Fault::new(format!("cannot be written: {error}")).in_file(file))
}

fn is_ours(folder: &str) -> bool {
    folder.strip_prefix("imported/").is_some_and(|name| !name.is_empty() && !name.contains(['/', '\\', '.', ':']))
}

/// Under `models/`. No other scene's meshes are there.
fn free_folder(assets: &Assets, level: &Path) -> String {
    let stem = level.file_stem().unwrap_or_default().to_string_lossy().replace(['.', ':', '\\'], "-");
    let mut names =
        [format!("imported/{stem}")].into_iter().chain((2..u32::MAX).map(|number| format!("imported/{stem}-{number}")));
    let is_free = |folder: PathBuf| !folder.exists() && asset_files::list(&folder).is_empty();
    names.find(|name| is_free(assets.folder().join("models").join(name))).unwrap_or_default()
}

/// What tells an object whose node was renamed: it is the same thing in the same place.
fn likeness(kind: Kind, record: &Record) -> (Kind, String) {
    (kind, format!("{:?}", (record.text("model"), record.text("enemy"), record.place("at"))))
}

/// That of the nodes that are tagged as one.
fn navmesh_of(layout: &Layout, tags: &[Tags]) -> Result<Option<NavMesh>, String> {
    let (mut positions, mut triangles) = (Vec::new(), Vec::new());
    for (node, piece) in
        layout.nodes.iter().zip(tags).filter_map(|(node, tags)| Some((node, node.piece.filter(|_| tags.is_navmesh)?)))
    {
        let (mesh, first) = (layout.pieces[piece].mesh()?, positions.len() as u32);
        positions.extend(mesh.vertices().iter().map(|vertex| node.world_from_node.transform_point3(vertex.position)));
        triangles.extend(mesh.indices().as_chunks::<3>().0.iter().map(|corners| corners.map(|corner| corner + first)));
    }
    let mesh = (!triangles.is_empty()).then(|| NavMesh::new(&positions, &triangles, navmesh_core::DEFAULT_WELD_M));
    mesh.transpose().map_err(|error| format!("its navmesh cannot be used: {error}"))
}

impl Import {
    /// `snapshot` is that of the level at `level`. Unless the user has asked for the import, this is `None` if the level is
    /// up to date, and leaves a navmesh that they chose. Nothing is written unless the whole scene can be read.
    pub fn prepare(
        assets: &Assets,
        source: &Source,
        (level, snapshot): (&Path, &Snapshot),
        is_asked: bool,
    ) -> Result<Option<Self>, Fault> {
        let mut layout = asset_import::layout(&source.file)?;
        for node in &mut layout.nodes {
            node.world_from_node = Affine3A::from_scale(Vec3::splat(source.scale)) * node.world_from_node;
        }
        let digest = layout
            .pieces
            .iter()
            .fold(Hash::of(format!("{:?}", layout.nodes).as_bytes()), |sum, piece| sum.then(&piece.glb));
        let mut trial = Scene::new(File::unsaved(level, snapshot.bytes(), scene::PARTS)?);
        let noted = |path: &str| trial.file().document.root().text(path).map(str::to_owned);
        if !is_asked && noted("imported.digest") == Some(digest.to_string()) {
            return Ok(None);
        }
        let own_navmesh = noted("imported.navmesh");
        let keeps_navmesh = !is_asked && noted("ground.navmesh") != own_navmesh;
        let folder = noted("imported.models")
            .filter(|folder| noted("imported.file") == Some(source.name_from(level)) && is_ours(folder))
            .unwrap_or_else(|| free_folder(assets, level));

        let (tags, mut warnings) = (tags::of(&layout.nodes), std::mem::take(&mut layout.warnings));
        let fault = |cause: String| Fault::new(cause).in_file(&source.file);
        let navmesh = navmesh_of(&layout, &tags).map_err(fault)?;
        let (objects, mut settings) = nodes::convert(&layout, &tags, (&folder, &assets.rules()), &mut warnings);
        let shown = layout.nodes.iter().zip(&tags).filter_map(|(node, tags)| node.piece.filter(|_| tags.is_drawn()));
        let pieces: BTreeMap<_, _> = shown.map(|piece| (piece, &layout.pieces[piece])).collect();
        for piece in pieces.values() {
            piece.mesh().map_err(|cause| fault(format!("`{}`: {cause}", piece.name)))?;
        }
        let models = assets.folder().join("models").join(&folder);
        layout.images.iter().try_for_each(|(name, bytes)| write(&models.join(name), bytes))?;
        pieces.values().try_for_each(|piece| write(&models.join(format!("{}.glb", piece.name)), &piece.glb))?;

        let note = [
            ("file", source.name_from(level).into()),
            ("scale", value::number(source.scale)),
            ("models", folder.into()),
            ("digest", digest.to_string().into()),
        ];
        let start = layout.nodes.iter().zip(&tags).rfind(|(_, tags)| tags.is_start);
        let start = start.map(|(node, _)| ("start_y", value::measure(node.world_from_node.translation.y)));
        let own_navmesh = own_navmesh.map(|name| ("navmesh", name.into()));
        settings.push(("imported", Some(value::table(note.into_iter().chain(start).chain(own_navmesh)))));
        let has_floors = trial.keys(Kind::Floor).next().is_some();
        settings.extend((!has_floors).then(|| ("ground.drawn", Some(false.into()))));
        let mut import = Self { warnings, objects, settings, navmesh: None, navmesh_file: None };
        if keeps_navmesh {
            import.warnings.push("the navmesh that you chose was kept, and may be out of date".to_owned());
            return Ok(Some(import));
        }
        import.apply(&mut trial);
        let bake = || oven::bake(assets, level, trial.file().document.snapshot());
        import.navmesh =
            navmesh.map_or_else(bake, Ok).map_err(|fault| import.warnings.push(fault.cause().to_owned())).ok();
        import.navmesh_file = import.navmesh.as_ref().map(|mesh| oven::store_navmesh(level, mesh)).transpose()?;
        Ok(Some(import))
    }

    /// As one step. Gives the nodes whose objects were removed.
    pub fn apply(&self, scene: &mut Scene) -> Vec<String> {
        scene.with_file(|file| file.document.end_step());
        let noted = |key: Key| Some(((scene.kind(key)?, scene.record(key)?.text("imported")?.to_owned()), key));
        let mut before: BTreeMap<_, _> = Kind::all().flat_map(|kind| scene.keys(kind)).filter_map(noted).collect();
        let named =
            Vec::from_iter(self.objects.iter().map(|object| before.remove(&(object.kind, object.node.clone()))));
        let left = before.iter().filter_map(|(name, &key)| Some((likeness(name.0, scene.record(key)?), name.clone())));
        let (mut left, mut keys) = (BTreeMap::from_iter(left), Vec::new());
        for (Object { kind, node, fields, defaults, .. }, named) in self.objects.iter().zip(named) {
            let mut record = scene::usual(*kind);
            defaults.iter().chain(fields).for_each(|(path, value)| record.set(path, value.clone()));
            let there = named.or_else(|| before.remove(&left.remove(&likeness(*kind, &record))?));
            let there = there.or_else(|| {
                let only = scene.keys(*kind).next().filter(|_| kind.is_single())?;
                before.retain(|_, key| *key != only);
                Some(only)
            });
            if let Some(kept) = there.and_then(|key| scene.record(key)) {
                record = Record::clone(kept);
                fields.iter().for_each(|(path, value)| record.set(path, value.clone()));
            }
            record.set("imported", Some(node.into()));
            keys.push(match there {
                Some(key) => scene.with_file(|file| (file.document.replace(key, record), key).1),
                None => scene.add(*kind, record),
            });
        }
        for (object, &key) in self.objects.iter().zip(&keys) {
            let is_by_hand = scene
                .parent(key)
                .and_then(|parent| scene.record(parent))
                .is_some_and(|parent| parent.text("imported").is_none());
            if !is_by_hand {
                scene.set_parent(key, object.parent.map(|parent| keys[parent]));
            }
        }
        scene.remove(before.values().copied());
        self.settings.iter().for_each(|(path, value)| scene.set(Key::ROOT, path, value.clone()));
        if let Some((mesh, name)) = self.navmesh.as_ref().zip(self.navmesh_file.as_ref()) {
            oven::set_navmesh(scene, Some(name));
            scene.set(Key::ROOT, "imported.navmesh", Some(name.into()));
            [Kind::Start, Kind::Exit].into_iter().for_each(|kind| self.bring_ashore(scene, kind, mesh));
        }
        scene.with_file(|file| file.document.end_step());
        before.into_keys().filter(|(kind, _)| !kind.is_single()).map(|(_, node)| node).collect()
    }

    /// A start or an exit that the scene does not give, and that is off the navmesh, goes to the nearest open ground.
    fn bring_ashore(&self, scene: &mut Scene, kind: Kind, mesh: &NavMesh) {
        const ROOM_M: f32 = 0.8;
        let Some((key, at)) = scene.keys(kind).find_map(|key| Some((key, scene.record(key)?.place("at")?))) else {
            return;
        };
        if mesh.under(at).is_none() && self.objects.iter().all(|object| object.kind != kind) {
            let ashore = mesh
                .nearest(plan::lift(at, 0.0), f32::INFINITY)
                .map(|found| mesh.slide(found, glam::Vec2::ZERO, ROOM_M));
            scene.set(key, "at", Some(value::place(ashore.map_or(at, |found| plan::of(found.position)))));
        }
    }
}

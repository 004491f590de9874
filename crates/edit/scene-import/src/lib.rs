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
use document::{File, Key, Snapshot, Value, value};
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
    /// `snapshot` is that of the level at `level`. `None` if that is up to date. Nothing is written unless the whole
    /// scene can be read.
    pub fn prepare(assets: &Assets, source: &Source, level: &Path, snapshot: &Snapshot) -> Result<Option<Self>, Fault> {
        let mut layout = asset_import::layout(&source.file)?;
        for node in &mut layout.nodes {
            node.world_from_node = Affine3A::from_scale(Vec3::splat(source.scale)) * node.world_from_node;
        }
        let stem = level.file_stem().unwrap_or_default().to_string_lossy().replace(['.', ':'], "-");
        let digest = layout
            .pieces
            .iter()
            .fold(Hash::of(format!("{:?}", layout.nodes).as_bytes()), |sum, piece| sum.then(&piece.glb));
        let mut trial = Scene::new(File::unsaved(level, snapshot.bytes(), scene::PARTS)?);
        if trial.file().document.root().text("imported.digest") == Some(&digest.to_string()) {
            return Ok(None);
        }

        let (tags, folder, mut warnings) =
            (tags::of(&layout.nodes), format!("imported/{stem}"), std::mem::take(&mut layout.warnings));
        let fault = |cause: String| Fault::new(cause).in_file(&source.file);
        let navmesh = navmesh_of(&layout, &tags).map_err(fault)?;
        let (objects, mut settings) = nodes::convert(&layout, &tags, (&folder, &assets.rules()), &mut warnings);
        let shown = layout.nodes.iter().zip(&tags).filter_map(|(node, tags)| node.piece.filter(|_| tags.is_drawn()));
        let pieces: BTreeMap<_, _> = shown.map(|piece| (piece, &layout.pieces[piece])).collect();
        for piece in pieces.values() {
            piece.mesh().map_err(|cause| fault(format!("`{}`: {cause}", piece.name)))?;
        }
        let folder = assets.folder().join("models").join(folder);
        layout.images.iter().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))?;
        pieces.values().try_for_each(|piece| write(&folder.join(format!("{}.glb", piece.name)), &piece.glb))?;

        let note = [
            ("file", source.name_from(level).into()),
            ("scale", value::number(source.scale)),
            ("digest", digest.to_string().into()),
        ];
        settings.push(("imported", Some(value::table(note))));
        let has_floors = trial.keys(Kind::Floor).next().is_some();
        settings.extend((!has_floors).then(|| ("ground.drawn", Some(false.into()))));
        let mut import = Self { warnings, objects, settings, navmesh: None, navmesh_file: None };
        import.apply(&mut trial);
        let bake = || oven::bake(assets, level, trial.file().document.snapshot());
        import.navmesh =
            navmesh.map_or_else(bake, Ok).map_err(|fault| import.warnings.push(fault.cause().to_owned())).ok();
        import.navmesh_file = import.navmesh.as_ref().map(|mesh| oven::store_navmesh(level, mesh)).transpose()?;
        Ok(Some(import))
    }

    /// As one step.
    pub fn apply(&self, scene: &mut Scene) {
        scene.with_file(|file| file.document.end_step());
        let noted = |key: Key| Some(((scene.kind(key)?, scene.record(key)?.text("imported")?.to_owned()), key));
        let mut before: BTreeMap<_, _> = Kind::all().flat_map(|kind| scene.keys(kind)).filter_map(noted).collect();
        let mut keys = Vec::new();
        for Object { kind, node, fields, .. } in &self.objects {
            let there =
                before.remove(&(*kind, node.clone())).or_else(|| scene.keys(*kind).next().filter(|_| kind.is_single()));
            let mut record = there
                .and_then(|key| scene.record(key))
                .map_or_else(|| scene::usual(*kind), |record| (**record).clone());
            fields.iter().for_each(|(path, value)| record.set(path, value.clone()));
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
        scene.remove(before.into_values());
        self.settings.iter().for_each(|(path, value)| scene.set(Key::ROOT, path, value.clone()));
        if let Some((mesh, name)) = self.navmesh.as_ref().zip(self.navmesh_file.as_ref()) {
            oven::set_navmesh(scene, Some(name));
            [Kind::Start, Kind::Exit].into_iter().for_each(|kind| self.bring_ashore(scene, kind, mesh));
        }
        scene.with_file(|file| file.document.end_step());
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

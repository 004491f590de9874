//! A level being edited: its objects, and all that can be done to them.
//!
//! The file is the only truth. An index follows it record by record, so finding, moving and undoing cost the same
//! however many objects there are. Every place in the file is the world's; a parent only takes its children along.

mod edits;
mod grid;
mod index;
mod links;
mod motion;
mod picking;
mod shape;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use asset_id::ModelId;
use document::{File, Form, Key, Part, Record};
pub use edits::usual;
pub use index::Id;
use index::Index;
use model::Mesh;
pub use motion::{Grip, Motion};
use navmesh_core::NavMesh;
pub use schema::levels::Kind;
pub use shape::{is_closed, number_of, places_of};
use source_text::Fault;

/// By kind.
pub const PARTS: &[Part] = &{
    let mut parts = [Part { path: "", form: Form::Single, has_ids: false }; Kind::COUNT];
    let mut index = 0;
    while index < Kind::COUNT {
        let (kind, is_single) = (Kind::nth(index), Kind::nth(index).is_single());
        parts[index] =
            Part { path: kind.path(), form: if is_single { Form::Single } else { Form::Lines }, has_ids: !is_single };
        index += 1;
    }
    parts
};

const BLANK: &str = include_str!("blank.toml");

#[derive(Debug)]
pub struct Scene {
    /// It holds only objects that are there.
    pub selection: BTreeSet<Key>,
    file: File,
    index: Index,
    changed: BTreeSet<Key>,
    ground: Option<NavMesh>,
    meshes: BTreeMap<ModelId, Arc<Mesh>>,
}

impl Scene {
    /// `file` was opened with [`PARTS`].
    pub fn new(file: File) -> Self {
        let (selection, index, changed, ground, meshes) = Default::default();
        let mut scene = Self { selection, file, index, changed, ground, meshes };
        for (key, record) in scene.file.document.snapshot().records() {
            scene.index.update(key, Some(record), &scene.meshes);
        }
        scene
    }

    pub fn open(path: &Path) -> Result<Self, Fault> {
        File::open(path, PARTS).map(Self::new)
    }

    /// A yard, and a lane to the exit, which is not saved yet.
    pub fn blank(path: &Path) -> Result<Self, Fault> {
        let mut scene = Self::new(File::unsaved(path, BLANK.into(), PARTS)?);
        scene.set(Key::ROOT, "title", Some(path.file_stem().unwrap_or_default().to_string_lossy().as_ref().into()));
        File::unsaved(path, scene.file.document.snapshot().bytes(), PARTS).map(Self::new)
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    /// For undoing, saving and edits that concern no other object.
    pub fn with_file<T>(&mut self, work: impl FnOnce(&mut File) -> T) -> T {
        let result = work(&mut self.file);
        for key in self.file.document.take_changed() {
            let record = self.file.document.get(key);
            self.index.update(key, record, &self.meshes);
            self.changed.insert(key);
            if record.is_none() {
                self.selection.remove(&key);
            }
        }
        result
    }

    /// Those that have changed since the last call.
    pub fn take_changed(&mut self) -> BTreeSet<Key> {
        std::mem::take(&mut self.changed)
    }

    pub fn record(&self, key: Key) -> Option<&Arc<Record>> {
        self.file.document.get(key)
    }

    pub fn id(&self, key: Key) -> Option<Id> {
        self.index.entry(key).map(|entry| entry.id)
    }

    pub fn kind(&self, key: Key) -> Option<Kind> {
        self.id(key).map(|id| id.kind)
    }

    /// If it is a prop that the game can read.
    pub fn prop(&self, key: Key) -> Option<&level::Prop> {
        self.index.entry(key)?.prop.as_deref()
    }

    /// What to call it in a list.
    pub fn title(&self, key: Key) -> &str {
        let (Some(record), Some(kind)) = (self.record(key), self.kind(key)) else { return "" };
        let mut words = index::TITLES.into_iter().filter_map(|key| record.text(key)).chain(record.texts("models"));
        words.find_map(|word| word.rsplit('/').next().filter(|word| !word.is_empty())).unwrap_or(kind.name())
    }

    /// In order of id.
    pub fn keys(&self, kind: Kind) -> impl Iterator<Item = Key> {
        self.index.of_kind(kind)
    }

    /// Those that have no parent, in the order of the file.
    pub fn roots(&self, kind: Kind) -> &[Key] {
        &self.index.roots[kind as usize]
    }

    pub fn parent(&self, key: Key) -> Option<Key> {
        self.index.parent(key)
    }

    pub fn children(&self, key: Key) -> impl Iterator<Item = Key> {
        self.index.children(key)
    }

    /// These and all that lies under them.
    pub(crate) fn family(&self, keys: impl IntoIterator<Item = Key>) -> BTreeSet<Key> {
        let (mut family, mut waiting) = (BTreeSet::new(), Vec::from_iter(keys));
        while let Some(key) = waiting.pop() {
            if self.id(key).is_some() && family.insert(key) {
                waiting.extend(self.children(key));
            }
        }
        family
    }

    /// The object of that id, or else all whose title, model or id holds `text` in any letter case.
    pub fn search(&self, text: &str) -> Vec<Key> {
        puffin::profile_function!();
        let text = text.trim().to_lowercase();
        if let Some(key) = Id::parse(&text).and_then(|id| self.index.find(id)) {
            return vec![key];
        }
        let holds = |key: &Key| {
            let (id, model) = (self.id(*key).map(|id| id.to_string()), self.prop(*key).map(|prop| prop.model.as_str()));
            [Some(self.title(*key)), id.as_deref(), model]
                .into_iter()
                .flatten()
                .any(|word| word.to_lowercase().contains(&text))
        };
        Kind::all().flat_map(|kind| self.keys(kind)).filter(holds).collect()
    }

    /// It changes whenever a [search](Self::search) may find something else.
    pub fn naming(&self) -> u64 {
        self.index.naming
    }

    /// What objects stand on and what they look like, as the level was last cooked.
    pub fn furnish<'a>(&mut self, ground: &NavMesh, meshes: impl IntoIterator<Item = (&'a ModelId, &'a Arc<Mesh>)>) {
        self.ground = Some(ground.clone());
        let mut resized = BTreeSet::new();
        for (name, mesh) in meshes {
            let before = self.meshes.insert(name.clone(), Arc::clone(mesh));
            resized.extend(before.is_none_or(|before| before.bounds() != mesh.bounds()).then_some(name));
        }
        let is_resized = |key: &Key| self.prop(*key).is_some_and(|prop| resized.contains(&prop.model));
        let stale = self.keys(Kind::Prop).take_while(|_| !resized.is_empty()).filter(is_resized);
        for key in Vec::from_iter(stale) {
            self.index.update(key, self.file.document.get(key), &self.meshes);
        }
    }
}

//! Adding, changing, copying and removing objects, so that what names them stays true.

use std::collections::BTreeMap;

use document::{Key, Record, Value, value};
use glam::{Vec2, Vec3};
use schema::Presence;

use crate::{Kind, Motion, Scene};

/// A copy stands this far from its source, so that both can be seen.
const ASIDE: Vec3 = Vec3::new(1.0, 0.0, 1.0);

/// A new object of this kind, with no more keys than it needs to be of use.
pub fn usual(kind: Kind) -> Record {
    let needed = kind.fields().iter().filter(|field| field.presence == Presence::Needed);
    let mut record = Record::default();
    needed.for_each(|field| record.set(field.key, field.usual.parse().ok()));
    match kind {
        Kind::Pack => record.with("radius", 2),
        Kind::Light => record.with("colour", "#FFB070").with("strength", 8),
        _ => record,
    }
}

impl Scene {
    /// Adds an object at one place or with these corners, and selects it. The start and the exit are moved instead.
    pub fn place(&mut self, kind: Kind, record: &Record, places: &[Vec2]) -> Key {
        let (path, places) = match kind.corners() {
            Some(path) => (path, value::places(places.iter().copied())),
            None => ("at", value::place(places.first().copied().unwrap_or_default())),
        };
        let there = self.keys(kind).next().filter(|_| kind.is_single());
        let key = there.unwrap_or_else(|| self.add(kind, record.clone()));
        self.set(key, path, Some(places));
        self.selection = [key].into();
        key
    }

    /// A signal gets a name that no other has.
    pub fn add(&mut self, kind: Kind, mut record: Record) -> Key {
        if kind.is_signal() {
            let mut names = ["name", "enemy", "kind"].into_iter().filter_map(|key| record.text(key));
            let name = self.free_name(names.find(|name| !name.is_empty()).unwrap_or(kind.name()), None);
            record.set("name", Some(name.into()));
        }
        self.with_file(|file| file.document.add(kind as usize, &record))
    }

    /// A signal that is renamed stays linked, and cannot take another's name.
    pub fn set(&mut self, key: Key, path: &str, mut value: Option<Value>) {
        if let Some(before) = self.signal_name(key).filter(|_| path == "name").map(str::to_owned) {
            let name = self.free_name(value.as_ref().and_then(Value::as_str).unwrap_or_default(), Some(key));
            self.relink(&[(before, Some(name.clone()))].into(), None);
            value = Some(name.into());
        }
        self.with_file(|file| file.document.set(key, path, value));
    }

    /// Removes these, and every link to them. Their children stay, as roots.
    pub fn remove(&mut self, keys: impl IntoIterator<Item = Key>) {
        let mut names = BTreeMap::new();
        for key in keys {
            if self.kind(key).is_some_and(|kind| !kind.is_single()) {
                names.extend(self.signal_name(key).map(|name| (name.to_owned(), None)));
                Vec::from_iter(self.children(key)).into_iter().for_each(|child| self.set(child, "parent", None));
                self.with_file(|file| file.document.remove(key));
            }
        }
        self.relink(&names, None);
    }

    /// With all that lies under it.
    pub fn delete_selection(&mut self) {
        self.remove(self.family(self.selection.iter().copied()));
    }

    /// Selects the copies. They are one another's parents and signals wherever their sources were.
    pub fn duplicate_selection(&mut self) {
        let (mut copies, mut names) = (BTreeMap::new(), BTreeMap::new());
        for key in self.family(self.selection.iter().copied()) {
            let Some((kind, record)) = self.kind(key).filter(|kind| !kind.is_single()).zip(self.record(key)) else {
                continue;
            };
            let mut record = Record::clone(record);
            record.set("imported", None);
            let copy = self.add(kind, record);
            names.extend(
                self.signal_name(key)
                    .zip(self.signal_name(copy))
                    .map(|(from, to)| (from.to_owned(), Some(to.to_owned()))),
            );
            copies.insert(key, copy);
        }
        for (&key, &copy) in &copies {
            if let Some(&parent) = self.parent(key).and_then(|parent| copies.get(&parent)) {
                self.set_parent(copy, Some(parent));
            }
        }
        self.relink(&names, Some(copies.values().copied().collect()));
        self.selection = self.selection.iter().filter_map(|key| copies.get(key).copied()).collect();
        if let Some(grip) = self.grip() {
            self.carry(&grip, Motion { shift: ASIDE, ..Motion::NONE });
        }
    }

    /// Refuses to put an object under itself.
    pub fn set_parent(&mut self, key: Key, parent: Option<Key>) -> bool {
        let is_sound = self.id(key).is_some()
            && std::iter::successors(parent, |&other| self.parent(other)).all(|other| other != key);
        if is_sound {
            self.set(key, "parent", parent.and_then(|parent| self.id(parent)).map(|id| id.to_string().into()));
        }
        is_sound
    }
}

//! What is known of each object without reading its record, and the ways to find one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use asset_id::ModelId;
use document::{Key, Record};
use glam::Vec2;
use level::{Level, Prop};
use model::Mesh;

use crate::grid::Grid;
use crate::{Kind, number_of, places_of};

/// A hand-written chain of parents that is longer is taken for a ring.
const DEEPEST: usize = 256;
/// The keys that may say what an object is called, best first.
pub(crate) const TITLES: [&str; 8] = ["label", "name", "imported", "model", "effect", "image", "kit", "kind"];

/// Names an object from one save to the next, as `prop-12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id {
    pub kind: Kind,
    number: u32,
}

impl Id {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (name, number) = text.split_once('-').unwrap_or((text, ""));
        let kind = Kind::all().find(|kind| kind.name() == name)?;
        Some(Self { kind, number: if kind.is_single() { 1 } else { number.parse().ok()? } })
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.kind.is_single() {
            out.write_str(self.kind.name())
        } else {
            write!(out, "{}-{}", self.kind.name(), self.number)
        }
    }
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) id: Id,
    pub(crate) prop: Option<Box<Prop>>,
    parent: Option<Id>,
    signal: Option<String>,
    centre: Option<Vec2>,
    /// Of all that it is called.
    words: u64,
}

#[derive(Debug, Default)]
pub(crate) struct Index {
    entries: Vec<Option<Entry>>,
    ids: BTreeMap<Id, Key>,
    /// Each with the parent that it names, which may not be there.
    children: BTreeSet<(Id, Key)>,
    pub(crate) signals: BTreeSet<(String, Key)>,
    pub(crate) roots: [Vec<Key>; Kind::COUNT],
    pub(crate) props: Grid,
    pub(crate) others: Grid,
    pub(crate) naming: u64,
}

impl Index {
    pub(crate) fn entry(&self, key: Key) -> Option<&Entry> {
        self.entries.get(key.index())?.as_ref()
    }

    pub(crate) fn find(&self, id: Id) -> Option<Key> {
        self.ids.get(&id).copied()
    }

    pub(crate) fn of_kind(&self, kind: Kind) -> impl Iterator<Item = Key> {
        self.ids.range(Id { kind, number: 0 }..=Id { kind, number: u32::MAX }).map(|(_, &key)| key)
    }

    /// One that is its own ancestor has none.
    pub(crate) fn parent(&self, key: Key) -> Option<Key> {
        let named = |key: &Key| self.find(self.entry(*key)?.parent?);
        named(&key).filter(|_| std::iter::successors(named(&key), named).take(DEEPEST).all(|other| other != key))
    }

    fn naming_as_parent(&self, id: Id) -> impl Iterator<Item = Key> {
        self.children.range((id, Key::ROOT)..).take_while(move |(parent, _)| *parent == id).map(|&(_, child)| child)
    }

    pub(crate) fn children(&self, key: Key) -> impl Iterator<Item = Key> {
        let named = self.entry(key).into_iter().flat_map(|entry| self.naming_as_parent(entry.id));
        named.filter(|&child| self.parent(child).is_some())
    }

    pub(crate) fn update(&mut self, key: Key, record: Option<&Arc<Record>>, meshes: &BTreeMap<ModelId, Arc<Mesh>>) {
        self.entries.resize_with(self.entries.len().max(key.index() + 1), || None);
        let before = self.entries[key.index()].take().inspect(|entry| {
            self.ids.remove(&entry.id);
            entry.parent.map(|parent| self.children.remove(&(parent, key)));
            entry.signal.clone().map(|name| self.signals.remove(&(name, key)));
            entry.centre.into_iter().for_each(|centre| self.grid(entry.id.kind).remove(centre, key));
        });
        self.entries[key.index()] = record.and_then(|record| self.enter(key, record, meshes));
        let [before, now] =
            [before.as_ref(), self.entry(key)].map(|entry| entry.map(|it| (it.id, it.parent, it.words)));
        if let Some((id, ..)) = before.or(now).filter(|_| before != now) {
            self.naming += 1;
            self.list(key, id.kind);
            for child in Vec::from_iter(self.naming_as_parent(id)) {
                self.entry(child).map(|entry| entry.id.kind).into_iter().for_each(|kind| self.list(child, kind));
            }
        }
    }

    fn grid(&mut self, kind: Kind) -> &mut Grid {
        if kind == Kind::Prop { &mut self.props } else { &mut self.others }
    }

    fn list(&mut self, key: Key, kind: Kind) {
        let is_root = self.entry(key).is_some() && self.parent(key).is_none();
        let roots = &mut self.roots[kind as usize];
        match roots.binary_search(&key) {
            Err(at) if is_root => roots.insert(at, key),
            Ok(at) if !is_root => drop(roots.remove(at)),
            _ => {}
        }
    }

    fn enter(&mut self, key: Key, record: &Record, meshes: &BTreeMap<ModelId, Arc<Mesh>>) -> Option<Entry> {
        let kind = Kind::nth(record.part()?);
        let (id, places) =
            (Id { kind, number: if kind.is_single() { 1 } else { record.id() } }, places_of(kind, record));
        let prop: Option<Box<Prop>> = (kind == Kind::Prop).then(|| record.read("", &Level::NOTES)).flatten();
        let centre = (!places.is_empty()).then(|| places.iter().sum::<Vec2>() / places.len() as f32);
        if let Some(centre) = centre {
            let size = |key| number_of(kind, record, key).unwrap_or(0.0).abs();
            let body = prop
                .as_ref()
                .and_then(|prop| Some(meshes.get(&prop.model)?.bounds().transformed(&prop.world_from_model(0.0))));
            let body_m = body.map_or(0.0, |body| {
                body.size().length() + body.distance_squared(geometry::plan::lift(centre, 0.0)).sqrt()
            });
            let spread_m = places.iter().map(|place| place.distance(centre)).fold(0.0, f32::max);
            let reach_m = body_m + spread_m + ["radius", "width", "lift", "y", "height"].map(size).iter().sum::<f32>();
            self.grid(kind).insert(centre, reach_m, key);
        }
        let (parent, signal) = (
            record.text("parent").and_then(Id::parse),
            record.text("name").filter(|_| kind.is_signal()).map(str::to_owned),
        );
        self.ids.insert(id, key);
        self.children.extend(parent.map(|parent| (parent, key)));
        self.signals.extend(signal.clone().map(|name| (name, key)));
        let mut words = DefaultHasher::new();
        TITLES.map(|key| record.text(key)).hash(&mut words);
        Some(Entry { id, prop, parent, signal, centre, words: words.finish() })
    }
}

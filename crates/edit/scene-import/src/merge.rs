//! A three-way merge of an export, its baseline and the level: only what the export has changed is taken over.

use std::collections::{BTreeMap, BTreeSet};

use document::{Key, Record};
use scene::{Kind, Scene};

use crate::baseline::{Baseline, ObjectName, changed_fields, imported_objects};
use crate::nodes::{Fields, Object};

/// What an export asks of one object.
#[derive(Debug)]
struct ObjectChange {
    object: Object,
    /// Its node's name in the baseline, unless it is new.
    earlier_node: Option<String>,
    fields: Fields,
    has_new_parent: bool,
}

/// How an export differs from its baseline.
#[derive(Debug)]
pub(crate) struct Changes {
    objects: Vec<ObjectChange>,
    settings: Fields,
    /// For each model that a prop no longer has because its mesh changed, the model that follows it.
    pub(crate) revisions: BTreeMap<String, String>,
}

/// What tells an object whose node was renamed: it is the same thing in the same place.
fn likeness(kind: Kind, record: &Record) -> (Kind, String) {
    (kind, format!("{:?}", (record.text("model"), record.text("enemy"), record.place("at"))))
}

fn with_fields(mut record: Record, fields: &Fields) -> Record {
    for (path, value) in fields {
        record.set(path, value.clone());
    }
    record
}

/// Returns the name that each object's node had in the baseline.
fn earlier_nodes(objects: &[Object], baseline: &Baseline) -> Vec<Option<String>> {
    let name_of = |object: &Object| (object.kind, object.node.clone());
    let present: BTreeSet<ObjectName> = objects.iter().map(name_of).collect();
    let vanished = baseline.objects.iter().filter(|(name, _)| !present.contains(name));
    let mut vanished: BTreeMap<_, _> = vanished.map(|((kind, node), it)| (likeness(*kind, &it.record), node)).collect();
    let earlier_node = |object: &Object| {
        if baseline.objects.contains_key(&name_of(object)) {
            return Some(object.node.clone());
        }
        vanished.remove(&likeness(object.kind, &with_fields(Record::default(), &object.fields))).cloned()
    };
    objects.iter().map(earlier_node).collect()
}

/// Returns a model's name without the hash that tells its revisions apart.
fn without_revision(model: &str) -> &str {
    let is_hash = |text: &str| text.len() == 8 && text.bytes().all(|letter| letter.is_ascii_hexdigit());
    model.rsplit_once('-').filter(|(_, hash)| is_hash(hash)).map_or(model, |(name, _)| name)
}

fn model_in(fields: &Fields) -> Option<&str> {
    fields.iter().find(|(path, _)| *path == "model")?.1.as_ref()?.as_str()
}

impl Changes {
    pub(crate) fn between(baseline: &Baseline, objects: Vec<Object>, settings: &Fields) -> Self {
        let earlier = earlier_nodes(&objects, baseline);
        let still_used: BTreeSet<_> = objects.iter().filter_map(|it| model_in(&it.fields)).map(str::to_owned).collect();
        let settings = changed_fields(&baseline.settings, settings);
        let mut changes = Self { objects: Vec::new(), settings, revisions: BTreeMap::new() };
        for (object, earlier_node) in objects.into_iter().zip(earlier.iter().cloned()) {
            let before = earlier_node.clone().and_then(|node| baseline.objects.get(&(object.kind, node)));
            let fields = before.map_or_else(|| object.fields.clone(), |it| changed_fields(&it.record, &object.fields));
            let parent = object.parent.map(|parent| earlier[parent].as_deref());
            let has_new_parent = before.is_none_or(|before| parent != before.parent.as_deref().map(Some));
            if let Some((old, new)) = before.and_then(|before| before.record.text("model")).zip(model_in(&fields))
                && without_revision(old) == without_revision(new)
                && !still_used.contains(old)
            {
                changes.revisions.insert(old.to_owned(), new.to_owned());
                // A level of an earlier release names its meshes without a hash.
                changes.revisions.insert(without_revision(old).to_owned(), new.to_owned());
            }
            changes.objects.push(ObjectChange { object, earlier_node, fields, has_new_parent });
        }
        changes
    }

    /// Whether the scene has an object of this kind.
    pub(crate) fn has(&self, kind: Kind) -> bool {
        self.objects.iter().any(|change| change.object.kind == kind)
    }

    /// Returns the nodes whose objects were removed.
    pub(crate) fn apply(&self, scene: &mut Scene) -> Vec<String> {
        let mut unclaimed = imported_objects(scene);
        let mut keys: Vec<Option<Key>> = Vec::new();
        for change in &self.objects {
            let existing = change.claim(scene, &mut unclaimed);
            let key = change.apply(scene, existing);
            let is_placed_anew = existing.is_none() || change.has_new_parent;
            if let Some(key) = key.filter(|&key| is_placed_anew && !has_parent_by_hand(scene, key)) {
                scene.set_parent(key, change.object.parent.and_then(|parent| keys[parent]));
            }
            keys.push(key);
        }
        scene.remove(unclaimed.values().copied());
        self.update_copies(scene);
        for (path, value) in &self.settings {
            scene.set(Key::ROOT, path, value.clone());
        }
        unclaimed.into_keys().filter(|(kind, _)| !kind.is_single()).map(|(_, node)| node).collect()
    }

    /// Gives the props that were placed by hand the new revisions of their meshes.
    fn update_copies(&self, scene: &mut Scene) {
        let revision_for = |key: Key| Some((key, self.revisions.get(scene.record(key)?.text("model")?)?));
        let outdated: Vec<_> = scene.keys(Kind::Prop).filter_map(revision_for).collect();
        for (key, model) in outdated {
            scene.set(key, "model", Some(model.into()));
        }
    }
}

fn has_parent_by_hand(scene: &Scene, key: Key) -> bool {
    scene.parent(key).and_then(|parent| scene.record(parent)).is_some_and(|parent| parent.text("imported").is_none())
}

impl ObjectChange {
    /// Finds its object in the level, and takes that out of `unclaimed`.
    fn claim(&self, scene: &Scene, unclaimed: &mut BTreeMap<ObjectName, Key>) -> Option<Key> {
        let kind = self.object.kind;
        if kind.is_single() {
            unclaimed.retain(|(other, _), _| *other != kind);
            return scene.keys(kind).next();
        }
        unclaimed.remove(&(kind, self.earlier_node.as_ref().unwrap_or(&self.object.node).clone()))
    }

    /// Returns its object, unless the designer has deleted that and its node has not changed since.
    fn apply(&self, scene: &mut Scene, existing: Option<Key>) -> Option<Key> {
        let Object { kind, node, fields, defaults, .. } = &self.object;
        if let Some(key) = existing {
            let record = with_fields(Record::clone(scene.record(key)?), &self.fields).with("imported", node);
            scene.with_file(|file| file.document.replace(key, record));
            return Some(key);
        }
        if self.fields.is_empty() {
            return None;
        }
        let record = with_fields(with_fields(scene::usual(*kind), defaults), fields);
        Some(scene.add(*kind, record.with("imported", node)))
    }
}

//! What the export that a level last took in had asked for.
//!
//! Comparing the next export with it tells what the scene's author changed from what the level's designer changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use document::{Key, Record, Value, value};
use scene::{Kind, Scene};
use source_text::Fault;
use store::Format;

use crate::meshes::write_new;
use crate::nodes::{Fields, Object};

pub(crate) const FORMAT: Format = Format { name: "import baseline", kind: *b"IMPB", version: 1 };
pub(crate) const EXTENSION: &str = "import";

/// An object's kind, and the name of the node that it came from.
pub(crate) type ObjectName = (Kind, String);

/// Paths, each with a value as TOML writes it.
type StoredFields = Vec<(String, String)>;

/// The objects, each as its kind, node, parent's node and fields, and then the level's own fields.
type Stored = (Vec<(String, String, Option<String>, StoredFields)>, StoredFields);

#[derive(Debug)]
pub(crate) struct BaselineObject {
    pub(crate) record: Record,
    /// The node of its parent.
    pub(crate) parent: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Baseline {
    pub(crate) objects: BTreeMap<ObjectName, BaselineObject>,
    pub(crate) settings: Record,
}

/// Returns the file in a folder of meshes that holds the baseline of the export with this digest.
pub(crate) fn file_in(folder: &Path, digest: &str) -> PathBuf {
    let name: String = digest.chars().filter(char::is_ascii_hexdigit).collect();
    folder.join(format!("{name}.{EXTENSION}"))
}

/// Returns those of `fields` that differ from what `before` has.
pub(crate) fn changed_fields(before: &Record, fields: &Fields) -> Fields {
    let has_changed = |(path, now): &&(&str, Option<Value>)| match (before.get(path), now) {
        (Some(before), Some(now)) => !value::same(&before, now),
        (before, now) => before.is_some() != now.is_some(),
    };
    fields.iter().filter(has_changed).cloned().collect()
}

/// Returns the objects of a level that came from nodes.
pub(crate) fn imported_objects(scene: &Scene) -> BTreeMap<ObjectName, Key> {
    let named = |key: Key| Some(((scene.kind(key)?, scene.record(key)?.text("imported")?.to_owned()), key));
    Kind::all().flat_map(|kind| scene.keys(kind)).filter_map(named).collect()
}

fn store_fields(fields: &Fields) -> StoredFields {
    fields.iter().filter_map(|(path, value)| Some(((*path).to_owned(), value.as_ref()?.to_string()))).collect()
}

fn record_of(fields: StoredFields) -> Record {
    let mut record = Record::default();
    for (path, text) in fields {
        record.set(&path, text.trim().parse().ok());
    }
    record
}

impl Baseline {
    pub(crate) fn write(file: &Path, objects: &[Object], settings: &Fields) -> Result<(), Fault> {
        let store_object = |object: &Object| {
            let parent = object.parent.map(|parent| objects[parent].node.clone());
            (object.kind.name().to_owned(), object.node.clone(), parent, store_fields(&object.fields))
        };
        let stored: Stored = (objects.iter().map(store_object).collect(), store_fields(settings));
        write_new(file, &FORMAT.encode(&stored))
    }

    pub(crate) fn read(file: &Path) -> Result<Self, Fault> {
        let bytes = source_text::read_bytes(file)?;
        let (objects, settings): Stored = FORMAT.decode(&bytes).map_err(|error| Fault::new(error).in_file(file))?;
        let restore = |(kind, node, parent, fields): (String, _, _, _)| {
            let kind = Kind::all().find(|other| other.name() == kind)?;
            Some(((kind, node), BaselineObject { record: record_of(fields), parent }))
        };
        Ok(Self { objects: objects.into_iter().filter_map(restore).collect(), settings: record_of(settings) })
    }

    /// Takes the level as it stands for the baseline, so that the scene decides wherever the two differ.
    pub(crate) fn of_level(scene: &Scene) -> Self {
        let describe = |(name, key): (ObjectName, Key)| {
            let parent = scene.parent(key).and_then(|parent| scene.record(parent)?.text("imported"));
            Some((
                name,
                BaselineObject { record: Record::clone(scene.record(key)?), parent: parent.map(str::to_owned) },
            ))
        };
        let objects = imported_objects(scene).into_iter().filter_map(describe).collect();
        Self { objects, settings: scene.file().document.root().clone() }
    }
}

//! One table of a document.

use glam::Vec2;
use serde::de::{DeserializeOwned, IntoDeserializer};
use toml_edit::{InlineTable, Item, Table, TableLike, Value};

use crate::value;

/// A *path* in it is keys joined by dots.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) part: Option<usize>,
    pub(crate) id: u32,
    pub(crate) item: Item,
}

impl Default for Record {
    fn default() -> Self {
        Self { part: None, id: 0, item: InlineTable::new().into() }
    }
}

impl Record {
    /// An index into its document's parts. The root has none.
    pub fn part(&self) -> Option<usize> {
        self.part
    }

    /// No other record of its part has it. In a part that [has ids](crate::Part::has_ids), it outlasts saving.
    pub fn id(&self) -> u32 {
        self.id
    }

    fn find(&self, path: &str) -> Option<&Item> {
        path.split('.').try_fold(&self.item, |item, key| item.as_table_like()?.get(key))
    }

    /// A table under a header of its own comes as an inline one.
    pub fn get(&self, path: &str) -> Option<Value> {
        self.find(path)?.clone().into_value().ok()
    }

    fn value(&self, path: &str) -> Option<&Value> {
        self.find(path)?.as_value()
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        self.value(path)?.as_str()
    }

    pub fn texts(&self, path: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.value(path).into_iter().flat_map(value::items).filter_map(Value::as_str)
    }

    pub fn number(&self, path: &str) -> Option<f32> {
        value::as_number(self.value(path)?)
    }

    pub fn place(&self, path: &str) -> Option<Vec2> {
        value::as_place(self.value(path)?)
    }

    pub fn places(&self, path: &str) -> Vec<Vec2> {
        self.value(path).into_iter().flat_map(value::items).filter_map(value::as_place).collect()
    }

    /// The table at `path`, or all of it if that is empty, as the game reads it once the keys `ignored` are gone.
    pub fn read<T: DeserializeOwned>(&self, path: &str, ignored: &[&str]) -> Option<T> {
        let mut table = if path.is_empty() { self.as_inline() } else { self.get(path)?.as_inline_table()?.clone() };
        table.retain(|key, _| !ignored.contains(&key));
        T::deserialize(Value::from(table).into_deserializer()).ok()
    }

    /// `None` takes the key away. A value that means the same as before is left as it is written.
    pub fn set(&mut self, path: &str, value: Option<Value>) {
        match (self.get(path), &value) {
            (None, None) => {}
            (Some(before), Some(value)) if value::same(&before, value) => {}
            _ => {
                // A record that is in no document yet has no part either, but it is inline and can hold no header.
                let is_root = self.part.is_none() && self.item.is_table();
                set(&mut self.item, path, value, is_root);
            }
        }
    }

    pub fn with(mut self, path: &str, value: impl Into<Value>) -> Self {
        self.set(path, Some(value.into()));
        self
    }

    fn as_inline(&self) -> InlineTable {
        match self.item.clone().into_value() {
            Ok(Value::InlineTable(table)) => table,
            _ => InlineTable::new(),
        }
    }

    pub(crate) fn reads_as(&self, other: &Self) -> bool {
        value::same(&self.as_inline().into(), &other.as_inline().into())
    }

    /// A copy without comments, and with no place in a file yet.
    pub(crate) fn fresh(&self, part: usize, id: u32, has_id: bool) -> Self {
        let own = self.as_inline().into_iter().filter(|(key, _)| key != "id");
        let mut table: InlineTable =
            has_id.then(|| ("id".to_owned(), i64::from(id).into())).into_iter().chain(own).collect();
        table.fmt();
        Self { part: Some(part), id, item: table.into() }
    }
}

/// A table that is missing on the way gets a header if it lies in the root, and is inline if not.
fn set(item: &mut Item, path: &str, value: Option<Value>, is_root: bool) {
    let Some(table) = item.as_table_like_mut() else { return };
    let count = table.len();
    match (path.split_once('.'), value) {
        (Some((key, rest)), value) => set(inner_table(table, key, is_root), rest, value, false),
        (None, None) => drop(table.remove(path)),
        (None, Some(mut value)) => match table.get_mut(path) {
            Some(Item::Value(before)) => {
                *value.decor_mut() = before.decor().clone();
                *before = value;
            }
            _ => {
                table.remove(path);
                table.insert(path, value.decorated(" ", "").into());
            }
        },
    }
    let has_comments = |table: &InlineTable| table.to_string().trim_start().lines().any(|line| line.contains("# "));
    if let Some(table) = item.as_inline_table_mut().filter(|table| table.len() != count) {
        let mut bare = table.clone();
        bare.decor_mut().clear();
        if !has_comments(&bare) {
            table.fmt();
        }
    }
}

pub(crate) fn inner_table<'a>(table: &'a mut dyn TableLike, key: &str, has_header: bool) -> &'a mut Item {
    table.entry(key).or_insert_with(|| if has_header { Table::new().into() } else { InlineTable::new().into() })
}

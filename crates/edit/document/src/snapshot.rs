//! A document at one moment: from text to records, and back.

use std::collections::BTreeSet;
use std::sync::Arc;

use source_text::Fault;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, RawString, Value};

use crate::record::inner_table;
use crate::{Key, Record};

const NEW_LINE: &str = "\n    ";
const HIGHEST_ID: i64 = 1 << 30;

/// A place in a file whose tables are each a record.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// One key, or two joined by a dot.
    pub path: &'static str,
    pub form: Form,
    /// A record without an `id` has the one after that of the record before it, and is given one only if it must be.
    pub has_ids: bool,
}

/// A list is read in either form, and one that the file lacks is begun in this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Single,
    /// `key = [{ ... }, ...]`
    Lines,
    /// `[[key]]`
    Headers,
}

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub(crate) record: Arc<Record>,
    pub(crate) is_there: bool,
}

#[derive(Debug)]
pub(crate) struct Origin {
    pub(crate) parts: &'static [Part],
    bytes: Vec<u8>,
    records: Vec<Arc<Record>>,
    trailing: RawString,
}

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(crate) origin: Arc<Origin>,
    /// The root's parts are there, but empty.
    pub(crate) slots: Vec<Slot>,
}

fn find<'a>(root: &'a mut Item, path: &str) -> Option<&'a mut Item> {
    path.split('.').try_fold(root, |item, key| item.as_table_like_mut()?.get_mut(key))
}

/// `None` if it is not made of tables.
fn take_tables(item: &mut Item, form: Form) -> Option<Vec<Item>> {
    match item {
        _ if form == Form::Single => {
            item.is_table_like().then(|| vec![std::mem::replace(item, InlineTable::new().into())])
        }
        Item::ArrayOfTables(tables) => Some(std::mem::take(tables).into_iter().map(Item::Table).collect()),
        Item::Value(Value::Array(list)) if list.iter().all(Value::is_inline_table) => {
            let tables = list.iter().cloned().map(Item::Value).collect();
            list.clear();
            Some(tables)
        }
        _ => None,
    }
}

/// Of two that claim one id, the first keeps it.
fn ids_of(tables: &[Item]) -> Vec<u32> {
    let (mut taken, mut latest) = (BTreeSet::new(), 0);
    let claim =
        |table: &Item| table.get("id")?.as_integer().filter(|id| (1..HIGHEST_ID).contains(id)).map(|id| id as u32);
    let claims: Vec<_> = tables.iter().map(|table| claim(table).filter(|&id| taken.insert(id))).collect();
    let settle = |claim: Option<u32>| {
        latest = claim.or_else(|| (latest + 1..).find(|&id| taken.insert(id))).unwrap_or_default();
        latest
    };
    claims.into_iter().map(settle).collect()
}

fn prefix_of(value: &Value) -> &str {
    value.decor().prefix().and_then(RawString::as_str).unwrap_or_default()
}

impl Snapshot {
    pub(crate) fn parse(bytes: Vec<u8>, parts: &'static [Part]) -> Result<Self, Fault> {
        puffin::profile_function!();
        let text = source_text::decode(&bytes);
        let line_at = |offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        let document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
            Fault::new(error.message()).on_line(error.span().map(|span| line_at(span.start)))
        })?;
        let (trailing, mut root, mut records) = (document.trailing().clone(), document.into_item(), Vec::new());
        for (number, part) in parts.iter().enumerate() {
            let Some(item) = find(&mut root, part.path) else { continue };
            let key = part.path.rsplit('.').next().unwrap_or_default();
            let fault = || Fault::new(format!("`{key}` must be made of tables")).at_word(&text, key);
            let tables = take_tables(item, part.form).ok_or_else(fault)?;
            records.extend(ids_of(&tables).into_iter().zip(tables).map(|(id, item)| Record {
                part: Some(number),
                id,
                item,
            }));
        }
        let records: Vec<_> =
            [Record { part: None, id: 0, item: root }].into_iter().chain(records).map(Arc::new).collect();
        let slots = records.iter().map(|record| Slot { record: Arc::clone(record), is_there: true }).collect();
        Ok(Self { origin: Arc::new(Origin { parts, bytes, records, trailing }), slots })
    }

    pub fn get(&self, key: Key) -> Option<&Arc<Record>> {
        self.slots.get(key.index()).filter(|slot| slot.is_there).map(|slot| &slot.record)
    }

    /// Those of each part come in the order of the file.
    pub fn records(&self) -> impl Iterator<Item = (Key, &Arc<Record>)> {
        (0..).map(Key).zip(&self.slots).filter(|(_, slot)| slot.is_there).map(|(key, slot)| (key, &slot.record))
    }

    fn is_as_opened(&self) -> bool {
        let opened = &self.origin.records;
        self.records().count() == opened.len()
            && self.records().zip(opened).all(|((_, record), opened)| Arc::ptr_eq(record, opened))
    }

    /// As it is saved: in UTF-8 once it is edited, with the line endings and the byte order mark that it had.
    pub fn bytes(&self) -> Vec<u8> {
        let opened = &self.origin.bytes;
        if self.is_as_opened() {
            return opened.clone();
        }
        let (text, mark) = (self.text(), "\u{FEFF}".as_bytes());
        let text = if opened.windows(2).any(|pair| pair == b"\r\n") { text.replace('\n', "\r\n") } else { text };
        [if opened.starts_with(mark) { mark } else { &[] }, text.as_bytes()].concat()
    }

    pub fn text(&self) -> String {
        puffin::profile_function!();
        let mut root = self.slots[0].record.item.clone();
        for (number, part) in self.origin.parts.iter().enumerate() {
            let slots = self.slots.iter().enumerate().filter(|(_, slot)| slot.record.part == Some(number));
            let slots = slots.filter(|&(index, slot)| slot.is_there || index < self.origin.records.len());
            let slots: Vec<&Slot> = slots.map(|(_, slot)| slot).collect();
            if let Some(item) = Some(&mut root).filter(|_| !slots.is_empty()).and_then(|root| begin(root, part)) {
                fill(item, part, &slots);
            }
        }
        let mut document = DocumentMut::from(root.into_table().unwrap_or_default());
        document.set_trailing(self.origin.trailing.clone());
        document.to_string()
    }

    /// The record that a line of `text`, which is this one's, lies in.
    pub fn key_at(&self, text: &str, line: usize) -> Option<Key> {
        let parsed = toml_edit::Document::parse(text).ok()?;
        let end: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
        let start = text[..end.saturating_sub(1)].rfind('\n').map_or(0, |at| at + 1);
        let mut spans = self.origin.parts.iter().enumerate().flat_map(|(number, part)| {
            let item = part.path.split('.').try_fold(parsed.as_item(), |item, key| item.get(key));
            let items =
                (0..).map_while(
                    move |index| if part.form == Form::Single { item.filter(|_| index == 0) } else { item?.get(index) },
                );
            let keys = self.records().filter(move |(_, record)| record.part == Some(number)).map(|(key, _)| key);
            keys.zip(items)
        });
        let holds = |item: &Item| {
            let inner =
                item.as_table_like().into_iter().flat_map(|table| table.iter()).filter_map(|(_, item)| item.span());
            inner.chain(item.span()).any(|span| span.start < end && span.end > start)
        };
        spans.find(|(_, item)| holds(item)).map(|(key, _)| key)
    }
}

/// The part's item, made if the file lacks it.
fn begin<'a>(root: &'a mut Item, part: &Part) -> Option<&'a mut Item> {
    let (table, key) = match part.path.split_once('.') {
        Some((outer, key)) => (inner_table(root.as_table_like_mut()?, outer, true), key),
        None => (root, part.path),
    };
    let empty = || match part.form {
        Form::Headers => Item::ArrayOfTables(ArrayOfTables::new()),
        Form::Single => toml_edit::InlineTable::new().into(),
        Form::Lines => Array::new().into(),
    };
    Some(table.as_table_like_mut()?.entry(key).or_insert_with(empty))
}

fn fill(item: &mut Item, part: &Part, slots: &[&Slot]) {
    let mut latest = 0;
    let mut written = |record: &Record| {
        let is_implied = std::mem::replace(&mut latest, record.id) + 1 == record.id && record.get("id").is_none();
        if is_implied || !part.has_ids {
            record.item.clone()
        } else {
            record.clone().with("id", i64::from(record.id)).item
        }
    };
    let there = slots.iter().filter(|slot| slot.is_there);
    match item {
        Item::ArrayOfTables(tables) => tables.extend(there.filter_map(|slot| written(&slot.record).into_table().ok())),
        Item::Value(Value::Array(list)) => fill_lines(list, slots, written),
        _ => there.for_each(|slot| *item = slot.record.item.clone()),
    }
}

/// The comments over a record that is gone pass to the next. A list that has grown gets a line for each record.
fn fill_lines(list: &mut Array, slots: &[&Slot], mut written: impl FnMut(&Record) -> Item) {
    let is_new = |slot: &&Slot| slot.record.item.as_value().is_some_and(|value| value.decor().prefix().is_none());
    let (has_grown, mut comments) = (slots.iter().any(is_new), String::new());
    for slot in slots {
        let prefix = slot.record.item.as_value().map_or("", prefix_of);
        if !slot.is_there {
            comments += prefix.trim_end();
        } else if let Ok(value) = written(&slot.record).into_value() {
            let prefix = if prefix.contains('\n') || (!has_grown && comments.is_empty()) { prefix } else { NEW_LINE };
            let suffix = value.decor().suffix().and_then(RawString::as_str).filter(|it| !has_grown || it.contains('#'));
            let suffix = suffix.unwrap_or_default().to_owned();
            list.push_formatted(value.decorated(std::mem::take(&mut comments) + prefix, suffix));
        }
    }
    let trailing = list.trailing().as_str().unwrap_or_default();
    if has_grown || !comments.is_empty() {
        list.set_trailing(comments + if trailing.contains('\n') { trailing } else { "\n" });
        list.set_trailing_comma(true);
    }
}

//! Signals, and what waits for them.

use std::collections::BTreeMap;

use document::{Key, Value};

use crate::{Kind, Scene};

/// The keys that hold names of signals.
const LINKS: [&str; 3] = ["guards", "after", "undoes"];

impl Scene {
    pub fn signal_names(&self) -> impl Iterator<Item = &str> {
        self.index.signals.iter().map(|(name, _)| name.as_str())
    }

    pub(crate) fn signal_name(&self, key: Key) -> Option<&str> {
        self.record(key)?.text("name").filter(|_| self.kind(key).is_some_and(Kind::is_signal))
    }

    fn signal(&self, name: &str) -> Option<Key> {
        self.index
            .signals
            .range((name.to_owned(), Key::ROOT)..)
            .next()
            .filter(|(found, _)| found == name)
            .map(|&(_, key)| key)
    }

    /// The signals that an object waits for.
    pub fn awaited_by(&self, key: Key) -> impl Iterator<Item = Key> {
        let names = self.kind(key).and_then(Kind::waits_by).zip(self.record(key)).into_iter();
        names.flat_map(|(path, record)| record.texts(path)).filter_map(|name| self.signal(name))
    }

    /// Makes the second wait for the first, or no longer wait if it did. If only the second is a signal, they swap.
    /// Says whether they are linked now, unless they cannot be.
    pub fn toggle_link(&mut self, first: Key, second: Key) -> Option<bool> {
        let (signal, waiter) = if self.signal_name(first).is_some() { (first, second) } else { (second, first) };
        let (name, path) = (self.signal_name(signal).filter(|_| first != second)?, self.kind(waiter)?.waits_by()?);
        let before: Vec<&str> = self.record(waiter)?.texts(path).collect();
        let links = !before.contains(&name);
        let names: Value = before.into_iter().filter(|&other| other != name).chain(links.then_some(name)).collect();
        self.set(waiter, path, Some(names));
        Some(links)
    }

    /// `wanted`, or else that with a number, such that no signal but `owner` has it.
    pub(crate) fn free_name(&self, wanted: &str, owner: Option<Key>) -> String {
        let wanted = Some(wanted.trim()).filter(|wanted| !wanted.is_empty()).unwrap_or("signal");
        let stem = wanted
            .rsplit_once('-')
            .filter(|(_, number)| number.parse::<u32>().is_ok())
            .map_or(wanted, |(stem, _)| stem);
        let mut names = [wanted.to_owned()].into_iter().chain((2..u32::MAX).map(|number| format!("{stem}-{number}")));
        names.find(|name| self.signal(name).is_none_or(|key| Some(key) == owner)).unwrap_or_default()
    }

    /// Renames or drops signals in the links of some objects, or of all.
    pub(crate) fn relink(&mut self, names: &BTreeMap<String, Option<String>>, among: Option<Vec<Key>>) {
        let waiters = || {
            Kind::all()
                .filter(|kind| !names.is_empty() && kind.waits_by().is_some())
                .flat_map(|kind| self.keys(kind))
                .collect()
        };
        for (key, path) in among.unwrap_or_else(waiters).into_iter().flat_map(|key| LINKS.map(|path| (key, path))) {
            let Some(record) =
                self.record(key).filter(|record| record.texts(path).any(|name| names.contains_key(name)))
            else {
                continue;
            };
            let links: Value =
                record.texts(path).filter_map(|name| names.get(name).map_or(Some(name), Option::as_deref)).collect();
            self.with_file(|file| file.document.set(key, path, Some(links)));
        }
    }
}

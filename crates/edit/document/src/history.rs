//! Steps that can be undone.

use std::collections::BTreeMap;

use crate::Key;
use crate::snapshot::Slot;

#[derive(Debug)]
struct Step {
    /// No other step has had it.
    number: u64,
    /// What each record is on the other side of the step.
    others: BTreeMap<Key, Slot>,
}

#[derive(Debug, Default)]
pub(crate) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    steps_begun: u64,
    is_in_step: bool,
}

impl History {
    pub(crate) fn note(&mut self, key: Key, before: Slot) {
        if !std::mem::replace(&mut self.is_in_step, true) {
            self.steps_begun += 1;
            self.undone.clear();
            self.done.push(Step { number: self.steps_begun, others: BTreeMap::new() });
        }
        if let Some(step) = self.done.last_mut() {
            step.others.entry(key).or_insert(before);
        }
    }

    pub(crate) fn end_step(&mut self) {
        self.is_in_step = false;
    }

    /// Undoing back to a place in the history gives the same number again.
    pub(crate) fn place(&self) -> u64 {
        self.done.last().map_or(0, |step| step.number)
    }

    pub(crate) fn can(&self, is_back: bool) -> bool {
        !if is_back { &self.done } else { &self.undone }.is_empty()
    }

    pub(crate) fn travel(&mut self, is_back: bool, mut swap: impl FnMut(Key, &mut Slot)) {
        self.end_step();
        let (from, to) = if is_back { (&mut self.done, &mut self.undone) } else { (&mut self.undone, &mut self.done) };
        if let Some(mut step) = from.pop() {
            step.others.iter_mut().for_each(|(&key, slot)| swap(key, slot));
            to.push(step);
        }
    }
}

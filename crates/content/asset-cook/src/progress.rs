use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How far loading has come.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// From 0 to 1.
    pub share: f32,
    /// The source that was last found missing from the cache.
    pub cooking: Option<String>,
}

type Listener = Box<dyn Fn(&Report) + Send>;

#[derive(Default)]
struct State {
    report: Report,
    /// The share at which this stage ends, and how many of its assets are still to come.
    stage: (f32, usize),
    cooked: usize,
    listener: Option<Listener>,
}

/// Counts assets as they are handed out. Its clones all count together.
#[derive(Clone, Default)]
pub struct Progress(Arc<Mutex<State>>);

impl fmt::Debug for Progress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report().fmt(formatter)
    }
}

impl Progress {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.state();
        change(&mut state);
        state.listener.iter().for_each(|listener| listener(&state.report));
    }

    /// `listener` is told of every change, on whichever thread makes it.
    pub fn listen(&self, listener: impl Fn(&Report) + Send + 'static) {
        self.state().listener = Some(Box::new(listener));
    }

    pub fn report(&self) -> Report {
        self.state().report.clone()
    }

    /// How many assets were not in the cache.
    pub fn cooked_count(&self) -> usize {
        self.state().cooked
    }

    /// The next `assets` take the share from the first of `shares` to the second.
    pub fn stage(&self, [from, to]: [f32; 2], assets: usize) {
        self.change(|state| (state.report.share, state.stage) = (from, (to, assets)));
    }

    pub(crate) fn cook(&self, source: String) {
        self.change(|state| (state.report.cooking, state.cooked) = (Some(source), state.cooked + 1));
    }

    pub(crate) fn hand_out(&self) {
        self.change(|State { report, stage: (to, left), .. }| {
            if let Some(fewer) = left.checked_sub(1) {
                report.share += (*to - report.share) / std::mem::replace(left, fewer) as f32;
            }
        });
    }
}

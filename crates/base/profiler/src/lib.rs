//! Puffin scopes named at run time, named worker threads, and memory over time.
//!
//! `puffin::profile_scope!` keeps one name for each call site, so every system or pass run from one loop
//! would share it. A [`Scope`] has a name of its own and points at the code that made it.

mod memory;

use std::cell::OnceCell;
use std::num::NonZeroUsize;
use std::panic::Location;

pub use memory::{MIN_READINGS, has_grown, peak_resident_mb, resident_mb};

/// A named span of work, announced to the profiler the first time it is measured.
#[derive(Debug)]
pub struct Scope {
    name: &'static str,
    origin: &'static Location<'static>,
    id: OnceCell<puffin::ScopeId>,
}

impl Scope {
    pub fn new(name: &'static str, origin: &'static Location<'static>) -> Self {
        Self { name, origin, id: OnceCell::new() }
    }

    /// Measures until the result is dropped. Costs one load while profiling is off.
    #[must_use]
    pub fn enter(&self) -> Option<puffin::ProfilerScope> {
        puffin::are_scopes_on().then(|| {
            let announce = || {
                puffin::ThreadProfiler::call(|thread| {
                    thread.register_named_scope(self.name, "", self.origin.file(), self.origin.line())
                })
            };
            puffin::ProfilerScope::new(*self.id.get_or_init(announce), "")
        })
    }
}

/// Starts rayon's global pool with threads named `worker N`, one for each core unless `count` is given.
pub fn start_workers(count: Option<NonZeroUsize>) -> Result<(), rayon::ThreadPoolBuildError> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(count.map_or(0, NonZeroUsize::get))
        .thread_name(|index| format!("worker {index}"))
        .build_global()
}

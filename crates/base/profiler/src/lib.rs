//! Puffin scopes named at run time, named worker threads, and memory over time.
//!
//! `puffin::profile_scope!` keeps one name for each call site, so every system or pass run from one loop
//! would share it. A [`Scope`] has a name of its own and points at the code that made it.

use std::cell::OnceCell;
use std::num::NonZeroUsize;
use std::panic::Location;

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

/// How many megabytes of memory this process holds, on a system that says so in `/proc`.
pub fn resident_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?;
    kilobytes.parse::<f64>().ok().map(|kilobytes| kilobytes / 1024.0)
}

/// Whether a series that should be level has grown: the median of its last third is above that of its first by more
/// than `share` of it. Medians pass over what an allocator holds on to for a while.
pub fn has_grown(series: &[f64], share: f64) -> bool {
    let median = |part: &[f64]| {
        let mut part = part.to_vec();
        part.sort_by(f64::total_cmp);
        part.get(part.len() / 2).copied().unwrap_or(0.0)
    };
    let third = series.len().div_ceil(3);
    median(&series[series.len() - third..]) > median(&series[..third]) * (1.0 + share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_rise_is_growth_and_a_spike_is_not() {
        let rising: Vec<f64> = (0..9).map(|round| f64::from(100 + round * 3)).collect();
        assert!(has_grown(&rising, 0.1) && !has_grown(&rising, 0.3) && !has_grown(&[], 0.0));
        assert!(!has_grown(&[90.0, 100.0, 101.0, 99.0, 100.0, 100.0, 100.0, 190.0, 100.0], 0.1));
    }
}

//! Loading a level behind the game's back, and again whenever a file changes.

use std::thread;
use std::time::Duration;

use crossbeam::channel::{Receiver, RecvTimeoutError, Sender, unbounded};
use source_text::Fault;

use crate::{Assets, LoadedLevel, Visuals};

const LOOK_EVERY: Duration = Duration::from_millis(200);

/// All that is needed to play and draw a level.
#[derive(Debug)]
#[non_exhaustive]
pub struct Loaded {
    pub assets: Assets,
    pub level: LoadedLevel,
    pub visuals: Visuals,
}

/// Its threads end when it is dropped.
#[derive(Debug)]
pub struct Watcher {
    results: Receiver<Result<Loaded, Fault>>,
    _alive: Sender<()>,
}

impl Watcher {
    /// `level` is a campaign number, a name or a file.
    pub fn start(assets: &Assets, level: String) -> Result<Self, Fault> {
        let assets = assets.clone();
        // Workers of its own, so that no tick waits behind a model.
        let workers = rayon::ThreadPoolBuilder::new().thread_name(|index| format!("cook {index}"));
        let workers = workers.start_handler(|_| crash::contain_thread()).build().map_err(Fault::new)?;
        let ((sender, results), (alive, is_alive)) = (unbounded(), unbounded());
        let watch = move || {
            let load = || {
                let assets = assets.reopen()?;
                let level = assets.level(&level)?;
                Ok(Loaded { visuals: assets.visuals(&level)?, assets, level })
            };
            let (mut loaded, mut seen) = (None, Some(assets.stamp(&level)));
            loop {
                // Only once the files hold still, so that a half-written export is seldom read.
                let now = Some(assets.stamp(&level));
                if std::mem::replace(&mut seen, now) == now && std::mem::replace(&mut loaded, now) != now {
                    let loaded = crash::contain(|| workers.install(load));
                    drop(sender.send(loaded.unwrap_or_else(|panic| Err(Fault::new(panic)))));
                }
                if is_alive.recv_timeout(LOOK_EVERY) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        };
        thread::Builder::new().name("watch assets".to_owned()).spawn(watch).map_err(Fault::new)?;
        Ok(Self { results, _alive: alive })
    }

    /// The latest result, if there is one that has not been taken. It never waits.
    pub fn poll(&self) -> Option<Result<Loaded, Fault>> {
        self.results.try_iter().last()
    }
}

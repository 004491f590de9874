//! Takes up changed effects while the game runs.

use std::time::{Duration, Instant};

use asset_load::{Assets, LoadedLevel, Visuals};
use source_text::Fault;

const LOOK_EVERY: Duration = Duration::from_millis(250);

pub(crate) struct Reloader<'a> {
    assets: &'a Assets,
    level: LoadedLevel,
    looked_at: Instant,
    last_seen: u64,
    loaded: u64,
}

impl<'a> Reloader<'a> {
    /// Also loads the visuals for the first time.
    pub(crate) fn start(assets: &'a Assets, level: LoadedLevel) -> Result<(Self, Visuals), Fault> {
        let (stamp, visuals) = (assets.effects_stamp(), assets.visuals(&level)?);
        Ok((Self { assets, level, looked_at: Instant::now(), last_seen: stamp, loaded: stamp }, visuals))
    }

    /// Loads them again once for each change, as soon as the files hold still.
    pub(crate) fn poll(&mut self) -> Option<Result<Visuals, Fault>> {
        if self.looked_at.elapsed() < LOOK_EVERY {
            return None;
        }
        self.looked_at = Instant::now();
        let seen = self.assets.effects_stamp();
        let is_due =
            std::mem::replace(&mut self.last_seen, seen) == seen && std::mem::replace(&mut self.loaded, seen) != seen;
        is_due.then(|| self.assets.visuals(&self.level))
    }
}

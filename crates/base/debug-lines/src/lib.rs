//! Lines and shapes for developers, from any system on any thread.
//!
//! Each is drawn in a named *layer*, and stays until that layer is drawn again, so a system that runs once a tick
//! shows steadily at any frame rate. A layer that nobody has asked to see costs one atomic load while all are
//! hidden. Nothing can be read back by those who draw, so drawing cannot change a simulation.
//!
//! ```
//! use glam::Vec3;
//!
//! debug_lines::show("sight", true);
//! debug_lines::draw("sight", |pen| pen.colour([255, 200, 0]).circle(Vec3::ZERO, 8.0));
//! let mut lines = Vec::new();
//! debug_lines::collect(&mut lines);
//! assert!(lines.iter().all(|line| (line.from.length() - 8.0).abs() < 1e-4) && !lines.is_empty());
//! ```

mod pen;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use pen::{Line, Pen};

#[derive(Default)]
struct Layer {
    is_shown: bool,
    lines: Vec<Line>,
}

static LAYERS: Mutex<BTreeMap<&str, Layer>> = Mutex::new(BTreeMap::new());
static IS_WATCHED: AtomicBool = AtomicBool::new(false);

fn lock() -> MutexGuard<'static, BTreeMap<&'static str, Layer>> {
    LAYERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Replaces what `layer` holds. `draw` is called only if the layer is shown.
pub fn draw(layer: &'static str, draw: impl FnOnce(&mut Pen)) {
    if !IS_WATCHED.load(Ordering::Relaxed) {
        return;
    }
    let taken =
        Some(lock().entry(layer).or_default()).filter(|held| held.is_shown).map(|held| std::mem::take(&mut held.lines));
    if let Some(lines) = taken {
        let mut pen = Pen::new(lines);
        draw(&mut pen);
        lock().entry(layer).or_default().lines = pen.into_lines();
    }
}

pub fn show(layer: &'static str, is_shown: bool) {
    IS_WATCHED.store(true, Ordering::Relaxed);
    lock().entry(layer).or_default().is_shown = is_shown;
}

/// Each layer that has offered to draw since this or [`show`] was first called, and whether it is shown.
pub fn layers() -> Vec<(&'static str, bool)> {
    IS_WATCHED.store(true, Ordering::Relaxed);
    lock().iter().map(|(&name, layer)| (name, layer.is_shown)).collect()
}

/// Appends the lines of every layer that is shown.
pub fn collect(lines: &mut Vec<Line>) {
    if IS_WATCHED.load(Ordering::Relaxed) {
        lock().values().filter(|layer| layer.is_shown).for_each(|layer| lines.extend(&layer.lines));
    }
}

#[cfg(test)]
mod tests {
    use geometry::Aabb;
    use glam::Vec3;

    use super::*;

    #[test]
    fn a_layer_keeps_its_latest_drawing_and_a_hidden_one_is_never_drawn() {
        let count = || {
            let mut lines = Vec::new();
            collect(&mut lines);
            lines.len()
        };
        show("boxes", true);
        draw("hidden", |_| panic!("nobody asked for this"));
        for _ in 0..2 {
            draw("boxes", |pen| pen.bounds(Aabb::around(Vec3::ZERO, Vec3::ONE)));
            assert_eq!([count(), count()], [12, 12]);
        }
        assert_eq!(layers(), [("boxes", true), ("hidden", false)]);
        show("boxes", false);
        assert_eq!(count(), 0);
    }
}

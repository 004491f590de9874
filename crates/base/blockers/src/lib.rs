//! The solid world: walls and props as upright prisms, and swept queries through them.
//!
//! A sweep is exact over its whole length, so nothing tunnels at any speed. What lies below the path, a pit or low
//! rubble, does not stop it.

use geometry::{Aabb, plan};
use glam::{Vec2, Vec3};
use serde::Serialize;
use spatial::BoxTree;

/// An outline in the plan, solid between two heights.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Blocker {
    pub outline: Vec<Vec2>,
    pub bottom: f32,
    pub top: f32,
    /// It blocks only while this door is closed.
    pub door: Option<u8>,
}

impl Blocker {
    pub fn new(outline: Vec<Vec2>, bottom: f32, top: f32) -> Self {
        Self { outline, bottom, top, door: None }
    }

    fn bounds(&self) -> Aabb {
        Aabb::of_points(self.outline.iter().flat_map(|&at| [plan::lift(at, self.bottom), plan::lift(at, self.top)]))
    }

    /// The share of the way at which a level disc first touches it.
    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let [enters, leaves] = span_between(from.y, to.y, self.bottom, self.top);
        if enters > leaves {
            return None;
        }
        let [start, end] = [enters, leaves].map(|share| plan::of(from.lerp(to, share)));
        if plan::contains(&self.outline, start) {
            return Some(enters);
        }
        let touches = plan::edges(&self.outline).filter_map(|edge| touch(edge, start, end - start, radius));
        touches.min_by(f32::total_cmp).map(|share| enters + share * (leaves - enters))
    }
}

/// The shares of the way between which a value is from `least` to `most`. They are out of order if it never is.
fn span_between(from: f32, to: f32, least: f32, most: f32) -> [f32; 2] {
    if from == to {
        return if (least..=most).contains(&from) { [0.0, 1.0] } else { [1.0, 0.0] };
    }
    let [a, b] = [least, most].map(|bound| (bound - from) / (to - from));
    [a.min(b).max(0.0), a.max(b).min(1.0)]
}

/// The share of `step` at which a disc meets an edge. One that overlaps it already is stopped only if it goes deeper.
fn touch([a, b]: [Vec2; 2], start: Vec2, step: Vec2, radius: f32) -> Option<f32> {
    let away = start - plan::nearest_on_segment(a, b, start);
    if away.length() <= radius {
        return (away.dot(step) < 0.0).then_some(0.0);
    }
    let corner = |corner: Vec2| {
        let (length, offset) = (step.length(), corner - start);
        let (along, aside) = (offset.dot(step) / length, offset.perp_dot(step) / length);
        (aside.abs() <= radius).then(|| (along - (radius * radius - aside * aside).sqrt()) / length)
    };
    let normal = (b - a).perp().normalize_or_zero() * plan::side(a, b, start).signum();
    let share = (radius - normal.dot(start - a)) / normal.dot(step);
    let along = (start + step * share - a).dot(b - a);
    let face = (normal.dot(step) < 0.0 && (0.0..=a.distance_squared(b)).contains(&along)).then_some(share);
    [face, corner(a), corner(b)]
        .into_iter()
        .flatten()
        .filter(|share| (0.0..=1.0).contains(share))
        .min_by(f32::total_cmp)
}

/// All of a level's blockers.
#[derive(Debug, Serialize)]
pub struct Blockers {
    all: Vec<Blocker>,
    #[serde(skip)]
    tree: BoxTree,
}

impl Default for Blockers {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Blockers {
    pub fn new(all: Vec<Blocker>) -> Self {
        Self { tree: BoxTree::new(all.iter().map(Blocker::bounds)), all }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Blocker> {
        self.all.iter()
    }

    /// The share of the way from `from` to `to` at which a level disc is first stopped, if it is.
    pub fn sweep(&self, from: Vec3, to: Vec3, radius: f32, is_closed: impl Fn(u8) -> bool) -> Option<f32> {
        let is_crossed = |bounds: Aabb| {
            let Aabb { min, max } = bounds.grown(radius + 1e-3);
            let spans = [0, 1, 2].map(|axis| span_between(from[axis], to[axis], min[axis], max[axis]));
            spans.iter().map(|span| span[0]).fold(0.0, f32::max) <= spans.iter().map(|span| span[1]).fold(1.0, f32::min)
        };
        let mut first: Option<f32> = None;
        self.tree.visit(is_crossed, |index| {
            let blocker = &self.all[index];
            if let Some(share) = blocker.door.is_none_or(&is_closed).then(|| blocker.sweep(from, to, radius)).flatten()
            {
                first = Some(first.map_or(share, |first| first.min(share)));
            }
        });
        first
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;

    fn slab(centre: Vec2, half: Vec2, top: f32) -> Blocker {
        Blocker::new(
            [half, half * Vec2::new(-1.0, 1.0), -half, half * Vec2::new(1.0, -1.0)].map(|to| centre + to).to_vec(),
            0.0,
            top,
        )
    }

    #[test]
    fn a_sweep_agrees_with_very_small_steps() {
        let mut rng = Rng::new(1, "sweeps");
        let triangle = |rng: &mut Rng| {
            let centre = Vec2::from(rng.in_disc()) * 12.0;
            Blocker::new((0..3).map(|_| centre + Vec2::from(rng.in_disc()) * 2.0).collect(), 0.0, rng.range(0.2, 3.0))
        };
        let (world, mut stopped) = (Blockers::new((0..30).map(|_| triangle(&mut rng)).collect()), 0);
        let overlaps = |at: Vec3, radius: f32| {
            world.iter().filter(|blocker| at.y <= blocker.top).any(|Blocker { outline, .. }| {
                let at = plan::of(at);
                plan::contains(outline, at) || plan::nearest_on_outline(outline, at).distance(at) <= radius
            })
        };
        for _ in 0..300 {
            let (y, radius) = (rng.range(0.1, 2.5), rng.range(0.02, 0.8));
            let [from, to] = [0, 1].map(|_| plan::lift(Vec2::from(rng.in_disc()) * 14.0, y));
            if overlaps(from, radius) {
                continue;
            }
            let found = world.sweep(from, to, radius, |_| true);
            let mut before =
                (0..=1000).map(|step| step as f32 / 1000.0).take_while(|&share| share < found.unwrap_or(2.0));
            assert!(!before.any(|share| overlaps(from.lerp(to, share), radius - 1e-3)));
            assert!(found.is_none_or(|share| overlaps(from.lerp(to, share), radius + 1e-3)));
            stopped += usize::from(found.is_some());
        }
        assert!(stopped > 60, "{stopped}");
    }

    #[test]
    fn a_sheet_stops_any_speed_while_rubble_and_open_doors_stop_none() {
        let mut door = slab(Vec2::X * 3.0, Vec2::new(0.2, 2.0), 2.0);
        door.door = Some(4);
        let world = Blockers::new(vec![
            slab(Vec2::X, Vec2::splat(0.5), 0.4),
            door,
            slab(Vec2::X * 5.0, Vec2::new(1e-3, 2.0), 2.0),
        ]);
        for (length, radius) in [(5.1, 0.0), (60.0, 0.3), (10_000.0, 0.0)] {
            let reached = |closed| {
                world.sweep(Vec3::Y, Vec3::new(length, 1.0, 0.0), radius, |door| door == closed).unwrap() * length
            };
            assert!((reached(0) + radius - 5.0).abs() < 0.01 && (reached(4) + radius - 2.8).abs() < 0.01);
        }
        // One who leans on it may leave, and a shot from above comes down on it.
        assert_eq!(world.sweep(Vec3::new(4.9, 1.0, 0.0), Vec3::new(4.0, 1.0, 1.0), 0.3, |_| false), None);
        assert!(world.sweep(Vec3::new(0.0, 1.4, 0.0), Vec3::new(1.4, 0.0, 0.0), 0.0, |_| false).is_some());
    }
}

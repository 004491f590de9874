//! Moving a disc against walls.

use geometry::plan;
use glam::Vec2;

use crate::{Location, NavMesh};

/// A move is cut into strides of this share of the radius, too short to hop through a narrow gap.
const STRIDE: f32 = 1.0 / 3.0;
const MAX_STRIDES: f32 = 1024.0;
/// The share of its radius that a disc may be squeezed to.
const SQUEEZE: f32 = 0.9;
const SETTLED_M: f32 = 1e-4;
const MAX_PUSHES: usize = 6;

/// A wall near a disc.
#[derive(Clone, Copy)]
struct Contact {
    away: Vec2,
    depth_m: f32,
}

impl NavMesh {
    /// Moves a disc by `step`, sliding along walls and round corners. A zero step pushes it out of walls it overlaps.
    ///
    /// The mesh always [holds](Self::holds) the result: a step that is not finite counts as zero, and a start that
    /// is off its triangle, or under a closed door, is first put back on the mesh.
    pub fn slide(&self, from: Location, step: Vec2, radius_m: f32) -> Location {
        let mut at = self.settle(from);
        let to = plan::of(at.position) + step;
        if self.face(at.triangle).contains(to) && step.length_squared() <= (radius_m * STRIDE) * (radius_m * STRIDE) {
            // Most steps stay on their triangle and touch no wall.
            let mut is_free = true;
            self.walls_around(at.triangle, to, radius_m, |_, _| is_free = false);
            if is_free && step != Vec2::ZERO {
                return self.place(at.triangle, to);
            }
        }
        let across_m = self.bounds().size().length();
        let radius_m = if radius_m > 0.0 { radius_m.min(across_m) } else { 0.0 };
        let step =
            if step.is_finite() { step.as_dvec2().clamp_length_max(across_m.into()).as_vec2() } else { Vec2::ZERO };
        if radius_m == 0.0 {
            return self.slide_point(at, step);
        }
        let strides = (step.length() / (radius_m * STRIDE)).ceil().clamp(1.0, MAX_STRIDES);
        for _ in 0..strides as u32 {
            let (next, clearance_m) = self.push_off_walls(self.slide_point(at, step / strides), radius_m);
            let is_squeezed = clearance_m < radius_m * SQUEEZE;
            if next == at || is_squeezed && clearance_m < self.clearance_m(at, radius_m) - SETTLED_M * 0.1 {
                break;
            }
            at = next;
        }
        at
    }

    fn slide_point(&self, mut at: Location, step: Vec2) -> Location {
        if step == Vec2::ZERO {
            return at;
        }
        let mut target = plan::of(at.position) + step;
        for _ in 0..4 {
            let walk = self.walk(at, target, |_, _| {});
            at = walk.end;
            let Some([a, b]) = walk.wall else { break };
            let rest = (target - plan::of(at.position)).project_onto_normalized((b - a).normalize_or_zero());
            if rest.dot(step) <= 0.0 {
                break;
            }
            target = plan::of(at.position) + rest;
        }
        at
    }

    /// Also gives the clearance reached, up to the radius.
    fn push_off_walls(&self, mut at: Location, radius_m: f32) -> (Location, f32) {
        for _ in 0..MAX_PUSHES {
            let first = self.worst_contact(at, radius_m, Vec2::ZERO);
            let Some(first) = first else { return (at, radius_m) };
            let mut push = first.away * first.depth_m;
            if let Some(second) = self.worst_contact(at, radius_m, push) {
                push = push_off_both(first, second, radius_m);
            }
            if push.length() < SETTLED_M * 0.5 {
                break;
            }
            at = self.slide_point(at, push);
        }
        (at, self.clearance_m(at, radius_m))
    }

    /// The wall that the disc would overlap most after `push`.
    fn worst_contact(&self, at: Location, radius_m: f32, push: Vec2) -> Option<Contact> {
        let point = plan::of(at.position);
        let (mut worst, mut worst_m) = (None, SETTLED_M);
        self.walls_around(at.triangle, point, radius_m + push.length(), |_, [a, b]| {
            let offset = -plan::nearest_on_segment(a - point, b - point, Vec2::ZERO);
            let (inward, distance_m) = ((b - a).perp().normalize_or_zero(), offset.length());
            let away = if distance_m > 0.001 { offset / distance_m } else { inward };
            let depth_m = radius_m - distance_m;
            if away.dot(inward) > -0.001 && depth_m - away.dot(push) > worst_m {
                (worst, worst_m) = (Some(Contact { away, depth_m }), depth_m - away.dot(push));
            }
        });
        worst
    }
}

/// The push that leaves a disc touching both walls or, where it does not fit, midway between them.
fn push_off_both(first: Contact, second: Contact, radius_m: f32) -> Vec2 {
    let both =
        (first.away.perp() * second.depth_m - second.away.perp() * first.depth_m) / first.away.perp_dot(second.away);
    if both.length() <= radius_m * 1.5 {
        both
    } else if first.away.dot(second.away) < 0.0 {
        first.away * (first.depth_m - second.depth_m) * 0.5
    } else {
        first.away * first.depth_m
    }
}

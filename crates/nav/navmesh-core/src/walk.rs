//! Straight lines along the surface.

use geometry::plan;
use glam::Vec2;

use crate::{Location, NavMesh};

/// A line may stray this far past a wall, so that rounding does not stop one that runs along it.
const GRAZE_M: f64 = 1e-4;
/// The share of its radius by which a disc may overlap a wall and still count as clear of it.
const SKIN: f32 = 0.02;

/// How a straight walk ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Walk {
    pub end: Location,
    /// The wall that stopped it short, if any.
    pub wall: Option<[Vec2; 2]>,
}

impl NavMesh {
    /// Walks a point toward `to` until it arrives or meets a wall.
    /// Calls `visit` with each triangle in turn and the piece of the line on it.
    pub fn walk(&self, from: Location, to: Vec2, mut visit: impl FnMut(u32, [Vec2; 2])) -> Walk {
        let (origin, target) = (plan::of(from.position).as_dvec2(), to.as_dvec2());
        let mut entry = plan::of(from.position);
        let (last, wall) = self.cross(from, to, |triangle, out_by| {
            let exit = out_by.map_or(to, |edge| {
                let [a, b] = edge.map(|end| end.as_dvec2());
                let inside = (b - a).perp_dot(origin - a).max(0.0);
                origin.lerp(target, inside / (inside - (b - a).perp_dot(target - a))).as_vec2()
            });
            visit(triangle, [std::mem::replace(&mut entry, exit), exit]);
        });
        Walk { end: self.place(last, entry), wall }
    }

    /// As [`walk`](Self::walk), but quicker: it tells only of the triangles, and gives the last unless it meets a wall.
    #[inline]
    pub fn trace(&self, from: Location, to: Vec2, mut visit: impl FnMut(u32)) -> Option<u32> {
        let (last, wall) = self.cross(from, to, |triangle, _| visit(triangle));
        wall.is_none().then_some(last)
    }

    /// Calls `visit` with each triangle and the edge by which the line leaves it. Gives the last, and any wall there.
    #[inline]
    fn cross(
        &self,
        from: Location,
        to: Vec2,
        mut visit: impl FnMut(u32, Option<[Vec2; 2]>),
    ) -> (u32, Option<[Vec2; 2]>) {
        let line = to.as_dvec2() - plan::of(from.position).as_dvec2();
        let (mut triangle, mut previous) = (from.triangle, None);
        for _ in 0..=self.triangle_count() {
            let face = self.face(triangle);
            let corners = face.plan.map(|corner| corner.as_dvec2() - to.as_dvec2());
            let leads_out = [0, 1, 2].map(|edge| {
                let (a, b) = (corners[edge], corners[(edge + 1) % 3]);
                let depth = a.perp_dot(b);
                depth < 0.0
                    && match self.beyond(face, edge) {
                        None => depth * depth > GRAZE_M * GRAZE_M * a.distance_squared(b),
                        beyond => beyond != previous,
                    }
            });
            let Some(mut edge) = (0..3).find(|&edge| leads_out[edge] && !leads_out[(edge + 2) % 3]) else {
                visit(triangle, None);
                return (triangle, None);
            };
            let second = (edge + 1) % 3;
            if leads_out[second] {
                // The corner between the two edges decides; a line right through it takes the open one.
                let offset = line.perp_dot(corners[second]);
                let is_through = offset * offset <= GRAZE_M * GRAZE_M * line.length_squared();
                let is_open = |edge| self.beyond(face, edge).is_some();
                if if is_through && is_open(edge) != is_open(second) { is_open(second) } else { offset < 0.0 } {
                    edge = second;
                }
            }
            visit(triangle, Some(face.edge(edge)));
            let Some(next) = self.beyond(face, edge) else { return (triangle, Some(face.edge(edge))) };
            (previous, triangle) = (Some(triangle), next);
        }
        (triangle, Some([to; 2]))
    }

    /// Whether a disc can travel straight to `to`; with no radius, whether the surface leads there.
    /// A disc that already overlaps a wall may move along or away from it.
    pub fn is_clear(&self, from: Location, to: Vec2, radius_m: f32) -> bool {
        if !(to.is_finite() && from.position.is_finite()) || self.trace(from, to, |_| {}).is_none() {
            return false;
        }
        let start = plan::of(from.position);
        let mut is_clear = true;
        if radius_m > 0.0 {
            self.walk(from, to, |triangle, piece| {
                if is_clear {
                    self.walls_near(triangle, piece, radius_m * (1.0 - SKIN), |[a, b]| {
                        let allowed_m = plan::distance_to_segment(a, b, start).min(radius_m) * (1.0 - SKIN);
                        is_clear &= plan::distance_between_segments(piece, [a, b]) >= allowed_m;
                    });
                }
            });
        }
        is_clear
    }
}

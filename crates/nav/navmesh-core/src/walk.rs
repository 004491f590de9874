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
        let (mut triangle, mut previous, mut entry) = (from.triangle, None, plan::of(from.position));
        for _ in 0..=self.triangle_count() {
            let face = self.face(triangle);
            let corners = face.plan.map(|corner| corner.as_dvec2());
            let depth = |edge: usize, point| (corners[(edge + 1) % 3] - corners[edge]).perp_dot(point - corners[edge]);
            let leads_out = [0, 1, 2].map(|edge| {
                let depth = depth(edge, target);
                depth < 0.0
                    && match face.neighbour(edge) {
                        None => depth < -GRAZE_M * corners[edge].distance(corners[(edge + 1) % 3]),
                        beyond => beyond != previous,
                    }
            });
            let Some(mut edge) = (0..3).find(|&edge| leads_out[edge] && !leads_out[(edge + 2) % 3]) else {
                visit(triangle, [entry, to]);
                return Walk { end: self.place(triangle, to), wall: None };
            };
            let second = (edge + 1) % 3;
            if leads_out[second] {
                // The corner between the two edges decides; a line right through it takes the open one.
                let offset = (target - origin).perp_dot(corners[second] - origin);
                let is_through = offset.abs() <= GRAZE_M * origin.distance(target);
                let open = [edge, second].map(|edge| face.neighbour(edge).is_some());
                if if is_through && open[0] != open[1] { open[1] } else { offset < 0.0 } {
                    edge = second;
                }
            }
            let inside = depth(edge, origin).max(0.0);
            let exit = origin.lerp(target, inside / (inside - depth(edge, target))).as_vec2();
            visit(triangle, [entry, exit]);
            let Some(next) = face.neighbour(edge) else {
                return Walk { end: self.place(triangle, exit), wall: Some(face.edge(edge)) };
            };
            (previous, triangle, entry) = (Some(triangle), next, exit);
        }
        Walk { end: self.place(triangle, entry), wall: Some([entry; 2]) }
    }

    /// Whether a disc can travel straight to `to`; with no radius, whether the surface leads there.
    /// A disc that already overlaps a wall may move along or away from it.
    pub fn is_clear(&self, from: Location, to: Vec2, radius_m: f32) -> bool {
        if !(to.is_finite() && from.position.is_finite()) || self.walk(from, to, |_, _| {}).wall.is_some() {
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

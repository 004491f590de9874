//! The shortest path of a point through a corridor.

use std::iter::successors;

use geometry::plan;
use glam::Vec2;
use navmesh_core::{Location, NavMesh};
use navmesh_search::Corridor;

use crate::Side;

#[derive(Clone, Debug, Default)]
pub(crate) struct TautString {
    triangles: Vec<u32>,
    rerouted: Vec<u32>,
    /// The start, the edge into each later triangle, and the end; each as right, left.
    portals: Vec<[Knot; 2]>,
    /// The start, the corners and the end. Leg `i` runs from knot `i` to the next.
    pub(crate) knots: Vec<Knot>,
    pub(crate) pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Knot {
    pub(crate) point: Vec2,
    /// The side of the wall it touches; none in the open and at the ends.
    pub(crate) wall: Option<Side>,
    portal: usize,
}

/// The part of a leg on one triangle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub(crate) leg: usize,
    pub(crate) triangle: u32,
    pub(crate) ends: [Vec2; 2],
}

impl TautString {
    /// Pulls the string from the corridor's start to the place nearest its end where a disc fits, and gives that place.
    pub(crate) fn pull(&mut self, mesh: &NavMesh, corridor: &Corridor, radius_m: f32) -> Location {
        self.triangles.clear();
        self.triangles.extend(corridor.triangles());
        self.pull_between(mesh, corridor.start(), corridor.end());
        let Some((index, on_string, end)) = self.last_standing_room(mesh, radius_m) else { return corridor.end() };
        if end != corridor.end() {
            self.triangles.truncate(index + 1);
            let walk = mesh.walk(on_string, plan::of(end.position), |onto, _| step_onto(&mut self.triangles, onto));
            self.pull_between(mesh, corridor.start(), walk.end);
        }
        end
    }

    fn pull_between(&mut self, mesh: &NavMesh, start: Location, end: Location) {
        // Every round shortens the string; the limit is only against rounding.
        for round in 0.. {
            self.find_portals(mesh, start, end);
            self.find_knots();
            if round > mesh.triangle_count() || !self.pass_open_knots(mesh) {
                break;
            }
        }
        self.cut_into_pieces();
    }

    /// Leads the corridor round the other side of each vertex in the open that the string has caught on, if any.
    fn pass_open_knots(&mut self, mesh: &NavMesh) -> bool {
        self.rerouted.clear();
        let mut copied = 0;
        for knot in self.knots[1..self.knots.len() - 1].iter().filter(|knot| knot.wall.is_none()) {
            let side = usize::from(self.portals[knot.portal][1].point == knot.point);
            let is_elsewhere = |&portal: &usize| self.portals[portal][side].point != knot.point;
            let first = (1..knot.portal).rfind(is_elsewhere).unwrap_or(0);
            let last = (knot.portal..self.triangles.len()).find(is_elsewhere).unwrap_or(self.triangles.len()) - 1;
            if first < copied {
                continue;
            }
            let next_round =
                |&triangle: &u32| mesh.edges(triangle).into_iter().find(|(edge, _)| edge[1 - side] == knot.point)?.1;
            let fan = successors(Some(self.triangles[first]), next_round).take(mesh.triangle_count());
            let fan = fan.take_while(|&triangle| triangle != self.triangles[last]);
            for triangle in self.triangles[copied..first].iter().copied().chain(fan) {
                step_onto(&mut self.rerouted, triangle);
            }
            copied = last;
        }
        if copied > 0 {
            self.triangles[copied..].iter().for_each(|&triangle| step_onto(&mut self.rerouted, triangle));
            std::mem::swap(&mut self.triangles, &mut self.rerouted);
        }
        copied > 0
    }

    /// The last place on the string from which a disc can be pushed clear of the walls: its piece, the place,
    /// and where the disc comes to rest.
    fn last_standing_room(&self, mesh: &NavMesh, radius_m: f32) -> Option<(usize, Location, Location)> {
        let stride_m = (radius_m * 0.25).max(0.01);
        self.pieces.iter().enumerate().rev().find_map(|(index, &Piece { triangle, ends: [from, to], .. })| {
            (0..=(from.distance(to) / stride_m).ceil() as u32).find_map(|strides| {
                let on_string = mesh.place(triangle, to.move_towards(from, strides as f32 * stride_m));
                let rest = mesh.slide(on_string, Vec2::ZERO, radius_m);
                let fits = mesh.clearance_m(rest, radius_m) >= radius_m * 0.99
                    && !mesh.crosses_narrow_gap(on_string, plan::of(rest.position), radius_m);
                fits.then_some((index, on_string, rest))
            })
        })
    }

    /// The side of the string on which a wall's vertex lies, if `leg` is the leg to say: the vertex is beside it, off
    /// the outside of the turn that ends it, or off an end of the string.
    pub(crate) fn side_of(&self, leg: usize, vertex: Vec2, [a, b]: [Vec2; 2]) -> Option<Side> {
        let (from, to) = (self.knots[leg], self.knots[leg + 1]);
        if let Some(side) = [from, to].iter().filter(|knot| knot.point == vertex).find_map(|knot| knot.wall) {
            return Some(side);
        }
        let forward = (to.point - from.point).try_normalize()?;
        let side = |leftward: f32| if leftward > 0.0 { Side::Left } else { Side::Right };
        if leg > 0 && forward.dot(vertex - from.point) < 0.0 {
            return None;
        }
        if let Some(next) = self.knots.get(leg + 2).filter(|_| forward.dot(vertex - to.point) > 0.0) {
            let onward = (next.point - to.point).normalize_or_zero();
            let leftward = (forward + onward).perp_dot(vertex - to.point);
            return (onward.dot(vertex - to.point) <= 0.0).then(|| side(leftward));
        }
        // A vertex on the string takes the side of its wall, which has the floor on its left.
        let mut offsets_m = [vertex, a, b].into_iter().map(|point| forward.perp_dot(point - from.point));
        Some(side(offsets_m.find(|offset_m| offset_m.abs() > 1e-4).unwrap_or(forward.dot(a - b))))
    }

    fn find_portals(&mut self, mesh: &NavMesh, start: Location, end: Location) {
        let lone = |at: Location, portal| [Knot { point: plan::of(at.position), wall: None, portal }; 2];
        self.portals.clear();
        self.portals.push(lone(start, 0));
        for (portal, pair) in (1..).zip(self.triangles.windows(2)) {
            let (edges, on_wall) = (mesh.edges(pair[0]), mesh.corners_on_wall(pair[0]));
            let edge = edges.iter().position(|&(_, beyond)| beyond == Some(pair[1])).unwrap_or_default();
            self.portals.push([(0, Side::Right), (1, Side::Left)].map(|(end, side)| Knot {
                point: edges[edge].0[end],
                wall: on_wall[(edge + end) % 3].then_some(side),
                portal,
            }));
        }
        self.portals.push(lone(end, self.portals.len()));
    }

    /// The funnel algorithm: narrow the view portal by portal, and turn where one side crosses the other.
    fn find_knots(&mut self) {
        let mut apex = self.portals[0][0];
        self.knots.clear();
        self.knots.push(apex);
        let (mut limits, mut next) = ([apex; 2], 1);
        while let Some(&portal) = self.portals.get(next) {
            next += 1;
            let [right, left] = portal.map(|end| end.point);
            let is_fresh = limits.iter().all(|limit| limit.point == apex.point);
            if is_fresh && plan::distance_to_segment(right, left, apex.point) < 1e-5 {
                // A portal through the apex hides nothing.
                continue;
            }
            for (this, other, inward) in [(0, 1, 1.0), (1, 0, -1.0)] {
                let from_apex = |knot: Knot| knot.point.as_dvec2() - apex.point.as_dvec2();
                let is_inward_of = |limit: Knot| from_apex(limit).perp_dot(from_apex(portal[this])) * inward;
                if is_inward_of(limits[this]) < 0.0 {
                    continue;
                }
                if is_inward_of(limits[other]) > 0.0 {
                    apex = limits[other];
                    self.knots.push(apex);
                    (limits, next) = ([apex; 2], apex.portal + 1);
                    break;
                }
                limits[this] = portal[this];
            }
        }
        self.knots.push(self.portals[self.portals.len() - 1][0]);
    }

    fn cut_into_pieces(&mut self) {
        self.pieces.clear();
        for (leg, pair) in self.knots.windows(2).enumerate() {
            let (from, to) = (pair[0].point, pair[1].point);
            let mut entry = from;
            for portal in pair[0].portal + 1..=pair[1].portal {
                let [right, left] = self.portals[portal].map(|end| end.point);
                let (before, after) = (plan::side(right, left, from), plan::side(right, left, to));
                let exit = match portal == pair[1].portal {
                    true => to,
                    false if before > after => from.lerp(to, (before / (before - after)).clamp(0.0, 1.0)),
                    false => entry,
                };
                let exit = plan::nearest_on_segment(right, left, exit);
                self.pieces.push(Piece { leg, triangle: self.triangles[portal - 1], ends: [entry, exit] });
                entry = exit;
            }
        }
    }
}

/// Extends a corridor, or shortens it if the step goes back.
fn step_onto(triangles: &mut Vec<u32>, triangle: u32) {
    match triangles[..] {
        [.., last] if last == triangle => {}
        [.., before, _] if before == triangle => triangles.truncate(triangles.len() - 1),
        _ => triangles.push(triangle),
    }
}

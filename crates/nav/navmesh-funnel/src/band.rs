//! Widening a point's path into a disc's: an elastic band round a circle at each wall vertex.

use std::f32::consts::{FRAC_PI_6, PI, TAU};

use geometry::plan;
use glam::Vec2;
use navmesh_core::{Location, NavMesh};

use crate::string::{Piece, TautString};

/// An arc becomes corners of at most this turn, which stand 3.5% of the radius outside it.
const MAX_TURN_RADIANS: f32 = FRAC_PI_6 + 0.001;
/// The band may cut a circle by this share of the radius.
const SKIN: f32 = 0.005;

#[derive(Clone, Debug, Default)]
pub(crate) struct Band {
    radius_m: f32,
    /// Every wall vertex that the band might touch, in order of leg.
    nearby: Vec<Peg>,
    /// The start, the vertices it does touch, and the end.
    pegs: Vec<Peg>,
}

#[derive(Clone, Copy, Debug)]
struct Peg {
    centre: Vec2,
    /// The radius: positive on the band's left, negative on its right, and zero at its ends.
    offset_m: f32,
    /// The legs of the string that arrive here and leave here.
    legs: [usize; 2],
}

impl Band {
    pub(crate) fn wrap(&mut self, mesh: &NavMesh, string: &TautString, end: Location, radius_m: f32) {
        self.radius_m = radius_m;
        let last_leg = string.knots.len() - 2;
        self.pegs.clear();
        self.pegs.push(Peg { centre: string.knots[0].point, offset_m: 0.0, legs: [0; 2] });
        self.pegs.extend(string.knots.iter().enumerate().filter_map(|(index, knot)| {
            knot.wall.map(|side| Peg { centre: knot.point, offset_m: radius_m * side.sign(), legs: [index - 1, index] })
        }));
        self.pegs.push(Peg { centre: plan::of(end.position), offset_m: 0.0, legs: [last_leg; 2] });
        self.gather(mesh, string);
        self.tighten();
    }

    /// The corners of a polygon just outside the band's arcs.
    pub(crate) fn turns(&self, turns: &mut Vec<Vec2>) {
        turns.clear();
        for &[before, peg, after] in self.pegs.array_windows() {
            let radians = turn_radians(before, peg, after).max(0.0);
            let count = (radians / MAX_TURN_RADIANS).ceil();
            let half_turn = Vec2::from_angle((radians / count * 0.5).copysign(peg.offset_m));
            let mut spoke = -tangent(before, peg).perp() * peg.offset_m / half_turn.x;
            for _ in 0..count as u32 {
                spoke = half_turn.rotate(spoke);
                turns.push(peg.centre + spoke);
                spoke = half_turn.rotate(spoke);
            }
        }
    }

    /// Lists the wall vertices near the string, each with the side it must stay on.
    fn gather(&mut self, mesh: &NavMesh, string: &TautString) {
        self.nearby.clear();
        let (radius_m, reach_m) = (self.radius_m, self.radius_m * 2.0);
        for pieces in string.pieces.chunk_by(|a, b| a.leg == b.leg) {
            let (leg, first_of_leg) = (pieces[0].leg, self.nearby.len());
            for &Piece { triangle, ends, .. } in pieces {
                mesh.walls_near(triangle, ends, reach_m, |wall| {
                    for centre in wall {
                        if plan::distance_to_segment(ends[0], ends[1], centre) <= reach_m
                            && !self.nearby[first_of_leg..].iter().any(|peg| peg.centre == centre)
                            && let Some(side) = string.side_of(leg, centre, wall)
                        {
                            self.nearby.push(Peg { centre, offset_m: radius_m * side.sign(), legs: [leg; 2] });
                        }
                    }
                });
            }
        }
    }

    /// Adds the circles that the band cuts and drops those it has left, until neither remains.
    fn tighten(&mut self) {
        let mut at = 0;
        for _ in 0..8 * (self.pegs.len() + self.nearby.len()) {
            let Some(&[peg, after, ..]) = self.pegs.get(at..) else { break };
            if let Some(intruder) = self.worst_intruder(peg, after) {
                self.pegs.insert(at + 1, intruder);
            } else if at > 0 && turn_radians(self.pegs[at - 1], peg, after) < 1e-4 {
                self.pegs.remove(at);
                at -= 1;
            } else {
                at += 1;
            }
        }
    }

    fn worst_intruder(&self, from: Peg, to: Peg) -> Option<Peg> {
        let forward = tangent(from, to);
        let length_m = forward.dot(to.centre - from.centre);
        let legs = from.legs[1].min(to.legs[0])..=from.legs[1].max(to.legs[0]);
        let first = self.nearby.partition_point(|peg| peg.legs[0] < *legs.start());
        let (mut worst, mut worst_m) = (None, (self.radius_m * SKIN).max(5e-4));
        for &peg in self.nearby[first..].iter().take_while(|peg| legs.contains(&peg.legs[0])) {
            let along_m = forward.dot(peg.centre - from.centre);
            let left_m = forward.perp_dot(peg.centre - from.centre) + from.offset_m;
            let depth_m = self.radius_m - left_m * peg.offset_m.signum();
            if depth_m > worst_m
                && along_m > 0.0
                && along_m < length_m
                && self.pegs.iter().all(|used| used.centre != peg.centre)
            {
                (worst, worst_m) = (Some(peg), depth_m);
            }
        }
        worst
    }
}

/// The direction of the band from one circle to the next; where they overlap, square to the line between them.
fn tangent(from: Peg, to: Peg) -> Vec2 {
    let (toward, distance_m) = (to.centre - from.centre).normalize_and_length();
    let sine = ((from.offset_m - to.offset_m) / distance_m.max(1e-9)).clamp(-1.0, 1.0);
    Vec2::new((1.0 - sine * sine).sqrt(), sine).rotate(toward)
}

/// How far the band bends round `peg`; negative if it bends away. Summed in parts, since it can pass half a turn.
fn turn_radians(before: Peg, peg: Peg, after: Peg) -> f32 {
    let angle =
        |from: Vec2, to: Vec2| plan::yaw_radians(Vec2::new(from.perp_dot(to), from.dot(to))) * peg.offset_m.signum();
    let (arriving, leaving) = (peg.centre - before.centre, after.centre - peg.centre);
    if arriving == Vec2::ZERO || leaving == Vec2::ZERO {
        return 0.0;
    }
    let between = angle(arriving, leaving);
    let between = if between < 0.01 - PI { between + TAU } else { between };
    angle(tangent(before, peg), arriving) + between + angle(leaving, tangent(peg, after))
}

//! How each pattern divides the ground into stones. Every outline is convex, and includes half its joints.

use std::f32::consts::TAU;

use determinism::Rng;
use geometry::plan;
use glam::{IVec2, Vec2};
use level::{Pattern, Paving};

use crate::rng_of;

/// The points of the star in a pattern of rings.
const RAYS: f32 = 8.0;

pub(crate) struct Piece {
    pub outline: Vec<Vec2>,
    pub is_inlay: bool,
    pub rng: Rng,
}

impl Piece {
    pub(crate) fn centre(&self) -> Vec2 {
        self.outline.iter().sum::<Vec2>() / self.outline.len() as f32
    }
}

/// The part of a convex outline that is not beyond the line through `point`, to which `outward` is normal.
pub(crate) fn clipped(outline: &[Vec2], point: Vec2, outward: Vec2) -> Vec<Vec2> {
    let clip = |[a, b]: [Vec2; 2]| {
        let (from, to) = ((a - point).dot(outward), (b - point).dot(outward));
        [(from <= 0.0).then_some(a), (from * to < 0.0).then(|| a.lerp(b, from / (from - to)))]
    };
    plan::edges(outline).flat_map(clip).flatten().collect()
}

/// Those whose middle lies in the square from `corner`, and perhaps a few more.
pub(crate) fn pieces(paving: &Paving, corner: Vec2, side_m: f32) -> Vec<Piece> {
    match paving.pattern {
        Pattern::Slabs => courses(corner, side_m, plan::heading(paving.yaw.to_radians()), |row| {
            (row as f32 + rng_of(IVec2::splat(row), 30).range(-0.18, 0.18)) * 0.68
        }),
        Pattern::Cobbles => cells(corner, side_m, Vec2::new(0.4, 0.31), 0.94),
        Pattern::Rings => paving.path.first().map_or(Vec::new(), |&centre| rings(centre, paving.width.0 * 0.5)),
        _ => cells(corner, side_m, Vec2::new(0.66, 0.56), 0.75),
    }
}

/// The ground nearest to each point of a jittered grid. Only `kept` of the points are there, so sizes differ.
fn cells(corner: Vec2, side_m: f32, pitch_m: Vec2, kept: f32) -> Vec<Piece> {
    let site = |cell: IVec2| {
        let mut rng = rng_of(cell, 20);
        let jitter = Vec2::new(rng.range(0.0, 0.55) + (cell.y & 1) as f32 * 0.45, rng.range(0.3, 0.7));
        rng.chance(kept).then_some((cell.as_vec2() + jitter) * pitch_m)
    };
    let block =
        |low: IVec2, high: IVec2| (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)));
    let piece = |cell: IVec2| {
        let centre = site(cell)?;
        let square =
            [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|side| centre + Vec2::from(side) * pitch_m);
        let others = block(cell - 2, cell + 2).filter(|&other| other != cell).filter_map(site);
        let outline =
            others.fold(square.to_vec(), |left, other| clipped(&left, centre.midpoint(other), other - centre));
        Some(Piece { outline, is_inlay: false, rng: rng_of(cell, 21) })
    };
    block((corner / pitch_m).floor().as_ivec2() - 1, ((corner + side_m) / pitch_m).as_ivec2() + 1)
        .filter_map(piece)
        .collect()
}

/// Rows of uneven slabs that run `along`. `edge_m` says how far across each row begins, and must rise with it.
pub(crate) fn courses(corner: Vec2, side_m: f32, along: Vec2, edge_m: impl Fn(i32) -> f32) -> Vec<Piece> {
    const SLAB_M: f32 = 1.0;
    let (middle, reach_m, mut pieces) = (corner + side_m * 0.5, side_m * 0.75 + SLAB_M, Vec::new());
    let pitch_m = (edge_m(64) - edge_m(0)) / 64.0;
    let span = |middle_m: f32, pitch_m: f32| {
        ((middle_m - reach_m) / pitch_m) as i32 - 1..=((middle_m + reach_m) / pitch_m) as i32
    };
    for row in span(middle.dot(along.perp()) - edge_m(0), pitch_m) {
        let end_m = |slab: i32| {
            (slab as f32 + (row & 1) as f32 * 0.5 + rng_of(IVec2::new(slab, row), 31).range(-0.28, 0.28)) * SLAB_M
        };
        pieces.extend(span(middle.dot(along), SLAB_M).map(|slab| {
            let place = |[ahead, across]: [i32; 2]| along * end_m(slab + ahead) + along.perp() * edge_m(row + across);
            let outline = [[0, 0], [1, 0], [1, 1], [0, 1]].map(place).to_vec();
            Piece { outline, is_inlay: false, rng: rng_of(IVec2::new(slab, row), 32) }
        }));
    }
    pieces
}

/// A kerb and a fillet round rings of wedges, across which lie the rays of a star.
fn rings(centre: Vec2, radius_m: f32) -> Vec<Piece> {
    let (mut pieces, count) = (Vec::new(), (radius_m / 0.62).round().clamp(3.0, 64.0) as i32);
    let radius = |ring: i32| radius_m * (ring as f32 / count as f32).max(0.001);
    for ring in 0..count {
        let (inner, outer) = (radius(ring), radius(ring + 1));
        let is_border = ring >= count - 2;
        let wedges = RAYS * 2.0 * (outer * TAU / RAYS / if is_border { 1.3 } else { 2.0 }).round().max(1.0);
        for wedge in 0..wedges as i32 {
            let turns =
                [0, 1].map(|side| (wedge + side) as f32 / wedges + if is_border { ring as f32 * 0.37 } else { 0.0 });
            let at = |turn: f32, radius_m: f32| centre + Vec2::from_angle(turn * TAU) * radius_m;
            let outline = vec![at(turns[0], inner), at(turns[0], outer), at(turns[1], outer), at(turns[1], inner)];
            let rng = rng_of(IVec2::new(wedge, ring), 33);
            if is_border {
                pieces.push(Piece { outline, is_inlay: ring == count - 1, rng });
                continue;
            }
            // The edge of the nearest ray runs from its tip to the notch beside it.
            let ray = ((turns[0] + turns[1]) * 0.5 * RAYS).round() / RAYS;
            let tip = at(ray, radius(count - 2) * if (ray * RAYS) as i32 % 2 == 0 { 1.0 } else { 0.8 });
            let notch = at(ray + (0.5 / RAYS).copysign(turns[0] + turns[1] - 2.0 * ray), radius_m * 0.36);
            let outward = (tip - notch).perp() * (tip - notch).perp().dot(tip - centre).signum();
            for (is_inlay, outward) in [(true, outward), (false, -outward)] {
                pieces.push(Piece {
                    outline: clipped(&outline, tip, outward),
                    is_inlay,
                    rng: rng.fork(is_inlay.into()),
                });
            }
        }
    }
    pieces.retain(|piece| piece.outline.len() >= 3);
    pieces
}

//! Which stones lie where: pavings one over another, worn and cracked, and the steps of ramps.

use geometry::plan;
use glam::{Vec2, Vec3};
use level::{Floor, Pattern, Paving};

use crate::patterns::{self, Piece, clipped};
use crate::stone::{self, Stone};
use crate::{CHUNK_M, Chunk, STEP_M, Terrain, noise};

pub(crate) fn add(terrain: &Terrain<'_>, corner: Vec2, chunk: &mut Chunk) {
    let is_ours = |piece: &Piece| (piece.centre() / CHUNK_M).floor() == corner / CHUNK_M;
    let all = &terrain.look.paving;
    for (index, paving) in
        all.iter().enumerate().filter(|(_, paving)| paving.depth_m(corner + CHUNK_M * 0.5) > -CHUNK_M)
    {
        for piece in patterns::pieces(paving, corner, CHUNK_M).into_iter().filter(is_ours) {
            lay(terrain, piece, paving, &all[index + 1..], chunk);
        }
    }
    for floor in terrain.step_tree.near([corner, corner + CHUNK_M], CHUNK_M) {
        add_steps(terrain, &terrain.look.floors[floor], corner, is_ours, chunk);
    }
}

fn lay(terrain: &Terrain<'_>, piece: Piece, paving: &Paving, above: &[Paving], chunk: &mut Chunk) {
    let (centre, Piece { mut outline, is_inlay, mut rng }) = (piece.centre(), piece);
    // Stones thin out toward the edge and go missing in patches, but a border holds.
    let fray_m =
        if paving.pattern == Pattern::Rings { 0.0 } else { rng.range(-0.3, 0.3) + noise(centre / 1.5, 23) - 0.5 };
    let soundness = noise(centre / 2.2, 22) * 0.75 + rng.unit() * 0.25 - paving.wear.0;
    if paving.depth_m(centre) < fray_m || soundness < 0.0 || terrain.is_on_steps(centre) {
        return;
    }
    for (upper, nearest) in above.iter().filter_map(|upper| Some((upper, upper.nearest(centre)?))) {
        let away = (centre - nearest).normalize_or(Vec2::X);
        // An edge that frays has the lower stones under it.
        let edge_m = upper.width.0 * 0.5 - if upper.pattern == Pattern::Rings { 0.0 } else { 0.7 };
        outline = clipped(&outline, nearest + away * edge_m, -away);
    }
    if outline.len() < 3 || terrain.beyond_m(centre) > terrain.look.verge.0 {
        return;
    }
    let is_under = above.iter().any(|upper| upper.pattern != Pattern::Rings && upper.depth_m(centre) > -0.2);
    let height = |offset: Vec2| terrain.height_at(centre + offset * 0.1);
    let slope = Vec2::new(height(Vec2::X) - height(-Vec2::X), height(Vec2::Y) - height(-Vec2::Y)) / 0.2;
    let colour = paving.inlay.filter(|_| is_inlay).unwrap_or(paving.colour).linear();
    let is_cobble = paving.pattern == Pattern::Cobbles;
    // What is nearly gone is broken, and lies askew.
    let ruin = geometry::smoothstep(0.25, 0.0, soundness);
    let mut parts = vec![outline];
    for _ in 0..if is_cobble { 0 } else { 2 } {
        if rng.chance(0.1 + 0.6 * ruin) {
            let (through, across) = (centre + Vec2::from(rng.in_disc()) * 0.2, plan::heading(rng.range(0.0, 6.3)));
            parts = parts.iter().flat_map(|part| [across, -across].map(|way| clipped(part, through, way))).collect();
        }
    }
    let (colour, top) = (stone::varied(colour, &mut rng), height(Vec2::ZERO) - if is_under { 0.025 } else { 0.0 });
    for outline in parts {
        let tilt = Vec2::from(rng.in_disc()) * (0.022 + 0.06 * ruin) * if is_cobble { 3.0 } else { 1.0 };
        let middle = plan::lift(centre, top + rng.range(0.0, 0.018));
        Stone { outline, middle, slope: slope + tilt, depth_m: 0.075, colour, is_cobble }.add(terrain, &mut rng, chunk);
    }
}

/// Level treads across the slope, each as high as the ramp is at its middle.
fn add_steps(terrain: &Terrain<'_>, floor: &Floor, corner: Vec2, is_ours: impl Fn(&Piece) -> bool, chunk: &mut Chunk) {
    let corners: Vec<Vec3> =
        floor.outline.iter().zip(&floor.rise).map(|(&at, rise)| plan::lift(at, floor.height + rise)).collect();
    let normal: Vec3 = corners.windows(2).map(|pair| (pair[0] - corners[0]).cross(pair[1] - corners[0])).sum();
    let (uphill, gradient) = (plan::of(normal) / -normal.y).normalize_and_length();
    let Some(foot) = corners.iter().min_by(|a, b| a.y.total_cmp(&b.y)).filter(|_| gradient > 0.02) else { return };
    let rise_m = corners.iter().map(|corner| corner.y - foot.y).fold(0.0, f32::max);
    let tread_m = rise_m / (rise_m / STEP_M).ceil() / gradient;
    let pieces =
        patterns::courses(corner, CHUNK_M, -uphill.perp(), |row| plan::of(*foot).dot(uphill) + row as f32 * tread_m);
    for mut piece in pieces.into_iter().filter(is_ours) {
        let centre = piece.centre();
        // They run on a little to either side, under the walls.
        if [-0.5, 0.0, 0.5].iter().any(|&aside_m| plan::contains(&floor.outline, centre + uphill.perp() * aside_m)) {
            let middle = plan::lift(centre, foot.y + (centre - plan::of(*foot)).dot(uphill) * gradient);
            let colour = stone::varied(floor.steps.unwrap_or(terrain.look.rock).linear(), &mut piece.rng);
            let (slope, depth_m) = (Vec2::from(piece.rng.in_disc()) * 0.015, STEP_M * 1.6);
            Stone { outline: piece.outline, middle, slope, depth_m, colour, is_cobble: false }.add(
                terrain,
                &mut piece.rng,
                chunk,
            );
        }
    }
}

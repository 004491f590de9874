//! The forms that are made straight from triangles. Each is closed and wound one way, not always outward.

use std::f32::consts::TAU;

use determinism::Rng;
use geometry::plan;
use glam::{Quat, Vec2, Vec3};

use super::surface::Surface;

/// `chip` moves each corner and varies its bevel.
pub(super) fn block(size: Vec3, bevel: f32, chip: f32, mut rng: Rng) -> Surface {
    let mut surface = Surface::default();
    let signs = |corner: usize| Vec3::from([1, 2, 4].map(|bit| if corner & bit == 0 { -1.0 } else { 1.0 }));
    // Three points to a corner, one on the face of each axis.
    for corner in 0..8 {
        let tip = size * 0.5 - Vec3::from([(); 3].map(|()| rng.unit())) * chip;
        let cut = if bevel > 0.0 { (bevel + chip * rng.unit().powi(3)).min(size.min_element() * 0.3) } else { 0.0 };
        surface.ring(Vec3::AXES.map(|axis| (tip - (1.0 - axis) * cut) * signs(corner)));
    }
    let mut face = |mut corners: Vec<usize>, backward: bool, bevel: bool| {
        if backward {
            corners.reverse();
        }
        surface.fan(&corners, bevel);
    };
    for axis in 0..3 {
        let (second, third) = ((axis + 1) % 3, (axis + 2) % 3);
        let [own, u, v] = [axis, second, third].map(|axis| 1 << axis);
        for side in [0, own] {
            face([0, u, u | v, v].map(|corner| (corner | side) * 3 + axis).to_vec(), side == 0, false);
        }
        for edge in [0, u, u | v, v] {
            let (low, high) = (edge * 3, (edge | own) * 3);
            face(vec![low + second, low + third, high + third, high + second], edge == u || edge == v, true);
        }
    }
    for corner in 0..8 {
        face((corner * 3..corner * 3 + 3).collect(), signs(corner).element_product() < 0.0, true);
    }
    surface
}

/// Points on the unit circle, with a flat side facing each axis when there are four.
fn circle(sides: usize) -> impl Iterator<Item = Vec2> {
    (0..sides).map(move |side| plan::heading((side as f32 + 0.5) * TAU / sides as f32))
}

/// Bridges the rings in turn and caps both ends, unless they meet. A ring of no size becomes one point.
pub(super) fn loft(rings: Vec<Vec<Vec3>>) -> Surface {
    let mut surface = Surface::default();
    let meets = rings.first() == rings.last();
    let add = |ring: Vec<Vec3>| {
        let pinched = ring.iter().all(|point| *point == ring[0]);
        if pinched { surface.ring([ring[0]]).repeat(ring.len()) } else { surface.ring(ring) }
    };
    let rings: Vec<Vec<usize>> = rings.into_iter().map(add).collect();
    rings.windows(2).for_each(|pair| surface.bridge(&pair[0], &pair[1], false));
    if !meets {
        surface.cap(&rings[0].iter().rev().copied().collect::<Vec<_>>());
        surface.cap(&rings[rings.len() - 1]);
    }
    surface
}

pub(super) fn lathe(profile: &[Vec2], sides: usize) -> Surface {
    loft(profile.iter().map(|at| circle(sides).map(|round| plan::lift(round * at.x, at.y)).collect()).collect())
}

/// The first radius starts along X, or along Z if the tube does, and is carried along without twisting.
pub(super) fn tube(rings: &[(Vec3, Vec2)], sides: usize) -> Surface {
    let step = |from: usize| (rings[(from + 1).min(rings.len() - 1)].0 - rings[from].0).normalize_or_zero();
    let mut along = step(0).normalize_or(Vec3::Y);
    let mut across = if along.x.abs() < 0.9 { Vec3::X } else { Vec3::Z }.reject_from(along).normalize();
    let ring = |(index, &(centre, radii)): (usize, &(Vec3, Vec2))| {
        let next = (step(index.saturating_sub(1)) + step(index)).normalize_or(along);
        (across, along) = (Quat::from_rotation_arc(along, next) * across, next);
        circle(sides)
            .map(|round| centre + across * (round.x * radii.x) + along.cross(across) * (round.y * radii.y))
            .collect()
    };
    loft(rings.iter().enumerate().map(ring).collect())
}

pub(super) fn plate(outline: &[(Vec2, f32)], thickness: f32, rim: f32) -> Surface {
    let outer: Vec<Vec2> = outline.iter().map(|&(point, _)| point).collect();
    let (count, winding) = (outer.len(), plan::signed_area(&outer).signum());
    let inward = |from: usize| (outer[(from + 1) % count] - outer[from % count]).normalize_or_zero().perp() * winding;
    let inset = |at: usize| {
        let (before, after) = (inward(at + count - 1), inward(at));
        outer[at] + (before + after) / (1.0 + before.dot(after)).max(0.4) * outline[at].1
    };
    let inner: Vec<Vec2> = (0..count).map(inset).collect();
    let mut surface = Surface::default();
    let layers = [(&inner, -thickness), (&outer, -rim), (&outer, rim), (&inner, thickness)];
    let rings = layers.map(|(points, z)| surface.ring(points.iter().map(|point| point.extend(z * 0.5))));
    for layer in 0..3 {
        surface.bridge(&rings[layer], &rings[layer + 1], layer != 1);
    }
    for [a, b, c] in plan::triangulate(&inner) {
        surface.fan(&[c, b, a].map(|at| rings[0][at]), false);
        surface.fan(&[a, b, c].map(|at| rings[3][at]), false);
    }
    surface
}

pub(super) fn sheet(rows: &[Vec<Vec3>], thickness: f32) -> Surface {
    let (height, width) = (rows.len(), rows[0].len());
    let mut surface = Surface::default();
    for side in [0.5, -0.5] {
        surface.ring((0..height * width).map(|at| (at / width, at % width)).map(|(row, column)| {
            let across = rows[row][(column + 1).min(width - 1)] - rows[row][column.saturating_sub(1)];
            let down = rows[(row + 1).min(height - 1)][column] - rows[row.saturating_sub(1)][column];
            rows[row][column] + across.cross(down).normalize_or_zero() * (thickness * side)
        }));
    }
    let behind = |at: usize| at + height * width;
    for at in (0..(height - 1) * width).filter(|at| at % width != width - 1) {
        surface.fan(&[at, at + 1, at + width + 1, at + width], false);
        surface.fan(&[at, at + width, at + width + 1, at + 1].map(behind), false);
    }
    let border: Vec<usize> = (0..width - 1)
        .chain((1..height).map(|row| row * width - 1))
        .chain((1..width).rev().map(|column| (height - 1) * width + column))
        .chain((1..height).rev().map(|row| row * width))
        .collect();
    surface.bridge(&border.iter().copied().map(behind).collect::<Vec<_>>(), &border, true);
    surface
}

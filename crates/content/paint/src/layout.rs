//! How a tile is divided into pieces. Lengths are in rows.

use determinism::Rng;
use glam::{IVec2, Vec2};

use crate::recipe::{Pattern, Recipe};

/// A point, as the piece that it lies on sees it.
pub(crate) struct Spot {
    /// The same all over the piece.
    pub rng: Rng,
    pub from_centre: Vec2,
    pub half_size: Vec2,
    /// How far it is from the middle of the nearest gap.
    pub inset: f32,
}

pub(crate) struct Layout {
    rng: Rng,
    count: IVec2,
    kind: Kind,
}

enum Kind {
    /// For each row: its shift, and where its pieces meet, from 0 to 1.
    Courses { rows: Vec<(f32, Vec<f32>)>, rounding: f32 },
    /// The centre of each stone within its cell.
    Cobbles(Vec<Vec2>),
}

/// The lesser, with the corner between the two rounded over `width`.
fn soft_min(a: f32, b: f32, width: f32) -> f32 {
    let overlap = (width - (a - b).abs()).max(0.0) / width;
    a.min(b) - overlap * overlap * width * 0.25
}

impl Layout {
    pub(crate) fn new(recipe: &Recipe, rng: &mut Rng) -> Self {
        let ([across, down], variation) = (recipe.pieces.count, recipe.pieces.variation.0);
        let kind = if recipe.pattern == Pattern::Cobbles {
            let centre = |at: u32| {
                let stagger = Vec2::new(0.3 + 0.4 * (at / across % 2) as f32, 0.5);
                stagger + Vec2::from(rng.in_disc()) * 0.45 * variation
            };
            Kind::Cobbles((0..across * down).map(centre).collect())
        } else {
            let stray = if recipe.pattern == Pattern::Plates { 0.0 } else { 0.3 * variation };
            let row = |row: u32| {
                let mut place = |at: f32| (at + rng.range(-stray, stray)) / across as f32;
                let shift = place(0.5 * (row % 2) as f32);
                (shift, [0.0].into_iter().chain((1..across).map(|at| place(at as f32))).chain([1.0]).collect())
            };
            Kind::Courses { rows: (0..down).map(row).collect(), rounding: recipe.pieces.bevel.0 * 0.8 }
        };
        Self { rng: rng.fork(0), count: IVec2::new(across as i32, down as i32), kind }
    }

    /// `point` repeats with a period of 1.
    pub(crate) fn spot(&self, point: Vec2) -> Spot {
        let wrap = |value: f32| (value - value.floor()).min(1.0 - f32::EPSILON);
        let (point, down) = (point.map(wrap), self.count.y as f32);
        match &self.kind {
            Kind::Courses { rows, rounding } => {
                let row = ((point.y * down) as usize).min(rows.len() - 1);
                let (x, ends) = (wrap(point.x + rows[row].0), &rows[row].1);
                let piece = ends.partition_point(|&end| end <= x) - 1;
                let half_size = Vec2::new((ends[piece + 1] - ends[piece]) * down, 1.0) * 0.5;
                let from_centre = Vec2::new((x - ends[piece]) * down, point.y * down - row as f32) - half_size;
                let inside = half_size - from_centre.abs();
                let inset = soft_min(inside.x, inside.y, *rounding);
                Spot { rng: self.rng.fork((row * 64 + piece) as u64), from_centre, half_size, inset }
            }
            Kind::Cobbles(centres) => {
                let scaled = point * self.count.as_vec2();
                let stones: [(Vec2, usize); 25] = std::array::from_fn(|at| {
                    let cell = scaled.as_ivec2() + IVec2::new(at as i32 % 5 - 2, at as i32 / 5 - 2);
                    let wrapped = cell.rem_euclid(self.count);
                    let stone = (wrapped.y * self.count.x + wrapped.x) as usize;
                    (cell.as_vec2() + centres[stone] - scaled, stone)
                });
                let nearer = |a: (Vec2, usize), b: (Vec2, usize)| {
                    if b.0.length_squared() < a.0.length_squared() { b } else { a }
                };
                let (nearest, stone) = stones.into_iter().fold(stones[12], nearer);
                let borders = stones.iter().filter(|(other, _)| *other != nearest);
                // A sum rounds the corners alike in whatever order the neighbours come.
                let crowding: f32 = borders
                    .map(|(other, _)| ((nearest + other) * 0.5).dot((other - nearest).normalize()))
                    .filter(|&distance| distance < 0.9)
                    .map(|distance| libm::expf(-distance * 16.0))
                    .sum();
                let inset = -libm::logf(crowding.max(1e-6)) / 16.0;
                Spot { rng: self.rng.fork(stone as u64), from_centre: -nearest, half_size: Vec2::splat(0.5), inset }
            }
        }
    }
}

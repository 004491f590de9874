//! The ground that solid things have taken.

use std::collections::BTreeMap;

use geometry::plan;
use glam::Vec2;

const CELL_M: f32 = 4.0;
/// A claim is filed under no more cells than this along each axis.
const MOST_CELLS: i32 = 256;

#[derive(Default)]
pub(crate) struct Claims {
    outlines: Vec<Vec<Vec2>>,
    cells: BTreeMap<[i32; 2], Vec<usize>>,
}

fn cells(outline: &[Vec2]) -> impl Iterator<Item = [i32; 2]> + use<> {
    let cell =
        |pick: fn(Vec2, Vec2) -> Vec2| (outline.iter().copied().reduce(pick).unwrap_or_default() / CELL_M).floor();
    let low = cell(Vec2::min).as_ivec2();
    let high = cell(Vec2::max).as_ivec2().min(low.saturating_add(glam::IVec2::splat(MOST_CELLS)));
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| [x, y]))
}

impl Claims {
    pub(crate) fn add(&mut self, outline: Vec<Vec2>) {
        cells(&outline).for_each(|cell| self.cells.entry(cell).or_default().push(self.outlines.len()));
        self.outlines.push(outline);
    }

    /// `outline` may be a single point.
    pub(crate) fn touch(&self, outline: &[Vec2]) -> bool {
        let overlaps = |other: &[Vec2]| {
            let crosses = |edge| plan::edges(other).any(|side| plan::distance_between_segments(edge, side) == 0.0);
            plan::contains(other, outline[0]) || plan::contains(outline, other[0]) || plan::edges(outline).any(crosses)
        };
        cells(outline).filter_map(|cell| self.cells.get(&cell)).flatten().any(|&index| overlaps(&self.outlines[index]))
    }
}

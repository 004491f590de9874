//! Objects by their place in the plan. Unlike the grids of `spatial`, it is changed one object at a time.

use std::collections::{BTreeMap, BTreeSet};

use document::Key;
use geometry::{Aabb, plan};
use glam::{IVec2, Vec2, Vec3};

/// The side of a cell, and of a block of cells.
const SIDES_M: [f32; 2] = [4.0, 32.0];
/// Room for an object's mark.
const LEAST_REACH_M: f32 = 3.0;

/// What it holds reaches no farther from its own centre, along any axis, than the most that any has reached.
#[derive(Debug, Default)]
struct Square<T> {
    reach_m: f32,
    inside: T,
}

type Squares<T> = BTreeMap<[i32; 2], Square<T>>;

#[derive(Debug, Default)]
pub(crate) struct Grid(Squares<Squares<BTreeSet<Key>>>);

fn squares_of(at: Vec2) -> [[i32; 2]; 2] {
    SIDES_M.map(|side_m| (at / side_m).floor().as_ivec2().to_array())
}

impl Grid {
    pub(crate) fn insert(&mut self, at: Vec2, reach_m: f32, key: Key) {
        let [cell, block] = squares_of(at);
        let block = self.0.entry(block).or_default();
        let cell = block.inside.entry(cell).or_default();
        (block.reach_m, cell.reach_m) = (block.reach_m.max(reach_m), cell.reach_m.max(reach_m));
        cell.inside.insert(key);
    }

    pub(crate) fn remove(&mut self, at: Vec2, key: Key) {
        let [cell, block] = squares_of(at);
        let Some(cells) = self.0.get_mut(&block).map(|block| &mut block.inside) else { return };
        if cells.get_mut(&cell).is_some_and(|cell| cell.inside.remove(&key) && cell.inside.is_empty()) {
            cells.remove(&cell);
        }
    }

    /// All that may lie in a box which passes `test`, on ground between two heights.
    pub(crate) fn find(&self, [low, high]: [f32; 2], test: impl Fn(Aabb) -> bool + Copy) -> impl Iterator<Item = Key> {
        let passes = move |square: &[i32; 2], side_m: f32, reach_m: f32| {
            let corner = IVec2::from(*square).as_vec2() * side_m;
            let [min, max]: [Vec3; 2] = [plan::lift(corner, low), plan::lift(corner + side_m, high)];
            test(Aabb { min, max }.grown(reach_m.max(LEAST_REACH_M)))
        };
        let blocks = self.0.iter().filter(move |(at, block)| passes(at, SIDES_M[1], block.reach_m));
        let cells =
            blocks.flat_map(|(_, block)| &block.inside).filter(move |(at, cell)| passes(at, SIDES_M[0], cell.reach_m));
        cells.flat_map(|(_, cell)| cell.inside.iter().copied())
    }
}

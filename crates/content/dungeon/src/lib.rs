//! Seeded layouts of rooms, laid end to end without turning them, since each is dressed for the camera.
//!
//! Each room's way out meets the next one's way in, and no two overlap, so every layout can be walked through.

use determinism::Rng;
use glam::Vec2;
use level::Level;

/// Floors that overlap by less only touch.
const TOUCH_M: f32 = 0.05;
const MOST_TRIES: u32 = 100_000;

/// What a layout needs to know of a room.
#[derive(Clone, Debug)]
pub struct Room {
    name: String,
    /// The least and the greatest corner of its floors.
    bounds: [Vec2; 2],
    /// The middle of each end, and whether that faces along X.
    way_in: (Vec2, bool),
    way_out: Option<(Vec2, bool)>,
}

impl Room {
    /// The error says what is wrong with its `ways`.
    pub fn new(name: &str, level: &Level) -> Result<Self, &'static str> {
        let corners = || level.ground.floors.iter().flat_map(|floor| floor.outline.iter().copied());
        let bounds = [corners().fold(Vec2::INFINITY, Vec2::min), corners().fold(Vec2::NEG_INFINITY, Vec2::max)];
        let on = |at: Vec2, side: Vec2| {
            [true, false]
                .into_iter()
                .zip((at - side).to_array())
                .find(|(_, off)| off.abs() < TOUCH_M)
                .map(|(is_x, _)| (at, is_x))
        };
        let (way_in, way_out) = match level.ground.ways[..] {
            [way_in] => (way_in, None),
            [way_in, way_out] => (
                way_in,
                Some(on(way_out, bounds[0]).ok_or("a room's way out must be its outermost point on -X or -Z")?),
            ),
            _ => return Err("a room needs `ways`: the way in, and but for the last room the way out"),
        };
        let way_in = on(way_in, bounds[1]).ok_or("a room's way in must be its outermost point on +X or +Z")?;
        Ok(Self { name: name.to_owned(), bounds, way_in, way_out })
    }
}

fn fits(name: &str, pattern: &str, order: &[String]) -> bool {
    match pattern.strip_suffix('*') {
        Some("") => order.iter().all(|other| other == "*" || !fits(name, other, order)),
        Some(start) => name.starts_with(start),
        None => name == pattern,
    }
}

struct Layout<'a> {
    rooms: &'a [Room],
    order: &'a [String],
    placed: Vec<(usize, Vec2)>,
    rng: Rng,
    tries: u32,
}

impl Layout<'_> {
    /// Where a room would go next, if it can.
    fn offset_for(&self, room: &Room) -> Option<Vec2> {
        let Some(&(last, last_offset)) = self.placed.last() else { return Some(Vec2::ZERO) };
        let (end, _) = self.rooms[last].way_out.filter(|&(_, is_x)| is_x == room.way_in.1)?;
        let offset = last_offset + end - room.way_in.0;
        let overlaps = |&(other, its_offset): &(usize, Vec2)| {
            let ([low, high], [its_low, its_high]) =
                (room.bounds.map(|at| at + offset), self.rooms[other].bounds.map(|at| at + its_offset));
            (high.min(its_high) - low.max(its_low)).min_element() > TOUCH_M
        };
        (!self.placed.iter().any(overlaps)).then_some(offset)
    }

    fn complete(&mut self) -> bool {
        let Some(pattern) = self.order.get(self.placed.len()) else { return true };
        let is_open = |&index: &usize| {
            fits(&self.rooms[index].name, pattern, self.order) && self.placed.iter().all(|&(other, _)| other != index)
        };
        let mut open: Vec<usize> = (0..self.rooms.len()).filter(is_open).collect();
        while !open.is_empty() && self.tries < MOST_TRIES {
            let index = open.remove(self.rng.below(open.len()));
            self.tries += 1;
            if let Some(offset) = self.offset_for(&self.rooms[index]) {
                self.placed.push((index, offset));
                if self.complete() {
                    return true;
                }
                self.placed.pop();
            }
        }
        false
    }
}

/// The index and the offset of a room for each pattern of `order`, none twice. `None` if they cannot be joined so.
pub fn lay_out(rooms: &[Room], order: &[String], seed: u64) -> Option<Vec<(usize, Vec2)>> {
    let mut layout = Layout { rooms, order, placed: Vec::new(), rng: Rng::new(seed, "layout"), tries: 0 };
    (layout.complete() && !order.is_empty()).then_some(layout.placed)
}

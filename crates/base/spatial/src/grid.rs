use glam::{IVec2, Vec2};

const BATCH: usize = 32;

/// Points in the plan, hashed into square cells. Rebuilt in linear time, reusing its memory.
#[derive(Clone, Debug, Default)]
pub struct PointGrid {
    cells_per_metre: f32,
    /// Where each bucket starts in `entries`, and one more for the end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    point: Vec2,
    row: i32,
    index: u32,
}

impl PointGrid {
    /// Queries are quickest when their radius is about `cell_size`.
    pub fn rebuild(&mut self, cell_size: f32, points: impl ExactSizeIterator<Item = Vec2> + Clone) {
        self.cells_per_metre = cell_size.recip();
        self.starts.clear();
        self.starts.resize((points.len() * 2).next_power_of_two() + 1, 0);
        self.entries.resize(points.len(), Entry::default());
        for point in points.clone() {
            let bucket = self.bucket(self.cell(point));
            self.starts[bucket] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for (index, point) in (0..).zip(points) {
            let cell = self.cell(point);
            let bucket = self.bucket(cell);
            self.starts[bucket] -= 1;
            self.entries[self.starts[bucket] as usize] = Entry { point, row: cell.y, index };
        }
    }

    /// Calls `visit` with the index of each point within `radius` of `centre`.
    #[inline]
    pub fn within(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(usize)) {
        let is_near = |entry: &Entry| entry.point.distance_squared(centre) <= radius * radius;
        let (low, high) = (self.cell(centre - radius), self.cell(centre + radius));
        if (high.as_vec2() - low.as_vec2() + 1.0).element_product() > self.entries.len() as f32 {
            return self.entries.iter().filter(|entry| is_near(entry)).for_each(|entry| visit(entry.index as usize));
        }
        // Gathered without a branch, since which points are near cannot be predicted.
        let (mut found, mut count) = ([0; BATCH], 0);
        for row in low.y..=high.y {
            // The cells of a row are neighbouring buckets, which may wrap round the end.
            let [first, last] = [low.x, high.x].map(|column| self.bucket(IVec2::new(column, row)));
            let (start, end) = (self.starts[first] as usize, self.starts[last + 1] as usize);
            let spans = if first <= last { [start..end, 0..0] } else { [start..self.entries.len(), 0..end] };
            for span in spans {
                for entry in &self.entries[span] {
                    found[count % BATCH] = entry.index;
                    count += usize::from((entry.row == row) & is_near(entry));
                    if count == BATCH {
                        found.iter().for_each(|&index| visit(index as usize));
                        count = 0;
                    }
                }
            }
        }
        found[..count].iter().for_each(|&index| visit(index as usize));
    }

    #[inline]
    fn cell(&self, point: Vec2) -> IVec2 {
        // Without SSE4, `floor` is a call.
        let scaled = point * self.cells_per_metre;
        let cut = scaled.as_ivec2();
        cut.saturating_sub(IVec2::from(cut.as_vec2().cmpgt(scaled)))
    }

    #[inline]
    fn bucket(&self, cell: IVec2) -> usize {
        (cell.x as u32).wrapping_add((cell.y as u32).wrapping_mul(0x9E37_79B1)) as usize & (self.starts.len() - 2)
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;

    #[test]
    fn finds_what_a_full_scan_finds() {
        let mut rng = Rng::new(1, "grid");
        let mut grid = PointGrid::default();
        for count in [300, 0, 1, 2, 1000] {
            let points: Vec<Vec2> = (0..count).map(|_| Vec2::from(rng.in_disc()) * 20.0).collect();
            grid.rebuild(1.5, points.iter().copied());
            for _ in 0..200 {
                let (centre, radius) = (Vec2::from(rng.in_disc()) * 22.0, rng.unit() * rng.range(0.0, 30.0));
                let mut found = Vec::new();
                grid.within(centre, radius, |index| found.push(index));
                found.sort_unstable();
                let near = |&index: &usize| points[index].distance_squared(centre) <= radius * radius;
                assert_eq!(found, (0..count).filter(near).collect::<Vec<_>>());
            }
        }
    }
}

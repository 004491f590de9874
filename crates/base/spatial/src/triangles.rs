use glam::{UVec2, Vec2};

const CELLS_PER_TRIANGLE: f32 = 2.0;
/// Of a cell; it covers rounding.
const MARGIN: f32 = 0.01;

/// Triangles in the plan that do not move, listed by the square cells that they touch.
#[derive(Clone, Debug, Default)]
pub struct TriangleGrid {
    origin: Vec2,
    cells_per_metre: f32,
    size: UVec2,
    /// Where each cell starts in `items`, and one more for the end.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl TriangleGrid {
    pub fn new(triangles: impl ExactSizeIterator<Item = [Vec2; 3]> + Clone) -> Self {
        let corners = || triangles.clone().flatten();
        let Some((origin, high)) = corners().reduce(Vec2::min).zip(corners().reduce(Vec2::max)) else {
            return Self::default();
        };
        let (extent, cells) = ((high - origin).max(Vec2::splat(1e-3)), triangles.len() as f32 * CELLS_PER_TRIANGLE);
        let cells_per_metre = (cells / extent.element_product()).sqrt().min(cells / extent.max_element());
        let size = (extent * cells_per_metre).as_uvec2() + 1;
        let mut grid = Self {
            origin,
            cells_per_metre,
            size,
            starts: vec![0; size.element_product() as usize + 1],
            items: Vec::new(),
        };
        let mut touches = Vec::new();
        for (item, corners) in (0..).zip(triangles.clone()) {
            touches.extend(grid.cells_of(corners).map(|cell| (cell, item)));
        }
        touches.sort_unstable();
        touches.iter().for_each(|&(cell, _)| grid.starts[cell as usize + 1] += 1);
        (1..grid.starts.len()).for_each(|cell| grid.starts[cell] += grid.starts[cell - 1]);
        grid.items = touches.into_iter().map(|(_, item)| item).collect();
        grid
    }

    /// In order, the indices of some triangles, among which are all that hold the point.
    #[inline]
    pub fn near(&self, point: Vec2) -> &[u32] {
        let cell = ((point - self.origin) * self.cells_per_metre).as_uvec2();
        if cell.cmpge(self.size).any() {
            return &[];
        }
        let cell = (cell.y * self.size.x + cell.x) as usize;
        &self.items[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// Row by row, so that a long thin triangle is in few.
    fn cells_of(&self, corners: [Vec2; 3]) -> impl Iterator<Item = u32> + use<> {
        let ([a, b, c], size) = (corners.map(|corner| (corner - self.origin) * self.cells_per_metre), self.size);
        let span = |low: f32, high: f32, count: u32| (low - MARGIN) as u32..=((high + MARGIN) as u32).min(count - 1);
        span(a.min(b).min(c).y, a.max(b).max(c).y, size.y).flat_map(move |row| {
            let (band, mut low, mut high) = ([row as f32 - MARGIN, row as f32 + 1.0 + MARGIN], f32::MAX, f32::MIN);
            for [from, to] in [[a, b], [b, c], [c, a]] {
                if from.y.max(to.y) >= band[0] && from.y.min(to.y) <= band[1] {
                    let shares = if from.y == to.y { [0.0, 1.0] } else { band.map(|y| (y - from.y) / (to.y - from.y)) };
                    let [first, second] = shares.map(|share| from.lerp(to, share.clamp(0.0, 1.0)).x);
                    (low, high) = (low.min(first).min(second), high.max(first).max(second));
                }
            }
            span(low, high, size.x).map(move |column| row * size.x + column)
        })
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;

    #[test]
    fn lists_every_triangle_at_every_point_of_it() {
        let mut rng = Rng::new(1, "triangles");
        for (count, stretch) in [(1, 1.0), (300, 1.0), (300, 0.0), (50, 1000.0)] {
            let mut point = || Vec2::new(rng.unit() * stretch, rng.unit()) * 30.0;
            let triangles: Vec<[Vec2; 3]> = (0..count).map(|_| [point(), point(), point()]).collect();
            let grid = TriangleGrid::new(triangles.iter().copied());
            for (item, [a, b, c]) in (0..).zip(triangles) {
                let inside = [a, b, c, a.lerp(b, rng.unit()), a.lerp(b, rng.unit()).lerp(c, rng.unit())];
                assert!(inside.iter().all(|&point| grid.near(point).contains(&item)));
            }
            assert_eq!(grid.near(Vec2::splat(1e9)), []);
        }
    }
}

use geometry::plan;
use glam::Vec2;
use navmesh_core::NavMesh;

/// Shortest paths by brute force, over points that ring every convex corner.
pub(crate) struct VisibilityGraph {
    walls: Vec<[Vec2; 2]>,
    radius_m: f32,
    points: Vec<Vec2>,
    links: Vec<Vec<usize>>,
}

impl VisibilityGraph {
    pub(crate) fn new(mesh: &NavMesh, radius_m: f32) -> Self {
        let walls: Vec<_> = mesh.walls().map(|wall| wall.map(plan::of)).collect();
        let mut graph = Self { walls, radius_m, points: Vec::new(), links: Vec::new() };
        for &[a, b] in &graph.walls {
            for &[_, c] in graph.walls.iter().filter(|&&[from, to]| from == b && plan::side(a, b, to) < 0.0) {
                let radians = (b - a).angle_to(c - b);
                let count = (radians.abs() / 0.55).ceil();
                let spoke = (b - a).normalize().perp() * graph.radius_m / Vec2::from_angle(radians / count * 0.5).x;
                let ring = (0..count as u32).map(|at| Vec2::from_angle(radians * (at as f32 + 0.5) / count));
                graph.points.extend(ring.map(|turn| b + turn.rotate(spoke)));
            }
        }
        graph.links = graph.points.iter().map(|&point| graph.seen_from(point)).collect();
        graph
    }

    pub(crate) fn is_clear(&self, line: [Vec2; 2], share: f32) -> bool {
        let (low, high) = (line[0].min(line[1]) - self.radius_m, line[0].max(line[1]) + self.radius_m);
        let mut near = self.walls.iter().filter(|[a, b]| a.max(*b).cmpge(low).all() && a.min(*b).cmple(high).all());
        near.all(|&wall| plan::distance_between_segments(line, wall) >= self.radius_m * share)
    }

    fn seen_from(&self, point: Vec2) -> Vec<usize> {
        (0..self.points.len()).filter(|&other| self.is_clear([point, self.points[other]], 0.995)).collect()
    }

    pub(crate) fn shortest_m(&self, start: Vec2, goal: Vec2) -> Option<f32> {
        let mut lengths_m = vec![f32::INFINITY; self.points.len()];
        let mut open = self.seen_from(start);
        open.iter().for_each(|&at| lengths_m[at] = start.distance(self.points[at]));
        while let Some(best) = (0..open.len()).min_by(|&a, &b| lengths_m[open[a]].total_cmp(&lengths_m[open[b]])) {
            let at = open.swap_remove(best);
            for &next in &self.links[at] {
                open.extend(lengths_m[next].is_infinite().then_some(next));
                lengths_m[next] = lengths_m[next].min(lengths_m[at] + self.points[at].distance(self.points[next]));
            }
        }
        let straight_m = self.is_clear([start, goal], 0.995).then(|| start.distance(goal));
        let ways_m = self.seen_from(goal).into_iter().map(|at| lengths_m[at] + self.points[at].distance(goal));
        ways_m.chain(straight_m).reduce(f32::min).filter(|length_m| length_m.is_finite())
    }
}

use determinism::Rng;
use geometry::plan;
use glam::{Vec2, Vec3, vec2};
use navmesh_build::{Floor, from_floors};
use navmesh_core::{DEFAULT_WELD_M, Location, NavMesh};
use navmesh_funnel::Funnel;
use navmesh_search::{Corridor, Search};

/// A square floor strewn with turned boxes and twelve-sided pillars.
fn field(rng: &mut Rng, size_m: f32, count: usize) -> NavMesh {
    let blocker = |_| {
        let (centre, spin) = (vec2(rng.unit(), rng.unit()) * size_m, plan::heading(rng.range(0.0, 6.0)));
        let (sides, size) = match rng.chance(0.7) {
            true => (4, vec2(rng.range(0.1, 1.5), rng.range(0.5, 5.0))),
            false => (12, Vec2::splat(rng.range(0.2, 1.5))),
        };
        let spoke = |at| plan::heading((at as f32 + 0.5) * std::f32::consts::TAU / sides as f32);
        (0..sides).map(|at| centre + spin.rotate(spoke(at) * size)).collect()
    };
    let floor = Floor::new(&[Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| plan::lift(corner * size_m, 0.0)));
    from_floors(&[floor.unwrap()], &(0..count).map(blocker).collect::<Vec<_>>()).unwrap()
}

fn standing_room(rng: &mut Rng, mesh: &NavMesh, radius_m: f32) -> Location {
    let mut tries = std::iter::repeat_with(|| mesh.under(vec2(rng.unit(), rng.unit()) * mesh.bounds().max.x)).flatten();
    tries.find(|&at| mesh.clearance_m(at, radius_m) >= radius_m).unwrap()
}

/// Square tiles a metre wide, so that most vertices lie in the open.
fn tiles(mut keep: impl FnMut() -> bool, height_m: impl Fn(Vec2) -> f32) -> NavMesh {
    let points = (0..21 * 21).map(|at| vec2((at % 21) as f32, (at / 21) as f32));
    let positions: Vec<Vec3> = points.map(|point| plan::lift(point, height_m(point))).collect();
    let cells = (0..21 * 20).filter(|at| at % 21 < 20 && keep());
    let triangles: Vec<_> = cells.flat_map(|at| [[at, at + 1, at + 22], [at, at + 22, at + 21]]).collect();
    NavMesh::new(&positions, &triangles, DEFAULT_WELD_M).unwrap()
}

fn path(mesh: &NavMesh, start: Location, goal: Location, radius_m: f32) -> (Vec<Vec3>, bool) {
    let mut corridor = Corridor::default();
    Search::default().find(mesh, start, goal, radius_m, &mut corridor);
    (Funnel::default().waypoints(mesh, &corridor, radius_m).to_vec(), corridor.is_complete())
}

/// Shortest paths by brute force, over points that ring every convex corner.
struct VisibilityGraph {
    walls: Vec<[Vec2; 2]>,
    radius_m: f32,
    points: Vec<Vec2>,
    links: Vec<Vec<usize>>,
}

impl VisibilityGraph {
    fn new(mesh: &NavMesh, radius_m: f32) -> Self {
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

    fn is_clear(&self, line: [Vec2; 2], share: f32) -> bool {
        let (low, high) = (line[0].min(line[1]) - self.radius_m, line[0].max(line[1]) + self.radius_m);
        let mut near = self.walls.iter().filter(|[a, b]| a.max(*b).cmpge(low).all() && a.min(*b).cmple(high).all());
        near.all(|&wall| plan::distance_between_segments(line, wall) >= self.radius_m * share)
    }

    fn seen_from(&self, point: Vec2) -> Vec<usize> {
        (0..self.points.len()).filter(|&other| self.is_clear([point, self.points[other]], 0.999)).collect()
    }

    fn shortest_m(&self, start: Vec2, goal: Vec2) -> Option<f32> {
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
        let straight_m = self.is_clear([start, goal], 0.999).then(|| start.distance(goal));
        let ways_m = self.seen_from(goal).into_iter().map(|at| lengths_m[at] + self.points[at].distance(goal));
        ways_m.chain(straight_m).reduce(f32::min).filter(|length_m| length_m.is_finite())
    }
}

fn check_against_brute_force(mut make: impl FnMut(&mut Rng) -> NavMesh, mean_limit: f32, worst_limit: f32) {
    let (mut rng, mut ratios) = (Rng::new(1, "paths"), Vec::new());
    for radius_m in [0.02, 0.3, 0.45, 0.9].repeat(3) {
        let mesh = make(&mut rng);
        let graph = VisibilityGraph::new(&mesh, radius_m);
        for _ in 0..80 {
            let [start, goal] = [0; 2].map(|_| standing_room(&mut rng, &mesh, radius_m));
            let (waypoints, is_complete) = path(&mesh, start, goal, radius_m);
            let legs = || waypoints.windows(2).map(|leg| [plan::of(leg[0]), plan::of(leg[1])]);
            assert!(legs().all(|leg| graph.is_clear(leg, 0.95)), "{radius_m} {is_complete} {goal:?} {waypoints:?}");
            if let Some(shortest_m) = graph.shortest_m(plan::of(start.position), plan::of(goal.position)) {
                assert!(is_complete && waypoints[waypoints.len() - 1].distance(goal.position) < 1e-3);
                ratios.push(legs().map(|[from, to]| from.distance(to)).sum::<f32>() / shortest_m);
            }
        }
    }
    let (mean, worst) = (ratios.iter().sum::<f32>() / ratios.len() as f32, ratios.iter().copied().fold(0.0, f32::max));
    println!("{} paths: mean {mean:.4} and at worst {worst:.4} of the shortest", ratios.len());
    assert!(ratios.len() > 500 && mean < mean_limit && worst < worst_limit);
}

#[test]
fn paths_among_blockers_are_short_and_keep_their_radius() {
    check_against_brute_force(|rng| field(rng, 30.0, 35), 1.005, 1.15);
}

#[test]
fn paths_over_tiles_are_short_and_keep_their_radius() {
    check_against_brute_force(|rng| tiles(|| rng.chance(0.9), |_| 0.0), 1.005, 1.15);
}

#[test]
fn open_ground_adds_no_corner() {
    let (mesh, mut rng) = (tiles(|| true, |_| 0.0), Rng::new(2, "open"));
    for radius_m in [0.0, 0.4].repeat(300) {
        // On vertices, edges and walls, and often in line with them.
        let mut point = |margin: usize| (margin + rng.below(41 - margin * 2)) as f32 * 0.5;
        let [start, goal] = [1, 0].map(|margin| mesh.under(vec2(point(margin), point(margin))).unwrap());
        let (waypoints, is_complete) = path(&mesh, start, goal, radius_m);
        assert!(is_complete && waypoints.len() == 2, "{radius_m} {goal:?} {waypoints:?}");
    }
}

#[test]
fn a_path_follows_a_hill() {
    let mesh = tiles(|| true, |point| (3.0 - (point.x - 10.0).abs() * 0.5).max(0.0));
    let [start, goal] = [vec2(1.0, 3.3), vec2(19.0, 12.0)].map(|point| mesh.under(point).unwrap());
    let profile: Vec<Vec2> = path(&mesh, start, goal, 0.4).0.iter().map(|point| point.truncate()).collect();
    let expected = [vec2(1.0, 0.0), vec2(4.0, 0.0), vec2(10.0, 3.0), vec2(16.0, 0.0), vec2(19.0, 0.0)];
    assert!(profile.len() == 5 && profile.iter().zip(expected).all(|(a, b)| a.abs_diff_eq(b, 0.02)), "{profile:?}");
}

use determinism::Rng;
use geometry::plan;
use glam::{Vec2, Vec3, vec2};
use navmesh_core::{Location, NavMesh};
use navmesh_funnel::Planner;
use navmesh_search::Roadmap;

use crate::grounds::{field, length_m, standing_room, tiles, with_doors};
use crate::reference::VisibilityGraph;

fn path(roadmap: &Roadmap, start: Location, goal: Location, radius_m: f32) -> (Vec<Vec3>, bool) {
    let mut planner = Planner::default();
    let path = planner.plan(roadmap, start, goal.position, radius_m);
    (path.waypoints.to_vec(), path.is_complete)
}

fn check_against_brute_force(mut make: impl FnMut(&mut Rng) -> NavMesh, mean_limit: f32, worst_limit: f32) {
    let (mut rng, mut ratios) = (Rng::new(1, "paths"), Vec::new());
    for radius_m in [0.02, 0.3, 0.45, 0.9].repeat(3) {
        let mesh = make(&mut rng);
        let (graph, roadmap) = (VisibilityGraph::new(&mesh, radius_m), Roadmap::new(mesh.clone()));
        for _ in 0..80 {
            let [start, goal] = [0; 2].map(|_| standing_room(&mut rng, &mesh, radius_m));
            let (waypoints, is_complete) = path(&roadmap, start, goal, radius_m);
            let legs = || waypoints.windows(2).map(|leg| [plan::of(leg[0]), plan::of(leg[1])]);
            assert!(legs().all(|leg| graph.is_clear(leg, 0.95)), "{radius_m} {is_complete} {goal:?} {waypoints:?}");
            if let Some(shortest_m) = graph.shortest_m(plan::of(start.position), plan::of(goal.position)) {
                assert!(is_complete && waypoints[waypoints.len() - 1].distance(goal.position) < 1e-3);
                ratios.push(legs().map(|[from, to]| from.distance(to)).sum::<f32>() / shortest_m);
                assert!(ratios[ratios.len() - 1] < worst_limit, "{radius_m}: {shortest_m} {waypoints:?}");
            }
        }
    }
    let (mean, worst) = (ratios.iter().sum::<f32>() / ratios.len() as f32, ratios.iter().copied().fold(0.0, f32::max));
    println!("{} paths: mean {mean:.4} and at worst {worst:.4} of the shortest", ratios.len());
    assert!(ratios.len() > 500 && mean < mean_limit);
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
    let roadmap = Roadmap::new(mesh.clone());
    for radius_m in [0.0, 0.4].repeat(300) {
        // On vertices, edges and walls, and often in line with them.
        let mut point = |margin: usize| (margin + rng.below(41 - margin * 2)) as f32 * 0.5;
        let [start, goal] = [1, 0].map(|margin| mesh.under(vec2(point(margin), point(margin))).unwrap());
        let (waypoints, is_complete) = path(&roadmap, start, goal, radius_m);
        assert!(is_complete && waypoints.len() == 2, "{radius_m} {goal:?} {waypoints:?}");
    }
}

#[test]
fn a_path_follows_a_hill() {
    let mesh = tiles(|| true, |point| (3.0 - (point.x - 10.0).abs() * 0.5).max(0.0));
    let [start, goal] = [vec2(1.0, 3.3), vec2(19.0, 12.0)].map(|point| mesh.under(point).unwrap());
    for radius_m in [0.0, 0.4] {
        let profile: Vec<Vec2> =
            path(&Roadmap::new(mesh.clone()), start, goal, radius_m).0.iter().map(|point| point.truncate()).collect();
        let expected = [vec2(1.0, 0.0), vec2(4.0, 0.0), vec2(10.0, 3.0), vec2(16.0, 0.0), vec2(19.0, 0.0)];
        assert!(profile.len() == 5 && profile.iter().zip(expected).all(|(a, b)| a.abs_diff_eq(b, 0.02)), "{profile:?}");
    }
}

#[test]
fn paths_among_doors_are_short_and_keep_their_radius() {
    check_against_brute_force(
        |rng| {
            let mesh = field(rng, 30.0, 20);
            with_doors(rng, &mesh)
        },
        1.005,
        1.15,
    );
    check_against_brute_force(
        |rng| {
            let mesh = tiles(|| rng.chance(0.93), |_| 0.0);
            with_doors(rng, &mesh)
        },
        1.005,
        1.15,
    );
}

#[test]
fn a_point_goes_the_shortest_way_whatever_the_triangles_and_the_doors() {
    const KEPT_OFF_M: f32 = 0.002;
    let (mut rng, mut planner, mut counts) = (Rng::new(3, "exact"), Planner::default(), [0; 2]);
    for round in 0..36 {
        let hill = |point: Vec2| plan::heading(point.x * 0.4 + point.y * 0.3).x * 0.4;
        let bare = if round % 2 == 0 { field(&mut rng, 20.0, 18) } else { tiles(|| rng.chance(0.8), hill) };
        let roadmap = Roadmap::new(with_doors(&mut rng, &bare));
        let (mesh, graph) = (roadmap.mesh(), VisibilityGraph::new(roadmap.mesh(), KEPT_OFF_M));
        // The reference cannot pass a crack.
        if mesh.triangles().any(|triangle| mesh.narrow_gaps(triangle, KEPT_OFF_M * 3.0).next().is_some()) {
            continue;
        }
        for _ in 0..60 {
            // Half of them are in line with the tiles' corners.
            let mut place = || loop {
                let at = plan::of(standing_room(&mut rng, mesh, 0.01).position);
                let at = mesh.under(if rng.chance(0.5) { (at * 2.0).round() * 0.5 } else { at });
                if let Some(at) = at.filter(|&at| mesh.clearance_m(at, 0.01) >= 0.01) {
                    break at;
                }
            };
            let (start, goal) = (place(), place());
            let path = planner.plan(&roadmap, start, goal.position, 0.0);
            let shortest_m = graph.shortest_m(plan::of(start.position), plan::of(goal.position));
            let (found_m, case) = (
                length_m(path.waypoints),
                format!(
                    "{round}: {shortest_m:?} {start:?} {goal:?} {:?}",
                    (path.is_complete, path.corridor.end(), path.corridor.bends())
                ),
            );
            assert!(path.is_complete == shortest_m.is_some() && path.corridor.bends().is_some(), "{case}");
            assert!(
                shortest_m.is_none_or(|shortest_m| (-0.03..1e-3).contains(&(found_m - shortest_m))),
                "{found_m} {case}"
            );
            let mut along =
                path.waypoints.windows(2).flat_map(|leg| (0..9).map(|at| leg[0].lerp(leg[1], at as f32 / 8.0)));
            assert!(along.all(|point| mesh.nearest(point, 0.012).is_some()), "{case}");
            let is_joined = |pair: &[u32]| mesh.edges(pair[0]).iter().any(|&(_, beyond)| beyond == Some(pair[1]));
            assert!(path.corridor.triangles().windows(2).all(is_joined), "{case}");
            counts[usize::from(path.is_complete)] += 1;
        }
    }
    assert!(counts[0] > 25 && counts[1] > 1200, "{counts:?}");
}

#[test]
fn a_warm_planner_allocates_nothing_and_a_stored_roadmap_answers_the_same() {
    let mut rng = Rng::new(4, "warm");
    let bare = field(&mut rng, 30.0, 45);
    let roadmap = Roadmap::new(with_doors(&mut rng, &bare));
    let trips = [0.0, 0.4]
        .repeat(100)
        .into_iter()
        .map(|radius_m| ([0; 2].map(|_| standing_room(&mut rng, roadmap.mesh(), radius_m)), radius_m));
    let (trips, mut planner): (Vec<_>, _) = (trips.collect(), Planner::default());
    let mut total_m = |roadmap: &Roadmap| -> f32 {
        trips
            .iter()
            .map(|&([start, goal], radius_m)| length_m(planner.plan(roadmap, start, goal.position, radius_m).waypoints))
            .sum()
    };
    let stored: Roadmap = postcard::from_bytes(&postcard::to_stdvec(&roadmap).unwrap()).unwrap();
    let expected_m = total_m(&stored);
    total_m(&stored);
    assert_eq!(allocation_counter::measure(|| assert_eq!(total_m(&roadmap), expected_m)).count_total, 0);
}

#[test]
fn a_path_from_or_to_a_corner_is_as_long_as_one_from_just_beside_it() {
    let (mut rng, mut planner) = (Rng::new(5, "corners"), Planner::default());
    for _ in 0..6 {
        let roadmap = Roadmap::new(tiles(|| rng.chance(0.85), |_| 0.0));
        let mesh = roadmap.mesh();
        for _ in 0..1500 {
            let first = rng.below(mesh.triangle_count());
            let near = (first + rng.below(120)) % mesh.triangle_count();
            let [on, beside] = [0.0, 0.003].map(|inward| {
                let [start, goal] = [first, near].map(|triangle| {
                    let corners = mesh.corners(triangle as u32);
                    let position = corners[first % 3].lerp(corners.iter().sum::<Vec3>() / 3.0, inward);
                    Location { position, triangle: triangle as u32 }
                });
                let mut corridor = navmesh_search::Corridor::default();
                planner.search.find(&roadmap, start, goal, 0.0, &mut corridor);
                length_m(navmesh_funnel::Funnel::default().waypoints(mesh, &corridor, 0.0))
            });
            assert!(
                on < beside + 0.01 || mesh.island(first as u32) != mesh.island(near as u32),
                "{first} {near}: {on} {beside}"
            );
        }
    }
}

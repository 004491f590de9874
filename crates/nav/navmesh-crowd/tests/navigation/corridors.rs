use geometry::plan;
use glam::{Vec2, Vec3, vec2, vec3};
use navmesh_build::{Floor, from_floors};
use navmesh_core::{Location, NavMesh};
use navmesh_search::{Corridor, Roadmap, Search};

fn hall(blockers: &[Vec<Vec2>]) -> NavMesh {
    let corners = [Vec3::ZERO, vec3(40.0, 0.0, 0.0), vec3(40.0, 0.0, 10.0), vec3(0.0, 0.0, 10.0)];
    from_floors(&[Floor::new(&corners).unwrap()], blockers).unwrap()
}

fn find(mesh: &NavMesh, start: Vec2, goal: Vec2, radius_m: f32) -> Corridor {
    let mut corridor = Corridor::default();
    Search::default().find(
        &Roadmap::new(mesh.clone()),
        mesh.under(start).unwrap(),
        mesh.under(goal).unwrap(),
        radius_m,
        &mut corridor,
    );
    for pair in corridor.triangles().windows(2) {
        assert!(mesh.edges(pair[0]).iter().any(|&(_, beyond)| beyond == Some(pair[1])));
    }
    assert!(mesh.holds(corridor.end()) && corridor.triangles().last() == Some(&corridor.end().triangle));
    corridor
}

#[test]
fn gaps_narrower_than_the_agent_are_refused() {
    let spike = |base: f32, tip: f32| vec![vec2(19.0, base), vec2(21.0, base), vec2(20.0, tip)];
    // A vertex against a long wall, and against another vertex.
    for mesh in [hall(&[spike(11.0, 1.0)]), hall(&[spike(11.0, 5.5), spike(-1.0, 4.5)])] {
        for (start, goal) in [(vec2(2.0, 8.0), vec2(38.0, 8.0)), (vec2(19.0, 0.6), vec2(21.0, 0.6))] {
            assert!(find(&mesh, start, goal, 0.5).is_complete());
            let partial = find(&mesh, start, goal, 0.52);
            assert!(!partial.is_complete() && partial.end().position.x <= 20.0);
        }
    }
}

#[test]
fn an_unreachable_goal_gives_the_nearest_point() {
    let mesh = hall(&[vec![vec2(20.0, -1.0), vec2(22.0, -1.0), vec2(22.0, 11.0), vec2(20.0, 11.0)]]);
    let corridor = find(&mesh, vec2(2.0, 2.0), vec2(30.0, 7.0), 0.4);
    assert!(!corridor.is_complete() && plan::of(corridor.end().position).abs_diff_eq(vec2(20.0, 7.0), 1e-4));
}

#[test]
fn a_goal_against_a_wall_is_reachable() {
    for goal in [vec2(40.0, 10.0), vec2(20.0, 0.0), vec2(39.9, 0.1)] {
        assert!(find(&hall(&[]), vec2(2.0, 5.0), goal, 1.0).is_complete());
    }
}

#[test]
fn stray_locations_are_put_back_on_the_mesh() {
    let (mesh, mut corridor) = (hall(&[]), Corridor::default());
    let stray = Location { position: Vec3::NAN, triangle: 99 };
    Search::default().find(
        &Roadmap::new(mesh.clone()),
        stray,
        Location { position: Vec3::ONE, ..stray },
        f32::NAN,
        &mut corridor,
    );
    assert!(mesh.holds(corridor.start()) && corridor.end().position == vec3(1.0, 0.0, 1.0));
}

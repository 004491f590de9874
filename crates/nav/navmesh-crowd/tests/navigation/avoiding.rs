use determinism::Rng;
use geometry::plan;
use glam::{Vec2, Vec3, vec2};
use navmesh_core::Location;
use navmesh_crowd::{Agent, Planner, Route, Trip, avoid, avoid_on_mesh};
use navmesh_search::Roadmap;
use spatial::PointGrid;

use crate::grounds::{field, standing_room};

const TICK_S: f32 = 1.0 / 60.0;

struct Walker {
    at: Location,
    goal: Option<Vec3>,
    route: Route,
    agent: Agent,
    has_arrived: bool,
}

fn walker(at: Location, goal: Option<Vec2>, radius_m: f32, mass: f32) -> Walker {
    let agent = Agent { position: plan::of(at.position), desired_velocity: Vec2::ZERO, radius_m, mass };
    Walker { at, goal: goal.map(|goal| plan::lift(goal, 0.0)), route: Route::default(), agent, has_arrived: false }
}

/// At 6 m/s, with inertia.
fn run(roadmap: &Roadmap, walkers: &mut [Walker], ticks: u32) {
    let mesh = roadmap.mesh();
    let (mut planner, mut grid) = (Planner::default(), PointGrid::default());
    for _ in 0..ticks {
        for Walker { at, goal, route, agent, has_arrived } in walkers.iter_mut() {
            let Some(goal) = *goal else { continue };
            let direction =
                route.steer(roadmap, &mut planner, Trip { at: *at, goal, radius_m: agent.radius_m }).direction;
            agent.desired_velocity = agent.desired_velocity.move_towards(direction * 6.0, 1.5);
            *has_arrived |= direction == Vec2::ZERO;
        }
        let agents: Vec<Agent> = walkers.iter().map(|walker| walker.agent).collect();
        grid.rebuild(2.0, agents.iter().map(|agent| agent.position));
        for (index, Walker { at, agent, .. }) in walkers.iter_mut().enumerate() {
            let velocity = avoid_on_mesh(mesh, *at, &agents, &grid, index, 1.0, TICK_S);
            if mesh.clearance_m(*at, 4.0) == 4.0 {
                assert_eq!(velocity, avoid(&agents, &grid, index, 1.0, TICK_S));
            }
            *at = mesh.slide(*at, velocity * TICK_S, agent.radius_m);
            agent.position = plan::of(at.position);
        }
    }
}

fn open_ground(plans: impl IntoIterator<Item = (Vec2, Option<Vec2>, f32)>) -> (Roadmap, Vec<Walker>) {
    let mesh = field(&mut Rng::new(0, "empty"), 40.0, 0);
    let walkers = plans.into_iter().map(|(at, goal, mass)| walker(mesh.under(at).unwrap(), goal, 0.4, mass)).collect();
    (Roadmap::new(mesh), walkers)
}

fn least_distance_m(walkers: &[Walker]) -> f32 {
    let pairs = (0..walkers.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| walkers[a].agent.position.distance(walkers[b].agent.position)).fold(f32::MAX, f32::min)
}

#[test]
fn a_lone_agent_arrives_in_good_time_and_stays() {
    let mut rng = Rng::new(1, "lone");
    for radius_m in [0.05, 0.3, 0.5, 0.9].repeat(4) {
        let mesh = Roadmap::new(field(&mut rng, 30.0, 45));
        for _ in 0..40 {
            // Anywhere: off the mesh and out of reach too.
            let (at, goal) =
                (standing_room(&mut rng, mesh.mesh(), radius_m), vec2(rng.unit(), rng.unit()) * 34.0 - 2.0);
            let planned = Route::default().steer(
                &mesh,
                &mut Planner::default(),
                Trip { at, goal: plan::lift(goal, 0.0), radius_m },
            );
            let mut walkers = [walker(at, Some(goal), radius_m, 1.0)];
            run(&mesh, &mut walkers, (planned.remaining_m * 11.5) as u32 + 30);
            assert!(walkers[0].has_arrived, "{radius_m} {at:?} {:?} {:?}", walkers[0].at, walkers[0].route);
            run(&mesh, &mut walkers, 40);
            assert_eq!(walkers[0].agent.desired_velocity, Vec2::ZERO, "{radius_m} {:?}", walkers[0].route);
        }
    }
}

#[test]
fn agents_crossing_among_blockers_all_arrive() {
    let mut rng = Rng::new(2, "crossing");
    for _ in 0..6 {
        let mesh = Roadmap::new(field(&mut rng, 30.0, 20));
        let mut place = || standing_room(&mut rng, mesh.mesh(), 0.4);
        let mut walkers: Vec<_> =
            (0..20).map(|_| walker(place(), Some(plan::of(place().position)), 0.4, 1.0)).collect();
        run(&mesh, &mut walkers, 1200);
        // Another agent may be standing on the goal.
        let is_late = |walker: &&Walker| {
            !walker.has_arrived && walker.route.points().last().unwrap().distance(walker.agent.position) > 0.9
        };
        assert_eq!(walkers.iter().filter(is_late).map(|late| (late.agent, late.route)).collect::<Vec<_>>(), []);
    }
}

#[test]
fn pairs_pass_head_on_and_at_right_angles() {
    for (from, to) in [(vec2(25.0, 20.0), vec2(15.0, 20.0)), (vec2(20.0, 15.0), vec2(20.0, 25.0))] {
        let (mesh, mut walkers) = open_ground([(vec2(15.0, 20.0), Some(vec2(25.0, 20.0)), 1.0), (from, Some(to), 1.0)]);
        for _ in 0..135 {
            run(&mesh, &mut walkers, 1);
            assert!(least_distance_m(&walkers) > 0.74);
        }
        assert!(walkers.iter().all(|walker| walker.has_arrived));
    }
}

#[test]
fn an_agent_goes_round_a_row_that_cannot_be_pushed() {
    for z in [18.7, 20.0, 20.4, 21.0] {
        let row = (-3..=3).map(|at| (vec2(20.0, 20.0 + at as f32 * 0.85), None, f32::INFINITY));
        let (mesh, mut walkers) = open_ground(row.chain([(vec2(15.0, z), Some(vec2(25.0, z)), 1.0)]));
        run(&mesh, &mut walkers, 220);
        assert!(walkers[7].has_arrived && walkers[..7].iter().all(|walker| walker.agent.position.x == 20.0), "{z}");
    }
}

#[test]
fn forty_agents_sent_to_one_point_stay_apart() {
    let mut rng = Rng::new(3, "heap");
    let (mesh, mut walkers) =
        open_ground((0..40).map(|_| (Vec2::from(rng.in_disc()) * 15.0 + 20.0, Some(Vec2::splat(20.0)), 1.0)));
    run(&mesh, &mut walkers, 400);
    let (mut least_m, mut travel_m) = (f32::MAX, 0.0);
    for _ in 0..60 {
        let before: Vec<Vec2> = walkers.iter().map(|walker| walker.agent.position).collect();
        run(&mesh, &mut walkers, 1);
        least_m = least_m.min(least_distance_m(&walkers));
        travel_m += walkers.iter().zip(before).map(|(walker, from)| walker.agent.position.distance(from)).sum::<f32>();
    }
    println!("least distance {least_m:.3} m, mean speed {:.3} m/s", travel_m / 40.0);
    assert!(least_m > 0.7 && travel_m / 40.0 < 0.5);
    assert!(walkers.iter().all(|walker| walker.agent.position.distance(Vec2::splat(20.0)) < 4.0));
}

#[test]
fn agents_on_one_spot_part_and_the_heavy_move_least() {
    let (mesh, mut walkers) = open_ground([1.0, 1.0, 1.0, 1.0, 50.0].map(|mass| (Vec2::splat(20.0), None, mass)));
    run(&mesh, &mut walkers, 30);
    assert!(least_distance_m(&walkers) > 0.79 && walkers[4].agent.position.distance(Vec2::splat(20.0)) < 0.1);
}

use determinism::{Rng, TICK_SECONDS};
use geometry::plan;
use glam::{Vec2, vec2};
use navmesh_core::Location;
use navmesh_crowd::{Agent, Chase, Planner, Trip, avoid_on_mesh};
use navmesh_search::{Field, Roadmap, Search};
use spatial::PointGrid;

use crate::grounds::{field, length_m, standing_room, two_rooms, with_doors};

#[test]
fn a_chaser_takes_about_the_shortest_way_or_knows_that_there_is_none() {
    let (mut rng, mut planner, mut counts) = (Rng::new(1, "chase"), Planner::default(), [0; 2]);
    for radius_m in [0.2, 0.45, 0.8].repeat(5) {
        let bare = field(&mut rng, 30.0, 30);
        let (roadmap, mut field) = (Roadmap::new(with_doors(&mut rng, &bare)), Field::default());
        let (mesh, goal) = (roadmap.mesh(), standing_room(&mut rng, roadmap.mesh(), radius_m));
        field.aim(&roadmap, goal, radius_m);
        for _ in 0..40 {
            let (mut trip, mut chase) =
                (Trip { at: standing_room(&mut rng, mesh, radius_m), goal: goal.position, radius_m }, Chase::default());
            let path = planner.plan(&roadmap, trip.at, goal.position, radius_m);
            let (is_complete, shortest_m, start) = (path.is_complete, length_m(path.waypoints), trip.at);
            for _ in 0..(shortest_m * 11.5) as u32 + 30 {
                let heading = chase.steer(&roadmap, &field, &mut planner.search, trip);
                assert!(heading.is_some() == is_complete && chase.is_cut_off() != is_complete, "{start:?} {trip:?}");
                trip.at = mesh.slide(trip.at, heading.unwrap_or_default().direction * 0.1, radius_m);
            }
            assert!(!is_complete || trip.at.position.distance(goal.position) < 0.1, "{start:?} {trip:?} {chase:?}");
            counts[usize::from(is_complete)] += 1;
        }
    }
    assert!(counts[0] > 0 && counts[1] > 300, "{counts:?}");
}

#[test]
fn a_swarm_of_mixed_sizes_flows_through_a_doorway_surrounds_its_target_and_comes_to_rest() {
    let (roadmap, mut rng) = (Roadmap::new(two_rooms(&[[8.8, 11.2]])), Rng::new(2, "swarm"));
    let (mesh, radii_m) = (roadmap.mesh(), [0.25, 0.45, 0.9]);
    let target = mesh.under(vec2(31.0, 10.0)).unwrap();
    let fields = radii_m.map(|radius_m| {
        let mut field = Field::default();
        field.aim(&roadmap, target, radius_m);
        field
    });
    let sizes = (0..120).map(|number| usize::from(number % 3 == 0) + usize::from(number % 30 == 0));
    let mut start = || mesh.under(vec2(rng.range(1.0, 14.0), rng.range(1.0, 19.0))).unwrap();
    let mut swarm: Vec<(Location, Chase, usize)> = sizes.map(|size| (start(), Chase::default(), size)).collect();
    let agent = |at: Location, radius_m: f32, mass| Agent {
        position: plan::of(at.position),
        desired_velocity: Vec2::ZERO,
        radius_m,
        mass,
    };
    let mut agents: Vec<Agent> =
        swarm.iter().map(|&(at, _, size)| agent(at, radii_m[size], radii_m[size] * radii_m[size])).collect();
    agents.push(agent(target, 0.4, f32::INFINITY));
    let (mut search, mut grid, mut through_at, mut travel_m) = (Search::default(), PointGrid::default(), None, 0.0);
    for tick in 0..1500 {
        for (agent, (at, chase, size)) in agents.iter_mut().zip(&mut swarm) {
            let trip = Trip { at: *at, goal: target.position, radius_m: agent.radius_m };
            let heading = chase.steer(&roadmap, &fields[*size], &mut search, trip).unwrap();
            let speed = if heading.remaining_m < agent.radius_m + 0.6 { 0.0 } else { 4.0 };
            (agent.position, agent.desired_velocity) =
                (plan::of(at.position), agent.desired_velocity.move_towards(heading.direction * speed, 0.5));
        }
        grid.rebuild(2.0, agents.iter().map(|agent| agent.position));
        for (index, (at, ..)) in swarm.iter_mut().enumerate() {
            let velocity = avoid_on_mesh(mesh, *at, &agents, &grid, index, 0.9, TICK_SECONDS);
            travel_m += if tick >= 1440 { velocity.length() * TICK_SECONDS } else { 0.0 };
            *at = mesh.slide(*at, velocity * TICK_SECONDS, agents[index].radius_m);
        }
        through_at = through_at.or(swarm.iter().all(|(at, ..)| at.position.x > 20.5).then_some(tick));
    }
    let offsets = || swarm.iter().map(|(at, ..)| plan::of(at.position - target.position));
    let by_eighth = [0; 8].map({
        let mut eighth = 0.0;
        move |_| {
            eighth += 1.0;
            let way = plan::heading(eighth * std::f32::consts::FRAC_PI_4);
            offsets().filter(|offset| offset.normalize().dot(way) > 0.924).count()
        }
    });
    let overlap = |(a, b): (&Agent, &Agent)| 1.0 - a.position.distance(b.position) / (a.radius_m + b.radius_m);
    let worst = (0..agents.len())
        .flat_map(|a| agents[..a].iter().zip(std::iter::repeat(&agents[a])))
        .map(overlap)
        .fold(0.0, f32::max);
    let figures =
        format!("through at {through_at:?}, {by_eighth:?} round it, {:.3} m/s, overlap {worst:.2}", travel_m / 120.0);
    println!("{figures}");
    assert!(through_at.is_some_and(|tick| tick < 1100) && by_eighth.iter().all(|&count| count >= 4), "{figures}");
    assert!(travel_m / 120.0 < 0.3 && worst < 0.4 && offsets().all(|offset| offset.length() < 8.0), "{figures}");
}

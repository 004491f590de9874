use determinism::Rng;
use glam::{Vec2, vec2, vec3};
use navmesh_crowd::{Planner, Queue, Route, Trip};
use navmesh_search::Roadmap;

use crate::grounds::{field, standing_room, two_rooms};

#[test]
fn an_agent_that_is_pushed_about_arrives_without_another_search() {
    let (mut rng, mut planner, mut counts) = (Rng::new(1, "pushes"), Planner::default(), [0; 2]);
    for _ in 0..10 {
        let roadmap = Roadmap::new(field(&mut rng, 30.0, 25));
        for _ in 0..40 {
            let (mesh, [mut at, goal]) = (roadmap.mesh(), [0; 2].map(|_| standing_room(&mut rng, roadmap.mesh(), 0.4)));
            let path = planner.plan(&roadmap, at, goal.position, 0.4);
            if !path.is_complete || path.waypoints.len() > 8 {
                continue;
            }
            let (mut route, mut push) =
                (Route::find(&roadmap, &mut planner, Trip { at, goal: goal.position, radius_m: 0.4 }), Vec2::ZERO);
            for tick in 0..1200 {
                // Up to 3 m, spent over a few ticks.
                push = if tick < 200 && tick % 40 == 0 { Vec2::from(rng.in_disc()) * 0.45 } else { push * 0.85 };
                at = mesh.slide(at, route.follow(mesh, at).direction * 0.1 + push, 0.4);
            }
            counts[usize::from(at.position.distance(goal.position) < 0.1)] += 1;
        }
    }
    assert!(counts[1] > 200 && counts[0] == 0, "{counts:?}");
}

#[test]
fn a_queue_keeps_its_budget_serves_the_urgent_first_and_all_in_time_on_any_number_of_threads() {
    let roadmap = Roadmap::new(two_rooms(&[[9.0, 11.0]]));
    let trip = |agent: usize| Trip {
        at: roadmap.mesh().under(vec2(2.0, 1.0 + agent as f32)).unwrap(),
        goal: vec3(38.0, 0.0, 2.0),
        radius_m: 0.4,
    };
    let served = |threads: usize| {
        let (mut queue, mut routes, mut served) = (Queue::default(), [Route::default(); 10], Vec::new());
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            for _ in 0..12 {
                // The two most urgent ask again at once.
                routes[8..].fill(Route::default());
                (0..10)
                    .for_each(|agent| queue.ask(roadmap.mesh(), agent, &mut routes[agent], trip(agent), agent as u32));
                let answers = Vec::from_iter(queue.serve(&roadmap, 2));
                answers.iter().for_each(|&(agent, route)| routes[agent] = route);
                served.push(answers);
            }
        });
        served
    };
    let order: Vec<usize> = served(1).concat().into_iter().map(|(agent, _)| agent).collect();
    assert!(order.len() == 24 && order[..2] == [9, 8] && (2..10).all(|agent| order.contains(&agent)), "{order:?}");
    assert_eq!(served(1), served(3));
}

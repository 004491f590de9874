//! Moves bodies: routes, speed, keeping apart, flight, travel and pushes.
//!
//! A step is a slide along the navmesh from where the body stood. Whatever crosses a pit keeps its last ground, and
//! ends on ground that it could have walked to.

mod mover;
mod ways;

use ::components::{Action, Body, Intent, Kind, Reaction, Rock, RockState, Setup, Status};
use ecs::{Id, Phase};
use flecs_ecs::prelude::*;
use geometry::plan;
use mover::Mover;
use navmesh_crowd::{Agent, Chase, Route};
use navmesh_search::Search;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use spatial::PointGrid;
pub use ways::way;
use ways::{Quarry, Ways};

/// Fewer bodies than this move faster than a thread wakes.
const MOVERS_PER_TASK: usize = 64;
const CELL_M: f32 = 1.0;
/// Others give way to a rock as to a creature of this mass, so a giant wades through.
const ROCK_MASS: f32 = 12.0;

/// Lets a body move, and holds the next corners of its way.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Navigator {
    route: Route,
    chase: Chase,
}

type Bodies<'a> =
    (&'a Id, &'a Kind, &'a Intent, &'a Action, &'a Status, &'a mut Body, &'a mut Reaction, &'a mut Navigator);

#[derive(Component, Default)]
struct Crowd {
    /// In order of id.
    movers: Vec<Mover>,
    /// One for each task.
    searches: Vec<Search>,
    ways: Ways,
    /// The movers that others cannot pass.
    agents: Vec<Agent>,
    grid: PointGrid,
}

#[derive(Component)]
pub struct MovementModule;

impl Module for MovementModule {
    fn module(world: &World) {
        ecs::saved_component::<Navigator>(world);
        ecs::saved_singleton::<Quarry>(world);
        world.set(Crowd::default());

        let (setup, bodies) = (Setup::of(world), world.new_query::<Bodies<'_>>());
        ecs::system(world, Phase::Move, "follow routes", move |world| {
            let setup = setup.now(world);
            world.get::<(&mut Crowd, &mut Quarry)>(|(crowd, quarry)| follow_routes(crowd, quarry, &setup, &bodies));
        });
        let (setup, bodies, mut rocks) = (Setup::of(world), world.new_query::<Bodies<'_>>(), ecs::Rows::new(world));
        ecs::system(world, Phase::Move, "keep apart and slide", move |world| {
            let setup = setup.now(world);
            world.get::<&mut Crowd>(|crowd| keep_apart_and_slide(crowd, &setup, &bodies, rocks.read()));
        });
    }
}

fn follow_routes(
    Crowd { movers, searches, ways, .. }: &mut Crowd,
    quarry: &mut Quarry,
    setup: &Setup,
    bodies: &Query<Bodies<'_>>,
) {
    movers.clear();
    bodies.each(|(id, kind, &intent, action, status, &mut body, &mut reaction, navigator)| {
        movers.push(Mover {
            id: id.0,
            kind: kind.0,
            intent,
            cast: action.0,
            body,
            size: status.size,
            pace: status.haste * (1.0 - status.chill.amount()),
            slide_ticks: status.slide_ticks,
            reaction,
            navigator: *navigator,
            agent: None,
        });
    });
    movers.sort_unstable_by_key(|mover| mover.id);
    ways.prepare(setup, quarry, movers);
    searches.resize_with(searches.len().max(movers.len().div_ceil(MOVERS_PER_TASK)), Search::default);
    movers.par_chunks_mut(MOVERS_PER_TASK).zip(searches).for_each(|(movers, search)| {
        puffin::profile_scope!("steer a batch");
        for mover in movers {
            let heading = ways.heading(setup, search, mover);
            mover.steer(setup, heading);
        }
    });
}

fn keep_apart_and_slide(
    Crowd { movers, agents, grid, .. }: &mut Crowd,
    setup: &Setup,
    bodies: &Query<Bodies<'_>>,
    rocks: &[(determinism::StableId, Rock)],
) {
    agents.clear();
    for mover in movers.iter_mut() {
        if let Some(agent) = mover.as_agent(&setup.rules) {
            mover.agent = Some(agents.len());
            agents.push(agent);
        }
    }
    agents.extend(rocks.iter().filter(|(_, rock)| rock.state == RockState::Lying).map(|(_, rock)| Agent {
        position: plan::of(rock.at),
        desired_velocity: glam::Vec2::ZERO,
        radius_m: Rock::RADIUS_M,
        mass: ROCK_MASS,
    }));
    grid.rebuild(CELL_M, agents.iter().map(|agent| agent.position));
    let largest_radius = agents.iter().map(|agent| agent.radius_m).fold(0.0, f32::max);
    movers.par_chunks_mut(MOVERS_PER_TASK).for_each(|movers| {
        puffin::profile_scope!("slide a batch");
        for mover in movers {
            let avoid = |index| {
                navmesh_crowd::avoid_on_mesh(
                    setup.navmesh(),
                    mover.body.at,
                    agents,
                    grid,
                    index,
                    largest_radius,
                    determinism::TICK_SECONDS,
                )
            };
            let velocity = mover.agent.map_or(mover.body.velocity, avoid);
            mover.slide(setup, velocity);
        }
    });
    draw_debug_lines(movers, setup);
    bodies.each(|(id, .., body, reaction, navigator)| {
        if let Ok(index) = movers.binary_search_by_key(&id.0, |mover| mover.id) {
            (*body, *reaction, *navigator) = (movers[index].body, movers[index].reaction, movers[index].navigator);
        }
    });
}

fn draw_debug_lines(movers: &[Mover], setup: &Setup) {
    debug_lines::draw("bodies", |pen| {
        for Mover { body, kind, .. } in movers {
            pen.circle(body.position(), setup.rules[*kind].radius.0);
            pen.arrow(body.position(), body.position() + plan::lift(body.facing, 0.0));
        }
    });
    debug_lines::draw("routes", |pen| {
        for Mover { body, navigator, .. } in movers.iter().filter(|mover| mover.body.velocity != glam::Vec2::ZERO) {
            let ahead = navigator.route.points().iter().skip(1).map(|&point| plan::lift(point, body.at.position.y));
            pen.colour([255, 240, 80]).path([body.at.position].into_iter().chain(ahead));
        }
    });
}

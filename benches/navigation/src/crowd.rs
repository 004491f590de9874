//! Agents from all over a map chase one who runs across it, stepped as the game steps them.

use std::fmt::Write;
use std::time::Instant;

use anyhow::{Context, Result};
use determinism::{Rng, TICK_SECONDS};
use geometry::plan;
use glam::{Vec2, Vec3};
use navmesh_core::Location;
use navmesh_crowd::{Agent, Chase, Planner, Route, Trip, avoid_on_mesh};
use navmesh_search::{Field, Roadmap, Search};
use rayon::prelude::*;
use spatial::PointGrid;

use crate::Map;
use crate::detour::Detour;

const COUNTS: [usize; 3] = [200, 2000, 20_000];
/// DetourCrowd's grid has 16-bit indices, and an agent may take four.
const MOST_FOR_DETOUR: usize = 16_383;
const TICKS: usize = 900;
const RADIUS_M: f32 = 0.4;
const SPEED: f32 = 4.0;
const ACCELERATION: f32 = 20.0;
const CELL_M: f32 = 2.0;
const AIM_SLACK_M: f32 = 0.5;
const AGENTS_PER_TASK: usize = 64;

/// Where the target is in each tick, on the last of the map's queries that is wide enough for it.
fn flight(map: &Map) -> Result<Vec<Location>> {
    let (mesh, mut route, mut planner) = (map.roadmap.mesh(), Route::default(), Planner::default());
    let trips = map
        .queries
        .iter()
        .filter_map(|query| Some(Trip { at: mesh.locate(query.start, 2.0)?, goal: query.goal, radius_m: RADIUS_M }));
    let is_open = |trip: &Trip| planner.plan(&map.roadmap, trip.at, trip.goal, RADIUS_M).is_complete;
    let mut trip = trips.rev().find(is_open).context("no query is wide enough")?;
    let step = |_| {
        trip.at = mesh.slide(
            trip.at,
            route.steer(&map.roadmap, &mut planner, trip).direction * SPEED * TICK_SECONDS,
            RADIUS_M,
        );
        trip.at
    };
    Ok((0..TICKS).map(step).collect())
}

/// Places from which the target can be reached.
fn starts(roadmap: &Roadmap, target: Location, count: usize) -> Vec<Location> {
    let (mesh, mut field, mut search) = (roadmap.mesh(), Field::default(), Search::default());
    field.aim(roadmap, target, RADIUS_M);
    let (bounds, mut rng) = (mesh.bounds(), Rng::new(1, "starts"));
    let places = std::iter::repeat_with(|| {
        mesh.under(plan::of(bounds.min + bounds.size() * Vec3::new(rng.unit(), 0.0, rng.unit())))
    });
    places
        .flatten()
        .filter(|&at| field.lead(roadmap, &mut search, at).is_some() && mesh.clearance_m(at, RADIUS_M) >= RADIUS_M)
        .take(count)
        .collect()
}

/// The mean milliseconds of a tick, and the mean distance to the target at the end.
fn chase(roadmap: &Roadmap, starts: &[Location], flight: &[Location]) -> (f64, f32) {
    let agent = |at: &Location| Agent {
        position: plan::of(at.position),
        desired_velocity: Vec2::ZERO,
        radius_m: RADIUS_M,
        mass: 1.0,
    };
    let (mut agents, mut chasers): (Vec<_>, Vec<_>) =
        starts.iter().map(|at| (agent(at), (*at, Chase::default()))).unzip();
    let mut searches = vec![Search::default(); starts.len().div_ceil(AGENTS_PER_TASK)];
    let (mut field, mut grid, mut aim, began) = (Field::default(), PointGrid::default(), flight[0], Instant::now());
    for &target in flight {
        aim = if aim.position.distance(target.position) < AIM_SLACK_M { aim } else { target };
        field.aim(roadmap, aim, RADIUS_M);
        let batches = agents.par_chunks_mut(AGENTS_PER_TASK).zip(chasers.par_chunks_mut(AGENTS_PER_TASK));
        batches.zip(&mut searches).for_each(|((agents, chasers), search)| {
            for (agent, (at, chase)) in agents.iter_mut().zip(chasers) {
                let heading =
                    chase.steer(roadmap, &field, search, Trip { at: *at, goal: target.position, radius_m: RADIUS_M });
                let wanted = heading.unwrap_or_default().direction * SPEED;
                agent.desired_velocity = agent.desired_velocity.move_towards(wanted, ACCELERATION * TICK_SECONDS);
                agent.position = plan::of(at.position);
            }
        });
        grid.rebuild(CELL_M, agents.iter().map(|agent| agent.position));
        chasers.par_iter_mut().with_min_len(AGENTS_PER_TASK).enumerate().for_each(|(index, (at, _))| {
            let velocity = avoid_on_mesh(roadmap.mesh(), *at, &agents, &grid, index, RADIUS_M, TICK_SECONDS);
            *at = roadmap.mesh().slide(*at, velocity * TICK_SECONDS, RADIUS_M);
        });
    }
    let (ms, end) = (began.elapsed().as_secs_f64() * 1e3 / flight.len() as f64, flight[flight.len() - 1].position);
    (ms, chasers.iter().map(|(at, _)| at.position.distance(end)).sum::<f32>() / starts.len() as f32)
}

pub(crate) fn compare(map: &Map, detour: &Detour) -> Result<()> {
    let (flight, threads) = (flight(map)?, rayon::current_num_threads());
    println!(
        "\n| Agents on {} | Ours, one thread | Ours, {threads} threads | DetourCrowd | DetourCrowd / ours on one | Metres left: ours, DetourCrowd |",
        map.name
    );
    println!("|---|---|---|---|---|---|");
    let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    for count in COUNTS {
        let starts = starts(&map.roadmap, flight[0], count);
        let (ms, left_m) = alone.install(|| chase(&map.roadmap, &starts, &flight));
        print!("| {count} | {ms:.3} | {:.3} |", chase(&map.roadmap, &starts, &flight).0);
        if count > MOST_FOR_DETOUR {
            println!(" | | {left_m:.1} |");
            continue;
        }
        let (mut scene, file) = (String::new(), detour.file("scene.tsv"));
        for Vec3 { x, y, z } in starts.iter().map(|at| at.position) {
            writeln!(scene, "agent {x} {y} {z} {RADIUS_M} {SPEED}")?;
        }
        for Vec3 { x, y, z } in flight.iter().map(|at| at.position) {
            writeln!(scene, "target {x} {y} {z}")?;
        }
        std::fs::write(&file, scene)?;
        let [theirs, their_left_m] = detour.run("crowd", [&map.mesh_file, &file], ["mean_ms", "end_distance_m"])?;
        println!(" {theirs:.3} | {:.1} | {left_m:.1}, {their_left_m:.1} |", theirs / ms);
    }
    Ok(())
}

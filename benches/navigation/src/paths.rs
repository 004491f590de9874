//! One query after another, on one thread: locating both ends, the search and the waypoints.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use determinism::Rng;
use geometry::plan;
use glam::Vec3;
use navmesh_crowd::Planner;
use navmesh_obstacles::Obstacle;
use navmesh_search::Roadmap;

use crate::detour::{Detour, output};
use crate::{Map, Query};

const HERO_RADIUS_M: f32 = 0.42;
const DOOR_SIZE_M: Vec3 = Vec3::new(4.0, 2.0, 0.5);
const TRIANGLES_PER_DOOR: usize = 60;

/// The mean of the fastest pass, of at least three and a second's worth, as the program for Detour measures.
fn mean_micros(queries: &[Query], mut answer: impl FnMut(&Query)) -> f64 {
    let (began, mut least, mut passes) = (Instant::now(), f64::INFINITY, 0);
    while passes < 3 || began.elapsed().as_secs() < 1 {
        let pass = Instant::now();
        queries.iter().for_each(&mut answer);
        (least, passes) = (least.min(pass.elapsed().as_secs_f64()), passes + 1);
    }
    least * 1e6 / queries.len() as f64
}

/// The mean time, the share of paths that are complete, and by what share the worst of those is too long.
fn ours(roadmap: &Roadmap, queries: &[Query], radius_m: f32) -> (f64, f64, f32) {
    let (mut planner, mut complete, mut worst) = (Planner::default(), 0, 0.0_f32);
    let start = |query: &Query| roadmap.mesh().locate(query.start, f32::INFINITY).unwrap_or_default();
    for query in queries {
        let path = planner.plan(roadmap, start(query), query.goal, radius_m);
        if path.is_complete {
            let length_m: f32 = path.waypoints.windows(2).map(|leg| plan::of(leg[1] - leg[0]).length()).sum();
            (complete, worst) = (complete + 1, worst.max(length_m / query.shortest_m - 1.0));
        }
    }
    let micros = mean_micros(queries, |query| _ = black_box(planner.plan(roadmap, start(query), query.goal, radius_m)));
    (micros, f64::from(complete) / queries.len() as f64, worst)
}

fn polyanya(map: &Map) -> Result<f64> {
    let (ours, flat) = (map.roadmap.mesh(), |point: Vec3| [point.x, point.z].into());
    let triangles = ours.triangles().map(|triangle| ours.vertices(triangle).map(|vertex| vertex as usize)).collect();
    let trimesh =
        polyanya::Trimesh { vertices: ours.positions().iter().map(|&point| flat(point)).collect(), triangles };
    let mut mesh = polyanya::Mesh::try_from(trimesh).context("polyanya refuses the mesh")?;
    while mesh.merge_polygons() {}
    mesh.bake();
    Ok(mean_micros(&map.queries, |query| _ = black_box(mesh.path(flat(query.start), flat(query.goal)))))
}

/// Closed, and strewn over the mesh's triangles.
fn with_doors(map: &Map) -> Result<(Roadmap, usize)> {
    let (mesh, mut rng) = (map.roadmap.mesh(), Rng::new(1, "doors"));
    let door = |_| {
        let middle = mesh.corners(rng.below(mesh.triangle_count()) as u32).iter().sum::<Vec3>() / 3.0;
        Obstacle::new(middle, DOOR_SIZE_M, rng.range(0.0, 6.3))
    };
    let doors: Vec<Obstacle> = (0..(mesh.triangle_count() / TRIANGLES_PER_DOOR).min(256)).map(door).collect();
    let mut roadmap = Roadmap::new(navmesh_obstacles::cut(mesh, &doors)?);
    roadmap.set_closed_doors((0..=u8::MAX).collect());
    Ok((roadmap, doors.len()))
}

pub(crate) fn compare(maps: &[Map], detour: &Detour) -> Result<()> {
    println!(
        "| Mesh | Triangles | Ours | Detour | polyanya | Detour / ours | Worst excess: ours, Detour | Radius {HERO_RADIUS_M} m | Doors closed | Preparation |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|");
    for map in maps {
        let (micros, complete, worst) = ours(&map.roadmap, &map.queries, 0.0);
        anyhow::ensure!(complete == 1.0, "{}: some paths are not complete", map.name);
        let [theirs, their_worst] =
            detour.run("paths", [&map.mesh_file, &map.queries_file], ["mean_us", "worst_excess"])?;
        let (doored, doors) = with_doors(map)?;
        let [wide, shut] = [(&map.roadmap, HERO_RADIUS_M), (&doored, 0.0)].map(|(roadmap, radius_m)| {
            let (micros, complete, _) = ours(roadmap, &map.queries, radius_m);
            format!("{micros:.1} ({:.0}% complete)", complete * 100.0)
        });
        let prepared = output(Command::new(std::env::current_exe()?).arg("--prepare").arg(&map.mesh_file))?;
        println!(
            "| {} | {} | {micros:.2} | {theirs:.2} | {:.1} | {:.2} | {:.4}%, {:.1}% | {wide} | {doors}: {shut} | {prepared} |",
            map.name,
            map.roadmap.mesh().triangle_count(),
            polyanya(map)?,
            theirs / micros,
            worst * 100.0,
            their_worst * 100.0,
        );
    }
    Ok(())
}

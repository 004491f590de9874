//! `nav path`: a table of queries, answered one by one.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::Args;
use command_line::print;
use geometry::plan;
use glam::Vec3;
use navmesh_core::{NavMesh, WIDEST_GAP_M};
use navmesh_funnel::Planner;
use navmesh_obstacles::Obstacle;
use navmesh_search::Roadmap;
use serde_json::json;
use source_text::Fault;

use super::{Common, picture};

/// A start farther from the mesh is off it.
const OFF_MESH_M: f32 = 2.0;

#[derive(Args)]
pub(crate) struct Options {
    /// A header, then `sx sy sz gx gy gz` on each line, in metres with Y up
    queries: PathBuf,
    /// The agent's, in metres
    #[arg(long, default_value_t = 0.0, allow_negative_numbers = true)]
    radius: f32,
    /// A closed door: a box about its centre, turned by YAW degrees about +Y
    #[arg(long, value_name = "X,Y,Z,WIDTH,HEIGHT,DEPTH,YAW", allow_hyphen_values = true, value_parser = parse_block)]
    block: Vec<Obstacle>,
}

fn parse_block(text: &str) -> Result<Obstacle, String> {
    match text.split(',').map(|word| word.trim().parse()).collect::<Result<Vec<f32>, _>>().as_deref() {
        Ok(&[x, y, z, width, height, depth, yaw]) => {
            Ok(Obstacle::new(Vec3::new(x, y, z), Vec3::new(width, height, depth), yaw.to_radians()))
        }
        _ => Err("a block is seven numbers with commas between".to_owned()),
    }
}

/// Blank lines and comments after `# ` are skipped, and so is a first line that has no number.
fn parse_queries(text: &str) -> Result<Vec<[Vec3; 2]>, Fault> {
    let number =
        |word: &str| word.trim_matches('"').replace(',', ".").parse().ok().filter(|number: &f32| number.is_finite());
    let lines =
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !line.trim_start().starts_with("# "));
    let mut queries = Vec::new();
    for (row, (line, content)) in lines.enumerate() {
        let numbers: Vec<f32> = content.split_whitespace().map_while(number).take(6).collect();
        match numbers[..] {
            [] if row == 0 && content.split_whitespace().all(|word| number(word).is_none()) => {}
            [sx, sy, sz, gx, gy, gz] => queries.push([Vec3::new(sx, sy, sz), Vec3::new(gx, gy, gz)]),
            _ => return Err(Fault::new("a query starts with six numbers, with tabs between").on_line(Some(line))),
        }
    }
    if queries.is_empty() { Err(Fault::new("there are no queries")) } else { Ok(queries) }
}

/// Warns of each block that has closed no triangle. A block's door has its place on the command line for a number.
fn warn_of_idle_blocks(mesh: &NavMesh, count: usize) {
    let mut trial = mesh.clone();
    for door in (0..=u8::MAX).take(count) {
        trial.set_closed_doors([door].into_iter().collect());
        if trial.triangles().all(|triangle| trial.is_open(triangle)) {
            log::warn!("`--block` number {} touches no floor, so it blocks nothing", u32::from(door) + 1);
        }
    }
}

pub(super) fn run(mut mesh: NavMesh, Options { queries, radius, block }: &Options, common: &Common) -> Result<()> {
    ensure!((0.0..=WIDEST_GAP_M * 0.5).contains(radius), "the radius must be from 0 to {} m", WIDEST_GAP_M * 0.5);
    let queries = parse_queries(&source_text::read(queries)?).map_err(|fault| fault.in_file(queries))?;
    if !block.is_empty() {
        mesh = navmesh_obstacles::cut(&mesh, block)?;
        mesh.set_closed_doors((0..=u8::MAX).take(block.len()).collect());
        warn_of_idle_blocks(&mesh, block.len());
    }
    let (roadmap, mut planner, mut drawn) = (Roadmap::within_reason(mesh)?, Planner::default(), Vec::new());
    for [start, goal] in queries {
        let began = Instant::now();
        let path = roadmap.mesh().locate(start, OFF_MESH_M).map(|start| planner.plan(&roadmap, start, goal, *radius));
        let micros = began.elapsed().as_secs_f64() * 1e6;
        let (status, points) = path.map_or(("off-mesh", &[][..]), |path| {
            (if path.is_complete { "complete" } else { "partial" }, path.waypoints)
        });
        if common.json {
            print(json!({ "status": status, "points": points, "micros": micros }))?;
        } else {
            let length_m = points.windows(2).fold(0.0, |sum_m, leg| sum_m + plan::of(leg[1] - leg[0]).length());
            print(format_args!("{status}: {length_m:.3} m by {} points, in {micros:.1} µs", points.len()))?;
        }
        drawn.extend(common.picture.is_some().then(|| points.to_vec()));
    }
    common.picture.iter().try_for_each(|file| picture::save(file, roadmap.mesh(), &drawn))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_reads_the_same_however_it_was_saved_and_a_bad_row_is_placed() {
        let expected = [[Vec3::new(1.5, 0.0, -2.0), Vec3::new(3.0, 4.0, 5.0)]];
        for text in
            ["sx\tsy\n1.5\t0\t-2\t3\t4\t5\tnote", "1,5 0 -2 3 4 5e0\r\n\r\n", "# trips\nsx\n\"1.5\"\t0\t-2\t3\t4\t5"]
        {
            assert_eq!(parse_queries(text).unwrap(), expected);
        }
        assert!(parse_queries("\u{2212}1 2 3 4 5 6\n1 2 3 4 5 6").unwrap_err().to_string().starts_with("line 1:"));
        assert!(parse_queries("sx\n#N/A 2 3 4 5 6").unwrap_err().to_string().starts_with("line 2:"));
        assert!(parse_queries("sx\n\n1 2 3 4 nan 6").unwrap_err().to_string().starts_with("line 3:"));
    }
}

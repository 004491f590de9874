//! Measures paths and crowds beside Detour and polyanya, and prints the tables of docs/performance.md.
//!
//! It takes a folder of flat meshes `NAME.obj`, each with `NAME.queries.tsv`: a header, and then a start, a goal and
//! the shortest length on each line. It needs Linux, `g++` and Debian's `librecast-dev`.

mod crowd;
mod detour;
mod paths;

use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use detour::Detour;
use glam::Vec3;
use navmesh_core::NavMesh;
use navmesh_search::Roadmap;

/// Crowds run on the first mesh with this many triangles.
const CROWD_TRIANGLES: usize = 3000;

struct Query {
    start: Vec3,
    goal: Vec3,
    shortest_m: f32,
}

struct Map {
    name: String,
    mesh_file: PathBuf,
    queries_file: PathBuf,
    roadmap: Roadmap,
    queries: Vec<Query>,
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| file.display().to_string())
}

fn read_mesh(file: &Path) -> Result<NavMesh> {
    navmesh_build::from_obj(&read(file)?, &Default::default()).with_context(|| file.display().to_string())
}

fn read_map(folder: &Path, name: &str) -> Result<Map> {
    let (mesh_file, queries_file) = (folder.join(format!("{name}.obj")), folder.join(format!("{name}.queries.tsv")));
    let query = |line: &str| match line.split_whitespace().map_while(|word| word.parse().ok()).collect::<Vec<f32>>()[..]
    {
        [sx, sy, sz, gx, gy, gz, shortest_m, ..] => {
            Ok(Query { start: Vec3::new(sx, sy, sz), goal: Vec3::new(gx, gy, gz), shortest_m })
        }
        _ => bail!("{}: `{line}` is not seven numbers", queries_file.display()),
    };
    let queries = read(&queries_file)?.lines().skip(1).map(query).collect::<Result<_>>()?;
    Ok(Map { name: name.to_owned(), roadmap: Roadmap::new(read_mesh(&mesh_file)?), mesh_file, queries_file, queries })
}

/// Run as a process of its own, so that the most memory that it ever held is the preparation's.
fn prepare(file: &Path) -> Result<()> {
    let began = Instant::now();
    std::hint::black_box(Roadmap::new(read_mesh(file)?));
    let (seconds, status) = (began.elapsed().as_secs_f64(), read(Path::new("/proc/self/status"))?);
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok());
    print!(
        "{seconds:.3} s, {:.0} MB",
        peak.context("the system does not say how much memory was held")? * 1024.0 / 1e6
    );
    Ok(())
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (folder, part) = match &arguments[..] {
        [flag, file] if flag == "--prepare" => return prepare(Path::new(file)),
        [folder] => (Path::new(folder), None),
        [folder, part] if part == "paths" || part == "crowds" => (Path::new(folder), Some(part.as_str())),
        _ => bail!("usage: navigation FOLDER [paths|crowds]"),
    };
    let files = fs::read_dir(folder).with_context(|| folder.display().to_string())?.flatten();
    let mut names: Vec<String> =
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".queries.tsv")?.to_owned())).collect();
    names.sort();
    if names.is_empty() {
        bail!("{}: it holds no NAME.queries.tsv, so there is nothing to measure", folder.display());
    }
    let (detour, maps) =
        (Detour::build()?, names.iter().map(|name| read_map(folder, name)).collect::<Result<Vec<_>>>()?);
    if part != Some("crowds") {
        paths::compare(&maps, &detour)?;
    }
    if part != Some("paths") {
        let map = maps.iter().find(|map| map.roadmap.mesh().triangle_count() >= CROWD_TRIANGLES);
        crowd::compare(map.context("no mesh is large enough for a crowd")?, &detour)?;
    }
    Ok(())
}

//! Times how long model files take to import and cook with an empty cache, on every core.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use asset_load::Assets;

const RUNS: usize = 5;

fn bytes_under(folder: &Path) -> u64 {
    let files = folder.read_dir().into_iter().flatten().flatten();
    files.filter_map(|file| file.metadata().ok()).map(|metadata| metadata.len()).sum()
}

fn time(file: &Path) -> Result<()> {
    let mut seconds = Vec::new();
    let mut summary = String::new();
    for _ in 0..RUNS {
        let cache = tempfile::tempdir()?;
        let assets = Assets::open(asset_load::find_folder("assets")?, cache.path().to_owned())?;
        let started = Instant::now();
        let model = assets.model_from_file(file)?;
        seconds.push(started.elapsed().as_secs_f64());
        let megabytes = bytes_under(cache.path()) as f64 / 1e6;
        summary = format!(
            "{} triangles, {} textures, {megabytes:.0} MB cooked",
            model.mesh.triangle_count(),
            model.textures.len()
        );
    }
    seconds.sort_by(f64::total_cmp);
    println!("{}: {:.2} s; {summary}", file.display(), seconds[RUNS / 2]);
    Ok(())
}

fn main() -> Result<()> {
    let files: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    ensure!(!files.is_empty(), "name one or more glTF or OBJ files");
    files.iter().try_for_each(|file| time(file))
}

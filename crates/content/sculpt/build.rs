//! Digests the crate's sources, so that a cache of cooked models is dropped when the code that made them changes.

use std::io;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64_with_seed;

fn digest(path: &Path, so_far: u64) -> io::Result<u64> {
    if path.is_file() {
        return Ok(xxh3_64_with_seed(&std::fs::read(path)?, so_far));
    }
    let mut entries: Vec<PathBuf> = path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    entries.sort();
    entries.iter().try_fold(so_far, |so_far, entry| digest(entry, so_far))
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=SCULPT_BUILD={:016x}", digest(Path::new("src"), 0)?);
    Ok(())
}

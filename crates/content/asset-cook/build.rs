//! Digests the code that cooks, so that a change to it makes every cached result stale.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

const COOKS: [&str; 19] = [
    "../../../Cargo.lock",
    "src",
    "../asset-import/src",
    "../mesh-lods/src",
    "../paint/src",
    "../sculpt/src",
    "../terrain/src",
    "../../base/animation/src",
    "../../base/determinism/src",
    "../../base/geometry/src",
    "../../base/level/src/ground.rs",
    "../../base/model/src",
    "../../base/source-text/src",
    "../../base/spatial/src",
    "../../base/wavefront/src",
    "../../nav/navmesh-build/src",
    "../../nav/navmesh-core/src",
    "../../nav/navmesh-obstacles/src",
    "../../nav/navmesh-search/src",
];

fn digest(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        return fs::read(path).map(|bytes| bytes.hash(hasher));
    }
    let mut children = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<PathBuf>>>()?;
    children.sort();
    children.iter().try_for_each(|child| digest(child, hasher))
}

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for folder in COOKS {
        println!("cargo::rerun-if-changed={folder}");
        digest(Path::new(folder), &mut hasher)?;
    }
    println!("cargo::rustc-env=COOK_DIGEST={:016x}", hasher.finish());
    Ok(())
}

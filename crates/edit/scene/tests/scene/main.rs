//! A scene against its own bytes, the game's reader, and brute force.

mod bytes;
mod fields;
mod space;

use std::path::{Path, PathBuf};

use document::File;
use level::Level;
use scene::Scene;

fn assets() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../assets")
}

fn of_bytes(bytes: impl Into<Vec<u8>>) -> Scene {
    Scene::new(File::unsaved("level.toml".as_ref(), bytes.into(), scene::PARTS).unwrap())
}

fn bytes_of(scene: &Scene) -> Vec<u8> {
    scene.file().document.snapshot().bytes()
}

fn level_of(scene: &Scene) -> Level {
    let text = source_text::decode(&bytes_of(scene));
    Level::parse(&text).unwrap_or_else(|fault| panic!("{fault}\n{text}"))
}

#[test]
fn whatever_is_added_to_an_empty_file_opens_again() {
    for kind in scene::Kind::all() {
        let mut scene = of_bytes("version = 1\n");
        scene.add(kind, scene::usual(kind));
        assert_eq!(of_bytes(bytes_of(&scene)).keys(kind).count(), 1, "{kind:?}");
    }
}

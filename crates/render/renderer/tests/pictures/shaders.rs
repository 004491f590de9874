use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use draw_list::DrawList;
use glam::{Affine3A, Vec3};
use model::Mesh;
use renderer::{Shown, View};
use shader_lib::Library;

use crate::stage::{self, Stage, floor_with, material, place};

#[test]
fn every_variant_is_valid_and_has_hlsl() {
    for shader in stage::shaders().compose_all().unwrap() {
        assert!(!shader.hlsl().unwrap().is_empty(), "{}", shader.name());
    }
}

pub(crate) fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

fn snippet(declarations: &str, albedo: &str) -> String {
    format!(
        "import package::lib::point::MaterialPoint;\nimport package::lib::surface::Surface;\n{declarations}\n\
         fn dye(point: MaterialPoint, given: Surface) -> Surface {{ var dyed = given; dyed.albedo = {albedo}; return dyed; }}"
    )
}

/// Draws until `is_done`, and returns the colour at the origin.
fn draw_until(stage: &mut Stage, list: &DrawList, is_done: impl Fn(Vec3, &str) -> bool) -> Vec3 {
    let started = Instant::now();
    loop {
        let (colour, error) = (stage.draw(list).at(Vec3::ZERO), stage.renderer.shader_error().unwrap_or_default());
        if is_done(colour, error) {
            return colour;
        }
        assert!(started.elapsed() < Duration::from_secs(240), "still {colour}, with `{error}`");
        std::thread::sleep(Duration::from_millis(200));
    }
}

#[test]
fn a_new_snippet_takes_effect_live_and_a_broken_one_leaves_the_last_good_one_running() {
    let folder = tempfile::tempdir().unwrap();
    copy(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shaders")), folder.path());
    let (mut list, mut stage) = (floor_with(&[]), Stage::with_shaders(&Library::new(folder.path()), &[]));
    place(
        &mut list,
        Mesh::square(4.0, material([0.5; 3], |it| it.snippet = Some("dye".into()))),
        Affine3A::from_translation(Vec3::Y * 0.1),
    );
    stage.renderer.settings.shown = Shown::View(View::Albedo);
    stage.renderer.watch_shaders();
    let (save, green) =
        (|text: String| fs::write(folder.path().join("materials/dye.wesl"), text).unwrap(), Vec3::Y * 255.0);

    save(snippet("", "vec3f(0.0, 1.0, 0.0)"));
    draw_until(&mut stage, &list, |colour, _| colour == green);
    for (broken, named) in [
        (snippet("", "vec3f(1.0"), "unexpected token"),
        (snippet("", "true"), "dye.wesl:4: "),
        (snippet("var<uniform> unknown: vec3f;", "unknown"), "dye.wesl:3: a snippet cannot declare"),
    ] {
        save(broken);
        assert_eq!(draw_until(&mut stage, &list, |_, error| error.contains(named) && !error.contains('\u{1B}')), green);
    }
    // Valid, but not what its pass gives it.
    let present = folder.path().join("present.wesl");
    let sound = fs::read_to_string(&present).unwrap();
    fs::write(&present, sound.replace("source", "sauce")).unwrap();
    save(snippet("", "vec3f(1.0, 0.0, 0.0)"));
    assert_eq!(
        draw_until(&mut stage, &list, |_, error| error.contains("present.wesl, whose pass has no `sauce`")),
        green
    );
    fs::write(&present, sound).unwrap();
    save(snippet("", "vec3f(0.0, 0.0, 1.0)"));
    draw_until(&mut stage, &list, |colour, error| colour == Vec3::Z * 255.0 && error.is_empty());
}

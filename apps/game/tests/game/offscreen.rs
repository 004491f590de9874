use image::RgbImage;

use crate::{game, refusal};

fn picture(arguments: &[&str]) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bild på disk.png");
    let output = game(arguments).arg("--out").arg(&file).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    image::open(file).unwrap().into_rgb8()
}

fn shot(arguments: &[&str]) -> RgbImage {
    picture(&[&["shot", "--size", "320x180"], arguments].concat())
}

#[test]
fn a_shot_is_repeatable_well_exposed_and_answers_to_its_arguments() {
    let plain = shot(&["--tick", "900"]);
    assert!(plain == shot(&["--tick", "900"]));
    let share =
        |test: fn(&[u8; 3]) -> bool| plain.pixels().filter(|pixel| test(&pixel.0)).count() as f32 / (320.0 * 180.0);
    assert!(
        share(|rgb| rgb.iter().all(|&value| value < 10)) < 0.08
            && share(|rgb| rgb.iter().all(|&value| value > 250)) < 0.02
    );
    assert!(
        share(|&[red, _, blue]| red > blue.saturating_add(40)) > 0.01 && share(|&[red, _, blue]| blue > red) > 0.05,
        "fire and moonlight"
    );
    for other in [
        &["--tick", "30"][..],
        &["--tick", "900", "--no-hud"],
        &["--tick", "900", "--screen", "pause"],
        &["--tick", "900", "--off", "shadows"],
    ] {
        assert!(plain != shot(other), "{other:?}");
    }
}

#[test]
fn the_showcase_is_repeatable_and_stages_what_no_other_level_does() {
    let showcase = |more: &[&str]| shot(&[&["--level", "showcase", "--tick", "120", "--no-hud"], more].concat());
    let whole = showcase(&[]);
    assert!(whole == showcase(&[]));
    for pass in ["reflections", "displacement", "hole-punch", "outline", "transparency", "shockwave", "shatter"] {
        assert!(whole != showcase(&["--off", pass]), "{pass}");
    }
}

#[test]
fn a_breakable_prop_and_one_with_an_idle_clip_burn_on_their_timers() {
    let folder = tempfile::tempdir().unwrap();
    let level = folder.path().join("yard.toml");
    let shot_with_timers_at = |after_ms: u32| {
        let burns = format!("burn = {{ seconds = 1 }}, timer = {{ after_ms = {after_ms} }}");
        let text = format!(
            r#"version = 1
            title = "Yard"
            objective = "Wait"
            start = {{ at = [0, 0], wait_ms = 5000 }}
            exit = {{ at = [-4, -4], radius = 1 }}
            props = [{{ model = "village/crate", at = [-3, 3], {burns} }}, {{ model = "rat", at = [3, -3], {burns} }}]
            ground.floors = [{{ outline = [[-6, -6], [6, -6], [6, 6], [-6, 6]] }}]"#
        );
        std::fs::write(&level, text).unwrap();
        shot(&["--level", level.to_str().unwrap(), "--tick", "40", "--no-hud", "--off", "bloom,shadows"])
    };
    let burning = shot_with_timers_at(0);
    let whole = shot_with_timers_at(9000);
    for (model, columns) in [("crate", 0..160), ("rat", 160..320)] {
        let differs = |(x, y, pixel): (u32, u32, _)| columns.contains(&x) && pixel != whole.get_pixel(x, y);
        assert!(burning.enumerate_pixels().any(differs), "{model}");
    }
}

#[test]
fn a_preview_shows_a_clip_moving() {
    let sheet = picture(&["preview", "skeleton", "--clip", "chop"]);
    let tile = |column: u32| {
        image::imageops::crop_imm(&sheet, column * sheet.width() / 6, 0, sheet.width() / 6, sheet.height()).to_image()
    };
    assert!(tile(0) != tile(2) && tile(2) != tile(3));
    assert!(
        refusal(&mut game(&["preview", "skeleton", "--clip", "jig", "--out", "unused.png"])).contains("no clip `jig`")
    );
}

#[test]
fn the_bench_times_a_real_fight() {
    let output = game(&["bench", "fight", "--frames", "10", "--size", "160x90", "--json"]).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["frames"] == 10 && report["mean_ms"].as_f64() >= report["cpu_ms"].as_f64(), "{report}");
    assert!(
        report["in_view"]["enemies"].as_f64() >= Some(60.0)
            && report["in_view"]["lights"].as_f64() >= Some(40.0)
            && report["gpu_ms"]["lighting"].as_f64() > Some(0.0),
        "{report}"
    );
    // What was never read back is left out, not counted as none.
    assert!(report["in_view"].as_object().unwrap().values().all(|count| count.as_f64() > Some(0.0)), "{report}");
}

#[test]
fn no_gpu_and_no_assets_each_give_one_clear_message() {
    let shot = || game(&["shot", "--out", "unused.png"]);
    assert!(refusal(shot().env("WGPU_BACKEND", "metal")).contains("no usable GPU was found for WGPU_BACKEND=metal"));
    assert!(refusal(shot().args(["--assets", "nowhere"])).contains("nowhere"));
    assert!(refusal(&mut game(&["--assets", "nowhere", "shot", "--out", "unused.png"])).contains("nowhere"));
    assert_eq!(game(&["--level", "1", "shot", "--out", "unused.png"]).output().unwrap().status.code(), Some(2));
}

#[test]
fn a_file_of_any_size_and_place_is_previewed_in_view_and_a_broken_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("spire.obj");
    std::fs::write(folder.path().join("red.mtl"), "newmtl red\nKd 1 0 0").unwrap();
    let faces = "mtllib red.mtl\nusemtl red\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";
    for size in [0.001, 900.0] {
        let corners = [[4.0, 5.0, 1.0], [6.0, 5.0, 1.0], [5.0, 5.0, -1.0], [5.0, 8.0, 0.0]];
        let text: String =
            corners.iter().map(|[x, y, z]| format!("v {} {} {}\n", x * size, y * size, z * size)).collect();
        std::fs::write(&file, text + faces).unwrap();
        let sheet = picture(&["preview", file.to_str().unwrap(), "--frames", "1"]);
        let red = sheet.pixels().filter(|pixel| pixel[0] / 2 > pixel[2]).count();
        assert!((8000..100_000).contains(&red), "{size}: {red}");
    }
    std::fs::write(&file, faces).unwrap();
    assert!(refusal(game(&["preview", "--out", "unused.png"]).arg(&file)).contains("spire.obj:3"));
}

//! Textures and skies, judged by their texels.

use std::io::Cursor;

use glam::{Vec2, Vec3};
use image::{ImageFormat, Rgba, RgbaImage};
use model::{CubeMap, Image};
use paint::Painted;

const SIDE: usize = 512;
const LUMINANCE: Vec3 = Vec3::new(0.2126, 0.7152, 0.0722);
const NIGHT: &str = r##"version = 1
    zenith = "#202840"
    horizon = "#404050"
    ground = "#101010"
    glows = [{ direction = [1, 1, 0], size = 4, colour = "#FFFFFF", strength = 50, hardness = 1 }]"##;

fn set(pattern: &str, more: &str) -> Vec<Image> {
    match paint::textures(&format!("version = 1\npattern = \"{pattern}\"\n{more}")).unwrap() {
        Painted::Set(maps) => maps.iter().map(|map| map.to_image()).collect(),
        _ => panic!("{pattern} is not a set"),
    }
}

/// From 0 to 1. The texture repeats.
fn texel(image: &Image, column: usize, row: usize, channel: usize) -> f32 {
    f32::from(image.pixel(column as u32, row as u32)[channel]) / 255.0
}

fn places() -> impl Iterator<Item = (usize, usize)> {
    (0..SIDE * SIDE).map(|at| (at % SIDE, at / SIDE))
}

fn png(image: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn mean_luminance(sky: &CubeMap, mip: u32) -> f32 {
    let area = |direction: Vec3| f64::from(direction.abs().max_element().powi(3));
    let texels = CubeMap::directions(mip).zip(&sky.mips()[mip as usize]);
    let light: f64 = texels.map(|(direction, light)| f64::from(light.dot(LUMINANCE)) * area(direction)).sum();
    (light / CubeMap::directions(mip).map(area).sum::<f64>()) as f32
}

fn brightest(sky: &CubeMap, mip: u32) -> (Vec3, f32) {
    let texels = CubeMap::directions(mip).zip(sky.mips()[mip as usize].iter().map(|light| light.dot(LUMINANCE)));
    texels.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

#[test]
fn sets_tile_without_a_seam() {
    for (pattern, count) in [("bricks", [3, 5]), ("cobbles", [7, 7]), ("cobbles", [1, 2]), ("plates", [3, 4])] {
        let maps = set(pattern, &format!("pieces = {{ count = {count:?}, runes = 0.3 }}"));
        for (map, is_across) in [(0, true), (0, false), (4, true), (4, false)] {
            let at = |line, along| {
                if is_across { texel(&maps[map], line, along, 0) } else { texel(&maps[map], along, line, 0) }
            };
            let step = |line: usize| (0..SIDE).map(|along| (at(line, along) - at(line + 1, along)).abs()).sum::<f32>();
            let (seam, beside) = (step(SIDE - 1), step(SIDE - 2).max(step(0)));
            assert!(seam < beside * 1.5, "map {map} of {pattern} steps by {seam} at its edge, and {beside} beside it");
        }
    }
}

#[test]
fn normals_follow_the_height_which_is_low_in_the_mortar() {
    for pattern in ["bricks", "cobbles", "plates"] {
        let more = r##"pieces = { depth = 0.04 }
            glow = { colour = "#FFFFFF", gaps = 1 }"##;
        let maps = set(pattern, more);
        let height = |column, row| texel(&maps[4], column, row, 0);
        let mut errors = Vec::new();
        for (column, row) in places() {
            let right = height(column + 1, row) - height(column + SIDE - 1, row);
            let up = height(column, row + SIDE - 1) - height(column, row + 1);
            let expected = (Vec2::new(right, up) * -0.04 * SIDE as f32 * 0.5).extend(1.0).normalize();
            let found = Vec3::from([0, 1, 2].map(|channel| texel(&maps[1], column, row, channel) * 2.0 - 1.0));
            errors.push(found.distance(expected));
            assert!(texel(&maps[3], column, row, 0) < 0.06 || height(column, row) < 0.4, "{pattern} glows on a piece");
        }
        // Compression moves the few normals at sharp corners farther.
        errors.sort_by(f32::total_cmp);
        let error = errors[errors.len() * 95 / 100];
        assert!(error < 0.12, "a normal of {pattern} is off by {error}");
        let mean = places().map(|(column, row)| height(column, row)).sum::<f32>() / (SIDE * SIDE) as f32;
        assert!((mean - 0.5).abs() < 0.12, "{pattern} has a mean height of {mean}");
    }
}

#[test]
fn a_set_depends_on_its_seed_and_not_on_the_thread_count() {
    let paint_on = |threads, seed| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| set("bricks", seed))
    };
    let first = paint_on(1, "seed = 1");
    assert!(first == paint_on(3, "seed = 1") && first != paint_on(3, "seed = 2"));
}

#[test]
fn lone_images_fade_out_inside_their_edges() {
    for pattern in ["sigil", "halo"] {
        let Ok(Painted::Lone(image)) = paint::textures(&format!("version = 1\npattern = \"{pattern}\"")) else {
            panic!("{pattern} is not a lone image");
        };
        let image = image.to_image();
        assert!((0..SIDE).all(|along| texel(&image, 0, along, 3) + texel(&image, along, SIDE - 1, 3) == 0.0));
        assert!(places().any(|(column, row)| texel(&image, column, row, 3) == 1.0));
    }
}

#[test]
fn an_image_is_read_at_its_size_and_one_that_is_cut_off_is_refused() {
    let stripes = png(&RgbaImage::from_fn(1024, 3, |column, _| Rgba([(column % 2 * 255) as u8, 0, 0, 255])));
    let image = paint::decode_image(&stripes).unwrap();
    assert_eq!(image.size().to_array(), [1024, 3]);
    assert_eq!([image.pixel(0, 0)[0], image.pixel(1, 0)[0]], [0, 255]);
    assert!(paint::decode_image(&stripes[..stripes.len() / 2]).is_err());
}

#[test]
fn a_uniform_sky_prefilters_to_itself() {
    let sky = paint::sky_from_image(&png(&RgbaImage::from_pixel(8, 4, Rgba([90, 90, 90, 255])))).unwrap();
    assert!(sky.mips().iter().flatten().all(|light| light.abs_diff_eq(Vec3::ONE, 1e-3)));
}

#[test]
fn blurring_spreads_a_moon_but_keeps_its_place_and_a_mean_of_one() {
    let sky = paint::sky(NIGHT).unwrap();
    for mip in 0..CubeMap::MIPS {
        let (mean, (direction, peak)) = (mean_luminance(&sky, mip), brightest(&sky, mip));
        assert!((mean - 1.0).abs() < if mip == 0 { 1e-3 } else { 0.05 }, "mip {mip} has a mean of {mean}");
        assert!(direction.dot(Vec3::new(1.0, 1.0, 0.0).normalize()) > 0.94, "mip {mip} is brightest at {direction}");
        assert!(mip == 0 || peak < brightest(&sky, mip - 1).1 * 1.02);
    }
}

#[test]
fn the_middle_of_a_panorama_is_toward_minus_z_and_its_top_is_up() {
    for (spot, expected) in [([32, 16], Vec3::NEG_Z), ([48, 16], Vec3::X), ([5, 0], Vec3::Y)] {
        let image = RgbaImage::from_fn(64, 32, |column, row| Rgba([if [column, row] == spot { 255 } else { 40 }; 4]));
        assert!(brightest(&paint::sky_from_image(&png(&image)).unwrap(), 0).0.dot(expected) > 0.98, "{spot:?}");
    }
}

#[test]
fn bad_recipes_name_their_line_and_cause() {
    for (line, cause) in [
        ("pieces = { count = [0, 4] }", "from 1 to 32"),
        ("pieces = { bevel = 0 }", "0.01"),
        ("pieces = { depth = nan }", "out of range"),
        ("surface = { shine = 1 }", "shine"),
    ] {
        let fault = paint::textures(&format!("version = 1\npattern = \"bricks\"\n{line}")).unwrap_err().to_string();
        assert!(fault.starts_with("line 3:") && fault.contains(cause), "{line} gave {fault}");
    }
    let fault = |text: &str| paint::sky(text).unwrap_err().to_string();
    assert!(fault(&NIGHT.replace("[1, 1, 0]", "[0, 0, 0]")).starts_with("line 5:"));
    assert!(fault("version = 1\nzenith = '#000000'\nhorizon = '#000000'\nground = '#000000'").contains("black"));
}

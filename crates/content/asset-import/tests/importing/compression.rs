//! One model, as public encoders have compressed it. `samples/README.md` says how.

use asset_import::Imported;
use determinism::Rng;
use glam::{Vec2, Vec3};

use crate::file::{import, layout, posed};

const PLAIN: &[u8] = include_bytes!("../samples/plain.glb");
const COMPRESSED: [(&str, &[u8]); 4] = [
    ("quantized", include_bytes!("../samples/quantized.glb")),
    ("meshopt", include_bytes!("../samples/meshopt.glb")),
    ("meshopt-khr", include_bytes!("../samples/meshopt-khr.glb")),
    ("draco", include_bytes!("../samples/draco.glb")),
];

/// Returns, for each vertex, where it is in mid-clip, its normal, its colour and its place on the texture.
fn describe(model: &Imported) -> Vec<(Vec3, Vec3, Vec3, Vec2)> {
    let map = model.mesh.materials()[0].maps.colour.as_ref().unwrap();
    let vertices = posed(model, Some("bow"), 0.5).into_iter().zip(model.mesh.vertices());
    vertices
        .map(|(position, vertex)| {
            (position, vertex.normal(), vertex.shade().0, map.texture_from_uv.transform_point2(vertex.uv))
        })
        .collect()
}

#[test]
fn each_compression_gives_the_same_moving_model() {
    let plain = import(PLAIN).unwrap();
    for (name, bytes) in COMPRESSED {
        let model = import(bytes).unwrap();
        assert_eq!(model.warnings, [""; 0], "{name}");
        assert_eq!(model.mesh.triangle_count(), plain.mesh.triangle_count(), "{name}");
        let found = describe(&model);
        for wanted in describe(&plain) {
            let is_alike = |&(position, normal, colour, uv): &(Vec3, Vec3, Vec3, Vec2)| {
                let has_place = position.abs_diff_eq(wanted.0, 0.01) && uv.abs_diff_eq(wanted.3, 0.002);
                has_place && normal.abs_diff_eq(wanted.1, 0.03) && colour.abs_diff_eq(wanted.2, 0.03)
            };
            assert!(found.iter().any(is_alike), "{name} lacks {wanted:?}");
        }
    }
}

#[test]
fn a_compressed_scene_is_taken_apart_into_plain_pieces() {
    for (name, bytes) in COMPRESSED {
        assert_eq!(layout(bytes).pieces[0].mesh().unwrap().triangle_count(), 288, "{name}");
    }
}

#[test]
fn damage_to_compressed_data_is_refused_or_leaves_a_model_fit_to_draw() {
    let mut rng = Rng::new(1, "compressed");
    for (name, whole) in &COMPRESSED[1..] {
        let mut refusals = 0;
        for _ in 0..300 {
            let mut damaged = whole.to_vec();
            damaged[rng.below(whole.len())] = rng.bits() as u8;
            refusals += usize::from(import(&damaged).is_err());
        }
        assert!(refusals > 0, "{name}");
    }
}

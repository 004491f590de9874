//! Rigs and morph targets, against the specification's own formulas.

use determinism::Rng;
use glam::{Mat4, Quat, Vec3};
use serde_json::json;

use crate::file::{File, import, posed};

#[derive(Clone, Copy)]
struct Transform {
    scale: Vec3,
    rotation: Quat,
    translation: Vec3,
}

fn random_transform(rng: &mut Rng) -> Transform {
    let mut vector = |low: f32, high: f32| Vec3::from([(); 3].map(|()| rng.range(low, high)));
    let scale = vector(0.5, 2.0) * vector(-0.2, 1.0).signum();
    Transform { scale, rotation: Quat::from_scaled_axis(vector(-1.5, 1.5)), translation: vector(-1.0, 1.0) }
}

fn matrix(transform: &Transform) -> Mat4 {
    Mat4::from_scale_rotation_translation(transform.scale, transform.rotation, transform.translation)
}

/// Returns the transform of each node in the world. Each node's parent comes before it.
fn in_world(locals: &[Transform], parents: &[Option<usize>]) -> Vec<Mat4> {
    let mut world: Vec<Mat4> = Vec::new();
    for (local, parent) in locals.iter().zip(parents) {
        world.push(parent.map_or(Mat4::IDENTITY, |parent| world[parent]) * matrix(local));
    }
    world
}

const JOINTS: usize = 9;
const CORNERS: [Vec3; 3] = [Vec3::ZERO, Vec3::X, Vec3::new(0.0, 2.0, 0.0)];

/// Each rig has uneven and mirroring scales, joints that rest at a tiny or zero scale, two skins that were bound in
/// unrelated poses, eight weights to a vertex, and a rigid part on a joint.
#[test]
fn any_rig_rests_and_moves_as_the_specification_says() {
    let mut rng = Rng::new(1, "rigs");
    for round in 0..60 {
        let parents: Vec<Option<usize>> =
            (0..JOINTS).map(|joint| (joint > 0).then(|| rng.below(joint.min(3)))).collect();
        let mut rests: Vec<Transform> = (0..JOINTS).map(|_| random_transform(&mut rng)).collect();
        rests[1 + rng.below(JOINTS - 1)].scale *=
            [Vec3::ONE, Vec3::splat(1e-5), Vec3::ZERO, Vec3::new(1.0, 0.0, 1.0)][round % 4];
        let keys: Vec<Transform> = (0..JOINTS).map(|_| random_transform(&mut rng)).collect();
        let bindings = [(); 2].map(|()| [(); JOINTS].map(|()| matrix(&random_transform(&mut rng))));

        let mut file = File::arm().with("/animations/0/channels", json!([]));
        let node = |joint: usize| {
            let children = Vec::from_iter((0..JOINTS).filter(|&child| parents[child] == Some(joint)));
            let Transform { scale, rotation, translation } = rests[joint];
            json!({ "children": children, "scale": scale, "rotation": rotation, "translation": translation })
        };
        let meshes = [json!({ "mesh": 0, "skin": 0 }), json!({ "mesh": 0, "skin": 1 })];
        file.json["nodes"] = Vec::from_iter((0..JOINTS).map(node).chain(meshes)).into();
        file.json["nodes"][JOINTS - 1]["mesh"] = json!(0);
        file.json["scenes"][0]["nodes"] = json!([0, JOINTS, JOINTS + 1]);
        let mut written = bindings.map(|matrices| matrices.map(|matrix| matrix.to_cols_array()));
        written[0][0] = [f32::NAN; 16];
        let skins = written.map(|matrices| file.floats("MAT4", &matrices));
        file.json["skins"] = json!(
            skins.map(|matrices| json!({ "joints": Vec::from_iter(0..JOINTS), "inverseBindMatrices": matrices }))
        );
        // The root joint has no weight, so its bind matrix does not matter. These weights are whole numbers of 255ths.
        let weights = [[60.0, 50.0, 40.0, 35.0], [30.0, 20.0, 15.0, 5.0]].map(|set| set.map(|weight| weight / 255.0));
        for (set, joints) in [[1, 2, 3, 4], [5, 6, 7, 8]].into_iter().enumerate() {
            let joints = file.accessor("VEC4", 5121, 3, [joints; 3].as_flattened());
            let weights = file.floats("VEC4", &[weights[set]; 3]);
            file.json["meshes"][0]["primitives"][0]["attributes"][format!("JOINTS_{set}")] = json!(joints);
            file.json["meshes"][0]["primitives"][0]["attributes"][format!("WEIGHTS_{set}")] = json!(weights);
        }
        for (joint, key) in keys.iter().enumerate() {
            let scales = file.floats("VEC3", &[key.scale.to_array(); 2]);
            let rotations = file.floats("VEC4", &[key.rotation.to_array(); 2]);
            let translations = file.floats("VEC3", &[key.translation.to_array(); 2]);
            file.add_channel(joint, "scale", scales);
            file.add_channel(joint, "rotation", rotations);
            file.add_channel(joint, "translation", translations);
        }

        let model = import(&file.glb()).unwrap();
        let unposed = (0..9).map(|vertex| model.mesh.rest_position(vertex)).collect();
        for (locals, found) in
            [(&rests, unposed), (&rests, posed(&model, None, 0.0)), (&keys, posed(&model, Some("Bend"), 1.0))]
        {
            let world = in_world(locals, &parents);
            for corner in CORNERS {
                let skinned = bindings.map(|matrices| {
                    let part = |joint: usize| {
                        (world[joint] * matrices[joint]).transform_point3(corner) * weights.as_flattened()[joint - 1]
                    };
                    (1..JOINTS).map(part).sum::<Vec3>()
                });
                for wanted in skinned.into_iter().chain([world[JOINTS - 1].transform_point3(corner)]) {
                    assert!(
                        found.iter().any(|found| found.abs_diff_eq(wanted, 2e-3)),
                        "round {round}: {wanted} is not in {found:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_rig_of_1024_joints_moves_a_vertex_by_its_last() {
    let mut file = File::arm();
    let link = |joint: usize| json!({ "translation": [0, 0, 0], "children": Vec::from_iter((joint < 1024).then_some(joint + 1)) });
    file.json["nodes"] =
        Vec::from_iter([json!({ "mesh": 0, "skin": 0 })].into_iter().chain((1..=1024).map(link))).into();
    file.json["skins"] = json!([{ "joints": Vec::from_iter(1..=1024) }]);
    let joints = [0_u16, 0, 0, 0, 0, 0, 0, 0, 1023, 0, 0, 0].map(u16::to_le_bytes);
    let joints = file.accessor("VEC4", 5123, 3, joints.as_flattened());
    let file = file
        .with("/meshes/0/primitives/0/attributes/JOINTS_0", json!(joints))
        .with("/animations/0/channels/0/target/node", json!(1024));
    let model = import(&file.glb()).unwrap();
    assert_eq!(model.counts.joints, 1024);
    assert!(posed(&model, Some("Bend"), 1.999)[2].abs_diff_eq(Vec3::Z * 2.0, 1e-2));
}

#[test]
fn a_vertex_whose_weights_are_not_numbers_follows_its_first_joint() {
    let mut file = File::arm();
    let weights = file.floats("VEC4", &[[1.0, f32::NAN, 0.0, 0.0], [0.0; 4], [f32::NAN; 4]]);
    let model = import(&file.with("/meshes/0/primitives/0/attributes/WEIGHTS_0", json!(weights)).glb()).unwrap();
    assert_eq!(posed(&model, Some("Bend"), 1.0), posed(&import(&File::arm().glb()).unwrap(), Some("Bend"), 1.0));
    assert!(model.warnings[0].contains("WEIGHTS_0"));
}

#[test]
fn a_wide_turn_between_two_keys_goes_at_an_even_pace() {
    let mut file = File::arm();
    let turns = file.floats("VEC4", &[0.0, 3.0].map(|angle| Quat::from_rotation_x(angle).to_array()));
    let model = import(&file.with("/animations/0/samplers/0/output", json!(turns)).glb()).unwrap();
    assert!(posed(&model, Some("Bend"), 0.45)[2].abs_diff_eq(Vec3::Y + Quat::from_rotation_x(0.675) * Vec3::Y, 2e-3));
}

#[test]
fn morph_targets_rest_at_their_default_weights_and_follow_their_clip_before_the_skin_does() {
    let mut file = File::arm();
    let longer = file.floats("VEC3", &[[0.0; 3], [0.0; 3], [0.0, 2.0, 0.0]]);
    let wider = file.floats("VEC3", &[[0.0; 3], [4.0, 0.0, 0.0], [0.0; 3]]);
    let weights = file.floats("SCALAR", &[[0.0], [0.25], [2.0], [0.25]]);
    file.add_channel(0, "weights", weights);
    let file = file
        .with("/meshes/0/primitives/0/targets", json!([{ "POSITION": longer }, { "POSITION": wider }]))
        .with("/meshes/0/weights", json!([0.5, 0.25]))
        .with("/meshes/0/extras", json!({ "targetNames": ["longer", "wider"] }));
    let model = import(&file.glb()).unwrap();
    assert_eq!(model.rig.morph_targets(), ["longer"]);
    assert_eq!(model.mesh.bounds().max, Vec3::new(2.0, 3.0, 0.0));
    assert_eq!(posed(&model, None, 0.0), [Vec3::ZERO, Vec3::X * 2.0, Vec3::Y * 3.0]);
    let bent = Vec3::Y + Quat::from_rotation_x(std::f32::consts::FRAC_PI_4) * Vec3::Y * 3.0;
    assert!(posed(&model, Some("Bend"), 1.0)[2].abs_diff_eq(bent, 1e-3));
}

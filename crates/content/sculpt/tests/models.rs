//! The game's own recipes, held to what the game expects of them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use animation::Pose;
use geometry::{Aabb, plan};
use glam::{Affine3A, Vec2, Vec3};
use sculpt::{Blueprint, Import};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../assets/models")
}

/// The name of every script under `folder`, which is empty or ends in a slash.
fn names(folder: &str) -> Vec<String> {
    let entries = root().join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| {
        let name = format!("{folder}{}", path.file_stem().unwrap().display());
        let is_script = path.extension().is_some_and(|extension| extension == "rhai");
        if path.is_dir() { names(&format!("{name}/")) } else { is_script.then_some(name).into_iter().collect() }
    };
    entries.flat_map(within).collect()
}

fn script(name: &str) -> Import {
    let file = root().join(format!("{name}.rhai"));
    Import { source: source_text::read(&file).unwrap(), file }
}

fn blueprint(name: &str) -> Blueprint {
    let imports: BTreeMap<_, _> = names("lib/").into_iter().map(|name| (name.clone(), script(&name))).collect();
    let Import { file, source } = script(name);
    sculpt::evaluate(&source, &imports).unwrap_or_else(|fault| panic!("{}", fault.in_file(&file)))
}

fn skin(blueprint: &Blueprint, clip: &str, share: f32) -> Vec<Affine3A> {
    let (rig, mut pose, mut skin) = (blueprint.rig(), Pose::default(), Vec::new());
    let clip = rig.clip(clip).unwrap();
    pose.sample(rig, Some(clip), clip.seconds * share);
    pose.append_skin(rig, &mut skin);
    skin
}

fn joint_at(blueprint: &Blueprint, joint: &str, clip: &str, share: f32) -> Vec3 {
    let joint = blueprint.rig().joint_named(joint).unwrap();
    (skin(blueprint, clip, share)[joint] * blueprint.rig().joints()[joint].joint_from_mesh.inverse()).translation.into()
}

#[test]
fn every_recipe_cooks_within_its_budget() {
    let mut over = Vec::new();
    for name in names("").iter().filter(|name| !name.starts_with("lib/")) {
        let budget = match name.as_str() {
            "hero" => 12_000,
            "swarmling" | "rat" => 800,
            "warden" | "glutton" | "rime-king" | "deceiver" | "deceiver-serpent" => 40_000,
            enemy if !enemy.contains('/') => 3000,
            "catacombs/frozen-lake" | "furnace/mouth" | "cistern/sluice" | "ice/throne" | "ossuary/shrine" => 9000,
            landmark if landmark.ends_with("-landmark") => 9000,
            "village/chapel" => 11_000,
            "village/crypt-gate" | "village/statue" | "graveyard/mausoleum" => 8000,
            house if house.starts_with("village/house") => 9500,
            gate if gate.ends_with("/gate") => 3600,
            // Strewn by the hundred.
            "village/grass" | "village/weeds" | "village/pebbles" => 250,
            prop if prop.starts_with("village/") || prop.starts_with("graveyard/") => 2500,
            // Displaced, so the renderer multiplies them.
            "showcase/brick-wall" | "showcase/cobble-bed" => 700,
            hud if hud.starts_with("hud/") => 40_000,
            _ => 3500,
        };
        let triangles = blueprint(name).build_mesh().unwrap().triangle_count();
        if triangles > budget {
            over.push(format!("{name} has {triangles} triangles"));
        }
    }
    assert!(over.is_empty(), "{over:?}");
}

#[test]
fn actors_have_their_clips_and_do_not_skate() {
    let hero = ["cleave-1", "cleave-2", "cleave-3", "dash", "death", "flinch", "idle", "run"];
    for (name, clips) in [("hero", &hero[..]), ("skeleton", &["chop", "flinch", "idle", "run"])] {
        let actor = blueprint(name);
        for &clip in clips {
            assert_eq!(actor.rig().clip(clip).map(|clip| clip.looped), Some(["idle", "run"].contains(&clip)), "{clip}");
        }
        let stride_m = actor.rig().clip("run").unwrap().stride_m.unwrap();
        let on_ground = |share: f32| joint_at(&actor, "foot_l", "run", share).z + stride_m * share;
        assert!((on_ground(0.04) - on_ground(0.2)).abs() < 0.03, "{name} skates");
    }
}

#[test]
fn the_hero_strikes_the_way_each_clip_says_and_dies_lying_down() {
    let hero = blueprint("hero");
    for (clip, way) in [("cleave-1", Vec3::X), ("cleave-2", Vec3::NEG_X), ("cleave-3", Vec3::NEG_Y)] {
        let [from, to] = hero.rig().clip(clip).unwrap().strike.map(|share| joint_at(&hero, "axe", clip, share));
        assert!((to - from).dot(way) > 1.5, "{clip} goes from {from} to {to}");
    }
    let (mesh, skin) = (hero.build_mesh().unwrap(), skin(&hero, "death", 1.0));
    let posed = mesh.vertices().iter().map(|vertex| {
        vertex.influences().map(|(joint, share)| skin[joint].transform_point3(vertex.position) * share).sum()
    });
    assert!(Aabb::of_points(posed).max.y < 0.7);
}

#[test]
fn the_skeleton_comes_apart_at_its_joints() {
    let mesh = blueprint("skeleton").build_mesh().unwrap();
    for corners in mesh.indices().chunks(3) {
        let joints: Vec<_> = corners.iter().flat_map(|&at| mesh.vertices()[at as usize].influences()).collect();
        assert_eq!(joints, [(joints[0].0, 1.0); 3]);
    }
}

#[test]
fn the_crypt_can_be_walked_into() {
    for outline in &blueprint("village/crypt-gate").fittings().footprints {
        assert!(!plan::contains(outline, Vec2::ZERO) && plan::nearest_on_outline(outline, Vec2::ZERO).length() > 1.0);
    }
}

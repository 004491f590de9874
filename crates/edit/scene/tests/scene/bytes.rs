use std::collections::BTreeSet;
use std::fs;

use determinism::Rng;
use document::Key;
use glam::{Quat, Vec2, Vec3};
use scene::{Kind, Motion, Scene};

use crate::{assets, bytes_of, level_of, of_bytes};

const BY_HAND: &str = r#"# A yard.
version = 1
title = "Hof é"
objective = 'Leave'
start.at = [0, 0]
props = [ {model="a",at=[1,2]}, # the first
	{ model = "b", at = [3.0, 4e0], id = 7, parent = "prop-1" } ]

[exit] # far off
at = [5, 0]
radius = 1
guards = ["watch"]

[[packs]]
# They wait.
name = "watch"
enemy = "skeleton"
count = 2
at = [3, 0]

[ground]
[[ground.floors]]
outline = [[-9, -9], [9, -9], [9, 9]]
"#;

fn samples() -> Vec<Vec<u8>> {
    let files = ["levels", "rooms"]
        .into_iter()
        .flat_map(|folder| assets().join(folder).read_dir().unwrap())
        .map(|entry| entry.unwrap().path());
    let own = files.filter(|file| file.extension().is_some_and(|it| it == "toml")).map(|file| fs::read(file).unwrap());
    let utf16 = "\u{FEFF}".encode_utf16().chain(BY_HAND.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    [BY_HAND.into(), format!("\u{FEFF}{}", BY_HAND.replace('\n', "\r\n")).into(), utf16, BY_HAND.trim_end().into()]
        .into_iter()
        .chain(own)
        .collect()
}

fn all(scene: &Scene) -> Vec<Key> {
    Kind::all().flat_map(|kind| scene.keys(kind)).collect()
}

/// Everything that the index knows, by id.
fn census(scene: &Scene) -> Vec<String> {
    let line = |key: Key| {
        let (kind, ids) = (scene.kind(key).unwrap(), |keys: &mut dyn Iterator<Item = Key>| {
            keys.map(|key| scene.id(key)).collect::<BTreeSet<_>>()
        });
        let relatives =
            [ids(&mut scene.parent(key).into_iter()), ids(&mut scene.children(key)), ids(&mut scene.awaited_by(key))];
        format!(
            "{:?} {} {:?} {relatives:?} {}",
            scene.id(key),
            scene.title(key),
            scene.points(key),
            scene.roots(kind).contains(&key)
        )
    };
    all(scene).into_iter().map(line).collect()
}

fn edit_at_random(scene: &mut Scene, rng: &mut Rng) {
    let (keys, kind) = (all(scene), Kind::nth(rng.below(Kind::COUNT)));
    let [a, b] = [0; 2].map(|_| keys[rng.below(keys.len())]);
    let at = Vec2::from(rng.in_disc()) * 30.0;
    scene.selection = [a, b].into();
    match rng.below(10) {
        0 | 1 => drop(scene.place(kind, &scene::usual(kind), &[at, at + Vec2::X * 4.0, at + Vec2::Y * 4.0])),
        2 => scene.delete_selection(),
        3 => scene.duplicate_selection(),
        4 => drop(scene.set_parent(a, Some(b))),
        5 => drop(scene.toggle_link(a, b)),
        6 => scene.set(
            a,
            if scene.kind(a).is_some_and(Kind::is_signal) { "name" } else { "label" },
            Some(["watch", "a \"b\"", ""][rng.below(3)].into()),
        ),
        7 => scene.split_side(a, rng.below(3)),
        8 => scene.set(Key::ROOT, "environment.snow", rng.chance(0.5).then(|| document::value::number(rng.unit()))),
        _ => {
            let motion = Motion {
                scale: Vec3::splat(rng.range(0.8, 1.5)),
                turn: Quat::from_rotation_y(rng.range(-3.0, 3.0)),
                shift: at.extend(1.0) * 0.1,
            };
            scene.grip().into_iter().for_each(|grip| scene.carry(&grip, motion));
        }
    }
    scene.with_file(|file| file.document.end_step());
}

#[test]
fn opening_and_saving_changes_no_byte() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.toml");
    for bytes in samples() {
        fs::write(&file, &bytes).unwrap();
        Scene::open(&file).unwrap().with_file(|file| file.save()).unwrap();
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
}

#[test]
fn an_edit_changes_only_its_own_line() {
    for bytes in samples() {
        let (mut scene, before) = (of_bytes(bytes.clone()), source_text::decode(&bytes));
        let key = scene.keys(Kind::Prop).last().or(scene.keys(Kind::Exit).next()).unwrap();
        scene.set(key, "at", Some(document::value::place(Vec2::new(0.125, 77.0))));
        let after = source_text::decode(&bytes_of(&scene));
        assert_eq!(before.lines().count(), after.lines().count(), "{after}");
        assert_eq!(before.lines().zip(after.lines()).filter(|(before, after)| before != after).count(), 1, "{after}");
    }
}

#[test]
fn random_edits_stay_readable_keep_their_ids_and_undo_to_the_starting_bytes() {
    for (seed, bytes) in (0..).zip(samples().iter().take(4).cycle().take(24).chain(&samples()[4..])) {
        let (mut scene, mut rng) = (of_bytes(bytes.clone()), Rng::new(seed, "edits"));
        let first = census(&scene);
        for step in 0..40 {
            edit_at_random(&mut scene, &mut rng);
            if rng.chance(0.15) {
                scene.with_file(|file| file.document.undo());
            }
            if step % 10 == 9 {
                level_of(&scene);
                assert_eq!(census(&scene), census(&of_bytes(bytes_of(&scene))), "seed {seed}, step {step}");
            }
        }
        let (last, mut steps) = (bytes_of(&scene), 0);
        while scene.file().document.can_undo() {
            scene.with_file(|file| file.document.undo());
            steps += 1;
        }
        assert!(steps > 10 && bytes_of(&scene) == *bytes && census(&scene) == first, "seed {seed}");
        (0..steps).for_each(|_| scene.with_file(|file| file.document.redo()));
        assert_eq!(bytes_of(&scene), last);
    }
}

#[test]
fn links_follow_a_rename_a_copy_and_a_removal() {
    let mut scene = of_bytes(BY_HAND);
    let pack = scene.keys(Kind::Pack).next().unwrap();
    let door = scene.place(Kind::Door, &scene::usual(Kind::Door), &[Vec2::ONE]);
    assert_eq!(scene.toggle_link(door, pack), Some(true));
    scene.set(pack, "name", Some("guard".into()));
    scene.selection = [pack, door].into();
    scene.duplicate_selection();
    let guards = |scene: &Scene| Vec::from_iter(level_of(scene).doors.iter().map(|door| door.guards.join("+")));
    assert_eq!(
        (guards(&scene), level_of(&scene).exit.guards),
        (vec!["guard".into(), "guard-2".into()], vec!["guard".into()])
    );
    scene.remove([pack]);
    assert_eq!(guards(&scene), ["", "guard-2"]);
}

#[test]
fn a_ring_of_parents_hides_nothing_and_cannot_be_made() {
    let mut scene = of_bytes(BY_HAND);
    let props = Vec::from_iter(scene.keys(Kind::Prop));
    assert!(scene.parent(props[1]) == Some(props[0]) && !scene.set_parent(props[0], Some(props[1])));
    let ring = of_bytes(BY_HAND.replace("at=[1,2]", "at=[1,2],parent='prop-7'"));
    assert_eq!(ring.roots(Kind::Prop).len(), 2);
    assert_eq!((scene.search("PROP-7"), scene.search("atc").len()), (vec![props[1]], 1));
}

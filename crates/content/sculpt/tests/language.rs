//! Small recipes, judged by the meshes, poses and faults they give.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use animation::Pose;
use glam::{Vec2, Vec3};
use model::{Mesh, Vertex};
use sculpt::{Blueprint, Fittings, Import};
use source_text::Fault;

fn evaluate(source: &str) -> Result<Blueprint, Fault> {
    let scripts = [
        ("lib/good", "fn post() { block([1, 2, 1]) }\nfn bad() {\n block(-1) }\nfn typo() {\n blok(1) }"),
        ("lib/broken", "\n\nlet = 1;"),
        ("lib/circle", "\nimport \"lib/circle\" as again;"),
    ];
    let import = |(name, source): (&str, &str)| {
        (name.to_owned(), Import { file: format!("{name}.rhai").into(), source: source.to_owned() })
    };
    sculpt::evaluate(source, &scripts.into_iter().map(import).collect())
}

fn blueprint(body: &str) -> Blueprint {
    evaluate(&format!("version(1); {body}")).unwrap_or_else(|fault| panic!("{body}: {fault}"))
}

fn triangles(mesh: &Mesh) -> impl Iterator<Item = [Vec3; 3]> {
    let corners = mesh.indices()[..mesh.triangle_count() * 3].as_chunks().0.iter();
    corners.map(|corners| corners.map(|index| mesh.vertices()[index as usize].position))
}

#[test]
fn shapes_are_closed_and_face_out_with_the_right_volume_mirrored_or_not() {
    let ball = 4.0 / 3.0 * PI;
    for (shape, volume) in [
        ("sphere(1).mesh(0.05, 2000)", ball),
        ("ellipsoid(1, 0.5, 2).mesh(0.05, 2000)", ball),
        ("box([1, 2, 3], 0.05).turn(10, 20, 30).mesh(0.05, 500)", 6.0),
        ("capsule([0, 0, 0], [0, 2, 0], 1).mesh(0.05, 2000)", ball + 2.0 * PI),
        ("cylinder(1, 2).scale(1, 0.5, 1).mesh(0.04, 2000)", PI),
        ("torus(1, 0.5).mesh(0.04, 3000)", PI * PI / 2.0),
        ("sphere(1).slice([0, 0, 0], [0, 1, 0]).mesh(0.04, 2000)", ball / 2.0),
        ("sphere(1).shell(0.5).mesh(0.04, 3000)", ball * 0.875),
        ("box(2).cut(box(2).move(1, 1, 1)).mesh(0.05, 500)", 7.0),
        ("box(2).intersect(box(2).move(1, 0, 0)).mesh(0.05, 500)", 4.0),
        ("union([box(1).move(2, 0, 0).both(), box(1)], 0.1).noise(0.005, 0.2).mesh(0.04, 900)", 3.0),
        ("block([1, 2, 3])", 6.0),
        ("block([1, 2, 3], 0.03, 0.005)", 6.0),
        ("lathe([[1, 0], [0, 3]], 48)", PI),
        ("lathe([[1, 0], [2, 0], [2, 1], [1, 1], [1, 0]], 48)", 3.0 * PI),
        ("tube([[0, 0, 0, 1, 0.5], [1, 0, 0, 1, 0.5], [2, 0, 0, 1, 0.5]], 48)", PI),
        ("plate([[0, 0], [0, 2], [1, 2], [1, 1], [2, 1], [2, 0]], 1, 0.02)", 3.0),
        ("blade([[0, 0], [2, 0], [2, 2], [0, 2]], 1, 0.01)", 4.0),
        ("loft([0, 2].map(|y| [[2, y, 1], [1, y, 1], [1, y, 2], [0, y, 2], [0, y, 0], [2, y, 0]]))", 6.0),
        ("block(1).move(0, 0, 3).around(5).repeat(2, [0, 2, 0])", 10.0),
        ("sphere(1).move(0, 0, 3).around(3).repeat(2, [0, 3, 0]).mesh(0.07, 6000)", ball * 6.0),
        ("sheet([[[0, 0, 0], [1, 0, 0], [2, 0, 0]], [[0, 0, 3], [1, 0, 3], [2, 0, 3]]], 0.1)", 0.6),
    ] {
        for change in ["", ".mirror()"] {
            let mesh = blueprint(&format!("add({shape}{change});")).build_mesh().unwrap();
            let found: f32 = triangles(&mesh).map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum();
            assert!((found / volume - 1.0).abs() < 0.03, "{shape}{change} holds {found}, not {volume}");
            let mut unmatched = BTreeMap::new();
            for corners in triangles(&mesh).map(|corners| corners.map(|at| (at + 0.0).to_array().map(f32::to_bits))) {
                for (from, to) in [(0, 1), (1, 2), (2, 0)].map(|(from, to)| (corners[from], corners[to])) {
                    *unmatched.entry((from.min(to), from.max(to))).or_insert(0) += if from < to { 1 } else { -1 };
                }
            }
            assert!(unmatched.values().all(|&count| count == 0), "{shape}{change} is open");
        }
    }
}

#[test]
fn a_crevice_is_darker_than_open_surface() {
    let mesh = blueprint("add(sphere(0.5).move(0.47, 3, 0).both().mesh(0.02, 1500));").build_mesh().unwrap();
    // The fourth byte of the shade, which follows the position and the normal.
    let openness = |vertex: &Vertex| meshopt::any_as_u8_slice(vertex)[19];
    let nearest = |to: Vec3| {
        let distance = |vertex: &&Vertex| vertex.position.distance(to).to_bits();
        openness(mesh.vertices().iter().min_by_key(distance).unwrap())
    };
    assert!(nearest(Vec3::new(0.0, 3.17, 0.0)) < 150 && nearest(Vec3::new(1.0, 3.0, 0.0)) > 245);
}

const LEGS: &str = r#"
    joint("hips", "", [0, 2, 0]);
    joint_pair("thigh", "hips", [1, 2, 0]); joint_pair("shin", "thigh", [1, 1, 0]); joint_pair("foot", "shin", [1, 0, 0]);
    limb("foot_l", [0, 0, 1]);
    add(tube(curve([[1, 2, 0, 0.01], [1, 0, 0, 0.01]], 9), 4).skin(["thigh_l", "shin_l"], 0.1).both());
    clip("kick", 1, [[0, #{}], [1, #{ shin_r: [90, 0, 0] }]]);
    clip("squat", 1, [[0, #{ foot_l_at: [1, 0, 0] }], [1, #{ shift: [0, -0.8, 0] }]]);"#;

/// Where the vertex that rests nearest `rest` is at the end of a clip.
fn posed(clip: &str, rest: Vec3) -> Vec3 {
    let (blueprint, mut pose, mut skin) = (blueprint(LEGS), Pose::default(), Vec::new());
    pose.sample(blueprint.rig(), blueprint.rig().clip(clip), 1.0);
    pose.append_skin(blueprint.rig(), &mut skin);
    let mesh = blueprint.build_mesh().unwrap();
    let vertex = mesh.vertices().iter().min_by_key(|vertex| vertex.position.distance(rest).to_bits()).unwrap();
    vertex.influences().map(|(joint, share)| skin[joint].transform_point3(vertex.position) * share).sum()
}

#[test]
fn clips_move_the_right_vertices() {
    for (clip, rest, expected) in [
        ("kick", [-1.0, 0.0, 0.0], [-1.0, 1.0, -1.0]),
        ("kick", [-1.0, 1.5, 0.0], [-1.0, 1.5, 0.0]),
        ("kick", [1.0, 0.0, 0.0], [1.0, 0.0, 0.0]),
        ("squat", [1.0, 0.0, 0.0], [1.0, 0.0, 0.0]),
        ("squat", [1.0, 1.0, 0.0], [1.0, 0.6, 0.8]),
        ("squat", [-1.0, 0.0, 0.0], [-1.0, -0.8, 0.0]),
    ] {
        let found = posed(clip, rest.into());
        assert!(found.distance(expected.into()) < 0.03, "{clip} takes {rest:?} to {found}");
    }
}

#[test]
fn fittings_follow_their_shape_and_need_no_mesh() {
    let blueprint = blueprint(
        r##"add([footprint(2, 4), fire(1, 2), lamp("#FFFFFF", 9, 5, 0)].turn(0, 90, 0).move(3, 0, 0).mirror());"##,
    );
    let fittings = blueprint.fittings();
    assert!(geometry::plan::contains(&fittings.footprints[0], Vec2::new(-4.9, 0.9)));
    assert!((geometry::plan::signed_area(&fittings.footprints[0]) - 8.0).abs() < 1e-4);
    assert_eq!([fittings.fires[0].position, fittings.lamps[0].colour], [Vec3::X * -3.0, Vec3::splat(9.0)]);
    assert_eq!(&postcard::from_bytes::<Fittings>(&postcard::to_stdvec(fittings).unwrap()).unwrap(), fittings);
    assert_eq!(blueprint.build_mesh().unwrap().triangle_count(), 0);
}

#[test]
fn options_reach_the_material_and_the_lamp_and_a_displaced_mesh_keeps_one_level() {
    let blueprint = blueprint(
        r#"let options = #{ maps: "bricks", displacement_m: 0.1, mortar: 0.5, gathers: 0, reflective: true, snippet: "ice" };
        add(sphere(1).mesh(0.1, 900).paint(material(1, options)));
        add([lamp(1, 1, 1, 0), lamp(1, 1, 1, 0, #{ casts_shadow: false })]);"#,
    );
    let (mesh, lamps) = (blueprint.build_mesh().unwrap(), &blueprint.fittings().lamps);
    let material = &mesh.materials()[0];
    assert_eq!(material.maps.height, Some(model::Map::new("bricks/height")));
    assert_eq!(material.snippet.as_deref(), Some("ice"));
    assert_eq!((material.tile_m, material.mortar, material.gathers), (Some(2.0), 0.5, 0.0));
    assert!(material.is_reflective && material.is_displaced() && mesh.lods().len() == 1);
    assert!(lamps[0].casts_shadow && !lamps[1].casts_shadow);
}

#[test]
fn a_recipe_gives_the_same_bytes_at_any_thread_count() {
    let recipe = format!("{LEGS} add([sphere(random(1, 2)).noise(0.1, 0.3).mesh(0.06, 900), block(3, 0.1, 0.1)]);");
    let [one, three] = [1, 3].map(|threads| {
        let (blueprint, pool) = (blueprint(&recipe), rayon::ThreadPoolBuilder::new().num_threads(threads).build());
        let mesh = pool.unwrap().install(|| blueprint.build_mesh()).unwrap();
        assert!(mesh.lods().len() > 2 && mesh.lods().is_sorted_by(|finer, coarser| finer.error_m < coarser.error_m));
        postcard::to_stdvec(&(mesh, blueprint.rig())).unwrap()
    });
    assert!(one == three);
}

fn check_fault(source: &str, place: &str, cause: &str) {
    let fault =
        evaluate(source).and_then(|blueprint| blueprint.build_mesh()).map(|_| ()).expect_err(source).to_string();
    assert!(fault.starts_with(place) && fault.contains(cause), "{source}\ngave {fault}");
}

#[test]
fn bad_recipes_name_their_line() {
    check_fault("", "line 1:", "version(1)");
    check_fault("\nadd(block(1));", "line 2:", "version(1)");
    check_fault("version(2);", "line 1:", "format version 2");
    for (line, cause) in [
        ("let = 3;", "variable"),
        ("blok(1);", "blok"),
        ("block(0.0 / 0.0);", "NaN"),
        ("block([1, 2]);", "list of 3"),
        ("block(1).scale(0);", "must be from"),
        ("add(sphere(1));", ".mesh("),
        ("material(\"red\");", "not a colour"),
        ("material(1, #{ shine: 1 });", "shine"),
        ("material(1, #{ displacement_m: 0.1 });", "needs `maps`"),
        ("material(1, #{ maps: \"../bricks\" });", "not an asset name"),
        ("lamp(1, 1, 1, 0, #{ casts_shadow: 1 });", "true or false"),
        ("plate([[0, 0], [1, 1], [2, 2]], 1);", "no area"),
        ("sphere(100).mesh(0.001, 100);", "larger cells"),
        ("add(sphere(1).cut(sphere(2)).mesh(0.1, 100));", "empty"),
        ("loop {}", "steps"),
        ("let a = [0]; loop { a += a; }", "too large"),
        ("let f = || 1; loop { let g = f; f = || g; }", "steps"),
        ("fn again() { again() } again();", "overflow"),
        ("let s = block(1); loop { s = s.both(); }", "at most"),
        ("let s = block(1); loop { s = s.move(0, 0, 0); }", "nested"),
        ("let s = block(1); loop { s = s.scale(1000); }", "too far"),
        ("let s = sphere(1); loop { s = s.both(); }", "at most"),
        ("block(1).bind(\"arm\");", "no joint `arm`"),
        ("joint(\"a\", \"\", [0, 0, 0]); limb(\"a\", [0, 0, 1]);", "two bones"),
        ("clip(\"a\", 1, [[0, #{ arm: [0, 0, 0] }]]);", "no joint `arm`"),
        ("clip(\"a\", 1, [[0.5, #{}], [0.5, #{}]]);", "later"),
        ("joint(\"a\" + 1, \"\", [0, 0, 0]); plant(\"a1\");", "`a1` ends no limb"),
        ("joint(\"a\", \"\", [0, 1, 0]); spring(\"a\", minus(times([0, 1, 0], 2), [0, 1, 0]));", "away from its joint"),
        ("clip(\"a\", 1, #{ events: [[0.5, \"step\", \"toe\"]] }, [[0, #{}]]);", "no joint `toe`"),
        ("loft([[[0, 0, 0], [1, 0, 0], [0, 0, 1]], [[0, 1, 0], [1, 1, 0], [1, 1, 1], [0, 1, 1]]]);", "as many points"),
        ("import \"lib/absent\" as absent;", "lib/absent"),
    ] {
        check_fault(&format!("version(1);\n\n{line}\n"), "line 3:", cause);
    }
    for (line, place, cause) in [
        ("import \"lib/good\" as good; good::post(); good::bad();", "lib/good.rhai:3:", "must be from"),
        ("import \"lib/good\" as good; good::typo();", "lib/good.rhai:5:", "blok"),
        ("import \"lib/broken\" as broken;", "lib/broken.rhai:3:", "variable"),
        ("import \"lib/circle\" as circle;", "lib/circle.rhai:2:", "itself"),
    ] {
        check_fault(&format!("version(1);\n{line}"), place, cause);
    }
}

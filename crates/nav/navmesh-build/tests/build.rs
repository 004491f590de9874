use determinism::Rng;
use geometry::plan;
use glam::{Vec2, Vec3, vec2, vec3};
use navmesh_build::{Error, Floor, ObjOptions, from_floors, from_obj};
use navmesh_core::NavMesh;

fn area(mesh: &NavMesh) -> f32 {
    (0..mesh.triangle_count() as u32).map(|at| plan::signed_area(&mesh.corners(at).map(plan::of))).sum()
}

/// A rectangle that rises along x, turned about the origin.
fn strip([x0, x1]: [f32; 2], [z0, z1]: [f32; 2], [y0, y1]: [f32; 2], turn: Vec2) -> Floor {
    let corners = [(x0, z0, y0), (x1, z0, y1), (x1, z1, y1), (x0, z1, y0)];
    Floor::new(&corners.map(|(x, z, y)| plan::lift(turn.rotate(vec2(x, z)), y))).unwrap()
}

#[test]
fn objects_concave_faces_and_negative_indices_load() {
    let text = "\u{feff}mtllib none.mtl\r\no a\nusemtl x\nv 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0 # six\n\
        f 2/9 3/9 4/9 5/9 6/9 1/9\no b\nv 2 0 0\nv 3 0 0\nv 2 1 0\nf -1//4 -2//4 -3//4\nl 1 2\n";
    let mut options = ObjOptions::default();
    (options.axes, options.scale) = (geometry::Axes::Blender, 2.0);
    let mesh = from_obj(text, &options).unwrap();
    assert_eq!((area(&mesh), mesh.island(4), mesh.bounds().min), (14.0, 0, vec3(0.0, 0.0, -4.0)));
}

#[test]
fn broken_files_say_what_and_where() {
    let check = |tail: &str, expected: &str| {
        let error = from_obj(&format!("v 0 0 0\nv 1 0 0\nv 0 0 1\n{tail}"), &ObjOptions::default()).unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
    };
    check("", "it has no faces");
    check("v 0 nan 0\nf 1 2 3", "line 4: `nan` is not a number");
    check("v 0 1", "line 4: this needs 3 numbers");
    check("\nf 1 2", "line 5: a face needs");
    check("f 1 \\\n2 3\nf 1 2 x\nf 1 2 3", "line 6: the corner `x` names a vertex");
    for index in ["4", "0", "-4", "9223372036854775807"] {
        check(&format!("f 1 2 3\nf 1 2 {index}\n"), "line 5: the corner");
    }
    check("f 1 1 2", "no face has any area");
}

#[test]
fn bad_floors_are_refused() {
    let quad = |last: Vec3| Floor::new(&[Vec3::ZERO, Vec3::X * 4.0, vec3(4.0, 0.0, 4.0), last]).unwrap_err();
    assert!(matches!(quad(vec3(0.0, 1.0, 4.0)), Error::FloorNotPlanar { .. }));
    assert!(matches!(quad(vec3(6.0, 0.0, 2.0)), Error::FloorCrossesItself { .. }));
    assert_eq!(quad(Vec3::NAN), Error::FloorOutOfRange);
    assert_eq!(Floor::new(&[]), Err(Error::FloorWithoutArea));
    assert_eq!(Floor::new(&[Vec3::ZERO, Vec3::X, vec3(0.0, 2.0, 1.0)]), Err(Error::FloorTooSteep));

    let low = strip([0.0, 4.0], [0.0, 4.0], [0.0; 2], Vec2::X);
    let error = from_floors(&[low.clone(), strip([4.0, 8.0], [1.0, 2.0], [1.0; 2], Vec2::X)], &[]).unwrap_err();
    assert_eq!(error.to_string(), "floors 1 and 0 meet at [4.00, 1.00] at different heights, 1.00 m and 0.00 m");
    assert!(from_floors(&[low], &[vec![Vec2::NAN]]).is_err() && from_floors(&[], &[]).is_err());
}

#[test]
fn floors_less_blockers_cover_what_they_should_at_the_right_height() {
    let mut rng = Rng::new(1, "layout");
    for round in 0..40 {
        let turn = if round < 4 { Vec2::X } else { plan::heading(rng.range(0.0, 6.0)) };
        let floors = [
            strip([-30.0, 0.0], [-20.0, 20.0], [0.0; 2], turn),
            strip([-40.0, -20.0], [-5.0, 30.0], [0.0; 2], turn),
            strip([0.0, 8.0], [-10.0, 25.0], [0.0, 3.0], turn),
            strip([8.0, 30.0], [-30.0, 10.0], [3.0; 2], turn),
        ];
        let blocker = |_| {
            let (centre, sides) = (Vec2::from(rng.in_disc()) * 35.0, [4, 12][rng.below(2)]);
            let mirror = if rng.chance(0.5) { 1.0 } else { -1.0 };
            let (size, spin) =
                (vec2(rng.range(0.2, 2.5), rng.range(0.2, 2.5) * mirror), plan::heading(rng.range(0.0, 6.0)));
            let spoke = |at| plan::heading((at as f32 + 0.5) * std::f32::consts::TAU / sides as f32);
            (0..sides).map(|at| centre + spin.rotate(spoke(at) * size)).collect()
        };
        let blockers: Vec<Vec<Vec2>> = (0..round % 4 * 130).map(blocker).collect();
        let mesh = from_floors(&floors, &blockers).unwrap();
        let outlines = || blockers.iter().map(Vec::as_slice).chain(floors.iter().map(Floor::outline));
        let is_open = |point| {
            floors.iter().any(|floor| plan::contains(floor.outline(), point))
                && !blockers.iter().any(|outline| plan::contains(outline, point))
        };
        for _ in 0..300 {
            let point = Vec2::from(rng.in_disc()) * 40.0;
            if outlines().all(|outline| plan::nearest_on_outline(outline, point).distance(point) > 0.003) {
                let expected_m = is_open(point).then(|| (point.dot(turn) * 3.0 / 8.0).clamp(0.0, 3.0));
                let height_m = mesh.under(point).map(|at| at.position.y);
                assert!((height_m.unwrap_or(-9.0) - expected_m.unwrap_or(-9.0)).abs() < 0.003, "{round} {point}");
            }
        }
        for [a, b] in mesh.walls().map(|wall| wall.map(plan::of)).filter(|[a, b]| a.distance(*b) > 0.3) {
            let behind = |share| a.lerp(b, share) - (b - a).normalize().perp() * 0.002;
            assert!(![0.2, 0.5, 0.8].map(behind).into_iter().all(is_open), "a crack in {round} at {a} {b}");
        }
    }
}

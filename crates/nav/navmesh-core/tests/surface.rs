use determinism::Rng;
use geometry::{Ray, plan};
use glam::{Vec2, Vec3, vec2, vec3};
use navmesh_core::{DEFAULT_WELD_M, Error, Location, NavMesh};

/// Unwelded square tiles of mixed winding.
fn tiles(cells: impl Iterator<Item = (Vec2, f32)>, size_m: f32, bump: impl Fn(Vec2) -> f32) -> NavMesh {
    let (mut positions, mut triangles) = (Vec::new(), Vec::new());
    for (cell, y) in cells {
        let first = positions.len() as u32;
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| (cell + corner) * size_m);
        positions.extend(corners.map(|corner| plan::lift(corner, y + bump(corner))));
        triangles.extend([[first, first + 1, first + 2], [first, first + 3, first + 2]]);
    }
    NavMesh::new(&positions, &triangles, DEFAULT_WELD_M).unwrap()
}

fn drawn(rows: &[&str], size_m: f32) -> NavMesh {
    let cells = rows
        .iter()
        .enumerate()
        .flat_map(|(z, row)| row.match_indices('.').map(move |(x, _)| (vec2(x as f32, z as f32), 0.0)));
    tiles(cells, size_m, |_| 0.0)
}

/// Two bumpy floors with holes, one above the other.
fn storeys(rng: &mut Rng, origin: Vec2) -> NavMesh {
    let cell = |at: i32| (origin + vec2((at % 12) as f32, (at / 12 % 12) as f32), (at / 144) as f32 * 3.0);
    tiles((0..288).filter(|_| rng.chance(0.8)).map(cell), 1.3, |point| plan::heading(point.x + point.y * 0.7).x * 0.3)
}

fn somewhere(rng: &mut Rng, mesh: &NavMesh) -> Vec3 {
    let bounds = mesh.bounds().grown(1.0);
    bounds.min + bounds.size() * vec3(rng.unit(), rng.unit(), rng.unit())
}

#[test]
fn point_queries_agree_with_a_full_scan() {
    let mut rng = Rng::new(1, "scan");
    let mesh = storeys(&mut rng, Vec2::ZERO);
    let all = || 0..mesh.triangle_count() as u32;
    let scan = |ray: Ray| all().filter_map(|at| ray.hit_triangle(mesh.corners(at))).reduce(f32::min).map(|m| ray.at(m));
    let agree = |found: Option<Location>, expected: Option<Vec3>| match (found, expected) {
        (Some(found), Some(expected)) => mesh.holds(found) && found.position.distance(expected) < 1e-3,
        (found, expected) => found.is_none() && expected.is_none(),
    };
    for _ in 0..1000 {
        let point = somewhere(&mut rng, &mesh);
        let ray = Ray::new(point, somewhere(&mut rng, &mesh) - point);
        assert!(agree(mesh.pick(&ray), scan(ray)));
        assert!(agree(mesh.under(plan::of(point)), scan(Ray::new(point.with_y(9.0), Vec3::NEG_Y))));
        let least_m = all().map(|at| mesh.nearest_on(at, point).position.distance(point)).fold(f32::MAX, f32::min);
        assert!((mesh.nearest(point, f32::INFINITY).unwrap().position.distance(point) - least_m).abs() < 1e-5);
        assert_eq!(mesh.nearest(point, least_m * 0.99), None);
    }
}

#[test]
fn slides_stay_on_their_floor_and_off_the_walls() {
    let mut rng = Rng::new(2, "slide");
    for origin in [Vec2::ZERO, Vec2::splat(4000.0)] {
        let mesh = storeys(&mut rng, origin);
        for radius_m in [0.0, 0.2, 0.5, 2.0].repeat(10) {
            let start = mesh.nearest(somewhere(&mut rng, &mesh), f32::INFINITY).unwrap();
            let mut at = mesh.slide(start, Vec2::ZERO, radius_m);
            for _ in 0..300 {
                let length_m = [0.1, 0.5, 3.0, 1e30, f32::NAN][rng.below(5)];
                let next = mesh.slide(at, Vec2::from(rng.in_disc()) * length_m, radius_m);
                assert!(mesh.holds(next) && mesh.island(next.triangle) == mesh.island(start.triangle));
                assert!(radius_m > 0.6 || mesh.clearance_m(next, radius_m) >= radius_m - 0.01);
                at = next;
            }
        }
        let stray = Location { position: Vec3::NAN, triangle: u32::MAX };
        assert!(mesh.holds(mesh.slide(stray, Vec2::X, f32::NAN)) && !mesh.is_clear(stray, Vec2::X, 1.0));
    }
}

#[test]
fn a_doorway_passes_only_discs_that_fit() {
    let mesh = drawn(&[".....", ".....", "##.##", ".....", "....."], 1.0);
    for step_m in [0.05, 0.3, 50.0] {
        for (radius_m, passes) in [(0.45, true), (0.5, true), (0.6, false)] {
            let mut at = mesh.under(vec2(2.3, 0.8)).unwrap();
            for _ in 0..200 {
                at = mesh.slide(at, Vec2::Y * step_m, radius_m);
            }
            assert_eq!(at.position.z > 3.0, passes, "{step_m} {radius_m} {at:?}");
            assert!(mesh.slide(at, Vec2::Y * step_m, radius_m).position.distance(at.position) < 2e-3);
        }
    }
}

#[test]
fn a_disc_on_a_wall_is_clear_along_it_and_not_into_it() {
    let mesh = drawn(&["......", "......"], 1.0);
    for radius_m in [0.0, 0.4] {
        let at = mesh.slide(mesh.under(vec2(0.5, 0.0)).unwrap(), Vec2::ZERO, radius_m);
        assert!(at.position.abs_diff_eq(vec3(0.5, 0.0, radius_m), 1e-4));
        assert!(mesh.is_clear(at, vec2(5.5, radius_m), radius_m) && mesh.is_clear(at, vec2(3.0, 1.0), radius_m));
        assert!(!mesh.is_clear(at, vec2(5.5, radius_m - 0.1), radius_m));
        assert!((mesh.slide(at, vec2(4.0, -4.0), radius_m).position.x - 4.5).abs() < 1e-3);
    }
}

#[test]
fn seams_are_welded_and_bad_input_is_refused() {
    let positions = [Vec3::ZERO, Vec3::X, Vec3::Z, Vec3::X * 1.001, Vec3::Z * 1.001, vec3(1.0, 0.0, 1.0), Vec3::Y];
    let triangles = [[0, 1, 2], [3, 4, 5], [2, 1, 0], [0, 0, 1], [0, 1, 6]];
    let mesh = NavMesh::new(&positions, &triangles, DEFAULT_WELD_M).unwrap();
    assert_eq!((mesh.triangle_count(), mesh.walls().count(), mesh.island(1)), (2, 4, 0));
    assert_eq!(NavMesh::new(&positions, &triangles, 0.0).unwrap().island(1), 1);
    assert_eq!(NavMesh::new(&positions, &[], 0.0).unwrap_err(), Error::Empty);
    assert!(matches!(NavMesh::new(&positions, &[[0, 1, 9]], 0.0), Err(Error::MissingVertex { vertex: 9, .. })));
    assert!(matches!(NavMesh::new(&[Vec3::NAN], &[], 0.0), Err(Error::BadPosition { .. })));
}

#[test]
fn a_stored_mesh_comes_back_the_same_or_not_at_all() {
    let mesh = drawn(&["...", ".#.", "..."], 1.0);
    let bytes = postcard::to_stdvec(&mesh).unwrap();
    assert_eq!(format!("{:?}", postcard::from_bytes::<NavMesh>(&bytes).unwrap()), format!("{mesh:?}"));
    for at in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[at] ^= 0x47;
        if let Ok(mesh) = postcard::from_bytes::<NavMesh>(&damaged) {
            assert!(mesh.holds(mesh.slide(Location::default(), Vec2::ONE, 0.3)));
        }
    }
}

/// Rectangles `[x0, z0, x1, z1, y0, y1]` that rise along x, turned and moved at random.
fn slabs(rng: &mut Rng, slabs: &[[f32; 6]]) -> NavMesh {
    let (turn, shift) = (plan::heading(rng.range(0.0, 6.3)), Vec2::from(rng.in_disc()) * 300.0);
    let corners =
        slabs.iter().flat_map(|&[x0, z0, x1, z1, y0, y1]| [(x0, z0, y0), (x1, z0, y1), (x1, z1, y1), (x0, z1, y0)]);
    let positions: Vec<Vec3> = corners.map(|(x, z, y)| plan::lift(turn.rotate(vec2(x, z)) + shift, y)).collect();
    let triangles = (0..positions.len() as u32).step_by(4).flat_map(|at| [[at, at + 1, at + 2], [at, at + 2, at + 3]]);
    NavMesh::new(&positions, &triangles.collect::<Vec<_>>(), DEFAULT_WELD_M).unwrap()
}

#[test]
fn bricks_are_stitched_into_one_floor_with_one_outline() {
    let mut rng = Rng::new(5, "bricks");
    for _ in 0..30 {
        let mut bricks = Vec::new();
        for z in (0..6).map(|row| row as f32) {
            let joints = [0.0, rng.range(0.5, 3.0), rng.range(3.5, 6.0), rng.range(6.5, 9.5), 10.0];
            let y = rng.range(0.0, 0.04);
            bricks.extend(joints.windows(2).map(|ends| [ends[0], z + rng.range(0.0, 0.001), ends[1], z + 1.0, y, y]));
        }
        let outlines = slabs(&mut rng, &bricks).outlines();
        assert_eq!(outlines.len(), 1);
        assert!(
            (plan::signed_area(&Vec::from_iter(outlines[0].iter().map(|&point| plan::of(point - outlines[0][0]))))
                - 60.0)
                .abs()
                < 0.05
        );
    }
}

#[test]
fn edges_that_only_line_up_from_above_stay_apart() {
    let mut rng = Rng::new(6, "cliffs");
    // A cliff, and a ramp whose side is level with the floor at one point only.
    for other in [[1.0, 4.0, 3.0, 6.0, 0.1, 0.1], [0.0, 4.0, 3.0, 6.0, 0.0, 1.0], [1.0, 4.0, 3.0, 6.0, -1.0, 1.0]] {
        let mesh = slabs(&mut rng, &[[0.0, 0.0, 4.0, 4.0, 0.0, 0.0], other]);
        assert_eq!((mesh.triangles().map(|triangle| mesh.island(triangle)).max(), mesh.outlines().len()), (Some(1), 2));
    }
}

#[test]
fn a_far_wall_is_found_across_thousands_of_triangles() {
    let cells = (0..60 * 60).map(|at: i32| (vec2((at % 60) as f32, (at / 60) as f32), 0.0));
    let mesh = tiles(cells, 0.1, |_| 0.0);
    let middle = mesh.under(vec2(2.95, 3.02)).unwrap();
    assert!((mesh.clearance_m(middle, 5.0) - 2.95).abs() < 1e-3);
}

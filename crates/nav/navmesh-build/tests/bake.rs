use glam::{Vec3, vec2, vec3};
use navmesh_build::{Error, Report, Soup, Walker, bake, from_obj, to_obj};

/// A box with a top that rises by `rise_m` along x, and no bottom.
fn add_box(level: &mut Soup, low: Vec3, high: Vec3, rise_m: f32) {
    let first = level.positions.len() as u32;
    let ring = [(low.x, low.z, 0.0), (low.x, high.z, 0.0), (high.x, high.z, rise_m), (high.x, low.z, rise_m)];
    level.positions.extend(
        ring.map(|(x, z, rise_m)| vec3(x, high.y + rise_m, z))
            .into_iter()
            .chain(ring.map(|(x, z, _)| vec3(x, low.y, z))),
    );
    let sides =
        (0..4).flat_map(|side| [[side, side + 4, (side + 1) % 4], [(side + 1) % 4, side + 4, (side + 1) % 4 + 4]]);
    level
        .triangles
        .extend([[0, 1, 2], [0, 2, 3]].into_iter().chain(sides).map(|corners| corners.map(|corner| first + corner)));
}

#[test]
fn radius_height_step_and_slope_each_decide_what_is_walkable() {
    let mut level = Soup::default();
    add_box(&mut level, vec3(0.0, -1.0, 0.0), vec3(20.0, 0.0, 20.0), 0.0);
    // A pillar, a low roof, a kerb and a ramp of 30 degrees.
    add_box(&mut level, vec3(3.0, 0.0, 3.0), vec3(4.0, 5.0, 4.0), 0.0);
    add_box(&mut level, vec3(10.0, 1.4, 2.0), vec3(16.0, 1.5, 8.0), 0.0);
    add_box(&mut level, vec3(2.0, 0.0, 12.0), vec3(7.0, 0.3, 17.0), 0.0);
    add_box(&mut level, vec3(11.0, 0.0, 12.0), vec3(17.0, 0.0, 17.0), 3.46);
    let reached = |change: fn(&mut Walker)| {
        let mut walker = Walker::default();
        change(&mut walker);
        let mesh = from_obj(&to_obj(&bake(&level, &walker).unwrap()), &Default::default()).unwrap();
        let home = mesh.island(mesh.under(vec2(9.0, 10.0)).unwrap().triangle);
        let places = [vec3(4.75, 0.0, 3.5), vec3(13.0, 0.0, 5.0), vec3(4.5, 0.3, 14.5), vec3(14.0, 1.73, 14.5)];
        places.map(|place| mesh.nearest(place, 0.2).is_some_and(|at| mesh.island(at.triangle) == home))
    };
    assert_eq!(reached(|_| {}), [true, false, true, true]);
    assert_eq!(reached(|walker| walker.radius_m = 1.2), [false, false, true, true]);
    assert_eq!(reached(|walker| walker.height_m = 1.2), [true; 4]);
    assert_eq!(reached(|walker| walker.step_m = 0.2), [true, false, false, true]);
    assert_eq!(reached(|walker| walker.slope_degrees = 25.0), [true, false, true, false]);
}

#[test]
fn what_cannot_be_baked_is_refused() {
    let slab = |size_m: f32| {
        let mut level = Soup::default();
        add_box(&mut level, Vec3::ZERO, vec3(size_m, 0.0, size_m), 0.0);
        level
    };
    let mut walker = Walker::default();
    assert!(matches!(bake(&slab(9000.0), &walker), Err(Error::TooLarge(_))));
    assert!(matches!(bake(&slab(f32::NAN), &walker), Err(Error::Mesh(_))));
    for level in [slab(0.0), slab(0.5)] {
        assert_eq!(bake(&level, &walker).unwrap_err(), Error::NothingWalkable);
    }
    walker.step_m = -1.0;
    assert!(matches!(bake(&slab(9.0), &walker), Err(Error::BadWalker(_))));
}

#[test]
fn a_report_has_islands_slivers_and_bad_faces() {
    let text = "v 0 0 0\nv 4 0 0\nv 0 0 4\nv 2 0 -0.005\nv 9 0 0\nv 10 0 0\nv 9 0 1\nv 0 3 0\nf 5 6 7\nf 1 2 3\nf 1 2 4\nf 3 2 1\nf 1 2 8";
    let report = Report::of(&from_obj(text, &Default::default()).unwrap());
    assert_eq!(report.islands.iter().map(|island| island.triangles).collect::<Vec<_>>(), [2, 1]);
    assert!((report.area_m2() - 8.51).abs() < 1e-6);
    assert_eq!((report.slivers.len(), report.dropped.flat, report.dropped.repeated), (1, 1, 1));
}

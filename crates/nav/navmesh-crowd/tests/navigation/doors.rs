use determinism::Rng;
use geometry::plan;
use glam::{Vec2, Vec3, vec2, vec3};
use navmesh_build::Report;
use navmesh_core::Doors;
use navmesh_crowd::{Planner, Route, Trip};
use navmesh_obstacles::{Error, Obstacle, cut};
use navmesh_search::Roadmap;

use crate::grounds::{field, standing_room, tiles, two_rooms, with_doors};

#[test]
fn a_closed_door_blocks_its_footprint_and_nothing_else() {
    let mut rng = Rng::new(1, "footprints");
    for _ in 0..20 {
        let bare = field(&mut rng, 30.0, 10);
        let boxes = [0; 8].map(|_| {
            (vec2(rng.unit(), rng.unit()) * 30.0, vec2(rng.range(0.1, 9.0), rng.range(0.1, 3.0)), rng.range(0.0, 6.3))
        });
        let mut mesh =
            cut(&bare, &boxes.map(|(at, size, yaw)| Obstacle::new(plan::lift(at, 1.0), plan::lift(size, 2.0), yaw)))
                .unwrap();
        let [before, after] = [&bare, &mesh].map(Report::of);
        assert!(before.islands.len() == after.islands.len() && (before.area_m2() - after.area_m2()).abs() < 0.01);
        assert_eq!(bare.outlines().len(), mesh.outlines().len(), "no seam has opened");
        mesh.set_closed_doors((0..6).collect());
        for point in (0..2000).map(|_| vec2(rng.unit(), rng.unit()) * 30.0) {
            let outside_m = |&(at, size, yaw): &(Vec2, Vec2, f32)| {
                let (offset, ahead) = (point - at, plan::heading(yaw));
                (vec2(offset.perp_dot(ahead), offset.dot(ahead)).abs() - size * 0.5).max_element()
            };
            let outside_m = boxes[..6].iter().map(outside_m).fold(f32::MAX, f32::min);
            assert!(
                outside_m.abs() < 0.003
                    || mesh.under(point).is_some() == (outside_m > 0.0 && bare.under(point).is_some())
            );
        }
    }
}

#[test]
fn a_box_blocks_a_slope_only_at_its_own_height_and_a_bad_one_is_refused() {
    let slope = tiles(|| true, |point| point.x * 0.5);
    let mut mesh = cut(&slope, &[Obstacle::new(vec3(10.0, 5.0, 10.0), vec3(30.0, 1.0, 2.0), 0.0)]).unwrap();
    mesh.set_closed_doors(Doors::from_iter([0]));
    assert_eq!([6.9, 7.1, 10.9, 11.1].map(|x| mesh.under(vec2(x, 10.3)).is_some()), [true, false, false, true]);
    assert_eq!(cut(&slope, &[Obstacle::new(Vec3::NAN, Vec3::ONE, 0.0)]).unwrap_err(), Error::BadObstacle(0));
    assert_eq!(cut(&slope, &[Obstacle::new(Vec3::ONE, Vec3::ONE, 0.0); 257]).unwrap_err(), Error::TooMany(257));
}

#[test]
fn an_agent_stops_at_a_door_that_closes_and_then_finds_another_way() {
    let doors = [3.0, 17.0].map(|z| Obstacle::new(vec3(20.0, 1.0, z), vec3(0.3, 2.0, 3.0), 0.0));
    let mut roadmap = Roadmap::new(cut(&two_rooms(&[[2.0, 4.0], [16.0, 18.0]]), &doors).unwrap());
    let mut trip =
        Trip { at: roadmap.mesh().under(vec2(10.0, 3.0)).unwrap(), goal: vec3(30.0, 0.0, 3.0), radius_m: 0.4 };
    let mut planner = Planner::default();
    let mut route = Route::find(&roadmap, &mut planner, trip);
    roadmap.set_closed_doors(Doors::from_iter([0]));
    // While it waits for a search, it keeps to the old path.
    for _ in 0..200 {
        trip.at = roadmap.mesh().slide(trip.at, route.follow(roadmap.mesh(), trip.at).direction * 0.1, 0.4);
    }
    assert!((trip.at.position.x - 19.45).abs() < 0.01 && !route.serves(roadmap.mesh(), trip), "{trip:?}");
    for _ in 0..400 {
        trip.at = roadmap.mesh().slide(trip.at, route.steer(&roadmap, &mut planner, trip).direction * 0.1, 0.4);
    }
    assert!(trip.at.position.distance(trip.goal) < 0.1, "{trip:?}");
}

#[test]
fn nobody_leaves_the_mesh_or_stands_in_a_door_however_they_are_pushed_and_the_doors_swing() {
    let mut rng = Rng::new(2, "swinging");
    for radius_m in [0.0, 0.3, 0.8].repeat(4) {
        let bare = field(&mut rng, 20.0, 8);
        let mut mesh = with_doors(&mut rng, &bare);
        let mut at = standing_room(&mut rng, &mesh, radius_m);
        for _ in 0..1500 {
            let is_switched = rng.chance(0.1);
            if is_switched {
                mesh.set_closed_doors((0..12).filter(|_| rng.chance(0.5)).collect());
            }
            let before = at;
            at = mesh.slide(at, Vec2::from(rng.in_disc()) * [0.2, 2.0][rng.below(2)], radius_m);
            assert!(
                mesh.holds(at) && bare.nearest(at.position, 0.002).is_some() && (is_switched || mesh.holds(before))
            );
        }
    }
}

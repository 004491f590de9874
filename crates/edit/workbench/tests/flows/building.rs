//! Placing, selecting, moving and linking.

use bot::{Bot, Style};
use egui::{Key, vec2};
use glam::{Vec2, Vec3};
use scene::Kind;
use sim::{Outcome, Sim};
use viewport::View;

use crate::user::{Home, User, YARD};

fn selected(user: &User) -> Vec<String> {
    user.scene().selection.iter().map(|&key| user.scene().id(key).unwrap().to_string()).collect()
}

fn shows(user: &User, at: [f32; 2]) -> bool {
    user.drawn(View::Scene).places.iter().any(|&place| geometry::plan::of(place).abs_diff_eq(at.into(), 0.01))
}

#[test]
fn a_level_with_a_lane_a_door_and_a_pack_is_built_saved_and_won() {
    let home = Home::new(YARD);
    let mut user = home.start();
    user.click(&["Add", "floor"]);
    user.click_ground(&[[-9.0, -2.0], [-15.0, -2.0], [-15.0, -8.0], [-9.0, -8.0], [-9.0, -2.0]]);
    user.wait();
    user.click(&["Add", "exit"]);
    user.click_ground(&[[-13.0, -5.0]]);
    user.click(&["Add", "door"]);
    user.click_ground(&[[-10.0, -5.0]]);
    user.fill("yaw", "90");
    user.click(&["Enemies"]);
    user.drag(user.place_of("imp").center(), user.spot(0.0, -1.0));
    user.fill("count", "2");
    user.click(&["Link"]);
    user.click_ground(&[[0.0, -1.0], [-10.0, -5.0]]);
    user.command(Key::S);
    user.wait();

    let (assets, mut bot, mut commands) = (home.assets(), Bot::new(Style::Skilled, 1), Vec::new());
    let mut sim = Sim::new(run::setup(&assets, &assets.level("yard").unwrap(), 1));
    assert!(sim.view().closed_doors.contains(0) && sim.setup().level.doors[0].yaw == 90.0);
    while sim.view().tick < 6000 && bot.play(&sim, &mut commands) {
        sim.step(&commands);
    }
    assert_eq!((sim.view().progress.outcome, sim.view().progress.kills), (Outcome::Won, 2));
}

#[test]
fn the_gizmo_moves_turns_and_scales_in_steps_and_each_drag_is_one_undo() {
    let home = Home::new(YARD);
    let mut user = home.start();
    let well = |user: &User| user.level().all_props()[1].world_from_model(0.0);
    user.click_at(user.point_in((View::Scene, "Scene view"), [-5.0, 0.7, 4.8]));
    assert_eq!(selected(&user), ["prop-2"]);

    let (pivot, toward) =
        (user.spot(-5.0, 4.0), |user: &User, x, z| (user.spot(x, z) - user.spot(-5.0, 4.0)).normalized());
    let (from, along) = (pivot + toward(&user, -4.0, 4.0) * 45.0, user.spot(-2.9, 4.0) - pivot);
    user.hold(from, from + along);
    assert!(shows(&user, [-3.0, 4.0]) && !shows(&user, [-5.0, 4.0]), "{}", user.text());
    user.release(from + along);
    user.wait();
    assert!(shows(&user, [-3.0, 4.0]) && user.text().contains("at = [-3, 4] }"));
    user.command(Key::Z);
    assert!(user.text() == YARD && shows(&user, [-5.0, 4.0]) && !shows(&user, [-3.0, 4.0]));

    user.press(Key::E);
    let on_ring = |user: &User, degrees: f32| {
        let (camera, at) = (user.drawn(View::Scene).camera, Vec3::new(-5.0, 0.0, 4.0));
        let metres = 80.0 * 2.0 * (camera.vertical_fov_radians * 0.5).tan() * camera.forward().dot(at - camera.eye)
            / user.place_of("Scene view").height();
        let place = Vec2::new(-5.0, 4.0) + geometry::plan::heading(degrees.to_radians()) * metres;
        user.spot(place.x, place.y)
    };
    user.drag(on_ring(&user, 30.0), on_ring(&user, 68.0));
    assert!(user.text().contains("yaw = 45 }"), "{}", user.text());
    user.press(Key::R);
    user.drag(pivot + vec2(-89.0, 0.0), pivot + vec2(-160.0, 0.0));
    assert!((1.5..2.5).contains(&well(&user).matrix3.y_axis.length()), "{}", user.text());
    (0..2).for_each(|_| user.command(Key::Z));
    assert_eq!(user.text(), YARD);
}

#[test]
fn objects_are_boxed_copied_found_parented_and_deleted() {
    let home = Home::new(YARD);
    let mut user = home.start();
    user.drag(user.spot(-5.0, 4.0) - vec2(90.0, 60.0), user.spot(3.0, -3.0) + vec2(60.0, 60.0));
    assert_eq!(selected(&user), ["prop-1", "prop-2"]);
    user.command(Key::D);
    assert_eq!(selected(&user), ["prop-3", "prop-4"]);
    user.fill("Find", "prop");
    user.drag(user.place_of("grass prop-1").center(), user.place_of("well prop-4").center());
    assert!(user.text().contains(r#"at = [3, -3], parent = "prop-4" }"#), "{}", user.text());
    user.click(&["well prop-4"]);
    user.press(Key::Delete);
    assert_eq!(user.scene().keys(Kind::Prop).count(), 2);
    (0..3).for_each(|_| user.command(Key::Z));
    assert!(user.text() == YARD && user.scene().file().is_saved());
}

#[test]
fn a_floor_is_reshaped_and_lights_and_the_sun_change_at_once() {
    let home = Home::new(YARD);
    let mut user = home.start();
    user.click_ground(&[[0.0, 6.0]]);
    user.click(&["Side 1"]);
    user.drag(user.place_of("Corner 2").center(), user.spot(0.0, -12.0));
    assert_eq!(
        user.level().ground.floors[0].outline[..3],
        [Vec2::new(-9.0, -9.0), Vec2::new(0.0, -12.0), Vec2::new(9.0, -9.0)]
    );
    user.wait();
    user.click(&["Add", "light"]);
    user.click_ground(&[[1.0, 1.0]]);
    let lamp = |user: &User, x: f32, z: f32| user.point_in((View::Scene, "Scene view"), [x, 2.0, z]);
    user.drag(lamp(&user, 1.0, 1.0), lamp(&user, 4.0, -1.0));
    assert!(user.drawn(View::Scene).lights.contains(&Vec3::new(4.0, 2.0, -1.0)), "{}", user.text());
    user.open_tab("World");
    user.fill("sun pitch", "12");
    assert_eq!(user.drawn(View::Scene).environment.sun_pitch.0, 12.0);
}

#[test]
fn a_stranded_pack_is_listed_and_a_click_selects_it_and_a_path_says_why() {
    let island = YARD.replace("[-9, 9]] }", "[-9, 9]] }, { outline = [[-9, -11], [0, -11], [0, -15], [-9, -15]] }");
    let home = Home::new(
        &island.replace("props", "packs = [{ name = \"lost\", enemy = \"imp\", count = 1, at = [-4, -13] }]\nprops"),
    );
    let mut user = home.start();
    user.click(&["Navmesh", "Find a path"]);
    user.click_ground(&[[0.0, 0.0], [0.0, 6.0]]);
    assert!(user.sees("The path is 6.0 m long"));
    user.click_ground(&[[0.0, 0.0], [-4.0, -13.0]]);
    assert!(user.sees("There is no way"));
    user.open_tab("Log");
    user.click(&["`lost` at [-4, -13] is on an island that cannot be reached from the start"]);
    assert_eq!(selected(&user), ["pack-1"]);
}

#[test]
fn a_baked_navmesh_goes_round_the_well_and_is_one_undo() {
    let home = Home::new(YARD);
    let mut user = home.start();
    user.click(&["Navmesh", "Bake"]);
    user.wait();
    user.command(Key::S);
    let roadmap = home.assets().level("yard").unwrap().roadmap();
    assert!(user.level().ground.navmesh.is_some() && roadmap.mesh().under(Vec2::new(-5.0, 4.0)).is_none());
    assert!(roadmap.mesh().under(Vec2::new(3.0, -3.0)).is_some_and(|ground| ground.position.y.abs() < 0.11));
    user.command(Key::Z);
    assert_eq!(user.text(), YARD);
}

#[test]
fn a_level_joins_the_campaign_and_moves_up_in_it() {
    let home = Home::new(YARD);
    let mut user = home.start();
    user.open_tab("Levels");
    user.click(&["Add yard to the campaign", "Play yard earlier"]);
    user.command(Key::S);
    let rules = home.assets().rules();
    assert_eq!(rules.campaign()[rules.campaign().len() - 2].as_str(), "yard");
}

//! The effect editor and the model view.

use std::fs;

use asset_id::ModelId;
use egui::{Event, Key, Modifiers, PointerButton, vec2};
use viewport::View;

use crate::user::{Home, User, YARD};

fn double_click(user: &mut User, pos: egui::Pos2) {
    user.0.hover_at(pos);
    user.0.run_steps(8);
    let events = [true, false, true, false].map(|pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    });
    for pair in events.chunks(2) {
        user.0.input_mut().events.extend_from_slice(pair);
        user.0.step();
    }
    user.0.run_steps(8);
}

#[test]
fn a_new_effect_is_shaped_previewed_saved_and_placed() {
    let home = Home::new(YARD);
    let mut user = home.start();
    user.click(&["File", "New effect…"]);
    user.enter("wisp");
    user.0.run_steps(20);
    let usual = user.drawn(View::Effect).particles;
    user.fill("rate", "900");
    user.0.run_steps(20);
    assert!(usual > 50 && user.drawn(View::Effect).particles > usual * 5);

    let (colours, alphas, sizes) =
        (user.place_of("colour keys"), user.place_of("alpha keys"), user.place_of("curve keys"));
    double_click(&mut user, colours.center());
    user.drag(colours.center(), colours.lerp_inside(vec2(0.75, 0.5)));
    double_click(&mut user, alphas.center());
    double_click(&mut user, sizes.right_center() - vec2(5.0, 0.0));
    user.click(&["Add emitter"]);
    user.command(Key::Z);
    user.command(Key::S);
    let text = fs::read_to_string(home.file("assets/effects/wisp.toml")).unwrap();
    let line = |key: &str| text.lines().find(|line| line.starts_with(key)).unwrap_or_else(|| panic!("{text}"));
    assert!(line("colour").contains("], [0.76, \"#FF") && line("alpha").contains("[0.5, 0.556]"), "{text}");
    assert!(
        line("size_over_life").ends_with("[[0, 1], [1, 0.5]]") && text.matches("[[emitters]]").count() == 1,
        "{text}"
    );

    user.click(&["Save and place"]);
    user.click_ground(&[[0.0, 0.0]]);
    user.command(Key::S);
    user.wait();
    let assets = home.assets();
    assert!(user.drawn(View::Scene).particles > 500 && assets.visuals(&assets.level("yard").unwrap()).is_ok());
}

#[test]
fn a_limb_follows_its_target_and_borrowed_clips_reach_the_game() {
    let home = Home::new(YARD);
    let (assets, name) = (home.assets(), ModelId::new("skeleton").unwrap());
    let (rig, mut user) = (assets.model(&name).unwrap().rig, home.start());
    user.open_tab("Model");
    user.click(&["Model"]);
    user.enter("skeleton");
    user.wait();
    let foot = rig.controls.legs[0][2];
    user.click(&[&rig.joints()[foot].name]);
    let place =
        |user: &User| (user.drawn(View::Model).skins[foot] * rig.joints()[foot].joint_from_mesh.inverse()).translation;
    let (before, view) = (place(&user), (View::Model, "Model preview"));
    let (from, to) = (user.point_in(view, before), user.point_in(view, before + glam::Vec3A::Y * 0.3));
    user.drag(from - vec2(0.0, 50.0), to - vec2(0.0, 50.0));
    assert!((place(&user) - before).abs_diff_eq(glam::Vec3A::Y * 0.3, 0.04), "{before} {}", place(&user));

    let imp = ModelId::new("imp").unwrap();
    let own = assets.model(&imp).unwrap().rig;
    let lacked = rig.clip_names().find(|&clip| own.clip(clip).is_none()).unwrap();
    user.click(&["Model"]);
    user.enter("imp");
    user.wait();
    user.click(&["Retargeting", "Borrow clips"]);
    user.enter("skeleton");
    user.wait();
    let still = user.drawn(View::Model).skins.clone();
    user.click(&["Try a clip", lacked]);
    let tried = user.drawn(View::Model).skins.clone();
    user.click(&["Joints and sockets", &own.joints()[1].name.replace('_', " ")]);
    user.enter("head");
    assert!(tried != still && user.drawn(View::Model).skins != tried);
    user.command(Key::S);
    assert!(fs::read_to_string(home.file("assets/models/imp.toml")).unwrap().contains("joints = { head = "));
    assert!(home.assets().model(&imp).unwrap().rig.clip(lacked).is_some());
}

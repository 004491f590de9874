//! Whole frames of the editor, less the GPU's part. `--no-capture` shows the times.

use std::time::Instant;

use egui::{Key, Modifiers};
use viewport::View;

use crate::user::{Home, User, YARD};

/// In milliseconds a frame: the median of several tries.
fn time(user: &mut User, mut work: impl FnMut(&mut User, u8)) -> f64 {
    let mut times = Vec::from_iter((0..15).map(|turn| {
        let (began, first) = (Instant::now(), user.0.ctx.cumulative_frame_nr());
        work(user, turn);
        began.elapsed().as_secs_f64() * 1000.0 / (user.0.ctx.cumulative_frame_nr() - first) as f64
    }));
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Props two metres apart, with the outliner open on them.
fn costs(count: u32) -> [f64; 3] {
    let side = count.isqrt() as i32 + 1;
    let props = (0..count as i32).map(|at| {
        format!(
            "{{ model = \"village/rubble\", at = [{}, {}] }},\n",
            (at % side - side / 2) * 2,
            (at / side - side / 2) * 2
        )
    });
    let home = Home::new(&YARD.replace("props = [\n", &format!("props = [\n{}", String::from_iter(props))));
    let mut user = home.start();
    let on = |user: &User, x: f32| user.point_in((View::Scene, "Scene view"), [x, 0.05, 0.0]);
    let spots = [on(&user, 0.0), on(&user, -6.0)];
    let select = time(&mut user, |user, turn| user.click_at(spots[usize::from(turn % 2)]));
    let (key, before) = (*user.scene().selection.first().unwrap(), user.scene().file().document.revision());
    assert!(user.scene().prop(key).is_some_and(|prop| prop.at == glam::Vec2::ZERO));

    user.hold(spots[0], spots[1]);
    let drag = time(&mut user, |user, turn| {
        user.0.hover_at(spots[0].lerp(spots[1], f32::from(turn + 1) / 10.0));
        user.0.step();
    });
    user.release(spots[1]);
    let undo = time(&mut user, |user, turn| {
        user.0.key_press_modifiers(Modifiers::COMMAND, [Key::Z, Key::Y][usize::from(turn % 2)]);
        user.0.step();
    });
    assert!(user.scene().file().document.revision() > before + 25 && user.scene().file().is_saved());
    [select, drag, undo]
}

#[test]
fn selecting_dragging_and_undoing_cost_about_the_same_among_500_objects_and_50_000() {
    let [few, many] = [500, 50_000].map(costs);
    println!("select, drag, undo: {few:.2?} ms a frame among 500, and {many:.2?} among 50,000");
    assert!(few.iter().zip(many).all(|(few, many)| many < few * 3.0), "{few:?} {many:?}");
}

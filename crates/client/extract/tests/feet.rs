//! The game's own creatures, as the bot plays level 1.

use std::collections::BTreeMap;

use asset_load::Assets;
use bot::{Bot, Style};
use extract::Extractor;
use geometry::plan;
use glam::Vec3;
use sim::Sim;

#[test]
fn feet_on_the_ground_stay_put_through_runs_blows_stairs_and_circling() {
    let assets = Assets::find(None).unwrap();
    let level = assets.level("1").unwrap();
    let (visuals, mut sim) = (assets.visuals(&level).unwrap(), Sim::new(run::setup(&assets, &level, 1)));
    let (mut extractor, mut bot, mut commands) =
        (Extractor::new(&sim, &visuals), Bot::new(Style::Skilled, 1), Vec::new());
    // For each kind: the ticks that a foot spent on the ground, and those in which it moved by over a centimetre.
    let (mut before, mut counts, mut footfalls) = (BTreeMap::new(), BTreeMap::new(), 0);
    while bot.play(&sim, &mut commands) {
        sim.step(&commands);
        extractor.after_tick(&sim);
        footfalls += extractor.clip_events().filter(|&(_, name, _)| name == "step").count();
        let mut down = BTreeMap::new();
        for (actor, foot) in sim.view().actors.iter().flat_map(|actor| [(actor, "foot_l"), (actor, "foot_r")]) {
            let Some((place, _)) = extractor.place_of(actor.id, (Some(foot), false), 1.0) else { continue };
            let (at, model) = (Vec3::from(place.translation), &sim.setup().rules[actor.kind].model);
            let rig = &visuals.models[model].rig;
            let Some(joint) = rig.joint_named(foot) else { continue };
            let lift_m = at.y - visuals.ground_at(plan::of(at)).y - rig.rest_position(joint).y;
            if lift_m < 0.02 && (actor.is_walking || actor.cast.is_some()) {
                down.insert((actor.id, foot), plan::of(at));
                if let Some(&then) = before.get(&(actor.id, foot)) {
                    let (ticks, slid) = counts.entry(model.clone()).or_insert((0, 0));
                    (*ticks, *slid) = (*ticks + 1, *slid + u32::from(plan::of(at).distance(then) > 0.01));
                }
            }
        }
        before = down;
    }
    println!("{counts:?}");
    assert!(counts.len() == 3 && counts.values().all(|&(ticks, slid)| ticks > 300 && slid * 50 < ticks), "{counts:?}");
    assert!(footfalls > 200, "{footfalls}");
}

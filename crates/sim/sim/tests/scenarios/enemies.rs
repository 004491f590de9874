//! What each enemy is known for.

use std::sync::Arc;

use bot::{Bot, Style};
use determinism::StableId;
use geometry::plan;
use glam::Vec3;
use rules::CreatureKind;
use sim::{Command, Doing, Event, Sim};

use crate::arena::{casting, click, duel, hero_at, hold, menagerie, wait_until, wounds, yard};

const FIRST: Command = Command::Attack(StableId(1));

fn enemy(sim: &Sim) -> &sim::Actor {
    &sim.view().actors[1]
}

/// Nobody dies, so that it can be watched for as long as it takes.
fn watched(mut setup: sim::Setup) -> Sim {
    setup.nobody_dies = true;
    Sim::new(setup)
}

#[test]
fn swarmlings_surround_her_and_each_dies_in_one_hit() {
    let sim = &mut Sim::new(yard(
        "packs = [{ name = 'swarm', enemy = 'swarmling', count = 30, at = [-8, 0], radius = 3 }]",
        1,
    ));
    hold(sim, &[], 300);
    let mut sides = [false; 8];
    for enemy in sim.view().enemies().iter().filter(|enemy| enemy.position.distance(hero_at(sim)) < 3.0) {
        sides
            [((plan::yaw_radians(plan::of(enemy.position - hero_at(sim))).to_degrees() + 360.0) / 45.0) as usize % 8] =
            true;
    }
    assert_eq!(sides, [true; 8]);
    let events = click(sim, Command::Swing(Vec3::X), 12);
    let hurt = events.iter().filter(|(_, event)| matches!(event, Event::Hurt { victim, .. } if victim.0 > 0)).count();
    assert!(hurt > 3 && sim.view().progress.kills as usize == hurt);
}

#[test]
fn a_wounded_brute_heals_by_striking_a_swarmling_and_that_is_no_kill_of_hers() {
    let sim = &mut Sim::new(duel([0.0, 0.0], &[("brute", [-3.0, 0.0]), ("swarmling", [-14.0, 0.0])]));
    wait_until(sim, &[FIRST], |sim| enemy(sim).health < 300.0);
    let (wounded, lure) = (enemy(sim).health, Command::MoveTo(Vec3::new(-6.0, 0.0, 3.0)));
    wait_until(sim, &[lure], |sim| sim.view().enemies().len() == 1);
    assert!(casting(sim, 1) == "feed" && enemy(sim).health == wounded + 63.0 && sim.view().progress.kills == 0);
}

#[test]
fn a_pile_hurts_while_it_overlaps_and_grows_on_a_dead_skull() {
    let sim = &mut Sim::new(duel([0.0, 0.0], &[("pile", [-9.0, 0.0])]));
    let small = wounds(&hold(sim, &[], 480), 0);
    assert!(small.len() > 8 && hero_at(sim) == Vec3::ZERO && enemy(sim).position.length() < 0.6);

    let sim = &mut Sim::new(duel([0.0, 0.0], &[("pile", [-9.0, 0.0]), ("skull", [2.0, 0.0])]));
    wait_until(sim, &[Command::Attack(StableId(2))], |sim| sim.view().progress.kills == 1);
    wait_until(sim, &[], |sim| {
        sim.events().iter().any(|event| matches!(event, Event::Swallowed { corpse: StableId(2), .. }))
    });
    let large = wounds(&hold(sim, &[], 400), 0);
    assert!(enemy(sim).size == 1.2 && large.last() > small.last(), "{large:?}");
}

#[test]
fn an_imp_keeps_away_throws_fire_and_teleports_from_her_axe() {
    let sim = &mut watched(duel([0.0, 10.0], &[("imp", [-3.0, 10.0])]));
    wait_until(sim, &[], |sim| sim.view().hero().condition.is_burning);
    assert!(enemy(sim).position.distance(hero_at(sim)) > 2.8);
    wait_until(sim, &[FIRST], |sim| sim.events().iter().any(|event| matches!(event, Event::Teleported { .. })));
    assert!(enemy(sim).position.distance(hero_at(sim)) > 3.5);
}

#[test]
fn a_cornered_imp_turns_and_fights() {
    let mut setup = duel([-17.5, 17.5], &[("imp", [-19.4, 19.4])]);
    setup.rules = Arc::new(crate::arena::rules(&[("within = 2.6", "within = 0.1")]));
    assert!(wounds(&hold(&mut watched(setup), &[], 600), 0).iter().filter(|&&damage| damage > 5.0).count() >= 2);
}

#[test]
fn a_hellhound_breathes_from_afar_and_butts_from_near() {
    let (sim, mut seen) = (&mut watched(duel([0.0, 10.0], &[("hellhound", [-8.0, 10.0])])), Vec::new());
    for _ in 0..900 {
        sim.step(&[]);
        seen.extend(Some(casting(sim, 1).to_owned()).filter(|name| !name.is_empty() && !seen.contains(name)));
    }
    assert_eq!(seen, ["fire-breath", "headbutt"]);
}

#[test]
fn a_watcher_leaves_ground_that_burns_for_a_while() {
    let sim = &mut watched(duel([0.0, 10.0], &[("watcher", [-6.0, 10.0])]));
    wait_until(sim, &[], |sim| !sim.view().patches.is_empty());
    let (id, patch) = sim.view().patches[0];
    assert!(patch.at.distance(hero_at(sim)) < 1.2 && wounds(&hold(sim, &[], 120), 0).len() > 4);
    hold(sim, &[], 200);
    assert!(sim.view().patches.iter().all(|(other, _)| *other != id));
}

#[test]
fn a_minotaur_that_rams_a_wall_is_dazed_and_one_in_the_open_is_not() {
    for (z, is_dazed) in [(0.0, true), (12.0, false)] {
        let sim = &mut watched(duel([5.0, z], &[("minotaur", [0.0, z])]));
        wait_until(sim, &[], |sim| casting(sim, 1) == "ram");
        let events = click(sim, Command::MoveTo(Vec3::new(5.0, 0.0, z + 3.0)), 110);
        assert!(wounds(&events, 0).is_empty() && enemy(sim).condition.is_stunned == is_dazed);
        assert!((enemy(sim).position.x - if is_dazed { 7.1 } else { 12.0 }).abs() < 0.3, "{}", enemy(sim).position);
        wait_until(sim, &[], |sim| !sim.view().rings.is_empty());
        assert_eq!(casting(sim, 1), "bull-leap");
    }
}

#[test]
fn a_wraith_teleports_waits_fires_once_and_teleports_again() {
    let sim = &mut watched(duel([-8.0, 10.0], &[("wraith", [-8.0, 4.0])]));
    let events = hold(sim, &[], 200);
    let told = events.iter().filter_map(|&(tick, event)| match event {
        Event::Teleported { .. } => Some((tick, 't')),
        Event::Hurt { .. } => Some((tick, 'h')),
        _ => None,
    });
    let (ticks, story): (Vec<u32>, String) = told.unzip();
    assert!(story == "tht" && ticks[1] - ticks[0] > 80, "{story} {ticks:?}");
}

#[test]
fn an_empowered_enemy_has_the_stated_factors_and_a_model_of_its_own() {
    let rules = crate::arena::rules(&[]);
    for name in ["skeleton", "imp", "hellhound"] {
        let [plain, great] =
            [name.to_owned(), format!("empowered-{name}")].map(|name| &rules[rules.foe_named(&name).unwrap()]);
        let factors = Vec3::new(
            great.run_speed.0 / plain.run_speed.0,
            great.health.0 / plain.health.0,
            great.power.0 / plain.power.0,
        );
        assert!(factors.abs_diff_eq(Vec3::new(1.15, 1.8, 1.4), 1e-5) && great.model != plain.model);
    }
    let [plain, great] = ["skeleton", "empowered-skeleton"]
        .map(|name| wounds(&hold(&mut watched(duel([0.0, 0.0], &[(name, [-2.0, 0.0])])), &[], 60), 0)[0]);
    assert!((great - plain * 1.4).abs() <= 1.2, "{plain} {great}");
}

#[test]
fn rats_scurry_and_harm_nobody() {
    let sim = &mut Sim::new(yard("packs = [{ name = 'rats', enemy = 'rat', count = 6, at = [-2, 0], radius = 2 }]", 1));
    let before = sim.view().actors.clone();
    assert!(hold(sim, &[], 900).is_empty() && sim.view().hero() == &before[0]);
    assert!(
        sim.view()
            .enemies()
            .iter()
            .zip(&before[1..])
            .all(|(now, then)| now.position != then.position && now.mood.doing != Doing::Chasing)
    );
}

#[test]
fn every_blow_comes_from_within_her_view_and_lands_only_where_it_was_marked() {
    let mut blows = 0;
    for seed in 0..4 {
        let (mut sim, mut bot, mut commands) = (watched(menagerie(seed)), Bot::new(Style::Naive, seed), Vec::new());
        let rules = Arc::clone(&sim.setup().rules);
        while sim.view().tick < 2000 && bot.play(&sim, &mut commands) {
            let before = sim.view().clone();
            sim.step(&commands);
            let hero = plan::of(before.hero().position);
            for event in sim.events() {
                match *event {
                    Event::Began { by, ability, at, .. } if by.0 > 0 && rules[ability].is_attack() => {
                        let is_apart = rules[ability].feed.is_some() && plan::of(at).distance(hero) > 4.0;
                        assert!(is_apart || rules.hero().in_view.holds(plan::of(at) - hero), "{event:?}");
                    }
                    Event::Connected { by, .. }
                        if by.0 > 0
                            && sim
                                .events()
                                .iter()
                                .all(|it| !matches!(it, Event::Hurt { victim, .. } if victim.0 > 0)) =>
                    {
                        let reach = rules[CreatureKind::HERO].radius.0 + 1e-3;
                        assert!(
                            before.warnings.iter().any(|mark| mark.by == by && mark.area.distance(hero) <= reach),
                            "{event:?}"
                        );
                        blows += 1;
                    }
                    _ => {}
                }
            }
        }
    }
    assert!(blows > 40, "{blows}");
}

#[test]
fn those_who_cannot_get_at_her_keep_no_token_from_those_who_can() {
    let keys = "start.at = [7, 0]\npacks = [{ name = 'near', enemy = 'skeleton', count = 1, at = [4, 0] },\
        { name = 'walled', enemy = 'watcher', count = 8, at = [9.5, 0], radius = 1 }]";
    let mut setup = yard(keys, 1);
    setup.rules = Arc::new(crate::arena::rules(&[("run_speed = 3.6", "run_speed = 0.01")]));
    assert!(wounds(&hold(&mut watched(setup), &[], 900), 0).len() >= 5);
}

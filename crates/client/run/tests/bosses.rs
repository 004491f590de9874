//! The bosses in their own arenas, with their own rigs.

use std::sync::Arc;

use asset_load::Assets;
use bot::{Bot, Style};
use geometry::plan;
use glam::{Vec2, Vec3};
use sim::{Command, Event, Outcome, RockState, Setup, Sim};

const BOSSES: [&str; 4] = ["warden", "glutton", "rime-king", "deceiver"];

fn arena(name: &str, seed: u64) -> Setup {
    let assets = Assets::find(None).unwrap();
    run::setup(&assets, &assets.level(name).unwrap(), seed)
}

/// `watch` sees every tick.
fn play(setup: Setup, style: Style, mut watch: impl FnMut(&Sim)) -> Sim {
    let (mut bot, mut sim, mut commands) = (Bot::new(style, setup.seed), Sim::new(setup), Vec::new());
    while sim.view().tick < 40_000 && bot.play(&sim, &mut commands) {
        sim.step(&commands);
        watch(&sim);
    }
    sim
}

/// With the hero standing `offset` from the boss, at the tick on which that starts the ability.
fn facing(boss: &str, offset: Vec2, ability: &str) -> Sim {
    let mut setup = arena(boss, 1);
    let level = Arc::make_mut(&mut setup.level);
    level.start.at = level.packs[0].at + offset;
    setup.nobody_dies = true;
    let mut sim = Sim::new(setup);
    let (home, wanted) = (sim.view().hero().position, sim.setup().rules.ability_named(ability));
    while !sim.view().enemies()[0].cast.is_some_and(|cast| Some(cast.ability) == wanted && cast.elapsed == 0) {
        assert!(sim.view().tick < 20_000, "no {ability}");
        sim.step(&[Command::MoveTo(home)]);
    }
    sim
}

fn is_struck(sim: &Sim) -> bool {
    sim.events().iter().any(|event| matches!(event, Event::Hurt { victim, is_lingering: false, .. } if victim.0 == 0))
}

#[test]
fn skill_beats_each_boss_in_one_to_four_minutes_and_holding_attack_does_not() {
    for boss in BOSSES {
        let mut setup = arena(boss, 0);
        let runs = (1..=4).map(|seed| {
            setup.seed = seed;
            let naive = play(setup.clone(), Style::Naive, |_| {});
            assert_eq!(naive.view().progress.outcome, Outcome::Died, "{boss} {seed}");
            let (mut was_sealed, mut last_phase) = (false, None);
            let sim = play(setup.clone(), Style::Skilled, |sim| {
                was_sealed |= !sim.view().closed_doors.is_empty();
                for event in sim.events() {
                    if let &Event::PhaseBegan { phase, .. } = event {
                        assert!(phase == 0 || Some(phase - 1) == last_phase);
                        last_phase = Some(phase);
                    }
                }
            });
            let view = sim.view();
            assert!(
                view.progress.outcome != Outcome::Won
                    || (was_sealed && view.closed_doors.is_empty() && view.enemies().is_empty())
            );
            (view.progress.outcome, view.retries, view.tick)
        });
        let runs: Vec<_> = runs.collect();
        let is_fair = |&&(outcome, retries, ticks): &&(Outcome, u32, u64)| {
            outcome == Outcome::Won && retries == 0 && (3600..=14_400).contains(&ticks)
        };
        assert!(runs.iter().filter(is_fair).count() >= 3, "{boss}: {runs:?}");
    }
}

#[test]
fn the_wardens_ring_is_dashed_through_and_not_walked_through() {
    for dashes in [false, true] {
        let mut sim = facing("warden", Vec2::splat(2.2), "warden-slam");
        let refuge = sim.view().hero().position + plan::lift(sim.view().warnings[0].area.direction * 5.5, 0.0);
        while sim
            .view()
            .rings
            .first()
            .is_none_or(|(_, ring)| ring.centre.distance(sim.view().hero().position) > ring.radius + 0.9)
        {
            sim.step(&[Command::MoveTo(refuge)]);
            assert!(!is_struck(&sim));
        }
        let centre = sim.view().rings[0].1.centre;
        sim.step(&[if dashes { Command::Dash(centre) } else { Command::MoveTo(centre) }]);
        let struck = (0..30).filter(|_| {
            sim.step(&[]);
            is_struck(&sim)
        });
        assert_eq!(struck.count(), usize::from(!dashes));
    }
}

#[test]
fn the_gluttons_hit_follows_its_hand() {
    let begun = facing("glutton", Vec2::splat(3.2), "roundhouse");
    let (boss, rules) = (begun.view().enemies()[0], Arc::clone(&begun.setup().rules));
    let (cast, mut sim) = (boss.cast.unwrap(), Sim::new(begun.setup().clone()));
    let hit_at = [-0.9, 0.0, 0.9].map(|turn| {
        sim.restore(&begun.snapshot()).unwrap();
        let place = boss.position + plan::lift(plan::heading(plan::yaw_radians(cast.aim) + turn) * 4.6, 0.0);
        while !is_struck(&sim) {
            assert!(sim.view().enemies()[0].cast.is_some(), "it missed");
            sim.step(&[Command::MoveTo(place)]);
        }
        let elapsed = sim.view().enemies()[0].cast.unwrap().elapsed;
        let progress = rules[cast.ability].progress(elapsed as f32 + 1.0);
        let hand =
            boss.position + sim.setup().joint_offset((boss.kind, cast.ability), "hand_r", progress, cast.aim).unwrap();
        assert!(plan::of(hand - place).length() < 2.5, "{hand} {place}");
        elapsed
    });
    assert!(hit_at[0] + 5 < hit_at[1] && hit_at[1] + 5 < hit_at[2], "{hit_at:?}");
}

#[test]
fn rocks_outside_the_cone_stay_put_and_the_rest_are_swallowed_and_spat_out() {
    let mut sim = facing("glutton", Vec2::splat(5.0), "inhale");
    let (cone, before) =
        (sim.view().warnings.iter().find(|mark| mark.area.reach > 8.0).unwrap().area, sim.view().rocks.clone());
    let inhale = sim.view().enemies()[0].cast.unwrap().ability;
    while sim.view().enemies()[0].cast.is_some_and(|cast| cast.ability == inhale) {
        sim.step(&[]);
    }
    let inside = before.iter().filter(|(_, rock)| cone.distance(plan::of(rock.at)) == 0.0).count();
    for ((_, was), (_, rock)) in before.iter().zip(&sim.view().rocks) {
        let is_inside = cone.distance(plan::of(was.at)) == 0.0;
        assert!(if is_inside { matches!(rock.state, RockState::Swallowed(_)) } else { rock.at == was.at }, "{rock:?}");
    }
    let landed = (0..170).map(|_| {
        sim.step(&[]);
        let is_rock = |event: &&Event| matches!(event, Event::Erupted { hazard, .. } if sim.setup().rules.hazard_name(*hazard) == "falling-rock");
        sim.events().iter().filter(is_rock).count()
    });
    assert!(landed.sum::<usize>() == inside && (1..before.len()).contains(&inside));
    assert!(
        sim.view()
            .rocks
            .iter()
            .all(|(_, rock)| rock.state == RockState::Lying && sim.setup().ground_at(rock.at).is_some())
    );
}

#[test]
fn acid_falls_on_marked_places_near_her() {
    let mut sim = facing("glutton", Vec2::splat(5.0), "spew");
    while sim.view().patches.is_empty() {
        sim.step(&[]);
    }
    for (_, patch) in &sim.view().patches {
        assert!(sim.setup().level.places("acid").any(|place| place.distance(plan::of(patch.at)) < 1e-3));
        assert!(patch.at.distance(sim.view().hero().position) < 6.0);
    }
}

#[test]
fn the_rime_king_summons_one_of_each_frozen_then_two_then_three() {
    let (setup, mut calls) = (arena("rime-king", 2), Vec::new());
    play(setup, Style::Skilled, |sim| {
        let called = sim
            .events()
            .iter()
            .filter_map(|event| if let &Event::Summoned { id, .. } = event { sim.view().actor(id) } else { None });
        let called: Vec<_> = called
            .inspect(|minion| assert!(minion.condition.is_frozen))
            .map(|minion| sim.setup().rules.creature_name(minion.kind))
            .collect();
        let count = |name| called.iter().filter(|&&other| other == name).count();
        calls.extend((!called.is_empty()).then(|| ["watcher", "empowered-hellhound", "empowered-imp"].map(count)));
    });
    assert_eq!(calls, [[1; 3], [2; 3], [3; 3]]);
}

#[test]
fn the_deceiver_hides_behind_its_minions_and_ends_as_a_serpent_at_the_edge() {
    let mut serpent_at = Vec3::ZERO;
    let sim = play(arena("deceiver", 1), Style::Skilled, |sim| {
        let Some(boss) = sim.view().boss(&sim.setup().rules) else { return };
        assert!(sim.view().enemies().len() == 1 || boss.health == sim.setup().rules[boss.kind].health.0);
        if sim.setup().rules.creature_name(boss.kind) == "deceiver-serpent" {
            serpent_at = boss.position;
        }
    });
    assert!(sim.setup().level.places("edge").any(|edge| edge.distance(plan::of(serpent_at)) < 0.01));
}

#[test]
fn a_fight_goes_on_alike_from_any_snapshot_and_random_play_breaks_nothing() {
    for boss in BOSSES {
        let (setup, mut snapshots) = (arena(boss, 3), Vec::new());
        let end = play(setup.clone(), Style::Skilled, |sim| {
            snapshots.extend((sim.view().tick % 997 == 0).then(|| sim.snapshot()))
        });
        let mut sim = Sim::new(setup);
        for snapshot in snapshots.iter().take(7) {
            let mut twin = Sim::new(end.setup().clone());
            for _ in 0..2 {
                twin.step(&[]);
            }
            let hashes = [&mut sim, &mut twin].map(|sim| {
                let (mut bot, mut commands) = (Bot::new(Style::Random, 1), Vec::new());
                sim.restore(snapshot).unwrap();
                for _ in 0..500 {
                    bot.play(sim, &mut commands);
                    sim.step(&commands);
                }
                sim.hash()
            });
            assert_eq!(hashes[0], hashes[1], "{boss}");
        }
    }
}

#[test]
fn nothing_that_paths_ignore_is_left_in_her_way_once_a_boss_is_dead() {
    let (mut most_rocks, mut has_died) = (0, false);
    let sim = play(arena("glutton", 1), Style::Skilled, |sim| {
        let is_its_death =
            |event: &Event| matches!(event, Event::Died { kind, .. } if sim.setup().rules.boss(*kind).is_some());
        (most_rocks, has_died) =
            (most_rocks.max(sim.view().rocks.len()), has_died || sim.events().iter().any(is_its_death));
        assert_eq!(sim.view().rocks.len(), if has_died { 0 } else { most_rocks });
    });
    assert!(most_rocks > 0 && sim.view().progress.outcome == Outcome::Won);
}

use bot::{Bot, Style};
use glam::Vec3;
use sim::{Command, Sim};

use crate::arena::{arena, click, hero_at, hold, menagerie, setup};

#[test]
fn she_moves_on_the_first_tick_and_is_at_full_speed_in_80_ms() {
    let sim = &mut arena(&[]);
    click(sim, Command::MoveTo(Vec3::NEG_X * 15.0), 1);
    assert!(hero_at(sim).x < 0.0);
    hold(sim, &[], 4);
    let before = hero_at(sim);
    hold(sim, &[], 60);
    assert!((hero_at(sim).distance(before) - 6.0).abs() < 0.01);
}

#[test]
fn one_click_takes_her_round_a_wall_or_up_a_ramp_and_she_stops_there() {
    for (goal, metres) in [(Vec3::X * 12.0, 18.5), (Vec3::new(3.0, 2.4, 28.0), 28.5)] {
        let sim = &mut arena(&[]);
        click(sim, Command::MoveTo(goal), (metres / 6.0 * 60.0) as u32 + 20);
        assert!(hero_at(sim).distance(goal) < 0.12, "{}", hero_at(sim));
        let stopped = hero_at(sim);
        hold(sim, &[], 30);
        assert!(hero_at(sim).distance(stopped) < 0.01);
    }
}

#[test]
fn a_click_beyond_the_edge_or_on_nothing_is_harmless() {
    let sim = &mut arena(&[]);
    click(sim, Command::MoveTo(Vec3::NEG_X * 900.0), 260);
    assert!((hero_at(sim).x + 19.58).abs() < 0.15, "{}", hero_at(sim));
    for wild in [Vec3::NAN, Vec3::INFINITY, Vec3::MAX] {
        hold(sim, &[Command::MoveTo(wild), Command::Dash(wild), Command::Swing(wild)], 40);
        hold(sim, &[Command::MoveTo(wild)], 40);
        hold(
            sim,
            &[
                Command::Walk(wild.truncate()),
                Command::Skill(1, wild),
                Command::Skill(2, wild),
                Command::Skill(200, wild),
            ],
            100,
        );
        assert!(
            sim.setup().navmesh().nearest(hero_at(sim), 0.002).is_some() && sim.view().hero().facing.is_normalized()
        );
    }
}

#[test]
fn a_dash_goes_its_length_through_enemies_twice_and_never_through_a_wall() {
    let sim = &mut arena(&[(1, [-2.0, 0.0], 0.0)]);
    for expected in [-4.5, -9.0, -9.0] {
        click(sim, Command::Dash(Vec3::NEG_X * 15.0), 20);
        assert!((hero_at(sim).x - expected).abs() < 0.02, "{}", hero_at(sim));
    }
    let sim = &mut arena(&[]);
    hold(sim, &[Command::Dash(Vec3::X * 15.0)], 600);
    assert!((7.5..7.65).contains(&hero_at(sim).x), "{}", hero_at(sim));
}

#[test]
fn a_pack_comes_round_a_wall_and_keeps_apart() {
    let sim = &mut arena(&[(14, [11.0, 0.0], 2.0)]);
    click(sim, Command::MoveTo(Vec3::X * 7.0), 600);
    let enemies = sim.view().enemies();
    for (index, enemy) in enemies.iter().enumerate() {
        assert!(enemy.position.x < 8.0 && enemy.position.distance(hero_at(sim)) < 6.0, "{enemy:?}");
        assert!(enemies[..index].iter().all(|other| other.position.distance(enemy.position) > 0.68));
    }
}

#[test]
fn nobody_ever_ends_off_the_mesh_passes_a_wall_or_jumps() {
    for seed in 0..6 {
        let mut sim = Sim::new(if seed < 2 {
            setup(&[(25, [4.0, 0.0], 6.0), (10, [0.0, 24.0], 6.0)], seed)
        } else {
            menagerie(seed)
        });
        let (mut bot, mut commands, rules) = (Bot::new(Style::Random, seed), Vec::new(), sim.setup().rules.clone());
        while sim.view().tick < 2500 && bot.play(&sim, &mut commands) {
            let before = sim.view().clone();
            sim.step(&commands);
            for actor in &sim.view().actors {
                let was = before.actor(actor.id).filter(|_| before.retries == sim.view().retries);
                let travel = [Some(actor), was].into_iter().find_map(|actor| actor?.cast?.travelling(&rules));
                let may_drift = rules[actor.kind].flies || travel.is_some() || actor.health == 0.0;
                assert!(
                    may_drift || sim.setup().navmesh().nearest(actor.position, 0.002).is_some(),
                    "seed {seed}: {actor:?}"
                );
                let is_smooth = |was: &sim::Actor| {
                    was.position.distance(actor.position) < 1.2 && sim.setup().is_in_sight(was.position, actor.position)
                };
                assert!(
                    travel == Some(rules::TravelKind::Teleport) || was.is_none_or(is_smooth),
                    "seed {seed}: {was:?} {actor:?}"
                );
            }
        }
    }
}

#[test]
fn keys_walk_her_only_while_they_are_held_and_a_held_attack_keeps_its_pace() {
    let (sim, left) = (&mut arena(&[]), Command::Walk(glam::Vec2::NEG_X * 7.0));
    hold(sim, &[left], 65);
    hold(sim, &[], 30);
    assert!((-6.6..-6.2).contains(&hero_at(sim).x), "{}", hero_at(sim));
    let [walking, standing] = [left, Command::Walk(glam::Vec2::ZERO)]
        .map(|walk| hold(&mut arena(&[]), &[walk, Command::Swing(Vec3::Z)], 200).len());
    assert_eq!(walking, standing);
}

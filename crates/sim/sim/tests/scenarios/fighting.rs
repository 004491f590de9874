use determinism::StableId;
use glam::Vec3;
use rules::CreatureKind;
use sim::{Command, Event, Outcome, Sim};

use crate::arena::{arena, click, hero_at, hold, wait_until};

const SWING: Command = Command::Swing(Vec3::X);

/// The tick and name of each of the hero's blows.
fn blows(sim: &Sim, events: &[(u32, Event)]) -> Vec<(u32, String)> {
    let blow = |&(tick, event): &(u32, Event)| match event {
        Event::Struck { by: StableId(0), ability, .. } => {
            Some((tick, sim.setup().rules.ability_name(ability).to_owned()))
        }
        _ => None,
    };
    events.iter().filter_map(blow).collect()
}

fn victims(events: &[(u32, Event)]) -> Vec<u32> {
    events
        .iter()
        .filter_map(|(_, event)| if let Event::Hurt { victim, .. } = event { Some(victim.0) } else { None })
        .collect()
}

fn wait_for_telegraph(sim: &mut Sim, elapsed: u32) {
    wait_until(sim, &[], |sim| sim.view().enemies()[0].cast.is_some_and(|cast| cast.elapsed == elapsed));
}

#[test]
fn holding_attack_plays_the_three_hit_combo_and_a_pause_restarts_it() {
    let sim = &mut arena(&[]);
    let events = hold(sim, &[SWING], 95);
    let expected = [(7, "cleave-1"), (30, "cleave-2"), (59, "cleave-3"), (90, "cleave-1")];
    assert_eq!(blows(sim, &events), expected.map(|(tick, name)| (tick, name.to_owned())));
    hold(sim, &[Command::Stop], 60);
    let events = click(sim, SWING, 60);
    assert_eq!(blows(sim, &events), [(7, "cleave-1".to_owned())]);
}

#[test]
fn a_press_is_kept_for_150_ms_and_running_does_not_hurry_the_combo() {
    for (pressed_at, expected) in [(15, 2), (12, 1)] {
        let sim = &mut arena(&[]);
        let events = [click(sim, SWING, pressed_at), click(sim, SWING, 60)].concat();
        assert_eq!(blows(sim, &events).len(), expected, "pressed at {pressed_at}");
    }
    let sim = &mut arena(&[]);
    click(sim, SWING, 12);
    click(sim, Command::MoveTo(Vec3::NEG_X), 1);
    assert!(sim.view().hero().cast.is_none());
    let events = hold(sim, &[SWING], 30);
    assert_eq!(blows(sim, &events)[0].0 + 13, 30);
}

#[test]
fn a_blow_hits_those_in_its_arc_once_and_nobody_behind_her_or_a_wall() {
    let sim = &mut arena(&[(1, [2.0, 0.0], 0.0), (1, [1.2, 1.5], 0.0), (1, [-1.6, 0.0], 0.0), (1, [5.0, 0.0], 0.0)]);
    let mut hit = victims(&click(sim, SWING, 20));
    hit.sort_unstable();
    assert_eq!(hit, [1, 2]);

    let sim = &mut arena(&[(1, [8.7, 0.0], 0.0)]);
    click(sim, Command::Dash(Vec3::X), 14);
    click(sim, Command::Dash(Vec3::X * 9.0), 13);
    let events = click(sim, Command::Swing(Vec3::X * 9.0), 9);
    let [hero, enemy] = [0, 1].map(|index| sim.view().actors[index].position);
    assert!(
        blows(sim, &events).len() == 1 && victims(&events).is_empty() && enemy.distance(hero) < 2.4,
        "{hero} {enemy}"
    );
}

#[test]
fn a_telegraphed_blow_lands_unless_she_runs_or_dashes() {
    for (reaction, at_tick, is_hurt) in [
        (Command::Stop, 18, true),
        (Command::MoveTo(Vec3::NEG_X * 5.0), 18, false),
        (Command::Dash(Vec3::X), 37, false),
    ] {
        let sim = &mut arena(&[(1, [5.0, 0.0], 0.0)]);
        wait_for_telegraph(sim, at_tick);
        let shape = sim.view().warnings[0].area;
        let events = click(sim, reaction, 25);
        assert_eq!(victims(&events) == [0], is_hurt, "{reaction:?}");
        let struck = events
            .iter()
            .find_map(|(_, event)| if let Event::Struck { shape, .. } = event { *shape } else { None })
            .unwrap();
        assert!(
            struck.direction == shape.direction
                && struck.reach == shape.reach
                && struck.origin.distance(shape.origin) < 0.05
        );
    }
}

#[test]
fn no_more_attack_at_once_than_there_are_tokens_and_all_get_a_turn() {
    let sim = &mut arena(&[(8, [-5.0, 0.0], 2.0)]);
    let (mut most, mut attackers) = (0, Vec::new());
    while sim.view().progress.outcome == Outcome::Playing {
        sim.step(&[]);
        let casting: Vec<_> =
            sim.view().enemies().iter().filter(|enemy| enemy.cast.is_some()).map(|enemy| enemy.id).collect();
        most = most.max(casting.len());
        attackers.extend(casting);
    }
    attackers.sort_unstable();
    attackers.dedup();
    assert!(most == 3 && attackers.len() >= 6, "{most} {attackers:?}");
}

#[test]
fn a_pack_wakes_together_and_a_wall_hides_her() {
    let sim = &mut arena(&[(12, [-13.0, 0.0], 6.0), (1, [9.0, 0.0], 0.0), (1, [0.0, 15.0], 0.0)]);
    hold(sim, &[], 2);
    let alert: Vec<bool> = sim.view().enemies().iter().map(|enemy| enemy.mood.is_alert).collect();
    assert_eq!(alert, [[true; 12].as_slice(), &[false; 2]].concat());
}

#[test]
fn the_exit_opens_when_its_guard_dies() {
    let sim = &mut arena(&[(1, [15.0, 15.0], 0.0)]);
    let exit = Command::MoveTo(Vec3::new(-18.0, 0.0, -18.0));
    hold(sim, &[exit], 400);
    assert_eq!(sim.view().progress.outcome, Outcome::Playing);
    wait_until(sim, &[Command::Attack(StableId(1))], |sim| sim.events().contains(&Event::ExitOpened));
    assert!(sim.view().enemies().is_empty() && sim.view().progress.kills == 1);
    wait_until(sim, &[exit], |sim| sim.view().progress.outcome == Outcome::Won);
}

#[test]
fn the_dead_do_nothing_until_a_retry_puts_everything_back() {
    let sim = &mut arena(&[(6, [-4.0, 0.0], 2.0)]);
    let start = sim.view().actors.clone();
    wait_until(sim, &[Command::Attack(StableId(1)), Command::Retry], |sim| sim.view().progress.kills > 0);
    wait_until(sim, &[], |sim| {
        sim.events().iter().any(|event| matches!(event, Event::Died { kind: CreatureKind::HERO, .. }))
    });
    let fell_at = hero_at(sim);
    assert!(victims(&hold(sim, &[Command::MoveTo(Vec3::Z * 9.0), SWING], 120)).is_empty());
    assert!(hero_at(sim).distance(fell_at) < 0.5 && sim.view().progress.outcome == Outcome::Died);
    sim.step(&[Command::Retry]);
    assert_eq!((&sim.view().actors, sim.view().retries, sim.view().progress.kills), (&start, 1, 0));
}

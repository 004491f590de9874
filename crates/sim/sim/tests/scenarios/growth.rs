//! Loot, gear and upgrades in play.

use std::sync::Arc;

use determinism::Rng;
use gear::{Gear, Item};
use glam::Vec3;
use rules::{Rarity, Stat};
use sim::{Command, Event, Sim};

use crate::arena::{click, duel, hold, rules, wait_until, wounds, yard};

const AHEAD: Vec3 = Vec3::new(-3.0, 0.0, 0.0);

/// What happens in ten seconds among brutes that never strike, with each button pressed in turn.
fn trial(gear: &Gear) -> (Vec<(u32, Event)>, Sim) {
    let mut setup =
        duel([0.0, 0.0], &[("brute", [-2.0, 0.0]), ("brute", [-5.5, 1.0]), ("brute", [1.0, 3.0]), ("imp", [7.0, 0.0])]);
    (setup.rules, setup.nobody_dies) =
        (Arc::new(rules(&[("attack_tokens = 3", "attack_tokens = 0"), ("fury = 7 }", "fury = 70 }")])), true);
    setup.equip(gear.clone());
    let (mut sim, mut events) = (Sim::new(setup), Vec::new());
    for command in [
        Command::Swing(AHEAD),
        Command::Skill(4, AHEAD),
        Command::Skill(0, AHEAD),
        Command::Skill(2, AHEAD),
        Command::Skill(3, AHEAD),
        Command::Skill(1, AHEAD),
        Command::Dash(-AHEAD),
    ] {
        events.extend(hold(&mut sim, &[command], 90));
    }
    (events, sim)
}

#[test]
fn every_legendary_changes_what_happens() {
    let (rules, mut rng) = (rules(&[]), Rng::new(1, "legendaries"));
    let outcome = |(events, sim): (Vec<_>, Sim)| {
        let places: Vec<Vec3> = sim.view().actors.iter().map(|actor| actor.position).collect();
        ([1, 2, 3, 4].map(|victim| wounds(&events, victim)), places)
    };
    let plain = outcome(trial(&Gear::default()));
    for name in rules.items().legendaries.keys() {
        let (mut gear, mut item) =
            (Gear::default(), Item::roll(&rules, Rarity::Legendary, 1, |other| other != name, &mut rng));
        item.bonuses.clear();
        gear.take(item);
        assert_ne!(outcome(trial(&gear)), plain, "{name}");
    }
}

#[test]
fn damage_upgrades_add_up_and_those_that_need_a_burn_do_nothing_without_one() {
    let dealt = |bonuses: &[(Stat, f32)]| {
        let (mut gear, mut item) =
            (Gear::default(), Item::roll(&rules(&[]), Rarity::Common, 1, |_| false, &mut Rng::new(1, "")));
        item.bonuses = bonuses.to_vec();
        gear.take(item);
        let mut setup = duel([0.0, 0.0], &[("brute", [-2.0, 0.0])]);
        // A burn draws on the same luck as a blow, so the blows are given none.
        setup.rules =
            Arc::new(rules(&[("spread = 0.15", "spread = 0"), ("chance = 0.1, factor", "chance = 0, factor")]));
        setup.equip(gear);
        let events = hold(&mut Sim::new(setup), &[Command::Swing(AHEAD)], 40);
        let is_blow = |(_, event): &(u32, Event)| matches!(event, Event::Hurt { is_lingering: false, .. });
        wounds(&events.into_iter().filter(is_blow).collect::<Vec<_>>(), 1)[1]
    };
    let plain = dealt(&[]);
    for (bonuses, factor) in [
        (&[(Stat::Damage, 1.0), (Stat::ComboDamage, 0.5)][..], 3.0),
        (&[(Stat::Skill1Damage, 1.0), (Stat::AgainstBurning, 1.0)], 1.0),
        (&[(Stat::BurnOnHit, 1.0), (Stat::AgainstBurning, 1.0)], 2.0),
        (&[(Stat::ChillOnHit, 0.1), (Stat::AgainstChilled, 1.0)], 2.0),
    ] {
        assert!((dealt(bonuses) - plain * factor).abs() <= 2.0, "{bonuses:?}");
    }
}

#[test]
fn a_chest_gives_souls_and_an_item_that_she_can_take_wear_and_salvage() {
    let mut setup = yard("fixtures = [{ name = 'a', kind = 'great-chest', at = [-3, 0] }]", 1);
    setup.equip(Gear::typical(&setup.rules, 9));
    let (sim, before) = (&mut Sim::new(setup.clone()), &setup.gear);
    wait_until(sim, &[Command::MoveTo(AHEAD)], |sim| !sim.view().loot.is_empty());
    let loot = sim.view().loot[0].clone();
    wait_until(sim, &[Command::MoveTo(loot.at)], |sim| sim.view().loot.is_empty());
    assert!(
        loot.item.rarity >= Rarity::Rare && sim.view().gear.bag == [loot.item.clone()] && sim.view().gear.souls >= 40
    );
    click(sim, Command::Equip(0), 2);
    assert_eq!(
        (sim.view().gear.worn_in(&loot.item.slot), sim.view().gear.bag.first()),
        (Some(&loot.item), before.worn_in(&loot.item.slot))
    );
    assert_eq!(sim.view().hero().health, sim.setup().full_health(rules::CreatureKind::HERO));
    let souls = sim.view().gear.souls;
    hold(sim, &[Command::Salvage(0), Command::Equip(200)], 3);
    assert!(sim.view().gear.bag.is_empty() && sim.view().gear.souls > souls);
}

#[test]
fn changing_a_legendary_leaves_its_skill_cooling_down() {
    let rules = rules(&[]);
    let mut rng = Rng::new(1, "legendaries");
    let mut checked = 0;
    for name in rules.items().legendaries.keys() {
        let legendary = Item::roll(&rules, Rarity::Legendary, 1, |other| other != name, &mut rng);
        let plain = Item { legendary: None, ..legendary.clone() };
        for (worn, spare) in [(&legendary, &plain), (&plain, &legendary)] {
            let mut setup = duel([0.0, 0.0], &[]);
            setup.equip(Gear { worn: vec![worn.clone()], bag: vec![spare.clone()], ..Gear::default() });
            for slot in 0..5 {
                let casts = |swaps: bool| {
                    let mut sim = Sim::new(setup.clone());
                    let mut events = click(&mut sim, Command::Skill(slot, AHEAD), 90);
                    sim.step(if swaps { &[Command::Equip(0)] } else { &[] });
                    events.extend(click(&mut sim, Command::Skill(slot, AHEAD), 30));
                    events.iter().filter(|(_, event)| matches!(event, Event::Began { .. })).count()
                };
                // The others have no cooldown to speak of, or cost fury that she lacks.
                if casts(false) == 1 {
                    assert_eq!(casts(true), 1, "{name}, skill {slot}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 0);
}

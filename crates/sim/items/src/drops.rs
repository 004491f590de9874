//! What kills and chests give.

use ::components::{Census, Event, Events, Setup};
use determinism::Rng;
use gear::Item;
use geometry::plan;
use level::FixtureKind;
use navmesh_core::Location;
use rules::{CreatureKind, Rarity, Stat, Ticks};

use crate::{Belongings, Loot};

/// An item is thrown this far.
const THROWN_M: f32 = 1.8;

pub(crate) fn reap(belongings: &mut Belongings, setup: &Setup, census: &Census, events: &mut Events) {
    let (rules, drops) = (&*setup.rules, &setup.rules.items().drops);
    belongings.gear.ticks_since_rare = belongings.gear.ticks_since_rare.saturating_add(1);
    for index in 0..events.0.len() {
        let mut luck = Rng::new(setup.seed, "loot").fork(belongings.chances);
        let rare =
            |luck: &mut Rng, legendary: f32| if luck.chance(legendary) { Rarity::Legendary } else { Rarity::Rare };
        let (souls, from, rarities) = match events.0[index] {
            Event::Died { victim, kind, at, is_her_kill: true, .. } if !rules[kind].harmless => {
                let (souls, waited, [Ticks(least), Ticks(most)]) =
                    (rules[kind].souls(), belongings.gear.ticks_since_rare, drops.rare_every);
                let has_nothing = belongings.gear.worn.is_empty() && belongings.loot.is_empty();
                let rarities = if rules.boss(kind).is_some() {
                    vec![Rarity::Legendary, Rarity::Magic]
                } else if waited as f32 >= luck.range(least as f32, most as f32) {
                    vec![rare(&mut luck, drops.legendary.0)]
                } else if has_nothing && waited >= drops.first.0 {
                    vec![Rarity::Magic]
                } else {
                    let rarity = if luck.chance(drops.magic.0) { Rarity::Magic } else { Rarity::Common };
                    Vec::from_iter(luck.chance(drops.chance_per_soul.0 * souls as f32).then_some(rarity))
                };
                (souls, census.find(victim).map_or_else(|| setup.locate(plan::of(at)), |dead| dead.body.at), rarities)
            }
            Event::Used { fixture, at } if !belongings.looted.contains(&fixture) => {
                let rarity = match setup.level.fixtures[fixture].kind {
                    FixtureKind::Chest => Rarity::Magic,
                    FixtureKind::GreatChest => rare(&mut luck, drops.great_chest_legendary.0),
                    _ => continue,
                };
                belongings.looted.insert(fixture);
                (drops.chest_souls.into(), setup.locate(plan::of(at)), vec![rarity])
            }
            _ => continue,
        };
        belongings.chances += 1;
        belongings.gear.souls =
            belongings.gear.souls.saturating_add((souls as f32 * (1.0 + setup.outfit[Stat::Souls])).round() as u32);
        for rarity in rarities {
            events.0.push(throw(belongings, setup, census, (rarity, from), &mut luck));
        }
    }
}

fn throw(
    belongings: &mut Belongings,
    setup: &Setup,
    census: &Census,
    (rarity, from): (Rarity, Location),
    luck: &mut Rng,
) -> Event {
    let is_known = |name: &str| {
        belongings.gear.has_legendary(name)
            || belongings.loot.iter().any(|loot| loot.item.legendary.as_deref() == Some(name))
    };
    let (item, radius) =
        (Item::roll(&setup.rules, rarity, setup.level.depth, is_known, luck), setup.rules[CreatureKind::HERO].radius.0);
    let step = plan::heading(luck.range(0.0, std::f32::consts::TAU)) * THROWN_M;
    let mut at = setup.navmesh().slide(from, step, radius).position;
    // What dies where she cannot go drops its item on her side.
    if let Some(hero) = census.hero().filter(|hero| !setup.navmesh().is_clear(hero.body.at, plan::of(at), 0.0)) {
        at = setup.navmesh().slide(hero.body.at, plan::of(at - hero.body.at.position), radius).position;
    }
    belongings.gear.ticks_since_rare *= u32::from(rarity < Rarity::Rare);
    let event = Event::Dropped { rarity: item.rarity, at };
    belongings.loot.push(Loot { item, at, from: from.position, age_ticks: 0 });
    event
}

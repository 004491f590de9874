//! Souls, drops, and the hero's gear in play.
//!
//! An item falls only on ground that she can reach, and lies there until she has room for it.

mod drops;

use std::collections::BTreeSet;

use ::components::{
    Census, Command, Commands, Event, Events, Health, Outcome, Patch, Progress, Seen, Setup, Status, Worn,
};
use determinism::Rng;
use ecs::Phase;
use flecs_ecs::prelude::*;
use gear::{Gear, Item, Outfit};
use glam::Vec3;
use rules::{CreatureKind, Rules, Stat};
use serde::{Deserialize, Serialize};

/// She takes an item this near, once it has lain for this long.
const TAKEN_M: f32 = 1.3;
const FALLING_TICKS: u32 = 40;

/// An item on the ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loot {
    pub item: Item,
    pub at: Vec3,
    /// Where it was thrown from, and how long ago.
    pub from: Vec3,
    pub age_ticks: u32,
}

#[derive(Component, Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Belongings {
    pub gear: Gear,
    /// Oldest first.
    pub loot: Vec<Loot>,
    /// The chests that have paid, by their index among the level's fixtures. A retry does not fill them again.
    pub looted: BTreeSet<usize>,
    /// How many kills and chests there have been, which picks each one's luck.
    chances: u64,
}

#[derive(Component)]
pub struct ItemsModule;

impl Module for ItemsModule {
    fn module(world: &World) {
        ecs::saved_singleton::<Belongings>(world);
        let setup = Setup::of(world);
        world.get::<&mut Belongings>(|belongings| {
            belongings.gear = Gear::clone(&setup.gear);
            if let Some(resume) = &setup.resume {
                belongings.chances = u64::from(resume.kills) + resume.done.len() as u64;
                let has_paid = |name| resume.looted.contains(name) || resume.done.contains(name);
                let fixtures = setup.level.fixtures.iter().enumerate();
                let looted = fixtures.filter(|(_, fixture)| fixture.kind.is_a_chest() && has_paid(&fixture.name));
                belongings.looted = looted.map(|(index, _)| index).collect();
            }
        });
        ecs::system(world, Phase::Conclude, "drop and gather items", move |world| {
            let setup = setup.now(world);
            world.get::<(&mut Belongings, &Census, &Commands, &Progress, &mut Events)>(
                |(belongings, census, commands, progress, events)| {
                    let Some(hero) = census.hero().filter(|_| progress.outcome != Outcome::Died) else { return };
                    drops::reap(belongings, &setup, census, events);
                    feed_on_blows(world, &setup, &hero, (belongings.chances, events));
                    belongings.gather(&setup, &hero, events);
                    obey_bag_commands(&mut belongings.gear, &commands.0, &setup.rules);
                    wear(world, &setup, &hero, Outfit::of(&belongings.gear, &setup.rules));
                },
            );
        });
    }
}

impl Belongings {
    fn gather(&mut self, setup: &Setup, hero: &Seen, events: &mut Events) {
        let Self { gear, loot, .. } = self;
        loot.retain_mut(|Loot { item, at, age_ticks, .. }| {
            *age_ticks = age_ticks.saturating_add(1);
            let is_taken = *age_ticks > FALLING_TICKS
                && at.distance(hero.body.position()) < TAKEN_M
                && gear.has_room_for(item, &setup.rules);
            if is_taken {
                events.0.push(Event::PickedUp { rarity: item.rarity, at: *at });
                gear.take(item.clone());
            }
            !is_taken
        });
    }
}

/// Carries out those of the commands that are about the bag, in order. A shop does this too, between levels.
pub fn obey_bag_commands(gear: &mut Gear, commands: &[Command], rules: &Rules) {
    let salvaged_index = |command: &Command| match *command {
        Command::Salvage(index) => Some(usize::from(index)),
        _ => None,
    };
    for step in commands.chunk_by(|a, b| salvaged_index(a).is_some() && salvaged_index(b).is_some()) {
        match step[0] {
            Command::Equip(index) => _ = gear.equip(index.into()),
            Command::Salvage(_) => gear.salvage(step.iter().filter_map(salvaged_index), rules),
            Command::UndoSalvage => gear.undo_salvage(),
            _ => {}
        }
    }
}

/// She keeps her share of health, so that changing gear neither heals nor kills.
fn wear(world: &World, setup: &Setup, hero: &Seen, outfit: Outfit) {
    world.get::<&mut Worn>(|worn| worn.0 = outfit);
    if let Some(entity) = ecs::find(world, hero.id) {
        entity.get::<(&mut Health, &mut Status)>(|(health, status)| {
            let [before, now] = [setup.outfit, outfit].map(|outfit| outfit.health(&setup.rules));
            health.0 = if before == now { health.0 } else { (health.0 / before * now).min(now) };
            status.haste = 1.0 + outfit[Stat::Speed];
        });
    }
}

/// What her gear makes of this tick's hits and kills.
fn feed_on_blows(world: &World, setup: &Setup, hero: &Seen, (chances, events): (u64, &mut Events)) {
    let (outfit, mut luck, mut life) = (&setup.outfit, Rng::new(setup.seed, "bursts").fork(chances), 0.0);
    for event in &events.0 {
        match *event {
            Event::Connected { by, .. } if by == hero.id => life += outfit[Stat::LifeOnHit],
            Event::Died { kind, at, is_her_kill: true, .. } if !setup.rules[kind].harmless => {
                life += outfit[Stat::LifeOnKill];
                if luck.chance(outfit[Stat::BurstOnKill]) {
                    let mut by = hero.as_attacker();
                    by.power *= 1.0 + outfit[Stat::Damage];
                    Patch::spawn(world, setup.rules.items().drops.burst.kind(), [at; 2], by);
                }
            }
            _ => {}
        }
    }
    if let Some(entity) = ecs::find(world, hero.id).filter(|_| life > 0.0) {
        entity.get::<&mut Health>(|health| health.0 = (health.0 + life).min(setup.full_health(CreatureKind::HERO)));
    }
}

//! Bosses: waking, phases, the choice of moves, and the rules of their arenas.
//!
//! No blow takes a boss past the end of a phase, so each is played. What it summoned dies with it.

mod fight;

use ::components::{
    Action, Body, Census, Clock, Cooldowns, Event, Events, Health, Intent, Kind, Mood, Outcome, Patch, Progress,
    Reaction, Rock, RockState, Seen, Setup, Status, Summoned,
};
use determinism::Rng;
use ecs::{Id, Phase, Rows};
use fight::{Parts, Scene};
use flecs_ecs::prelude::*;
use rules::{AbilityKind, CreatureKind};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stage {
    Dormant,
    Entering,
    /// The phase with this index.
    Opening(usize),
    Fighting(usize),
}

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BossMind {
    stage: Stage,
    rest_ticks: u32,
    last_move: Option<AbilityKind>,
    rng: Rng,
}

impl BossMind {
    pub fn new(rng: Rng) -> Self {
        Self { stage: Stage::Dormant, rest_ticks: 0, last_move: None, rng }
    }

    /// Counted from 0. `None` until its entrance is over.
    pub fn phase(&self) -> Option<usize> {
        match self.stage {
            Stage::Dormant | Stage::Entering => None,
            Stage::Opening(phase) | Stage::Fighting(phase) => Some(phase),
        }
    }
}

/// Lays out what the arena of a boss of this kind starts with.
pub fn furnish_arena(world: &World, setup: &Setup, kind: CreatureKind) {
    for place in
        setup.rules.boss(kind).iter().flat_map(|boss| &boss.rocks).flat_map(|marker| setup.level.places(marker))
    {
        ecs::spawn(world, Some("rock")).1.set(Rock { at: setup.locate(place).position, state: RockState::Lying });
    }
}

type Bosses<'a> = (
    &'a Id,
    &'a Action,
    &'a Cooldowns,
    &'a mut BossMind,
    &'a mut Kind,
    &'a mut Body,
    &'a mut Health,
    &'a mut Reaction,
    &'a mut Status,
    &'a mut Mood,
    &'a mut Intent,
);

#[derive(Component)]
pub struct BossModule;

impl Module for BossModule {
    fn module(world: &World) {
        ecs::saved_component::<BossMind>(world);
        let (setup, bosses, mut minions) = (Setup::of(world), world.new_query::<Bosses<'_>>(), Rows::new(world));
        ecs::system(world, Phase::Decide, "direct bosses", move |world| {
            direct_bosses(world, &setup.now(world), &bosses, &mut minions)
        });
        let (setup, mut minions, mut patches) = (Setup::of(world), Rows::new(world), Rows::new(world));
        let mut rocks = Rows::new(world);
        ecs::system(world, Phase::Conclude, "clear arenas", move |world| {
            clear_arenas(world, &setup, &mut minions, &mut patches);
            crumble_rocks(world, &setup, &mut rocks);
        });
    }
}

fn direct_bosses(world: &World, setup: &Setup, bosses: &Query<Bosses<'_>>, minions: &mut Rows<Summoned>) {
    world.get::<(&Census, &Progress, &Clock, &mut Events)>(|(census, progress, &clock, events)| {
        let (first_event, minions) = (events.0.len(), minions.read());
        bosses.each(|(&Id(id), action, cooldowns, mind, kind, body, health, reaction, status, mood, intent)| {
            *intent = Intent::default();
            let (Some(hero), Some(boss)) =
                (census.hero().filter(|_| progress.outcome == Outcome::Playing), setup.rules.boss(kind.0))
            else {
                return;
            };
            let has_minions = minions.iter().any(|(_, summoned)| summoned.0 == id);
            let scene = Scene { setup, boss, hero, clock, id, cast: action.0, cooldowns, has_minions };
            mind.direct(&scene, Parts { kind, body, health, reaction, status, mood, intent }, events);
        });
        events.0[first_event..]
            .sort_by_key(|event| if let &Event::PhaseBegan { boss, .. } = event { Some(boss) } else { None });
    });
}

/// A boss's minions and pools end with it.
fn clear_arenas(world: &World, setup: &Setup, minions: &mut Rows<Summoned>, patches: &mut Rows<Patch>) {
    world.get::<(&Census, &mut Events)>(|(census, events)| {
        let dead =
            |event: &Event| if let &Event::Died { victim, kind, .. } = event { Some((victim, kind)) } else { None };
        let died: Vec<_> = events.0.iter().filter_map(dead).collect();
        for &(boss, _) in died.iter().filter(|(_, kind)| setup.rules.boss(*kind).is_some()) {
            patches.update(world, |_, patch| patch.by.id != boss);
            minions.update(world, |victim, summoned| {
                let lives = census
                    .find(victim)
                    .filter(|_| summoned.0 == boss && died.iter().all(|&(other, _)| other != victim));
                events.0.extend(lives.map(|minion| Event::Died {
                    victim,
                    kind: minion.kind,
                    at: minion.body.position(),
                    direction: -minion.body.facing,
                    is_heavy: false,
                    was_frozen: false,
                    is_her_kill: false,
                }));
                summoned.0 != boss
            });
        }
    });
}

/// They go with the last boss that uses them. Paths ignore rocks, so a heap of them could trap her on the way out.
fn crumble_rocks(world: &World, setup: &Setup, rocks: &mut Rows<Rock>) {
    world.get::<(&Census, &mut Events)>(|(census, events)| {
        let (rules, mut dead) = (&*setup.rules, Vec::new());
        let uses_them = |kind| rules.boss(kind).is_some_and(|boss| boss.rocks.is_some());
        for event in &events.0 {
            if let &Event::Died { victim, kind, .. } = event {
                dead.extend(uses_them(kind).then_some((victim, kind)));
            }
        }
        let lives = |seen: &Seen| uses_them(seen.kind) && dead.iter().all(|&(id, _)| id != seen.id);
        let Some(&(_, kind)) = dead.first().filter(|_| !census.all().iter().any(lives)) else { return };
        let throws = rules.abilities_of(kind).into_iter().filter_map(|ability| rules[ability].ground.as_ref());
        let landing = throws.filter(|ground| ground.rocks).map(|ground| ground.hazard.kind()).next();
        rocks.update(world, |_, rock| {
            let dust = landing.filter(|_| rock.state == RockState::Lying);
            events.0.extend(dust.map(|hazard| Event::Erupted { hazard, at: rock.at }));
            false
        });
    });
}

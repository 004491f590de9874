//! Which signals are done: packs killed, fixtures used and triggers fired.

use std::collections::BTreeMap;

use ::components::{Body, Census, Clock, Event, Events, Health, Mood, Outcome, Progress, Seen, Setup};
use flecs_ecs::prelude::*;
use level::{FixtureKind, Level, Wiring};
use navmesh_core::Doors;
use serde::{Deserialize, Serialize};

use crate::spawning::{self, Member};

pub(crate) type Members<'a> = (&'a Member, &'a Body, &'a Health, &'a Mood);

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Story {
    /// By signal.
    pub done: Vec<bool>,
    /// By pack: whether it has been spawned.
    pub risen: Vec<bool>,
    /// The triggers that have fired, in that order.
    pub fired: Vec<usize>,
    /// By fixture: the tick at which it is undone, or 0.
    pub lapses: Vec<u32>,
    /// The fixtures that she is at, so that a wrong one undoes the others only as she comes.
    touching: Vec<usize>,
    pub(crate) unlocked: Doors,
}

impl Story {
    pub(crate) fn at_start(setup: &Setup) -> Self {
        let (level, was_done) = (&setup.level, setup.resume.as_ref().map_or(&[][..], |resume| &resume.done));
        let done: Vec<bool> = level.signals().map(|(name, _)| was_done.contains(name)).collect();
        let risen = level.packs.iter().map(|pack| was_done.contains(&pack.name) || pack.after.is_empty()).collect();
        let triggers: BTreeMap<&String, usize> = level.triggers.iter().map(|trigger| &trigger.name).zip(0..).collect();
        let fired = was_done.iter().filter_map(|name| triggers.get(name).copied()).collect();
        let lapses = vec![0; level.fixtures.len()];
        let was_open =
            |door: &level::Door| door.guards.iter().all(|guard| was_done.contains(guard)) && setup.resume.is_some();
        let unlocked =
            (0..=u8::MAX).zip(&level.doors).filter(|(_, door)| was_open(door)).map(|(number, _)| number).collect();
        Self { done, risen, fired, lapses, touching: Vec::new(), unlocked }
    }

    /// Returns the objective of the latest trigger that has one, or else the level's own.
    pub fn objective<'a>(&self, level: &'a Level) -> &'a str {
        let latest = self.fired.iter().rev().find_map(|&trigger| level.triggers[trigger].objective.as_ref());
        latest.unwrap_or(&level.objective)
    }

    pub fn are_done(&self, signals: &[usize]) -> bool {
        signals.iter().all(|&signal| self.done[signal])
    }

    fn use_fixtures(&mut self, (setup, wiring): (&Setup, &Wiring), hero: &Seen, clock: Clock, events: &mut Events) {
        let was_touching = std::mem::take(&mut self.touching);
        for (index, fixture) in setup.level.fixtures.iter().enumerate() {
            let signal = wiring.first_fixture + index;
            if self.lapses[index] == clock.0 {
                (self.done[signal], self.lapses[index]) = (false, 0);
            }
            let body = &setup.fixtures[index];
            let Some(handle) = body.point_in_reach(hero.body.in_plan(), hero.radius) else { continue };
            // Nothing is used through a wall or a closed door.
            if !setup.navmesh().is_clear(hero.body.at, handle, 0.0) {
                continue;
            }
            let at = body.foot;
            self.touching.push(index);
            if self.are_done(&wiring.after[signal]) {
                self.lapses[index] = if fixture.lasts_ms > 0 {
                    clock.0 + determinism::ticks_from_ms(fixture.lasts_ms).max(1)
                } else {
                    0
                };
                if !std::mem::replace(&mut self.done[signal], true) {
                    events.0.push(Event::Used { fixture: index, at });
                    events.0.extend((fixture.kind == FixtureKind::Shrine).then_some(Event::Checkpoint));
                }
            } else if !was_touching.contains(&index) && !self.done[signal] && !wiring.undoes[index].is_empty() {
                wiring.undoes[index].iter().for_each(|&other| self.done[other] = false);
                events.0.push(Event::Undone { at });
            }
        }
    }

    fn fire_triggers(&mut self, (setup, wiring): (&Setup, &Wiring), hero: &Seen, events: &mut Events) {
        for (index, trigger) in setup.level.triggers.iter().enumerate() {
            let (signal, is_there) = (
                wiring.first_trigger + index,
                trigger.at.is_none_or(|at| at.distance(hero.body.in_plan()) <= trigger.radius.0),
            );
            if is_there && !self.done[signal] && self.are_done(&wiring.after[signal]) {
                self.done[signal] = true;
                self.fired.push(index);
                events.0.push(Event::Triggered { trigger: index });
            }
        }
    }
}

/// Sets `packs` to how many of each are alive.
pub(crate) fn count(setup: &Setup, members: &Query<Members<'_>>, packs: &mut Vec<u32>) {
    packs.clear();
    packs.resize(setup.level.packs.len(), 0);
    members.each(|(member, _, health, _)| packs[member.0] += u32::from(health.0 > 0.0));
}

/// Returns the packs that have risen. No query finds them until the next system.
pub(crate) fn follow(world: &World, setup: &Setup, wiring: &Wiring, packs: &mut [u32]) -> Vec<usize> {
    let mut rising = Vec::new();
    world.get::<(&mut Story, &Census, &Clock, &Progress, &mut Events)>(|(story, census, &clock, progress, events)| {
        for (pack, &alive) in packs.iter().enumerate() {
            story.done[pack] = story.risen[pack] && alive == 0;
        }
        let Some(hero) = census.hero().filter(|_| progress.outcome == Outcome::Playing) else { return };
        story.use_fixtures((setup, wiring), &hero, clock, events);
        story.fire_triggers((setup, wiring), &hero, events);
        rising.extend((0..packs.len()).filter(|&pack| !story.risen[pack] && story.are_done(&wiring.after[pack])));
        rising.iter().for_each(|&pack| story.risen[pack] = true);
        if events.0.contains(&Event::Checkpoint) {
            ::components::heal(world, setup, (hero.id, 1.0), events);
        }
    });
    for &pack in &rising {
        packs[pack] = spawning::spawn_pack(world, setup, pack, true);
    }
    rising
}

//! Gives creatures their bodies and minds.

use std::f32::consts::TAU;

use ::components::{
    Census, Clock, Doing, Event, Events, Mood, Reaction, Setup, Status, Summoned, Summonses, spawn_creature,
};
use ai::EnemyMind;
use boss::BossMind;
use determinism::{Rng, StableId};
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::Vec2;
use hero::{HeroMind, Kit};
use movement::Navigator;
use navmesh_core::Location;
use rules::CreatureKind;

use crate::HERO;

/// One who is summoned takes this long to find its feet.
const RISING_TICKS: u32 = 30;

/// It belongs to the level's pack with this index.
#[derive(Component, Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Member(pub usize);

struct Foe<'a> {
    name: &'a str,
    kind: CreatureKind,
    pack: u32,
    at: Location,
    facing: Vec2,
    is_frozen: bool,
    is_alert: bool,
}

fn spawn_foe<'w>(world: &'w World, setup: &Setup, foe: &Foe<'_>, rng: Rng) -> (StableId, EntityView<'w>, Reaction) {
    let (id, entity) = spawn_creature(world, setup, foe.name, foe.kind, foe.at, foe.facing);
    let (mut mood, mut status, mut reaction) = (Mood::default(), Status::default(), Reaction::default());
    match setup.rules.behaviour(foe.kind) {
        Some(behaviour) => {
            (mood.is_alert, reaction.frozen_ticks) = (foe.is_alert, if foe.is_frozen { behaviour.thaw.0 } else { 0 });
            entity.set(EnemyMind::new(foe.pack, foe.at.position, rng));
        }
        None => {
            (mood.doing, status.is_shielded) = (Doing::Dormant, true);
            entity.set(BossMind::new(rng));
        }
    }
    (id, entity.set(Navigator::default()).set(mood).set(status).set(reaction), reaction)
}

/// It walks there from the centre, so that nobody starts behind a wall.
fn place(setup: &Setup, centre: Vec2, offset: Vec2, kind: CreatureKind) -> Location {
    setup.navmesh().slide(setup.locate(centre), offset, setup.rules[kind].radius.0)
}

pub(crate) fn populate(world: &World, setup: &Setup, story: &crate::Story) {
    let start = &setup.level.start;
    let at = place(
        setup,
        setup.resume.as_ref().map_or(start.at, |resume| plan::of(resume.at)),
        Vec2::ZERO,
        CreatureKind::HERO,
    );
    let (_, hero) = spawn_creature(world, setup, HERO, CreatureKind::HERO, at, plan::heading(start.yaw.to_radians()));
    hero.set(Navigator::default()).set(HeroMind::default()).set(Kit::default());
    for pack in (0..setup.level.packs.len()).filter(|&pack| story.risen[pack] && !story.done[pack]) {
        spawn_pack(world, setup, pack, false);
    }
    let mut kinds: Vec<_> = setup.level.packs.iter().filter_map(|pack| setup.rules.foe_named(&pack.enemy)).collect();
    kinds.sort_unstable();
    kinds.dedup();
    kinds.into_iter().for_each(|kind| boss::furnish_arena(world, setup, kind));
}

/// Returns how many there are. A pack of an enemy that the rules lack has none.
pub(crate) fn spawn_pack(world: &World, setup: &Setup, number: usize, is_ambush: bool) -> u32 {
    let (pack, rules, mut count) = (&setup.level.packs[number], &*setup.rules, 0);
    let Some(kind) = rules.foe_named(&pack.enemy) else { return 0 };
    // A boss waits facing the door that seals its arena.
    let way_in = setup
        .level
        .doors
        .iter()
        .find(|door| door.seals && door.guards.contains(&pack.name))
        .map_or(setup.level.start.at, |door| door.at);
    for name in pack.members().filter(|name| setup.resume.as_ref().is_none_or(|resume| !resume.dead.contains(name))) {
        let mut rng = Rng::new(setup.seed, &name);
        let (at, any_way) = (
            place(setup, pack.at, Vec2::from(rng.in_disc()) * pack.radius.0, kind),
            plan::heading(rng.range(0.0, TAU)),
        );
        let facing = if rules.boss(kind).is_some() { (way_in - pack.at).normalize_or(any_way) } else { any_way };
        let foe = Foe {
            name: &name,
            kind,
            pack: number as u32,
            at,
            facing,
            is_frozen: pack.frozen,
            is_alert: pack.alert || is_ambush,
        };
        let (id, entity, reaction) = spawn_foe(world, setup, &foe, rng);
        entity.set(Member(number));
        if is_ambush {
            entity.set(Reaction { staggered_ticks: RISING_TICKS, ..reaction });
            world.get::<&mut Events>(|events| events.0.push(Event::Summoned { id, kind, at: at.position }));
        }
        count += 1;
    }
    count
}

pub(crate) fn answer_summonses(world: &World, setup: &Setup) {
    let called = world.get::<&mut Summonses>(|called| std::mem::take(&mut called.0));
    let (hero, clock) = world.get::<(&Census, &Clock)>(|(census, &clock)| (census.hero(), clock));
    for (number, summons) in (0..).zip(called) {
        let (kind, at) = (summons.kind, summons.at);
        let facing = hero.map_or(Vec2::Y, |hero| -hero.body.aim_at(at.position));
        let foe =
            Foe { name: "summoned", kind, pack: u32::MAX, at, facing, is_frozen: summons.is_frozen, is_alert: true };
        let (id, entity, reaction) =
            spawn_foe(world, setup, &foe, Rng::new(setup.seed, foe.name).fork(clock.0.into()).fork(number));
        entity.set(Summoned(summons.by)).set(Reaction { staggered_ticks: RISING_TICKS, ..reaction });
        world.get::<&mut Events>(|events| events.0.push(Event::Summoned { id, kind, at: at.position }));
    }
}

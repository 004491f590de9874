//! Going on with a run when its assets have changed.

use ::components::{Body, Health, Kind, Progress, Setup};
use combat::Broken;
use flecs_ecs::prelude::*;
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::{Sim, fingerprint};

/// How things stood when a run went on with changed assets. It holds names and values, so it suits any rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReloadState {
    pub tick: u32,
    pub retries: u32,
    pub kills: u32,
    /// Each living creature by name, with its place, its facing and its share of health.
    pub living: Vec<(String, Vec3, Vec2, f32)>,
    pub dead: Vec<String>,
    pub kit: Option<hero::Kit>,
    /// The feet of the props that are broken.
    pub broken: Vec<Vec3>,
    /// The items that lie on the ground.
    pub loot: Vec<items::Loot>,
}

impl ReloadState {
    /// That of a simulation which has just [carried on](Sim::carried_on) from here.
    pub fn first_tick(&self) -> u64 {
        u64::from(self.tick) + 1
    }
}

impl Sim {
    /// Takes `setup` in place of its own if that changes nothing of play, and otherwise hands it back.
    pub fn restage(&mut self, setup: Setup) -> Option<Setup> {
        if (fingerprint(&setup), setup.seed) != (fingerprint(&self.setup), self.setup.seed) {
            return Some(setup);
        }
        // Systems keep copies of their setup. The world is built anew, so that none of those can be stale.
        let mut rebuilt = Self::new(setup);
        if rebuilt.restore(&self.snapshot()).is_err() {
            return Some(rebuilt.setup);
        }
        rebuilt.events.clear();
        *self = rebuilt;
        None
    }

    /// What starts `setup` with the hero, and every pack that is unchanged, as they are in this one: where they stand
    /// or as near as can be, as hurt, or dead. Whatever they were doing is dropped. Broken props stay so, and a
    /// living boss starts over.
    pub fn carry_over(&self, mut setup: Setup) -> (Setup, ReloadState) {
        let (view, world) = (&self.view, self.ecs.world());
        let hero = ecs::find(world, view.hero().id).filter(|_| view.hero().health > 0.0);
        let mut resume = if hero.is_some() { self.resume_point() } else { self.last_checkpoint() };
        let is_changed = |name: &String| {
            setup.level.packs.iter().any(|pack| pack.name == *name && !self.setup.level.packs.contains(pack))
        };
        resume.done.retain(|name| !is_changed(name));
        resume.dead.clear();
        setup.resume = Some(resume.into());
        setup.equip(view.gear.clone());
        let mut reload_state = ReloadState {
            tick: view.tick.try_into().unwrap_or(u32::MAX),
            retries: view.retries,
            kills: view.progress.kills,
            kit: hero.map(|hero| hero.cloned::<&hero::Kit>()),
            broken: view.broken.iter().map(|&index| self.setup.breakables[index].0).collect(),
            loot: view.loot.clone(),
            ..ReloadState::default()
        };
        let unchanged = setup.level.packs.iter().filter(|pack| self.setup.level.packs.contains(pack));
        for name in unchanged.flat_map(|pack| pack.members()).chain(hero.map(|_| encounters::HERO.to_owned())) {
            match ecs::find_named(world, &name).and_then(|id| view.actor(id)) {
                None => reload_state.dead.push(name),
                // Its phases and minions hang together.
                Some(was) if self.setup.rules.boss(was.kind).is_some() => {}
                Some(was) => reload_state.living.push((
                    name,
                    was.position,
                    was.facing,
                    was.health / self.setup.full_health(was.kind),
                )),
            }
        }
        (setup, reload_state)
    }

    /// Starts from `reload_state`, and plays one tick. What `setup` lacks of that is passed over.
    pub fn carried_on(setup: Setup, reload_state: &ReloadState) -> Self {
        let mut sim = Self::new(setup);
        let (world, setup, hero) = (sim.ecs.world(), &sim.setup, sim.view.hero().id);
        let named = |name: &str| ecs::find_named(world, name).filter(|&id| sim.view.actor(id).is_some());
        for (name, position, facing, health) in &reload_state.living {
            let Some(entity) = named(name).and_then(|id| ecs::find(world, id)) else { continue };
            entity.get::<(&Kind, &mut Body, &mut Health)>(|(kind, body, left)| {
                let place = position.is_finite().then(|| setup.navmesh().nearest(*position, f32::INFINITY));
                body.stand_at(place.flatten().unwrap_or(body.at));
                body.facing = facing.try_normalize().unwrap_or(body.facing);
                left.0 = setup.full_health(kind.0) * Some(*health).filter(|it| (0.0..1.0).contains(it)).unwrap_or(1.0);
            });
        }
        reload_state
            .dead
            .iter()
            .filter_map(|name| named(name))
            .filter(|&id| id != hero)
            .for_each(|id| ecs::remove(world, id));
        if let Some((hero, kit)) = ecs::find(world, hero).zip(reload_state.kit) {
            hero.set(kit);
        }
        let on_the_ground = |loot: &items::Loot| {
            let ground = loot.at.is_finite().then(|| setup.navmesh().nearest(loot.at, f32::INFINITY)).flatten();
            let at = ground.map_or(sim.view.hero().position, |ground| ground.position);
            items::Loot { at, from: at, ..loot.clone() }
        };
        let loot = reload_state.loot.iter().map(on_the_ground).collect();
        world.get::<&mut items::Belongings>(|belongings| belongings.loot = loot);
        world.get::<&mut Progress>(|progress| progress.kills = reload_state.kills);
        let was_broken = |index: &usize| reload_state.broken.contains(&setup.breakables[*index].0);
        world.get::<&mut Broken>(|broken| broken.0 = (0..setup.breakables.len()).filter(was_broken).collect());
        (sim.run.tick, sim.run.retries) = (reload_state.tick.into(), reload_state.retries);
        sim.step(&[]);
        sim
    }
}

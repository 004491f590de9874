//! Going on with a run when its assets have changed.

use ::components::{Body, Health, Kind, Progress, Setup};
use breakables::Broken;
use flecs_ecs::prelude::*;

use crate::{Sim, fingerprint};

impl Sim {
    /// Takes `setup` in place of its own if that changes nothing of play, and otherwise hands it back.
    pub fn restage(&mut self, setup: Setup) -> Option<Setup> {
        if (fingerprint(&setup), setup.seed) != (fingerprint(&self.setup), self.setup.seed) {
            return Some(setup);
        }
        self.setup = setup;
        self.look();
        None
    }

    /// A simulation of `setup` in which the hero, and every pack that is unchanged, are as they are in this one:
    /// where they stand or as near as can be, as hurt, or dead. Whatever they were doing is dropped. Broken
    /// props stay so, and a living boss starts over.
    pub fn carried_over(&self, mut setup: Setup) -> Self {
        let mut resume = self.resume_point();
        let is_changed = |name: &String| {
            setup.level.packs.iter().any(|pack| pack.name == *name && !self.setup.level.packs.contains(pack))
        };
        resume.done.retain(|name| !is_changed(name));
        resume.dead.clear();
        setup.resume = Some(resume.into()).filter(|_| self.view.hero().health > 0.0).or(setup.resume);
        setup.equip(self.view.gear.clone());
        let mut next = Self::new(setup);
        let (old, new, setup) = (self.ecs.world(), next.ecs.world(), &next.setup);
        let unchanged = setup.level.packs.iter().filter(|pack| self.setup.level.packs.contains(pack));
        let hero = (self.view.hero().health > 0.0).then(|| encounters::HERO.to_owned());
        for name in unchanged.flat_map(|pack| pack.members()).chain(hero) {
            let Some(id) = ecs::find_named(new, &name) else { continue };
            let Some((was, entity)) =
                ecs::find_named(old, &name).and_then(|id| self.view.actor(id)).zip(ecs::find(new, id))
            else {
                ecs::remove(new, id);
                continue;
            };
            // A boss starts over, since its phases and minions hang together.
            if self.setup.rules.boss(was.kind).is_some() {
                continue;
            }
            entity.get::<(&Kind, &mut Body, &mut Health)>(|(kind, body, health)| {
                body.stand_at(setup.navmesh().nearest(was.position, f32::INFINITY).unwrap_or(body.at));
                body.facing = was.facing;
                health.0 = setup.full_health(kind.0) * was.health / self.setup.full_health(was.kind);
            });
        }
        let kit = |world| ecs::find(world, self.view.hero().id).filter(|_| self.view.hero().health > 0.0);
        kit(old).zip(kit(new)).into_iter().for_each(|(old, new)| {
            new.set(old.cloned::<&hero::Kit>());
        });
        new.get::<&mut Progress>(|progress| progress.kills = self.view.progress.kills);
        let was_broken =
            |index: &usize| self.view.broken.iter().any(|&old| self.setup.breakables[old] == setup.breakables[*index]);
        new.get::<&mut Broken>(|broken| broken.0 = (0..setup.breakables.len()).filter(was_broken).collect());
        (next.run.tick, next.run.retries) = (self.run.tick, self.run.retries);
        next.step(&[]);
        next
    }
}

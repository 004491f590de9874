use std::collections::BTreeSet;

use ::components::{
    Action, Body, Cast, Clock, Cooldowns, Health, Kind, Mood, Patch, Progress, Reaction, Rock, Setup, Status,
};
use abilities::{Missile, Ring, Warning};
use determinism::StableId;
use ecs::{Id, Rows};
use encounters::Member;
use flecs_ecs::prelude::*;
use glam::{Vec2, Vec3};
use hero::{Globe, HeroMind, Kit};
use navmesh_core::Doors;
use rules::{AbilityKind, CreatureKind};

/// What shows on a creature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Condition {
    pub is_staggered: bool,
    pub is_stunned: bool,
    pub is_frozen: bool,
    pub is_burning: bool,
    pub is_chilled: bool,
    pub is_guarded: bool,
    pub is_shielded: bool,
    pub is_sliding: bool,
}

/// One creature, as a player can see it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Actor {
    pub id: StableId,
    pub kind: CreatureKind,
    pub position: Vec3,
    pub facing: Vec2,
    pub health: f32,
    pub cast: Option<Cast>,
    pub mood: Mood,
    pub condition: Condition,
    /// Multiplies its measures.
    pub size: f32,
    /// Its own legs move it, and not only a push.
    pub is_walking: bool,
}

/// The world at the end of a tick, as plain data.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct View {
    /// Ticks played, over all retries.
    pub tick: u64,
    pub retries: u32,
    pub progress: Progress,
    /// In order of id, which puts the hero first.
    pub actors: Vec<Actor>,
    /// Whole charges, plus the share of the next one.
    pub dash_charges: f32,
    pub potions: f32,
    pub fury: f32,
    /// By slot, the ticks until each skill is ready.
    pub cooldowns: Vec<u32>,
    pub next_attack: Option<AbilityKind>,
    /// All that enemies are about to hit.
    pub warnings: Vec<Warning>,
    /// These five are in order of id.
    pub missiles: Vec<(StableId, Missile)>,
    pub rings: Vec<(StableId, Ring)>,
    pub patches: Vec<(StableId, Patch)>,
    pub rocks: Vec<(StableId, Rock)>,
    pub globes: Vec<(StableId, Globe)>,
    pub gear: gear::Gear,
    pub loot: Vec<items::Loot>,
    /// The chests that have paid, by their index among the level's fixtures.
    pub looted: BTreeSet<usize>,
    pub story: encounters::Story,
    /// Which of the setup's breakables are gone, in order.
    pub broken: Vec<usize>,
    /// Numbered as the level lists them.
    pub closed_doors: Doors,
}

impl View {
    /// She is always there, alive or dead.
    pub fn hero(&self) -> &Actor {
        &self.actors[0]
    }

    pub fn enemies(&self) -> &[Actor] {
        &self.actors[1..]
    }

    /// The first that is awake.
    pub fn boss(&self, rules: &rules::Rules) -> Option<&Actor> {
        self.enemies().iter().find(|enemy| enemy.mood.is_alert && rules.boss(enemy.kind).is_some())
    }

    /// Tells whether a fixture shows as used. A chest stays open through a retry, though its signal is undone.
    pub fn is_used(&self, fixture: usize) -> bool {
        let first_fixture = self.story.risen.len();
        self.story.done[first_fixture + fixture] || self.looted.contains(&fixture)
    }

    pub fn actor(&self, id: StableId) -> Option<&Actor> {
        self.actors.binary_search_by_key(&id, |actor| actor.id).ok().map(|index| &self.actors[index])
    }
}

type Creatures<'a> = (&'a Id, &'a Kind, &'a Body, &'a Health, &'a Action, &'a Reaction, &'a Status, &'a Mood);
type Heroes<'a> = (&'a HeroMind, &'a Kit, &'a Cooldowns);

pub(crate) struct Viewer {
    creatures: Query<Creatures<'static>>,
    heroes: Query<Heroes<'static>>,
    pub(crate) members: Query<(&'static Id, &'static Member)>,
    missiles: Rows<Missile>,
    rings: Rows<Ring>,
    patches: Rows<Patch>,
    rocks: Rows<Rock>,
    globes: Rows<Globe>,
}

impl Viewer {
    pub(crate) fn new(world: &World) -> Self {
        Self {
            creatures: world.new_query::<Creatures<'static>>(),
            heroes: world.new_query::<Heroes<'static>>(),
            members: world.new_query::<(&Id, &Member)>(),
            missiles: Rows::new(world),
            rings: Rows::new(world),
            patches: Rows::new(world),
            rocks: Rows::new(world),
            globes: Rows::new(world),
        }
    }

    pub(crate) fn fill(&mut self, world: &World, setup: &Setup, view: &mut View) {
        puffin::profile_scope!("fill the view");
        let clock = world.get::<&Clock>(|clock| *clock);
        world.get::<(&items::Belongings, &encounters::Story)>(|(belongings, story)| {
            // Items hold text, which is copied only when they change.
            view.gear.ticks_since_rare = belongings.gear.ticks_since_rare;
            if view.gear != belongings.gear {
                view.gear.clone_from(&belongings.gear);
            }
            view.loot.iter_mut().zip(&belongings.loot).for_each(|(shown, loot)| shown.age_ticks = loot.age_ticks);
            if view.loot != belongings.loot {
                view.loot.clone_from(&belongings.loot);
            }
            if view.looted != belongings.looted {
                view.looted.clone_from(&belongings.looted);
            }
            if view.story != *story {
                view.story.clone_from(story);
            }
        });
        view.progress = world.get::<&Progress>(|progress| *progress);
        world.get::<&combat::Broken>(|broken| view.broken.clone_from(&broken.0));
        self.heroes.each(|(mind, kit, cooldowns)| {
            (view.dash_charges, view.potions, view.fury) = (kit.dash_charges(setup), kit.potions(setup), kit.fury);
            view.next_attack = Some(mind.next_attack(setup));
            view.cooldowns.clear();
            let buttons = setup.outfit.skills().map(|skill| setup.rules.button_of(skill));
            view.cooldowns.extend(buttons.map(|button| cooldowns.ticks_left(button, clock)));
        });
        view.actors.clear();
        self.creatures.each(|(id, kind, body, health, action, reaction, status, &mood)| {
            let condition = Condition {
                is_staggered: reaction.staggered_ticks > 0,
                is_stunned: reaction.stunned_ticks > 0,
                is_frozen: reaction.frozen_ticks > 0,
                is_burning: status.burn.amount() > 0.0,
                is_chilled: status.chill.amount() > 0.0,
                is_guarded: status.guard.amount() > 0.0,
                is_shielded: status.is_shielded,
                is_sliding: status.slide_ticks > 0,
            };
            view.actors.push(Actor {
                id: id.0,
                kind: kind.0,
                position: body.position(),
                facing: body.facing,
                health: health.0,
                cast: action.0,
                mood,
                condition,
                size: status.size,
                is_walking: body.velocity != Vec2::ZERO,
            });
        });
        view.actors.sort_unstable_by_key(|actor| actor.id);
        self.missiles.read().clone_into(&mut view.missiles);
        self.rings.read().clone_into(&mut view.rings);
        self.patches.read().clone_into(&mut view.patches);
        self.rocks.read().clone_into(&mut view.rocks);
        self.globes.read().clone_into(&mut view.globes);
        gather_warnings(setup, view);
    }
}

fn gather_warnings(setup: &Setup, View { warnings, actors, patches, .. }: &mut View) {
    warnings.clear();
    for (actor, cast) in actors.iter().skip(1).filter_map(|actor| Some((actor, actor.cast?))) {
        abilities::warn(setup, (actor.id, actor.kind), actor.position, cast, warnings);
    }
    for (_, patch) in patches.iter().filter(|(_, patch)| patch.by.kind != CreatureKind::HERO) {
        let hazard = &setup.rules[patch.hazard];
        let timing =
            hazard.delay.0.checked_sub(patch.age_ticks).map(|left| [patch.age_ticks, left + 1, hazard.lasts.0]);
        warnings.extend(timing.map(|timing| Warning::new(patch.by.id, patch.area(&setup.rules), patch.at.y, timing)));
    }
}

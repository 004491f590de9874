use ::components::{Action, Body, Cast, ClosedDoors, Health, Kind, Progress, Reaction};
use ai::EnemyMind;
use determinism::StableId;
use ecs::Id;
use flecs_ecs::prelude::*;
use geometry::{Sector, plan};
use glam::{Vec2, Vec3};
use hero::HeroMind;
use navmesh_core::Doors;
use rules::{AbilityKind, CreatureKind, Rules, Stage};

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
    /// An enemy that has noticed the hero.
    pub is_alert: bool,
    pub is_staggered: bool,
    /// Its own legs move it, and not only a push.
    pub is_walking: bool,
}

impl Actor {
    /// Where its blow will land, while it winds up.
    pub fn telegraph(&self, rules: &Rules) -> Option<Sector> {
        let cast = self.cast.filter(|cast| cast.stage(rules) == Stage::WindUp)?;
        Some(rules[cast.ability].strike?.shape(plan::of(self.position), cast.aim))
    }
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
    pub next_attack: Option<AbilityKind>,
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

    pub fn actor(&self, id: StableId) -> Option<&Actor> {
        self.actors.binary_search_by_key(&id, |actor| actor.id).ok().map(|index| &self.actors[index])
    }
}

type Creatures<'a> =
    (&'a Id, &'a Kind, &'a Body, &'a Health, &'a Action, &'a Reaction, Option<&'a EnemyMind>, Option<&'a HeroMind>);

pub(crate) struct Viewer(Query<Creatures<'static>>);

impl Viewer {
    pub(crate) fn new(world: &World) -> Self {
        Self(world.new_query::<Creatures<'static>>())
    }

    pub(crate) fn fill(&self, world: &World, rules: &Rules, view: &mut View) {
        puffin::profile_scope!("fill the view");
        view.progress = world.get::<&Progress>(|progress| *progress);
        world.get::<&breakables::Broken>(|broken| view.broken.clone_from(&broken.0));
        view.closed_doors = world.get::<&ClosedDoors>(|closed| closed.0);
        view.actors.clear();
        self.0.each(|(id, kind, body, health, action, reaction, enemy, hero)| {
            view.actors.push(Actor {
                id: id.0,
                kind: kind.0,
                position: body.at.position,
                facing: body.facing,
                health: health.0,
                cast: action.0,
                is_alert: enemy.is_some_and(EnemyMind::is_alert),
                is_staggered: reaction.staggered_ticks > 0,
                is_walking: body.velocity != Vec2::ZERO,
            });
            if let Some(hero) = hero {
                (view.dash_charges, view.next_attack) = (hero.dash_charges(rules), Some(hero.next_attack(rules)));
            }
        });
        view.actors.sort_unstable_by_key(|actor| actor.id);
    }
}

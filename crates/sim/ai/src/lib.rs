//! Enemies notice the hero, alert their pack, take turns, and follow the tactics that their rules list.
//!
//! Those who attack at once never take up more than the hero's tokens, and none attacks from outside her view.

mod footwork;
mod tactics;
mod tokens;

use ::components::{
    Action, Body, Census, Clock, Cooldowns, Corpse, Health, Intent, Kind, Mood, Outcome, Progress, Reaction, Seen,
    Setup, Status,
};
use determinism::{Rng, StableId};
use ecs::{Id, Phase, Rows};
use flecs_ecs::prelude::*;
use glam::Vec3;
use rayon::prelude::*;
use rules::CreatureKind;
use serde::{Deserialize, Serialize};

/// Fewer enemies than this think faster than a thread wakes.
const ENEMIES_PER_TASK: usize = 128;
/// Within this share of its sight it hears her, even round a corner.
const HEARING: f32 = 0.5;

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct EnemyMind {
    pack: u32,
    has_token: bool,
    rest_ticks: u32,
    /// How long it has wanted a token.
    waited_ticks: u32,
    /// 1 or -1: which way it circles.
    orbit: f32,
    home: Vec3,
    /// Where it is running to, and for how many ticks more at most.
    goal: Option<(Vec3, u32)>,
    rng: Rng,
}

impl EnemyMind {
    /// Enemies with the same `pack` alert each other.
    pub fn new(pack: u32, home: Vec3, mut rng: Rng) -> Self {
        let orbit = if rng.chance(0.5) { 1.0 } else { -1.0 };
        Self { pack, has_token: false, rest_ticks: 0, waited_ticks: 0, orbit, home, goal: None, rng }
    }
}

/// One enemy, copied out so that all can think in parallel.
struct Thinker {
    id: StableId,
    kind: CreatureKind,
    mind: EnemyMind,
    mood: Mood,
    body: Body,
    /// Of its full health.
    health: f32,
    radius: f32,
    cooldowns: Cooldowns,
    is_casting: bool,
    is_reeling: bool,
    intent: Intent,
}

/// What all enemies know in one tick.
struct Scene<'a> {
    setup: &'a Setup,
    census: &'a Census,
    corpses: &'a [(StableId, Corpse)],
    clock: Clock,
    hero: Seen,
}

type Enemies<'a> = (
    &'a Id,
    &'a Kind,
    &'a Body,
    &'a Health,
    &'a Action,
    &'a Reaction,
    &'a Status,
    &'a Cooldowns,
    &'a EnemyMind,
    &'a Mood,
);

#[derive(Component, Default)]
struct Thoughts {
    /// In the query's order, on which no result depends.
    thinkers: Vec<Thinker>,
    /// The hero, while there is a fight to have.
    quarry: Option<Seen>,
    alert_packs: Vec<u32>,
    queue: tokens::Queue,
}

#[derive(Component)]
pub struct AiModule;

impl Module for AiModule {
    fn module(world: &World) {
        ecs::saved_component::<EnemyMind>(world);
        world.set(Thoughts::default());

        let (setup, enemies) = (Setup::of(world), world.new_query::<Enemies<'_>>());
        ecs::system(world, Phase::Decide, "notice the hero", move |world| {
            notice_the_hero(world, &setup.now(world), &enemies)
        });
        let setup = Setup::of(world);
        ecs::system(world, Phase::Decide, "hand out attack tokens", move |world| {
            let setup = setup.now(world);
            world.get::<(&mut Thoughts, &Clock)>(|(Thoughts { thinkers, quarry, queue, .. }, &clock)| {
                quarry.iter().for_each(|hero| queue.hand_out(thinkers, hero, &setup, clock));
            });
        });
        let (setup, mut corpses) = (Setup::of(world), Rows::new(world));
        ecs::system(world, Phase::Decide, "choose tactics", move |world| {
            choose_tactics(world, &setup.now(world), corpses.read())
        });
        let enemies = world.new_query::<(&Id, &mut EnemyMind, &mut Mood, &mut Intent)>();
        ecs::system(world, Phase::Decide, "make up minds", move |world| {
            world.get::<&Thoughts>(|thoughts| {
                let mut thinkers = thoughts.thinkers.iter();
                enemies.each(|(id, mind, mood, intent)| {
                    let in_order = thinkers.next().filter(|thinker| thinker.id == id.0);
                    if let Some(thinker) =
                        in_order.or_else(|| thoughts.thinkers.iter().find(|thinker| thinker.id == id.0))
                    {
                        (*mind, *mood, *intent) = (thinker.mind, thinker.mood, thinker.intent);
                    }
                });
            });
        });
    }
}

fn notice_the_hero(world: &World, setup: &Setup, enemies: &Query<Enemies<'_>>) {
    world.get::<(&mut Thoughts, &Census, &Progress)>(|(thoughts, census, progress)| {
        let Thoughts { thinkers, quarry, alert_packs, .. } = thoughts;
        thinkers.clear();
        enemies.each(|(&Id(id), &Kind(kind), &body, health, action, reaction, status, &cooldowns, &mind, &mood)| {
            let (health, radius) = (health.0 / setup.rules[kind].health.0, setup.rules[kind].radius.0 * status.size);
            let (is_casting, is_reeling) = (action.0.is_some(), reaction.held_ticks > 0 || reaction.is_helpless());
            thinkers.push(Thinker {
                id,
                kind,
                mind,
                mood,
                body,
                health,
                radius,
                cooldowns,
                is_casting,
                is_reeling,
                intent: Intent::default(),
            });
        });
        *quarry = census.hero().filter(|_| progress.outcome == Outcome::Playing);
        let Some(hero) = quarry.map(|hero| hero.body.position()) else { return };

        thinkers.par_iter_mut().with_min_len(ENEMIES_PER_TASK).filter(|thinker| !thinker.mood.is_alert).for_each(
            |thinker| {
                let sight = setup.rules.behaviour(thinker.kind).map_or(0.0, |behaviour| behaviour.sight.0);
                let (here, distance) = (thinker.body.position(), thinker.body.position().distance(hero));
                thinker.mood.is_alert = thinker.health < 1.0
                    || distance < sight * HEARING
                    || (distance < sight && setup.is_in_sight(here, hero));
            },
        );
        alert_packs.clear();
        alert_packs.extend(thinkers.iter().filter(|thinker| thinker.mood.is_alert).map(|thinker| thinker.mind.pack));
        alert_packs.dedup();
        alert_packs.sort_unstable();
        for thinker in thinkers.iter_mut().filter(|thinker| !thinker.mood.is_alert) {
            thinker.mood.is_alert = alert_packs.binary_search(&thinker.mind.pack).is_ok();
        }
    });
}

fn choose_tactics(world: &World, setup: &Setup, corpses: &[(StableId, Corpse)]) {
    world.get::<(&mut Thoughts, &Census, &Clock)>(|(Thoughts { thinkers, quarry, .. }, census, &clock)| {
        if let Some(hero) = *quarry {
            let scene = Scene { setup, census, corpses, clock, hero };
            thinkers.par_iter_mut().with_min_len(ENEMIES_PER_TASK).for_each(|thinker| thinker.think(&scene));
        }
    });
}

//! Enemies notice the hero, alert their pack, take turns and attack.
//!
//! No more attack at once than the hero has tokens; the rest circle her.

mod tactics;

use ::components::{Action, Body, Census, Health, Intent, Kind, Outcome, Progress, Reaction, Seen, Setup};
use determinism::{Rng, StableId};
use ecs::{Id, Phase};
use flecs_ecs::prelude::*;
use rayon::prelude::*;
use rules::CreatureKind;
use serde::{Deserialize, Serialize};

/// Fewer enemies than this think faster than a thread wakes.
const ENEMIES_PER_TASK: usize = 128;

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct EnemyMind {
    pack: u32,
    is_alert: bool,
    has_token: bool,
    rest_ticks: u32,
    /// 1 or -1: which way it circles.
    orbit: f32,
    rng: Rng,
}

impl EnemyMind {
    /// Enemies with the same `pack` alert each other.
    pub fn new(pack: u32, mut rng: Rng) -> Self {
        Self {
            pack,
            is_alert: false,
            has_token: false,
            rest_ticks: 0,
            orbit: if rng.chance(0.5) { 1.0 } else { -1.0 },
            rng,
        }
    }

    pub fn is_alert(&self) -> bool {
        self.is_alert
    }
}

/// One enemy, copied out so that all can think in parallel.
struct Thinker {
    id: StableId,
    kind: CreatureKind,
    mind: EnemyMind,
    body: Body,
    is_hurt: bool,
    is_casting: bool,
    is_reeling: bool,
    intent: Intent,
}

type Enemies<'a> =
    (&'a Id, &'a Kind, &'a Body, &'a Health, &'a Action, &'a Reaction, &'a mut EnemyMind, &'a mut Intent);

#[derive(Component, Default)]
struct Thoughts {
    /// In the query's order, on which no result depends.
    thinkers: Vec<Thinker>,
    /// The hero, while there is a fight to have.
    quarry: Option<Seen>,
    alert_packs: Vec<u32>,
    /// Distance, id and index of those who want a token.
    queue: Vec<(f32, StableId, usize)>,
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
        ecs::system(world, Phase::Decide, "hand out attack tokens", move |world| hand_out_tokens(world, &setup));
        let (setup, enemies) = (Setup::of(world), world.new_query::<Enemies<'_>>());
        ecs::system(world, Phase::Decide, "choose tactics", move |world| {
            choose_tactics(world, &setup.now(world), &enemies)
        });
    }
}

fn notice_the_hero(world: &World, setup: &Setup, enemies: &Query<Enemies<'_>>) {
    world.get::<(&mut Thoughts, &Census, &Progress)>(|(thoughts, census, progress)| {
        let Thoughts { thinkers, quarry, alert_packs, .. } = thoughts;
        thinkers.clear();
        enemies.each(|(id, kind, &body, health, action, reaction, &mut mind, _)| {
            let is_hurt = health.0 < setup.rules[kind.0].health.0;
            let is_reeling = reaction.frozen_ticks + reaction.staggered_ticks > 0;
            let (is_casting, intent) = (action.0.is_some(), Intent::default());
            thinkers.push(Thinker { id: id.0, kind: kind.0, mind, body, is_hurt, is_casting, is_reeling, intent });
        });
        *quarry = census.hero().filter(|_| progress.outcome == Outcome::Playing);
        let Some(hero) = *quarry else { return };

        thinkers.par_iter_mut().with_min_len(ENEMIES_PER_TASK).for_each(|thinker| {
            thinker.mind.is_alert = thinker.mind.is_alert || thinker.is_hurt || thinker.sees(&hero, setup);
        });
        alert_packs.clear();
        alert_packs.extend(thinkers.iter().filter(|thinker| thinker.mind.is_alert).map(|thinker| thinker.mind.pack));
        alert_packs.sort_unstable();
        alert_packs.dedup();
        for thinker in thinkers.iter_mut() {
            thinker.mind.is_alert = alert_packs.binary_search(&thinker.mind.pack).is_ok();
        }
    });
}

/// Those who are attacking keep their tokens, and the rest go to the nearest who are rested.
fn hand_out_tokens(world: &World, setup: &Setup) {
    world.get::<&mut Thoughts>(|Thoughts { thinkers, quarry, queue, .. }| {
        let Some(hero) = quarry else { return };
        let mut free = usize::from(setup.rules.hero().attack_tokens);
        queue.clear();
        for (index, thinker) in thinkers.iter_mut().enumerate() {
            // A holder counts as a step nearer, so that tokens do not flicker between equals.
            let distance = thinker.body.at.position.distance(hero.body.at.position) - f32::from(thinker.mind.has_token);
            thinker.mind.has_token = thinker.is_casting;
            if thinker.is_casting {
                free = free.saturating_sub(1);
            } else if thinker.mind.is_alert && thinker.mind.rest_ticks == 0 {
                queue.push((distance, thinker.id, index));
            }
        }
        if free < queue.len() {
            queue.select_nth_unstable_by(free, |a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        }
        queue.iter().take(free).for_each(|&(_, _, index)| thinkers[index].mind.has_token = true);
    });
}

fn choose_tactics(world: &World, setup: &Setup, enemies: &Query<Enemies<'_>>) {
    world.get::<(&mut Thoughts, &Census)>(|(Thoughts { thinkers, quarry, .. }, census)| {
        if let Some(hero) = quarry {
            let alert = thinkers.par_iter_mut().with_min_len(ENEMIES_PER_TASK).filter(|thinker| thinker.mind.is_alert);
            alert.for_each(|thinker| thinker.fight(hero, census, setup));
        }
        let mut thinkers = thinkers.iter();
        enemies.each(|(id, .., mind, intent)| {
            let thinker =
                thinkers.next().filter(|thinker| thinker.id == id.0).expect("no entity comes or goes while deciding");
            (*mind, *intent) = (thinker.mind, thinker.intent);
        });
    });
}

//! Turns the player's commands into the hero's intent, and keeps her fury, potions and health globes.
//!
//! A command that she is free to obey shows on the tick in which it arrives.

mod globes;
mod kit;
mod mind;

use ::components::{
    Action, Body, Census, Clock, Command, Commands, Cooldowns, Events, Health, Intent, Outcome, Progress, Reaction,
    Setup, Status,
};
use ecs::{Id, Phase, Rows};
use flecs_ecs::prelude::*;
pub use globes::Globe;
pub use kit::Kit;
pub use mind::HeroMind;
use mind::Moment;
use rules::CreatureKind;

type Heroes<'a> =
    (&'a mut HeroMind, &'a mut Kit, &'a mut Intent, &'a mut Reaction, &'a Body, &'a Action, &'a Status, &'a Cooldowns);

#[derive(Component)]
pub struct HeroModule;

impl Module for HeroModule {
    fn module(world: &World) {
        ecs::saved_component::<HeroMind>(world);
        ecs::saved_component::<Kit>(world);
        ecs::saved_component::<Globe>(world);
        let (setup, heroes) = (Setup::of(world), world.new_query::<Heroes<'_>>());
        ecs::system(world, Phase::Decide, "obey the player", move |world| {
            obey_the_player(world, &setup.now(world), &heroes)
        });
        let (setup, drinkers) = (Setup::of(world), world.new_query::<(&Id, &Health, &mut Kit)>());
        ecs::system(world, Phase::Decide, "drink potions", move |world| drink(world, &setup.now(world), &drinkers));
        let (setup, kits) = (Setup::of(world), world.new_query::<(&Id, &mut Kit)>());
        ecs::system(world, Phase::Conclude, "reap fury and potions", move |world| {
            let setup = setup.now(world);
            world.get::<(&Events, &Progress)>(|(events, progress)| {
                kits.each(|(id, kit)| kit.reap(id.0, &events.0, progress.kills, &setup));
            });
        });
        let (setup, mut globes) = (Setup::of(world), Rows::new(world));
        ecs::system(world, Phase::Conclude, "drop and gather globes", move |world| {
            globes::tend(world, &setup.now(world), &mut globes)
        });
    }
}

fn obey_the_player(world: &World, setup: &Setup, heroes: &Query<Heroes<'_>>) {
    world.get::<(&Commands, &Census, &Progress, &Clock)>(|(commands, census, progress, &clock)| {
        heroes.each(|(mind, kit, intent, reaction, body, action, status, cooldowns)| {
            *intent = Intent::default();
            if progress.outcome == Outcome::Playing {
                let moment = Moment { setup, census, clock, body, cast: action.0, status, cooldowns };
                *intent = mind.decide(&commands.0, &moment, kit, reaction);
            }
        });
    });
}

/// A potion needs no free hand, and is never wasted on full health.
fn drink(world: &World, setup: &Setup, drinkers: &Query<(&Id, &Health, &mut Kit)>) {
    let (rules, mut drinker) = (&*setup.rules, None);
    if world.get::<&Commands>(|commands| commands.0.contains(&Command::Drink)) {
        drinkers.each(|(id, health, kit)| {
            let is_hurt = health.0 > 0.0 && health.0 < setup.full_health(CreatureKind::HERO);
            drinker = (is_hurt && kit.take_potion(setup)).then_some(id.0);
        });
    }
    if let Some(id) = drinker {
        world.get::<&mut Events>(|events| {
            ::components::heal(
                world,
                setup,
                (id, rules.hero().potion.heals.0 + setup.outfit[rules::Stat::PotionHealing]),
                events,
            )
        });
    }
}

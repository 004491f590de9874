//! Starts and advances abilities, for the hero, enemies and bosses alike, and finds whom they hit.
//!
//! The area that an act hits is worked out by the same code as its [`Warning`], so nothing hits outside its mark.

mod casting;
mod ground;
mod layout;
mod pulls;
mod shots;
mod strikes;
mod summons;
mod waves;

use ::components::{
    Census, Clock, Corpse, Delivery, Event, Events, Hit, Hits, Rock, Seen, Setup, Status, Summonses, Touches,
};
use determinism::Rng;
use ecs::{Phase, Rows};
use flecs_ecs::prelude::*;
use glam::Vec2;
use layout::Layout;
pub use layout::{Warning, warn};
use rules::{Ability, Blow};
pub use shots::Missile;
pub use waves::Ring;

/// The part of a tick's state that acts read and write.
struct Field<'a> {
    world: &'a World,
    setup: &'a Setup,
    clock: Clock,
    census: &'a Census,
    hits: &'a mut Hits,
    touches: &'a mut Touches,
    events: &'a mut Events,
    /// Empty. An act takes it for its victims and puts it back, so that none allocates.
    victims: &'a mut Vec<Seen>,
}

#[derive(Component, Default)]
struct Victims(Vec<Seen>);

impl Field<'_> {
    fn of(world: &World, setup: &Setup, work: impl FnOnce(&mut Field<'_>)) {
        let setup = &setup.now(world);
        world.get::<(&Clock, &Census, &mut Hits, &mut Touches, &mut Events, &mut Victims)>(
            |(&clock, census, hits, touches, events, Victims(victims))| {
                work(&mut Field { world, setup, clock, census, hits, touches, events, victims });
            },
        );
    }

    /// A stream of this caster's own for this tick.
    fn luck(&self, caster: &Seen, stream: &str) -> Rng {
        Rng::new(self.setup.seed, stream).fork(self.clock.0.into()).fork(caster.id.0.into())
    }

    fn hit(&mut self, by: ::components::Attacker, victim: &Seen, (blow, delivery): (Blow, Delivery), direction: Vec2) {
        self.hits.0.push(Hit { by: Some(by), victim: victim.id, blow, delivery, direction });
    }
}

/// Those whose ability is in its active stage in this tick, in order of id.
#[derive(Component, Default)]
struct Acting(Vec<(determinism::StableId, ::components::Cast)>);

#[derive(Component)]
pub struct AbilitiesModule;

impl Module for AbilitiesModule {
    fn module(world: &World) {
        ecs::saved_component::<Missile>(world);
        ecs::saved_component::<Ring>(world);
        world.set(Acting::default());
        world.set(Victims::default());

        let (setup, casters) = (Setup::of(world), world.new_query::<casting::Casters<'_>>());
        ecs::system(world, Phase::Act, "advance abilities", move |world| {
            Field::of(world, &setup, |field| casting::advance(field, &casters));
        });
        let (setup, mut rocks) = (Setup::of(world), Rows::new(world));
        ecs::system(world, Phase::Act, "settle rocks", move |world| {
            Field::of(world, &setup, |field| pulls::settle(field, &mut rocks));
        });
        let (setup, mut acting, mut things) = (Setup::of(world), Vec::new(), (Rows::new(world), Rows::new(world)));
        ecs::system(world, Phase::Act, "perform acts", move |world| {
            world.get::<&Acting>(|latest| acting.clone_from(&latest.0));
            Field::of(world, &setup, |field| {
                for &(id, cast) in &acting {
                    if let Some(mut caster) = field.census.find(id) {
                        caster.power *= if caster.is_hero { field.setup.outfit.power(cast.ability) } else { 1.0 };
                        perform(
                            field,
                            &caster,
                            &Layout::new(field.setup, caster.kind, caster.body.position(), cast),
                            &mut things,
                        );
                    }
                }
            });
        });
        let (setup, mut missiles) = (Setup::of(world), Rows::new(world));
        ecs::system(world, Phase::Act, "fly shots", move |world| {
            Field::of(world, &setup, |field| missiles.update(world, |id, missile| shots::fly(field, id, missile)));
        });
        let (setup, mut rings) = (Setup::of(world), Rows::new(world));
        ecs::system(world, Phase::Act, "spread waves", move |world| {
            Field::of(world, &setup, |field| rings.update(world, |id, ring| waves::spread(field, id, ring)));
        });
    }
}

/// One tick of an active stage.
fn perform(
    field: &mut Field<'_>,
    caster: &Seen,
    layout: &Layout<'_>,
    (rocks, corpses): &mut (Rows<Rock>, Rows<Corpse>),
) {
    let (ability, cast): (&Ability, _) = (layout.ability, layout.cast);
    let pulses_left = ability.pulse_ticks().filter(|&tick| tick >= cast.elapsed).count();
    let is_pulse = ability.pulse_ticks().any(|tick| tick == cast.elapsed);
    strikes::strike(field, caster, layout, is_pulse);
    pulls::pull(field, caster, layout, rocks);
    if !is_pulse {
        return;
    }
    let (shape, splash) = (layout.strike(), layout.splash());
    field.events.0.push(Event::Struck {
        by: caster.id,
        ability: cast.ability,
        at: layout.origin,
        direction: cast.aim,
        shape,
        splash,
    });
    shots::fire(field, caster, layout);
    waves::start(field, caster, layout);
    ground::lay(field, caster, layout, (rocks, pulses_left));
    field.world.get::<&mut Summonses>(|called| summons::call(field, caster, ability, called));
    summons::swallow(field, caster, ability, corpses);
    if let Some((guard, entity)) = ability.guard.zip(ecs::find(field.world, caster.id)) {
        entity.get::<&mut Status>(|status| status.guard.renew(guard.share.0, guard.lasts.0));
    }
}

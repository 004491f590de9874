//! Calling up enemies, and taking in their corpses.

use ::components::{Corpse, Event, Seen, Status, Summons, Summonses};
use ecs::Rows;
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::Vec2;
use rules::Ability;

use crate::Field;
use crate::ground::draw;

/// Nothing is summoned into a level that holds this many creatures.
const MOST_CREATURES: usize = 20_000;

pub(crate) fn call(field: &Field<'_>, caster: &Seen, ability: &Ability, called: &mut Summonses) {
    let Some(summon) = ability.summon.as_ref().filter(|_| field.census.all().len() < MOST_CREATURES) else { return };
    let (setup, mut luck, mut marked) = (field.setup, field.luck(caster, "summon"), Vec::new());
    for kind in (0..summon.each.0).flat_map(|_| &summon.enemies).map(rules::Link::kind) {
        if marked.is_empty() {
            marked.extend(summon.marker.iter().flat_map(|marker| setup.level.places(marker)));
        }
        let centre = draw(&mut marked, &mut luck).map_or(caster.body.at, |place| setup.locate(place));
        let at = setup.navmesh().slide(
            centre,
            Vec2::from(luck.in_disc()) * summon.within.0.max(0.1),
            setup.rules[kind].radius.0,
        );
        called.0.push(Summons { by: caster.id, kind, at, is_frozen: summon.frozen });
    }
}

pub(crate) fn swallow(field: &mut Field<'_>, caster: &Seen, ability: &Ability, corpses: &mut Rows<Corpse>) {
    let Some((swallow, entity)) = ability.swallow.as_ref().zip(ecs::find(field.world, caster.id)) else { return };
    corpses.update(field.world, |_, corpse| {
        let is_near = plan::of(corpse.at).distance(caster.body.in_plan()) <= caster.radius + swallow.reach.0;
        if is_near && corpse.kind == swallow.corpse.kind() && corpse.ticks_left > 0 {
            corpse.ticks_left = 0;
            entity.get::<&mut Status>(|status| status.size = (status.size + swallow.grows.0).min(swallow.largest.0));
            field.events.0.push(Event::Swallowed { by: caster.id, corpse: corpse.of, at: corpse.at });
        }
        corpse.ticks_left > 0
    });
}

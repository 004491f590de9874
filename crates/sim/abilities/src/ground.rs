//! Chooses where pools and blasts fall.

use ::components::{Patch, Rock, RockState, Seen};
use determinism::Rng;
use ecs::Rows;
use geometry::{Area, plan};
use glam::{Vec2, Vec3};
use rules::Ground;

use crate::{Field, Layout};

/// One patch tries this many places to keep clear of the others of its pulse.
const TRIES: u8 = 6;

/// `pulses_left` counts this one.
pub(crate) fn lay(
    field: &mut Field<'_>,
    caster: &Seen,
    layout: &Layout<'_>,
    (rocks, pulses_left): (&mut Rows<Rock>, usize),
) {
    let (Some(ground), Some(hero)) = (&layout.ability.ground, field.census.hero()) else { return };
    let is_held = |rock: &Rock| rock.state == RockState::Swallowed(caster.id);
    let mut count = usize::from(ground.count.0);
    if ground.rocks {
        count = count.min(rocks.read().iter().filter(|(_, rock)| is_held(rock)).count().div_ceil(pulses_left));
    }
    let places = choose(field, caster, (ground, count), &hero);
    for &at in &places {
        Patch::spawn(
            field.world,
            ground.hazard.kind(),
            [layout.origin + Vec3::Y * layout.height, at],
            caster.as_attacker(),
        );
    }
    if ground.rocks {
        let (mut places, falling) =
            (places.into_iter(), RockState::Falling(field.setup.rules[ground.hazard.kind()].delay.0));
        rocks.update(field.world, |_, rock| {
            *rock = is_held(rock).then(|| places.next()).flatten().map_or(*rock, |at| Rock { at, state: falling });
            true
        });
    }
}

/// Takes one out at random.
pub(crate) fn draw<T>(from: &mut Vec<T>, luck: &mut Rng) -> Option<T> {
    (!from.is_empty()).then(|| from.remove(luck.below(from.len())))
}

fn choose(field: &Field<'_>, caster: &Seen, (ground, count): (&Ground, usize), hero: &Seen) -> Vec<Vec3> {
    let (setup, mut luck, centre) = (field.setup, field.luck(caster, "ground"), hero.body.in_plan());
    let (mut foes, radius) = (Vec::new(), setup.rules[ground.hazard.kind()].radius.0);
    field.census.touching(&Area::disc(centre, ground.within.0), hero.body.at.position.y, |foe| {
        let is_worth_it = caster.as_attacker().is_foe_of(foe) && !setup.rules[foe.kind].harmless;
        foes.extend((is_worth_it && setup.is_in_sight(hero.body.position(), foe.body.position())).then_some(*foe));
    });
    foes.sort_unstable_by_key(|foe| foe.id);
    let aimed = std::iter::from_fn(|| draw(&mut foes, &mut luck)).take(count.min(ground.aimed.into()));
    let mut places: Vec<Vec3> = aimed.map(|foe| foe.body.at.position).collect();

    if let Some(marker) = &ground.marker {
        let mut marked: Vec<Vec2> = setup.level.places(marker).collect();
        marked.sort_by(|a, b| a.distance_squared(centre).total_cmp(&b.distance_squared(centre)));
        marked.truncate(marked.partition_point(|place| place.distance(centre) <= ground.within.0).max(count));
        let drawn = std::iter::from_fn(|| draw(&mut marked, &mut luck)).take(count - places.len());
        places.extend(drawn.map(|place| setup.locate(place).position).collect::<Vec<_>>());
        return places;
    }
    while places.len() < count {
        let tries = (0..TRIES)
            .map(|_| setup.navmesh().slide(hero.body.at, Vec2::from(luck.in_disc()) * ground.within.0, 0.5).position);
        let room = |at: &Vec3| places.iter().map(|other| plan::of(*other - *at).length()).fold(radius * 2.2, f32::min);
        let best = tries.reduce(|best, other| if room(&other) > room(&best) { other } else { best });
        places.extend(best);
    }
    places
}

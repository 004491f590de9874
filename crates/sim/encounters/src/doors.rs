use ::components::{Census, ClosedDoors, Event, Events, Setup};
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::Vec2;
use level::{Door, Wiring};
use navmesh_core::Doors;

use crate::Story;
use crate::story::Members;

/// A locked door opens as she comes this near its leaf.
const UNLOCKS_M: f32 = 3.0;

fn numbered<'a>(setup: &'a Setup, wiring: &'a Wiring) -> impl Iterator<Item = (u8, &'a Door, &'a [usize])> {
    (0..=u8::MAX)
        .zip(&setup.level.doors)
        .zip(&wiring.doors)
        .map(|((number, door), guards)| (number, door, guards.as_slice()))
}

fn is_barred(story: &Story, (number, door, guards): (u8, &Door, &[usize])) -> bool {
    !door.seals && (!story.are_done(guards) || (door.locked && !story.unlocked.contains(number)))
}

pub(crate) fn at_start(setup: &Setup, wiring: &Wiring, story: &Story) -> Doors {
    numbered(setup, wiring).filter(|&door| is_barred(story, door)).map(|(number, ..)| number).collect()
}

/// It shuts only with her and a roused guard both within, so it can neither shut her out nor shut her in alone.
fn is_sealed(
    setup: &Setup,
    (door, guards): (&Door, &[usize]),
    hero: (Vec2, f32),
    members: &Query<Members<'_>>,
) -> bool {
    let beyond = |at: Vec2| (at - door.at).dot(plan::heading(door.yaw.to_radians()));
    let inward =
        guards.iter().find_map(|&guard| setup.level.packs.get(guard)).map_or(1.0, |pack| beyond(pack.at).signum());
    let (is_inside, mut is_kept) = (|at: Vec2| beyond(at) * inward > (door.depth.0 + hero.1) * 0.5, false);
    if is_inside(hero.0) {
        members.each(|(member, body, health, mood)| {
            is_kept |= mood.is_alert && health.0 > 0.0 && guards.contains(&member.0) && is_inside(body.in_plan());
        });
    }
    is_kept
}

pub(crate) fn work(world: &World, setup: &Setup, wiring: &Wiring, (members, risen): (&Query<Members<'_>>, &[usize])) {
    world.get::<(&mut Story, &Census, &mut ClosedDoors, &mut Events)>(|(story, census, closed, events)| {
        let Some(hero) = census.hero() else { return };
        let here = hero.body.in_plan();
        for (number, door, guards) in numbered(setup, wiring) {
            let are_done = story.are_done(guards);
            if door.locked && are_done && plan::nearest_on_outline(&door.outline(), here).distance(here) < UNLOCKS_M {
                story.unlocked.set(number, true);
            }
            let is_between_waves = closed.0.contains(number) && guards.iter().any(|guard| risen.contains(guard));
            let is_shut_in = door.seals
                && !are_done
                && (is_between_waves || is_sealed(setup, (door, guards), (here, hero.radius), members));
            let is_closed = is_shut_in || is_barred(story, (number, door, guards));
            if is_closed != closed.0.contains(number) {
                closed.0.set(number, is_closed);
                events
                    .0
                    .push(Event::DoorMoved { is_open: !is_closed, at: plan::lift(door.at, hero.body.at.position.y) });
            }
        }
    });
}

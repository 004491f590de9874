//! Starts and advances abilities, for the hero and enemies alike, and finds whom they strike.
//!
//! A blow lands once, as its active stage starts, on each foe that its shape touches and no wall hides.

use ::components::{Action, Cast, Census, Event, Events, Hit, Hits, Intent, Reaction, Seen, Setup};
use animation::Pose;
use determinism::StableId;
use ecs::{Id, Phase};
use flecs_ecs::prelude::*;
use geometry::{Sector, plan};
use glam::Vec2;

/// A foe farther above or below is on another floor.
const VERTICAL_REACH_M: f32 = 2.0;

type Casters<'a> = (&'a Id, &'a Intent, &'a Reaction, &'a mut Action);

/// Those whose active stage starts in this tick.
#[derive(Component, Default)]
struct Strikers(Vec<(StableId, Cast)>);

#[derive(Component)]
pub struct AbilitiesModule;

impl Module for AbilitiesModule {
    fn module(world: &World) {
        world.set(Strikers::default());
        let (setup, casters) = (Setup::of(world), world.new_query::<Casters<'_>>());
        ecs::system(world, Phase::Act, "advance abilities", move |world| advance_abilities(world, &setup, &casters));
        let setup = Setup::of(world);
        ecs::system(world, Phase::Act, "land blows", move |world| land_blows(world, &setup.now(world)));
    }
}

fn advance_abilities(world: &World, setup: &Setup, casters: &Query<Casters<'_>>) {
    world.get::<&mut Strikers>(|strikers| {
        casters.each(|(id, intent, reaction, action)| {
            if reaction.frozen_ticks > 0 {
                return;
            }
            let continued = action.0.filter(|_| !intent.cancel).map(|mut cast| {
                cast.elapsed += 1;
                cast
            });
            action.0 = intent.cast.or(continued).filter(|cast| cast.elapsed < setup.rules[cast.ability].ticks());
            strikers.0.extend(
                action.0.filter(|cast| cast.elapsed == setup.rules[cast.ability].wind_up.0).map(|cast| (id.0, cast)),
            );
        });
        strikers.0.sort_unstable_by_key(|&(id, _)| id);
    });
}

/// It follows the clip alone: nothing that is only for show moves it.
fn splash(setup: &Setup, attacker: &Seen, cast: Cast) -> Option<Sector> {
    let (ability, rig, mut pose) =
        (&setup.rules[cast.ability], setup.rigs.get(attacker.kind.index())?, Pose::default());
    let (splash, clip) = (ability.splash.as_ref()?, rig.clip(&ability.clip).or_else(|| rig.clip("attack"))?);
    pose.sample(rig, Some(clip), clip.seconds_at_progress(2.0));
    let offset = plan::of(pose.model_from_joint(rig, rig.joint_named(&splash.joint)?).translation.into());
    let apex = attacker.body.in_plan() + cast.aim * offset.y - cast.aim.perp() * offset.x;
    Some(Sector { apex, direction: Vec2::X, radius: splash.radius.0, half_angle_radians: std::f32::consts::PI })
}

fn land_blows(world: &World, setup: &Setup) {
    world.get::<(&mut Strikers, &Census, &mut Hits, &mut Events)>(|(strikers, census, hits, events)| {
        for (id, cast) in strikers.0.drain(..) {
            let (Some(attacker), Some(strike)) = (census.find(id), setup.rules[cast.ability].strike) else { continue };
            let (from, shape) = (attacker.body.at, strike.shape(attacker.body.in_plan(), cast.aim));
            let splash = splash(setup, &attacker, cast);
            events.0.push(Event::Struck { by: id, ability: cast.ability, shape, splash, y: from.position.y });
            let reach_m = splash.map_or(0.0, |splash| splash.apex.distance(shape.apex) + splash.radius);
            census.around(shape.apex, shape.radius.max(reach_m), |victim| {
                let (position, in_plan) = (victim.body.at.position, victim.body.in_plan());
                let is_touched = [shape].iter().chain(&splash).any(|shape| shape.distance(in_plan) <= victim.radius)
                    && (position.y - from.position.y).abs() <= VERTICAL_REACH_M;
                if victim.is_hero != attacker.is_hero && is_touched && setup.navmesh().is_clear(from, in_plan, 0.0) {
                    hits.0.push(Hit {
                        attacker: id,
                        victim: victim.id,
                        strike,
                        direction: attacker.body.aim_at(position),
                    });
                }
            });
        }
    });
}

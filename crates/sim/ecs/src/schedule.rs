use std::panic::Location;
use std::sync::{Arc, Mutex, PoisonError};

use flecs_ecs::prelude::*;
use profiler::Scope;

/// The parts of a tick, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Phase {
    /// Who is where.
    Sense,
    /// What each creature wants.
    Decide,
    /// Abilities start, advance and strike.
    Act,
    /// Hits hurt and kill.
    Resolve,
    Move,
    /// What that means for the level.
    Conclude,
    /// Removed entities go.
    Clean,
}

type Body = Arc<Mutex<Option<Box<dyn FnMut(&World) + Send>>>>;

#[derive(Component, Default)]
struct Schedule {
    /// In the order in which they run.
    systems: Vec<(Phase, Entity)>,
    bodies: Vec<Body>,
}

pub(crate) fn install(world: &World) {
    world.set(Schedule::default());
}

/// What to run in a tick. Each system must see what the one before it spawned, and flecs's pipeline would check its
/// whole order again after every one of them.
pub(crate) fn order(world: &World) -> Vec<Entity> {
    world.get::<&Schedule>(|schedule| schedule.systems.iter().map(|&(_, system)| system).collect())
}

/// Adds a system that runs once a tick, inside a profiler scope of the same name.
#[track_caller]
pub fn system(world: &World, phase: Phase, name: &'static str, mut run: impl FnMut(&World) + Send + 'static) {
    let scope = Scope::new(name, Location::caller());
    let body: Body = Arc::new(Mutex::new(Some(Box::new(move |world: &World| {
        let _scope = scope.enter();
        run(world);
    }))));
    let held = Arc::clone(&body);
    let system = world.system_named::<()>(name).run(move |mut iterator| {
        while iterator.next() {}
        if let Some(run) = body.lock().unwrap_or_else(PoisonError::into_inner).as_mut() {
            run(&iterator.real_world());
        }
    });
    world.get::<&mut Schedule>(|schedule| {
        schedule.bodies.push(held);
        let place = schedule.systems.partition_point(|&(other, _)| other <= phase);
        schedule.systems.insert(place, (phase, system.id()));
    });
}

pub(crate) fn drop_systems(world: &World) {
    for body in world.get::<&mut Schedule>(|schedule| std::mem::take(&mut schedule.bodies)) {
        *body.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

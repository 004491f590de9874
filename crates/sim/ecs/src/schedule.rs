use std::panic::Location;
use std::sync::{Arc, Mutex, PoisonError};

use flecs_ecs::prelude::*;
use profiler::Scope;

/// The parts of a tick, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

const PHASES: [Phase; 7] =
    [Phase::Sense, Phase::Decide, Phase::Act, Phase::Resolve, Phase::Move, Phase::Conclude, Phase::Clean];

type Body = Arc<Mutex<Option<Box<dyn FnMut(&World) + Send>>>>;

#[derive(Component)]
struct Schedule {
    phases: [Entity; PHASES.len()],
    bodies: Vec<Body>,
}

pub(crate) fn install(world: &World) {
    let mut previous = None;
    let phases = PHASES.map(|phase| {
        let entity = world.entity_named(&format!("{phase:?}")).add(id::<flecs::pipeline::Phase>());
        if let Some(previous) = previous.replace(entity) {
            entity.depends_on(previous);
        }
        entity.id()
    });
    world.set(Schedule { phases, bodies: Vec::new() });
}

/// Adds a system that runs once a tick, inside a profiler scope of the same name.
#[track_caller]
pub fn system(world: &World, phase: Phase, name: &'static str, mut run: impl FnMut(&World) + Send + 'static) {
    let scope = Scope::new(name, Location::caller());
    let body: Body = Arc::new(Mutex::new(Some(Box::new(move |world: &World| {
        let _scope = scope.enter();
        run(world);
    }))));
    let phase = world.get::<&mut Schedule>(|schedule| {
        schedule.bodies.push(Arc::clone(&body));
        schedule.phases[phase as usize]
    });
    // Immediate, so that what one system spawns the next one sees.
    world.system_named::<()>(name).kind(phase).immediate(true).run(move |mut iterator| {
        while iterator.next() {}
        if let Some(run) = body.lock().unwrap_or_else(PoisonError::into_inner).as_mut() {
            run(&iterator.real_world());
        }
    });
}

pub(crate) fn drop_systems(world: &World) {
    for body in world.get::<&mut Schedule>(|schedule| std::mem::take(&mut schedule.bodies)) {
        *body.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

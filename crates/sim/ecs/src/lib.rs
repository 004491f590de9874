//! The flecs glue: phases, profiled systems, stable ids, deferred removal and snapshots.
//!
//! flecs stays on one thread, and its entity ids and table order never leave this crate: they differ after a
//! restore. A system that depends on order sorts by [`Id`] first, and runs rayon over plain slices.

mod directory;
mod rows;
mod schedule;
mod snapshot;

use std::sync::{Mutex, PoisonError};

pub use directory::{Id, entities, find, find_named, remove, spawn};
use flecs_ecs::prelude::*;
pub use rows::Rows;
pub use schedule::{Phase, system};
pub use snapshot::{Damaged, describe, saved_component, saved_singleton};

/// flecs keeps process-wide state that making or ending a world changes.
static WORLDS: Mutex<()> = Mutex::new(());

/// One world and its systems.
pub struct Ecs {
    /// `None` only while it is being dropped.
    world: Option<World>,
    systems: Vec<Entity>,
}

impl Ecs {
    /// `import` adds the modules. Within a phase, systems run in the order in which they were added.
    pub fn new(import: impl FnOnce(&World)) -> Self {
        let _alone = WORLDS.lock().unwrap_or_else(PoisonError::into_inner);
        let world = World::new();
        schedule::install(&world);
        directory::install(&world);
        snapshot::install(&world);
        import(&world);
        system(&world, Phase::Clean, "remove entities", directory::remove_doomed);
        Self { systems: schedule::order(&world), world: Some(world) }
    }

    pub fn world(&self) -> &World {
        self.world.as_ref().expect("the world lives until the drop")
    }

    /// Runs every phase once.
    pub fn tick(&mut self) {
        let world = self.world();
        for &system in &self.systems {
            world.system_from(world.entity_from_id(system)).run();
        }
    }

    /// All saved state, in an order that depends only on that state.
    pub fn snapshot(&self) -> Vec<u8> {
        snapshot::write(self.world())
    }

    /// Replaces all saved state by a snapshot of a world with the same modules.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), Damaged> {
        snapshot::read(self.world(), bytes)
    }
}

impl Drop for Ecs {
    fn drop(&mut self) {
        // Systems own queries, and a query must not outlive its world.
        schedule::drop_systems(self.world());
        let _alone = WORLDS.lock().unwrap_or_else(PoisonError::into_inner);
        self.world = None;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use determinism::StableId;
    use serde::{Deserialize, Serialize};

    use super::*;

    #[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
    struct Fuse(u32);

    #[derive(Component, Default, Serialize, Deserialize)]
    struct Log(Vec<String>);

    fn log(world: &World, entry: String) {
        world.get::<&mut Log>(|log| log.0.push(entry));
    }

    /// Fuses burn down and are removed. A later phase, added earlier, counts them.
    fn fuses() -> Ecs {
        Ecs::new(|world| {
            saved_component::<Fuse>(world);
            saved_singleton::<Log>(world);
            let (counted, burning) = (world.new_query::<&Fuse>(), world.new_query::<(&Id, &mut Fuse)>());
            system(world, Phase::Conclude, "count", move |world| log(world, format!("{} fuses", counted.count())));
            system(world, Phase::Act, "burn", move |world| {
                log(world, "burn".to_owned());
                burning.each(|(id, fuse)| {
                    fuse.0 -= 1;
                    if fuse.0 == 0 {
                        remove(world, id.0);
                        remove(world, id.0);
                    }
                });
            });
        })
    }

    #[test]
    fn removal_waits_for_the_end_of_the_tick_and_ids_are_never_reused() {
        let mut ecs = fuses();
        spawn(ecs.world(), Some("short")).1.set(Fuse(1));
        spawn(ecs.world(), Some("long")).1.set(Fuse(5));
        ecs.tick();
        ecs.tick();
        ecs.world().get::<&Log>(|log| assert_eq!(log.0, ["burn", "2 fuses", "burn", "1 fuses"]));
        assert_eq!(["short", "long"].map(|name| find_named(ecs.world(), name)), [None, Some(StableId(1))]);
        assert!(find(ecs.world(), StableId(0)).is_none());
        assert_eq!(find(ecs.world(), StableId(1)).unwrap().cloned::<&Fuse>().0, 3);
        assert_eq!(spawn(ecs.world(), None).0, StableId(2));
    }

    #[test]
    fn a_restored_world_continues_as_the_first_did() {
        let (mut first, mut second) = (fuses(), fuses());
        for length in [3, 1, 9, 4] {
            spawn(first.world(), Some(&format!("fuse {length}"))).1.set(Fuse(length));
            spawn(second.world(), None).1.set(Fuse(100));
        }
        spawn(first.world(), None);
        first.tick();
        let snapshot = first.snapshot();
        second.restore(&snapshot).unwrap();
        assert_eq!(find_named(second.world(), "fuse 9"), Some(StableId(2)));
        for _ in 0..5 {
            assert_eq!(first.snapshot(), second.snapshot());
            first.tick();
            second.tick();
        }
        let before = second.snapshot();
        for cut in 0..snapshot.len() {
            assert!(second.restore(&snapshot[..cut]).is_err());
            assert_eq!(second.snapshot(), before);
        }
    }

    #[test]
    fn dropping_a_world_frees_its_singletons() {
        #[derive(Component)]
        struct Held(Arc<u8>);
        let shared = Arc::new(7);
        let ecs = Ecs::new(|world| world.set(Held(Arc::clone(&shared))));
        assert_eq!(ecs.world().get::<&Held>(|held| *held.0), 7);
        drop(ecs);
        assert_eq!(Arc::strong_count(&shared), 1);
    }
}

use std::collections::BTreeMap;

use determinism::StableId;
use flecs_ecs::prelude::*;

/// Every spawned entity has one.
#[derive(Component, Clone, Copy, Debug)]
pub struct Id(pub StableId);

#[derive(Component, Default)]
pub(crate) struct Directory {
    pub(crate) next_id: u32,
    pub(crate) entities: BTreeMap<StableId, (Entity, Option<String>)>,
    names: BTreeMap<String, StableId>,
    doomed: Vec<StableId>,
}

pub(crate) fn install(world: &World) {
    world.component::<Id>();
    world.set(Directory::default());
}

/// Makes an entity with the next id. If two share a name, the name finds the later one.
pub fn spawn<'w>(world: &'w World, name: Option<&str>) -> (StableId, EntityView<'w>) {
    let id = StableId(world.get::<&Directory>(|directory| directory.next_id));
    (id, spawn_as(world, id, name.map(str::to_owned)))
}

pub(crate) fn spawn_as(world: &World, id: StableId, name: Option<String>) -> EntityView<'_> {
    let entity = world.entity().set(Id(id));
    world.get::<&mut Directory>(|directory| {
        directory.next_id = directory.next_id.max(id.0 + 1);
        directory.names.extend(name.clone().map(|name| (name, id)));
        directory.entities.insert(id, (entity.id(), name));
    });
    entity
}

pub fn find(world: &World, id: StableId) -> Option<EntityView<'_>> {
    let entity = world.get::<&Directory>(|directory| directory.entities.get(&id).map(|&(entity, _)| entity))?;
    Some(world.entity_from_id(entity))
}

pub fn find_named(world: &World, name: &str) -> Option<StableId> {
    world.get::<&Directory>(|directory| directory.names.get(name).copied())
}

/// Every entity in order of id, with its name or else an empty one.
pub fn entities(world: &World) -> Vec<(StableId, String)> {
    world.get::<&Directory>(|directory| {
        directory.entities.iter().map(|(&id, (_, name))| (id, name.clone().unwrap_or_default())).collect()
    })
}

/// Removes the entity at the end of this tick. Until then every system still finds it.
pub fn remove(world: &World, id: StableId) {
    world.get::<&mut Directory>(|directory| directory.doomed.push(id));
}

pub(crate) fn remove_doomed(world: &World) {
    world.get::<&mut Directory>(|Directory { entities, names, doomed, .. }| {
        for (id, (entity, name)) in doomed.drain(..).filter_map(|id| entities.remove_entry(&id)) {
            if let Some(name) = name.filter(|name| names.get(name) == Some(&id)) {
                names.remove(&name);
            }
            world.entity_from_id(entity).destruct();
        }
    });
}

pub(crate) fn remove_all(world: &World) {
    for (entity, _) in world.get::<&mut Directory>(std::mem::take).entities.into_values() {
        world.entity_from_id(entity).destruct();
    }
}

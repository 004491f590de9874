//! A snapshot is the directory, then one column for each saved type, in the order of registration.

use std::fmt::Debug;

use determinism::StableId;
use flecs_ecs::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::directory::{self, Directory};
use crate::{Id, find};

/// The bytes are not a snapshot of a world with these modules. The world is unchanged.
#[derive(Debug, thiserror::Error)]
#[error("the snapshot is damaged, or is of another kind of world")]
pub struct Damaged;

type Apply = Box<dyn FnOnce(&World)>;

#[derive(Clone, Copy)]
struct Column {
    write: fn(&World, Vec<u8>) -> Vec<u8>,
    read: fn(&mut &[u8]) -> Result<Apply, Damaged>,
    describe: fn(EntityView<'_>) -> Option<(&'static str, String)>,
}

#[derive(Component, Default)]
struct Columns(Vec<Column>);

pub(crate) fn install(world: &World) {
    world.set(Columns::default());
}

fn put(value: &impl Serialize, bytes: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(value, bytes).expect("saved types have a known length")
}

fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, Damaged> {
    let (value, rest) = postcard::take_from_bytes(bytes).map_err(|_| Damaged)?;
    *bytes = rest;
    Ok(value)
}

/// Registers a component as part of the state. It is `Copy` because flecs leaks what a deleted component owns.
pub fn saved_component<T>(world: &World)
where
    T: ComponentId<UnderlyingType = T>
        + DataComponent
        + ComponentType<Struct>
        + Copy
        + Debug
        + Serialize
        + DeserializeOwned,
{
    world.component::<T>();
    let column = Column {
        describe: |entity| {
            let name = std::any::type_name::<T>().rsplit("::").next()?;
            entity.try_get::<&T>(|value| (name, format!("{value:?}")))
        },
        write: |world, bytes| {
            let mut rows = Vec::new();
            world.each::<(&Id, &T)>(|(id, value)| rows.push((id.0, *value)));
            rows.sort_unstable_by_key(|&(id, _)| id);
            put(&rows, bytes)
        },
        read: |bytes| {
            let rows: Vec<(StableId, T)> = take(bytes)?;
            Ok(Box::new(|world| {
                for (entity, value) in rows.into_iter().filter_map(|(id, value)| Some((find(world, id)?, value))) {
                    entity.set(value);
                }
            }))
        },
    };
    world.get::<&mut Columns>(|columns| columns.0.push(column));
}

/// Adds a singleton, at its default, as part of the state.
pub fn saved_singleton<T>(world: &World)
where
    T: ComponentId<UnderlyingType = T> + DataComponent + ComponentType<Struct> + Default + Serialize + DeserializeOwned,
{
    world.set(T::default());
    let column = Column {
        describe: |_| None,
        write: |world, bytes| world.get::<&T>(|value| put(value, bytes)),
        read: |bytes| {
            let value: T = take(bytes)?;
            Ok(Box::new(|world| world.get::<&mut T>(|held| *held = value)))
        },
    };
    world.get::<&mut Columns>(|columns| columns.0.push(column));
}

fn columns(world: &World) -> Vec<Column> {
    world.get::<&Columns>(|columns| columns.0.clone())
}

/// The name and value of each saved component of an entity, for people.
pub fn describe(world: &World, id: StableId) -> Vec<(&'static str, String)> {
    columns(world).iter().filter_map(|column| (column.describe)(find(world, id)?)).collect()
}

pub(crate) fn write(world: &World) -> Vec<u8> {
    let bytes = world.get::<&Directory>(|directory| {
        let entities: Vec<_> = directory.entities.iter().map(|(id, (_, name))| (id, name)).collect();
        put(&(directory.next_id, entities), Vec::new())
    });
    columns(world).iter().fold(bytes, |bytes, column| (column.write)(world, bytes))
}

pub(crate) fn read(world: &World, mut bytes: &[u8]) -> Result<(), Damaged> {
    puffin::profile_scope!("restore a snapshot");
    let (next_id, entities): (u32, Vec<(StableId, Option<String>)>) = take(&mut bytes)?;
    let columns = columns(world).iter().map(|column| (column.read)(&mut bytes)).collect::<Result<Vec<_>, _>>()?;
    if !bytes.is_empty() || entities.iter().any(|(id, _)| id.0 >= next_id) {
        return Err(Damaged);
    }
    directory::remove_all(world);
    for (id, name) in entities {
        directory::spawn_as(world, id, name);
    }
    world.get::<&mut Directory>(|directory| directory.next_id = next_id);
    columns.into_iter().for_each(|apply| apply(world));
    Ok(())
}

use determinism::StableId;
use flecs_ecs::prelude::*;

use crate::{Id, remove};

/// One component of every entity that has it, worked through in order of id.
pub struct Rows<T: ComponentId + 'static> {
    query: Query<(&'static Id, &'static mut T)>,
    rows: Vec<(StableId, T)>,
}

impl<T: ComponentId<UnderlyingType = T> + DataComponent + ComponentType<Struct> + Copy> Rows<T> {
    pub fn new(world: &World) -> Self {
        Self { query: world.new_query::<(&Id, &mut T)>(), rows: Vec::new() }
    }

    /// Copies of them, as they are now.
    pub fn read(&mut self) -> &[(StableId, T)] {
        self.rows.clear();
        self.query.each(|(id, value)| self.rows.push((id.0, *value)));
        self.rows.sort_unstable_by_key(|&(id, _)| id);
        &self.rows
    }

    /// Lets `change` work on each. An entity for which it returns false is removed.
    pub fn update(&mut self, world: &World, mut change: impl FnMut(StableId, &mut T) -> bool) {
        if self.read().is_empty() {
            return;
        }
        for (id, value) in &mut self.rows {
            if !change(*id, value) {
                remove(world, *id);
            }
        }
        self.query.each(|(id, value)| {
            if let Ok(index) = self.rows.binary_search_by_key(&id.0, |&(id, _)| id) {
                *value = self.rows[index].1;
            }
        });
    }
}

use determinism::StableId;
use ecs::Id;
use flecs_ecs::prelude::*;
use glam::Vec2;
use rules::{CreatureKind, Rules};
use spatial::PointGrid;

use crate::{Body, Health, Kind};

const CELL_M: f32 = 3.0;

/// A living creature, as it was when the tick began.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Seen {
    pub id: StableId,
    pub kind: CreatureKind,
    pub is_hero: bool,
    pub body: Body,
    pub radius: f32,
}

/// Every living creature, in order of id.
#[derive(Component, Debug, Default)]
pub struct Census {
    all: Vec<Seen>,
    grid: PointGrid,
    largest_radius: f32,
    hero: Option<usize>,
}

impl Census {
    pub(crate) fn take(&mut self, rules: &Rules, creatures: &Query<(&Id, &Kind, &Body, &Health)>) {
        self.all.clear();
        creatures.each(|(id, kind, &body, health)| {
            if health.0 > 0.0 {
                self.all.push(Seen {
                    id: id.0,
                    kind: kind.0,
                    is_hero: kind.0 == CreatureKind::HERO,
                    body,
                    radius: rules[kind.0].radius.0,
                });
            }
        });
        self.all.sort_unstable_by_key(|seen| seen.id);
        self.grid.rebuild(CELL_M, self.all.iter().map(|seen| seen.body.in_plan()));
        self.largest_radius = self.all.iter().map(|seen| seen.radius).fold(0.0, f32::max);
        self.hero = self.all.iter().position(|seen| seen.is_hero);
    }

    /// `None` once she is dead.
    pub fn hero(&self) -> Option<Seen> {
        self.hero.map(|index| self.all[index])
    }

    pub fn find(&self, id: StableId) -> Option<Seen> {
        self.all.binary_search_by_key(&id, |seen| seen.id).ok().map(|index| self.all[index])
    }

    /// Calls `visit` for at least every creature that a disc touches.
    pub fn around(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(&Seen)) {
        self.grid.within(centre, radius + self.largest_radius, |index| visit(&self.all[index]));
    }
}

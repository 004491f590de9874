use determinism::StableId;
use ecs::Id;
use flecs_ecs::prelude::*;
use geometry::Area;
use glam::Vec2;
use rules::{CreatureKind, Rules};
use spatial::PointGrid;

use crate::{Action, Attacker, Body, Health, Kind, Status};

const CELL_M: f32 = 3.0;
/// One who is farther above or below is on another floor.
const VERTICAL_REACH_M: f32 = 2.0;
/// Within a reach, the ground may rise by this much more for each metre.
const SLOPE: f32 = 0.35;

pub(crate) type Counted<'a> = (&'a Id, &'a Kind, &'a Body, &'a Health, &'a Action, &'a Status);

/// A living creature, as it was when the tick began.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Seen {
    pub id: StableId,
    pub kind: CreatureKind,
    pub is_hero: bool,
    pub body: Body,
    pub radius: f32,
    /// Nothing touches it.
    pub is_dashing: bool,
    /// Multiplies its damage.
    pub power: f32,
}

impl Seen {
    pub fn as_attacker(&self) -> Attacker {
        Attacker { id: self.id, kind: self.kind, power: self.power }
    }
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
    pub(crate) fn take(&mut self, rules: &Rules, creatures: &Query<Counted<'_>>) {
        self.all.clear();
        creatures.each(|(id, kind, &body, health, action, status)| {
            if health.0 > 0.0 {
                self.all.push(Seen {
                    id: id.0,
                    kind: kind.0,
                    is_hero: kind.0 == CreatureKind::HERO,
                    body,
                    radius: rules[kind.0].radius.0 * status.size,
                    is_dashing: action.0.is_some_and(|cast| cast.dash_speed(rules).is_some()),
                    power: rules[kind.0].power.0 * status.size,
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

    pub fn all(&self) -> &[Seen] {
        &self.all
    }

    /// Calls `visit` for each creature that an area touches, on the floor whose height at its origin is `y`.
    pub fn touching(&self, area: &Area, y: f32, mut visit: impl FnMut(&Seen)) {
        self.around(area.origin, area.bounding_radius(), |seen| {
            let at = seen.body.in_plan();
            let is_level =
                (seen.body.at.position.y - y).abs() <= VERTICAL_REACH_M.max(at.distance(area.origin) * SLOPE);
            if is_level && area.distance(at) <= seen.radius {
                visit(seen);
            }
        });
    }

    /// Calls `visit` for at least every creature that a disc touches.
    pub fn around(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(&Seen)) {
        self.grid.within(centre, radius + self.largest_radius, |index| visit(&self.all[index]));
    }
}

//! Steering by a field that many share.

use geometry::plan;
use glam::Vec2;
use navmesh_core::Doors;
use navmesh_funnel::Heading;
use navmesh_search::{Field, Lead, Roadmap, Search, Turn};
use serde::{Deserialize, Serialize};

use crate::Trip;

/// A chaser looks about it again after this many ticks for each metre that it has left, within these limits.
const TICKS_PER_METRE: f32 = 3.0;
const LOOK_TICKS: [f32; 2] = [8.0, 200.0];
/// One who is cut off looks as often as one who is this far away.
const CUT_OFF_M: f32 = 10.0;
/// It aims this many radii wide of a corner.
const BERTH: f32 = 1.15;

/// What one chaser remembers, as plain data. The default looks about it when first steered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chase {
    lead: Option<Lead>,
    ticks_to_look: u8,
    /// As they were when it last looked.
    closed: Doors,
}

impl Chase {
    /// Call once a tick. `field` is aimed at the trip's goal or near it, for the trip's radius.
    /// `None` if no way leads there.
    pub fn steer(&mut self, roadmap: &Roadmap, field: &Field, search: &mut Search, trip: Trip) -> Option<Heading> {
        let is_stale = matches!(self.lead, Some(Lead::Corner(corner)) if field.turn(roadmap, corner).is_none());
        if self.ticks_to_look > 1 && !is_stale && self.closed == *roadmap.mesh().closed_doors() {
            self.ticks_to_look -= 1;
            return self.head(roadmap, field, trip);
        }
        (self.lead, self.closed) = (field.lead(roadmap, search, trip.at), *roadmap.mesh().closed_doors());
        let heading = self.head(roadmap, field, trip);
        let remaining_m = heading.map_or(CUT_OFF_M, |heading| heading.remaining_m);
        // The triangle spreads the looks of a pack over the ticks.
        self.ticks_to_look =
            (remaining_m * TICKS_PER_METRE).clamp(LOOK_TICKS[0], LOOK_TICKS[1]) as u8 + trip.at.triangle as u8 % 8;
        heading
    }

    /// Whether it found no way when it last looked.
    pub fn is_cut_off(&self) -> bool {
        self.lead.is_none() && *self != Self::default()
    }

    #[inline]
    fn head(&mut self, roadmap: &Roadmap, field: &Field, trip: Trip) -> Option<Heading> {
        let (here, goal) = (plan::of(trip.at.position), plan::of(trip.goal));
        while let Lead::Corner(corner) = self.lead? {
            let turn = field.turn(roadmap, corner)?;
            let next = if let Lead::Corner(next) = turn.next { field.turn(roadmap, next)?.at } else { goal };
            if !has_rounded(here, &turn, next, trip.radius_m) {
                let (toward, distance_m) = (turn.at - here).normalize_and_length();
                let sine = (trip.radius_m * BERTH / distance_m.max(1e-6)).min(1.0);
                let aside = Vec2::new((1.0 - sine * sine).sqrt(), if turn.is_on_left { -sine } else { sine });
                return Some(Heading::new(aside.rotate(toward), distance_m + turn.remaining_m));
            }
            self.lead = Some(turn.next);
        }
        Some(Heading::new(goal - here, goal.distance(here)))
    }
}

/// Whether the corner no longer stands between a disc and the next point.
fn has_rounded(here: Vec2, turn: &Turn, next: Vec2, radius_m: f32) -> bool {
    let (onward, offset) = ((next - turn.at).normalize_or_zero(), here - turn.at);
    let outside_m = onward.perp_dot(offset) * if turn.is_on_left { -1.0 } else { 1.0 };
    outside_m >= radius_m * 0.9 || outside_m >= 0.0 && onward.dot(offset) > 0.0
}

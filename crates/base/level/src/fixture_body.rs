//! A fixture as it stands in a cooked level.

use geometry::plan;
use glam::{Vec2, Vec3};
use serde::Serialize;

/// A hero uses a fixture from this near its middle.
const REACH_M: f32 = 1.4;
/// A hero also uses a solid fixture once the gap between them is this small, however large it is.
const MAX_GAP_M: f32 = 0.35;
/// The point that is reached for lies this far outside a solid fixture, so that it is on the navmesh.
const SKIN_M: f32 = 0.05;

/// Where a fixture stands, and the box that it blocks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct FixtureBody {
    pub foot: Vec3,
    /// The corners of its box in the plan, in order. A fixture that can be walked through has none.
    pub outline: Option<[Vec2; 4]>,
}

impl FixtureBody {
    pub fn passable(foot: Vec3) -> Self {
        Self { foot, outline: None }
    }

    /// Returns a place at the height of the solid fixture that stands on it, if one does.
    pub fn foot_over(bodies: &[Self], place: Vec2) -> Option<Vec3> {
        let covering = bodies.iter().find(|body| body.outline.is_some_and(|outline| plan::contains(&outline, place)));
        covering.map(|body| plan::lift(place, body.foot.y))
    }

    /// Returns the distance from its middle to the farthest corner of its box.
    pub fn radius_m(&self) -> f32 {
        let corners = self.outline.iter().flatten();
        corners.map(|corner| corner.distance(plan::of(self.foot))).fold(0.0, f32::max)
    }

    /// Returns the point of it that a hero of that radius, standing at `from`, can touch.
    pub fn point_in_reach(&self, from: Vec2, hero_radius_m: f32) -> Option<Vec2> {
        let middle = plan::of(self.foot);
        let is_near_middle = from.distance(middle) <= REACH_M;
        let Some(outline) = &self.outline else { return is_near_middle.then_some(middle) };
        let edge = plan::nearest_on_outline(outline, from);
        let is_near_edge = from.distance(edge) <= hero_radius_m + MAX_GAP_M;
        (is_near_middle || is_near_edge).then(|| edge.move_towards(from, SKIN_M))
    }

    pub fn moved_by(&self, offset: Vec3) -> Self {
        let outline = self.outline.map(|outline| outline.map(|corner| corner + plan::of(offset)));
        Self { foot: self.foot + offset, outline }
    }
}

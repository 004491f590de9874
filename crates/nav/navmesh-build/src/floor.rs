//! One flat piece of ground.

use geometry::plan;
use glam::{DVec3, Vec2, Vec3};
use navmesh_core::MAX_COORDINATE_M;

use crate::Error;

/// How far a corner may be from its floor's plane, and two floors from each other where they meet.
pub(crate) const FLAT_M: f32 = 0.05;

/// A simple planar polygon: level, or a ramp of up to 45 degrees.
#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    outline: Vec<Vec2>,
    centre: Vec3,
    /// Metres of rise per metre along each plan axis.
    gradient: Vec2,
}

impl Floor {
    /// The outline may have either winding, and may repeat its first corner at the end.
    pub fn new(outline: &[Vec3]) -> Result<Self, Error> {
        if !outline.iter().all(|corner| corner.abs().cmple(Vec3::splat(MAX_COORDINATE_M)).all()) {
            return Err(Error::FloorOutOfRange);
        }
        let mut corners = outline.to_vec();
        corners.dedup();
        if corners.first() == corners.last() {
            corners.pop();
        }
        if corners.len() < 3 {
            return Err(Error::FloorWithoutArea);
        }
        let outline: Vec<Vec2> = corners.iter().map(|&corner| plan::of(corner)).collect();
        if let Some(at) = self_crossing(&outline) {
            return Err(Error::FloorCrossesItself { at });
        }

        let centre = corners.iter().map(|corner| corner.as_dvec3()).sum::<DVec3>() / corners.len() as f64;
        let spoke = |index: usize| corners[index % corners.len()].as_dvec3() - centre;
        let normal: DVec3 = (0..corners.len()).map(|index| spoke(index).cross(spoke(index + 1))).sum();
        if normal.length() < 1e-4 {
            return Err(Error::FloorWithoutArea);
        }
        let gradient = plan::of((-normal / normal.y).as_vec3());
        if !gradient.is_finite() || gradient.length() > 1.001 {
            return Err(Error::FloorTooSteep);
        }
        let floor = Self { outline, centre: centre.as_vec3(), gradient };
        let offsets =
            corners.iter().map(|&corner| (plan::of(corner), (corner.y - floor.height_at(plan::of(corner))).abs()));
        match offsets.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((at, off_m)) if off_m > FLAT_M => Err(Error::FloorNotPlanar { at, off_m }),
            _ => Ok(floor),
        }
    }

    pub fn outline(&self) -> &[Vec2] {
        &self.outline
    }

    /// The height of the floor's plane, inside the outline or not.
    pub fn height_at(&self, point: Vec2) -> f32 {
        self.centre.y + self.gradient.dot(point - plan::of(self.centre))
    }

    pub(crate) fn is_level(&self) -> bool {
        self.gradient.length() < 1e-6
    }

    /// In the plan; zero inside.
    pub(crate) fn distance_m(&self, point: Vec2) -> f32 {
        match plan::contains(&self.outline, point) {
            true => 0.0,
            false => plan::nearest_on_outline(&self.outline, point).distance(point),
        }
    }
}

/// Where two segments pass through each other.
pub(crate) fn crossing([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> Option<Vec2> {
    let (from, to) = (plan::side(c, d, a), plan::side(c, d, b));
    (from * to < 0.0 && plan::side(a, b, c) * plan::side(a, b, d) < 0.0).then(|| a.lerp(b, from / (from - to)))
}

fn self_crossing(outline: &[Vec2]) -> Option<Vec2> {
    let edges: Vec<[Vec2; 2]> = plan::edges(outline).collect();
    let apart = |first: usize| (first + 2..edges.len() - usize::from(first == 0)).map(move |second| (first, second));
    (0..edges.len())
        .flat_map(apart)
        .map(|(first, second)| (edges[first], edges[second]))
        .find(|&(first, second)| plan::distance_between_segments(first, second) < 1e-5)
        .map(|(first, second)| crossing(first, second).unwrap_or(second[0]))
}

//! Where a level's floors end, and where they meet.

use asset_id::KitId;
use geometry::{Aabb, plan};
use glam::Vec2;
use level::Floor;
use spatial::BoxTree;

/// From a thing toward what it hides: the camera stands toward +X and +Z.
const BEHIND: Vec2 = Vec2::splat(-std::f32::consts::FRAC_1_SQRT_2);
/// Floors that are no farther apart meet.
const SEAM_M: f32 = 0.05;

/// A straight piece of one floor's edge, with the floor on its `perp` side.
#[derive(Clone, Copy)]
pub(crate) struct Border<'a> {
    pub ends: [Vec2; 2],
    pub kit: Option<&'a KitId>,
}

impl Border<'_> {
    pub(crate) fn along(&self) -> Vec2 {
        (self.ends[1] - self.ends[0]).normalize()
    }

    pub(crate) fn length_m(&self) -> f32 {
        self.ends[0].distance(self.ends[1])
    }
}

/// How a point lies to the nearest border.
pub(crate) struct Near<'a> {
    /// Negative on a floor.
    pub out_m: f32,
    pub inward: Vec2,
    pub kit: Option<&'a KitId>,
}

pub(crate) struct Outline<'a> {
    floors: &'a [Floor],
    pub borders: Vec<Border<'a>>,
    /// Where a floor opens on an earlier one that has another kit.
    pub gateways: Vec<Border<'a>>,
    floor_tree: BoxTree,
    border_tree: BoxTree,
}

impl<'a> Outline<'a> {
    pub(crate) fn new(floors: &'a [Floor], ways: &[Vec2]) -> Self {
        let (mut borders, mut gateways) = (Vec::new(), Vec::new());
        let floor_tree = BoxTree::of_outlines(floors.iter().map(|floor| &floor.outline[..]));
        for (index, floor) in floors.iter().enumerate() {
            let is_backward = plan::signed_area(&floor.outline) < 0.0;
            for [a, b] in plan::edges(&floor.outline).map(|[a, b]| if is_backward { [b, a] } else { [a, b] }) {
                let near = floor_tree.near([a, b], SEAM_M * 2.0);
                for ends in pieces(near.iter().map(|&other| &floors[other]), [a, b]) {
                    let border = Border { ends, kit: floor.kit.as_ref() };
                    let beyond = ends[0].midpoint(ends[1]) - border.along().perp() * SEAM_M;
                    match near.iter().copied().find(|&other| plan::contains(&floors[other].outline, beyond)) {
                        None if ways.iter().any(|&way| plan::distance_to_segment(a, b, way) < SEAM_M * 4.0) => {}
                        None => borders.push(border),
                        Some(other) if other < index && floors[other].kit != floor.kit => gateways.push(border),
                        Some(_) => {}
                    }
                }
            }
        }
        let border_tree = BoxTree::of_outlines(borders.iter().map(|border| &border.ends[..]));
        Self { floors, borders, gateways, floor_tree, border_tree }
    }

    pub(crate) fn holds(&self, point: Vec2) -> bool {
        self.floor_tree
            .near([point], SEAM_M)
            .into_iter()
            .any(|floor| plan::contains(&self.floors[floor].outline, point))
    }

    /// Whether something tall could stand there without coming between the camera and a floor.
    pub(crate) fn hides_nothing(&self, point: Vec2) -> bool {
        [2.5, 4.0, 5.5].iter().all(|&back_m| !self.holds(point + BEHIND * back_m))
    }

    pub(crate) fn is_in_a_gateway(&self, point: Vec2, radius_m: f32) -> bool {
        self.gateways.iter().any(|&Border { ends: [a, b], .. }| plan::distance_to_segment(a, b, point) < radius_m)
    }

    pub(crate) fn nearest(&self, point: Vec2) -> Option<Near<'a>> {
        let at_least = |bounds: Aabb| Some(bounds.distance_squared(plan::lift(point, 0.0)).sqrt() - SEAM_M);
        let distance = |border: &Border<'_>| plan::distance_to_segment(border.ends[0], border.ends[1], point);
        let nearest = self.border_tree.least(f32::INFINITY, at_least, |border| Some(distance(&self.borders[border])));
        let (border, distance_m) = nearest.map(|(border, distance_m)| (&self.borders[border], distance_m))?;
        let out_m = if self.holds(point) { -distance_m } else { distance_m };
        Some(Near { out_m, inward: border.along().perp(), kit: border.kit })
    }
}

/// An edge, cut wherever an edge of any floor meets or crosses it.
fn pieces<'a>(floors: impl Iterator<Item = &'a Floor>, [a, b]: [Vec2; 2]) -> Vec<[Vec2; 2]> {
    let mut cuts = vec![a, b];
    for [c, d] in floors.flat_map(|floor| plan::edges(&floor.outline)) {
        let (from, to) = (plan::side(a, b, c), plan::side(a, b, d));
        let meetings = [Some(c), (from * to < 0.0).then(|| c.lerp(d, from / (from - to)))];
        cuts.extend(meetings.into_iter().flatten().filter(|&point| plan::distance_to_segment(a, b, point) < SEAM_M));
    }
    cuts.sort_by(|first, second| first.distance_squared(a).total_cmp(&second.distance_squared(a)));
    cuts.dedup_by(|second, first| first.distance(*second) < SEAM_M);
    cuts.windows(2).map(|pair| [pair[0], pair[1]]).collect()
}

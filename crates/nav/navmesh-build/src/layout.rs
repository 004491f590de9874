//! From floors and blockers to triangles.

use geometry::{Aabb, plan};
use glam::{DVec2, Vec2, Vec3};
use i_overlay::{
    core::{fill_rule::FillRule, overlay::Overlay, overlay_rule::OverlayRule},
    i_float::int::point::IntPoint,
};
use navmesh_core::{MAX_COORDINATE_M, NavMesh};
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};
use spatial::BoxTree;

use crate::{Error, Floor, seams};

/// Outlines are cut on a grid of about a millimetre, whose points an `f32` holds exactly.
const STEPS_PER_METRE: f32 = 1024.0;

/// The union of the floors, less the blockers, which may have either winding and overlap anything.
///
/// Floors may overlap or touch only where their heights agree, so none can lie above another.
pub fn from_floors(floors: &[Floor], blockers: &[Vec<Vec2>]) -> Result<NavMesh, Error> {
    let in_range = |corner: &Vec2| corner.abs().cmple(Vec2::splat(MAX_COORDINATE_M)).all();
    if let Some(blocker) = blockers.iter().position(|outline| !outline.iter().all(in_range)) {
        return Err(Error::BlockerOutOfRange { blocker });
    }
    let tree = BoxTree::of_outlines(floors.iter().map(Floor::outline));
    seams::check_heights(floors, &tree)?;
    let outlines = seams::stitched_outlines(floors);
    let walls = walls(&outlines, blockers);
    let creases =
        seams::creases(floors, &tree, &outlines).into_iter().map(|ends| ends.map(|end| off_grid(on_grid(end))));

    let mut delaunay = ConstrainedDelaunayTriangulation::<Point2<f64>>::new();
    let mut constraints = Vec::new();
    for ends in walls.iter().copied().chain(creases) {
        let [from, to] = ends
            .map(|at| delaunay.insert(Point2::new(at.x.into(), at.y.into())).map_err(|_| Error::Triangulation { at }));
        constraints.push((from?, to?));
    }
    for (from, to) in constraints.into_iter().filter(|(from, to)| from != to) {
        // Rounded here, so that no triangle turns over when it is stored.
        delaunay.add_constraint_and_split(from, to, |at| Point2::new((at.x as f32).into(), (at.y as f32).into()));
    }

    let points: Vec<Vec2> =
        delaunay.vertices().map(|vertex| Vec2::new(vertex.data().x as f32, vertex.data().y as f32)).collect();
    let centre = |corners: &[u32; 3]| corners.iter().map(|&at| points[at as usize].as_dvec2()).sum::<DVec2>() / 3.0;
    let wall_tree = BoxTree::of_outlines(walls.iter().map(|ends| &ends[..]));
    let triangles: Vec<[u32; 3]> = delaunay
        .inner_faces()
        .map(|face| face.vertices().map(|vertex| vertex.index() as u32))
        .filter(|corners| encloses(&walls, &wall_tree, centre(corners)))
        .collect();
    let positions: Vec<Vec3> = points.iter().map(|&point| plan::lift(point, height_m(floors, &tree, point))).collect();
    Ok(NavMesh::new(&positions, &triangles, 0.0)?)
}

fn on_grid(point: Vec2) -> IntPoint<i32> {
    let steps = (point * STEPS_PER_METRE).round().as_ivec2();
    IntPoint::new(steps.x, steps.y)
}

fn off_grid(point: IntPoint<i32>) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32) / STEPS_PER_METRE
}

/// The boundary of what is left of the floors.
fn walls(floors: &[Vec<Vec2>], blockers: &[Vec<Vec2>]) -> Vec<[Vec2; 2]> {
    let contour = |outline: &Vec<Vec2>| {
        let mut contour: Vec<_> = outline.iter().copied().map(on_grid).collect();
        if plan::signed_area(outline) < 0.0 {
            contour.reverse();
        }
        contour
    };
    let [floors, blockers]: [Vec<_>; 2] =
        [floors, blockers].map(|outlines| outlines.iter().filter(|outline| outline.len() >= 3).map(contour).collect());
    let shapes = Overlay::from_subj_and_clip(&floors, &blockers).overlay(OverlayRule::Difference, FillRule::NonZero);
    let mut walls = Vec::new();
    for contour in shapes.into_iter().flatten() {
        walls.extend(plan::edges(&contour.into_iter().map(off_grid).collect::<Vec<_>>()));
    }
    walls
}

/// By the even-odd rule, in double precision for the sake of slivers.
fn encloses(walls: &[[Vec2; 2]], tree: &BoxTree, point: DVec2) -> bool {
    let crosses =
        |[a, b]: &[DVec2; 2]| (a.y > point.y) != (b.y > point.y) && ((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y);
    let (ray, mut is_inside) = (point.as_vec2(), false);
    let meets_ray = |bounds: Aabb| {
        bounds.max.x + seams::NEAR_M >= ray.x
            && bounds.min.z - seams::NEAR_M <= ray.y
            && ray.y <= bounds.max.z + seams::NEAR_M
    };
    tree.visit(meets_ray, |wall| is_inside ^= crosses(&walls[wall].map(|end| end.as_dvec2())));
    is_inside
}

/// On a crease the level floor decides, so that it stays exactly level.
fn height_m(floors: &[Floor], tree: &BoxTree, point: Vec2) -> f32 {
    let rank = |floor: &Floor| floor.distance_m(point) + if floor.is_level() { 0.0 } else { seams::TOUCH_M };
    let at_least = |bounds: Aabb| Some(bounds.distance_squared(plan::lift(point, 0.0)).sqrt() - seams::NEAR_M);
    let best = tree.least(f32::INFINITY, at_least, |floor| Some(rank(&floors[floor])));
    best.map_or(0.0, |(floor, _)| floors[floor].height_at(point))
}

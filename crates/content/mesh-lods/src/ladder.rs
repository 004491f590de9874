//! One connected part, simplified to each tolerance in turn.

use geometry::Aabb;
use glam::Vec3;
use meshopt::SimplifyOptions;
use model::Vertex;

use crate::attributes::Attributes;
use crate::patch::{Patch, Simplified};

/// A part with more triangles is first simplified in pieces, which fit the cache and use every core.
const MAX_PIECE_TRIANGLES: usize = 16_384;
/// A part counts as thin at a step if it is thinner than this many tolerances, and longer than the next.
const THIN_TOLERANCES: f32 = 1.0;
const LONG_TOLERANCES: f32 = 4.0;
/// A thin part must keep this fraction of its area. A square bar that becomes a triangular one keeps 0.85.
const MIN_THIN_AREA: f32 = 0.87;

pub(crate) struct Ladder {
    pub area: f32,
    pub radius_m: f32,
    /// Each rung comes with the first step at which it is used. The part itself is the first.
    rungs: Vec<(usize, Simplified)>,
}

fn corners(triangle: &[u32; 3], vertices: &[Vertex]) -> [Vec3; 3] {
    triangle.map(|vertex| vertices[vertex as usize].position)
}

fn area(triangles: &[[u32; 3]], vertices: &[Vertex]) -> f32 {
    let doubled =
        triangles.iter().map(|triangle| corners(triangle, vertices)).map(|[a, b, c]| (b - a).cross(c - a).length());
    (doubled.map(f64::from).sum::<f64>() * 0.5) as f32
}

/// Returns the volume between the triangles and a point in their midst. It is near zero for a sheet.
fn volume(triangles: &[[u32; 3]], vertices: &[Vertex], centre: Vec3) -> f32 {
    let from_centre = triangles.iter().map(|triangle| corners(triangle, vertices).map(|corner| corner - centre));
    (from_centre.map(|[a, b, c]| f64::from(a.cross(b).dot(c))).sum::<f64>() / 6.0).abs() as f32
}

/// Halves the triangles until the pieces are small, and simplifies each with its border held.
fn simplify_in_pieces(triangles: &[[u32; 3]], attributes: &Attributes<'_>, tolerance_m: f32) -> Simplified {
    if triangles.len() <= MAX_PIECE_TRIANGLES {
        let simplified = Patch::new(triangles, attributes).simplify(tolerance_m, SimplifyOptions::LockBorder);
        return simplified.unwrap_or_else(|| Simplified { triangles: triangles.to_vec(), error_m: 0.0 });
    }
    let place = |triangle: &[u32; 3]| attributes.mesh.vertices()[triangle[0] as usize].position;
    let sample: Vec<Vec3> = triangles.iter().step_by(61).map(place).collect();
    let axis = Aabb::of_points(sample.iter().copied()).size().max_position();
    let mut along: Vec<f32> = sample.iter().map(|position| position[axis]).collect();
    let median = *along.select_nth_unstable_by(sample.len() / 2, f32::total_cmp).1;
    // The partition keeps the order of the triangles, in which neighbours tend to follow each other.
    let (low, high): (Vec<_>, Vec<_>) = triangles.iter().partition(|triangle| place(triangle)[axis] < median);
    let is_lopsided = low.len().min(high.len()) < triangles.len() / 8;
    let (low, high) = if is_lopsided { triangles.split_at(triangles.len() / 2) } else { (&low[..], &high[..]) };
    let simplify = |half: &[[u32; 3]]| simplify_in_pieces(half, attributes, tolerance_m);
    let (mut whole, other) = rayon::join(|| simplify(low), || simplify(high));
    whole.triangles.extend(other.triangles);
    whole.error_m = whole.error_m.max(other.error_m);
    whole
}

impl Ladder {
    pub(crate) fn new(triangles: Vec<[u32; 3]>, attributes: &Attributes<'_>, tolerances_m: &[f32]) -> Self {
        let vertices = attributes.mesh.vertices();
        let bounds = Aabb::of_points(triangles.iter().flat_map(|triangle| corners(triangle, vertices)));
        let full_area = area(&triangles, vertices);
        let thickness_m = 2.0 * volume(&triangles, vertices, bounds.centre()) / full_area.max(f32::MIN_POSITIVE);
        let radius_m = bounds.size().length() * 0.5;
        let mut ladder = Self { area: full_area, radius_m, rungs: vec![(0, Simplified { triangles, error_m: 0.0 })] };

        // Errors add up along a chain, so each step starts from the same base until a rung has half its triangles.
        let mut base: Option<(Patch, f32)> = None;
        for (step, &tolerance_m) in tolerances_m.iter().enumerate() {
            let finer = ladder.rung(step);
            if finer.triangles.len() <= 2 {
                break;
            }
            let budget_after = |error_m: f32| (tolerance_m * tolerance_m - error_m * error_m).max(0.0).sqrt();
            let (simplified, base_error_m) = if finer.triangles.len() > MAX_PIECE_TRIANGLES {
                (Some(simplify_in_pieces(&finer.triangles, attributes, budget_after(finer.error_m))), finer.error_m)
            } else {
                base.take_if(|(patch, _)| patch.triangle_count() >= finer.triangles.len() * 2);
                let (patch, error_m) =
                    base.get_or_insert_with(|| (Patch::new(&finer.triangles, attributes), finer.error_m));
                (patch.simplify(budget_after(*error_m), SimplifyOptions::None), *error_m)
            };
            let Some(mut rung) = simplified.filter(|rung| rung.triangles.len() < finer.triangles.len()) else {
                continue;
            };
            let is_thin = thickness_m < tolerance_m * THIN_TOLERANCES && radius_m > tolerance_m * LONG_TOLERANCES * 0.5;
            if is_thin && area(&rung.triangles, vertices) < full_area * MIN_THIN_AREA {
                continue;
            }
            rung.error_m = (rung.error_m.powi(2) + base_error_m.powi(2)).sqrt();
            ladder.rungs.push((step, rung));
        }
        ladder
    }

    /// Returns the coarsest rung that a step allows.
    pub(crate) fn rung(&self, step: usize) -> &Simplified {
        let allowed = self.rungs.partition_point(|(first_step, _)| *first_step <= step);
        &self.rungs[allowed - 1].1
    }
}

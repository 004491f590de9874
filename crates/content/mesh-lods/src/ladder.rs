//! One connected part, simplified to each tolerance in turn.

use geometry::{Aabb, smoothstep};
use glam::{FloatExt, Vec3};
use meshopt::SimplifyOptions;
use model::Vertex;

use crate::attributes::Attributes;
use crate::patch::{Patch, Simplified};

/// A part with more triangles is first simplified in pieces, which fit the cache and use every core.
const MAX_PIECE_TRIANGLES: usize = 16_384;
/// A part counts as thin at a step if it is thinner than the tolerance, and this many times as long.
const LONG_TOLERANCES: f32 = 4.0;
/// A thin part must keep the first fraction of its area. A square bar that becomes a triangular one keeps 0.85.
/// The second holds once the part is so narrow that it is mostly missed by the pixels.
const MIN_THIN_AREA: [f32; 2] = [0.84, 0.55];
/// The first fraction holds down to the first of these widths, in tolerances, and the second below the second.
const NARROW_TOLERANCES: [f32; 2] = [0.4, 0.15];
/// Where the coarsest result loses too much, these fractions of the finer rung's triangles are tried.
const FALLBACK_FRACTIONS: [f32; 2] = [0.5, 0.75];

pub(crate) struct Ladder {
    pub area: f32,
    /// No morph target takes the part beyond this.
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
        let simplified = Patch::new(triangles, attributes).simplify(tolerance_m, 0, SimplifyOptions::LockBorder);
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

/// The measures of a part that decide whether it is thin.
struct Shape {
    area: f32,
    radius_m: f32,
    thickness_m: f32,
}

impl Shape {
    fn of(triangles: &[[u32; 3]], vertices: &[Vertex]) -> Self {
        let measure_bounds = || Aabb::of_points(triangles.iter().flat_map(|triangle| corners(triangle, vertices)));
        let (bounds, area) = rayon::join(measure_bounds, || area(triangles, vertices));
        let thickness_m = 2.0 * volume(triangles, vertices, bounds.centre()) / area.max(f32::MIN_POSITIVE);
        Self { area, radius_m: bounds.size().length() * 0.5, thickness_m }
    }

    /// Returns the area that the part must keep at a tolerance.
    fn min_area(&self, tolerance_m: f32) -> f32 {
        let length_m = self.radius_m * 2.0;
        if self.thickness_m >= tolerance_m || length_m <= tolerance_m * LONG_TOLERANCES {
            return 0.0;
        }
        // A rod's girth is about three times its width.
        let width_m = self.area / length_m / 3.0;
        let narrowness = smoothstep(NARROW_TOLERANCES[0], NARROW_TOLERANCES[1], width_m / tolerance_m);
        self.area * MIN_THIN_AREA[0].lerp(MIN_THIN_AREA[1], narrowness)
    }
}

/// Simplifies a rung to the next.
struct Climber<'a> {
    attributes: &'a Attributes<'a>,
    shape: Shape,
    /// Errors add up along a chain, so each step starts from this earlier rung, until a rung has half its triangles.
    /// It comes with its own error.
    base: Option<(Patch, f32)>,
}

impl Climber<'_> {
    fn step(&mut self, finer: &Simplified, tolerance_m: f32) -> Option<Simplified> {
        let Self { attributes, shape, base } = self;
        let count = finer.triangles.len();
        let budget_after = |error_m: f32| (tolerance_m.powi(2) - error_m.powi(2)).max(0.0).sqrt();
        let accept = |mut rung: Simplified, base_error_m: f32| {
            rung.error_m = (rung.error_m.powi(2) + base_error_m.powi(2)).sqrt();
            // A rung that strays by less than it may is drawn from nearer, so it must hold there too.
            let min_area = shape.min_area(tolerance_m).max(shape.min_area(rung.error_m));
            (min_area == 0.0 || area(&rung.triangles, attributes.mesh.vertices()) >= min_area).then_some(rung)
        };
        let rung = if count > MAX_PIECE_TRIANGLES {
            accept(simplify_in_pieces(&finer.triangles, attributes, budget_after(finer.error_m)), finer.error_m)
        } else {
            base.take_if(|(patch, _)| patch.triangle_count() >= count * 2);
            let (patch, error_m) =
                base.get_or_insert_with(|| (Patch::new(&finer.triangles, attributes), finer.error_m));
            std::iter::once(0.0).chain(FALLBACK_FRACTIONS).find_map(|fraction| {
                let min_triangles = (count as f32 * fraction) as usize;
                accept(patch.simplify(budget_after(*error_m), min_triangles, SimplifyOptions::None)?, *error_m)
            })
        };
        rung.filter(|rung| rung.triangles.len() < count)
    }
}

impl Ladder {
    pub(crate) fn new(triangles: Vec<[u32; 3]>, attributes: &Attributes<'_>, tolerances_m: &[f32]) -> Self {
        let shape = Shape::of(&triangles, attributes.mesh.vertices());
        let rungs = vec![(0, Simplified { triangles, error_m: 0.0 })];
        let radius_m = shape.radius_m + attributes.morph_reach_m(&rungs[0].1.triangles);
        let mut ladder = Self { area: shape.area, radius_m, rungs };
        let mut climber = Climber { attributes, shape, base: None };
        for (step, &tolerance_m) in tolerances_m.iter().enumerate() {
            let finer = ladder.rung(step);
            if finer.triangles.len() <= 2 {
                break;
            }
            if let Some(rung) = climber.step(finer, tolerance_m) {
                ladder.rungs.push((step, rung));
            }
        }
        ladder
    }

    /// Returns the coarsest rung that a step allows.
    pub(crate) fn rung(&self, step: usize) -> &Simplified {
        let allowed = self.rungs.partition_point(|(first_step, _)| *first_step <= step);
        &self.rungs[allowed - 1].1
    }
}

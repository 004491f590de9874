//! One stone's triangles: shrunk by its joints, chipped at its corners, and bevelled or domed.

use determinism::Rng;
use geometry::plan;
use glam::{Vec2, Vec3};
use model::Vertex;

use crate::patterns::clipped;
use crate::{BASE_COLOUR, Chunk, STONE, Terrain};

const SMALLEST_M2: f32 = 0.012;

pub(crate) struct Stone {
    /// Convex, and of positive area.
    pub outline: Vec<Vec2>,
    /// A point of its top, and how that rises along X and Z.
    pub middle: Vec3,
    pub slope: Vec2,
    pub depth_m: f32,
    pub colour: Vec3,
    pub is_cobble: bool,
}

/// No two stones are quite alike, and a few are from another quarry.
pub(crate) fn varied(colour: Vec3, rng: &mut Rng) -> Vec3 {
    let (warmth, odd) = (rng.range(-0.06, 0.08), if rng.chance(0.08) { rng.range(0.65, 1.35) } else { 1.0 });
    colour * rng.range(0.8, 1.18) * odd * Vec3::new(1.0 + warmth, 1.0, 1.0 - warmth)
}

impl Stone {
    pub(crate) fn add(&self, terrain: &Terrain<'_>, rng: &mut Rng, chunk: &mut Chunk) {
        let outline = self.worn(rng);
        if outline.len() < 3 || plan::signed_area(&outline) < SMALLEST_M2 {
            return;
        }
        let (first, count) = (chunk.vertices.len() as u32, outline.len() as u32);
        let (centre, lot) = (outline.iter().sum::<Vec2>() / count as f32, rng.unit());
        let up = plan::lift(-self.slope * 1.5, 1.0).normalize();
        // Each ring is its inset and its drop, how far its normal leans out, its brightness and its openness.
        let rings: &[[f32; 5]] = if self.is_cobble {
            &[[0.04, 0.0, 0.16, 1.0, 1.0], [-0.012, self.depth_m, 1.1, 0.75, 0.65]]
        } else {
            &[[0.036, 0.0, 0.0, 1.0, 1.0], [0.012, 0.012, 0.75, 1.3, 0.95], [-0.004, self.depth_m, 2.5, 0.45, 0.3]]
        };
        let (tint, openness) = terrain.weathering(centre);
        for (index, &corner) in outline.iter().enumerate() {
            let [before, after] = [outline.len() - 1, 1].map(|step| outline[(index + step) % outline.len()]);
            let outward = -((corner - before).normalize_or_zero() + (after - corner).normalize_or_zero())
                .perp()
                .normalize_or_zero();
            chunk.vertices.extend(rings.iter().map(|&[inset_m, drop_m, lean, brightness, open]| {
                let at = corner + (centre - corner).clamp_length_max(inset_m.abs() * 1.3) * inset_m.signum() * 0.9;
                let y = self.middle.y + self.slope.dot(at - plan::of(self.middle)) - drop_m;
                let mut vertex = Vertex::new(plan::lift(at, y), up + plan::lift(outward * lean, 0.0), STONE);
                vertex.uv = Vec2::new(lot, terrain.wetness(at));
                vertex.shaded(self.colour / BASE_COLOUR * tint * brightness, openness * open)
            }));
        }
        let each = rings.len() as u32;
        for at in 0..count {
            let (this, next) = (first + at * each, first + (at + 1) % count * each);
            for [this, next] in (0..each - 1).map(|ring| [this + ring, next + ring]) {
                chunk.indices.extend([this, next + 1, this + 1, this, next, next + 1]);
            }
            if at > 0 && at + 1 < count {
                chunk.indices.extend([first, next, this]);
            }
        }
    }

    /// Its outline, less the joints and with corners knocked off.
    fn worn(&self, rng: &mut Rng) -> Vec<Vec2> {
        let mut left = self.outline.clone();
        for [a, b] in plan::edges(&self.outline).filter(|[a, b]| a.distance(*b) > 1e-3) {
            let [a, b] = [a, b].map(|end| {
                end + (b - a).normalize().perp() * rng.range(0.003, if self.is_cobble { 0.01 } else { 0.022 })
            });
            left = clipped(&left, a, -(b - a).perp());
        }
        let whole = left.clone();
        for (index, &corner) in whole.iter().enumerate() {
            let [back, on] =
                [whole.len() - 1, 1].map(|step| (whole[(index + step) % whole.len()] - corner).normalize_or_zero());
            // Only a sharp corner is worth the triangles.
            if back.dot(on) > -0.35 {
                let inward = (back * rng.range(0.6, 1.0) + on * rng.range(0.6, 1.0)).normalize_or_zero();
                let chip_m = if self.is_cobble { 0.03 } else { 0.018 + 0.1 * rng.unit().powi(4) };
                left = clipped(&left, corner + inward * chip_m, -inward);
            }
        }
        left.dedup_by(|second, first| first.distance(*second) < 0.02);
        left
    }
}

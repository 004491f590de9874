//! Each stone is the cell around one point of a jittered grid, shrunk, chamfered and tilted.

use determinism::Rng;
use geometry::plan;
use glam::{IVec2, Vec2, Vec3};
use level::Paving;
use model::Vertex;

use crate::{BASE_COLOUR, CHUNK_M, Chunk, SOIL_DEPTH_M, STONE, Terrain, noise, rng_of};

const STONES_ACROSS_A_CHUNK: i32 = 13;
const PITCH_M: f32 = CHUNK_M / STONES_ACROSS_A_CHUNK as f32;
const JOINT_M: f32 = 0.03;
const BEVEL_M: f32 = 0.045;

/// The paving that `point` is deepest in, and how deep: negative outside it.
pub(crate) fn depth_in_paving<'a>(terrain: &Terrain<'a>, point: Vec2) -> Option<(&'a Paving, f32)> {
    let depth = |paving: &Paving| {
        let legs = paving.path.iter().zip(paving.path.iter().skip(1).chain(paving.path.last()));
        paving.width.0 * 0.5 - legs.map(|(&a, &b)| plan::distance_to_segment(a, b, point)).fold(f32::MAX, f32::min)
    };
    terrain.look.paving.iter().map(|paving| (paving, depth(paving))).max_by(|a, b| a.1.total_cmp(&b.1))
}

/// Some cells have none, which makes their neighbours larger.
fn site(cell: IVec2) -> Option<Vec2> {
    let mut rng = rng_of(cell, 20);
    let row_shift = (cell.y & 1) as f32 * 0.4;
    let jitter = Vec2::new(rng.range(-0.1, 0.7) + row_shift, rng.range(0.2, 0.8));
    rng.chance(0.8).then_some((cell.as_vec2() + jitter) * PITCH_M)
}

pub(crate) fn add(terrain: &Terrain<'_>, corner: Vec2, chunk: &mut Chunk) {
    let first = (corner / PITCH_M).round().as_ivec2();
    for cell in
        (0..STONES_ACROSS_A_CHUNK).flat_map(|y| (0..STONES_ACROSS_A_CHUNK).map(move |x| first + IVec2::new(x, y)))
    {
        let Some(centre) = site(cell) else { continue };
        let Some((paving, depth)) = depth_in_paving(terrain, centre) else { return };
        let mut rng = rng_of(cell, 21);
        // Stones thin out toward the edge, and go missing in patches.
        let is_lost = depth < rng.range(-0.5, 0.5) || noise(centre / 1.8, 22) * 0.7 + rng.unit() * 0.3 < paving.wear.0;
        if !is_lost && terrain.sample(centre).1 == 0.0 {
            add_stone(terrain, centre, &outline(cell, centre, &mut rng), paving, &mut rng, chunk);
        }
    }
}

/// Relative to `centre`, and counter-clockwise from above.
fn outline(cell: IVec2, centre: Vec2, rng: &mut Rng) -> Vec<Vec2> {
    let mut corners =
        [[-1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [1.0, -1.0]].map(|corner| Vec2::from(corner) * PITCH_M).to_vec();
    let neighbours =
        (-3..=3).flat_map(|y| (-3..=3).map(move |x| cell + IVec2::new(x, y))).filter(|&other| other != cell);
    for offset in neighbours.filter_map(site).map(|other| other - centre) {
        let outside = |point: Vec2| point.dot(offset.normalize()) - (offset.length() - JOINT_M) * 0.5;
        let clip = |[a, b]: [Vec2; 2]| {
            let (from, to) = (outside(a), outside(b));
            [(from <= 0.0).then_some(a), (from * to < 0.0).then(|| a.lerp(b, from / (from - to)))]
        };
        corners = plan::edges(&corners).flat_map(clip).flatten().collect();
    }
    let chamfer = |[a, b]: [Vec2; 2]| {
        let [first, second] = [(); 2].map(|()| rng.range(0.02, 0.08) / a.distance(b));
        if first + second < 0.8 {
            [Some(a.lerp(b, first)), Some(b.lerp(a, second))]
        } else {
            [Some(a.midpoint(b)), None]
        }
    };
    plan::edges(&corners).flat_map(chamfer).flatten().collect()
}

fn add_stone(terrain: &Terrain<'_>, centre: Vec2, outline: &[Vec2], paving: &Paving, rng: &mut Rng, chunk: &mut Chunk) {
    let (tilt, raised) = (Vec2::from(rng.in_disc()) * 0.045, rng.range(0.0, 0.022));
    let height = |offset: Vec2| terrain.height_at(centre + offset);
    let slope =
        Vec2::new(height(Vec2::X * 0.1) - height(Vec2::X * -0.1), height(Vec2::Y * 0.1) - height(Vec2::Y * -0.1)) / 0.2;
    let (middle, up) = (height(Vec2::ZERO), plan::lift(-(slope + tilt * 2.0), 1.0).normalize());
    let warmth = rng.range(-0.07, 0.07);
    let colour =
        paving.colour.linear() / BASE_COLOUR * rng.range(0.72, 1.2) * Vec3::new(1.0 + warmth, 1.0, 1.0 - warmth);

    let (first, count) = (chunk.vertices.len() as u32, outline.len() as u32);
    for &foot in outline {
        let (tint, openness) = terrain.weathering(centre + foot);
        let top = foot * (1.0 - BEVEL_M / foot.length()).max(0.3);
        let outward = plan::lift(foot.normalize_or_zero(), 0.0);
        let top = plan::lift(centre + top, middle + raised + (slope + tilt).dot(top));
        let foot = plan::lift(centre + foot, middle - SOIL_DEPTH_M - 0.01 + slope.dot(foot));
        chunk.vertices.push(Vertex::new(top, up + outward * 0.1, STONE).shaded(colour * tint, openness));
        chunk.vertices.push(Vertex::new(foot, up + outward * 1.3, STONE).shaded(colour * tint * 0.6, openness * 0.5));
    }
    for at in 0..count {
        let (this, next) = (first + at * 2, first + (at + 1) % count * 2);
        chunk.indices.extend([this, this + 1, next + 1, this, next + 1, next]);
        if at > 0 && at + 1 < count {
            chunk.indices.extend([first, this, next]);
        }
    }
}

use geometry::{plan, smoothstep};
use glam::{UVec2, Vec2, Vec3};
use model::Vertex;

use crate::{BASE_COLOUR, CHUNK_M, Chunk, SOIL, SOIL_DEPTH_M, STEP_M, Terrain, noise};

const CELLS: u32 = 20;
const CELL_M: f32 = CHUNK_M / CELLS as f32;

/// Adds a grid of heights.
pub(crate) fn add(terrain: &Terrain<'_>, corner: Vec2, chunk: &mut Chunk) {
    // One more sample all round, so that normals agree across chunks.
    let wide = CELLS + 3;
    let point_of = |x: u32, y: u32| corner + (UVec2::new(x, y).as_vec2() - 1.0) * CELL_M;
    let samples: Vec<(f32, f32)> = (0..wide * wide).map(|at| terrain.sample(point_of(at % wide, at / wide))).collect();
    let sample = |x: u32, y: u32| samples[(y * wide + x) as usize];

    let first = chunk.vertices.len() as u32;
    let [soil, growth, rock] =
        [terrain.look.soil, terrain.look.growth, terrain.look.rock].map(|colour| colour.linear() / BASE_COLOUR);
    for (x, y) in (1..=CELLS + 1).flat_map(|y| (1..=CELLS + 1).map(move |x| (x, y))) {
        let (point, (height, beyond)) = (point_of(x, y), sample(x, y));
        let normal =
            Vec3::new(sample(x - 1, y).0 - sample(x + 1, y).0, 2.0 * CELL_M, sample(x, y - 1).0 - sample(x, y + 1).0)
                .normalize();
        let paved = terrain.look.paved_m(point).max(-100.0);
        let lush = noise(point / 3.5, 6) * 0.65 + noise(point / 0.9, 7) * 0.35 + beyond.min(1.0) * 0.3;
        let lush = smoothstep(0.42, 0.62, lush) * smoothstep(0.0, -1.5, paved);
        let colour = soil.lerp(growth, lush).lerp(rock, smoothstep(0.85, 0.6, normal.y));
        let (tint, openness) = terrain.weathering(point);
        // The joints between stones lie in their shade.
        let joint = 1.0 - 0.15 * smoothstep(0.0, 0.8, paved);
        let mottle = 0.8 + 0.4 * noise(point / 0.6, 8);
        let depth_m = if terrain.is_on_steps(point) { STEP_M } else { SOIL_DEPTH_M };
        let mut vertex = Vertex::new(plan::lift(point, height - depth_m), normal, SOIL);
        // The shader reads from U how much grows here.
        vertex.uv =
            Vec2::new(lush, terrain.wetness(point) * smoothstep(1.5, 0.0, beyond) * smoothstep(0.99, 1.0, normal.y));
        chunk.vertices.push(vertex.shaded(colour * tint * joint * mottle, openness * joint));
    }
    for at in (0..CELLS).flat_map(|y| (0..CELLS).map(move |x| first + y * (CELLS + 1) + x)) {
        let below = at + CELLS + 1;
        chunk.indices.extend([at, below, at + 1, at + 1, below, below + 1]);
    }
}

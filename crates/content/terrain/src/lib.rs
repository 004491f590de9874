//! The visible ground: soil, paving, steps and cliffs.
//!
//! It is made from the walkable surface, so feet meet it wherever a creature can stand.

mod patterns;
mod paving;
mod soil;
mod stone;

use determinism::Rng;
use geometry::{Aabb, plan, smoothstep};
use glam::{IVec2, Vec2, Vec3};
use level::Ground;
use model::{Material, Mesh, Vertex};
use navmesh_core::NavMesh;
use rayon::prelude::*;
use spatial::BoxTree;

/// The ground is cut into squares this wide, which are culled one by one.
const CHUNK_M: f32 = 8.0;
/// How far it is made beyond the verge.
const APRON_M: f32 = 10.0;
/// The most that a step rises.
const STEP_M: f32 = 0.19;
/// The soil lies this far below the walkable surface, and stones rise to meet it.
const SOIL_DEPTH_M: f32 = 0.03;
/// The ground darkens within this distance of a footprint.
const CONTACT_M: f32 = 0.9;

pub struct Terrain<'a> {
    /// The walkable surface, before any footprint is cut out.
    surface: &'a NavMesh,
    look: &'a Ground,
    footprints: &'a [Vec<Vec2>],
    footprint_tree: BoxTree,
    /// Over the floors that have steps, by their place among all.
    step_tree: BoxTree,
}

/// One chunk, as it is being made.
#[derive(Default)]
struct Chunk {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

const SOIL: u32 = 0;
const STONE: u32 = 1;

impl<'a> Terrain<'a> {
    pub fn new(surface: &'a NavMesh, look: &'a Ground, footprints: &'a [Vec<Vec2>]) -> Self {
        let bounds = |outline: &Vec<Vec2>| Aabb::of_points(outline.iter().map(|&point| plan::lift(point, 0.0)));
        let of_steps = look.floors.iter().map(|floor| floor.steps.map_or(Aabb::EMPTY, |_| bounds(&floor.outline)));
        let (footprint_tree, step_tree) = (BoxTree::new(footprints.iter().map(bounds)), BoxTree::new(of_steps));
        Self { surface, look, footprints, footprint_tree, step_tree }
    }

    /// The height at which a thing stands, on or off the walkable surface.
    pub fn height_at(&self, point: Vec2) -> f32 {
        self.sample(point).0
    }

    /// How much ground would be drawn. Memory goes with it.
    pub fn area_m2(&self) -> f32 {
        self.chunks().len() as f32 * CHUNK_M * CHUNK_M
    }

    /// The corner of each.
    fn chunks(&self) -> Vec<Vec2> {
        let apron_m = self.look.verge.0 + APRON_M;
        let bounds = self.surface.bounds().grown(apron_m);
        let [low, high] = [bounds.min, bounds.max].map(|corner| (plan::of(corner) / CHUNK_M).floor().as_ivec2());
        let corners: Vec<Vec2> = (low.y..=high.y)
            .flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y).as_vec2() * CHUNK_M))
            .collect();
        corners.into_par_iter().filter(|&corner| self.beyond_m(corner + CHUNK_M * 0.5) < apron_m).collect()
    }

    pub fn meshes(&self) -> Vec<Mesh> {
        puffin::profile_function!();
        self.chunks()
            .into_par_iter()
            .map(|corner| {
                let mut chunk = Chunk::default();
                soil::add(self, corner, &mut chunk);
                paving::add(self, corner, &mut chunk);
                Mesh::new(chunk.vertices, chunk.indices, materials())
            })
            .collect()
    }

    /// The nearest point of the walkable surface, seen from above.
    fn edge_near(&self, point: Vec2) -> Vec3 {
        let level = plan::lift(point, self.surface.bounds().centre().y);
        let nearest = self.surface.under(point).or_else(|| self.surface.nearest(level, f32::INFINITY));
        nearest.map_or(Vec3::ZERO, |nearest| nearest.position)
    }

    /// How far a point lies from the walkable surface.
    fn beyond_m(&self, point: Vec2) -> f32 {
        plan::of(self.edge_near(point)).distance(point)
    }

    /// The height, and the distance beyond the walkable surface.
    fn sample(&self, point: Vec2) -> (f32, f32) {
        let edge = self.edge_near(point);
        let beyond = plan::of(edge).distance(point);
        if beyond < 1e-3 {
            return (edge.y, 0.0);
        }
        // Between floors of different heights it is a bank, and not a step.
        let around =
            [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| self.edge_near(point + way * beyond.min(4.0) * 0.3).y);
        let hummocks = (noise(point / 2.3, 11) - 0.5) * 0.22 * smoothstep(0.8, 3.0, beyond);
        // A ragged lip, then ledges.
        let past = beyond - self.look.verge.0 * (1.0 + noise(point / 6.0, 12) * 0.3);
        let fallen =
            smoothstep(0.0, 7.0, past - 0.3 - noise(point / 2.5, 1) * 1.3) * 0.7 + smoothstep(0.5, 2.2, past) * 0.3;
        let crags = (noise(point / 1.7, 2) + noise(point / 0.7, 3) * 0.45 - 0.75) * smoothstep(0.6, 2.0, past) * 0.22;
        (around.iter().sum::<f32>() / 4.0 + hummocks - self.look.drop.0 * (fallen - crags).max(0.0), beyond)
    }

    fn is_on_steps(&self, point: Vec2) -> bool {
        let holds = |floor: usize| plan::contains(&self.look.floors[floor].outline, point);
        self.step_tree.near([point; 2], 0.0).into_iter().any(holds)
    }

    /// Water stands where this is above a half. The shaders `soil` and `paving` read it from V.
    fn wetness(&self, point: Vec2) -> f32 {
        let hollow = noise(point / 3.1, 9) * 0.7 + noise(point / 1.1, 10) * 0.3;
        let is_dry = self.look.wet.0 == 0.0 || self.is_on_steps(point);
        if is_dry { 0.0 } else { hollow + self.look.wet.0 * 0.7 - 0.38 }
    }

    /// Zero inside a footprint, rising to one away from all of them.
    fn clearance(&self, point: Vec2) -> f32 {
        let distance = |index: usize| {
            let outline = &self.footprints[index];
            Some(if plan::contains(outline, point) {
                0.0
            } else {
                plan::nearest_on_outline(outline, point).distance(point)
            })
        };
        let bound = |bounds: Aabb| Some(bounds.distance_squared(plan::lift(point, 0.0)).sqrt());
        self.footprint_tree.least(CONTACT_M, bound, distance).map_or(1.0, |(_, distance)| distance / CONTACT_M)
    }

    /// A tint and an openness for soot in broad patches, and for shade at the foot of things.
    fn weathering(&self, point: Vec2) -> (f32, f32) {
        let soot = smoothstep(0.5, 0.85, noise(point / 5.0, 4) * 0.7 + noise(point / 1.3, 5) * 0.3);
        let open = smoothstep(-0.3, 1.0, self.clearance(point));
        ((1.0 - 0.45 * soot) * (0.6 + 0.4 * open), 0.25 + 0.75 * open)
    }
}

/// Their colour is at the middle of what a vertex's tint can reach.
const BASE_COLOUR: f32 = 0.25;

fn materials() -> Vec<Material> {
    let material = |roughness, snippet: &str| {
        let mut material = Material::matte(Vec3::splat(BASE_COLOUR));
        (material.roughness, material.snippet) = (roughness, Some(snippet.to_owned()));
        material
    };
    vec![material(0.95, "soil"), material(0.76, "paving")]
}

fn rng_of(cell: IVec2, stream: u64) -> Rng {
    Rng::new(stream, "").fork(u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32))
}

/// Smooth, from 0 to 1, with features one unit wide.
fn noise(point: Vec2, stream: u64) -> f32 {
    // Turned, so that its grid does not line up with the mesh's.
    let point = Vec2::new(0.8, 0.6).rotate(point);
    let (cell, share) = (point.floor().as_ivec2(), (point - point.floor()).map(|part| smoothstep(0.0, 1.0, part)));
    let [a, b, c, d] = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|corner| rng_of(cell + corner, stream).unit());
    let (near, far) = (a + (b - a) * share.x, c + (d - c) * share.x);
    near + (far - near) * share.y
}

#[cfg(test)]
mod tests {
    use geometry::Ray;
    use navmesh_build::{Floor, from_floors};

    use super::*;

    /// For a ramp that rises 3 m over 12: how far below a foot the ground is, at each of 200 places.
    fn gaps_m(floor: &str, paving: &str) -> Vec<f32> {
        let text = format!(
            "version = 1\ntitle = ''\nobjective = ''\nstart.at = [0, 0]\nexit = {{ at = [0, 0], radius = 1 }}\n\
             ground.floors = [{{ outline = [[-6, -6], [6, -6], [6, 6], [-6, 6]], rise = [0, 3, 3, 0], {floor} }}]\n\
             ground.paving = [{paving}]"
        );
        let look = level::Level::parse(&text).unwrap().ground;
        let ramp = [[-6.0, 0.0, -6.0], [6.0, 3.0, -6.0], [6.0, 3.0, 6.0], [-6.0, 0.0, 6.0]].map(Vec3::from);
        let surface = from_floors(&[Floor::new(&ramp).unwrap()], &[]).unwrap();
        let meshes = Terrain::new(&surface, &look, &[]).meshes();
        let corners = |mesh: &Mesh, corners: &[u32]| [0, 1, 2].map(|at| mesh.vertices()[corners[at] as usize].position);
        let triangles: Vec<_> =
            meshes.iter().flat_map(|mesh| mesh.indices().chunks(3).map(|three| corners(mesh, three))).collect();
        assert!(triangles.iter().all(|&[a, b, c]| (b - a).cross(c - a).y > -2e-3), "{paving} has faces that look down");
        let mut rng = Rng::new(1, "feet");
        let gap_m = |_| {
            let ray = Ray::new(surface.under(Vec2::from(rng.in_disc()) * 5.0).unwrap().position + Vec3::Y, Vec3::NEG_Y);
            triangles.iter().filter_map(|&corners| ray.hit_triangle(corners)).fold(f32::MAX, f32::min) - 1.0
        };
        (0..200).map(gap_m).collect()
    }

    #[test]
    fn every_pattern_covers_its_ground_and_meets_the_feet_on_a_slope() {
        for pattern in ["flagstones", "slabs", "cobbles", "rings"] {
            for (width, expected) in [(12, 150..=200), (5, 25..=70)] {
                let gaps_m = gaps_m(
                    "",
                    &format!(
                        "{{ pattern = '{pattern}', path = [[0, 0]], width = {width}, yaw = 20, colour = '#888888' }}"
                    ),
                );
                let on_stone = gaps_m.iter().filter(|&&gap_m| gap_m < SOIL_DEPTH_M - 0.005).count();
                assert!(
                    gaps_m.iter().all(|gap_m| gap_m.abs() < 0.07) && expected.contains(&on_stone),
                    "{pattern}: {on_stone}"
                );
            }
        }
    }

    #[test]
    fn steps_rise_above_and_fall_below_their_ramp_by_half_a_step() {
        let gaps_m = gaps_m("steps = '#888888'", "");
        let share = |test: fn(f32) -> bool| gaps_m.iter().filter(|&&gap_m| test(gap_m)).count();
        let (on_a_step, above) = (share(|gap_m| gap_m.abs() < STEP_M * 0.6), share(|gap_m| gap_m < -0.04));
        // The rest are joints between the stones.
        assert!(on_a_step * 5 > gaps_m.len() * 4 && above > 30, "{on_a_step} and {above} of {}", gaps_m.len());
    }
}

//! What the simplifier must keep of each vertex besides its place. Every attribute is scaled to metres of error.

use determinism::Rng;
use glam::Vec3;
use meshopt::SimplifyVertex;
use model::{Material, Mesh};

use crate::VertexColours;

/// Turning a normal by a radian counts as much as this fraction of the model's size, up to the distance below.
const NORMAL_WORTH: f32 = 0.01;
const MAX_NORMAL_WORTH_M: f32 = 0.01;
/// Slipping across a whole texture counts as much as this fraction of the model's size.
const UV_WORTH: f32 = 0.25;
/// Changing a vertex colour from black to white counts as much as this fraction.
const COLOUR_WORTH: f32 = 0.1;
/// Following another joint counts as much as this fraction. It keeps the rings at a knee, which is straight at rest.
const JOINT_WORTH: f32 = 0.03;

pub(crate) struct Attributes<'a> {
    pub mesh: &'a Mesh,
    size_m: f32,
    has_uvs: bool,
    has_second_uvs: bool,
    has_paint: bool,
    is_deformed: bool,
    /// This holds a direction for each slot of a skin. What follows different joints then has different attributes.
    slot_directions: Vec<Vec3>,
    first_in_place: &'a [u32],
    /// This tells, by the first vertex in each place, whether materials or UVs have a seam there.
    is_seam: Vec<bool>,
}

fn find_seams(mesh: &Mesh, first_in_place: &[u32]) -> Vec<bool> {
    let follows_uvs: Vec<bool> = mesh.materials().iter().map(Material::follows_uvs).collect();
    let mut is_seam = vec![false; first_in_place.len()];
    for (vertex, &first) in mesh.vertices().iter().zip(first_in_place) {
        let other = &mesh.vertices()[first as usize];
        let uvs_part = vertex.uv != other.uv && follows_uvs.get(vertex.material()) == Some(&true);
        is_seam[first as usize] |= uvs_part || vertex.material() != other.material();
    }
    is_seam
}

impl<'a> Attributes<'a> {
    pub(crate) fn new(mesh: &'a Mesh, first_in_place: &'a [u32], colours: VertexColours, size_m: f32) -> Self {
        let morph_slots = mesh.morph_deltas().iter().map(|delta| delta.slot as usize + 1);
        let slot_count = morph_slots.fold(mesh.joint_bounds().len(), usize::max);
        let mut rng = Rng::new(0, "directions of joints");
        let mut direction = || Vec3::from([(); 3].map(|()| rng.range(-1.0, 1.0))).normalize_or(Vec3::X);
        let first_tint = mesh.vertices()[0].shade().0;
        let has_tints = || mesh.vertices().iter().any(|vertex| vertex.shade().0 != first_tint);
        let has_alphas = || mesh.extras().iter().any(|extras| extras.alpha != 1.0);
        let mut maps = mesh.materials().iter().flat_map(|material| material.maps.all()).flatten();
        Self {
            mesh,
            size_m,
            has_uvs: mesh.materials().iter().any(Material::follows_uvs),
            has_second_uvs: maps.any(|map| map.uses_second_uv) && !mesh.extras().is_empty(),
            has_paint: colours == VertexColours::Paint && (has_tints() || has_alphas()),
            is_deformed: slot_count > 0 && !mesh.is_made_of_pieces(),
            slot_directions: (0..slot_count).map(|_| direction()).collect(),
            first_in_place,
            is_seam: find_seams(mesh, first_in_place),
        }
    }

    /// Returns the farthest that the morph targets together move a corner of these triangles.
    pub(crate) fn morph_reach_m(&self, triangles: &[[u32; 3]]) -> f32 {
        if self.mesh.morph_deltas().is_empty() {
            return 0.0;
        }
        let deltas_of = |&vertex: &u32| &self.mesh.morph_deltas()[self.mesh.morph_deltas_of(vertex as usize)];
        let reaches_m = triangles
            .as_flattened()
            .iter()
            .map(|vertex| deltas_of(vertex).iter().map(|delta| delta.position.length()).sum());
        reaches_m.fold(0.0, f32::max)
    }

    /// Tells the simplifier whether it may merge the vertices in this one's place.
    pub(crate) fn flags(&self, vertex: u32) -> SimplifyVertex {
        let is_seam = self.is_seam[self.first_in_place[vertex as usize] as usize];
        if is_seam { SimplifyVertex::Protect } else { SimplifyVertex::None }
    }

    /// Appends the attributes of one vertex. Every vertex has equally many.
    pub(crate) fn append(&self, index: u32, out: &mut Vec<f32>) {
        let vertex = &self.mesh.vertices()[index as usize];
        let extras = self.mesh.extras().get(index as usize).copied().unwrap_or_default();
        out.extend((vertex.normal() * (self.size_m * NORMAL_WORTH).min(MAX_NORMAL_WORTH_M)).to_array());
        if self.has_uvs {
            out.extend((vertex.uv * UV_WORTH * self.size_m).to_array());
        }
        if self.has_second_uvs {
            out.extend((extras.second_uv * UV_WORTH * self.size_m).to_array());
        }
        if self.has_paint {
            out.extend((vertex.shade().0.extend(extras.alpha) * COLOUR_WORTH * self.size_m).to_array());
        }
        if self.is_deformed {
            out.extend(self.sample_motion(index as usize).to_array());
        }
    }

    /// Returns how a vertex moves when every joint goes its own way and every morph target is mixed in.
    fn sample_motion(&self, vertex: usize) -> Vec3 {
        let by_joints: Vec3 =
            self.mesh.influences(vertex).map(|(joint, weight)| self.slot_directions[joint] * weight).sum();
        let deltas = &self.mesh.morph_deltas()[self.mesh.morph_deltas_of(vertex)];
        let by_morphs = deltas.iter().map(|delta| delta.position * self.slot_directions[delta.slot as usize].signum());
        by_joints * JOINT_WORTH * self.size_m + by_morphs.sum::<Vec3>()
    }
}

use std::collections::BTreeMap;
use std::sync::Arc;

use asset_id::{EffectId, ModelId};
use determinism::Rng;
use glam::{Quat, Vec3};
use model::Mesh;

use crate::{Effect, Emitter, motion};

/// A mesh shape gives particles from this many points.
const SURFACE_POINTS: usize = 2048;

/// An emitter, with what has been worked out for it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Style {
    pub emitter: Arc<Emitter>,
    /// Turns its shape to its direction.
    pub aim: Quat,
    /// Positions and normals, spread evenly over the model of a mesh shape.
    pub surface: Vec<[Vec3; 2]>,
}

/// Every effect that can be played. Their emitters are numbered in one list, which the GPU has a copy of.
#[derive(Debug, Default)]
pub struct Library {
    /// Each with the number of its first style.
    effects: BTreeMap<EffectId, (Arc<Effect>, u32)>,
    styles: Vec<Style>,
}

impl Library {
    pub const MOST_STYLES: usize = 1024;

    /// `None` if they have more than [`Library::MOST_STYLES`] emitters. A mesh shape without its mesh is a point.
    pub fn new<'a>(
        effects: impl IntoIterator<Item = (EffectId, Effect)>,
        mesh_of: impl Fn(&ModelId) -> Option<&'a Mesh>,
    ) -> Option<Self> {
        let mut library = Self::default();
        for (name, effect) in effects {
            let first = library.styles.len() as u32;
            library.styles.extend(effect.emitters.iter().map(|emitter| Style {
                emitter: Arc::clone(emitter),
                aim: motion::aim(emitter.direction),
                surface: emitter.shape.model.as_ref().and_then(&mesh_of).map_or(Vec::new(), surface_points),
            }));
            library.effects.insert(name, (Arc::new(effect), first));
        }
        (library.styles.len() <= Self::MOST_STYLES).then_some(library)
    }

    /// With the number of its first style.
    pub fn effect(&self, name: &EffectId) -> Option<(&Arc<Effect>, u32)> {
        self.effects.get(name).map(|(effect, first)| (effect, *first))
    }

    pub fn styles(&self) -> &[Style] {
        &self.styles
    }
}

fn surface_points(mesh: &Mesh) -> Vec<[Vec3; 2]> {
    let triangles: Vec<[Vec3; 3]> = mesh.indices()[..mesh.triangle_count() * 3]
        .chunks_exact(3)
        .map(|corners| [0, 1, 2].map(|at| mesh.rest_position(corners[at] as usize)))
        .collect();
    let facing = |&[a, b, c]: &[Vec3; 3]| (b - a).cross(c - a);
    let areas: Vec<f32> = triangles
        .iter()
        .scan(0.0, |sum, triangle| Some(*sum + facing(triangle).length()).inspect(|&total| *sum = total))
        .collect();
    let (total, mut rng) = (areas.last().copied().unwrap_or(0.0), Rng::new(0, "surface"));
    let point = |index: usize| {
        let wanted = (index as f32 + 0.5) / SURFACE_POINTS as f32 * total;
        let triangle @ &[a, b, c] = triangles.get(areas.partition_point(|&area| area < wanted))?;
        Some([a.lerp(b.lerp(c, rng.unit()), rng.unit().sqrt()), facing(triangle).normalize_or(Vec3::Y)])
    };
    (0..SURFACE_POINTS).filter_map(point).collect()
}

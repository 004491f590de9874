//! Reads the attributes of a primitive, whether Draco has compressed them or not.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec4};
use gltf::mesh::Mode;
use gltf::{Accessor, Semantic};
use model::MAX_INFLUENCES;

use super::accessor::is_tame;
use super::draco::DracoMesh;
use super::extensions;
use super::source::Source;

const NO_TRIANGLES: &str = "its indices do not make triangles of its vertices";

fn has_other_morphs(primitive: &serde_json::Value) -> bool {
    let targets = primitive["targets"].as_array().into_iter().flatten().filter_map(|target| target.as_object());
    targets.flat_map(|target| target.keys()).any(|name| name.starts_with("TEXCOORD_") || name.starts_with("COLOR_"))
}

/// This holds the joints of a vertex, as indices into its skin, each with its weight. The heaviest comes first, and
/// those that are not used have a weight of zero.
pub(super) type Influences = [(u16, f32); MAX_INFLUENCES];

/// What a morph target adds to each vertex. Either list may be empty.
pub(super) struct MorphTarget {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
}

pub(super) struct AttributeReader<'a> {
    source: &'a Source,
    primitive: &'a gltf::Primitive<'a>,
    draco: Option<DracoMesh>,
    /// Only these vertices are read. Some exporters give many primitives one accessor, of which each uses a stretch.
    used: Range<usize>,
    /// This is how many items each of its accessors has.
    stated_count: usize,
    /// These count from the first vertex that is read.
    pub indices: Option<Vec<u32>>,
    pub mode: Mode,
    pub positions: Vec<[f32; 3]>,
}

impl<'a> AttributeReader<'a> {
    pub(super) fn new(
        source: &'a Source,
        mesh: &gltf::Mesh<'_>,
        primitive: &'a gltf::Primitive<'a>,
    ) -> Result<Self, String> {
        let json = &source.json["meshes"][mesh.index()]["primitives"][primitive.index()];
        let draco = extensions::of(json, "KHR_draco_mesh_compression");
        let draco = draco.map(|extension| DracoMesh::decode(source, extension)).transpose()?;
        let stated_count = primitive.get(&Semantic::Positions).map_or(0, |positions| positions.count());
        let used = 0..stated_count;
        let mode = primitive.mode();
        let mut reader =
            Self { source, primitive, draco, used, stated_count, indices: None, mode, positions: Vec::new() };
        reader.read_indices()?;
        if has_other_morphs(json) {
            source.warn("morph targets move only positions and normals, and not UVs or colours");
        }
        reader.positions = reader.unchecked(&Semantic::Positions)?;
        if !reader.positions.as_flattened().iter().copied().all(is_tame) {
            return Err("a position is not a number, or is out of range".to_owned());
        }
        Ok(reader)
    }

    fn read_indices(&mut self) -> Result<(), String> {
        if let Some(draco) = &self.draco {
            self.indices = Some(draco.indices());
            self.mode = Mode::Triangles;
            return Ok(());
        }
        let Some(accessor) = self.primitive.indices() else { return Ok(()) };
        let mut indices: Vec<u32> = self.source.items(&accessor)?.into_iter().map(|[index]| index as u32).collect();
        let first = indices.iter().copied().min().unwrap_or(0);
        self.used = first as usize..indices.iter().max().map_or(0, |&last| last as usize + 1);
        if self.used.end > self.stated_count {
            return Err(NO_TRIANGLES.to_owned());
        }
        indices.iter_mut().for_each(|index| *index -= first);
        self.indices = Some(indices);
        Ok(())
    }

    fn used_items<const N: usize>(&self, accessor: &Accessor<'_>) -> Result<Vec<[f32; N]>, String> {
        if accessor.count() != self.stated_count {
            return Err(format!("accessor {} does not have one item for each position", accessor.index()));
        }
        self.source.unchecked_items(accessor, self.used.clone())
    }

    fn unchecked<const N: usize>(&self, semantic: &Semantic) -> Result<Vec<[f32; N]>, String> {
        let Some(accessor) = self.primitive.get(semantic) else { return Ok(Vec::new()) };
        let compressed = self.draco.as_ref().map(|draco| draco.items(&semantic.to_string(), &accessor)).transpose()?;
        compressed.flatten().map_or_else(|| self.used_items(&accessor), Ok)
    }

    /// Takes values that are not numbers as zero, since exporters write such for degenerate vertices.
    fn tamed<const N: usize>(&self, mut items: Vec<[f32; N]>, name: &str) -> Result<Vec<[f32; N]>, String> {
        if !items.is_empty() && items.len() != self.positions.len() {
            return Err(format!("its {name} does not have one item for each position"));
        }
        if !items.as_flattened().iter().copied().all(is_tame) {
            self.source.warn(format!("some values of {name} are not numbers, and are taken as zero"));
            items.as_flattened_mut().iter_mut().filter(|value| !is_tame(**value)).for_each(|value| *value = 0.0);
        }
        Ok(items)
    }

    /// Returns the first `N` numbers of each item of an attribute, or nothing if the primitive lacks it.
    pub(super) fn attribute<const N: usize>(&self, semantic: &Semantic) -> Result<Vec<[f32; N]>, String> {
        self.tamed(self.unchecked(semantic)?, &semantic.to_string())
    }

    pub(super) fn vectors<const N: usize, T: From<[f32; N]>>(&self, semantic: &Semantic) -> Result<Vec<T>, String> {
        Ok(self.attribute(semantic)?.into_iter().map(T::from).collect())
    }

    pub(super) fn has_colour_alpha(&self) -> bool {
        self.primitive.get(&Semantic::Colors(0)).is_some_and(|accessor| accessor.dimensions().multiplicity() == 4)
    }

    pub(super) fn colours(&self) -> Result<Vec<Vec4>, String> {
        if self.has_colour_alpha() {
            return self.vectors(&Semantic::Colors(0));
        }
        Ok(self.attribute(&Semantic::Colors(0))?.into_iter().map(|colour| Vec3::from(colour).extend(1.0)).collect())
    }

    pub(super) fn uvs(&self, set: u32) -> Result<Vec<Vec2>, String> {
        if set > 0 && self.primitive.get(&Semantic::TexCoords(set)).is_none() {
            self.source.warn(format!("a mesh lacks the TEXCOORD_{set} that its material needs, so TEXCOORD_0 is used"));
            return self.uvs(0);
        }
        self.vectors(&Semantic::TexCoords(set))
    }

    /// Returns three indices for each triangle.
    pub(super) fn triangle_list(&self) -> Result<Vec<u32>, String> {
        let corners = self.indices.clone().unwrap_or_else(|| (0..self.positions.len() as u32).collect());
        let triangles = 0..corners.len().saturating_sub(2);
        let list = match self.mode {
            Mode::TriangleStrip => {
                triangles.flat_map(|at| [at, at + 1 + at % 2, at + 2 - at % 2]).map(|at| corners[at]).collect()
            }
            Mode::TriangleFan => triangles.flat_map(|at| [at + 1, at + 2, 0]).map(|at| corners[at]).collect(),
            _ => corners,
        };
        if !list.len().is_multiple_of(3) || list.iter().any(|&corner| corner as usize >= self.positions.len()) {
            return Err(NO_TRIANGLES.to_owned());
        }
        Ok(list)
    }

    /// Keeps the heaviest joints of all sets. A vertex with no weight follows the first joint that it names.
    pub(super) fn influences(&self) -> Result<Vec<Influences>, String> {
        let mut sets = Vec::new();
        for set in (0..).take_while(|&set| self.primitive.get(&Semantic::Weights(set)).is_some()) {
            sets.push((self.attribute::<4>(&Semantic::Joints(set))?, self.attribute::<4>(&Semantic::Weights(set))?));
        }
        sets.retain(|(joints, weights)| !joints.is_empty() && !weights.is_empty());
        let Some((first_joints, _)) = sets.first() else { return Ok(Vec::new()) };
        let mut loses_weight = false;
        let mut pairs = Vec::new();
        let heaviest = |vertex: usize| {
            pairs.clear();
            for (joints, weights) in &sets {
                pairs.extend(joints[vertex].map(|joint| joint as u16).into_iter().zip(weights[vertex]));
            }
            pairs.retain(|&(_, weight)| weight > 0.0);
            pairs.sort_by(|a, b| b.1.total_cmp(&a.1));
            if pairs.is_empty() {
                pairs.push((first_joints[vertex][0] as u16, 1.0));
            }
            loses_weight |= pairs.len() > MAX_INFLUENCES;
            std::array::from_fn(|slot| pairs.get(slot).copied().unwrap_or_default())
        };
        let influences = (0..self.positions.len()).map(heaviest).collect();
        if loses_weight {
            self.source.warn("some vertices have more than eight joints; the eight heaviest are used");
        }
        Ok(influences)
    }

    pub(super) fn morph_targets(&self) -> Result<Vec<MorphTarget>, String> {
        let deltas = |accessor: Option<gltf::Accessor<'_>>| -> Result<Vec<Vec3>, String> {
            let items = accessor.map(|accessor| self.used_items(&accessor)).transpose()?;
            Ok(self.tamed(items.unwrap_or_default(), "morph target")?.into_iter().map(Vec3::from).collect())
        };
        let read = |target: gltf::mesh::MorphTarget<'_>| {
            Ok(MorphTarget { positions: deltas(target.positions())?, normals: deltas(target.normals())? })
        };
        self.primitive.morph_targets().map(read).collect()
    }
}

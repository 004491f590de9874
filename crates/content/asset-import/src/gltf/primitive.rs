//! One primitive of a mesh, decoded in the mesh's own space.

use glam::{Vec2, Vec3, Vec4};
use gltf::Semantic;
use gltf::mesh::Mode;
use model::{AlphaMode, MAX_INFLUENCES};

use super::accessor::is_tame;
use super::draco::DracoMesh;
use super::materials::Materials;
use super::source::Source;
use super::{extensions, normals};

/// This holds the joints of a vertex, as indices into its skin, each with its weight. The heaviest comes first, and
/// those that are not used have a weight of zero.
pub(super) type Influences = [(u16, f32); MAX_INFLUENCES];

/// What a morph target adds to each vertex. Either list may be empty.
pub(super) struct MorphTarget {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
}

/// Each list but the indices has one item for each position, or is empty.
pub(super) struct Primitive {
    pub material: usize,
    /// There are three for each triangle.
    pub indices: Vec<u32>,
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub tangents: Vec<Vec4>,
    pub uvs: Vec<Vec2>,
    pub second_uvs: Vec<Vec2>,
    pub colours: Vec<Vec4>,
    pub influences: Vec<Influences>,
    pub morph_targets: Vec<MorphTarget>,
}

/// Returns how many triangles the file says that a primitive has.
pub(super) fn count_triangles(primitive: &gltf::Primitive<'_>) -> usize {
    let Some(positions) = primitive.get(&Semantic::Positions) else { return 0 };
    let corners = primitive.indices().unwrap_or(positions).count();
    match primitive.mode() {
        Mode::Triangles => corners / 3,
        Mode::TriangleStrip | Mode::TriangleFan => corners.saturating_sub(2),
        _ => 0,
    }
}

/// Reads the attributes of a primitive, whether Draco has compressed them or not.
pub(super) struct AttributeReader<'a> {
    source: &'a Source,
    primitive: &'a gltf::Primitive<'a>,
    draco: Option<DracoMesh>,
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
        let mut reader = Self { source, primitive, draco, positions: Vec::new() };
        reader.positions = reader.unchecked(&Semantic::Positions)?;
        if !reader.positions.as_flattened().iter().copied().all(is_tame) {
            return Err("a position is not a number, or is out of range".to_owned());
        }
        Ok(reader)
    }

    fn unchecked<const N: usize>(&self, semantic: &Semantic) -> Result<Vec<[f32; N]>, String> {
        let Some(accessor) = self.primitive.get(semantic) else { return Ok(Vec::new()) };
        let compressed = self.draco.as_ref().map(|draco| draco.items(&semantic.to_string(), &accessor)).transpose()?;
        compressed.flatten().map_or_else(|| self.source.unchecked_items(&accessor), Ok)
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

    fn vectors<const N: usize, T: From<[f32; N]>>(&self, semantic: &Semantic) -> Result<Vec<T>, String> {
        Ok(self.attribute(semantic)?.into_iter().map(T::from).collect())
    }

    pub(super) fn has_colour_alpha(&self) -> bool {
        self.primitive.get(&Semantic::Colors(0)).is_some_and(|accessor| accessor.dimensions().multiplicity() == 4)
    }

    fn colours(&self) -> Result<Vec<Vec4>, String> {
        if self.has_colour_alpha() {
            return self.vectors(&Semantic::Colors(0));
        }
        Ok(self.attribute(&Semantic::Colors(0))?.into_iter().map(|colour| Vec3::from(colour).extend(1.0)).collect())
    }

    fn uvs(&self, set: u32) -> Result<Vec<Vec2>, String> {
        if set > 0 && self.primitive.get(&Semantic::TexCoords(set)).is_none() {
            self.source.warn(format!("a mesh lacks the TEXCOORD_{set} that its material needs, so TEXCOORD_0 is used"));
            return self.uvs(0);
        }
        self.vectors(&Semantic::TexCoords(set))
    }

    /// Returns the indices as the file has them, if it has any, and what they make.
    pub(super) fn indices(&self) -> Result<(Mode, Option<Vec<u32>>), String> {
        if let Some(draco) = &self.draco {
            return Ok((Mode::Triangles, Some(draco.indices())));
        }
        let indices = self.primitive.indices().map(|accessor| self.source.items(&accessor)).transpose()?;
        Ok((self.primitive.mode(), indices.map(|indices| indices.into_iter().map(|[index]| index as u32).collect())))
    }

    /// Returns three indices for each triangle.
    fn triangle_list(&self) -> Result<Vec<u32>, String> {
        let (mode, indices) = self.indices()?;
        let corners = indices.unwrap_or_else(|| (0..self.positions.len() as u32).collect());
        let triangles = 0..corners.len().saturating_sub(2);
        let list = match mode {
            Mode::TriangleStrip => {
                triangles.flat_map(|at| [at, at + 1 + at % 2, at + 2 - at % 2]).map(|at| corners[at]).collect()
            }
            Mode::TriangleFan => triangles.flat_map(|at| [at + 1, at + 2, 0]).map(|at| corners[at]).collect(),
            _ => corners,
        };
        if !list.len().is_multiple_of(3) || list.iter().any(|&corner| corner as usize >= self.positions.len()) {
            return Err("its indices do not make triangles of its vertices".to_owned());
        }
        Ok(list)
    }

    /// Keeps the heaviest joints of all sets. A vertex with no weight follows the first joint that it names.
    fn influences(&self) -> Result<Vec<Influences>, String> {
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
            let items = accessor.map(|accessor| self.source.unchecked_items(&accessor)).transpose()?;
            Ok(self.tamed(items.unwrap_or_default(), "morph target")?.into_iter().map(Vec3::from).collect())
        };
        let read = |target: gltf::mesh::MorphTarget<'_>| {
            Ok(MorphTarget { positions: deltas(target.positions())?, normals: deltas(target.normals())? })
        };
        self.primitive.morph_targets().map(read).collect()
    }
}

impl Primitive {
    /// Returns `None` for a primitive that has no triangles. The result always has normals.
    pub(super) fn read(
        source: &Source,
        mesh: &gltf::Mesh<'_>,
        given: &gltf::Primitive<'_>,
        materials: &Materials,
    ) -> Result<Option<Self>, String> {
        if !matches!(given.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan) {
            source.warn("lines and points are not supported");
        }
        if count_triangles(given) == 0 {
            return Ok(None);
        }
        let reader = AttributeReader::new(source, mesh, given)?;
        let index = given.material().index().unwrap_or(materials.list.len() - 1);
        let material = &materials.list[index];
        let uv_sets = &materials.uv_sets[index];
        let mut primitive = Self {
            material: index,
            indices: reader.triangle_list()?,
            positions: reader.positions.iter().copied().map(Vec3::from).collect(),
            normals: reader.vectors(&Semantic::Normals)?,
            tangents: Vec::new(),
            uvs: reader.uvs(uv_sets.first().copied().unwrap_or(0))?,
            second_uvs: uv_sets.get(1).map(|&set| reader.uvs(set)).transpose()?.unwrap_or_default(),
            colours: reader.colours()?,
            influences: reader.influences()?,
            morph_targets: reader.morph_targets()?,
        };
        if material.alpha_mode == AlphaMode::Opaque {
            primitive.colours.iter_mut().for_each(|colour| colour.w = 1.0);
        }
        if primitive.normals.is_empty() {
            normals::make_flat(&mut primitive);
        } else if material.maps.normal.is_some() {
            primitive.tangents = reader.vectors(&Semantic::Tangents)?;
        }
        normals::mend(&mut primitive);
        if let Some(map) = material.maps.normal.as_ref().filter(|_| primitive.tangents.is_empty()) {
            normals::add_tangents(&mut primitive, map);
        }
        Ok(Some(primitive))
    }

    /// Replaces the vertices with those that `order` lists, which may repeat some. The indices are left as they are.
    pub(super) fn reorder(&mut self, order: &[u32]) {
        fn pick<T: Copy>(items: &mut Vec<T>, order: &[u32]) {
            if !items.is_empty() {
                *items = order.iter().map(|&vertex| items[vertex as usize]).collect();
            }
        }
        pick(&mut self.positions, order);
        pick(&mut self.normals, order);
        pick(&mut self.tangents, order);
        pick(&mut self.uvs, order);
        pick(&mut self.second_uvs, order);
        pick(&mut self.colours, order);
        pick(&mut self.influences, order);
        for target in &mut self.morph_targets {
            pick(&mut target.positions, order);
            pick(&mut target.normals, order);
        }
    }
}

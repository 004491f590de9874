//! One primitive of a mesh, decoded in the mesh's own space.

use glam::{Vec2, Vec3, Vec4};
use gltf::Semantic;
use gltf::mesh::Mode;
use model::AlphaMode;

use super::attributes::{AttributeReader, Influences, MorphTarget};
use super::materials::Materials;
use super::normals;
use super::source::Source;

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
        let index = materials.index_of(given);
        let material = &materials.list[index];
        let uv_sets = &materials.uv_sets[index];
        let has_tangents = material.maps.normal.is_some() && given.get(&Semantic::Normals).is_some();
        let mut primitive = Self {
            material: index,
            indices: reader.triangle_list()?,
            positions: reader.positions.iter().copied().map(Vec3::from).collect(),
            normals: reader.vectors(&Semantic::Normals)?,
            tangents: if has_tangents { reader.vectors(&Semantic::Tangents)? } else { Vec::new() },
            uvs: reader.uvs(uv_sets.first().copied().unwrap_or(0))?,
            second_uvs: uv_sets.get(1).map(|&set| reader.uvs(set)).transpose()?.unwrap_or_default(),
            colours: reader.colours()?,
            influences: reader.influences()?,
            morph_targets: reader.morph_targets()?,
        };
        if material.alpha_mode == AlphaMode::Opaque {
            primitive.colours.iter_mut().for_each(|colour| colour.w = 1.0);
        }
        primitive.drop_unused_vertices();
        // Flat normals and new tangents may each give every corner a vertex, in every morph target.
        if primitive.normals.is_empty() || material.maps.normal.is_some() {
            source.spend(primitive.indices.len().saturating_mul(primitive.morph_targets.len()))?;
        }
        if primitive.normals.is_empty() {
            normals::make_flat(&mut primitive);
        }
        normals::mend(&mut primitive);
        if let Some(map) = material.maps.normal.as_ref().filter(|_| primitive.tangents.is_empty()) {
            normals::add_tangents(&mut primitive, map);
        }
        Ok(Some(primitive))
    }

    fn drop_unused_vertices(&mut self) {
        let mut is_used = vec![false; self.positions.len()];
        for &index in &self.indices {
            is_used[index as usize] = true;
        }
        if !is_used.contains(&false) {
            return;
        }
        let kept: Vec<u32> = (0..is_used.len() as u32).filter(|&vertex| is_used[vertex as usize]).collect();
        for index in &mut self.indices {
            *index = kept.partition_point(|vertex| vertex < index) as u32;
        }
        self.reorder(&kept);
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

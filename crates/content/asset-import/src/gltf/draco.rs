//! Primitives that `KHR_draco_mesh_compression` has compressed.

use std::collections::BTreeMap;

use draco_core::{DecodeLimits, DecoderBuffer, MeshDecoder};
use gltf::Accessor;
use serde::Deserialize;
use serde_json::Value;

use super::accessor::normalise;
use super::source::Source;
use crate::MOST_ITEMS;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Extension {
    buffer_view: usize,
    /// This holds the id that each attribute has in the compressed mesh, by its name in glTF.
    attributes: BTreeMap<String, u32>,
}

pub(super) struct DracoMesh {
    mesh: draco_core::Mesh,
    attributes: BTreeMap<String, u32>,
}

impl DracoMesh {
    pub(super) fn decode(source: &Source, extension: &Value) -> Result<Self, String> {
        let damaged = |error: &dyn std::fmt::Display| format!("its Draco data is damaged: {error}");
        let Extension { buffer_view, attributes } =
            Extension::deserialize(extension).map_err(|error| damaged(&error))?;
        let limits = DecodeLimits::default().with_max_points(MOST_ITEMS as u64).with_max_faces(MOST_ITEMS as u64 / 3);
        let mut buffer = DecoderBuffer::new(source.view(buffer_view)?).with_limits(limits);
        let mut mesh = draco_core::Mesh::new();
        let status = crash::contain(|| MeshDecoder::new().decode(&mut buffer, &mut mesh));
        status.map_err(|panic| damaged(&panic))?.map_err(|error| damaged(&error))?;
        source.spend(mesh.num_faces() * 3 + mesh.num_points() * attributes.len())?;
        Ok(Self { mesh, attributes })
    }

    /// Returns three indices for each triangle.
    pub(super) fn indices(&self) -> Vec<u32> {
        self.mesh.faces().iter().flatten().map(|point| point.0).collect()
    }

    /// Returns the first `N` numbers of each item, unless the attribute is stored outside the compressed mesh.
    pub(super) fn items<const N: usize>(
        &self,
        name: &str,
        accessor: &Accessor<'_>,
    ) -> Result<Option<Vec<[f32; N]>>, String> {
        let Some(&id) = self.attributes.get(name) else { return Ok(None) };
        let attribute =
            self.mesh.attribute_by_unique_id(id).filter(|attribute| usize::from(attribute.num_components()) >= N);
        let attribute = attribute.ok_or_else(|| format!("its Draco data lacks {name}"))?;
        let mut items = attribute.read_f32s(self.mesh.num_points(), N).as_chunks().0.to_vec();
        if attribute.data_type() != draco_core::DataType::Float32 {
            normalise(&mut items, accessor);
        }
        Ok(Some(items))
    }
}

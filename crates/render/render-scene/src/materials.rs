//! Materials and their maps, laid out as `shaders/lib/scene.wesl` and `shaders/lib/maps.wesl` declare them.

use std::collections::{BTreeMap, BTreeSet};

use bytemuck::{Pod, Zeroable};
use draw_list::Scenery;
use glam::{Affine2, UVec3, Vec2, Vec3};
use model::{AlphaMode, Map, Material, Mip, Texture, Wrap};

use crate::atlas::Placement;

const NO_MAP: i32 = -1;
const PLACEHOLDER: usize = 0;
/// Where a blended surface has this much alpha it is drawn as an opaque one, and so hides what lies behind it.
const OPAQUE_ALPHA: f32 = 0.98;

const IS_TWO_SIDED: u32 = 1;
const IS_UNLIT: u32 = 2;
const IS_BLENDED: u32 = 4;

const CLAMPS_U: u32 = 1;
const CLAMPS_V: u32 = 2;
const MIRRORS_U: u32 = 4;
const MIRRORS_V: u32 = 8;
const IS_NEAREST: u32 = 16;
const USES_SECOND_UV: u32 = 32;
const IS_COMPRESSED: u32 = 64;
const IS_TRANSFORMED: u32 = 128;

const MAX_MIPS: usize = Texture::MAX_SIDE.ilog2() as usize + 1;

fn flags<const N: usize>(flags: [(u32, bool); N]) -> u32 {
    flags.iter().map(|&(flag, is_set)| flag * u32::from(is_set)).sum()
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct MapRecord {
    /// This holds the width in its low half and the height in its high half.
    size: u32,
    flags: u32,
    /// This is the logarithm to base 2 of the texels along one unit of the mesh's UVs.
    density: f32,
    last_mip: f32,
    u_axis: Vec2,
    v_axis: Vec2,
    offset: Vec2,
    /// Each holds a mip's column and row of blocks in twelve bits each, and then its page. One more pads the record.
    corners: [u32; MAX_MIPS + 1],
}

impl MapRecord {
    fn new(map: &Map, placement: &Placement) -> Self {
        let sampler = map.sampler;
        let pack =
            |corner: &UVec3| (corner.x / Mip::BLOCK_SIDE) | ((corner.y / Mip::BLOCK_SIDE) << 12) | (corner.z << 24);
        // A transform may squeeze one axis to nothing, and the other still has its texels.
        let stretch = map.texture_from_uv.matrix2.determinant().abs().max(1e-12);
        Self {
            size: placement.size.x | (placement.size.y << 16),
            flags: flags([
                (CLAMPS_U, sampler.wrap_u != Wrap::Repeat),
                (CLAMPS_V, sampler.wrap_v != Wrap::Repeat),
                (MIRRORS_U, sampler.wrap_u == Wrap::Mirror),
                (MIRRORS_V, sampler.wrap_v == Wrap::Mirror),
                (IS_NEAREST, sampler.is_nearest),
                (USES_SECOND_UV, map.uses_second_uv),
                (IS_COMPRESSED, placement.is_compressed),
                (IS_TRANSFORMED, map.texture_from_uv != Affine2::IDENTITY),
            ]),
            density: (placement.size.element_product() as f32 * stretch).log2() * 0.5,
            last_mip: if sampler.ignores_mips { 0.0 } else { placement.corners.len() as f32 - 1.0 },
            u_axis: map.texture_from_uv.matrix2.x_axis,
            v_axis: map.texture_from_uv.matrix2.y_axis,
            offset: map.texture_from_uv.translation,
            corners: std::array::from_fn(|mip| placement.corners.get(mip).map_or(0, pack)),
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct MaterialRecord {
    colour: Vec3,
    roughness: f32,
    emission: Vec3,
    metallic: f32,
    grains_per_metre: Vec3,
    grain: f32,
    emission_cover: f32,
    tiles_per_metre: f32,
    displacement: f32,
    mortar: f32,
    colour_map: i32,
    normal_map: i32,
    surface_map: i32,
    emission_map: i32,
    height_map: i32,
    gathers: f32,
    is_reflective: u32,
    snippet: u32,
    occlusion_map: i32,
    occlusion_strength: f32,
    normal_scale: f32,
    flags: u32,
    alpha: f32,
    alpha_cutoff: f32,
    padding: [u32; 2],
}

/// The records of all the materials of a scenery.
pub(crate) struct MaterialTable<'a> {
    pub materials: Vec<MaterialRecord>,
    /// It starts with a clamped map for each texture, by its handle. Sprites and particles read those.
    pub maps: Vec<MapRecord>,
    /// This says what the materials name that is not there, and what is done about it.
    pub warnings: BTreeSet<String>,
    handles: BTreeMap<&'a str, usize>,
    placements: &'a [Placement],
    snippets: &'a [String],
}

impl<'a> MaterialTable<'a> {
    pub(crate) fn new(scenery: &'a Scenery, placements: &'a [Placement], snippets: &'a [String]) -> Self {
        let mut plain = Map::new("");
        plain.sampler.wrap_u = Wrap::Clamp;
        plain.sampler.wrap_v = Wrap::Clamp;
        let mut table = Self {
            materials: Vec::new(),
            maps: placements.iter().map(|placement| MapRecord::new(&plain, placement)).collect(),
            warnings: BTreeSet::new(),
            handles: scenery.textures.keys().map(String::as_str).zip(1..).collect(),
            placements,
            snippets,
        };
        for material in scenery.meshes.iter().flat_map(|mesh| mesh.materials()) {
            table.add_material(material);
        }
        table
    }

    fn add_map(&mut self, map: Option<&Map>) -> i32 {
        let Some(map) = map else { return NO_MAP };
        let Some(&handle) = self.handles.get(map.texture.as_str()) else {
            self.warnings.insert(format!("there is no texture `{}`", map.texture));
            return NO_MAP;
        };
        self.maps.push(MapRecord::new(map, &self.placements[handle]));
        self.maps.len() as i32 - 1
    }

    /// A material whose colour map or shader is not there shows the placeholder. Any other map it does without.
    fn add_material(&mut self, material: &Material) {
        let [colour_map, normal_map, surface_map, emission_map, height_map, occlusion_map] =
            material.maps.all().map(|map| self.add_map(map));
        let snippet = material.snippet.as_ref().and_then(|name| self.snippets.iter().position(|known| known == name));
        let (alpha, alpha_cutoff) = match material.alpha_mode {
            AlphaMode::Opaque => (1.0, 0.0),
            AlphaMode::Mask { cutoff } => (material.alpha, cutoff),
            AlphaMode::Blend => (material.alpha, OPAQUE_ALPHA),
        };
        let mut record = MaterialRecord {
            colour: material.colour,
            roughness: material.roughness,
            emission: material.emission,
            metallic: material.metallic,
            grains_per_metre: material.grain_size_m.max(Vec3::splat(1e-3)).recip(),
            grain: material.grain,
            emission_cover: material.emission_cover,
            tiles_per_metre: material.tile_m.map_or(0.0, f32::recip),
            displacement: if height_map == NO_MAP { 0.0 } else { material.displacement_m },
            mortar: material.mortar,
            colour_map,
            normal_map,
            surface_map,
            emission_map,
            height_map,
            gathers: material.gathers,
            is_reflective: material.is_reflective.into(),
            snippet: snippet.map_or(0, |index| index as u32 + 1),
            occlusion_map,
            occlusion_strength: material.occlusion_strength,
            normal_scale: material.normal_scale,
            flags: flags([
                (IS_TWO_SIDED, material.is_two_sided),
                (IS_UNLIT, material.is_unlit),
                (IS_BLENDED, material.alpha_mode == AlphaMode::Blend),
            ]),
            alpha,
            alpha_cutoff,
            padding: [0; 2],
        };
        let lost_snippet = material.snippet.as_ref().filter(|_| snippet.is_none());
        self.warnings.extend(
            lost_snippet.map(|name| format!("there is no shader `materials/{name}.wesl`; a placeholder is shown")),
        );
        if lost_snippet.is_some() || (material.maps.colour.is_some() && colour_map == NO_MAP) {
            self.maps.push(MapRecord::new(&Map::new(""), &self.placements[PLACEHOLDER]));
            record.colour_map = self.maps.len() as i32 - 1;
            record.colour = Vec3::ONE;
            record.tiles_per_metre = 1.0;
        }
        self.materials.push(record);
    }
}

#[cfg(test)]
mod tests {
    use std::mem::offset_of;

    use model::{GpuExtras, GpuVertex, MorphDelta};

    use super::*;

    /// Returns the size of a structure of the shaders, and the offset of each of its members.
    fn layout_in_shader(name: &str) -> (usize, Vec<(String, usize)>) {
        let shaders = shader_lib::Library::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shaders"));
        let module = naga::front::wgsl::parse_str(shaders.compose("gbuffer", &[]).unwrap().wgsl()).unwrap();
        let (_, found) = module.types.iter().find(|(_, found)| found.name.as_deref() == Some(name)).unwrap();
        let naga::TypeInner::Struct { members, span } = &found.inner else { panic!("{name} is no structure") };
        (*span as usize, members.iter().map(|member| (member.name.clone().unwrap(), member.offset as usize)).collect())
    }

    macro_rules! layout {
        ($record:ty: $($field:ident),*) => {
            (size_of::<$record>(), vec![$((stringify!($field).to_owned(), offset_of!($record, $field))),*])
        };
    }

    #[test]
    fn the_records_are_laid_out_as_the_shaders_read_them() {
        assert_eq!(
            layout_in_shader("Map"),
            layout!(MapRecord: size, flags, density, last_mip, u_axis, v_axis, offset, corners)
        );
        let material = layout!(MaterialRecord:
            colour, roughness, emission, metallic, grains_per_metre, grain, emission_cover, tiles_per_metre,
            displacement, mortar, colour_map, normal_map, surface_map, emission_map, height_map, gathers, is_reflective,
            snippet, occlusion_map, occlusion_strength, normal_scale, flags, alpha, alpha_cutoff
        );
        assert_eq!(layout_in_shader("Material"), material);
        assert_eq!(layout_in_shader("MorphDelta"), layout!(MorphDelta: position, slot, normal));
        assert_eq!(layout_in_shader("MeshVertex").0, size_of::<GpuVertex>());
        assert_eq!(layout_in_shader("VertexExtras").0, size_of::<GpuExtras>());
    }
}

use std::ops::Range;
use std::sync::Arc;

use ::geometry::Aabb;
use draw_list::{Instance, Scenery};
use glam::{Affine3A, Vec4};
use gpu::{Gpu, Resource, Upload};
use render_resources::Frame;
use spatial::BoxTree;
use wgpu::BufferUsages;

use crate::atlas::{Atlas, Limits};
use crate::cube_map;
use crate::geometry::{Batch, Geometry, Part, ResidentMesh};
use crate::materials::MaterialTable;
use crate::records::{self, InstanceRecord};

/// The meshes and the textures of a scenery may take this many bytes. With a frame's targets that stays under 1 GB.
const MAX_SCENERY_BYTES: u64 = 700_000_000;
/// However large the meshes are, the textures get this many.
const MIN_TEXTURE_BYTES: u64 = 64_000_000;

/// Snow and moss together raise a surface by no more.
const THICKEST_GATHERED_M: f32 = 0.14;

/// What culling needs to know of an instance.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Placed {
    pub bounds: Aabb,
    pub opacity: f32,
    pub casts_shadow: bool,
    pub is_punchable: bool,
    pub is_burning: bool,
    pub(crate) is_mirrored: bool,
    pub(crate) is_skinned: bool,
    pub(crate) mesh: u32,
    pub(crate) scale: f32,
}

/// Which instances to look through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    /// The scenery's.
    Still,
    /// This frame's.
    Moving,
    All,
}

/// The meshes and instances of a draw list, on the GPU. Instances are numbered: the still ones, then this frame's,
/// then those that are shattering.
#[derive(Debug)]
pub struct Scene {
    scenery: Arc<Scenery>,
    generation: u64,
    snippets: Vec<String>,
    pub(crate) meshes: Vec<ResidentMesh>,
    pub(crate) parts: Vec<Part>,
    pub(crate) batches: Vec<Batch>,
    placed: Vec<Placed>,
    pub(crate) records: Vec<InstanceRecord>,
    first_shattering: usize,
    still: BoxTree,
    /// This holds only the still instances that have blended triangles.
    still_blended: BoxTree,
    hidden: Vec<u32>,
    /// The rest skins of the meshes come first, and then this frame's skins.
    joint_rows: Vec<[Vec4; 3]>,
    rest_joint_count: usize,
    texture_limits: Limits,
    pub(crate) indices: Upload,
    vertices: Upload,
    extras: Upload,
    morph_deltas: Upload,
    triangles: Upload,
    materials: Upload,
    instances: Upload,
    joints: Upload,
    maps: Upload,
    atlas: Atlas,
    cube_map: wgpu::TextureView,
}

impl Scene {
    /// `snippets` are those that the shaders were composed with.
    pub fn new(gpu: &Gpu, snippets: Vec<String>) -> Self {
        let storage = |name| Upload::new(gpu, name, BufferUsages::STORAGE);
        let scenery = Arc::<Scenery>::default();
        let texture_limits = Limits { max_texels_each: u32::MAX, max_bytes: MAX_SCENERY_BYTES };
        Self {
            generation: 0,
            snippets,
            meshes: Vec::new(),
            parts: Vec::new(),
            batches: Vec::new(),
            placed: Vec::new(),
            records: Vec::new(),
            first_shattering: 0,
            still: BoxTree::default(),
            still_blended: BoxTree::default(),
            hidden: Vec::new(),
            joint_rows: Vec::new(),
            rest_joint_count: 0,
            texture_limits,
            indices: Upload::new(gpu, "indices", BufferUsages::INDEX),
            vertices: storage("vertices"),
            extras: storage("vertex extras"),
            morph_deltas: storage("morph deltas"),
            triangles: storage("triangles"),
            materials: storage("materials"),
            instances: storage("instances"),
            joints: storage("joints"),
            maps: storage("maps"),
            atlas: Atlas::new(gpu, Vec::new(), texture_limits),
            cube_map: cube_map::upload(gpu, &scenery),
            scenery,
        }
    }

    /// Uploads this frame's instances and joints, and the scenery if it is new.
    pub fn update(&mut self, frame: &Frame<'_>) {
        puffin::profile_scope!("upload the scene");
        let Frame { gpu, list, .. } = *frame;
        let is_new = !Arc::ptr_eq(&self.scenery, &list.scenery);
        if is_new {
            self.load_meshes(gpu, &list.scenery);
        }
        let max_texels = frame.budget.max_texture_side.pow(2);
        if is_new || max_texels != self.texture_limits.max_texels_each {
            self.texture_limits.max_texels_each = max_texels;
            self.load_materials(gpu);
        }
        if self.hidden != list.hidden {
            (self.hidden, self.generation) = (list.hidden.clone(), self.generation + 1);
        }
        let still = self.scenery.instances.len();
        self.placed.truncate(still);
        self.records.truncate(still);
        self.first_shattering = still + list.instances.len();
        for instance in list.instances.iter().chain(list.shatterings.iter().map(|shattering| &shattering.instance)) {
            self.place(instance, &list.skins[instance.skin.clone()]);
        }
        let first = if self.instances.reserve(gpu, size_of_val(self.records.as_slice())) || is_new { 0 } else { still };
        self.instances.write_at(gpu, first, &self.records[first..]);
        self.joint_rows.truncate(self.rest_joint_count);
        self.joint_rows.extend(list.skins.iter().map(records::rows));
        self.joints.write(gpu, &self.joint_rows);
    }

    /// It changes with the scenery, so that what was drawn from the old one is known to be stale.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// By the names that shaders give them.
    pub fn resources(&self) -> [(&'static str, Resource<'_>); 11] {
        [
            ("instances", (&self.instances).into()),
            ("joints", (&self.joints).into()),
            ("materials", (&self.materials).into()),
            ("vertices", (&self.vertices).into()),
            ("vertex_extras", (&self.extras).into()),
            ("morph_deltas", (&self.morph_deltas).into()),
            ("compressed_atlas", (&self.atlas.compressed).into()),
            ("plain_atlas", (&self.atlas.plain).into()),
            ("triangles", (&self.triangles).into()),
            ("maps", (&self.maps).into()),
            ("cube_map", (&self.cube_map).into()),
        ]
    }

    pub fn placed(&self, number: u32) -> &Placed {
        &self.placed[number as usize]
    }

    /// This frame's instances with their numbers, in the order of the draw list.
    pub fn moving(&self) -> impl Iterator<Item = (u32, &Placed)> {
        let still = self.scenery.instances.len();
        (still as u32..).zip(&self.placed[still..self.first_shattering])
    }

    /// The same for those that are shattering, as they were when whole.
    pub fn shattering(&self) -> impl Iterator<Item = (u32, &Placed)> {
        (self.first_shattering as u32..).zip(&self.placed[self.first_shattering..])
    }

    /// The numbers of its mesh's triangles, at the finest level or proxy that has at most so many, or else the coarsest.
    pub fn triangles_of(&self, placed: &Placed, most: u32) -> Range<u32> {
        let mesh = &self.meshes[placed.mesh as usize];
        let levels = self.parts[mesh.levels.start..mesh.proxies.end].iter();
        let mut levels = levels.map(|part| part.triangles.clone());
        levels.clone().find(|triangles| triangles.len() as u32 <= most).or(levels.next_back()).unwrap_or_default()
    }

    /// Fills `found` with the opaque instances whose bounds pass `test`. A box that holds a passing box must pass too.
    pub fn find(&self, among: Among, test: impl Fn(Aabb) -> bool, found: &mut Vec<u32>) {
        found.clear();
        if among != Among::Moving {
            self.still.visit(&test, |number| found.push(number as u32));
            if !self.hidden.is_empty() {
                found.retain(|number| self.hidden.binary_search(number).is_err());
            }
        }
        if among != Among::Still {
            found.extend(
                self.moving()
                    .filter(|(_, placed)| placed.opacity >= 1.0 && test(placed.bounds))
                    .map(|(number, _)| number),
            );
        }
    }

    /// Fills `found` with the instances that are seen through, wholly or in part, and whose bounds pass `test`.
    pub fn find_transparent(&self, test: impl Fn(Aabb) -> bool, found: &mut Vec<u32>) {
        found.clear();
        self.still_blended.visit(&test, |number| found.push(number as u32));
        found.retain(|number| self.hidden.binary_search(number).is_err());
        let is_transparent = |placed: &Placed| placed.opacity < 1.0 || self.meshes[placed.mesh as usize].is_blended;
        found.extend(
            self.moving().filter(|(_, placed)| is_transparent(placed) && test(placed.bounds)).map(|(number, _)| number),
        );
    }

    fn load_meshes(&mut self, gpu: &Gpu, scenery: &Arc<Scenery>) {
        puffin::profile_scope!("upload the scenery");
        self.scenery = Arc::clone(scenery);
        let mut geometry = Geometry::default();
        self.meshes = scenery.meshes.iter().map(|mesh| geometry.add(mesh)).collect();
        self.vertices.write(gpu, &geometry.vertices);
        self.extras.write(gpu, &geometry.extras);
        self.morph_deltas.write(gpu, &geometry.morph_deltas);
        self.triangles.write(gpu, &geometry.triangles);
        self.indices.write(gpu, &geometry.indices);
        // An upload keeps a quarter more room than it is filled with.
        self.texture_limits.max_bytes =
            MAX_SCENERY_BYTES.saturating_sub(geometry.bytes() * 5 / 4).max(MIN_TEXTURE_BYTES);
        self.joint_rows = geometry.rest_skins.iter().map(records::rows).collect();
        self.rest_joint_count = self.joint_rows.len();
        self.parts = geometry.parts;
        self.batches = geometry.batches;
        self.cube_map = cube_map::upload(gpu, scenery);

        self.placed.clear();
        self.records.clear();
        scenery.instances.iter().for_each(|instance| self.place(instance, &[]));
        self.still = BoxTree::new(self.placed.iter().map(|placed| placed.bounds));
        let if_blended =
            |placed: &Placed| if self.meshes[placed.mesh as usize].is_blended { placed.bounds } else { Aabb::EMPTY };
        self.still_blended = BoxTree::new(self.placed.iter().map(if_blended));
    }

    fn load_materials(&mut self, gpu: &Gpu) {
        self.generation += 1;
        self.atlas.update(gpu, self.scenery.textures.values().cloned().collect(), self.texture_limits);
        let table = MaterialTable::new(&self.scenery, &self.atlas.placements, &self.snippets);
        for warning in &table.warnings {
            log::warn!("{warning}");
        }
        self.materials.write(gpu, &table.materials);
        self.maps.write(gpu, &table.maps);
    }

    fn place(&mut self, instance: &Instance, skin: &[Affine3A]) {
        let mesh = &self.scenery.meshes[instance.mesh.0 as usize];
        let resident = &self.meshes[instance.mesh.0 as usize];
        let own_skin = (!skin.is_empty()).then_some((self.rest_joint_count + instance.skin.start) as u32);
        let first_joint = own_skin.or(resident.rest_skin);
        let bounds = if skin.is_empty() { mesh.bounds().grown(resident.margin_m) } else { mesh.posed_bounds(skin) };
        let mut bounds = bounds.transformed(&instance.world_from_model);
        let axes = instance.world_from_model.matrix3;
        bounds.max.y += THICKEST_GATHERED_M;
        self.placed.push(Placed {
            bounds,
            opacity: instance.opacity,
            casts_shadow: instance.casts_shadow && instance.burnt < 0.5,
            is_burning: instance.burnt > 0.0,
            is_punchable: instance.is_punchable,
            is_mirrored: axes.determinant() < 0.0,
            is_skinned: first_joint.is_some(),
            mesh: instance.mesh.0,
            scale: axes
                .x_axis
                .length_squared()
                .max(axes.y_axis.length_squared())
                .max(axes.z_axis.length_squared())
                .sqrt(),
        });
        self.records.push(InstanceRecord::new(instance, first_joint));
    }
}

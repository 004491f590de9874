use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use ::geometry::Aabb;
use draw_list::{DrawList, Instance, Scenery};
use glam::{Affine3A, Vec4};
use gpu::{Gpu, Resource, Upload};
use spatial::BoxTree;
use wgpu::BufferUsages;

use crate::geometry::{Geometry, Part, ResidentMesh};
use crate::records::{self, InstanceRecord, MaterialRecord};
use crate::textures;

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
    placed: Vec<Placed>,
    records: Vec<InstanceRecord>,
    first_shattering: usize,
    still: BoxTree,
    hidden: Vec<u32>,
    joint_rows: Vec<[Vec4; 3]>,
    pub(crate) indices: Upload,
    vertices: Upload,
    triangles: Upload,
    materials: Upload,
    instances: Upload,
    joints: Upload,
    maps: wgpu::TextureView,
    cube_map: wgpu::TextureView,
}

impl Scene {
    /// `snippets` are those that the shaders were composed with.
    pub fn new(gpu: &Gpu, snippets: Vec<String>) -> Self {
        let (storage, scenery) = (|name| Upload::new(gpu, name, BufferUsages::STORAGE), Arc::<Scenery>::default());
        Self {
            generation: 0,
            snippets,
            meshes: Vec::new(),
            parts: Vec::new(),
            placed: Vec::new(),
            records: Vec::new(),
            first_shattering: 0,
            still: BoxTree::default(),
            hidden: Vec::new(),
            joint_rows: Vec::new(),
            indices: Upload::new(gpu, "indices", BufferUsages::INDEX),
            vertices: storage("vertices"),
            triangles: storage("triangles"),
            materials: storage("materials"),
            instances: storage("instances"),
            joints: storage("joints"),
            maps: textures::upload_maps(gpu, &scenery),
            cube_map: textures::upload_cube_map(gpu, &scenery),
            scenery,
        }
    }

    /// Uploads this frame's instances and joints, and the scenery if it is new.
    pub fn update(&mut self, gpu: &Gpu, list: &DrawList) {
        puffin::profile_scope!("upload the scene");
        let is_new = !Arc::ptr_eq(&self.scenery, &list.scenery);
        if is_new {
            self.load(gpu, &list.scenery);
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
        self.joint_rows.clear();
        self.joint_rows.extend(list.skins.iter().map(records::rows));
        self.joints.write(gpu, &self.joint_rows);
    }

    /// It changes with the scenery, so that what was drawn from the old one is known to be stale.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// By the names that shaders give them.
    pub fn resources(&self) -> [(&'static str, Resource<'_>); 7] {
        [
            ("instances", (&self.instances).into()),
            ("joints", (&self.joints).into()),
            ("materials", (&self.materials).into()),
            ("vertices", (&self.vertices).into()),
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

    /// The numbers of its mesh's triangles, at the finest level of detail that has at most so many, or else the coarsest.
    pub fn triangles_of(&self, placed: &Placed, most: u32) -> Range<u32> {
        let levels = self.parts[self.meshes[placed.mesh as usize].levels.clone()].iter();
        let mut levels = levels.map(|part| part.first_triangle..part.first_triangle + part.indices.len() as u32 / 3);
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

    fn load(&mut self, gpu: &Gpu, scenery: &Arc<Scenery>) {
        puffin::profile_scope!("upload the scenery");
        (self.scenery, self.generation) = (Arc::clone(scenery), self.generation + 1);
        let (mut geometry, mut missing) = (Geometry::default(), BTreeSet::new());
        self.meshes = scenery.meshes.iter().map(|mesh| geometry.add(mesh)).collect();
        let materials = scenery.meshes.iter().flat_map(|mesh| mesh.materials());
        let materials: Vec<_> =
            materials.map(|material| MaterialRecord::new(material, scenery, &self.snippets, &mut missing)).collect();
        missing.iter().for_each(|what| log::warn!("there is no {what}; a placeholder is shown"));
        self.vertices.write(gpu, &geometry.vertices);
        self.triangles.write(gpu, &geometry.triangles);
        self.indices.write(gpu, &geometry.indices);
        self.materials.write(gpu, &materials);
        self.parts = geometry.parts;
        (self.maps, self.cube_map) = (textures::upload_maps(gpu, scenery), textures::upload_cube_map(gpu, scenery));

        self.placed.clear();
        self.records.clear();
        scenery.instances.iter().for_each(|instance| self.place(instance, &[]));
        self.still = BoxTree::new(self.placed.iter().map(|placed| placed.bounds));
    }

    fn place(&mut self, instance: &Instance, skin: &[Affine3A]) {
        let (mesh, resident) = (&self.scenery.meshes[instance.mesh.0 as usize], &self.meshes[instance.mesh.0 as usize]);
        let bounds = if skin.is_empty() { mesh.bounds().grown(resident.margin_m) } else { mesh.posed_bounds(skin) };
        let (mut bounds, axes) = (bounds.transformed(&instance.world_from_model), instance.world_from_model.matrix3);
        bounds.max.y += THICKEST_GATHERED_M;
        self.placed.push(Placed {
            bounds,
            opacity: instance.opacity,
            casts_shadow: instance.casts_shadow && instance.burnt < 0.5,
            is_burning: instance.burnt > 0.0,
            is_punchable: instance.is_punchable,
            is_mirrored: axes.determinant() < 0.0,
            is_skinned: !skin.is_empty(),
            mesh: instance.mesh.0,
            scale: axes
                .x_axis
                .length_squared()
                .max(axes.y_axis.length_squared())
                .max(axes.z_axis.length_squared())
                .sqrt(),
        });
        self.records.push(InstanceRecord::new(instance));
    }
}

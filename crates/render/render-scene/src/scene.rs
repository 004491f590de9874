use std::ops::Range;
use std::sync::Arc;

use draw_list::{DrawList, Instance, Scenery};
use geometry::{Aabb, Frustum};
use glam::{Affine3A, Vec4};
use gpu::{Gpu, Upload};
use model::Vertex;
use spatial::BoxTree;
use wgpu::BufferUsages;

use crate::records::{self, InstanceRecord};

/// One level of detail of one mesh, as it lies in the shared buffers.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) indices: Range<u32>,
    pub(crate) first_vertex: i32,
    pub(crate) error_m: f32,
}

/// What culling needs to know of an instance.
#[derive(Clone, Debug)]
pub(crate) struct Placed {
    pub(crate) bounds: Aabb,
    /// Its mesh's levels of detail, finest first.
    pub(crate) parts: Range<usize>,
    pub(crate) scale: f32,
    pub(crate) is_mirrored: bool,
    pub(crate) casts_shadow: bool,
}

#[derive(Clone, Debug)]
struct ResidentMesh {
    parts: Range<usize>,
    first_material: u32,
}

/// The meshes and instances of a draw list, on the GPU.
#[derive(Debug)]
pub struct Scene {
    scenery: Arc<Scenery>,
    meshes: Vec<ResidentMesh>,
    pub(crate) parts: Vec<Part>,
    /// Both list the still instances first, then this frame's.
    placed: Vec<Placed>,
    records: Vec<InstanceRecord>,
    still: BoxTree,
    joint_rows: Vec<[Vec4; 3]>,
    pub(crate) vertices: Upload,
    pub(crate) indices: Upload,
    pub(crate) materials: Upload,
    pub(crate) instances: Upload,
    pub(crate) joints: Upload,
}

impl Scene {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            scenery: Arc::default(),
            meshes: Vec::new(),
            parts: Vec::new(),
            placed: Vec::new(),
            records: Vec::new(),
            still: BoxTree::default(),
            joint_rows: Vec::new(),
            vertices: Upload::new(gpu, "vertices", BufferUsages::VERTEX),
            indices: Upload::new(gpu, "indices", BufferUsages::INDEX),
            materials: Upload::new(gpu, "materials", BufferUsages::STORAGE),
            instances: Upload::new(gpu, "instances", BufferUsages::STORAGE),
            joints: Upload::new(gpu, "joints", BufferUsages::STORAGE),
        }
    }

    /// Uploads this frame's instances and joints, and the scenery if it is new.
    pub fn update(&mut self, gpu: &Gpu, list: &DrawList) {
        puffin::profile_scope!("upload the scene");
        let is_new = !Arc::ptr_eq(&self.scenery, &list.scenery);
        if is_new {
            self.load(gpu, &list.scenery);
        }
        let still = self.scenery.instances.len();
        self.placed.truncate(still);
        self.records.truncate(still);
        for instance in &list.instances {
            self.place(instance, &list.skins[instance.skin.clone()]);
        }
        let first = if self.instances.reserve(gpu, size_of_val(self.records.as_slice())) || is_new { 0 } else { still };
        self.instances.write_at(gpu, first, &self.records[first..]);
        self.joint_rows.clear();
        self.joint_rows.extend(list.skins.iter().map(records::rows));
        self.joints.write(gpu, &self.joint_rows);
    }

    /// Calls `visit` with each instance that may be inside `frustum`.
    pub(crate) fn cull(&self, frustum: &Frustum, mut visit: impl FnMut(u32, &Placed)) {
        self.still.visit(|bounds| frustum.touches_box(bounds), |index| visit(index as u32, &self.placed[index]));
        let moving = (0..).zip(&self.placed).skip(self.scenery.instances.len());
        moving
            .filter(|(_, placed)| frustum.touches_box(placed.bounds))
            .for_each(|(index, placed)| visit(index, placed));
    }

    fn load(&mut self, gpu: &Gpu, scenery: &Arc<Scenery>) {
        puffin::profile_scope!("upload the scenery");
        self.scenery = Arc::clone(scenery);
        let (mut vertices, mut indices, mut materials) = (Vec::<Vertex>::new(), Vec::<u32>::new(), Vec::new());
        self.meshes.clear();
        self.parts.clear();
        for mesh in &scenery.meshes {
            let (first_part, first_index) = (self.parts.len(), indices.len() as u32);
            self.parts.extend(mesh.lods().iter().map(|lod| Part {
                indices: first_index + lod.indices.start..first_index + lod.indices.end,
                first_vertex: vertices.len() as i32,
                error_m: lod.error_m,
            }));
            self.meshes
                .push(ResidentMesh { parts: first_part..self.parts.len(), first_material: materials.len() as u32 });
            vertices.extend(mesh.vertices());
            indices.extend(mesh.indices());
            materials.extend(mesh.materials().iter().map(records::material_record));
        }
        self.vertices.write(gpu, &vertices);
        self.indices.write(gpu, &indices);
        self.materials.write(gpu, &materials);

        self.placed.clear();
        self.records.clear();
        scenery.instances.iter().for_each(|instance| self.place(instance, &[]));
        self.still = BoxTree::new(self.placed.iter().map(|placed| placed.bounds));
    }

    fn place(&mut self, instance: &Instance, skin: &[Affine3A]) {
        let (mesh, resident) = (&self.scenery.meshes[instance.mesh.0 as usize], &self.meshes[instance.mesh.0 as usize]);
        let bounds = if skin.is_empty() { mesh.bounds() } else { mesh.posed_bounds(skin) };
        let axes = instance.world_from_model.matrix3;
        self.placed.push(Placed {
            bounds: bounds.transformed(&instance.world_from_model),
            parts: resident.parts.clone(),
            scale: axes.x_axis.length().max(axes.y_axis.length()).max(axes.z_axis.length()),
            is_mirrored: axes.determinant() < 0.0,
            casts_shadow: instance.casts_shadow,
        });
        self.records.push(InstanceRecord::new(instance, resident.first_material));
    }
}

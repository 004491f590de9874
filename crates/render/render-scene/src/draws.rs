use std::ops::Range;

use glam::{Mat4, UVec2, Vec3};
use gpu::{Gpu, Resource, Upload};

use crate::geometry::Part;
use crate::pipeline::Sides;
use crate::{MeshPipeline, Placed, Scene, blend_order};

/// Which triangles of an instance are drawn, and how.
#[derive(Clone, Copy, Debug, Default)]
pub enum Faces {
    /// All are drawn, into depth. Those whose material has alpha add [`Style::DISCARDING`] to their variant.
    #[default]
    Solid,
    /// All are laid over a picture. Of two-sided ones, the backs come first.
    Overlaid,
    /// Only those whose material blends are laid over a picture, from far to near as seen from `eye`.
    Blended { eye: Vec3 },
}

/// How one instance is drawn in one view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// It takes the coarsest level of detail that strays by no more.
    pub tolerance_m: f32,
    /// Whether a displaced mesh is drawn so. That adds [`Style::DISPLACED`] to its variant.
    pub may_displace: bool,
    /// Whether a proxy of the mesh may be drawn, which has lost its thin parts.
    pub may_use_proxy: bool,
    /// An index into the pipelines that will draw it.
    pub variant: u8,
    pub faces: Faces,
}

impl Style {
    pub const DISCARDING: u8 = 1;
    pub(crate) const DISPLACED: u8 = 2;

    pub fn within(tolerance_m: f32) -> Self {
        Self { tolerance_m, ..Self::default() }
    }
}

/// A square of a target, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub corner: UVec2,
    pub side: u32,
}

impl Tile {
    pub fn enter(self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_viewport(self.corner.x as f32, self.corner.y as f32, self.side as f32, self.side as f32, 0.0, 1.0);
        pass.set_scissor_rect(self.corner.x, self.corner.y, self.side, self.side);
    }
}

#[derive(Clone, Debug)]
struct Draw {
    /// This is the variant times the number of sides, plus the sides.
    pipeline: u8,
    tile: Option<Tile>,
    batch: u32,
    instances: Range<u32>,
}

/// Instanced draws for up to 256 views of one target.
#[derive(Debug)]
pub struct MeshDraws {
    views: Vec<Mat4>,
    /// Each instance's number, with that of its view in the top byte.
    drawn: Vec<u32>,
    draws: Vec<Draw>,
    /// Each holds a pipeline, a batch and an instance, from the top down.
    keys: Vec<u64>,
    views_upload: Upload,
    drawn_upload: Upload,
}

impl MeshDraws {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            views: Vec::new(),
            drawn: Vec::new(),
            draws: Vec::new(),
            keys: Vec::new(),
            views_upload: Upload::new(gpu, "mesh views", wgpu::BufferUsages::STORAGE),
            drawn_upload: Upload::new(gpu, "drawn instances", wgpu::BufferUsages::VERTEX),
        }
    }

    pub fn clear(&mut self) {
        self.views.clear();
        self.drawn.clear();
        self.draws.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.draws.is_empty()
    }

    /// Adds a view of `instances`, batched by mesh. Without a tile it covers the target.
    pub fn add_view(
        &mut self,
        scene: &Scene,
        (clip_from_world, tile): (Mat4, Option<Tile>),
        instances: impl IntoIterator<Item = u32>,
        style: impl Fn(&Placed) -> Style,
    ) {
        self.choose_parts(scene, instances, style);
        self.keys.sort_unstable();
        self.batch(clip_from_world, tile);
    }

    /// The same over the whole target, keeping the order of `instances`.
    pub fn add_ordered_view(
        &mut self,
        scene: &Scene,
        clip_from_world: Mat4,
        instances: impl IntoIterator<Item = u32>,
        style: impl Fn(&Placed) -> Style,
    ) {
        self.choose_parts(scene, instances, style);
        self.batch(clip_from_world, None);
    }

    /// Call after the last view has been added.
    pub fn upload(&mut self, gpu: &Gpu) {
        self.views_upload.write(gpu, &self.views);
        self.drawn_upload.write(gpu, &self.drawn);
    }

    /// Offer it to the pass as `mesh_views`.
    pub fn views(&self) -> &Upload {
        &self.views_upload
    }

    /// `pipelines` are by variant.
    pub fn draw(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        scene: &Scene,
        pipelines: &[MeshPipeline],
        resources: &[(&str, Resource<'_>)],
    ) {
        pass.set_vertex_buffer(0, self.drawn_upload.buffer().slice(..));
        pass.set_index_buffer(scene.indices.buffer().slice(..), wgpu::IndexFormat::Uint32);
        let (mut pipeline, mut tile) = (None, None);
        for draw in &self.draws {
            if pipeline.replace(draw.pipeline) != Some(draw.pipeline) {
                let variant = &pipelines[usize::from(draw.pipeline / Sides::COUNT)];
                variant.by_sides[usize::from(draw.pipeline % Sides::COUNT)].bind(pass, resources);
            }
            if let Some(next) = draw.tile.filter(|&next| tile.replace(next) != Some(next)) {
                next.enter(pass);
            }
            pass.draw_indexed(scene.batches[draw.batch as usize].indices.clone(), 0, draw.instances.clone());
        }
    }

    fn choose_parts(
        &mut self,
        scene: &Scene,
        instances: impl IntoIterator<Item = u32>,
        style: impl Fn(&Placed) -> Style,
    ) {
        self.keys.clear();
        for number in instances {
            self.choose_part(scene, number, style(scene.placed(number)));
        }
    }

    #[inline]
    fn choose_part(&mut self, scene: &Scene, number: u32, style: Style) {
        let placed = scene.placed(number);
        let mesh = &scene.meshes[placed.mesh as usize];
        let is_displaced = style.may_displace && !mesh.subdivisions.is_empty() && !placed.is_skinned;
        let parts = &scene.parts[if is_displaced { &mesh.subdivisions } else { &mesh.levels }.clone()];
        let fits = |part: &&Part| part.error_m * placed.scale <= style.tolerance_m;
        let mut part = parts.iter().rfind(fits).unwrap_or(&parts[0]);
        if style.may_use_proxy {
            let proxy = scene.parts[mesh.proxies.clone()].iter().rfind(fits);
            part = proxy.filter(|proxy| proxy.triangles.len() < part.triangles.len()).unwrap_or(part);
        }
        let variant = style.variant + u8::from(is_displaced) * Style::DISPLACED;
        let fronts = Sides::fronts(placed.is_mirrored);
        let mut add = |variant: u8, sides: Sides, batch: usize| {
            let pipeline = variant * Sides::COUNT + sides as u8;
            self.keys.push(u64::from(pipeline) << 56 | (batch as u64) << 32 | u64::from(number));
        };
        match style.faces {
            Faces::Solid => {
                for batch in part.batches.clone() {
                    let needs = scene.batches[batch].needs;
                    let sides = if needs.is_two_sided { Sides::Both } else { fronts };
                    add(variant | (u8::from(needs.is_cutout) * Style::DISCARDING), sides, batch);
                }
            }
            Faces::Overlaid => {
                for batch in part.batches.clone().filter(|&batch| scene.batches[batch].needs.is_two_sided) {
                    add(variant, Sides::fronts(!placed.is_mirrored), batch);
                }
                for batch in part.batches.clone() {
                    add(variant, fronts, batch);
                }
            }
            Faces::Blended { eye } => {
                let octant =
                    blend_order::octant_of(scene.records[number as usize].depth_gradient(placed.bounds.centre() - eye));
                if let Some(batch) = part.blend_orders.clone().nth(octant as usize) {
                    add(variant, fronts, batch);
                }
            }
        }
    }

    fn batch(&mut self, clip_from_world: Mat4, tile: Option<Tile>) {
        let view = (self.views.len() as u32) << 24;
        self.views.push(clip_from_world);
        for keys in self.keys.chunk_by(|a, b| a >> 32 == b >> 32) {
            let first = self.drawn.len() as u32;
            self.drawn.extend(keys.iter().map(|&key| key as u32 | view));
            let pipeline = (keys[0] >> 56) as u8;
            let batch = (keys[0] >> 32) as u32 & 0xFF_FFFF;
            self.draws.push(Draw { pipeline, tile, batch, instances: first..self.drawn.len() as u32 });
        }
    }
}

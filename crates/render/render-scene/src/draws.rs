use std::ops::Range;

use glam::{Mat4, UVec2};
use gpu::{Gpu, Resource, Upload};

use crate::{MeshPipeline, Placed, Scene};

/// How one instance is drawn in one view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// It takes the coarsest level of detail that strays by no more.
    pub tolerance_m: f32,
    /// Whether a displaced mesh is drawn so. That adds [`Style::DISPLACED`] to its variant.
    pub may_displace: bool,
    /// An index into the pipelines that will draw it.
    pub variant: u8,
}

impl Style {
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
    /// Twice the variant, plus one if mirrored.
    pipeline: u8,
    tile: Option<Tile>,
    part: u32,
    instances: Range<u32>,
}

/// Instanced draws for up to 256 views of one target.
#[derive(Debug)]
pub struct MeshDraws {
    views: Vec<Mat4>,
    /// Each instance's number, with that of its view in the top byte.
    drawn: Vec<u32>,
    draws: Vec<Draw>,
    /// A pipeline, a part and an instance, from the top down.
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
                pipelines[usize::from(draw.pipeline / 2)].sides[usize::from(draw.pipeline % 2)].bind(pass, resources);
            }
            if let Some(next) = draw.tile.filter(|&next| tile.replace(next) != Some(next)) {
                next.enter(pass);
            }
            pass.draw_indexed(scene.parts[draw.part as usize].indices.clone(), 0, draw.instances.clone());
        }
    }

    fn choose_parts(
        &mut self,
        scene: &Scene,
        instances: impl IntoIterator<Item = u32>,
        style: impl Fn(&Placed) -> Style,
    ) {
        self.keys.clear();
        self.keys.extend(instances.into_iter().map(|number| {
            let placed = scene.placed(number);
            let (mesh, style) = (&scene.meshes[placed.mesh as usize], style(placed));
            let is_displaced = style.may_displace && !mesh.subdivisions.is_empty() && !placed.is_skinned;
            let parts = if is_displaced { &mesh.subdivisions } else { &mesh.levels };
            let fits = |&part: &usize| scene.parts[part].error_m * placed.scale <= style.tolerance_m;
            let part = parts.clone().rfind(fits).unwrap_or(parts.start);
            let pipeline =
                (style.variant + u8::from(is_displaced) * Style::DISPLACED) * 2 + u8::from(placed.is_mirrored);
            u64::from(pipeline) << 56 | (part as u64) << 32 | u64::from(number)
        }));
    }

    fn batch(&mut self, clip_from_world: Mat4, tile: Option<Tile>) {
        let view = (self.views.len() as u32) << 24;
        self.views.push(clip_from_world);
        for batch in self.keys.chunk_by(|a, b| a >> 32 == b >> 32) {
            let first = self.drawn.len() as u32;
            self.drawn.extend(batch.iter().map(|&key| key as u32 | view));
            let (pipeline, part) = ((batch[0] >> 56) as u8, (batch[0] >> 32) as u32 & 0xFF_FFFF);
            self.draws.push(Draw { pipeline, tile, part, instances: first..self.drawn.len() as u32 });
        }
    }
}

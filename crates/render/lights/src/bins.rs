use bytemuck::{Pod, Zeroable};
use geometry::Frustum;
use glam::{UVec2, Vec3};
use gpu::{Compute, Gpu, Upload};
use render_graph::Graph;
use render_resources::{Frame, LightBins};
use shader_lib::Library;
use source_text::Fault;
use wgpu::BufferUsages;

/// These and both structures have twins in `shaders/lib/clusters.wesl`.
const TILE_PIXELS: u32 = 16;
const SLICES: usize = 256;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Light {
    position: Vec3,
    range: f32,
    colour: Vec3,
    /// Along the camera's axis.
    depth: f32,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Clusters {
    tiles: UVec2,
    words: u32,
    light_count: u32,
    nearest: f32,
    slices_per_metre: f32,
    /// For each slice, its first light and one past its last.
    slices: [UVec2; SLICES],
}

/// Sorts the lights by depth, and marks on the GPU which of them touch each tile.
/// A cluster's lights are then its tile's bits within its slice's range.
#[derive(Debug)]
pub struct BinPass {
    pipeline: Compute,
    sorted: Vec<Light>,
    lights: Upload,
    clusters: Upload,
}

impl BinPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        Ok(Self {
            pipeline: Compute::new(gpu, &shaders.compose("light_bins", &[])?, "bin_lights"),
            sorted: Vec::new(),
            lights: Upload::new(gpu, "lights", BufferUsages::STORAGE),
            clusters: Upload::new(gpu, "clusters", BufferUsages::STORAGE),
        })
    }

    pub fn add<'a>(&'a mut self, graph: &mut Graph<'a>, frame: Frame<'a>) -> LightBins<'a> {
        let Clusters { tiles, words, .. } = self.upload(frame);
        let Self { pipeline, lights, clusters, .. } = &*self;
        let mut pass = graph.pass("light-bins");
        let tile_masks = pass.create_buffer(u64::from(tiles.element_product()) * u64::from(words) * 4);
        pass.compute(move |pass, resources| {
            let own =
                [("lights", lights.into()), ("clusters", clusters.into()), ("new_masks", resources.get(tile_masks))];
            pipeline.dispatch(pass, tiles.extend(words), &frame.with(&own));
        });
        LightBins { tile_masks, clusters, lights }
    }

    fn upload(&mut self, frame: Frame<'_>) -> Clusters {
        puffin::profile_scope!("sort the lights");
        let camera = &frame.list.camera;
        let (frustum, forward) = (Frustum::new(camera.clip_from_world(frame.size.as_vec2())), camera.forward());
        let visible = frame.list.lights.iter().filter(|light| {
            light.range_m > 0.0 && light.colour.is_finite() && frustum.touches_sphere(light.position, light.range_m)
        });
        self.sorted.clear();
        self.sorted.extend(visible.map(|light| Light {
            position: light.position,
            range: light.range_m,
            colour: light.colour,
            depth: forward.dot(light.position - camera.eye),
        }));
        self.sorted.sort_unstable_by(|a, b| a.depth.total_cmp(&b.depth));

        let reach = |light: &Light| [light.depth - light.range, light.depth + light.range];
        let [nearest, farthest] =
            self.sorted.iter().map(reach).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([0.0, 1.0]);
        let light_count = self.sorted.len() as u32;
        let mut clusters = Clusters {
            tiles: (frame.size + TILE_PIXELS - 1) / TILE_PIXELS,
            words: light_count.div_ceil(32).max(1),
            light_count,
            nearest,
            slices_per_metre: SLICES as f32 / (farthest - nearest),
            slices: [UVec2::new(light_count, 0); SLICES],
        };
        for (index, light) in (0..).zip(&self.sorted) {
            let [first, last] =
                reach(light).map(|depth| (((depth - nearest) * clusters.slices_per_metre) as usize).min(SLICES - 1));
            for slice in &mut clusters.slices[first..=last] {
                *slice = UVec2::new(slice.x.min(index), index + 1);
            }
        }
        self.lights.write(frame.gpu, &self.sorted);
        self.clusters.write(frame.gpu, &[clusters]);
        clusters
    }
}

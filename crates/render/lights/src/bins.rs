use bytemuck::{Pod, Zeroable};
use draw_list::Beam;
use glam::{UVec2, UVec3};
use gpu::{Compute, Gpu, Upload};
use render_graph::Graph;
use render_resources::{Feature, Frame, LightBins, LightRecord};
use shader_lib::Library;
use source_text::Fault;
use wgpu::BufferUsages;

/// These and `Clusters` have twins in `shaders/lib/clusters.wesl`.
const TILE_PIXELS: u32 = 8;
const SLICES: usize = 256;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Clusters {
    tiles: UVec2,
    words: u32,
    binned_count: u32,
    light_count: u32,
    uses_bins: u32,
    nearest: f32,
    slices_per_metre: f32,
    /// For each slice, its first light and one past its last.
    slices: [UVec2; SLICES],
}

/// A light in view.
#[derive(Clone, Copy, Debug)]
struct Seen {
    index: u32,
    /// Along the camera's axis.
    depth: f32,
    range_m: f32,
}

/// Orders the lights by depth, and marks on the GPU which of them touch each column and each row of tiles.
/// A cluster's lights are those in both its column and its row, within its slice's range.
#[derive(Debug)]
pub struct BinPass {
    pipeline: Compute,
    seen: Vec<Seen>,
    records: Vec<LightRecord>,
    lights: Upload,
    clusters: Upload,
}

impl BinPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        Ok(Self {
            pipeline: Compute::new(gpu, &shaders.compose("light_bins", &[])?, "bin_lights"),
            seen: Vec::new(),
            records: Vec::new(),
            lights: Upload::new(gpu, "lights", BufferUsages::STORAGE),
            clusters: Upload::new(gpu, "clusters", BufferUsages::STORAGE),
        })
    }

    /// `first_shadow_views` pairs lights' indices with their views.
    pub fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        first_shadow_views: &[(usize, u32)],
    ) -> LightBins<'a> {
        let Clusters { tiles, words, .. } = self.upload(frame, first_shadow_views);
        let Self { pipeline, lights, clusters, .. } = &*self;
        let mut pass = graph.pass("light-bins");
        let masks = pass.create_buffer("light masks", u64::from(tiles.element_sum()) * u64::from(words) * 4);
        pass.bind("new_masks", masks);
        pass.offer("lights", lights);
        pass.offer("clusters", clusters);
        pass.dispatch(pipeline, UVec3::new(tiles.element_sum(), words, 1));
        LightBins { masks, clusters, lights }
    }

    fn upload(&mut self, frame: &Frame<'_>, first_shadow_views: &[(usize, u32)]) -> Clusters {
        puffin::profile_scope!("sort the lights");
        let (lights, eye, forward) = (&frame.list.lights, frame.list.viewpoint().eye, frame.list.viewpoint().forward());
        let sound = || (0..).zip(lights).filter(|(_, light)| light.is_sound());
        let is_directional = |beam: Beam| matches!(beam, Beam::Directional { .. });
        let visible = sound().filter(|(_, light)| {
            !is_directional(light.beam) && frame.frustum.touches_sphere(light.position, light.range_m)
        });
        self.seen.clear();
        self.seen.extend(visible.map(|(index, light)| Seen {
            index,
            depth: forward.dot(light.position - eye),
            range_m: light.range_m,
        }));

        let reach = |light: &Seen| [light.depth - light.range_m, light.depth + light.range_m];
        let [nearest, farthest] =
            self.seen.iter().map(reach).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or([0.0, 1.0]);
        let slices_per_metre = SLICES as f32 / (farthest - nearest);
        let slice_at = |depth: f32| (((depth - nearest) * slices_per_metre) as usize).min(SLICES - 1);

        // A counting sort by the slice of each light's centre: order within a slice gains nothing.
        let mut next = [0; SLICES];
        self.seen.iter().for_each(|light| next[slice_at(light.depth)] += 1);
        let binned_count = next.iter_mut().fold(0, |first, count| first + std::mem::replace(count, first));
        let mut slices = [UVec2::new(binned_count, 0); SLICES];
        // For the lights centred in each slice, the first and last slice that any of them touches.
        let mut touched = [[SLICES, 0]; SLICES];
        let firsts = next;
        self.records.resize(self.seen.len(), LightRecord::zeroed());
        for seen in &self.seen {
            let (light, home, [first, last]) =
                (&lights[seen.index as usize], slice_at(seen.depth), reach(seen).map(slice_at));
            let shadows = if light.casts_shadow { first_shadow_views } else { &[] };
            let shadow = shadows.iter().find(|&&(index, _)| index == seen.index as usize).map(|&(_, view)| view);
            self.records[next[home] as usize] = LightRecord::new(light, shadow);
            next[home] += 1;
            touched[home] = [touched[home][0].min(first), touched[home][1].max(last)];
        }
        for (home, [first, last]) in touched.into_iter().enumerate().filter(|(_, [first, last])| first <= last) {
            slices[first..=last]
                .iter_mut()
                .for_each(|slice| *slice = UVec2::new(slice.x.min(firsts[home]), next[home]));
        }
        self.records.extend(
            sound().filter(|(_, light)| is_directional(light.beam)).map(|(_, light)| LightRecord::new(light, None)),
        );

        let clusters = Clusters {
            tiles: (frame.size + TILE_PIXELS - 1) / TILE_PIXELS,
            words: binned_count.div_ceil(32).max(1),
            binned_count,
            light_count: self.records.len() as u32,
            uses_bins: frame.is_on(Feature::LightBins).into(),
            nearest,
            slices_per_metre,
            slices,
        };
        self.lights.write(frame.gpu, &self.records);
        self.clusters.write(frame.gpu, &[clusters]);
        clusters
    }
}

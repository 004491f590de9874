//! Reflection probes.
//!
//! At most one is refreshed in a frame: of those whose sphere is in view, the one that has waited longest. It is
//! lit with the others' latest pictures, so mirrors show each other one bounce deeper with every round.

use bytemuck::{Pod, Zeroable};
use draw_list::{Beam, Light, Probe};
use geometry::Frustum;
use glam::camera::rh::{proj::directx::perspective_infinite_reverse, view::look_to_mat4};
use glam::{UVec2, UVec3, Vec3, Vec4};
use gpu::{Compute, Gpu, Upload};
use render_graph::{Attachment, Graph, Texture};
use render_resources::{DEPTH_FORMAT, Feature, Frame, HDR_FORMAT, ID_FORMAT, LightRecord, Reflections, Shadows};
use render_scene::{Among, MeshDraws, MeshPipeline, Placed, Scene, Style, Tile};
use shader_lib::Library;
use source_text::Fault;
use wgpu::{BufferUsages, TextureUsages};

/// These two have twins in `shaders/lib/probes.wesl`.
const SIDE: u32 = 192;
const LEVELS: u32 = 3;
const FACE_SIDE: u32 = 128;
const NEAR_M: f32 = 0.05;
/// A probe sees nothing farther off.
const SIGHT_M: f32 = 22.0;
const MOST_LIGHTS: usize = 32;

/// The twin of `Refresh` in `shaders/probe.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Refresh {
    eye: Vec3,
    near: f32,
    row: u32,
    light_count: u32,
}

#[derive(Debug)]
pub struct ProbePass {
    visibility: [MeshPipeline; 2],
    light: Compute,
    blur: Compute,
    /// With the generation of the scenery that it is for.
    atlas: Option<(wgpu::TextureView, u64)>,
    frames: u64,
    /// For each probe; zero for never.
    refreshed_in_frame: Vec<u64>,
    found: Vec<u32>,
    nearby: Vec<(f32, usize)>,
    records: Vec<LightRecord>,
    draws: MeshDraws,
    lights: Upload,
    refresh: Upload,
    /// The rows that hold a picture before this frame's refresh, and after it.
    probes: [Upload; 2],
}

impl ProbePass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let shader = shaders.compose("probe", &[])?;
        Ok(Self {
            visibility: [
                MeshPipeline::visibility(gpu, shaders, &[])?,
                MeshPipeline::visibility(gpu, shaders, &["cutout"])?,
            ],
            light: Compute::new(gpu, &shader, "light_probe"),
            blur: Compute::new(gpu, &shader, "blur_probe"),
            atlas: None,
            frames: 0,
            refreshed_in_frame: Vec::new(),
            found: Vec::new(),
            nearby: Vec::new(),
            records: Vec::new(),
            draws: MeshDraws::new(gpu),
            lights: Upload::new(gpu, "lights near a probe", BufferUsages::STORAGE),
            refresh: Upload::new(gpu, "probe to refresh", BufferUsages::UNIFORM),
            probes: [(); 2].map(|()| Upload::new(gpu, "probes", BufferUsages::STORAGE)),
        })
    }

    /// How many probes are in view.
    pub fn count_seen(frame: &Frame<'_>) -> usize {
        seen_rows(frame).count()
    }

    /// `no_colour` stands in for the atlas where there are no probes.
    pub fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        scene: &'a Scene,
        shadows: Shadows<'a>,
        no_colour: Texture,
    ) -> Reflections<'a> {
        let probes = probes_of(frame);
        if probes.is_empty() {
            self.probes[1].write(frame.gpu, &[Vec4::NEG_W]);
            return Reflections { atlas: no_colour, probes: &self.probes[1] };
        }
        self.atlas.take_if(|(_, generation)| *generation != scene.generation());
        let (atlas, _) = self.atlas.get_or_insert_with(|| {
            (self.refreshed_in_frame, self.frames) = (vec![0; probes.len()], 0);
            let (size, usage) = (
                UVec2::new(LEVELS, probes.len() as u32) * SIDE,
                TextureUsages::TEXTURE_BINDING | TextureUsages::STORAGE_BINDING,
            );
            (frame.gpu.create_view("probe atlas", size, HDR_FORMAT, usage), scene.generation())
        });
        let atlas = graph.import("probe atlas", atlas.clone());
        let is_due = self.frames.is_multiple_of(frame.budget.frames_per_probe);
        let due = seen_rows(frame).filter(|_| is_due).min_by_key(|&row| self.refreshed_in_frame[row]);
        self.frames += 1;
        for (upload, also) in self.probes.iter_mut().zip([None, due]) {
            let mut rows = [Vec4::NEG_W; Probe::MOST + 1];
            for (row, probe) in probes.iter().enumerate() {
                let is_filled = self.refreshed_in_frame[row] > 0 || also == Some(row);
                rows[row] = probe.position.extend(if is_filled { probe.radius_m.max(0.0) } else { 0.0 });
            }
            upload.write(frame.gpu, &rows);
        }
        let Some(row) = due else { return Reflections { atlas, probes: &self.probes[1] } };
        self.prepare(frame, scene, probes[row].position, row as u32);

        let Self {
            visibility,
            light,
            blur,
            refreshed_in_frame,
            frames,
            draws,
            lights,
            refresh,
            probes: [before, after],
            ..
        } = self;
        let (draws, faces, mut pass) = (&*draws, UVec2::new(3, 2) * FACE_SIDE, graph.pass("probe-visibility"));
        let (ids, depth) =
            (pass.create_target("probe ids", faces, ID_FORMAT), pass.create_target("probe depth", faces, DEPTH_FORMAT));
        pass.offer("mesh_views", draws.views());
        pass.raster(&[Attachment::Cleared(ids)], Some(Attachment::Cleared(depth)), |pass, bound| {
            draws.draw(pass, scene, visibility, bound.all());
        });

        let mut pass = graph.pass("probe-lighting");
        pass.bind("id_texture", ids);
        pass.bind("depth_texture", depth);
        shadows.bind_sun(&mut pass);
        Reflections { atlas, probes: before }.bind(&mut pass);
        pass.offer("mesh_views", draws.views());
        pass.offer("nearby_lights", &*lights);
        pass.offer("refresh", &*refresh);
        let picture = pass.create_bound_storage("probe picture", "new_picture", UVec2::splat(SIDE), HDR_FORMAT);
        pass.dispatch(light, UVec3::new(SIDE, SIDE, 1));

        let mut pass = graph.pass("probe-blur");
        let atlas = pass.write(atlas);
        pass.bind("new_atlas", atlas);
        pass.bind("picture", picture);
        pass.offer("refresh", &*refresh);
        pass.compute(move |pass, bound| {
            blur.dispatch(pass, UVec3::new(SIDE, SIDE, LEVELS), bound.all());
            // Only now, because the graph may have culled the pass.
            refreshed_in_frame[row] = *frames;
        });
        Reflections { atlas, probes: after }
    }

    fn prepare(&mut self, frame: &Frame<'_>, scene: &Scene, eye: Vec3, row: u32) {
        puffin::profile_scope!("cull for a probe");
        scene.find(Among::All, |bounds| bounds.distance_squared(eye) < SIGHT_M * SIGHT_M, &mut self.found);
        self.draws.clear();
        for face in 0..6 {
            let direction = Vec3::AXES[face as usize / 2] * if face % 2 == 0 { 1.0 } else { -1.0 };
            let clip_from_world = perspective_infinite_reverse(std::f32::consts::FRAC_PI_2, 1.0, NEAR_M)
                * look_to_mat4(eye, direction, direction.any_orthonormal_vector());
            let (frustum, tile) = (
                frame.frustum_of(clip_from_world),
                Tile { corner: UVec2::new(face % 3, face / 3) * FACE_SIDE, side: FACE_SIDE },
            );
            let seen = self.found.iter().copied().filter(|&number| frustum.touches_box(scene.placed(number).bounds));
            let style =
                |placed: &Placed| Style::within(placed.bounds.distance_squared(eye).sqrt() * 2.0 / FACE_SIDE as f32);
            self.draws.add_view(scene, (clip_from_world, Some(tile)), seen, style);
        }
        self.draws.upload(frame.gpu);

        let gap_m = |light: &Light| match light.beam {
            Beam::Directional { .. } => f32::MIN,
            _ => light.position.distance(eye) - light.range_m,
        };
        let lights = frame.list.lights.iter().zip(0..).filter(|(light, _)| light.is_sound() && gap_m(light) < SIGHT_M);
        self.nearby.clear();
        self.nearby.extend(lights.map(|(light, index)| (gap_m(light), index)));
        self.nearby.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        self.records.clear();
        self.records.extend(
            self.nearby.iter().take(MOST_LIGHTS).map(|&(_, index)| LightRecord::new(&frame.list.lights[index], None)),
        );
        self.lights.write(frame.gpu, &self.records);
        self.refresh.write(frame.gpu, &[Refresh { eye, near: NEAR_M, row, light_count: self.records.len() as u32 }]);
    }
}

fn probes_of<'a>(frame: &Frame<'a>) -> &'a [Probe] {
    let probes = &frame.list.scenery.probes;
    &probes[..if frame.is_on(Feature::Reflections) { probes.len().min(Probe::MOST) } else { 0 }]
}

fn seen_rows(frame: &Frame<'_>) -> impl Iterator<Item = usize> {
    let (probes, seen) = (probes_of(frame), Frustum::new(frame.list.camera.clip_from_world(frame.size.as_vec2())));
    (0..probes.len()).filter(move |&row| seen.touches_sphere(probes[row].position, probes[row].radius_m))
}

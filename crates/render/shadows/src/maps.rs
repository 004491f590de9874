//! A pair of maps, of what stands still and of what moves, with any number of views in tiles.

use bytemuck::{Pod, Zeroable};
use geometry::Aabb;
use glam::{Mat4, UVec2, Vec2, Vec3};
use gpu::{Gpu, Raster, Upload};
use render_graph::{Attachment, Graph, Texture};
use render_resources::{DEPTH_FORMAT, Feature, Frame, ShadowMaps};
use render_scene::{Among, MeshDraws, MeshPipeline, Placed, Scene, Style, Tile};
use wgpu::TextureUsages;

use crate::windows::{self, Packer};

/// A caster's level of detail may stray by this many texels. What moves is drawn every frame, and seen less well,
/// so it may also be drawn by a proxy.
const STILL_TOLERANCE_TEXELS: f32 = 1.0;
const MOVING_TOLERANCE_TEXELS: f32 = 2.5;

/// A position and a range.
type Lamp = (Vec3, f32);

#[derive(Clone, Copy, Debug)]
pub(crate) struct ShadowView {
    pub(crate) clip_from_world: Mat4,
    pub(crate) tile: Tile,
    /// For a lamp, one metre from it.
    pub(crate) texel_m: f32,
    pub(crate) strength: f32,
    /// Whether the camera sees anything that it covers.
    pub(crate) is_seen: bool,
}

/// The twin of `ShadowView` in `shaders/lib/shadows.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Record {
    clip_from_world: Mat4,
    still_corner: Vec2,
    window_corner: Vec2,
    moving_corner: Vec2,
    side: f32,
    window_side: f32,
    texel_m: f32,
    strength: f32,
    padding: [f32; 2],
}

#[derive(Debug)]
pub(crate) struct Pipelines {
    pub(crate) casters: [MeshPipeline; 2],
    pub(crate) wipe: Raster,
}

/// Of the two passes, and of their maps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Names {
    pub(crate) still: &'static str,
    pub(crate) moving: &'static str,
}

#[derive(Debug)]
pub(crate) struct Maps {
    names: Names,
    /// Made when it is first needed.
    still: Option<wgpu::TextureView>,
    /// What all of `held` was drawn with: the size, the scenery, and whether displacement and culling were on.
    conditions: (UVec2, u64, [bool; 2]),
    /// What the tiles of the still map hold, and what they will once this frame's pass has run.
    held: Vec<(Tile, Mat4, Option<Lamp>)>,
    redrawn: Vec<(Tile, Mat4, Option<Lamp>)>,
    still_draws: MeshDraws,
    moving_draws: MeshDraws,
    packer: Packer,
    /// What stands and what moves within a light's reach, and the latter within one of its views.
    found: [Vec<u32>; 3],
    records: Vec<Record>,
    views: Upload,
}

impl Maps {
    pub(crate) fn new(gpu: &Gpu, names: Names) -> Self {
        Self {
            names,
            still: None,
            conditions: Default::default(),
            held: Vec::new(),
            redrawn: Vec::new(),
            still_draws: MeshDraws::new(gpu),
            moving_draws: MeshDraws::new(gpu),
            packer: Packer::default(),
            found: Default::default(),
            records: Vec::new(),
            views: Upload::new(gpu, "shadow views", wgpu::BufferUsages::STORAGE),
        }
    }

    pub(crate) fn begin(&mut self, frame: &Frame<'_>, scene: &Scene, size: UVec2) {
        let conditions =
            (size, scene.generation(), [Feature::Displacement, Feature::Culling].map(|feature| frame.is_on(feature)));
        if conditions != self.conditions {
            self.still.take_if(|_| size != self.conditions.0);
            self.conditions = conditions;
            self.held.clear();
        }
        self.packer.begin();
        self.redrawn.clear();
        self.records.clear();
        self.still_draws.clear();
        self.moving_draws.clear();
    }

    /// Adds the views of one light, and returns the number of the first.
    pub(crate) fn add_views(
        &mut self,
        frame: &Frame<'_>,
        scene: &Scene,
        views: &[ShadowView],
        lamp: Option<Lamp>,
    ) -> u32 {
        let first = self.records.len() as u32;
        let whole = frame.frustum_of(views[0].clip_from_world);
        let is_in_reach = |bounds: Aabb| {
            lamp.map_or_else(
                || whole.touches_box(bounds),
                |(position, range_m)| bounds.distance_squared(position) < range_m * range_m,
            )
        };
        let is_stale = |view: &ShadowView| !self.held.contains(&(view.tile, view.clip_from_world, lamp));
        let [still, moving, casters] = &mut self.found;
        if views.iter().any(is_stale) {
            scene.find(Among::Still, is_in_reach, still);
        }
        scene.find(Among::Moving, is_in_reach, moving);

        for view in views {
            let (frustum, place) = (frame.frustum_of(view.clip_from_world), (view.clip_from_world, Some(view.tile)));
            let casts =
                |number: &u32| scene.placed(*number).casts_shadow && frustum.touches_box(scene.placed(*number).bounds);
            let within = |texels: f32, may_use_proxy: bool| {
                move |placed: &Placed| {
                    let distance =
                        lamp.map_or(1.0, |(position, _)| placed.bounds.distance_squared(position).sqrt().max(1.0));
                    Style { may_use_proxy, ..Style::within(view.texel_m * distance * texels) }
                }
            };
            if is_stale(view) {
                self.still_draws.add_view(
                    scene,
                    place,
                    still.iter().copied().filter(casts),
                    within(STILL_TOLERANCE_TEXELS, false),
                );
                self.redrawn.push((view.tile, view.clip_from_world, lamp));
            }
            casters.clear();
            if view.is_seen {
                casters.extend(moving.iter().copied().filter(casts));
            }
            let side = view.tile.side;
            let mut record = Record {
                clip_from_world: view.clip_from_world,
                still_corner: view.tile.corner.as_vec2(),
                side: side as f32,
                texel_m: view.texel_m,
                strength: view.strength,
                ..Record::zeroed()
            };
            if !casters.is_empty() {
                let window = if lamp.is_some() {
                    Tile { corner: UVec2::ZERO, side }
                } else {
                    let bounds =
                        casters.iter().map(|&number| scene.placed(number).bounds).fold(Aabb::EMPTY, Aabb::union);
                    windows::around(bounds, view.clip_from_world, side)
                };
                let (clip_from_world, tile) =
                    (windows::crop(window, side) * view.clip_from_world, self.packer.place(window.side));
                self.moving_draws.add_view(
                    scene,
                    (clip_from_world, Some(tile)),
                    casters.iter().copied(),
                    within(MOVING_TOLERANCE_TEXELS, true),
                );
                (record.window_corner, record.window_side, record.moving_corner) =
                    (window.corner.as_vec2(), window.side as f32, tile.corner.as_vec2());
            }
            self.records.push(record);
        }
        first
    }

    pub(crate) fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        (scene, pipelines): (&'a Scene, &'a Pipelines),
        no_depth: Texture,
    ) -> ShadowMaps<'a> {
        let Self {
            names,
            still,
            conditions: (size, ..),
            held,
            redrawn,
            still_draws,
            moving_draws,
            packer,
            records,
            views,
            ..
        } = self;
        if records.is_empty() {
            // Its strength is zero.
            views.write(frame.gpu, &[Record::zeroed()]);
            return ShadowMaps { still: no_depth, moving: no_depth, views };
        }
        views.write(frame.gpu, records);
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::RENDER_ATTACHMENT;
        let still = still.get_or_insert_with(|| frame.gpu.create_view(names.still, *size, DEPTH_FORMAT, usage));
        let mut maps = ShadowMaps { still: graph.import(names.still, still.clone()), moving: no_depth, views };

        if !redrawn.is_empty() {
            still_draws.upload(frame.gpu);
            let (draws, mut pass) = (&*still_draws, graph.pass(names.still));
            maps.still = pass.write(maps.still);
            pass.offer("mesh_views", draws.views());
            let is_whole = UVec2::splat(redrawn[0].0.side) == *size;
            let depth = if is_whole { Attachment::Cleared(maps.still) } else { Attachment::Kept(maps.still) };
            pass.raster(&[], Some(depth), move |pass, bound| {
                pipelines.wipe.bind(pass, &[]);
                for (tile, ..) in redrawn.iter().filter(|_| !is_whole) {
                    tile.enter(pass);
                    pass.draw(0..3, 0..1);
                }
                draws.draw(pass, scene, &pipelines.casters, bound.all());
                // Only now, because the graph may have culled the pass.
                held.retain(|&(tile, ..)| !redrawn.iter().any(|&(other, ..)| overlap(tile, other)));
                held.extend_from_slice(redrawn);
            });
        }
        if !moving_draws.is_empty() {
            moving_draws.upload(frame.gpu);
            let (draws, mut pass) = (&*moving_draws, graph.pass(names.moving));
            maps.moving = pass.create_target(names.moving, packer.finish(), DEPTH_FORMAT);
            pass.offer("mesh_views", draws.views());
            pass.raster(&[], Some(Attachment::Cleared(maps.moving)), |pass, bound| {
                draws.draw(pass, scene, &pipelines.casters, bound.all());
            });
        }
        maps
    }
}

fn overlap(a: Tile, b: Tile) -> bool {
    (a.corner.cmplt(b.corner + b.side) & b.corner.cmplt(a.corner + a.side)).all()
}

//! Lays an ordered list of things over the picture, in compute: each pixel is read once and written once, however
//! many cover it.
//!
//! Tiles hold bits, not lists, so none can fill up, and nothing depends on which thread runs first.
//! `shaders/lib/tiles.wesl` has the method.

use glam::{UVec2, UVec3};
use gpu::{Compute, Gpu, Upload};
use render_graph::PassBuilder;
use shader_lib::Library;
use source_text::Fault;

/// These have twins in `shaders/lib/tiles.wesl`.
const TILE_SIDE: u32 = 16;
const THREADS: u32 = TILE_SIDE * TILE_SIDE;
const THINGS_IN_RUN: u32 = 128;

/// Runs a program with two entry points: `mark_tiles` for each thing, and then `lay` for each pixel.
#[derive(Debug)]
pub struct Tiles {
    wipe: Compute,
    mark: Compute,
    lay: Compute,
    tiling: Upload,
    /// The most that a frame has needed. Memory is sized by it, so that it is seldom made anew.
    most_runs: u32,
}

impl Tiles {
    pub fn new(gpu: &Gpu, shaders: &Library, program: &str) -> Result<Self, Fault> {
        let program = shaders.compose(program, &[])?;
        Ok(Self {
            wipe: Compute::new(gpu, &shaders.compose("tile_wipe", &[])?, "wipe"),
            mark: Compute::new(gpu, &program, "mark_tiles"),
            lay: Compute::new(gpu, &program, "lay"),
            tiling: Upload::new(gpu, "tiling", wgpu::BufferUsages::UNIFORM),
            most_runs: 0,
        })
    }

    /// Finishes a pass that lays `count` things over a picture of `size`. The pass binds all else that the program uses.
    ///
    /// Things whose bits no buffer can hold are left out. On the least adapters that is beyond 1.4 million at 7680x4320.
    pub fn lay<'a>(&'a mut self, gpu: &Gpu, mut pass: PassBuilder<'_, 'a>, size: UVec2, count: u32) {
        let tiles = (size + TILE_SIDE - 1) / TILE_SIDE;
        let bytes_across = u64::from(tiles.element_sum() * THINGS_IN_RUN / 8);
        // The graph rounds buffers up to a power of two.
        let room = (1 << gpu.device.limits().max_storage_buffer_binding_size.ilog2()) / bytes_across;
        let runs_with_room = (room.saturating_sub(1) / u64::from(THREADS)).clamp(1, 1 << 12) as u32;
        let count = count.min(runs_with_room * THINGS_IN_RUN * THREADS);
        let runs = count.div_ceil(THINGS_IN_RUN * THREADS);
        self.most_runs = self.most_runs.max(runs).min(runs_with_room);
        self.tiling.write(gpu, &[tiles.x, tiles.y, runs, count]);
        let (Self { wipe, mark, lay, tiling, most_runs }, strip_length) = (&*self, |runs: u32| runs * THREADS + 1);
        let strips = pass.create_buffer("tile strips", bytes_across * u64::from(strip_length(*most_runs)));
        ["blank_strips", "new_strips", "strips"].into_iter().for_each(|name| pass.bind(name, strips));
        pass.offer("tiling", tiling);
        pass.compute(move |pass, bound| {
            wipe.dispatch(pass, UVec3::new(strip_length(runs), tiles.element_sum(), 1), bound.all());
            mark.dispatch(pass, UVec3::new(count, 1, 1), bound.all());
            lay.dispatch(pass, size.extend(1), bound.all());
        });
    }
}

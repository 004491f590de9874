//! A stable radix sort of pairs on the GPU.
//!
//! It counts, sums and then moves, so no workgroup waits for another, and it uses no subgroups: it runs on any adapter.

use glam::UVec3;
use gpu::{Compute, Gpu, Resource, Upload};
use shader_lib::Library;
use source_text::Fault;

/// These two have twins in `shaders/sort.wesl`.
const GROUP: u32 = 256;
/// One workgroup takes this many pairs.
pub const BLOCK: u32 = 2048;
/// Higher bits of a key are ignored.
pub const KEY_BITS: u32 = 24;

/// Sorts pairs of `u32`, a key and then a value, by rising key.
#[derive(Debug)]
pub struct Sorter {
    count_digits: Compute,
    sum_digits: Compute,
    move_pairs: Compute,
    count: u32,
    /// One for each eight bits.
    passes: [Upload; KEY_BITS as usize / 8],
}

impl Sorter {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let shader = shaders.compose("sort", &[])?;
        let [count_digits, sum_digits, move_pairs] =
            ["count_digits", "sum_digits", "move_pairs"].map(|entry| Compute::new(gpu, &shader, entry));
        let passes = std::array::from_fn(|_| Upload::new(gpu, "sorting", wgpu::BufferUsages::UNIFORM));
        Ok(Self { count_digits, sum_digits, move_pairs, count: 0, passes })
    }

    /// The size of the scratch buffer for this many pairs.
    pub fn scratch_bytes(count: u32) -> u64 {
        u64::from(GROUP * (1 + count.div_ceil(BLOCK))) * 4
    }

    /// Says how many pairs the next submission sorts.
    pub fn set_count(&mut self, gpu: &Gpu, count: u32) {
        if std::mem::replace(&mut self.count, count) != count {
            (0..)
                .zip(&self.passes)
                .for_each(|(pass, upload)| upload.write_at(gpu, 0, &[count, count.div_ceil(BLOCK), pass * 8]));
        }
    }

    /// Sorts `pairs` into `sorted`, and leaves `pairs` in some other order.
    pub fn sort(&self, pass: &mut wgpu::ComputePass<'_>, [pairs, sorted, scratch]: [Resource<'_>; 3]) {
        let groups = |count: u32| UVec3::new(count * GROUP, 1, 1);
        let ways = [(pairs, sorted), (sorted, pairs)].into_iter().cycle();
        for (sorting, (from, to)) in self.passes.iter().zip(ways).filter(|_| self.count > 0) {
            let resources =
                &[("sorting", sorting.into()), ("unsorted", from), ("sorted", to), ("digit_counts", scratch)];
            self.count_digits.dispatch(pass, groups(self.count.div_ceil(BLOCK)), resources);
            self.sum_digits.dispatch(pass, groups(GROUP), resources);
            self.move_pairs.dispatch(pass, groups(self.count.div_ceil(BLOCK)), resources);
        }
    }
}

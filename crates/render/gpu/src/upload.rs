use bytemuck::Pod;
use wgpu::BufferUsages;

use crate::Gpu;

/// Large enough for one item of any array that a shader binds, so that an empty list is still valid.
const SMALLEST_BYTES: u64 = 1024;
/// A buffer grows by a quarter more than it must, up to this much.
const MAX_SPARE_BYTES: u64 = 4 << 20;

/// A buffer that the processor fills, and that grows to fit.
#[derive(Debug)]
pub struct Upload {
    name: &'static str,
    buffer: wgpu::Buffer,
}

impl Upload {
    pub fn new(gpu: &Gpu, name: &'static str, usage: BufferUsages) -> Self {
        Self { name, buffer: gpu.create_buffer(name, SMALLEST_BYTES, usage | BufferUsages::COPY_DST) }
    }

    /// Replaces the contents, before the next submission runs.
    pub fn write<T: Pod>(&mut self, gpu: &Gpu, items: &[T]) {
        self.reserve(gpu, size_of_val(items));
        self.write_at(gpu, 0, items);
    }

    /// Makes room. Returns whether that took a new, empty buffer.
    pub fn reserve(&mut self, gpu: &Gpu, bytes: usize) -> bool {
        let grows = bytes as u64 > self.buffer.size();
        if grows {
            let spare_bytes = (bytes as u64 / 4).min(MAX_SPARE_BYTES);
            let size = (bytes as u64 + spare_bytes).next_multiple_of(SMALLEST_BYTES);
            self.buffer = gpu.create_buffer(self.name, size, self.buffer.usage());
        }
        grows
    }

    /// Overwrites items from index `first`, within the room reserved.
    pub fn write_at<T: Pod>(&self, gpu: &Gpu, first: usize, items: &[T]) {
        gpu.write(&self.buffer, (first * size_of::<T>()) as u64, bytemuck::cast_slice(items));
    }

    pub fn buffer(&self) -> &wgpu::Buffer {
        &self.buffer
    }
}

//! Small uploads share a few mapped buffers that are used again, where the queue would make a new one for each.

use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wgpu::util::StagingBelt;

use crate::Gpu;

const CHUNK_BYTES: usize = 1 << 20;
/// Anything larger is rare, and its memory is better given back.
const LARGEST_BYTES: usize = 4 * CHUNK_BYTES;

#[derive(Debug)]
struct Pending {
    belt: StagingBelt,
    copies: Option<wgpu::CommandEncoder>,
}

#[derive(Clone, Debug)]
pub(crate) struct Staging(Arc<Mutex<Pending>>);

impl Staging {
    pub(crate) fn new(device: &wgpu::Device) -> Self {
        Self(Arc::new(Mutex::new(Pending { belt: StagingBelt::new(device.clone(), CHUNK_BYTES as u64), copies: None })))
    }

    fn lock(&self) -> MutexGuard<'_, Pending> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Gpu {
    /// It takes effect before the work of the next [`submit`](Self::submit). Write each place once between two of those.
    pub fn write(&self, buffer: &wgpu::Buffer, offset: u64, bytes: &[u8]) {
        if bytes.len() > LARGEST_BYTES {
            return self.queue.write_buffer(buffer, offset, bytes);
        }
        let Pending { belt, copies } = &mut *self.staging.lock();
        for (part, offset) in bytes.chunks(CHUNK_BYTES).zip((offset..).step_by(CHUNK_BYTES)) {
            let Some(size) = NonZero::new(part.len() as u64) else { continue };
            let copies = copies.get_or_insert_with(|| self.create_encoder("uploads"));
            belt.write_buffer(copies, buffer, offset, size).copy_from_slice(part);
        }
    }

    pub fn create_encoder(&self, name: &str) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some(name) })
    }

    pub fn submit(&self, work: wgpu::CommandEncoder) -> wgpu::SubmissionIndex {
        let Pending { belt, copies } = &mut *self.staging.lock();
        belt.finish();
        let submission = self.queue.submit(copies.take().into_iter().chain([work]).map(wgpu::CommandEncoder::finish));
        belt.recall();
        submission
    }
}

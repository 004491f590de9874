use crossbeam::channel::{self, Receiver};
use gpu::Gpu;
use wgpu::BufferUsages;

use crate::pool::TALLY_WORDS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParticleReport {
    /// In the GPU's pool, and the most that it may hold.
    pub alive: u32,
    pub capacity: u32,
    /// Never born because the pool was full, since it was last empty.
    pub dropped: u32,
    /// Of both kinds.
    pub drawn: u32,
}

/// Reads the tally back without waiting for it.
#[derive(Debug)]
pub(crate) struct Reporter {
    buffer: wgpu::Buffer,
    /// Tells whether the reading under way could be mapped.
    pending: Option<Receiver<bool>>,
    latest: ParticleReport,
}

impl Reporter {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let buffer = gpu.create_buffer(
            "particle report",
            TALLY_WORDS as u64 * 4,
            BufferUsages::COPY_DST | BufferUsages::MAP_READ,
        );
        Self { buffer, pending: None, latest: ParticleReport::default() }
    }

    pub(crate) fn poll(&mut self, gpu: &Gpu, tally: &wgpu::Buffer, capacity: u32) -> ParticleReport {
        if let Some(pending) = &self.pending {
            let Ok(is_mapped) = pending.try_recv() else { return self.latest };
            if is_mapped {
                if let Ok(bytes) = self.buffer.get_mapped_range(..) {
                    let [drawn, alive, _, _, dropped]: [u32; TALLY_WORDS] = bytemuck::pod_read_unaligned(&bytes);
                    self.latest = ParticleReport { alive, capacity, dropped, drawn };
                }
                self.buffer.unmap();
            }
        }
        let (mut encoder, (sender, pending)) = (gpu.create_encoder("read the particle tally"), channel::bounded(1));
        encoder.copy_buffer_to_buffer(tally, 0, &self.buffer, 0, self.buffer.size());
        gpu.submit(encoder);
        self.buffer.map_async(wgpu::MapMode::Read, .., move |result| _ = sender.send(result.is_ok()));
        self.pending = Some(pending);
        self.latest
    }
}

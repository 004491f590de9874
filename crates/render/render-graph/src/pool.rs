//! Memory that outlives a frame's graph.

use gpu::Gpu;

use crate::plan::Description;

#[derive(Clone, Debug)]
pub(crate) enum Allocation {
    Texture(wgpu::TextureView),
    Buffer(wgpu::Buffer),
}

/// Holds exactly what the latest frame used, so a resize frees the old targets at once.
#[derive(Debug, Default)]
pub(crate) struct Pool(Vec<(Description, Allocation)>);

impl Pool {
    /// Afterwards slot `n` fits `slots[n]`.
    pub(crate) fn provide(&mut self, gpu: &Gpu, slots: &[(Description, &str)]) {
        for (slot, &(wanted, name)) in slots.iter().enumerate() {
            let found = self.0[slot..].iter().position(|(held, _)| *held == wanted).map(|offset| slot + offset);
            let at = found.unwrap_or_else(|| {
                self.0.push((wanted, allocate(gpu, name, wanted)));
                self.0.len() - 1
            });
            self.0.swap(slot, at);
        }
        self.0.truncate(slots.len());
    }

    pub(crate) fn slot(&self, slot: usize) -> &Allocation {
        &self.0[slot].1
    }
}

fn allocate(gpu: &Gpu, name: &str, description: Description) -> Allocation {
    match description {
        Description::Texture { size, format, usage } => Allocation::Texture(gpu.create_view(name, size, format, usage)),
        Description::Buffer { bytes } => Allocation::Buffer(gpu.create_buffer(
            name,
            bytes,
            wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_SRC,
        )),
    }
}

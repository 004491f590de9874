use bytemuck::Pod;

use crate::{Gpu, Raster, Upload};

/// A pipeline that makes one quad from each record of a list, all in one draw.
#[derive(Debug)]
pub struct Quads<T> {
    /// What the shader calls the list.
    pub name: &'static str,
    pub pipeline: Raster,
    pub upload: Upload,
    records: Vec<T>,
}

impl<T: Pod> Quads<T> {
    pub fn new(gpu: &Gpu, name: &'static str, pipeline: Raster) -> Self {
        Self { name, pipeline, upload: Upload::new(gpu, name, wgpu::BufferUsages::STORAGE), records: Vec::new() }
    }

    /// Replaces the list. Returns whether there is anything to draw.
    pub fn fill(&mut self, gpu: &Gpu, records: impl IntoIterator<Item = T>) -> bool {
        self.records.clear();
        self.records.extend(records);
        self.upload.write(gpu, &self.records);
        !self.records.is_empty()
    }

    pub fn vertex_count(&self) -> u32 {
        6 * self.records.len() as u32
    }
}

//! Binding by name, so that a shader may start or stop using a resource without a change in Rust.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use shader_lib::{Binding, Shader};

use crate::{Gpu, Upload};

/// Something to bind, and in a list of them the name that the shader gives it.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Resource<'a> {
    Buffer(&'a wgpu::Buffer),
    Texture(&'a wgpu::TextureView),
    Sampler(&'a wgpu::Sampler),
}

impl<'a> From<&'a Upload> for Resource<'a> {
    fn from(upload: &'a Upload) -> Self {
        Self::Buffer(upload.buffer())
    }
}

impl<'a> From<&'a wgpu::TextureView> for Resource<'a> {
    fn from(view: &'a wgpu::TextureView) -> Self {
        Self::Texture(view)
    }
}

impl<'a> From<&'a wgpu::Sampler> for Resource<'a> {
    fn from(sampler: &'a wgpu::Sampler) -> Self {
        Self::Sampler(sampler)
    }
}

#[derive(Debug)]
struct Kept {
    group: wgpu::BindGroup,
    /// Handles are hashed by address, so they must live as long as their hash is in use.
    _handles: Vec<Box<dyn std::any::Any + Send>>,
    idle_frames: u8,
}

/// The bind groups of the last few frames, by a hash of their layout and resources.
#[derive(Clone, Debug, Default)]
pub(crate) struct BindGroups(Arc<Mutex<HashMap<u64, Kept>>>);

impl BindGroups {
    fn lock(&self) -> MutexGuard<'_, HashMap<u64, Kept>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lets go of those that have not been used lately, and so of their resources.
    pub(crate) fn end_frame(&self) {
        self.lock().retain(|_, kept| {
            kept.idle_frames += 1;
            kept.idle_frames < 3
        });
    }
}

#[derive(Debug)]
pub(crate) struct Binder {
    gpu: Gpu,
    name: String,
    /// `None` if the shader binds nothing.
    layout: Option<wgpu::BindGroupLayout>,
    bindings: Vec<Binding>,
}

impl Binder {
    pub(crate) fn new(
        gpu: &Gpu,
        shader: &Shader,
        entries: &[&str],
        layout: impl FnOnce() -> wgpu::BindGroupLayout,
    ) -> Self {
        let bindings = shader.bindings(entries);
        Self { gpu: gpu.clone(), name: shader.name().to_owned(), layout: (!bindings.is_empty()).then(layout), bindings }
    }

    /// Of two resources with one name the first counts. One that is not offered is left out, and the device reports it
    /// under a label that names it.
    pub(crate) fn bind(&self, offered: &[(&str, Resource<'_>)]) -> Option<wgpu::BindGroup> {
        let layout = self.layout.as_ref()?;
        let find =
            |binding: &Binding| Some((binding.number, offered.iter().find(|(name, _)| *name == binding.name)?.1));
        let chosen = || self.bindings.iter().filter_map(find);
        let mut groups = self.gpu.bind_groups.lock();
        let mut hasher = groups.hasher().build_hasher();
        layout.hash(&mut hasher);
        chosen().for_each(|entry| entry.hash(&mut hasher));
        let kept = groups.entry(hasher.finish()).or_insert_with(|| {
            let mut handles: Vec<Box<dyn std::any::Any + Send>> = vec![Box::new(layout.clone())];
            let entry = |(binding, resource)| {
                let (resource, handle): (_, Box<dyn std::any::Any + Send>) = match resource {
                    Resource::Buffer(buffer) => (buffer.as_entire_binding(), Box::new(buffer.clone())),
                    Resource::Texture(view) => (wgpu::BindingResource::TextureView(view), Box::new(view.clone())),
                    Resource::Sampler(sampler) => (wgpu::BindingResource::Sampler(sampler), Box::new(sampler.clone())),
                };
                handles.push(handle);
                wgpu::BindGroupEntry { binding, resource }
            };
            let lacking = self.bindings.iter().find(|binding| find(binding).is_none());
            let label = lacking.map_or(self.name.clone(), |binding| {
                format!("{}.wesl, whose pass has no `{}` to give it", self.name, binding.name)
            });
            let entries: &Vec<_> = &chosen().map(entry).collect();
            let group =
                self.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: Some(&label), layout, entries });
            Kept { group, _handles: handles, idle_frames: 0 }
        });
        kept.idle_frames = 0;
        Some(kept.group.clone())
    }
}

//! Declaring one frame.

use std::marker::PhantomData;
use std::panic::Location;

use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages};

use crate::Resources;
use crate::plan::{Declarations, Description, State, Uses};

/// One state of a resource in one frame's graph.
#[derive(Debug)]
pub struct Handle<T> {
    pub(crate) state: usize,
    kind: PhantomData<fn() -> T>,
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

pub type Texture = Handle<wgpu::Texture>;
pub type Buffer = Handle<wgpu::Buffer>;

/// A target of a raster pass. Clearing gives zero, which is also the farthest depth.
#[derive(Clone, Copy, Debug)]
pub enum Attachment {
    Cleared(Texture),
    Kept(Texture),
}

type RecordCompute<'a> = Box<dyn FnOnce(&mut wgpu::ComputePass<'_>, &Resources<'_>) + 'a>;
type RecordRaster<'a> = Box<dyn FnOnce(&mut wgpu::RenderPass<'static>, &Resources<'_>) + 'a>;

pub(crate) enum Work<'a> {
    Compute(RecordCompute<'a>),
    Raster { colours: Vec<Attachment>, depth: Option<Attachment>, record: RecordRaster<'a> },
}

/// The passes of one frame.
#[derive(Default)]
pub struct Graph<'a> {
    pub(crate) declarations: Declarations,
    /// By resource.
    pub(crate) imports: Vec<(usize, wgpu::TextureView)>,
    /// By pass.
    pub(crate) work: Vec<Option<(Work<'a>, &'static Location<'static>)>>,
}

impl<'a> Graph<'a> {
    /// Brings in a texture that outlives the frame.
    pub fn import(&mut self, view: wgpu::TextureView) -> Texture {
        self.imports.push((self.declarations.resources.len(), view));
        self.add_resource(None, None)
    }

    /// Starts a pass. Its name is also that of its profiler scopes.
    #[track_caller]
    pub fn pass(&mut self, name: &'static str) -> PassBuilder<'_, 'a> {
        self.declarations.passes.push(Uses { name, ..Uses::default() });
        self.work.push(None);
        PassBuilder { index: self.work.len() - 1, origin: Location::caller(), graph: self }
    }

    fn add_resource<T>(&mut self, description: Option<Description>, writer: Option<usize>) -> Handle<T> {
        self.declarations.resources.push(description);
        self.add_state(self.declarations.resources.len() - 1, writer)
    }

    fn add_state<T>(&mut self, resource: usize, writer: Option<usize>) -> Handle<T> {
        self.declarations.states.push(State { resource, writer });
        Handle { state: self.declarations.states.len() - 1, kind: PhantomData }
    }
}

/// Declares what one pass uses. Finish it with [`compute`](Self::compute) or [`raster`](Self::raster).
#[must_use]
pub struct PassBuilder<'g, 'a> {
    graph: &'g mut Graph<'a>,
    index: usize,
    origin: &'static Location<'static>,
}

impl<'a> PassBuilder<'_, 'a> {
    pub fn read<T>(&mut self, handle: Handle<T>) {
        self.uses().reads.push(handle.state);
    }

    /// Changes a resource in place, and returns its new state.
    #[must_use]
    pub fn write<T>(&mut self, handle: Handle<T>) -> Handle<T> {
        self.read(handle);
        self.uses().overwrites.push(handle.state);
        self.graph.add_state(self.graph.declarations.states[handle.state].resource, Some(self.index))
    }

    /// A texture to rasterise into.
    pub fn create_target(&mut self, size: UVec2, format: TextureFormat) -> Texture {
        self.create(Description::Texture {
            size,
            format,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
        })
    }

    /// A texture to store into from a compute shader. Later passes may also rasterise into it.
    pub fn create_storage(&mut self, size: UVec2, format: TextureFormat) -> Texture {
        let usage = TextureUsages::STORAGE_BINDING | TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        self.create(Description::Texture { size, format, usage })
    }

    /// A storage buffer of at least this size.
    pub fn create_buffer(&mut self, bytes: u64) -> Buffer {
        self.create(Description::Buffer { bytes: bytes.max(4).next_power_of_two() })
    }

    pub fn compute(self, record: impl FnOnce(&mut wgpu::ComputePass<'_>, &Resources<'_>) + 'a) {
        self.graph.work[self.index] = Some((Work::Compute(Box::new(record)), self.origin));
    }

    /// The attachments are states that this pass has created or written.
    pub fn raster(
        self,
        colours: &[Attachment],
        depth: Option<Attachment>,
        record: impl FnOnce(&mut wgpu::RenderPass<'static>, &Resources<'_>) + 'a,
    ) {
        let work = Work::Raster { colours: colours.to_vec(), depth, record: Box::new(record) };
        self.graph.work[self.index] = Some((work, self.origin));
    }

    fn create<T>(&mut self, description: Description) -> Handle<T> {
        let handle = self.graph.add_resource(Some(description), Some(self.index));
        self.uses().creates.push(handle.state);
        handle
    }

    fn uses(&mut self) -> &mut Uses {
        &mut self.graph.declarations.passes[self.index]
    }
}

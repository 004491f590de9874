//! Declaring one frame.

use std::marker::PhantomData;
use std::panic::Location;

use glam::{UVec2, UVec3};
use gpu::{Compute, Quads, Resource};
use wgpu::{TextureFormat, TextureUsages};

use crate::Resources;
use crate::plan::{Declarations, Declared, Description, State, Uses};
use crate::pool::Allocation;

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
    Transfer { from: Buffer, row_bytes: u32, to: Texture },
}

/// What a shader's variable is bound to.
#[derive(Clone, Copy)]
pub(crate) enum Bound<'a> {
    State(usize),
    Outside(Resource<'a>),
}

/// The passes of one frame.
#[derive(Default)]
pub struct Graph<'a> {
    pub(crate) declarations: Declarations,
    /// By resource.
    pub(crate) imports: Vec<(usize, Allocation)>,
    /// What every pass may bind.
    pub(crate) shared: Vec<(&'static str, Resource<'a>)>,
    /// Each with its pass.
    pub(crate) bindings: Vec<(usize, &'static str, Bound<'a>)>,
    /// By pass.
    pub(crate) work: Vec<Option<(Work<'a>, &'static Location<'static>)>>,
}

impl<'a> Graph<'a> {
    /// Brings in a texture that outlives the frame.
    pub fn import(&mut self, name: &'static str, view: wgpu::TextureView) -> Texture {
        let texture = view.texture();
        let (size, format, usage) = (UVec2::new(texture.width(), texture.height()), texture.format(), texture.usage());
        self.imports.push((self.declarations.resources.len(), Allocation::Texture(view)));
        self.add_resource(
            Declared { name, description: Description::Texture { size, format, usage }, is_imported: true },
            None,
        )
    }

    /// The same for a buffer.
    pub fn import_buffer(&mut self, name: &'static str, buffer: wgpu::Buffer) -> Buffer {
        let description = Description::Buffer { bytes: buffer.size() };
        self.imports.push((self.declarations.resources.len(), Allocation::Buffer(buffer)));
        self.add_resource(Declared { name, description, is_imported: true }, None)
    }

    /// Offers resources that no pass changes to every pass, by the names that shaders give them.
    pub fn share(&mut self, resources: impl IntoIterator<Item = (&'static str, Resource<'a>)>) {
        self.shared.extend(resources);
    }

    /// The latest state of a texture that shaders can read.
    pub fn texture_named(&self, name: &str) -> Option<(Texture, TextureFormat)> {
        let Declarations { resources, states, .. } = &self.declarations;
        let state = states.iter().rposition(|state| resources[state.resource].name == name)?;
        Some((Handle { state, kind: PhantomData }, resources[states[state].resource].description.readable_format()?))
    }

    /// Starts a pass. Its name is also that of its profiler scopes.
    #[track_caller]
    pub fn pass(&mut self, name: &'static str) -> PassBuilder<'_, 'a> {
        self.declarations.passes.push(Uses { name, ..Uses::default() });
        self.work.push(None);
        PassBuilder { index: self.work.len() - 1, origin: Location::caller(), graph: self }
    }

    fn add_resource<T>(&mut self, declared: Declared, writer: Option<usize>) -> Handle<T> {
        self.declarations.resources.push(declared);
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

    /// Gives a resource to the shader's variable `name`. Unless this pass made that state, it reads it.
    pub fn bind<T>(&mut self, name: &'static str, handle: Handle<T>) {
        if self.graph.declarations.states[handle.state].writer != Some(self.index) {
            self.read(handle);
        }
        self.graph.bindings.push((self.index, name, Bound::State(handle.state)));
    }

    /// The same for something from outside the graph, which no pass changes.
    pub fn offer(&mut self, name: &'static str, resource: impl Into<Resource<'a>>) {
        self.graph.bindings.push((self.index, name, Bound::Outside(resource.into())));
    }

    /// Changes a resource in place, and returns its new state.
    #[must_use]
    pub fn write<T>(&mut self, handle: Handle<T>) -> Handle<T> {
        self.read(handle);
        self.uses().overwrites.push(handle.state);
        self.graph.add_state(self.graph.declarations.states[handle.state].resource, Some(self.index))
    }

    /// A texture to rasterise into.
    pub fn create_target(&mut self, name: &'static str, size: UVec2, format: TextureFormat) -> Texture {
        self.create(
            name,
            Description::Texture {
                size,
                format,
                usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
            },
        )
    }

    /// A texture to store into from a compute shader. Later passes may also rasterise into it.
    pub fn create_storage(&mut self, name: &'static str, size: UVec2, format: TextureFormat) -> Texture {
        let usage = TextureUsages::STORAGE_BINDING | TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        self.create(name, Description::Texture { size, format, usage })
    }

    /// The same, bound to the shader's variable `binding`.
    pub fn create_bound_storage(
        &mut self,
        name: &'static str,
        binding: &'static str,
        size: UVec2,
        format: TextureFormat,
    ) -> Texture {
        let texture = self.create_storage(name, size, format);
        self.bind(binding, texture);
        texture
    }

    /// A storage buffer of at least this size.
    pub fn create_buffer(&mut self, name: &'static str, bytes: u64) -> Buffer {
        self.create(name, Description::Buffer { bytes: bytes.max(4).next_power_of_two() })
    }

    pub fn compute(self, record: impl FnOnce(&mut wgpu::ComputePass<'_>, &Resources<'_>) + 'a) {
        self.graph.work[self.index] = Some((Work::Compute(Box::new(record)), self.origin));
    }

    /// Finishes a pass that is one dispatch.
    pub fn dispatch(self, pipeline: &'a Compute, threads: UVec3) {
        self.compute(move |pass, bound| pipeline.dispatch(pass, threads, bound.all()));
    }

    /// Finishes a pass that draws quads over `target`, and returns its new state.
    #[must_use]
    pub fn blend<T: bytemuck::Pod>(mut self, quads: &'a Quads<T>, target: Texture) -> Texture {
        self.offer(quads.name, &quads.upload);
        let written = self.write(target);
        self.raster(&[Attachment::Kept(written)], None, |pass, bound| {
            quads.pipeline.bind(pass, bound.all());
            pass.draw(0..quads.vertex_count(), 0..1);
        });
        written
    }

    /// The attachments are states that this pass has created or written, or a depth that it only reads.
    pub fn raster(
        self,
        colours: &[Attachment],
        depth: Option<Attachment>,
        record: impl FnOnce(&mut wgpu::RenderPass<'static>, &Resources<'_>) + 'a,
    ) {
        let work = Work::Raster { colours: colours.to_vec(), depth, record: Box::new(record) };
        self.graph.work[self.index] = Some((work, self.origin));
    }

    /// Finishes a pass that fills a whole texture from rows of texels, and returns its new state. It takes no timestamps.
    #[must_use]
    pub fn transfer(mut self, from: Buffer, row_bytes: u32, to: Texture) -> Texture {
        self.read(from);
        let to = self.write(to);
        self.graph.work[self.index] = Some((Work::Transfer { from, row_bytes, to }, self.origin));
        to
    }

    fn create<T>(&mut self, name: &'static str, description: Description) -> Handle<T> {
        let handle = self.graph.add_resource(Declared { name, description, is_imported: false }, Some(self.index));
        self.uses().creates.push(handle.state);
        handle
    }

    fn uses(&mut self) -> &mut Uses {
        &mut self.graph.declarations.passes[self.index]
    }
}

//! Running a planned graph.

use std::collections::HashMap;

use gpu::{Gpu, Resource};
use profiler::Scope;

use crate::graph::{Bound, Work};
use crate::plan::{State, Uses};
use crate::pool::{Allocation, Pool};
use crate::timing::Timer;
use crate::{Attachment, Error, Graph, Handle, PassTime, Report, Texture};

/// What a pass may bind while it records.
pub struct Resources<'a> {
    allocations: &'a [Option<Allocation>],
    states: &'a [State],
    uses: &'a Uses,
    all: Vec<(&'static str, Resource<'a>)>,
}

impl<'a> Resources<'a> {
    /// What the pass has bound and been offered, then what the graph shares.
    pub fn all(&self) -> &[(&'static str, Resource<'a>)] {
        &self.all
    }

    /// The same, after some that differ from one dispatch to the next.
    pub fn with<T>(&self, own: &[(&'static str, Handle<T>)]) -> Vec<(&'static str, Resource<'a>)> {
        own.iter().map(|&(name, handle)| (name, self.get(handle.state))).chain(self.all.iter().copied()).collect()
    }

    /// One that the pass has declared.
    pub fn resource<T>(&self, handle: Handle<T>) -> Resource<'a> {
        self.get(handle.state)
    }

    /// # Panics
    /// If the pass did not declare the resource, which would make the graph's order and pooling wrong.
    fn get(&self, state: usize) -> Resource<'a> {
        let resource = self.states[state].resource;
        let declared =
            self.uses.reads.iter().chain(&self.uses.creates).any(|&state| self.states[state].resource == resource);
        match self.allocations[resource].as_ref().filter(|_| declared) {
            Some(Allocation::Texture(view)) => Resource::Texture(view),
            Some(Allocation::Buffer(buffer)) => Resource::Buffer(buffer),
            None => panic!("pass `{}` uses a resource that it did not declare", self.uses.name),
        }
    }

    fn attach<V: Default>(&self, attachment: Attachment) -> (&'a wgpu::TextureView, wgpu::Operations<V>) {
        let (texture, load) = match attachment {
            Attachment::Cleared(texture) => (texture, wgpu::LoadOp::Clear(V::default())),
            Attachment::Kept(texture) => (texture, wgpu::LoadOp::Load),
        };
        let Resource::Texture(view) = self.get(texture.state) else { unreachable!("a texture handle names a texture") };
        (view, wgpu::Operations { load, store: wgpu::StoreOp::Store })
    }
}

/// Runs one graph after another, keeping their targets between frames.
#[derive(Default)]
pub struct Executor {
    pool: Pool,
    scopes: HashMap<&'static str, Scope>,
    timer: Option<Timer>,
    times_every_frame: bool,
    times_next_frame: bool,
    times: Option<Vec<PassTime>>,
    busy_ms: Option<f32>,
    ran: Vec<&'static str>,
    report: Option<Report>,
    submits_each_pass: bool,
}

impl Executor {
    /// Measures each pass on the GPU from now on, if the adapter can.
    pub fn start_timing(&mut self, gpu: &Gpu) {
        self.time_next_frame(gpu);
        self.times_every_frame = true;
    }

    /// Measures the next frame only, if the adapter can. Its times come in as a later frame is measured.
    pub fn time_next_frame(&mut self, gpu: &Gpu) {
        self.timer = self.timer.take().or_else(|| Timer::new(gpu));
        self.times_next_frame = true;
    }

    /// Returns, once, how long the GPU worked on the latest measured frame that it has finished.
    pub fn take_busy_ms(&mut self) -> Option<f32> {
        self.busy_ms.take()
    }

    /// Submits each pass alone and waits for it. Slower, but a software adapter may never return from one long submission.
    pub fn submit_each_pass(&mut self, alone: bool) {
        self.submits_each_pass = alone;
    }

    /// The times of the latest frame that the GPU has finished, once.
    pub fn take_times(&mut self) -> Option<Vec<PassTime>> {
        self.times.take()
    }

    /// Whether each frame leaves a [`report`](Self::report).
    pub fn keep_reports(&mut self, keeps: bool) {
        self.report = keeps.then(|| self.report.take().unwrap_or_default());
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// The passes of the latest frame that were not culled, in order.
    pub fn passes_run(&self) -> &[&'static str] {
        &self.ran
    }

    /// Records and submits the passes that `output` needs.
    pub fn run(&mut self, gpu: &Gpu, mut graph: Graph<'_>, output: Texture) -> Result<wgpu::SubmissionIndex, Error> {
        let plan = {
            puffin::profile_scope!("plan the graph");
            graph.declarations.plan(output.state)?
        };
        self.report.iter_mut().for_each(|report| *report = Report::new(&graph.declarations, &plan));
        self.pool.provide(gpu, &plan.slots);
        let mut allocations: Vec<_> =
            plan.slot_of.iter().map(|slot| slot.map(|slot| self.pool.slot(slot).clone())).collect();
        for (resource, allocation) in graph.imports {
            allocations[resource] = Some(allocation);
        }

        let is_timed = std::mem::replace(&mut self.times_next_frame, self.times_every_frame);
        let mut timer = self.timer.as_mut().filter(|_| is_timed);
        let new_encoder = || gpu.create_encoder("frame");
        let mut encoder = new_encoder();
        // Each pass of the device costs the processor two command buffers, so a run of compute passes shares one.
        let (mut shared, may_share) = (None, timer.is_none() && !self.submits_each_pass);
        self.ran.clear();
        for pass in plan.order {
            let Some((work, origin)) = graph.work[pass].take() else { continue };
            let uses = &graph.declarations.passes[pass];
            let _scope = self.scopes.entry(uses.name).or_insert_with(|| Scope::new(uses.name, origin)).enter();
            let mut resources =
                Resources { allocations: &allocations, states: &graph.declarations.states, uses, all: Vec::new() };
            let own =
                graph.bindings.iter().filter(|&&(owner, ..)| owner == pass).map(|&(_, name, bound)| match bound {
                    Bound::State(state) => (name, resources.get(state)),
                    Bound::Outside(resource) => (name, resource),
                });
            resources.all = own.chain(graph.shared.iter().copied()).collect();
            match work {
                Work::Compute(record) if may_share => {
                    let begin = || encoder.begin_compute_pass(&Default::default()).forget_lifetime();
                    let pass = shared.get_or_insert_with(begin);
                    pass.push_debug_group(uses.name);
                    record(pass, &resources);
                    pass.pop_debug_group();
                }
                work => {
                    shared = None;
                    record(&mut encoder, work, &resources, timer.as_deref());
                }
            }
            self.ran.push(uses.name);
            if self.submits_each_pass {
                let submission = gpu.submit(std::mem::replace(&mut encoder, new_encoder()));
                // A failure is kept by the device, and the caller's check finds it.
                drop(gpu.wait(Some(submission)));
            }
        }

        puffin::profile_scope!("submit");
        drop(shared);
        if let Some(timer) = &mut timer {
            timer.resolve(&mut encoder);
        }
        let submission = gpu.submit(encoder);
        let finished = timer.and_then(|timer| timer.end_frame(gpu));
        self.busy_ms = finished.as_ref().map(|times| times.busy_ms);
        self.times = finished.map(|times| times.passes);
        gpu.end_frame();
        Ok(submission)
    }
}

fn record(encoder: &mut wgpu::CommandEncoder, work: Work<'_>, resources: &Resources<'_>, timer: Option<&Timer>) {
    let label = Some(resources.uses.name);
    let timer = timer.filter(|_| !matches!(work, Work::Transfer { .. }));
    let query = timer.map(|timer| timer.begin(resources.uses.name, encoder));
    match work {
        Work::Compute(record) => {
            let timestamp_writes = query.as_ref().and_then(|query| query.compute_pass_timestamp_writes());
            record(
                &mut encoder.begin_compute_pass(&wgpu::ComputePassDescriptor { label, timestamp_writes }),
                resources,
            );
        }
        Work::Raster { colours, depth, record } => {
            let colour = |(view, ops)| {
                Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })
            };
            let colours: Vec<_> = colours.into_iter().map(|attachment| colour(resources.attach(attachment))).collect();
            let depth = depth.map(|attachment| resources.attach(attachment));
            let descriptor = wgpu::RenderPassDescriptor {
                label,
                color_attachments: &colours,
                depth_stencil_attachment: depth.map(|(view, ops)| wgpu::RenderPassDepthStencilAttachment {
                    view,
                    depth_ops: Some(ops),
                    stencil_ops: None,
                }),
                timestamp_writes: query.as_ref().and_then(|query| query.render_pass_timestamp_writes()),
                ..Default::default()
            };
            record(&mut encoder.begin_render_pass(&descriptor).forget_lifetime(), resources);
        }
        Work::Transfer { from, row_bytes, to } => {
            let (Resource::Buffer(buffer), Resource::Texture(view)) =
                (resources.resource(from), resources.resource(to))
            else {
                unreachable!("each handle names a resource of its kind")
            };
            let (texture, layout) =
                (view.texture(), wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() });
            encoder.copy_buffer_to_texture(
                wgpu::TexelCopyBufferInfo { buffer, layout },
                texture.as_image_copy(),
                texture.size(),
            );
        }
    }
    if let Some((timer, query)) = timer.zip(query) {
        timer.end(query, encoder);
    }
}

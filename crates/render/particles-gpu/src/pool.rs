//! The particles that live on the GPU.

use std::collections::VecDeque;

use effect::Particle;
use glam::UVec3;
use gpu::{Compute, Gpu, Upload};
use render_graph::{Buffer, Graph};
use render_resources::{Feature, Frame, GBuffer};
use shader_lib::Library;
use source_text::Fault;
use wgpu::BufferUsages;

const GROUP: u32 = 256;
const LEAST_ROOM: u32 = 4096;
/// That of `Tally` in `shaders/lib/particles.wesl`.
pub(crate) const TALLY_WORDS: usize = 5;
/// The GPU counts lives down in its own floats, so they may end a little later than they should.
const GRACE_SECONDS: f64 = 0.04;

/// What the pool's buffers hold.
#[derive(Clone, Copy, Debug, Default)]
struct Held {
    step: u64,
    seconds: f64,
    most_alive: u32,
    /// Which buffer they are in.
    side: usize,
}

#[derive(Debug)]
pub(crate) struct Pool {
    /// Counting survivors, summing the counts, moving them, and giving birth.
    stages: [Compute; 4],
    /// Each step moves the particles to the other. The one left free then holds the quads, the processor's too.
    buffers: [wgpu::Buffer; 2],
    pub(crate) tally: wgpu::Buffer,
    pub(crate) most: u32,
    capacity: u32,
    cpu_room: u32,
    epoch: u64,
    held: Held,
    /// What this frame's step will leave, with how many it gives birth to.
    next: Option<(Held, u32)>,
    /// For each step, when its newborn are all dead and how many they are. So their number is known well enough
    /// without asking the GPU.
    births: VecDeque<(f64, u32)>,
    spawns: Upload,
    stepping: Upload,
}

fn create_buffer(gpu: &Gpu, room: u32) -> wgpu::Buffer {
    let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
    gpu.create_buffer("particle pool", u64::from(room) * size_of::<Particle>() as u64, usage)
}

impl Pool {
    pub(crate) fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let shader = shaders.compose("particle_step", &[])?;
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
        Ok(Self {
            stages: ["count_survivors", "sum_survivors", "move_survivors", "give_birth"]
                .map(|entry| Compute::new(gpu, &shader, entry)),
            buffers: [(); 2].map(|()| create_buffer(gpu, LEAST_ROOM * 2)),
            tally: gpu.create_buffer("particle tally", TALLY_WORDS as u64 * 4, usage),
            most: 0,
            capacity: LEAST_ROOM,
            cpu_room: LEAST_ROOM,
            epoch: 0,
            held: Held::default(),
            next: None,
            births: VecDeque::new(),
            spawns: Upload::new(gpu, "spawns", BufferUsages::STORAGE),
            stepping: Upload::new(gpu, "particle step", BufferUsages::UNIFORM),
        })
    }

    /// For particles of both kinds.
    pub(crate) fn room(&self) -> u32 {
        self.capacity + self.cpu_room
    }

    pub(crate) fn empty(&mut self, gpu: &Gpu) {
        if std::mem::take(&mut self.held.most_alive) > 0 {
            gpu.write(&self.tally, 0, &[0; TALLY_WORDS * 4]);
        }
        self.births.clear();
    }

    /// Readies this frame's step, if it has one. Returns the most that can be alive after it.
    pub(crate) fn prepare(&mut self, frame: &Frame<'_>, cpu_count: u32) -> u32 {
        let (particles, most, is_on) =
            (&frame.list.particles, frame.budget.most_particles, frame.is_on(Feature::ParticlesGpu));
        if (particles.epoch, most) != (self.epoch, self.most) || !is_on {
            self.empty(frame.gpu);
            (self.epoch, self.most, self.held.step) = (particles.epoch, most, 0);
        }
        self.next = None;
        if !is_on || particles.step == self.held.step {
            self.make_room(frame.gpu, self.held.most_alive, cpu_count);
            return self.held.most_alive;
        }

        let styles = frame.list.scenery.effects.styles();
        let life_of = |slot: u32| styles[particles.emitters[slot as usize].style as usize].emitter.life.most();
        let longest = particles.spawns.iter().map(|spawn| life_of(spawn.slot)).fold(0.0, f32::max);
        let newborn = particles.spawns.last().map_or(0, |last| last.before.saturating_add(last.count));
        self.births.retain(|&(dead_by, _)| dead_by > particles.seconds);
        self.births.extend((newborn > 0).then_some((particles.seconds + f64::from(longest) + GRACE_SECONDS, newborn)));
        let most_alive = self.births.iter().fold(0_u32, |sum, &(_, count)| sum.saturating_add(count)).min(most);
        self.make_room(frame.gpu, most_alive, cpu_count);

        let step_seconds = (particles.seconds - self.held.seconds).clamp(0.0, 100.0) as f32;
        let (blocks, spawn_count) = (self.held.most_alive.div_ceil(GROUP), particles.spawns.len() as u32);
        let stepping =
            [step_seconds.to_bits(), (particles.seconds as f32).to_bits(), blocks, self.capacity, spawn_count, newborn];
        self.stepping.write(frame.gpu, &stepping);
        self.spawns.write(frame.gpu, &particles.spawns);
        self.next = Some((
            Held { step: particles.step, seconds: particles.seconds, most_alive, side: 1 - self.held.side },
            newborn,
        ));
        most_alive
    }

    /// Memory grows with need, and shrinks only with the budget.
    fn make_room(&mut self, gpu: &Gpu, most_alive: u32, cpu_count: u32) {
        let room = self.room();
        self.capacity = self.capacity.max(most_alive.next_power_of_two()).min(self.most);
        self.cpu_room = self.cpu_room.max(cpu_count.next_power_of_two());
        if self.room() != room {
            let fresh = [(); 2].map(|()| create_buffer(gpu, self.room()));
            let (old, side) = (std::mem::replace(&mut self.buffers, fresh), self.held.side);
            let mut encoder = gpu.create_encoder("grow the particle pool");
            encoder.copy_buffer_to_buffer(
                &old[side],
                0,
                &self.buffers[side],
                0,
                old[side].size().min(self.buffers[side].size()),
            );
            gpu.submit(encoder);
        }
    }

    /// Returns the buffer with the living, the spare one, and the tally.
    pub(crate) fn add_step<'a>(&'a mut self, graph: &mut Graph<'a>, gbuffer: GBuffer) -> [Buffer; 3] {
        let Self {
            stages: [count, sum, advance, give_birth],
            buffers,
            tally,
            capacity,
            held,
            next,
            spawns,
            stepping,
            ..
        } = self;
        let old = graph.import_buffer("particle pool", buffers[held.side].clone());
        let new = graph.import_buffer("other particle pool", buffers[1 - held.side].clone());
        let tally = graph.import_buffer("particle tally", tally.clone());
        let Some((next, newborn)) = *next else { return [old, new, tally] };

        let mut pass = graph.pass("particles-gpu");
        let (new, tally) = (pass.write(new), pass.write(tally));
        let block_counts = pass.create_buffer("survivor counts", u64::from(capacity.div_ceil(GROUP)) * 4);
        gbuffer.bind(&mut pass);
        for (name, buffer) in [("old_pool", old), ("new_pool", new), ("tally", tally), ("block_counts", block_counts)] {
            pass.bind(name, buffer);
        }
        pass.offer("spawns", &*spawns);
        pass.offer("stepping", &*stepping);
        pass.compute(move |pass, bound| {
            let stages =
                [(count, held.most_alive), (sum, 1), (advance, held.most_alive), (give_birth, newborn.min(*capacity))];
            for (stage, threads) in stages.into_iter().filter(|&(_, threads)| threads > 0) {
                stage.dispatch(pass, UVec3::new(threads, 1, 1), bound.all());
            }
            // Only now, because the graph may have culled the pass.
            *held = next;
        });
        [new, old, tally]
    }
}

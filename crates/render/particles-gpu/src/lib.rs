//! Moves the GPU's particles, and sorts and draws them together with the processor's.
//!
//! All emitters share one pool, which is always in the order of birth, and the sort is stable. Nothing depends on
//! which thread runs first, so the same lists give the same picture. Nothing is read back, unless a report is asked for.

mod pool;
mod report;
mod styles;

use glam::UVec3;
use gpu::{Compute, Gpu, Upload};
use gpu_sort::Sorter;
use gpu_tiles::Tiles;
use pool::Pool;
use render_graph::{Graph, Texture};
use render_resources::{Feature, Frame, GBuffer, HDR_FORMAT, Lighting};
pub use report::ParticleReport;
use report::Reporter;
use shader_lib::Library;
use source_text::Fault;
use styles::Styles;
use wgpu::BufferUsages;

/// The count to sort is rounded up to this, so that it seldom changes.
const KEY_STEP: u32 = 1024;

#[derive(Debug)]
pub struct ParticlePass {
    styles: Styles,
    pool: Pool,
    sorter: Sorter,
    reporter: Reporter,
    make_quads: Compute,
    tiles: Tiles,
    emitters: Upload,
    cpu_particles: Upload,
    listing: Upload,
}

impl ParticlePass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        Ok(Self {
            styles: Styles::new(gpu, shaders)?,
            pool: Pool::new(gpu, shaders)?,
            sorter: Sorter::new(gpu, shaders)?,
            reporter: Reporter::new(gpu),
            make_quads: Compute::new(gpu, &shaders.compose("particle_quads", &[])?, "make_quads"),
            tiles: Tiles::new(gpu, shaders, "particles")?,
            emitters: Upload::new(gpu, "emitters", BufferUsages::STORAGE),
            cpu_particles: Upload::new(gpu, "the processor's particles", BufferUsages::STORAGE),
            listing: Upload::new(gpu, "particle listing", BufferUsages::UNIFORM),
        })
    }

    /// How the GPU's pool stood a few calls ago. Each call asks for another reading, and none waits.
    pub fn report(&mut self, gpu: &Gpu) -> ParticleReport {
        self.reporter.poll(gpu, &self.pool.tally, self.pool.most)
    }

    /// Returns `picture` with the particles on it.
    pub fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        gbuffer: GBuffer,
        lighting: Lighting<'a>,
        picture: Texture,
    ) -> Texture {
        puffin::profile_scope!("upload the particles");
        let particles = &frame.list.particles;
        let cpu = if frame.is_on(Feature::ParticlesCpu) { particles.cpu.as_slice() } else { &[] };
        let most_alive = self.pool.prepare(frame, cpu.len() as u32);
        let key_count = (most_alive + cpu.len() as u32).next_multiple_of(KEY_STEP);
        if key_count == 0 {
            self.pool.empty(frame.gpu);
            return picture;
        }
        self.styles.update(frame.gpu, &frame.list.scenery);
        self.emitters.write(frame.gpu, &particles.emitters);
        self.cpu_particles.write(frame.gpu, cpu);
        self.listing.write(frame.gpu, &[cpu.len() as u32, key_count, u32::from(most_alive > 0)]);
        self.sorter.set_count(frame.gpu, key_count);
        let Self { styles, pool, sorter, make_quads, tiles, emitters, cpu_particles, listing, .. } = self;
        graph.share(styles.resources().into_iter().chain([("emitters", (&*emitters).into())]));
        let key_room = pool.room() + KEY_STEP;
        let [living, spare, tally] = pool.add_step(graph, gbuffer);

        let mut pass = graph.pass("particle-quads");
        let (quads, keys) = (pass.write(spare), pass.create_buffer("particle keys", u64::from(key_room) * 8));
        lighting.bind(&mut pass);
        for (name, buffer) in [("pool", living), ("tally", tally), ("new_quads", quads), ("new_keys", keys)] {
            pass.bind(name, buffer);
        }
        pass.offer("cpu_particles", &*cpu_particles);
        pass.offer("listing", &*listing);
        pass.dispatch(make_quads, UVec3::new(key_count, 1, 1));

        let mut pass = graph.pass("particle-sort");
        let keys = pass.write(keys);
        let sorted = pass.create_buffer("sorted particles", u64::from(key_room) * 8);
        let scratch = pass.create_buffer("digit counts", Sorter::scratch_bytes(key_room));
        pass.compute(move |pass, bound| {
            sorter.sort(pass, [keys, sorted, scratch].map(|buffer| bound.resource(buffer)))
        });

        let mut pass = graph.pass("particles");
        gbuffer.bind_geometry(&mut pass);
        for (name, buffer) in [("quads", quads), ("sorted_keys", sorted), ("tally", pass.write(tally))] {
            pass.bind(name, buffer);
        }
        pass.bind("source", picture);
        let covered = pass.create_bound_storage("light", "result", frame.size, HDR_FORMAT);
        tiles.lay(frame.gpu, pass, frame.size, key_count);
        covered
    }
}

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use asset_id::{EffectId, ModelId};
use draw_list::{DrawList, MeshHandle};
use effect::{Effect, EmitterState, Library, Particle, Spawn, Style, System};
use geometry::{Aabb, Frustum};
use rayon::prelude::*;

use crate::Place;
use crate::pool::Pool;
use crate::running::Running;

/// Fewer emitters than this are stepped faster than a thread wakes, unless one is large.
const EMITTERS_PER_TASK: usize = 64;
/// All pools together hold no more; those that come later are cut short.
const MOST_PARTICLES: usize = 1 << 20;
const LARGE_POOL: usize = 4096;
/// An effect is kept at least this long, for its light and its shockwave.
const LEAST_SECONDS: f64 = 1.0;

/// Each player's particles are apart from those of every other.
static EPOCHS: AtomicU64 = AtomicU64::new(1);

/// Names one playing effect. It names nothing once that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handle(u64);

/// An effect that has begun and not yet ended.
#[derive(Debug)]
#[non_exhaustive]
pub struct Playing {
    pub effect: Arc<Effect>,
    pub place: Place,
    pub started_at: f64,
    pub is_stopped: bool,
    pub seed: u32,
    handle: Handle,
    /// Those of its emitters that are still running.
    slots: [Option<u16>; Effect::MOST_EMITTERS],
}

/// Every effect of one scene. Times are in seconds.
#[derive(Debug)]
pub struct Player {
    library: Arc<Library>,
    epoch: u64,
    now: f64,
    played: u64,
    /// In order of handle.
    playing: Vec<Playing>,
    slots: Vec<Option<Running>>,
    spare_pools: Vec<Vec<Particle>>,
    /// What the GPU has yet to be told, each with the time that its age counts back from.
    unsent: Vec<(Spawn, f64)>,
    /// Counts the frames that have been published, and whether time has passed since the latest.
    step: u64,
    is_published: bool,
    dropped: u64,
}

impl Player {
    pub fn new(library: Arc<Library>, now: f64) -> Self {
        let (playing, slots, spare_pools, unsent) = Default::default();
        let epoch = EPOCHS.fetch_add(1, Ordering::Relaxed);
        Self {
            library,
            epoch,
            now,
            played: 0,
            playing,
            slots,
            spare_pools,
            unsent,
            step: 1,
            is_published: false,
            dropped: 0,
        }
    }

    /// Starts an effect, which may have begun in the past. `None` if the library has none of that name.
    pub fn play(&mut self, name: &EffectId, place: Place, started_at: f64, seed: u32) -> Option<Handle> {
        let (effect, first_style) = self.library.effect(name)?;
        let mut slots = [None; Effect::MOST_EMITTERS];
        for ((slot, style), emitter) in slots.iter_mut().zip(first_style..).zip(&effect.emitters) {
            let free = self.slots.iter().position(Option::is_none).unwrap_or(self.slots.len());
            if free == Particle::SLOTS {
                self.dropped += emitter.most_alive() as u64;
                continue;
            }
            // One more, since a particle can be born just before the one that it replaces dies.
            let size = emitter.pool.map_or(usize::MAX, |pool| pool as usize).min(emitter.most_alive() + 1);
            let left = MOST_PARTICLES - self.slots.iter().flatten().map(|running| running.pool.size).sum::<usize>();
            let size = if emitter.system == System::Cpu { size.min(left) } else { 0 };
            let spare = self.spare_pools.iter().position(|memory| (size..=size * 4).contains(&memory.capacity()));
            let pool = Pool::new(spare.map(|at| self.spare_pools.swap_remove(at)).unwrap_or_default(), size);
            let mut state = EmitterState::default();
            (state.style, state.seed) = (style, seed.wrapping_add((style - first_style).wrapping_mul(0x9E37_79B9)));
            self.slots.resize_with(self.slots.len().max(free + 1), || None);
            (self.slots[free], *slot) =
                (Some(Running::new(free as u32, state, pool, place, started_at)), Some(free as u16));
        }
        self.played += 1;
        let handle = Handle(self.played);
        self.playing.push(Playing {
            effect: Arc::clone(effect),
            place,
            started_at,
            is_stopped: false,
            seed,
            handle,
            slots,
        });
        Some(handle)
    }

    /// By the next step it will have come there in a straight line, giving off particles on the way.
    pub fn move_to(&mut self, handle: Handle, place: Place) {
        self.change(handle, |playing| playing.place = place, |running| running.move_to(place));
    }

    /// It is there at once.
    pub fn jump_to(&mut self, handle: Handle, place: Place) {
        self.move_to(handle, place);
        self.change(handle, |_| {}, Running::forget_path);
    }

    /// It gives off no more after `at`, and ends when its particles have died.
    pub fn stop(&mut self, handle: Handle, at: f64) {
        self.change(
            handle,
            |playing| playing.is_stopped = true,
            |running| running.stopped_at = running.stopped_at.min(at),
        );
    }

    pub fn playing(&self) -> &[Playing] {
        &self.playing
    }

    /// The processor's, asleep or not.
    pub fn particles(&self) -> impl Iterator<Item = &Particle> {
        self.slots.iter().flatten().flat_map(|running| running.pool.particles())
    }

    /// Those of each of the processor's emitters that has particles, and whether it is awake.
    pub fn bounds(&self) -> impl Iterator<Item = (Aabb, bool)> {
        let filled = self.running().filter(|(running, _)| !running.pool.particles().is_empty());
        filled.map(|(running, style)| (running.bounds(style), running.is_seen))
    }

    /// Moves on to `now`. Emitters outside `frustum` may sleep.
    pub fn advance(&mut self, now: f64, frustum: &Frustum) {
        puffin::profile_scope!("step the particles");
        if now < self.now || now == self.now && self.is_published {
            return;
        }
        if std::mem::take(&mut self.is_published) {
            self.unsent.clear();
            self.step += 1;
        }
        self.now = now;
        let styles = self.library.styles();
        let has_large = self.slots.iter().flatten().any(|running| running.pool.particles().len() > LARGE_POOL);
        let advance = |slot: &mut Option<Running>, system: System, send: &mut dyn FnMut(Spawn)| {
            let Some(running) = slot else { return };
            let style = &styles[running.state.style as usize];
            if style.emitter.system == system {
                running.advance(style, now, frustum, send);
            }
        };
        let per_task = if has_large { 1 } else { EMITTERS_PER_TASK };
        self.slots.par_iter_mut().with_min_len(per_task).for_each(|slot| advance(slot, System::Cpu, &mut drop));
        self.slots.iter_mut().for_each(|slot| advance(slot, System::Gpu, &mut |spawn| self.unsent.push((spawn, now))));
        self.unsent.retain(|(spawn, at)| {
            let youngest = now - at + f64::from(spawn.age - spawn.interval * (spawn.count - 1) as f32);
            let running = self.slots[spawn.slot as usize].as_ref();
            running.is_some_and(|running| youngest < styles[running.state.style as usize].emitter.life.most().into())
        });
        self.end_what_is_over();
    }

    /// Puts the particles into `list`. Until time next passes it gives the same again, which the GPU then only draws.
    pub fn publish(&mut self, list: &mut DrawList, mesh_of: impl Fn(&ModelId) -> Option<MeshHandle>) {
        puffin::profile_scope!("list the particles");
        self.is_published = true;
        let particles = &mut list.particles;
        (particles.epoch, particles.step, particles.seconds) = (self.epoch, self.step, self.now);
        particles
            .emitters
            .extend(self.slots.iter().map(|slot| slot.as_ref().map_or_else(Default::default, |running| running.state)));
        let mut before = 0_u32;
        particles.spawns.extend(self.unsent.iter().map(|&(spawn, at)| {
            let spawn = Spawn { age: spawn.age + (self.now - at) as f32, before, ..spawn };
            before = before.saturating_add(spawn.count);
            spawn
        }));
        particles.dropped = self.dropped;
        for (running, style) in self.running() {
            particles.dropped += running.dropped;
            let seen = if running.is_seen { running.pool.particles() } else { &[] };
            match &style.emitter.model {
                Some(model) => list.instances.extend(
                    mesh_of(model)
                        .iter()
                        .flat_map(|&mesh| seen.iter().map(move |particle| running.instance(style, particle, mesh))),
                ),
                None => particles.cpu.extend_from_slice(seen),
            }
        }
    }

    fn running(&self) -> impl Iterator<Item = (&Running, &Style)> {
        self.slots.iter().flatten().map(|running| (running, &self.library.styles()[running.state.style as usize]))
    }

    fn change(&mut self, handle: Handle, effect: impl FnOnce(&mut Playing), mut emitter: impl FnMut(&mut Running)) {
        if let Ok(at) = self.playing.binary_search_by_key(&handle, |playing| playing.handle) {
            effect(&mut self.playing[at]);
            for &slot in self.playing[at].slots.iter().flatten() {
                self.slots[usize::from(slot)].iter_mut().for_each(&mut emitter);
            }
        }
    }

    fn end_what_is_over(&mut self) {
        let (styles, now) = (self.library.styles(), self.now);
        self.playing.retain_mut(|playing| {
            for slot in &mut playing.slots {
                let is_over = |running: &mut Running| running.is_over(&styles[running.state.style as usize], now);
                if let Some(running) = slot.and_then(|slot| self.slots[usize::from(slot)].take_if(is_over)) {
                    (*slot, self.dropped) = (None, self.dropped + running.dropped);
                    self.spare_pools.extend(Some(running.pool.into_memory()).filter(|memory| memory.capacity() > 0));
                }
            }
            let shines_for = playing.effect.light.as_ref().map_or(0.0, |light| {
                light.life.map_or(if playing.is_stopped { 0.0 } else { f32::INFINITY }, |life| life.0)
            });
            playing.slots.iter().any(Option::is_some) || now - playing.started_at < LEAST_SECONDS.max(shines_for.into())
        });
    }
}

//! One emitter of one playing effect.

use draw_list::{Instance, MeshHandle};
use effect::{EmitterState, Facing, OffScreen, Particle, Space, Spawn, Step, Style, System, chance};
use geometry::{Aabb, Frustum};
use glam::{Affine3A, Quat, Vec3};

use crate::Place;
use crate::emission::{self, Stretch};
use crate::pool::Pool;

/// How often an emitter that is marked to run off screen does.
const UNSEEN_STEP_SECONDS: f64 = 0.25;
/// A sleeper's particles are taken to stray this far beyond where they were.
const SLEEP_MARGIN_M: f32 = 1.0;
/// Its slot is kept this long after its last particle should have died, since the GPU counts time on its own.
const GRACE_SECONDS: f64 = 0.1;

#[derive(Debug)]
pub(crate) struct Running {
    pub(crate) state: EmitterState,
    pub(crate) pool: Pool,
    pub(crate) dropped: u64,
    pub(crate) is_seen: bool,
    pub(crate) stopped_at: f64,
    /// Known only for stretched particles, whose length it gives.
    top_speed: f32,
    /// Wherever its particles have been so far, seen from the effect.
    reach: Aabb,
    slot: u32,
    started_at: f64,
    place: Place,
    /// When it was last stepped, and where the effect was then.
    last: Option<(f64, Vec3)>,
}

impl Running {
    pub(crate) fn new(slot: u32, state: EmitterState, pool: Pool, place: Place, started_at: f64) -> Self {
        let mut running = Self {
            state,
            pool,
            dropped: 0,
            is_seen: true,
            stopped_at: f64::INFINITY,
            top_speed: 0.0,
            reach: Aabb::EMPTY,
            slot,
            started_at,
            place,
            last: None,
        };
        running.move_to(place);
        running
    }

    pub(crate) fn move_to(&mut self, place: Place) {
        (self.place, self.state.floor) = (place, place.floor);
        self.state.place(&place.world_from_effect);
    }

    /// The next step starts from where it is now, with nothing strewn along the way.
    pub(crate) fn forget_path(&mut self) {
        self.last.iter_mut().for_each(|(_, position)| *position = self.place.position());
    }

    pub(crate) fn is_over(&self, style: &Style, now: f64) -> bool {
        let last_birth = (self.started_at + emission::last_birth(&style.emitter)).min(self.stopped_at);
        now > last_birth + f64::from(style.emitter.life.most()) + GRACE_SECONDS
    }

    /// Where its particles can be seen, in the world.
    pub(crate) fn bounds(&self, style: &Style) -> Aabb {
        let emitter = &style.emitter;
        let streak = if emitter.facing == Facing::Stretched { self.top_speed * emitter.stretch.0 } else { 0.0 };
        let size = emitter.size.most() * emitter.size_over_life.most() * emitter.aspect.0.max(1.0);
        let centres = match emitter.space {
            Space::Local => self.pool.bounds.transformed(&self.place.world_from_effect),
            _ => self.pool.bounds,
        };
        centres.grown(size * self.state.scale * 1.2 + streak)
    }

    /// An emitter of the GPU's hands its births to `send`.
    pub(crate) fn advance(&mut self, style: &Style, now: f64, frustum: &Frustum, send: impl FnMut(Spawn)) {
        let (emitter, position) = (&*style.emitter, self.place.position());
        // The first stretch starts before the effect does, so that it takes in what is born at once.
        let (then, was_at) = self.last.unwrap_or((self.started_at - 1e-6, position));
        if now <= then {
            return;
        }
        if emitter.system == System::Cpu && !self.wakes(style, now - then, frustum) {
            return;
        }
        self.last = Some((now, position));
        let stretch = Stretch {
            seconds: [then, now].map(|time| time - self.started_at),
            positions: [was_at, position],
            stopped_at: self.stopped_at - self.started_at,
        };
        if emitter.system == System::Gpu {
            return emission::spawns(emitter, self.slot, stretch, send);
        }
        let seconds = ((now - then) as f32).min(emitter.life.most() + 1.0);
        self.pool.advance(emitter, &Step::new(emitter, &self.state, seconds, now as f32));
        emission::spawns(emitter, self.slot, stretch, |spawn| {
            let born = (0..spawn.count).map(|index| spawn.particle(index, style, &self.state, now as f32));
            for particle in born.filter(|particle| particle.seconds_left > 0.0) {
                if self.pool.is_full() { self.dropped += 1 } else { self.pool.add(particle) }
            }
        });
        if emitter.facing == Facing::Stretched {
            self.top_speed = self
                .pool
                .particles()
                .iter()
                .map(|particle| particle.velocity.length_squared())
                .fold(0.0, f32::max)
                .sqrt();
        }
        let bounds = self.bounds(style);
        self.reach = self.reach.union(Aabb { min: bounds.min - position, max: bounds.max - position });
    }

    /// Whether it is to be stepped, `seconds` since it last was.
    fn wakes(&mut self, style: &Style, seconds: f64, frustum: &Frustum) -> bool {
        let emitter = &style.emitter;
        // Until an emitter has run for a whole life, its particles' bounds do not tell how far they will go.
        let age = self.last.map_or(0.0, |(then, _)| then - self.started_at - f64::from(emitter.start.0));
        let is_grown = age > f64::from(emitter.life.most()) && emission::last_birth(emitter).is_infinite();
        let (position, extent) = (self.place.position(), emitter.shape.size.length() * 0.5 + emitter.shape.radius.0);
        let births = Aabb::around(emitter.offset, Vec3::splat(extent)).transformed(&self.place.world_from_effect);
        let reach = Aabb { min: self.reach.min + position, max: self.reach.max + position }
            .union(births)
            .union(self.bounds(style));
        self.is_seen = !is_grown || frustum.touches_box(reach.grown(SLEEP_MARGIN_M));
        self.is_seen || emitter.off_screen == OffScreen::Run && seconds >= UNSEEN_STEP_SECONDS
    }

    /// A particle that is a model, tumbling about an axis of its own.
    pub(crate) fn instance(&self, style: &Style, particle: &Particle, mesh: MeshHandle) -> Instance {
        let (emitter, chance) = (&style.emitter, |which| chance(self.state.seed, particle.number(), which));
        let life = emitter.life.at(chance(0));
        let (age, share) = (life - particle.seconds_left, 1.0 - particle.seconds_left / life);
        let axis = (Vec3::from([5, 10, 11].map(chance)) - 0.5).normalize_or(Vec3::X);
        // One that bounces comes to rest, so its tumbling must too.
        let turning = if emitter.bounce.is_some() { (1.0 - (-2.5 * age).exp()) / 2.5 } else { age };
        let rotation = Quat::from_axis_angle(
            axis,
            (emitter.angle.at(chance(3)) + emitter.spin.at(chance(4)) * turning).to_radians(),
        );
        let size = emitter.size.at(chance(2)) * emitter.size_over_life.at(share);
        let place = |scale: f32| {
            Affine3A::from_scale_rotation_translation(
                Vec3::splat((size * scale).max(1e-4)),
                rotation,
                particle.position,
            )
        };
        let mut instance = Instance::new(
            mesh,
            if emitter.space == Space::Local {
                self.place.world_from_effect * place(1.0)
            } else {
                place(self.state.scale)
            },
        );
        (instance.opacity, instance.casts_shadow) = (emitter.alpha.at(share), false);
        instance.flash = if emitter.lit { Vec3::ZERO } else { emitter.colour.at(share) * emitter.glow.at(share) };
        instance
    }
}

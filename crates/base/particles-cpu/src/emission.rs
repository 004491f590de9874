//! Which particles are born in a stretch of time.

use effect::{Emitter, Spawn};
use glam::Vec3;

/// From just after one time up to another, in seconds since the effect began, with where the effect was at each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    pub(crate) seconds: [f64; 2],
    pub(crate) positions: [Vec3; 2],
    /// Nothing is born after this.
    pub(crate) stopped_at: f64,
}

/// The last moment at which the emitter gives anything off, if nothing stops it.
pub(crate) fn last_birth(emitter: &Emitter) -> f64 {
    let flow = if emitter.rate.0 > 0.0 { emitter.duration.map_or(f32::INFINITY, |duration| duration.0) } else { 0.0 };
    f64::from(emitter.start.0) + f64::from(emitter.bursts.iter().map(|burst| burst.at.0).fold(flow, f32::max))
}

/// Leaves out those that are sure to be dead by its end. Bursts take the first numbers, and the rate the rest.
pub(crate) fn spawns(emitter: &Emitter, slot: u32, stretch: Stretch, mut emit: impl FnMut(Spawn)) {
    let [from, to] = stretch.seconds.map(|seconds| seconds - f64::from(emitter.start.0));
    let (after, until) =
        (from.max(to - f64::from(emitter.life.most())), to.min(stretch.stopped_at - f64::from(emitter.start.0)));
    let way = (stretch.positions[1] - stretch.positions[0]).as_dvec3() / (to - from).max(1e-9);
    let spawn = |first_number: u64, count: u64, born_at: f64, interval: f64| Spawn {
        origin: stretch.positions[1] - (way * (to - born_at)).as_vec3(),
        slot,
        stride: (way * interval).as_vec3(),
        first_number: first_number as u32,
        age: (to - born_at) as f32,
        interval: interval as f32,
        count: count as u32,
        before: 0,
    };

    let mut number = 0;
    for burst in &emitter.bursts {
        let at = f64::from(burst.at.0);
        if after < at && at <= until && burst.count > 0 {
            emit(spawn(number, burst.count.into(), at, 0.0));
        }
        number += u64::from(burst.count);
    }
    let rate = f64::from(emitter.rate.0);
    let ever = emitter.duration.map_or(f64::INFINITY, |duration| (f64::from(duration.0) * rate - 1e-4).ceil());
    let born_by = |seconds: f64| ((seconds * rate).floor() + 1.0).clamp(0.0, ever.max(0.0)) as u64;
    let (first, end) = (born_by(after), born_by(until));
    if rate > 0.0 && first < end {
        emit(spawn(number + first, end - first, first as f64 / rate, rate.recip()));
    }
}

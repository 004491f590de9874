//! Times hot loops of the processor against the least that their job could cost. Each runs on one thread.

use std::hint::black_box;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use asset_id::EffectId;
use draw_list::DrawList;
use effect::{Effect, Library};
use geometry::Frustum;
use glam::Vec3;
use particles_cpu::{Place, Player};

const FRAMES: usize = 1200;
const STEP_SECONDS: f32 = 1.0 / 60.0;
const COUNT: usize = 100_000;
const FOUNTAIN: &str = r##"version = 1
[[emitters]]
rate = 50000
life = [1.5, 2.5]
speed = [2, 6]
gravity = 9.8
drag = 0.5
colour = [[0, "#FFD060"], [0.5, "#FF5020"], [1, "#3040C0"]]"##;

#[derive(Clone)]
struct Bare {
    position: Vec3,
    age: f32,
    velocity: Vec3,
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e3
}

/// The three take turns, so that a busy machine slows them alike.
fn particles() -> Result<()> {
    let name = EffectId::new("fountain").map_err(anyhow::Error::msg)?;
    let library = Library::new([(name.clone(), Effect::parse(FOUNTAIN)?)], |_| None).context("too many emitters")?;
    let (mut player, mut list) = (Player::new(Arc::new(library), 0.0), DrawList::default());
    player.play(&name, Place::at(Vec3::ZERO), -3.0, 1);
    let mut bare = vec![Bare { position: Vec3::ZERO, age: 0.0, velocity: Vec3::ONE }; COUNT];
    let mut times = [(); 3].map(|()| Vec::new());
    for frame in 0..FRAMES {
        times[0].push(milliseconds(|| {
            for particle in black_box(&mut bare) {
                particle.position += particle.velocity * STEP_SECONDS;
                particle.age += STEP_SECONDS;
            }
        }));
        times[1].push(milliseconds(|| player.advance(frame as f64 * f64::from(STEP_SECONDS), &Frustum::EVERYTHING)));
        list.clear();
        times[2].push(milliseconds(|| player.publish(&mut list, |_| None)));
    }
    let [bare, step, copy] = times.map(|mut times| *times.select_nth_unstable_by(FRAMES / 2, f64::total_cmp).1);
    command_line::print(format_args!(
        "{} particles, medians of {FRAMES} frames\n  bare loop {bare:.3} ms\n  step      {step:.3} ms, {:.2} times that\n  \
         step and copy into the draw list {:.3} ms, {:.2} times",
        list.particles.cpu.len(),
        step / bare,
        step + copy,
        (step + copy) / bare
    ))
}

/// The whole of a call that holds nothing but a scope, which is more than the scope adds.
fn idle_scopes() -> Result<()> {
    #[inline(never)]
    fn scoped(value: usize) -> usize {
        puffin::profile_scope!("idle");
        black_box(value)
    }
    let mut times = [(); FRAMES].map(|()| milliseconds(|| (0..COUNT).for_each(|value| _ = scoped(value))));
    let median = *times.select_nth_unstable_by(FRAMES / 2, f64::total_cmp).1;
    command_line::print(format_args!("a scope while profiling is off: {:.2} ns", median * 1e6 / COUNT as f64))
}

fn main() -> ExitCode {
    command_line::run(|| {
        rayon::ThreadPoolBuilder::new().num_threads(1).build()?.install(particles)?;
        idle_scopes()
    })
}

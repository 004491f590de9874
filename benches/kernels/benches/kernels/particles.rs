use std::hint::black_box;
use std::sync::Arc;

use asset_id::EffectId;
use criterion::Criterion;
use determinism::TICK_SECONDS;
use draw_list::DrawList;
use effect::{Effect, Library};
use geometry::Frustum;
use glam::Vec3;
use particles_cpu::{Place, Player};

const COUNT: usize = 100_000;
const FOUNTAIN: &str = r##"version = 1
[[emitters]]
rate = 50000
life = [1.5, 2.5]
speed = [2, 6]
gravity = 9.8
drag = 0.5
colour = [[0, "#FFD060"], [0.5, "#FF5020"], [1, "#3040C0"]]"##;

/// The least that a particle can be.
#[derive(Clone)]
struct Bare {
    position: Vec3,
    age: f32,
    velocity: Vec3,
}

pub(crate) fn bench(criterion: &mut Criterion) {
    let (name, effect) =
        (EffectId::new("fountain").expect("it is a name"), Effect::parse(FOUNTAIN).expect("it is sound"));
    let library = Library::new([(name.clone(), effect)], |_| None).expect("one emitter is not too many");
    let (mut player, mut list, mut seconds) = (Player::new(Arc::new(library), 0.0), DrawList::default(), 0.0);
    player.play(&name, Place::at(Vec3::ZERO), -3.0, 1);
    player.advance(seconds, &Frustum::EVERYTHING);
    let mut bare = vec![Bare { position: Vec3::ZERO, age: 0.0, velocity: Vec3::ONE }; COUNT];

    let mut group = criterion.benchmark_group("100,000 particles");
    group.bench_function("a bare loop", |bencher| {
        bencher.iter(|| {
            for particle in black_box(&mut bare) {
                particle.position += particle.velocity * TICK_SECONDS;
                particle.age += TICK_SECONDS;
            }
        });
    });
    group.bench_function("step", |bencher| {
        bencher.iter(|| {
            seconds += f64::from(TICK_SECONDS);
            player.advance(seconds, &Frustum::EVERYTHING);
        });
    });
    group.bench_function("copy into the draw list", |bencher| {
        bencher.iter(|| {
            list.clear();
            player.publish(&mut list, |_| None);
            assert!(list.particles.cpu.len() > COUNT * 9 / 10);
        });
    });
}

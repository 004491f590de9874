//! What level 1 and its hero ask of animation, navigation and the simulation.

use std::hint::black_box;
use std::sync::Arc;

use animation::{Animator, Drive, Pose};
use asset_load::{Assets, Model};
use bot::{Bot, Style};
use criterion::{BatchSize, Criterion};
use determinism::TICK_SECONDS;
use glam::{Affine3A, Vec3};
use rules::CreatureKind;
use sim::{Setup, Sim};

const RUNNING_SPEED: f32 = 6.0;
const TICKS: usize = 600;

pub(crate) struct Level {
    setup: Setup,
    hero: Model,
}

impl Level {
    pub(crate) fn load() -> Self {
        let assets = Assets::find(None).expect("the game's assets are there");
        let level = assets.level("1").expect("level 1 loads");
        let hero = assets.model(&assets.rules()[CreatureKind::HERO].model).expect("the hero loads");
        Self { setup: run::setup(&assets, &level, 1), hero }
    }

    pub(crate) fn bench(&self, criterion: &mut Criterion) {
        self.bench_animation(criterion);
        let (sim, mut group) = (Sim::new(self.setup.clone()), criterion.benchmark_group("level 1"));
        let exit = self.setup.locate(self.setup.level.exit.at).position;
        group.bench_function("a path toward the exit", |bencher| bencher.iter(|| sim.distance_afoot(exit, f32::MAX)));
        group.sample_size(20).bench_function("600 ticks with the bot", |bencher| {
            let play = |sim: &mut Sim| {
                let (mut bot, mut commands) = (Bot::new(Style::Skilled, 1), Vec::new());
                for _ in 0..TICKS {
                    bot.play(sim, &mut commands);
                    sim.step(&commands);
                }
            };
            bencher.iter_batched_ref(|| Sim::new(self.setup.clone()), play, BatchSize::PerIteration);
        });
    }

    fn bench_animation(&self, criterion: &mut Criterion) {
        let (rig, mesh) = (&self.hero.rig, Arc::clone(&self.hero.mesh));
        let (mut animator, mut pose, mut skin, mut seconds) =
            (Animator::new(rig, 0.0), Pose::default(), Vec::new(), 0.0);
        animator.pose().append_skin(rig, &mut skin);
        let mut step = || {
            seconds = (seconds + TICK_SECONDS) % 60.0;
            seconds
        };

        let mut group = criterion.benchmark_group("the hero");
        group.bench_function("sample a clip", |bencher| {
            bencher.iter(|| black_box(&mut pose).sample(rig, rig.clip("run"), step()));
        });
        group.bench_function("run, with planted feet and springs", |bencher| {
            bencher.iter(|| {
                let drive = Drive::new(Affine3A::from_translation(Vec3::Z * step() * RUNNING_SPEED));
                animator.step(rig, &drive, TICK_SECONDS, |_| Some(0.0), |_| {});
            });
        });
        group.bench_function("skin and bound a pose", |bencher| {
            bencher.iter(|| {
                skin.clear();
                animator.pose().append_skin(rig, &mut skin);
                mesh.posed_bounds(&skin)
            });
        });
    }
}

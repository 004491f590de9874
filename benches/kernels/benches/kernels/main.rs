//! Criterion benchmarks of the processor's hot loops. Each runs on one thread.

mod culling;
mod particles;
mod play;

use std::hint::black_box;

use criterion::Criterion;

/// The whole of a call that holds nothing but a scope, which is more than the scope adds.
fn idle_scope(criterion: &mut Criterion) {
    #[inline(never)]
    fn scoped(value: usize) -> usize {
        puffin::profile_scope!("idle");
        black_box(value)
    }
    criterion.bench_function("a scope while profiling is off", |bencher| bencher.iter(|| scoped(1)));
}

fn main() {
    // Cooking has every core.
    let level = play::Level::load();
    let thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread can be started");
    thread.install(|| {
        let mut criterion = Criterion::default().configure_from_args();
        particles::bench(&mut criterion);
        culling::bench(&mut criterion);
        level.bench(&mut criterion);
        idle_scope(&mut criterion);
        criterion.final_summary();
    });
}

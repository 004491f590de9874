use std::hint::black_box;

use criterion::Criterion;
use draw_list::Camera;
use geometry::{Aabb, Frustum};
use glam::{Vec2, Vec3};
use spatial::BoxTree;

/// The cubes and the camera of the scene `props`.
pub(crate) fn bench(criterion: &mut Criterion) {
    let place = |at: u32| Vec3::new((at % 500) as f32 - 249.5, 0.25, (at / 500) as f32 - 249.5);
    let boxes: Vec<_> = (0..250_000).map(|at| Aabb::around(place(at), Vec3::splat(0.25))).collect();
    let (tree, camera) = (BoxTree::new(boxes.iter().copied()), Camera::orbiting(Vec3::ZERO, 0.0, 52.0, 75.0, 30.0));
    let frustum = Frustum::new(camera.clip_from_world(Vec2::new(16.0, 9.0)));

    let mut group = criterion.benchmark_group("cull 250,000 boxes");
    group.bench_function("one by one", |bencher| {
        bencher.iter(|| black_box(&boxes).iter().filter(|&&bounds| frustum.touches_box(bounds)).count());
    });
    group.bench_function("through the tree", |bencher| {
        bencher.iter(|| tree.visit(|bounds| frustum.touches_box(bounds), |item| _ = black_box(item)));
    });
}

//! Effects played on the processor, judged by their particles.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::Arc;

use asset_id::EffectId;
use determinism::Rng;
use draw_list::{Camera, DrawList};
use effect::{Effect, Library, Particle};
use geometry::Frustum;
use glam::{Affine3A, Vec2, Vec3};
use model::{Material, Mesh};
use particles_cpu::{Handle, Place, Player};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: it only counts, and leaves the work to the system's allocator. An allocator cannot be written without `unsafe`.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn name() -> EffectId {
    EffectId::new("sample").unwrap()
}

/// Plays one emitter at the origin from time 0. Its keys are parted by semicolons.
fn start(emitter: &str) -> (Player, Handle) {
    let effect = Effect::parse(&format!("version = 1\n[[emitters]]\n{}", emitter.replace("; ", "\n"))).unwrap();
    let cube = Mesh::cube(2.0, Material::matte(Vec3::ONE));
    let mut player = Player::new(Arc::new(Library::new([(name(), effect)], |_| Some(&cube)).unwrap()), 0.0);
    let handle = player.play(&name(), Place::at(Vec3::ZERO), 0.0, 5).unwrap();
    player.advance(0.0, &Frustum::EVERYTHING);
    (player, handle)
}

fn after(emitter: &str, seconds: f64) -> Vec<Particle> {
    let (mut player, _) = start(emitter);
    (1..=(seconds * 60.0).round() as u32)
        .for_each(|frame| player.advance(f64::from(frame) / 60.0, &Frustum::EVERYTHING));
    player.particles().copied().collect()
}

fn looking_at(focus: Vec3) -> Frustum {
    Frustum::new(Camera::orbiting(focus, 45.0, 52.0, 24.0, 30.0).clip_from_world(Vec2::new(16.0, 9.0)))
}

fn assert_alike<'a>(ours: impl Iterator<Item = &'a Particle>, theirs: &[Particle], within_m: f32) {
    let mut ours: Vec<_> = ours.collect();
    let mut theirs: Vec<_> = theirs.iter().collect();
    [&mut ours, &mut theirs].into_iter().for_each(|particles| particles.sort_by_key(|particle| particle.number()));
    assert!(ours.len() == theirs.len() && !ours.is_empty(), "{} and {}", ours.len(), theirs.len());
    for (a, b) in ours.iter().zip(theirs) {
        assert!(a.number() == b.number() && a.position.abs_diff_eq(b.position, within_m), "{a:?} {b:?}");
    }
}

const FOUNTAIN: &str = "rate = 97; bursts = [{ count = 9 }, { at = 1.5, count = 20 }]; life = [0.7, 1.3]; speed = [2, 5]; gravity = 9; drag = 0.8";

#[test]
fn any_frame_rate_gives_the_same_particles() {
    let mut rng = Rng::new(1, "frames");
    for (emitter, within_m) in
        [(FOUNTAIN.to_owned(), 1e-3), (format!("{FOUNTAIN}; turbulence = {{ strength = 3, size = 2 }}"), 0.08)]
    {
        for longest in [0.004, 0.05, 0.4, 3.0] {
            let ((mut player, _), mut now) = (start(&emitter), 0.0_f64);
            while now < 2.0 {
                now = (now + f64::from(rng.range(0.1, 1.0) * longest)).min(2.0);
                player.advance(now, &Frustum::EVERYTHING);
            }
            assert_alike(player.particles(), &after(&emitter, 2.0), within_m);
        }
    }
}

#[test]
fn a_fast_emitter_spreads_its_particles_evenly_along_its_path() {
    for frames in [1, 3, 40] {
        let (mut player, handle) = start("rate = 200; life = 5");
        for seconds in (1..=frames).map(|frame| f64::from(frame) / f64::from(frames)) {
            player.move_to(handle, Place::at(Vec3::X * 100.0 * seconds as f32));
            player.advance(seconds, &Frustum::EVERYTHING);
        }
        let along: Vec<f32> = player.particles().map(|particle| particle.position.x).collect();
        assert!(
            along.len() == 201 && along.windows(2).all(|pair| (pair[1] - pair[0] - 0.5).abs() < 1e-3),
            "{frames} frames"
        );
        player.jump_to(handle, Place::at(Vec3::X * 900.0));
        player.advance(1.1, &Frustum::EVERYTHING);
        assert!(player.particles().all(|particle| !(101.0..899.0).contains(&particle.position.x)));
    }
}

#[test]
fn forces_follow_their_closed_forms() {
    let one =
        |forces: &str| after(&format!("bursts = [{{ count = 1 }}]; life = 9; velocity = [3, 4, 0]; {forces}"), 2.0)[0];
    assert!(one("gravity = 10").position.abs_diff_eq(Vec3::new(6.0, -12.0, 0.0), 1e-3));
    assert!(one("drag = 2").position.abs_diff_eq(Vec3::new(3.0, 4.0, 0.0) * (1.0 - (-4.0_f32).exp()) / 2.0, 1e-3));
    assert!(one("drag = 8; wind = [0, 0, 16]").velocity.abs_diff_eq(Vec3::Z * 2.0, 1e-3));
    assert!(one("drag = 6; attractors = [{ at = [0, 0, 2], strength = 30 }]").position.abs_diff_eq(Vec3::Z * 2.0, 0.1));
    assert!((0.0..0.05).contains(&one("gravity = 20; bounce = 0.3").position.y));
}

#[test]
fn each_shape_holds_its_particles_and_sends_them_its_own_way() {
    type Test = fn(Vec3, Vec3) -> bool;
    let shapes: [(&str, Test); 6] = [
        ("kind = 'point'", |at, _| at == Vec3::ZERO),
        ("kind = 'sphere', radius = 2, hollow = 0.5", |at, way| {
            (0.999..2.001).contains(&at.length()) && way.abs_diff_eq(at.normalize(), 1e-3)
        }),
        ("kind = 'cone', radius = 1, angle = 20", |at, way| at.y == 0.0 && at.length() < 1.001 && way.y > 0.939),
        ("kind = 'ring', radius = 3, arc = 90", |at, way| at.abs_diff_eq(way * 3.0, 1e-3) && way.z > 0.707),
        ("kind = 'box', size = [2, 4, 6]", |at, way| at.abs().cmple(Vec3::new(1.0, 2.0, 3.0)).all() && way == Vec3::Y),
        ("kind = 'mesh', model = 'cube'", |at, way| ((at - Vec3::Y).dot(way) - 1.0).abs() < 1e-4),
    ];
    for (shape, holds) in shapes {
        let particles = after(&format!("bursts = [{{ count = 2000 }}]; speed = 1; shape = {{ {shape} }}"), 0.0);
        assert!(
            particles.len() == 2000 && particles.iter().all(|particle| holds(particle.position, particle.velocity)),
            "{shape}"
        );
        let to_the_right = particles.iter().filter(|particle| (particle.position + particle.velocity).x > 0.0).count();
        assert!((900..1100).contains(&to_the_right), "{shape}");
    }
}

#[test]
fn off_screen_an_emitter_rests_and_is_found_as_if_it_had_never_stopped() {
    for (marking, most_steps) in [("sleep", 0), ("run", 25)] {
        let emitter = format!("{FOUNTAIN}; off_screen = '{marking}'");
        let ((mut player, _), mut steps, mut list) = (start(&emitter), 0, DrawList::default());
        for frame in 1..480 {
            let before = player.particles().next().copied();
            player.advance(f64::from(frame) / 60.0, &looking_at(Vec3::X * 200.0));
            steps += usize::from(frame > 120 && before != player.particles().next().copied());
        }
        player.publish(&mut list, |_| None);
        assert!(list.particles.cpu.is_empty() && (most_steps / 2..=most_steps).contains(&steps), "{marking}: {steps}");
        player.advance(8.0, &looking_at(Vec3::ZERO));
        assert_alike(player.particles(), &after(&emitter, 8.0), 1e-3);
        let (bounds, _) = player.bounds().next().unwrap();
        assert!(
            player.particles().all(|particle| bounds.distance_squared(particle.position) == 0.0)
                && bounds.size().max_element() < 12.0
        );
    }
}

#[test]
fn a_sparse_emitter_whose_origin_is_off_screen_still_wakes() {
    let (mut player, _) = start("rate = 0.5; life = 1; offset = [200, 0, 0]");
    (1..=630).for_each(|frame| player.advance(f64::from(frame) / 60.0, &looking_at(Vec3::X * 200.0)));
    assert!(player.particles().map(Particle::number).eq([5]));
}

#[test]
fn catching_up_on_a_long_life_follows_an_attractor_as_stepping_does() {
    let (mut player, _) = start("rate = 5; life = 30; speed = 2; drag = 0.3; attractors = [{ strength = 20 }]");
    player.advance(60.0, &Frustum::EVERYTHING);
    assert!(player.particles().count() == 150 && player.particles().all(|particle| particle.position.length() < 4.0));
}

#[test]
fn wind_keeps_to_the_world_in_a_turned_effect() {
    let (mut player, handle) = start("rate = 30; space = 'local'; wind = [8, 0, 0]");
    player.move_to(handle, Place::new(Affine3A::from_rotation_y(2.5), 0.0));
    player.advance(3.0, &Frustum::EVERYTHING);
    assert!(player.bounds().all(|(bounds, _)| bounds.max.x > 3.5 && bounds.centre().z.abs() < 0.01));
}

#[test]
fn all_pools_together_have_a_limit() {
    let ((mut player, _), mut list) = (start("bursts = [{ count = 200000 }]; life = 9"), DrawList::default());
    (0..6).for_each(|seed| assert!(player.play(&name(), Place::at(Vec3::ZERO), 0.0, seed).is_some()));
    player.advance(0.1, &Frustum::EVERYTHING);
    player.publish(&mut list, |_| None);
    assert!(
        list.particles.cpu.len() <= 1 << 20 && list.particles.cpu.len() as u64 + list.particles.dropped == 1_400_000
    );
}

#[test]
fn local_particles_follow_the_effect_and_a_stopped_effect_runs_out() {
    let (mut player, handle) = start("rate = 30; space = 'local'; velocity = [0, 1, 0]");
    player.move_to(handle, Place::new(Affine3A::from_translation(Vec3::X * 50.0), 0.0));
    player.advance(2.0, &Frustum::EVERYTHING);
    assert!(player.bounds().all(|(bounds, _)| bounds.min.x > 49.0));
    player.stop(handle, 2.0);
    player.advance(2.51, &Frustum::EVERYTHING);
    assert_eq!(player.particles().count(), 15);
    player.advance(3.2, &Frustum::EVERYTHING);
    assert!(player.playing().is_empty());
}

#[test]
fn a_full_pool_drops_new_particles_and_says_so() {
    let ((mut player, _), mut list) = (start("rate = 100; life = 9; pool = 30"), DrawList::default());
    player.advance(0.995, &Frustum::EVERYTHING);
    player.publish(&mut list, |_| None);
    assert!(list.particles.cpu.iter().map(Particle::number).eq(0..30) && list.particles.dropped == 70);
}

#[test]
fn the_gpu_is_told_of_every_birth_once_however_seldom_frames_are_drawn() {
    for frames_per_draw in [1, 7] {
        let ((mut player, _), mut numbers) = (start("system = 'gpu'; rate = 250; duration = 1; life = 3"), Vec::new());
        for frame in 1..=98 {
            player.advance(f64::from(frame) / 60.0, &Frustum::EVERYTHING);
            if frame % frames_per_draw == 0 {
                let mut lists = [DrawList::default(), DrawList::default()];
                lists.iter_mut().for_each(|list| player.publish(list, |_| None));
                let [first, again] = lists.map(|list| list.particles);
                assert!(first.step == again.step && first.spawns == again.spawns);
                for spawn in first.spawns {
                    assert!(
                        (f64::from(frame) / 60.0 - f64::from(spawn.age) - f64::from(spawn.first_number) / 250.0).abs()
                            < 1e-5
                    );
                    numbers.extend(spawn.first_number..spawn.first_number + spawn.count);
                }
            }
        }
        assert!(numbers.into_iter().eq(0..250));
    }
}

#[test]
fn frames_allocate_nothing_on_any_thread_while_effects_come_and_go() {
    let emitter = "bursts = [{ count = 50 }]; rate = 40; duration = 0.3; life = 0.5";
    let ((mut player, _), mut list) =
        (start(&format!("{emitter}; [[emitters]]; {emitter}; system = 'gpu'")), DrawList::default());
    let (name, threads) = (name(), rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap());
    let mut play = |frames: std::ops::Range<u32>| {
        threads.install(|| {
            for frame in frames {
                (0..3).for_each(|seed| _ = player.play(&name, Place::at(Vec3::ZERO), f64::from(frame) / 60.0, seed));
                player.advance(f64::from(frame) / 60.0, &Frustum::EVERYTHING);
                list.clear();
                player.publish(&mut list, |_| None);
            }
        });
        assert!(list.particles.emitters.len() > 256, "too few to be shared out");
        threads.broadcast(|_| ALLOCATIONS.get())
    };
    let (warm, later) = (play(1..200), play(200..1200));
    // Spare pools and rayon's own queues may still settle, but nothing may follow the thousand frames.
    assert!(later.iter().sum::<usize>() - warm.iter().sum::<usize>() < 20, "{warm:?} {later:?}");
}

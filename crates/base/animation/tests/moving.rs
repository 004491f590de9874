//! A small biped, judged by where its joints go.

use std::f32::consts::FRAC_PI_2;

use animation::{Animator, Clip, Drive, Event, Gaze, Keys, Moment, Pose, Rig, Spring, Track, measure_stride, retarget};
use determinism::Rng;
use glam::{Affine3A, Quat, Vec3};

const STEP: f32 = 1.0 / 60.0;
const STRIDE_M: f32 = 1.2;

fn point(rng: &mut Rng) -> Vec3 {
    Vec3::from([(); 3].map(|()| rng.range(-1.0, 1.0)))
}

/// `size` scales it, `hand` is where its one arm points at rest, and `axes` gives each joint's own.
fn body(size: f32, hand: Vec3, mut axes: impl FnMut() -> Quat) -> Rig {
    let (mut rig, shoulder) = (Rig::default(), Vec3::new(0.2, 1.4, 0.0));
    let mut add = |name: &str, parent: &str, at: Vec3| {
        rig.add_joint(name, rig.joint_named(parent), Affine3A::from_rotation_translation(axes(), at * size))
    };
    add("hips", "", Vec3::Y * 0.9);
    let (spine, head) = (add("spine", "hips", Vec3::Y * 1.1), add("head", "spine", Vec3::Y * 1.6));
    add("arm", "spine", shoulder);
    add("hand", "arm", shoulder + hand * 0.6);
    let tail = add("tail", "hips", Vec3::new(0.0, 0.9, -0.2));
    let legs = [("l", 0.15), ("r", -0.15)].map(|(side, x)| {
        let [thigh, shin, foot] = ["thigh", "shin", "foot"].map(|name| format!("{name}_{side}"));
        [
            add(&thigh, "hips", Vec3::new(x, 0.9, 0.0)),
            add(&shin, &thigh, Vec3::new(x, 0.5, 0.3)),
            add(&foot, &shin, Vec3::new(x, 0.1, 0.0)),
        ]
    });
    (rig.controls.legs, rig.controls.upper_body) = (legs.to_vec(), Some(spine));
    rig.controls.gaze = Gaze { joints: vec![spine, head], limit_radians: 1.0 };
    rig.controls.springs.push(Spring::new(tail, Vec3::NEG_Y * 0.5));
    rig
}

fn at(rig: &Rig, pose: &Pose, joint: &str) -> Vec3 {
    pose.model_from_joint(rig, rig.joint_named(joint).unwrap()).translation.into()
}

fn sampled(rig: &Rig, clip: Option<&Clip>, seconds: f32) -> Pose {
    let mut pose = Pose::default();
    pose.sample(rig, clip, seconds);
    pose
}

/// One joint turns from rest over a second.
fn turning(rig: &Rig, joint: &str, to: Quat) -> Clip {
    let (mut clip, mut track) = (Clip::new(1.0), Track::new(rig.joint_named(joint).unwrap()));
    track.rotation = Keys(vec![(0.0, Quat::IDENTITY), (1.0, to)]);
    clip.tracks.push(track);
    clip
}

/// With a walk in which each foot is down for half the cycle, and its arm swings.
fn walker() -> Rig {
    let mut rig = body(1.0, Vec3::NEG_Y, || Quat::IDENTITY);
    let mut walk = turning(&rig, "arm", Quat::from_rotation_x(-1.0));
    (walk.looped, walk.stride_m) = (true, Some(STRIDE_M));
    for (side, &leg) in rig.controls.legs.iter().enumerate() {
        let mut tracks = leg.map(Track::new);
        for share in (0..=60_u8).map(|frame| f32::from(frame) / 60.0) {
            let (phase, mut pose) = ((share + side as f32 * 0.5).fract(), sampled(&rig, None, 0.0));
            let lift_m = (phase * std::f32::consts::TAU).sin().min(0.0) * -0.25;
            pose.reach(
                &rig,
                leg,
                rig.rest_position(leg[2]) + Vec3::new(0.0, lift_m, ((phase - 0.5).abs() - 0.25) * STRIDE_M),
            );
            for track in &mut tracks {
                let parent = pose.model_from_joint(&rig, rig.joints()[track.joint].parent.unwrap());
                let local = parent.inverse() * pose.model_from_joint(&rig, track.joint);
                track.rotation.0.push((share, local.to_scale_rotation_translation().1));
            }
        }
        walk.tracks.extend(tracks);
        walk.events.push(Event::new(side as f32 * 0.5, "step", Some(leg[2])));
    }
    rig.add_clip("walk", walk);
    rig
}

#[test]
fn a_joint_turns_about_its_own_place_and_clips_hold_or_loop() {
    let rig = walker();
    let (mut clip, mut skin) = (turning(&rig, "arm", Quat::from_rotation_x(-FRAC_PI_2)), vec![Affine3A::ZERO]);
    let halfway = Vec3::new(0.2, 1.4 - 0.18_f32.sqrt(), 0.18_f32.sqrt());
    for (looped, seconds, expected) in [
        (false, -1.0, Vec3::new(0.2, 0.8, 0.0)),
        (false, 0.5, halfway),
        (false, 3.5, Vec3::new(0.2, 1.4, 0.6)),
        (true, 3.5, halfway),
    ] {
        clip.looped = looped;
        let pose = sampled(&rig, Some(&clip), seconds);
        skin.truncate(1);
        pose.append_skin(&rig, &mut skin);
        let skinned = skin[1 + rig.joint_named("arm").unwrap()].transform_point3(Vec3::new(0.2, 0.8, 0.0));
        assert!(
            skinned.abs_diff_eq(expected, 1e-5) && at(&rig, &pose, "hand").abs_diff_eq(expected, 1e-5),
            "{seconds}"
        );
    }
}

#[test]
fn action_phases_land_on_the_strike_marks() {
    let mut clip = Clip::new(2.0);
    clip.strike = [0.25, 0.5];
    assert_eq!(
        [0.0, 1.0, 1.5, 2.0, 3.0].map(|progress| clip.seconds_at_progress(progress)),
        [0.0, 0.5, 0.75, 1.0, 2.0]
    );
}

#[test]
fn a_limb_reaches_any_target_or_points_at_it_and_its_foot_does_not_turn() {
    let mut rng = Rng::new(1, "reach");
    for _ in 0..300 {
        let rig = body(1.0, Vec3::X, || Quat::from_scaled_axis(point(&mut rng) * 2.0));
        let (leg, mut pose, way) = (rig.controls.legs[0], sampled(&rig, None, 0.0), point(&mut rng));
        let (hip, before) = (rig.rest_position(leg[0]), pose.model_from_joint(&rig, leg[2]));
        pose.reach(&rig, leg, hip + way);
        let after = pose.model_from_joint(&rig, leg[2]);
        assert!(Vec3::from(after.translation).abs_diff_eq(hip + way.clamp_length_max(1.0), 1e-3), "{way}");
        assert!(after.matrix3.abs_diff_eq(before.matrix3, 1e-4));
    }
}

/// Drives it along `place` for four seconds. Returns how far its feet slid while down, and how many footfalls it told of.
fn slid_m(is_walking: bool, slope: f32, place: impl Fn(f32) -> (Vec3, f32)) -> (f32, usize) {
    let rig = walker();
    let (mut animator, mut before, mut slid_m, mut footfalls) = (Animator::new(&rig, 0.3), [None::<Vec3>; 2], 0.0, 0);
    for step in 0..240_u8 {
        let (position, yaw) = place(f32::from(step) * STEP);
        let mut drive = Drive::new(Affine3A::from_rotation_translation(
            Quat::from_rotation_y(yaw),
            position.with_y(position.z * slope),
        ));
        drive.is_walking = is_walking;
        animator.step(&rig, &drive, STEP, |at| Some(at.z * slope), |_| footfalls += 1);
        let feet =
            ["foot_l", "foot_r"].map(|foot| drive.world_from_model.transform_point3(at(&rig, animator.pose(), foot)));
        assert!(feet.iter().all(|foot| foot.y - foot.z * slope > 0.09), "a foot is in the ground: {feet:?}");
        let down = feet.map(|foot| (foot.y - foot.z * slope < 0.12).then_some(foot));
        slid_m += down
            .iter()
            .zip(before)
            .filter_map(|(now, then)| Some((now.as_ref()? - then?).with_y(0.0).length()))
            .sum::<f32>();
        before = down;
    }
    (slid_m, footfalls)
}

#[test]
fn feet_do_not_slide_whichever_way_it_goes() {
    for (way, slope) in
        [(Vec3::Z, 0.0), (Vec3::Z * 0.5, 0.0), (Vec3::Z * 2.0, 0.0), (Vec3::X, 0.0), (Vec3::NEG_Z, 0.0), (Vec3::Z, 0.3)]
    {
        let (slid_m, footfalls) = slid_m(true, slope, |seconds| (way * seconds, 0.0));
        assert!(slid_m < 0.08 * way.length(), "{way} on {slope}: {slid_m}");
        let expected = way.length() * 4.0 / STRIDE_M * 2.0;
        assert!(way.length() < 1.0 || (footfalls as f32 - expected).abs() < 1.5, "{way}: {footfalls}");
    }
    let (turned, pushed) = (
        slid_m(true, 0.0, |seconds| (Vec3::ZERO, seconds * 3.0)),
        slid_m(false, 0.0, |seconds| (Vec3::NEG_Z * seconds, 0.0)),
    );
    assert!(turned.0 < 0.02 && pushed.0 < 0.02, "{turned:?} {pushed:?}");
}

/// The pose after a second of the same drive.
fn settled(rig: &Rig, change: impl Fn(&mut Drive<'_>)) -> Pose {
    let (mut animator, mut drive) = (Animator::new(rig, 0.0), Drive::new(Affine3A::IDENTITY));
    change(&mut drive);
    (0..60).for_each(|_| animator.step(rig, &drive, STEP, |_| None, |_| {}));
    animator.pose().clone()
}

#[test]
fn it_looks_at_things_as_far_as_its_neck_allows() {
    let rig = walker();
    for (target, expected) in [(0.5_f32, 0.5), (-0.8, -0.8), (1.8, 1.0), (3.1, 0.0)] {
        let pose = settled(&rig, |drive| drive.looks_at = Some(Vec3::new(target.sin() * 9.0, 1.6, target.cos() * 9.0)));
        let ahead = pose.model_from_joint(&rig, rig.joint_named("head").unwrap()).transform_vector3(Vec3::Z);
        assert!((ahead.x.atan2(ahead.z) - expected).abs() < 0.01, "{target}: {ahead}");
    }
}

#[test]
fn a_layer_moves_only_the_upper_body_and_an_additive_adds_to_what_plays() {
    let rig = walker();
    let [raised, bowed] =
        [("arm", -FRAC_PI_2), ("hips", 1.0)].map(|(joint, pitch)| turning(&rig, joint, Quat::from_rotation_x(pitch)));
    let mut both = raised.clone();
    both.tracks.extend(bowed.tracks);
    let hand = |action, layer, additive| {
        let (mut animator, mut drive) = (Animator::new(&rig, 0.0), Drive::new(Affine3A::IDENTITY));
        (drive.action, drive.layer, drive.additive) = (action, layer, additive);
        let mut heights = vec![0.8];
        for _ in 0..20 {
            animator.step(&rig, &drive, STEP, |_| None, |_| {});
            heights.push(at(&rig, animator.pose(), "hand").y);
        }
        heights
    };
    let end = |clip| Moment { clip, seconds: 1.0 };
    assert!((hand(None, Some((end(&both), 1.0)), None)[20] - 1.4).abs() < 1e-4);
    assert!((hand(Some((1, end(&raised))), None, Some((end(&raised), 1.0)))[20] - 2.0).abs() < 1e-4);
    let faded = hand(Some((1, end(&raised))), None, None);
    assert!(faded.is_sorted() && faded[1] < 1.0 && (faded[20] - 1.4).abs() < 1e-4, "{faded:?}");
}

#[test]
fn a_spring_trails_keeps_its_limits_and_comes_to_rest_at_any_stiffness() {
    for (hertz, guard) in [(1.0, Vec3::ZERO), (2.5, Vec3::Z), (30.0, Vec3::ZERO)] {
        let mut rig = walker();
        (rig.controls.springs[0].hertz, rig.controls.springs[0].guard) = (hertz, guard);
        let (mut animator, spring) = (Animator::new(&rig, 0.0), rig.controls.springs[0]);
        let swing = |step: u16| {
            let place = Affine3A::from_translation(Vec3::Z * f32::from(step.min(30)) * 0.1);
            animator.step(&rig, &Drive::new(place), STEP, |_| None, |_| {});
            animator.pose().model_from_joint(&rig, spring.joint).transform_vector3(Vec3::NEG_Y).z.asin()
        };
        let swings: Vec<f32> = (0..400).map(swing).collect();
        assert!(swings[20] < -0.01 && swings[399].abs() < 1e-3, "{hertz}");
        let foremost = if guard == Vec3::ZERO { spring.limit_radians } else { 0.0 };
        assert!(swings.iter().all(|swing| (-spring.limit_radians - 1e-3..=foremost + 1e-3).contains(swing)), "{hertz}");
    }
}

#[test]
fn a_retargeted_clip_moves_a_body_of_other_axes_size_and_rest_the_same_way() {
    let (from, mut rng) = (walker(), Rng::new(2, "axes"));
    let to = body(1.7, Vec3::X, || Quat::from_scaled_axis(point(&mut rng) * 2.0));
    let (walk, map) =
        (from.clip("walk").unwrap(), Vec::from_iter((0..from.joints().len()).map(|joint| (joint, joint))));
    let made = retarget(walk, &from, &to, &map);
    for seconds in [0.0, 0.2, 0.55, 0.9] {
        let (theirs, ours) = (sampled(&from, Some(walk), seconds), sampled(&to, Some(&made), seconds));
        for joint in ["hand", "head", "shin_l", "foot_l", "foot_r"] {
            assert!(at(&to, &ours, joint).abs_diff_eq(at(&from, &theirs, joint) * 1.7, 0.01), "{joint} at {seconds}");
        }
    }
    let measured = measure_stride(&to, &made).unwrap();
    assert!(
        (made.stride_m.unwrap() / (STRIDE_M * 1.7) - 1.0).abs() < 1e-4
            && (measured / (STRIDE_M * 1.7) - 1.0).abs() < 0.03,
        "{measured}"
    );
    assert_eq!(
        (made.events.len(), measure_stride(&from, &turning(&from, "arm", Quat::from_rotation_x(1.0)))),
        (2, None)
    );
}

#[test]
fn a_transformed_rig_skins_the_transformed_mesh_alike() {
    let mut rng = Rng::new(3, "transform");
    for scale in [Vec3::splat(0.01), Vec3::new(-2.0, 2.0, 2.0)] {
        let (old, turn, shift, vertex) =
            (walker(), Quat::from_scaled_axis(point(&mut rng)), point(&mut rng), point(&mut rng));
        let (mut new, new_from_old) = (old.clone(), Affine3A::from_scale_rotation_translation(scale, turn, shift));
        new.transform(scale, turn, shift);
        let [before, after] = [&old, &new].map(|rig| {
            let mut skin = Vec::new();
            sampled(rig, rig.clip("walk"), 0.7).append_skin(rig, &mut skin);
            skin
        });
        for (before, after) in before.into_iter().zip(after) {
            assert!(
                (after * new_from_old)
                    .transform_point3(vertex)
                    .abs_diff_eq((new_from_old * before).transform_point3(vertex), 1e-4)
            );
        }
    }
}

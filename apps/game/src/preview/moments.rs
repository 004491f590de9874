//! The poses of a contact sheet.

use animation::{Animator, Clip, Drive, Moment, Pose, Rig};
use determinism::TICK_SECONDS;
use glam::{Affine3A, Vec3};

/// A loop plays for this many ticks before the first picture, so that feet and springs are in their stride.
const LEAD_IN_TICKS: u32 = 90;
const MOST_TICKS: f32 = 36_000.0;

/// A pose, and how far the model has gone forward.
pub(super) type Posed = (Pose, f32);

/// `count` moments of `clips`, played one after another as the game plays them: with fades, planted feet and springs.
pub(super) fn of(rig: &Rig, clips: &[&Clip], count: u32) -> Vec<Posed> {
    let seconds: f32 = clips.iter().map(|clip| clip.seconds).sum();
    let is_loop = matches!(clips, [clip] if clip.looped);
    let (ticks, spans) = ((seconds / TICK_SECONDS).min(MOST_TICKS), (count - u32::from(!is_loop)).max(1));
    // Steps are cut to fall on each picture.
    let steps_apart = (ticks / spans as f32).ceil().max(1.0) as u32;
    let (step_seconds, lead_in) =
        (seconds / (steps_apart * spans) as f32, LEAD_IN_TICKS.next_multiple_of(steps_apart * spans));
    let (mut animator, mut gone_m, mut moments) = (Animator::new(rig, 0.0), 0.0, Vec::new());
    for step in 0..=lead_in + steps_apart * (count - 1) {
        let mut left = if is_loop { step } else { step.saturating_sub(lead_in) } as f32 * step_seconds;
        let mut number = 0;
        while number + 1 < clips.len() && left > clips[number].seconds {
            (left, number) = (left - clips[number].seconds, number + 1);
        }
        let clip = clips[number];
        gone_m += clip.stride_m.map_or(0.0, |stride_m| stride_m / clip.seconds * step_seconds);
        let mut drive = Drive::new(Affine3A::from_translation(Vec3::Z * gone_m));
        drive.action = Some((number as u32, Moment { clip, seconds: left }));
        drive.is_grounded = rig.clip("death").is_none_or(|death| !std::ptr::eq(death, clip));
        animator.step(rig, &drive, step_seconds, |_| None, |_| {});
        if step >= lead_in && (step - lead_in).is_multiple_of(steps_apart) {
            moments.push((animator.pose().clone(), gone_m));
        }
    }
    moments
}

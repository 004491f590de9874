//! Standing, walking and running, driven by the ground that is covered.

use std::f32::consts::PI;

use geometry::smoothstep;
use glam::{FloatExt, Quat, Vec3};

use crate::{Clip, Event, Pose, Rig};

/// It starts to lift its feet at the first speed, and is in full stride at the second.
const STIRRING_SPEEDS: [f32; 2] = [0.15, 0.9];
/// Going farther round from the way that it faces, it goes backward.
const BACKWARD_RADIANS: f32 = 1.9;
/// The hips turn no farther from the chest.
const TWIST_RADIANS: f32 = 1.35;
/// How quickly speed and twist follow the truth, per second. A nudge must not start a run.
const FOLLOW_RATE: f32 = 22.0;

#[derive(Clone, Debug)]
pub(crate) struct Gait {
    speed: f32,
    /// Of whichever gait, so that a walk and a run are in step.
    cycles: f32,
    idle_seconds: f32,
    twist_radians: f32,
}

impl Gait {
    pub(crate) fn new(phase: f32) -> Self {
        Self { speed: 0.0, cycles: phase, idle_seconds: phase * 8.0, twist_radians: 0.0 }
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        self.speed < STIRRING_SPEEDS[0]
    }

    /// `velocity` is level, in the model's axes.
    pub(crate) fn advance(
        &mut self,
        rig: &Rig,
        velocity: Vec3,
        seconds: f32,
        [pose, other]: [&mut Pose; 2],
        on_event: &mut impl FnMut(&Event),
    ) {
        let follow = 1.0 - 1.0 / (1.0 + FOLLOW_RATE * seconds);
        self.speed = self.speed.lerp(velocity.length(), follow);
        self.idle_seconds += seconds;
        let moving = smoothstep(STIRRING_SPEEDS[0], STIRRING_SPEEDS[1], self.speed);
        let Some(run) = rig.clip("run").or_else(|| rig.clip("walk")).filter(|_| moving > 0.0) else {
            self.twist_radians = 0.0;
            return pose.sample(rig, rig.clip("idle"), self.idle_seconds);
        };
        let walk = rig.clip("walk").unwrap_or(run);
        // Without a stride, a clip plays at its own pace.
        let [walk_m, run_m] = [walk, run].map(|clip| clip.stride_m.unwrap_or(self.speed * clip.seconds));
        let [walk_speed, run_speed] = [walk_m / walk.seconds, run_m / run.seconds];
        let running = if run_speed > walk_speed {
            smoothstep(walk_speed, walk_speed.lerp(run_speed, 0.8), self.speed)
        } else {
            1.0
        };

        let heading = if velocity == Vec3::ZERO { self.twist_radians } else { velocity.x.atan2(velocity.z) };
        let is_backing = heading.abs() > BACKWARD_RADIANS;
        let twist = if is_backing { heading - PI.copysign(heading) } else { heading };
        self.twist_radians = self.twist_radians.lerp(twist.clamp(-TWIST_RADIANS, TWIST_RADIANS), follow * 0.6);
        let cycles = velocity.length() * seconds / (walk_m.lerp(run_m, running) * moving.max(0.4));
        let (from, to) = (self.cycles, self.cycles + if is_backing { -cycles } else { cycles });
        self.cycles = to.rem_euclid(1.0);
        if moving > 0.5 {
            (if running > 0.5 { run } else { walk }).events_between(from, to).for_each(on_event);
        }

        let main = if running > 0.0 { run } else { walk };
        pose.sample(rig, Some(main), self.cycles * main.seconds);
        if running > 0.0 && running < 1.0 {
            other.sample(rig, Some(walk), self.cycles * walk.seconds);
            pose.blend(other, 1.0 - running);
        }
        if moving < 1.0 {
            other.sample(rig, rig.clip("idle"), self.idle_seconds);
            pose.blend(other, 1.0 - moving);
        }
        if let Some(upper_body) = rig.controls.upper_body {
            let twist = Quat::from_rotation_y(self.twist_radians * moving);
            pose.turn(rig, 0, twist);
            pose.turn(rig, upper_body, twist.inverse());
        }
    }
}

/// The ground that one cycle of a gait covers, judged by how fast its feet go back while they are down.
/// `None` if they do not, as when the clip floats or carries its own travel.
pub fn measure_stride(rig: &Rig, clip: &Clip) -> Option<f32> {
    const FRAMES: u8 = 48;
    let mut pose = Pose::default();
    let frame = |frame: u8| {
        pose.sample(rig, Some(clip), clip.seconds * f32::from(frame) / f32::from(FRAMES) * 0.9999);
        (0..rig.joints().len()).map(|joint| pose.position(rig, joint)).collect::<Vec<_>>()
    };
    let frames: Vec<Vec<Vec3>> = (0..=FRAMES).map(frame).collect();
    let span = |values: &mut dyn Iterator<Item = f32>| {
        values.fold([f32::MAX, f32::MIN], |[low, high], value| [low.min(value), high.max(value)])
    };
    let [floor, top] = span(&mut frames.iter().flatten().map(|at| at.y));
    let mut strides = Vec::new();
    for joint in 0..rig.joints().len() {
        let [low, high] = span(&mut frames.iter().map(|frame| frame[joint].y));
        if low - floor < (top - floor) * 0.12 {
            let down = frames.windows(2).filter(|pair| pair.iter().all(|at| at[joint].y <= low.lerp(high, 0.2)));
            strides.extend(down.map(|pair| (pair[0][joint].z - pair[1][joint].z) * f32::from(FRAMES)));
        }
    }
    strides.retain(|&stride_m| stride_m > (top - floor) * 0.1);
    strides.sort_by(f32::total_cmp);
    strides.get(strides.len() / 2).copied()
}

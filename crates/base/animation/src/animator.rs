//! One creature's pose from step to step.

use geometry::smoothstep;
use glam::{Affine3A, Quat, Vec2, Vec3};

use crate::feet::Feet;
use crate::gait::Gait;
use crate::spring::Swings;
use crate::{Clip, Event, Pose, Rig};

/// The times that it takes to pass into an action, and back to its gait.
const FADE_SECONDS: [f32; 2] = [0.06, 0.14];
/// A body that goes farther in one step has been put somewhere else.
const LEAP_M: f32 = 2.0;
const GAZE_RATE: f32 = 9.0;

/// A clip at one time.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    pub clip: &'a Clip,
    pub seconds: f32,
}

/// What a creature is doing in one step.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Drive<'a> {
    /// A turn about Y and a place.
    pub world_from_model: Affine3A,
    /// It replaces the gait. A new number fades from whatever played before.
    pub action: Option<(u32, Moment<'a>)>,
    /// Played by the upper body alone, with its weight.
    pub layer: Option<(Moment<'a>, f32)>,
    /// Its difference from its first frame is added, by this weight.
    pub additive: Option<(Moment<'a>, f32)>,
    pub looks_at: Option<Vec3>,
    /// Otherwise it is being pushed about, and its feet only catch up.
    pub is_walking: bool,
    /// Otherwise its feet go wherever the clip has them, as when it falls.
    pub is_grounded: bool,
}

impl Drive<'_> {
    /// Standing or walking there.
    pub fn new(world_from_model: Affine3A) -> Self {
        let (action, layer, additive, looks_at) = (None, None, None, None);
        Self { world_from_model, action, layer, additive, looks_at, is_walking: true, is_grounded: true }
    }
}

/// Blends gait, action, layer and flinch, then turns the gaze, plants the feet and swings the springs.
/// Its gaits are the clips `idle`, `walk` and `run`; it does without any that the rig lacks.
#[derive(Clone, Debug)]
pub struct Animator {
    /// After the step before, and after the latest.
    poses: [Pose; 2],
    /// The latest, before anything was laid over it.
    base: Pose,
    faded_from: Pose,
    scratch: [Pose; 2],
    fade: f32,
    /// The action's number, and the share of its clip that has played.
    action: Option<(u32, f32)>,
    stood_at: Option<Vec3>,
    /// Yaw and pitch.
    gaze_radians: Vec2,
    gait: Gait,
    feet: Feet,
    swings: Swings,
}

impl Animator {
    /// `phase`, from 0 to 1, keeps a pack out of step.
    pub fn new(rig: &Rig, phase: f32) -> Self {
        let mut base = Pose::default();
        base.sample(rig, rig.clip("idle"), phase * 8.0);
        Self {
            poses: [base.clone(), base.clone()],
            base,
            faded_from: Pose::default(),
            scratch: Default::default(),
            fade: 1.0,
            action: None,
            stood_at: None,
            gaze_radians: Vec2::ZERO,
            gait: Gait::new(phase),
            feet: Feet::default(),
            swings: Swings::default(),
        }
    }

    /// Lets a step pass with the pose as it is.
    pub fn hold(&mut self) {
        let [before, latest] = &mut self.poses;
        before.copy(latest);
    }

    /// Moves on by `seconds`, which is above zero. `ground` gives the height under a point of the world.
    pub fn step(
        &mut self,
        rig: &Rig,
        drive: &Drive<'_>,
        seconds: f32,
        ground: impl Fn(Vec3) -> Option<f32>,
        mut on_event: impl FnMut(&Event),
    ) {
        let (place, position) = (drive.world_from_model, Vec3::from(drive.world_from_model.translation));
        let moved = self.stood_at.replace(position).map(|from| position - from).filter(|way| way.length() < LEAP_M);
        if moved.is_none() {
            self.swings.forget();
        }
        if moved.is_none() || !drive.is_grounded {
            self.feet.forget();
        }
        let walked = moved.filter(|_| drive.is_walking && drive.action.is_none()).unwrap_or_default().with_y(0.0);
        self.play(rig, drive, place.matrix3.transpose() * walked / seconds, seconds, &mut on_event);

        self.poses.swap(0, 1);
        let (pose, [other, reference]) = (&mut self.poses[1], &mut self.scratch);
        pose.copy(&self.base);
        if let Some(((moment, weight), top)) = drive.layer.zip(rig.controls.upper_body) {
            other.sample(rig, Some(moment.clip), moment.seconds);
            pose.layer(rig, top, other, weight);
        }
        if let Some((moment, weight)) = drive.additive {
            other.sample(rig, Some(moment.clip), moment.seconds);
            reference.sample(rig, Some(moment.clip), 0.0);
            pose.add(other, reference, weight);
        }
        self.look(rig, drive, seconds);
        if drive.is_grounded {
            let is_at_rest = self.gait.is_at_rest() && drive.action.is_none() && self.fade == 1.0;
            self.feet.plant(rig, &mut self.poses[1], place, is_at_rest, ground, seconds);
        }
        self.swings.swing(rig, &mut self.poses[1], place, seconds);
    }

    /// Brings `base` up to date.
    fn play(&mut self, rig: &Rig, drive: &Drive<'_>, velocity: Vec3, seconds: f32, on_event: &mut impl FnMut(&Event)) {
        if drive.action.map(|(number, _)| number) != self.action.map(|(number, _)| number) {
            self.faded_from.copy(&self.base);
            (self.fade, self.action) = (0.0, None);
        }
        self.gait.advance(rig, velocity, seconds, [&mut self.base, &mut self.scratch[0]], on_event);
        if let Some((number, Moment { clip, seconds })) = drive.action {
            let from = self.action.replace((number, seconds / clip.seconds)).map_or(-1e-3, |(_, share)| share);
            clip.events_between(from, seconds / clip.seconds).for_each(on_event);
            self.base.sample(rig, Some(clip), seconds);
        }
        self.fade = (self.fade + seconds / FADE_SECONDS[usize::from(drive.action.is_none())]).min(1.0);
        if self.fade < 1.0 {
            self.base.blend(&self.faded_from, smoothstep(1.0, 0.0, self.fade));
        }
    }

    fn look(&mut self, rig: &Rig, drive: &Drive<'_>, seconds: f32) {
        let (gaze, pose) = (&rig.controls.gaze, &mut self.poses[1]);
        let Some(&head) = gaze.joints.last() else { return };
        let wanted = drive.looks_at.map_or(Vec2::ZERO, |target| {
            let way = drive.world_from_model.inverse().transform_point3(target) - pose.position(rig, head);
            let angles = Vec2::new(way.x.atan2(way.z), -way.y.atan2(way.with_y(0.0).length()));
            // What is right behind it is not worth the turn, and would make it flick from side to side.
            angles.clamp_length_max(gaze.limit_radians) * smoothstep(2.9, 2.2, angles.x.abs())
        });
        self.gaze_radians = wanted.lerp(self.gaze_radians, 1.0 / (1.0 + GAZE_RATE * seconds));
        let share = self.gaze_radians / gaze.joints.len() as f32;
        let turn = Quat::from_rotation_y(share.x) * Quat::from_rotation_x(share.y);
        gaze.joints.iter().for_each(|&joint| pose.turn(rig, joint, turn));
    }

    /// Sets `pose` to that `between` of the way from the step before to the latest.
    pub fn pose_at(&self, between: f32, pose: &mut Pose) {
        pose.copy(&self.poses[1]);
        if between < 1.0 {
            pose.blend(&self.poses[0], 1.0 - between);
        }
    }

    /// That after the latest step.
    pub fn pose(&self) -> &Pose {
        &self.poses[1]
    }
}

//! The game's follow camera. Its path does not depend on the frame rate.

use draw_list::Camera;
use glam::Vec3;

const YAW_DEGREES: f32 = 45.0;
const PITCH_DEGREES: f32 = 52.0;
const FOV_DEGREES: f32 = 30.0;
const DISTANCE_M: f32 = 24.0;
const ZOOM_M: [f32; 2] = [18.0, 30.0];
const ZOOM_STEP_M: f32 = 1.5;
/// It looks at her waist, not her feet.
const FOCUS_HEIGHT_M: f32 = 0.9;
/// How quickly each thing settles, per second.
const FOLLOW_RATE: f32 = 9.0;
const ZOOM_RATE: f32 = 10.0;
const SHAKE_RATE: f32 = 11.0;
const FRAMING_RATE: f32 = 1.8;
/// In a boss fight it stands this much farther off, and looks this share of the way to the boss, within a limit.
const BOSS_DISTANCE_M: f32 = 5.5;
const BOSS_PULL: f32 = 0.4;
const MOST_PULL_M: f32 = 3.6;

#[derive(Clone, Debug)]
pub struct FollowCamera {
    /// Scales every shake.
    pub shakiness: f32,
    focus: Vec3,
    distance_m: f32,
    wanted_distance_m: f32,
    /// How far it has moved to take in a boss: aside, and back.
    framing: (Vec3, f32),
    shake_m: f32,
    shake_seconds: f32,
}

impl FollowCamera {
    pub fn new(target: Vec3) -> Self {
        Self {
            shakiness: 1.0,
            focus: target,
            distance_m: DISTANCE_M,
            wanted_distance_m: DISTANCE_M,
            framing: (Vec3::ZERO, 0.0),
            shake_m: 0.0,
            shake_seconds: 0.0,
        }
    }

    /// Jumps to `target`, keeping the zoom.
    pub fn cut_to(&mut self, target: Vec3) {
        (self.focus, self.framing) = (target, (Vec3::ZERO, 0.0));
    }

    /// Positive steps go nearer.
    pub fn zoom(&mut self, steps: f32) {
        self.wanted_distance_m = (self.wanted_distance_m - steps * ZOOM_STEP_M).clamp(ZOOM_M[0], ZOOM_M[1]);
    }

    /// Stands this far off at once, whether or not a player could.
    pub fn stand_off(&mut self, distance_m: f32) {
        (self.distance_m, self.wanted_distance_m) = (distance_m, distance_m);
    }

    pub fn shake(&mut self, size_m: f32) {
        (self.shake_m, self.shake_seconds) = (self.shake_m.max(size_m * self.shakiness), 0.0);
    }

    /// Call beside [`follow`](Self::follow), with the way from its target to a boss that it should also show.
    pub fn take_in(&mut self, boss: Option<Vec3>, seconds: f32) {
        let (aside, back) =
            boss.map_or((Vec3::ZERO, 0.0), |way| ((way * BOSS_PULL).clamp_length_max(MOST_PULL_M), BOSS_DISTANCE_M));
        let left = (-FRAMING_RATE * seconds).exp();
        self.framing = (aside.lerp(self.framing.0, left), back + (self.framing.1 - back) * left);
    }

    pub fn follow(&mut self, target: Vec3, seconds: f32) {
        let left = |rate: f32| (-rate * seconds).exp();
        self.focus = target.lerp(self.focus, left(FOLLOW_RATE));
        self.distance_m = self.wanted_distance_m + (self.distance_m - self.wanted_distance_m) * left(ZOOM_RATE);
        self.shake_m *= left(SHAKE_RATE);
        self.shake_seconds += seconds;
    }

    pub fn camera(&self) -> Camera {
        let shake = (Vec3::new(47.0, 71.0, 59.0) * self.shake_seconds).map(f32::sin) * self.shake_m;
        Camera::orbiting(
            self.focus + Vec3::Y * FOCUS_HEIGHT_M + self.framing.0 + shake,
            YAW_DEGREES,
            PITCH_DEGREES,
            self.distance_m + self.framing.1,
            FOV_DEGREES,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_view_shows_all_the_ground_from_which_enemies_attack() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../assets/rules");
        let rules = rules::Rules::parse(|name| Ok((name.into(), source_text::read(&folder.join(name))?))).unwrap();
        let (camera, size) = (FollowCamera::new(Vec3::ZERO).camera(), glam::Vec2::new(1600.0, 900.0));
        let places = (-30..=30).flat_map(|x| (-30..=30).map(move |z| glam::Vec2::new(x as f32, z as f32) * 0.5));
        for (place, y) in
            places.filter(|&place| rules.hero().in_view.holds(place)).flat_map(|place| [(place, 0.0), (place, 1.8)])
        {
            let pixel = camera.pixel_of(geometry::plan::lift(place, y), size).unwrap();
            assert!(pixel.clamp(glam::Vec2::ZERO, size) == pixel, "{place} {y}");
        }
    }

    #[test]
    fn it_follows_and_zooms_alike_at_any_frame_rate() {
        let [slow, fast] = [6, 60].map(|frames| {
            let mut camera = FollowCamera::new(Vec3::ZERO);
            camera.zoom(100.0);
            (0..frames).for_each(|_| camera.follow(Vec3::X * 10.0, 0.25 / frames as f32));
            camera.camera()
        });
        assert!(slow.eye.abs_diff_eq(fast.eye, 1e-3));
        assert!((8.0..10.0).contains(&fast.focus.x) && (18.0..19.0).contains(&fast.eye.distance(fast.focus)));
    }
}

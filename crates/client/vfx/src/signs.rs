//! What tells the player how things stand: the hero's own light, her wounds, her destination and the open exit.

use draw_list::{DrawList, GroundMark, Light, Sprite, SpriteShape};
use geometry::{Area, plan};
use glam::{Vec3, Vec4};
use rules::CreatureKind;
use sim::{Event, Sim};

const HERO_LIGHT: Vec3 = Vec3::new(9.5, 6.6, 3.6);
const EXIT_GLOW: Vec3 = Vec3::new(0.35, 0.8, 1.5);
/// Gold-white belongs to the hero.
const GOLD: Vec3 = Vec3::new(1.6, 1.15, 0.55);
const WOUND: Vec4 = Vec4::new(0.22, 0.012, 0.01, 0.3);
const WOUND_SECONDS: f32 = 0.45;
const DESTINATION_SECONDS: f32 = 0.3;

pub(crate) fn disc(centre: Vec3, radius: f32) -> Area {
    Area::disc(plan::of(centre), radius)
}

pub(crate) struct Signs {
    exit: Vec3,
    wounded_at: Option<f32>,
    destination: Option<(Vec3, f32)>,
}

impl Signs {
    pub(crate) fn new(exit: Vec3) -> Self {
        Self { exit, wounded_at: None, destination: None }
    }

    pub(crate) fn forget(&mut self) {
        *self = Self::new(self.exit);
    }

    pub(crate) fn after_tick(&mut self, sim: &Sim, now: f32) {
        if sim.events().iter().any(|event| matches!(event, Event::Hurt { kind: CreatureKind::HERO, .. })) {
            self.wounded_at = Some(now);
        }
    }

    pub(crate) fn mark_destination(&mut self, at: Vec3, now: f32) {
        self.destination = Some((at, now));
    }

    pub(crate) fn draw(&self, list: &mut DrawList, sim: &Sim, hero: Vec3, flashes: f32) {
        let now = list.seconds;
        let left_of =
            |since: f32, seconds: f32| Some((1.0 - (now - since) / seconds).min(1.0)).filter(|&left| left > 0.0);
        // Above her, toward the camera and to one side, so that it lights what is seen and still gives it form.
        let aside = list.camera.right_and_up()[0] * -1.3 - list.camera.forward() * 0.7;
        list.lights.push(Light::point(hero + Vec3::Y * 3.9 + aside, HERO_LIGHT, 11.0));
        if let Some(left) = self.wounded_at.and_then(|since| left_of(since, WOUND_SECONDS)) {
            list.screen_sprites.push(Sprite::new(
                SpriteShape::Border,
                Vec3::ZERO,
                [Vec3::X, Vec3::Y],
                WOUND * left * left * flashes,
            ));
        }
        if let Some((at, left)) =
            self.destination.and_then(|(at, since)| Some((at, left_of(since, DESTINATION_SECONDS)?)))
        {
            list.ground_marks.push(GroundMark::new(disc(at, 0.2 + 0.35 * left), at.y, Vec3::ZERO, GOLD * left, 0.0));
        }
        if sim.view().progress.guards_left == 0 {
            let shape = disc(self.exit, sim.setup().level.exit.radius.0);
            list.ground_marks.push(GroundMark::new(
                shape,
                self.exit.y,
                EXIT_GLOW * 0.5,
                EXIT_GLOW * 1.5,
                (now * 0.6).fract(),
            ));
        }
    }
}

//! Everything a player sees of a simulation: camera, creatures, effects and HUD.
//!
//! It only ever borrows the simulation, so nothing here can change a run. The window, `shot` and `bench` all
//! draw through it.

use asset_load::Visuals;
use camera::FollowCamera;
use determinism::{StableId, TICK_SECONDS};
use draw_list::DrawList;
use extract::Extractor;
use geometry::Frustum;
use glam::{UVec2, Vec3};
use rules::CreatureKind;
use sim::{Event, Sim};
use ui::{Hud, HudFrame};
use vfx::Effects;

const HEAVY_HIT_SHAKE_M: f32 = 0.09;
const WOUND_SHAKE_M: f32 = 0.05;

pub struct Presentation {
    pub camera: FollowCamera,
    pub effects: Effects,
    pub hud: Hud,
    /// The enemy under the cursor.
    pub hovered: Option<StableId>,
    extractor: Extractor,
    list: DrawList,
    between: f32,
}

impl Presentation {
    pub fn new(sim: &Sim, visuals: &Visuals) -> Self {
        let (camera, effects) = (FollowCamera::new(sim.view().hero().position), Effects::new(sim, visuals));
        let extractor = Extractor::new(sim, visuals);
        Self { camera, effects, hud: Hud::default(), hovered: None, extractor, list: DrawList::default(), between: 1.0 }
    }

    /// Goes over to another run of the same level. The scenery and the zoom stay.
    pub fn restart(&mut self, sim: &Sim) {
        self.extractor.restart(sim);
        self.effects.clear();
        self.camera.cut_to(sim.view().hero().position);
        (self.hud, self.hovered) = Default::default();
    }

    /// Call after every tick.
    pub fn after_tick(&mut self, sim: &Sim) {
        self.extractor.after_tick(sim);
        self.effects.after_tick(sim);
        self.hud.after_tick(sim);
        for event in sim.events() {
            match *event {
                Event::Hurt { kind: CreatureKind::HERO, .. } => self.camera.shake(WOUND_SHAKE_M),
                Event::Hurt { is_heavy: true, .. } => self.camera.shake(HEAVY_HIT_SHAKE_M),
                Event::Restarted => self.camera.cut_to(sim.view().hero().position),
                _ => {}
            }
        }
    }

    /// Moves on by `seconds`, to `between` of the way from the tick before to the latest.
    pub fn advance(&mut self, sim: &Sim, between: f32, seconds: f32) {
        self.between = between;
        self.camera.follow(self.hero(sim), seconds);
    }

    /// Builds the frame that [`advance`](Self::advance) came to.
    pub fn extract(&mut self, sim: &Sim, picture_size: UVec2) {
        let hero = self.hero(sim);
        self.list.clear();
        self.list.camera = self.camera.camera();
        self.list.seconds = (sim.view().tick as f32 - 1.0 + self.between).max(0.0) * TICK_SECONDS;
        let frustum = Frustum::new(self.list.camera.clip_from_world(picture_size.as_vec2()));
        self.extractor.draw(&mut self.list, &frustum, self.between, self.hovered);
        self.effects.draw(&mut self.list, &frustum, sim, hero, picture_size.x as f32 / picture_size.y as f32);
    }

    /// The frame that was extracted last.
    pub fn draw_list(&self) -> &DrawList {
        &self.list
    }

    /// The same, for adding to.
    pub fn draw_list_mut(&mut self) -> &mut DrawList {
        &mut self.list
    }

    /// Paints the HUD for the frame that was extracted last.
    pub fn show_hud(&mut self, context: &egui::Context, sim: &Sim) {
        let position_of = |id| self.extractor.position_of(id, self.between);
        let frame = HudFrame {
            sim,
            camera: *self.list.viewpoint(),
            seconds: self.list.seconds,
            hovered: self.hovered,
            position_of: &position_of,
        };
        self.hud.show(context, &frame);
    }

    fn hero(&self, sim: &Sim) -> Vec3 {
        let hero = sim.view().hero();
        self.extractor.position_of(hero.id, self.between).unwrap_or(hero.position)
    }
}

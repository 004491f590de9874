//! Everything a player sees of a simulation: camera, creatures, effects and HUD.
//!
//! It only ever borrows the simulation, so nothing here can change a run. The window, `shot` and `bench` all
//! draw through it.

use std::sync::Arc;

use asset_load::Visuals;
use camera::FollowCamera;
use determinism::{StableId, TICK_SECONDS};
use draw_list::{Camera, DrawList};
use extract::Extractor;
use geometry::Frustum;
use glam::{Affine3A, UVec2, Vec2, Vec3};
use model::Mesh;
use rules::CreatureKind;
use sim::{Event, Sim};
use ui::{Hud, HudFrame};
use vfx::{Anchors, Effects};

const HEAVY_HIT_SHAKE_M: f32 = 0.09;
const WOUND_SHAKE_M: f32 = 0.05;
const BOSS_SHAKE_M: f32 = 0.2;
/// A heavy blow of this much damage shakes the ground as a heavy hit does, within this distance.
const HEAVY_DAMAGE: f32 = 45.0;
const FELT_M: f32 = 14.0;

pub struct Presentation {
    pub camera: FollowCamera,
    pub effects: Effects,
    pub hud: Hud,
    /// The enemy under the cursor.
    pub hovered: Option<StableId>,
    /// In place of the camera that follows her.
    pub lens: Option<Camera>,
    extractor: Extractor,
    list: DrawList,
    between: f32,
    seconds: f64,
    /// That of the latest frame. Before the first, a wide one.
    picture_size: Vec2,
}

/// The creatures at one moment.
struct Posed<'a> {
    extractor: &'a mut Extractor,
    between: f32,
}

impl Anchors for Posed<'_> {
    fn anchor(&mut self, id: StableId, joint: (Option<&str>, bool)) -> Option<(Affine3A, f32)> {
        self.extractor.place_of(id, joint, self.between)
    }
}

/// The frames and icons of the interface, by their names within `hud/`.
pub fn hud_meshes(visuals: &Visuals) -> impl Iterator<Item = (&str, Arc<Mesh>)> {
    visuals
        .models
        .iter()
        .filter_map(|(name, model)| Some((name.as_str().strip_prefix("hud/")?, Arc::clone(&model.mesh))))
}

impl Presentation {
    pub fn new(sim: &Sim, visuals: &Visuals) -> Self {
        let (camera, effects) = (FollowCamera::new(sim.view().hero().position), Effects::new(sim, visuals));
        let extractor = Extractor::new(sim, visuals);
        let (hud, list, picture_size) =
            (Hud::new(hud_meshes(visuals), &visuals.phrases), DrawList::default(), Vec2::new(32.0, 9.0));
        let mut presentation = Self {
            camera,
            effects,
            hud,
            hovered: None,
            lens: None,
            extractor,
            list,
            between: 1.0,
            seconds: 0.0,
            picture_size,
        };
        presentation.advance(sim, 1.0, 0.0);
        presentation
    }

    /// Goes on with other assets. The camera stays as it is.
    pub fn reload(&mut self, sim: &Sim, visuals: &Visuals) {
        (self.extractor, self.effects) = (Extractor::new(sim, visuals), Effects::new(sim, visuals));
        self.hud = Hud::new(hud_meshes(visuals), &visuals.phrases);
        self.advance(sim, self.between, 0.0);
    }

    /// Goes over to another run of the same level. The scenery and the zoom stay.
    pub fn restart(&mut self, sim: &Sim) {
        self.extractor.restart(sim);
        self.effects.restart(sim);
        self.camera.cut_to(sim.view().hero().position);
        self.hud.restart();
        self.hovered = None;
        self.advance(sim, 1.0, 0.0);
    }

    /// Each from 0 to 1. Call again after a reload.
    pub fn set_comfort(&mut self, shake: f32, flashes: f32) {
        (self.camera.shakiness, self.extractor.flashes, self.effects.flashes) = (shake, flashes, flashes);
    }

    /// Call after every tick.
    pub fn after_tick(&mut self, sim: &Sim) {
        self.extractor.after_tick(sim);
        self.effects.after_tick(sim);
        self.extractor.clip_events().for_each(|event| self.effects.clip_event(sim, event));
        self.hud.after_tick(sim);
        let (rules, is_near) = (&*sim.setup().rules, |at: Vec3| at.distance(sim.view().hero().position) < FELT_M);
        for event in sim.events() {
            match *event {
                Event::Hurt { kind: CreatureKind::HERO, is_lingering: false, .. } => self.camera.shake(WOUND_SHAKE_M),
                Event::Hurt { is_heavy: true, .. } => self.camera.shake(HEAVY_HIT_SHAKE_M),
                Event::Struck { ability, shape: Some(_), at, .. }
                    if is_near(at) && rules[ability].blow.is_heavy() && !rules[ability].sweeps() =>
                {
                    self.camera.shake(HEAVY_HIT_SHAKE_M * (rules[ability].blow.damage.0 / HEAVY_DAMAGE).min(1.5))
                }
                Event::Crashed { at, .. } if is_near(at) => self.camera.shake(HEAVY_HIT_SHAKE_M),
                Event::PhaseBegan { .. } => self.camera.shake(BOSS_SHAKE_M),
                Event::Died { kind, .. } if rules.boss(kind).is_some() => self.camera.shake(BOSS_SHAKE_M),
                Event::Restarted => self.camera.cut_to(sim.view().hero().position),
                _ => {}
            }
        }
    }

    /// Moves on by `seconds`, to `between` of the way from the tick before to the latest.
    pub fn advance(&mut self, sim: &Sim, between: f32, seconds: f32) {
        self.between = between;
        self.seconds = (sim.view().tick as f64 - 1.0 + f64::from(between)).max(0.0) * f64::from(TICK_SECONDS);
        let hero = self.hero(sim);
        self.camera.follow(hero, seconds);
        let rules = &*sim.setup().rules;
        let boss = sim.view().boss(rules).map(|boss| boss.position + Vec3::Y * rules[boss.kind].height.0 * 0.45 - hero);
        self.camera.take_in(boss, seconds);
        self.linger(sim, 0.0);
    }

    /// Lets fires and weather run on by `seconds`, with no tick.
    pub fn linger(&mut self, sim: &Sim, seconds: f32) {
        self.seconds += f64::from(seconds);
        let (hero, between) = (self.hero(sim), self.between);
        let frustum = Frustum::new(self.viewpoint().clip_from_world(self.picture_size));
        self.effects.advance(self.seconds, &frustum, hero, &mut Posed { extractor: &mut self.extractor, between });
    }

    /// Builds the frame that [`advance`](Self::advance) came to.
    pub fn extract(&mut self, sim: &Sim, picture_size: UVec2) {
        let hero = self.hero(sim);
        self.list.clear();
        self.list.camera = self.viewpoint();
        (self.list.seconds, self.picture_size) = (self.seconds as f32, picture_size.as_vec2());
        let frustum = Frustum::new(self.list.camera.clip_from_world(picture_size.as_vec2()));
        self.extractor.draw(&mut self.list, (sim.view(), &frustum), self.between, self.hovered);
        self.effects.draw(&mut self.list, sim, hero, self.picture_size.x / self.picture_size.y, |model| {
            self.extractor.mesh_of(model)
        });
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
    pub fn show_hud(&mut self, context: &egui::Context, sim: &Sim, controls: &input::Controls) {
        let position_of = |id| self.extractor.position_of(id, self.between);
        let frame = HudFrame {
            sim,
            controls,
            camera: *self.list.viewpoint(),
            seconds: self.list.seconds,
            hovered: self.hovered,
            position_of: &position_of,
        };
        self.hud.show(context, &frame);
    }

    /// That of a model, in the draw list's scenery.
    pub fn mesh_of(&self, model: &asset_id::ModelId) -> Option<draw_list::MeshHandle> {
        self.extractor.mesh_of(model)
    }

    /// Which instance of the scenery one of the level's props is, unless it is drawn anew each frame.
    pub fn still_instance_of(&self, prop: usize) -> Option<u32> {
        self.extractor.still_instance_of(prop)
    }

    fn viewpoint(&self) -> Camera {
        self.lens.unwrap_or_else(|| self.camera.camera())
    }

    fn hero(&self, sim: &Sim) -> Vec3 {
        let hero = sim.view().hero();
        self.extractor.position_of(hero.id, self.between).unwrap_or(hero.position)
    }
}

//! From events, states and fittings to effects and the names of sounds, by their tables of events.
//!
//! It names no effect, creature or ability itself. Effects run on the simulation's clock, so they pause with it.

mod cues;
mod extras;
mod followers;
mod happenings;
mod placed;
mod preview;
mod signs;
mod staging;
mod traces;

use std::sync::Arc;

use asset_id::EffectId;
use asset_load::Visuals;
use cues::Cues;
use determinism::TICK_SECONDS;
use draw_list::{DrawList, MeshHandle};
use effect::Library;
pub use followers::Anchors;
use geometry::Frustum;
use glam::Vec3;
use particles_cpu::{Handle, Place, Player};
pub use preview::Preview;
use signs::Signs;
use sim::{Actor, Event, Sim};
use staging::Staging;
use traces::Traces;

/// The effects that are playing, and what they have left on the ground.
struct Stage {
    library: Arc<Library>,
    player: Player,
    traces: Traces,
    played: u32,
}

impl Stage {
    fn new(library: &Arc<Library>, now: f64) -> Self {
        Self {
            library: Arc::clone(library),
            player: Player::new(Arc::clone(library), now),
            traces: Traces::default(),
            played: 0,
        }
    }

    fn play(&mut self, name: &EffectId, place: Place, started_at: f64) -> Option<Handle> {
        if let Some(decal) = &self.library.effect(name)?.0.decal {
            self.traces.leave(decal, place, started_at as f32);
        }
        self.played = self.played.wrapping_add(1);
        self.player.play(name, place, started_at, self.played.wrapping_mul(0x2545_F491))
    }
}

pub struct Effects {
    /// Scales brief lights, and the red of her wounds.
    pub flashes: f32,
    stage: Stage,
    staging: Staging,
    cues: Cues,
    signs: Signs,
}

/// The start of the latest tick. What it caused starts then, so that its first frame already shows it.
fn tick_start(sim: &Sim) -> f64 {
    sim.view().tick.saturating_sub(1) as f64 * f64::from(TICK_SECONDS)
}

impl Effects {
    pub fn new(sim: &Sim, visuals: &Visuals) -> Self {
        let (level, stage) = (&sim.setup().level, Stage::new(&visuals.effects, tick_start(sim)));
        let exit = visuals.ground_at(level.exit.at);
        let mut effects = Self {
            flashes: 1.0,
            stage,
            staging: Staging::new(level, visuals),
            cues: Cues::new([&visuals.events, &visuals.sound_events], exit),
            signs: Signs::new(exit),
        };
        effects.restart(sim);
        effects
    }

    /// Ends whatever events have started, and starts the level's own effects anew.
    pub fn restart(&mut self, sim: &Sim) {
        self.stage = Stage::new(&self.stage.library, tick_start(sim));
        self.staging.start(&mut self.stage, sim.view().hero().position, tick_start(sim));
        self.cues.forget();
        self.signs.forget();
    }

    /// Plays an effect that no event asked for. Returns whether there is one of that name.
    pub fn play(&mut self, name: &EffectId, at: Vec3, sim: &Sim) -> bool {
        self.stage.play(name, Place::at(at), tick_start(sim)).is_some()
    }

    pub fn after_tick(&mut self, sim: &Sim) {
        if sim.events().contains(&Event::Restarted) {
            self.restart(sim);
        }
        self.cues.after_tick(&mut self.stage, sim, tick_start(sim));
        self.signs.after_tick(sim, tick_start(sim) as f32);
    }

    /// Call for each event that a creature's clip passed in the latest tick, with its name and its place.
    pub fn clip_event(&mut self, sim: &Sim, event: (&Actor, &str, Vec3)) {
        self.cues.clip_event(&mut self.stage, &sim.setup().rules, event, tick_start(sim));
    }

    /// The sounds that are due by the latest tick, each with its place.
    pub fn take_sounds(&mut self, sim: &Sim) -> impl Iterator<Item = (EffectId, Vec3)> {
        let now = tick_start(sim);
        self.cues.sounds.extract_if(.., move |(.., due)| *due <= now).map(|(sound, at, _)| (sound, at))
    }

    /// Shows where the player has sent the hero.
    pub fn mark_destination(&mut self, at: Vec3, sim: &Sim) {
        self.signs.mark_destination(at, tick_start(sim) as f32);
    }

    /// Moves on to `now`, with the hero at `hero`. Emitters outside `frustum` may sleep.
    pub fn advance(&mut self, now: f64, frustum: &Frustum, hero: Vec3, anchors: &mut impl Anchors) {
        self.staging.advance(&mut self.stage, hero, now);
        self.cues.follow(&mut self.stage, anchors);
        self.stage.player.advance(now, frustum);
        debug_lines::draw("emitters", |pen| {
            for (bounds, is_awake) in self.stage.player.bounds() {
                pen.colour(if is_awake { [255, 150, 60] } else { [110, 110, 160] }).bounds(bounds);
            }
        });
    }

    /// Adds to `list`, whose camera and time are set. `aspect` is the picture's width over its height.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        sim: &Sim,
        hero: Vec3,
        aspect: f32,
        mesh_of: impl Fn(&asset_id::ModelId) -> Option<MeshHandle>,
    ) {
        puffin::profile_scope!("effects");
        self.staging.draw(list, aspect);
        self.stage.traces.draw(list);
        self.stage.player.publish(list, mesh_of);
        self.stage.player.playing().iter().for_each(|playing| extras::draw(playing, self.flashes, list));
        self.signs.draw(list, sim, hero, self.flashes);
    }
}

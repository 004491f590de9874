//! One effect by itself.

use std::sync::Arc;

use asset_id::{EffectId, ModelId};
use draw_list::{DrawList, MeshHandle};
use effect::Library;
use geometry::Frustum;
use glam::Vec3;
use particles_cpu::{Place, Player};

use crate::{Stage, extras};

/// Plays it at the origin from time zero, as the game would.
pub struct Preview(Stage);

impl Preview {
    pub fn new(library: &Arc<Library>, effect: &EffectId, height_m: f32) -> Self {
        let mut stage = Stage::new(library, 0.0);
        stage.play(effect, Place::new(glam::Affine3A::from_translation(Vec3::Y * height_m), 0.0), 0.0);
        Self(stage)
    }

    pub fn advance(&mut self, now: f64) {
        self.0.player.advance(now, &Frustum::EVERYTHING);
    }

    pub fn player(&self) -> &Player {
        &self.0.player
    }

    /// Adds to `list`, whose time is set.
    pub fn draw(&mut self, list: &mut DrawList, mesh_of: impl Fn(&ModelId) -> Option<MeshHandle>) {
        self.0.traces.draw(list);
        self.0.player.publish(list, mesh_of);
        self.0.player.playing().iter().for_each(|playing| extras::draw(playing, 1.0, list));
    }
}

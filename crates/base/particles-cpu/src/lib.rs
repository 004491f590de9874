//! Plays effects: decides what each emitter gives off and when, and moves the processor's particles.
//!
//! A particle's time of birth follows from its number, and it is born where the effect was then and already as old
//! as it should be. So neither the frame rate nor a sleep off screen shows. Once pools have grown, nothing allocates.
//!
//! ```
//! use std::sync::Arc;
//!
//! use effect::{Effect, Library};
//! use geometry::Frustum;
//! use particles_cpu::{Place, Player};
//!
//! let name = asset_id::EffectId::new("drip").unwrap();
//! let drip = Effect::parse("version = 1\n[[emitters]]\nrate = 10\nlife = 1\ngravity = 9.8").unwrap();
//! let mut player = Player::new(Arc::new(Library::new([(name.clone(), drip)], |_| None).unwrap()), 0.0);
//! player.play(&name, Place::at(glam::Vec3::ZERO), 0.0, 7);
//! player.advance(5.05, &Frustum::EVERYTHING);
//! assert_eq!(player.particles().count(), 10);
//! ```

mod emission;
mod player;
mod pool;
mod running;

use glam::{Affine3A, Vec3};
pub use player::{Handle, Player, Playing};

/// Where an effect is.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Place {
    pub world_from_effect: Affine3A,
    /// The height of the ground under it.
    pub floor: f32,
}

impl Place {
    pub fn new(world_from_effect: Affine3A, floor: f32) -> Self {
        Self { world_from_effect, floor }
    }

    /// Standing on the ground there.
    pub fn at(position: Vec3) -> Self {
        Self::new(Affine3A::from_translation(position), position.y)
    }

    pub fn position(&self) -> Vec3 {
        self.world_from_effect.translation.into()
    }
}

use std::sync::Arc;

use asset_id::EffectId;
use draw_list::{DrawList, Scenery};
use effect::{Effect, Library};
use geometry::Frustum;
use glam::Vec3;
use particles_cpu::{Place, Player};

use crate::Scene;

const CLOUD: &str = r##"version = 1
[[emitters]]
system = "gpu"
rate = 500000
life = 2
shape = { kind = "sphere", radius = 10 }
speed = 2
gravity = 2
size = 0.08
colour = [[0, "#FFD060"], [0.5, "#FF5020"], [1, "#3040C0"]]
alpha = [[0, 0.9], [1, 0.1]]"##;

/// A million live particles on the GPU, blended by alpha and sorted.
pub fn particles() -> Scene {
    let name = EffectId::new("cloud").expect("that is a name");
    let cloud = Effect::parse(CLOUD).expect("the scene's own effect is sound");
    let mut scenery = Scenery::default();
    scenery.effects = Arc::new(Library::new([(name.clone(), cloud)], |_| None).expect("one emitter is not too many"));
    let mut player = Player::new(Arc::clone(&scenery.effects), 0.0);
    player.play(&name, Place::at(Vec3::Y * 10.0), -2.0, 1);
    let animate = move |list: &mut DrawList| {
        player.advance(list.seconds.into(), &Frustum::EVERYTHING);
        player.publish(list, |_| None);
    };
    Scene::new(scenery, 40.0, Box::new(animate))
}

use determinism::StableId;
use geometry::Ray;
use glam::Vec3;
use sim::Sim;

/// An enemy is this much wider to the cursor than to the world.
const PICK_MARGIN_M: f32 = 0.3;

/// What the cursor is over.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pointing {
    /// The nearest walkable point that the ray hits; failing that, where it crosses the hero's level.
    pub ground: Vec3,
    /// Where a blow should go: the enemy if there is one, or else the ground.
    pub aim: Vec3,
    pub enemy: Option<StableId>,
}

impl Pointing {
    /// `ray` goes from the camera through the cursor.
    pub fn new(ray: &Ray, sim: &Sim) -> Self {
        let (setup, hero) = (sim.setup(), sim.view().hero().position);
        let on_her_level = || ray.hit_level(hero.y).map_or(hero, |distance| ray.at(distance));
        let ground = setup.navmesh().pick(ray).map_or_else(on_her_level, |hit| hit.position);
        let misses = sim.view().enemies().iter().filter_map(|enemy| {
            let creature = &setup.rules[enemy.kind];
            let miss = ray.distance_to_segment(
                enemy.position + Vec3::Y * creature.radius.0,
                enemy.position + Vec3::Y * creature.height.0,
            );
            (miss <= creature.radius.0 + PICK_MARGIN_M).then_some((miss, enemy))
        });
        let enemy = misses.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, enemy)| enemy);
        Self { ground, aim: enemy.map_or(ground, |enemy| enemy.position), enemy: enemy.map(|enemy| enemy.id) }
    }
}

use determinism::StableId;
use draw_list::Camera;
use geometry::{Ray, plan};
use glam::{Vec2, Vec3};
use sim::{Actor, Sim};

/// An enemy is this much wider to the cursor than to the world.
const PICK_MARGIN_M: f32 = 0.3;
/// A stick aims this far ahead, unless it finds an enemy within this distance and this angle.
const STICK_REACH_M: f32 = 7.0;
const ASSIST_M: f32 = 10.0;
const ASSIST_RADIANS: f32 = 0.5;
/// An enemy at her elbow may be this much farther off the line, and all round her if no stick is tilted.
const ELBOW: (f32, f32) = (3.0, 0.8);

/// What the player is aiming at.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pointing {
    /// The nearest walkable point that the cursor is over; failing that, where it crosses the hero's level.
    pub ground: Vec3,
    /// Where a blow should go: the enemy if there is one, or else the ground.
    pub aim: Vec3,
    pub enemy: Option<StableId>,
    pub(crate) hero: Vec3,
    /// Up the screen, in the plan.
    pub(crate) up: Vec2,
}

fn targets(sim: &Sim) -> impl Iterator<Item = &Actor> {
    sim.view().enemies().iter().filter(|enemy| !sim.setup().rules[enemy.kind].harmless)
}

/// A direction on the screen, with Y up, as one in the plan.
pub(crate) fn on_ground(way: Vec2, up: Vec2) -> Vec2 {
    up * way.y + up.perp() * way.x
}

impl Pointing {
    fn new(ground: Vec3, enemy: Option<&Actor>, camera: &Camera, sim: &Sim) -> Self {
        let (hero, up) = (sim.view().hero().position, plan::of(camera.forward()).normalize_or(Vec2::NEG_Y));
        Self { ground, aim: enemy.map_or(ground, |enemy| enemy.position), enemy: enemy.map(|enemy| enemy.id), hero, up }
    }

    /// For a cursor that is on the label of something that lies there.
    pub fn at_label(self, ground: Vec3) -> Self {
        Self { ground, aim: ground, enemy: None, ..self }
    }

    /// `ray` goes from the camera through the cursor.
    pub(crate) fn by_cursor(ray: &Ray, camera: &Camera, sim: &Sim) -> Self {
        let (setup, hero) = (sim.setup(), sim.view().hero().position);
        let on_her_level = || ray.hit_level(hero.y).map_or(hero, |distance| ray.at(distance));
        let ground = setup.navmesh().pick(ray).map_or_else(on_her_level, |hit| hit.position);
        let misses = targets(sim).filter_map(|enemy| {
            let [radius, height] =
                [setup.rules[enemy.kind].radius.0, setup.rules[enemy.kind].height.0].map(|size| size * enemy.size);
            let miss = ray
                .distance_to_segment(enemy.position + Vec3::Y * radius.min(height), enemy.position + Vec3::Y * height);
            (miss <= radius + PICK_MARGIN_M).then_some((miss, enemy))
        });
        Self::new(ground, misses.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, enemy)| enemy), camera, sim)
    }

    /// Along a stick, or without one the way that she faces, drawn toward the likeliest enemy in sight.
    pub(crate) fn by_stick(stick: Vec2, camera: &Camera, sim: &Sim) -> Self {
        let (setup, hero) = (sim.setup(), sim.view().hero());
        let tilted = on_ground(stick, plan::of(camera.forward()).normalize_or(Vec2::NEG_Y)).try_normalize();
        let way = tilted.unwrap_or(hero.facing);
        let likely = targets(sim).filter_map(|enemy| {
            let (to, distance) = plan::of(enemy.position - hero.position).normalize_and_length();
            let (off, gap) = (way.angle_to(to).abs(), distance - setup.rules[enemy.kind].radius.0);
            let slack = if gap > ELBOW.0 { 0.0 } else { tilted.map_or(std::f32::consts::PI, |_| ELBOW.1) };
            (gap < ASSIST_M && off <= ASSIST_RADIANS + slack && setup.is_in_sight(hero.position, enemy.position))
                .then_some((gap + off * 4.0, enemy))
        });
        let enemy = likely.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, enemy)| enemy);
        Self::new(hero.position + plan::lift(way * STICK_REACH_M, 0.0), enemy, camera, sim)
    }
}

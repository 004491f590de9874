use std::cell::RefCell;
use std::sync::Arc;

use animation::{Pose, Rig};
use blockers::Blockers;
use flecs_ecs::prelude::*;
use gear::{Gear, Outfit};
use geometry::plan;
use glam::{Vec2, Vec3};
use level::{FixtureBody, Level};
use navmesh_core::{Location, NavMesh};
use navmesh_search::{Corridor, Roadmap, Search};
use rules::{AbilityKind, CreatureKind, Difficulty, Rules};

use crate::ClosedDoors;

/// Shots, sight, charges and flight pass over whatever is lower than this.
const CLEARED_M: f32 = 0.65;
/// Ground that is farther above or below is another floor.
const SAME_FLOOR_M: f32 = 2.5;
/// A landing is looked for at every this much of the way back.
const LANDING_STEP_M: f32 = 0.3;

/// A place in a level's course, by names alone, so that it still means something when the level has changed.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Resume {
    pub at: Vec3,
    /// The signals that are done. Triggers come last, in the order in which they fired.
    pub done: Vec<String>,
    /// The dead enemies of packs that are not done.
    pub dead: Vec<String>,
    /// The chests that have paid, whether or not they count as done.
    pub looted: Vec<String>,
    pub kills: u32,
}

/// All that a run depends on, apart from its commands. It never changes.
#[derive(Component, Clone, Debug)]
pub struct Setup {
    pub rules: Arc<Rules>,
    pub level: Arc<Level>,
    pub roadmap: Roadmap,
    /// By kind of creature, for the blows that follow a joint. One that is missing or empty has no such blows.
    pub rigs: Arc<[Rig]>,
    /// The foot and the radius of each prop that breaks.
    pub breakables: Arc<[(Vec3, f32)]>,
    /// Where each of the level's fixtures stands, and what it blocks.
    pub fixtures: Arc<[FixtureBody]>,
    pub blockers: Arc<Blockers>,
    pub seed: u64,
    /// What the rules were scaled by.
    pub difficulty: Difficulty,
    /// What she starts with. Set it through [`Setup::equip`].
    pub gear: Arc<Gear>,
    /// What her gear adds up to: at the start, or in [`Setup::now`] at that moment.
    pub outfit: Outfit,
    /// Where in the level she starts, if not at its beginning.
    pub resume: Option<Arc<Resume>>,
    /// No blow takes anyone's last point of health. For benchmarks.
    pub nobody_dies: bool,
}

impl Setup {
    pub fn new(rules: Arc<Rules>, level: Arc<Level>, roadmap: Roadmap, seed: u64) -> Self {
        let (rigs, breakables, blockers) = Default::default();
        let (difficulty, gear, resume) = <(_, Arc<Gear>, _)>::default();
        let outfit = Outfit::of(&gear, &rules);
        let foot = |at: Vec2| roadmap.mesh().under(at).map_or(plan::lift(at, 0.0), |ground| ground.position);
        let fixtures = level.fixtures.iter().map(|fixture| FixtureBody::passable(foot(fixture.at))).collect();
        Self {
            fixtures,
            rules,
            level,
            roadmap,
            rigs,
            breakables,
            blockers,
            seed,
            difficulty,
            gear,
            outfit,
            resume,
            nobody_dies: false,
        }
    }

    pub fn equip(&mut self, gear: Gear) {
        (self.outfit, self.gear) = (Outfit::of(&gear, &self.rules), Arc::new(gear));
    }

    pub fn full_health(&self, kind: CreatureKind) -> f32 {
        if kind == CreatureKind::HERO { self.outfit.health(&self.rules) } else { self.rules[kind].health.0 }
    }

    /// That of `world`, for a module to keep.
    pub fn of(world: &World) -> Self {
        world.get::<&Self>(Self::clone)
    }

    /// The same, with its doors and her outfit as they are in `world` at this moment.
    pub fn now(&self, world: &World) -> Self {
        let mut setup = self.clone();
        setup.roadmap.set_closed_doors(world.get::<&ClosedDoors>(|closed| closed.0));
        setup.outfit = world.get::<&crate::Worn>(|worn| worn.0);
        setup
    }

    pub fn navmesh(&self) -> &NavMesh {
        self.roadmap.mesh()
    }

    /// The share of the way between two points of the ground at which a wall or a closed door stops a disc.
    pub fn first_wall(&self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let (lift, closed) = (Vec3::Y * CLEARED_M, self.navmesh().closed_doors());
        self.blockers.sweep(from + lift, to + lift, radius, |door| closed.contains(door))
    }

    /// Whether one point of the ground can be seen from another.
    pub fn is_in_sight(&self, from: Vec3, to: Vec3) -> bool {
        self.first_wall(from, to, 0.0).is_none()
    }

    /// The walkable ground right at, above or below a point.
    pub fn ground_at(&self, point: Vec3) -> Option<Location> {
        let found = self.navmesh().locate(point, SAME_FLOOR_M)?;
        (plan::of(found.position).distance_squared(plan::of(point)) < 1e-4).then_some(found)
    }

    /// Finds a place of the level: on its highest floor, beside a fixture that stands on it, or on the nearest ground.
    pub fn locate(&self, place: Vec2) -> Location {
        let mesh = self.navmesh();
        if let Some(foot) = FixtureBody::foot_over(&self.fixtures, place)
            && let Some(beside) = mesh.nearest(foot, f32::INFINITY)
        {
            return beside;
        }
        let anywhere = || Location { position: mesh.corners(0)[0], triangle: 0 };
        mesh.under(place).or_else(|| mesh.nearest(plan::lift(place, 0.0), f32::INFINITY)).unwrap_or_else(anywhere)
    }

    /// How far a disc gets that crosses pits on its way from `from` by `step`: the last place before any wall that
    /// it could also have walked to. The flag says whether a wall ended it there.
    pub fn landing(&self, from: Location, step: Vec2, radius: f32) -> (Location, bool) {
        let (mesh, start) = (self.navmesh(), plan::of(from.position));
        let level = from.position + plan::lift(step, 0.0);
        let end = self.ground_at(level).map_or(level, |ground| ground.position);
        let wall = self.first_wall(from.position, end, radius);
        let (length, mut search, mut way) =
            (step.length() * wall.unwrap_or(1.0), Search::default(), Corridor::default());
        let (end, direction) = (from.position.lerp(end, wall.unwrap_or(1.0)), step.normalize_or_zero());
        for back in (0..=(length / LANDING_STEP_M) as u32).map(|steps| steps as f32 * LANDING_STEP_M) {
            let ground = self.ground_at(end - plan::lift(direction * back, 0.0));
            let Some(ground) = ground.filter(|&at| mesh.clearance_m(at, radius) >= radius * 0.9) else { continue };
            let walks = || mesh.trace(from, start + direction * (length - back), |_| {}) == Some(ground.triangle);
            let mut goes_round = || {
                search.find(&self.roadmap, from, ground, radius, &mut way);
                way.is_complete()
            };
            if walks() || (mesh.island(ground.triangle) == mesh.island(from.triangle) && goes_round()) {
                return (ground, wall.is_some() && back < 1.0);
            }
        }
        (from, wall.is_some() && length < 1.0)
    }

    /// Where an ability's clip has a joint at some progress, from the creature's feet. Nothing that is only for
    /// show moves it.
    pub fn joint_offset(
        &self,
        (kind, ability): (CreatureKind, AbilityKind),
        joint: &str,
        progress: f32,
        aim: Vec2,
    ) -> Option<Vec3> {
        // Only its memory is kept from call to call.
        thread_local!(static POSE: RefCell<Pose> = RefCell::default());
        let rig = self.rigs.get(kind.index())?;
        let clip = rig.clip(&self.rules[ability].clip).or_else(|| rig.clip("attack"))?;
        let joint = rig.joint_named(joint)?;
        let offset = POSE.with_borrow_mut(|pose| {
            pose.sample(rig, Some(clip), clip.seconds_at_progress(progress));
            pose.model_from_joint(rig, joint).translation
        });
        Some(plan::lift(aim * offset.z - aim.perp() * offset.x, offset.y))
    }
}

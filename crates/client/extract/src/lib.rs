//! From views and events to the meshes of a draw list: scenery, animated creatures, the dead, trails and telegraphs.
//!
//! State advances once a tick. A frame is a pure function of that state and of how far it lies between the last
//! two ticks, so the frame rate changes nothing.

mod breakables;
mod dead;
mod doors;
mod fixtures;
mod ghost;
mod look;
mod loot;
mod marks;
mod pools;
mod props;
mod puppet;
mod remains;
mod tentacle;
mod things;
mod trail;

use std::collections::BTreeMap;
use std::sync::Arc;

use animation::Pose;
use asset_id::ModelId;
use asset_load::Visuals;
use dead::{Corpse, Dead, Graveyard};
use determinism::{StableId, TICK_SECONDS};
use draw_list::{Decal, DecalKind, DrawList, Hole, Instance, MeshHandle};
use effect::EventTable;
use geometry::{Frustum, plan};
use ghost::{Ghost, TICKS_BETWEEN_GHOSTS};
use glam::{Affine3A, Vec2, Vec3};
use look::Look;
use props::{OUTLINE_STRENGTH, Props};
use puppet::Puppet;
use rayon::prelude::*;
use remains::Remains;
use rules::{CreatureKind, Death};
use sim::{Actor, Event, Setup, Sim};
use things::Things;

const HOVER_OUTLINE: Vec3 = Vec3::new(1.0, 0.06, 0.03);
/// What a frozen creature gives off, and how much of its own colour it loses.
const FROST: (Vec3, f32) = (Vec3::new(0.05, 0.16, 0.3), 0.75);
/// A boss is hit so often, and is so large, that it flashes only this share as brightly.
const BOSS_FLASH: f32 = 0.25;
/// A creature that is taller opens where it hides the hero, as a wall does.
const GIANT_M: f32 = 4.5;
/// Around the hero, as a share of her height.
const HOLE_RADIUS: f32 = 1.0;
/// A creature this far outside the view can still throw a lamp's shadow into it.
const LAMP_SHADOW_REACH_M: f32 = 6.0;

/// A creature farther from the hero is never in view, and keeps its last pose.
const ANIMATED_M: f32 = 40.0;
/// The hero looks at the nearest enemy within this.
const NOTICED_M: f32 = 8.0;
const PUPPETS_PER_TASK: usize = 64;
/// The ground darkens under a creature, out to this many times its radius.
const SHADE_RADIUS: f32 = 2.4;
const FOOT_SHADE_RADIUS: f32 = 0.8;

/// Memory for posing.
#[derive(Default)]
struct Scratch {
    pose: Pose,
    skin: Vec<Affine3A>,
}

pub struct Extractor {
    /// Scales the flashes of those who are hurt.
    pub flashes: f32,
    setup: Setup,
    props: Props,
    table: Arc<EventTable>,
    /// Of the creatures that can appear.
    looks: BTreeMap<CreatureKind, Look>,
    things: Things,
    /// In order of id.
    puppets: Vec<Puppet>,
    dead: Graveyard,
    ghosts: Vec<Ghost>,
    scratch: Scratch,
}

impl Extractor {
    pub fn new(sim: &Sim, visuals: &Visuals) -> Self {
        let (setup, mut looks) = (sim.setup().clone(), BTreeMap::new());
        let props = Props::new(&setup.level, visuals, |meshes, scenery| {
            for (kind, name) in setup.rules.creatures() {
                let (creature, body) =
                    (&setup.rules[kind], visuals.events.bodies.get(name).cloned().unwrap_or_default());
                let model = visuals.models.get(&creature.model).map(|model| (model, meshes[&creature.model]));
                looks.extend(model.map(|model| (kind, Look::new(model, body, creature.death, scenery))));
            }
        });
        let (table, (puppets, things, dead, ghosts, scratch)) = (Arc::clone(&visuals.events), Default::default());
        let mut extractor = Self { flashes: 1.0, setup, props, table, looks, things, puppets, dead, ghosts, scratch };
        extractor.after_tick(sim);
        extractor
    }

    /// Goes over to another run of the same level.
    pub fn restart(&mut self, sim: &Sim) {
        (self.puppets, self.dead, self.ghosts) = Default::default();
        self.after_tick(sim);
    }

    pub fn after_tick(&mut self, sim: &Sim) {
        puffin::profile_scope!("animate");
        let (view, now) = (sim.view(), sim.view().tick as f32 * TICK_SECONDS);
        for event in sim.events() {
            match *event {
                Event::Restarted => (self.puppets, self.dead) = Default::default(),
                Event::Hurt { victim, is_lingering: false, .. } => {
                    self.find(victim).into_iter().for_each(|at| self.puppets[at].hurt_at = now)
                }
                Event::Died { victim, direction, is_heavy, was_frozen, .. } => {
                    self.bury(victim, direction, [is_heavy, was_frozen], now)
                }
                Event::Swallowed { corpse, .. } => self.dead.0.retain(|dead| dead.id != Some(corpse)),
                Event::Broke { index, direction, .. } => {
                    self.dead.0.extend(self.props.breakables.smash(index, direction, self.setup.navmesh(), now))
                }
                _ => {}
            }
        }
        self.props.breakables.broken.clone_from(&view.broken);
        self.setup.roadmap.set_closed_doors(view.closed_doors);
        for (number, door) in (0..=u8::MAX).zip(&mut self.props.doors) {
            door.set(!view.closed_doors.contains(number), if view.tick == 0 { f32::MIN } else { now });
        }
        for (fixture, &is_done) in self.props.fixtures.iter_mut().zip(&view.story.done[self.setup.level.packs.len()..])
        {
            fixture.iter_mut().for_each(|fixture| fixture.used_at = fixture.used_at.or(Some(now)).filter(|_| is_done));
        }
        self.dead.sweep(now);
        self.things.follow(view, &self.setup.rules, &self.table, &self.props.meshes);
        self.follow(view);
        self.animate(view, now);
        self.leave_ghosts(now);
    }

    fn find(&self, id: StableId) -> Option<usize> {
        self.puppets.binary_search_by_key(&id, |puppet| puppet.actor.id).ok()
    }

    /// Gives each creature that is to be seen a puppet, and tells that what it has done.
    fn follow(&mut self, view: &sim::View) {
        let rules = &*self.setup.rules;
        self.puppets.retain(|puppet| view.actor(puppet.actor.id).is_some_and(|actor| actor.kind == puppet.actor.kind));
        let is_seen = |actor: &&Actor| {
            self.looks.contains_key(&actor.kind) && (actor.health > 0.0 || rules[actor.kind].death == Death::Fall)
        };
        for actor in view.actors.iter().filter(is_seen) {
            let at = self.puppets.binary_search_by_key(&actor.id, |puppet| puppet.actor.id).unwrap_or_else(|at| {
                self.puppets.insert(at, Puppet::new(*actor, &self.looks[&actor.kind].model.rig));
                at
            });
            self.puppets[at].follow(*actor, rules);
        }
    }

    fn animate(&mut self, view: &sim::View, now: f32) {
        let (setup, looks, hero) = (&self.setup, &self.looks, view.hero());
        let head = |actor: &Actor| actor.position + Vec3::Y * setup.rules[actor.kind].height.0 * 0.85;
        let away_m = |actor: &Actor| actor.position.distance(hero.position);
        let nearest = view
            .enemies()
            .iter()
            .filter(|enemy| away_m(enemy) < NOTICED_M && !setup.rules[enemy.kind].harmless)
            .min_by(|a, b| away_m(a).total_cmp(&away_m(b)));
        self.puppets.par_chunks_mut(PUPPETS_PER_TASK).for_each(|puppets| {
            puffin::profile_scope!("animate a batch");
            for puppet in puppets {
                let actor = puppet.actor;
                let watched = if actor.id == hero.id { nearest } else { actor.mood.is_alert.then_some(hero) };
                match away_m(&actor) < ANIMATED_M {
                    true => puppet.animate(&looks[&actor.kind].model.rig, setup, watched.map(head), now),
                    false => puppet.hold(),
                }
            }
        });
        for dead in &mut self.dead.0 {
            if let Corpse::Fallen(puppet) = &mut dead.corpse {
                let mut actor = puppet.actor;
                (actor.health, actor.cast) = (0.0, None);
                puppet.follow(actor, &setup.rules);
                puppet.animate(&looks[&actor.kind].model.rig, setup, None, now);
            }
        }
    }

    fn leave_ghosts(&mut self, now: f32) {
        let is_due = |cast: sim::Cast| {
            cast.dash_speed(&self.setup.rules).is_some() && cast.elapsed.is_multiple_of(TICKS_BETWEEN_GHOSTS)
        };
        for puppet in self.puppets.iter().filter(|puppet| puppet.actor.cast.is_some_and(is_due)) {
            let (Look { model, mesh, .. }, mut skin) = (&self.looks[&puppet.actor.kind], Vec::new());
            puppet.pose(0.0, &mut self.scratch.pose).append_skin(&model.rig, &mut skin);
            self.ghosts.push(Ghost { mesh: *mesh, world_from_model: puppet.world_from_model(0.0), skin, born_at: now });
        }
        self.ghosts.retain(|ghost| !ghost.is_over(now));
    }

    /// The events that creatures' clips passed in the latest tick, each with its name and its place.
    pub fn clip_events(&self) -> impl Iterator<Item = (&Actor, &str, Vec3)> {
        let fallen = self
            .dead
            .0
            .iter()
            .filter_map(|dead| if let Corpse::Fallen(puppet) = &dead.corpse { Some(&**puppet) } else { None });
        self.puppets
            .iter()
            .chain(fallen)
            .flat_map(|puppet| puppet.events.iter().map(|(name, at)| (&puppet.actor, name.as_str(), *at)))
    }

    fn bury(&mut self, id: StableId, direction: Vec2, [is_heavy, was_frozen]: [bool; 2], now: f32) {
        let rules = &*self.setup.rules;
        // A hero who falls stays in the simulation, and goes on as a puppet.
        let stays = |at: usize| {
            self.puppets[at].actor.kind == CreatureKind::HERO && rules[CreatureKind::HERO].death == Death::Fall
        };
        let Some(puppet) = self.find(id).filter(|&at| !stays(at)).map(|at| self.puppets.remove(at)) else { return };
        let (look, place, mut skin) = (&self.looks[&puppet.actor.kind], puppet.world_from_model(1.0), Vec::new());
        puppet.pose(1.0, &mut self.scratch.pose).append_skin(&look.model.rig, &mut skin);
        let push = direction * if is_heavy { 3.4 } else { 1.7 };
        let shatter =
            look.body.shatter.filter(|_| is_heavy).or(was_frozen.then(|| look.body.shatter.unwrap_or_default()));
        let corpse = if shatter.is_none() && look.scatters {
            let mesh = (look.mesh, &*look.model.mesh);
            Corpse::Scattered(Remains::scatter(mesh, place, &skin, push, id.0.into(), self.setup.navmesh()))
        } else if shatter.is_none() && look.model.rig.clip("death").is_some() {
            Corpse::Fallen(Box::new(puppet))
        } else {
            let (how, push) = (shatter.unwrap_or_default(), plan::lift(push * 1.3, 2.0));
            Corpse::Shattered { instance: Instance::new(look.mesh, place), skin, how, push }
        };
        self.dead.0.push_back(Dead {
            id: Some(id),
            corpse,
            centre: place.translation.into(),
            died_at: now,
            flash: if was_frozen { FROST.0 * 20.0 } else { look.flash() },
            burn: look.body.burn,
        });
    }

    /// Where a creature is drawn, `between` of the way from the tick before to the latest.
    pub fn position_of(&self, id: StableId, between: f32) -> Option<Vec3> {
        Some(self.puppets[self.find(id)?].position(between))
    }

    /// Where one of a creature's joints is drawn at that moment, or without a joint the whole creature or thing;
    /// then the height of the ground under it. If `is_level`, it faces as the creature does and not as the joint.
    pub fn place_of(
        &mut self,
        id: StableId,
        (joint, is_level): (Option<&str>, bool),
        between: f32,
    ) -> Option<(Affine3A, f32)> {
        let Some(at) = self.find(id) else { return self.things.place_of(id, between) };
        let puppet = &self.puppets[at];
        let rig = &self.looks[&puppet.actor.kind].model.rig;
        let model_from_joint = (joint.and_then(|name| rig.joint_named(name)))
            .map(|joint| puppet.pose(between, &mut self.scratch.pose).model_from_joint(rig, joint));
        let model_from_joint = model_from_joint.unwrap_or_default();
        let model_from_joint =
            if is_level { Affine3A::from_translation(model_from_joint.translation.into()) } else { model_from_joint };
        Some((puppet.world_from_model(between) * model_from_joint, puppet.position(between).y))
    }

    /// That of a prop, a creature or an effect.
    pub fn mesh_of(&self, model: &ModelId) -> Option<MeshHandle> {
        self.props.meshes.get(model).copied()
    }

    /// Which instance of the scenery one of the level's props is, unless it is drawn anew each frame.
    pub fn still_instance_of(&self, prop: usize) -> Option<u32> {
        self.props.still.binary_search(&prop).ok().map(|at| at as u32)
    }

    /// Adds to `list`, whose camera and time are set. `frustum` is that of its camera.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        (view, frustum): (&sim::View, &Frustum),
        between: f32,
        hovered: Option<StableId>,
    ) {
        puffin::profile_scope!("extract");
        let position_of = |actor: &Actor| self.position_of(actor.id, between).unwrap_or(actor.position);
        marks::draw(view, &self.setup.rules, between, position_of, list);
        self.things.draw(between, list);
        view.loot.iter().for_each(|loot| loot::draw(loot, &self.props.meshes, (frustum, between), list));
        let ice = self.table.ice.as_ref().and_then(|model| self.mesh_of(model));
        let Self { setup: Setup { rules, level, .. }, looks, scratch, flashes, .. } = self;
        list.environment.clone_from(&level.environment);
        self.props.draw(list, frustum, &mut scratch.pose);
        self.ghosts.iter().for_each(|ghost| ghost.draw(list));
        let sun_reach = 1.0 + 1.0 / list.environment.sun_pitch.0.to_radians().tan();
        for puppet in &self.puppets {
            let (actor, position, look) = (&puppet.actor, puppet.position(between), &looks[&puppet.actor.kind]);
            let height_m = rules[actor.kind].height.0;
            if !frustum.touches_sphere(position, (height_m * sun_reach).max(LAMP_SHADOW_REACH_M)) {
                continue;
            }
            let flash = look.flash()
                * *flashes
                * puppet.flash(list.seconds)
                * if rules.boss(actor.kind).is_some() { BOSS_FLASH } else { 1.0 };
            for instance in look.draw(puppet, between, &mut scratch.pose, list) {
                (instance.flash, instance.dim) = if actor.condition.is_frozen { FROST } else { (flash, 0.0) };
                (instance.is_punchable, instance.shows_through) =
                    (height_m > GIANT_M, actor.kind == CreatureKind::HERO);
                instance.outline = (hovered == Some(actor.id)).then_some(HOVER_OUTLINE * OUTLINE_STRENGTH);
            }
            if let Some(ice) = ice.filter(|_| actor.condition.is_frozen) {
                let scale =
                    Vec3::new(rules[actor.kind].radius.0 * 1.3, height_m * 0.55, rules[actor.kind].radius.0 * 1.3);
                list.instances.push(Instance::new(ice, puppet.world_from_model(between) * Affine3A::from_scale(scale)));
            }
            list.decals.push(Decal::new(
                DecalKind::Shade,
                position,
                rules[actor.kind].radius.0 * SHADE_RADIUS,
                Vec3::ZERO,
                0.0,
            ));
            for &[.., foot] in &look.model.rig.controls.legs {
                let at = Vec3::from(
                    (puppet.world_from_model(between) * scratch.pose.model_from_joint(&look.model.rig, foot))
                        .translation,
                );
                let radius_m = rules[actor.kind].radius.0 * FOOT_SHADE_RADIUS;
                list.decals.push(Decal::new(DecalKind::Shade, at.with_y(position.y), radius_m, Vec3::ZERO, 0.0));
            }
            trail::draw(puppet, look, rules, between, scratch, list);
            if actor.kind == CreatureKind::HERO {
                list.hole = Some(Hole::new(position + Vec3::Y * height_m * 0.5, height_m * HOLE_RADIUS));
            }
        }
        for dead in self.dead.0.iter().filter(|dead| frustum.touches_sphere(dead.centre, LAMP_SHADOW_REACH_M * 1.5)) {
            dead.draw(list, |puppet, list| {
                looks[&puppet.actor.kind].draw(puppet, between, &mut scratch.pose, list);
            });
        }
    }
}

//! From views and events to the meshes of a draw list: scenery, animated creatures, the dead, trails and telegraphs.
//!
//! State advances once a tick. A frame is a pure function of that state and of how far it lies between the last
//! two ticks, so the frame rate changes nothing.

mod breakables;
mod dead;
mod doors;
mod draw;
mod dynamic_prop;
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

use asset_id::ModelId;
use asset_load::Visuals;
use dead::{Corpse, Dead, Graveyard};
use determinism::{StableId, TICK_SECONDS};
use draw::{Batch, Scratch};
use draw_list::{Instance, MeshHandle};
use effect::EventTable;
use geometry::plan;
use ghost::{Ghost, TICKS_BETWEEN_GHOSTS};
use glam::{Affine3A, Vec2, Vec3};
use look::Look;
use props::Props;
use puppet::Puppet;
use rayon::prelude::*;
use remains::Remains;
use rules::{CreatureKind, Death};
use sim::{Actor, Event, Setup, Sim};
use things::Things;

/// What a frozen creature gives off, and how much of its own colour it loses.
const FROST: (Vec3, f32) = (Vec3::new(0.05, 0.16, 0.3), 0.75);
/// A creature this far outside the view can still throw a lamp's shadow into it.
const LAMP_SHADOW_REACH_M: f32 = 6.0;

/// A creature farther from the hero is never in view, and keeps its last pose.
const ANIMATED_M: f32 = 40.0;
/// The hero looks at the nearest enemy within this.
const NOTICED_M: f32 = 8.0;
const PUPPETS_PER_TASK: usize = 64;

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
    loot_meshes: BTreeMap<String, MeshHandle>,
    scratch: Scratch,
    /// The puppets that the latest frame drew.
    shown: Vec<usize>,
    batches: Vec<Batch>,
}

impl Extractor {
    pub fn new(sim: &Sim, visuals: &Visuals) -> Self {
        let (setup, mut looks) = (sim.setup().clone(), BTreeMap::new());
        let props = Props::new(&setup.level, visuals, |meshes, scenery| {
            for (kind, name) in setup.rules.creatures() {
                let (creature, body) =
                    (&setup.rules[kind], visuals.events.bodies.get(name).cloned().unwrap_or_default());
                let model = match visuals.resized_models.get(&kind) {
                    Some(model) => Some((model, scenery.add_mesh(Arc::clone(&model.mesh)))),
                    None => visuals.models.get(&creature.model).map(|model| (model, meshes[&creature.model])),
                };
                looks.extend(model.map(|model| (kind, Look::new(model, body, creature.death, scenery))));
            }
        });
        let (puppets, things, dead, ghosts, scratch, shown, batches) = Default::default();
        let (table, loot_meshes) = (Arc::clone(&visuals.events), loot::meshes(&props.meshes));
        let mut extractor = Self {
            flashes: 1.0,
            setup,
            props,
            table,
            looks,
            things,
            puppets,
            dead,
            ghosts,
            loot_meshes,
            scratch,
            shown,
            batches,
        };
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
        for (index, fixture) in self.props.fixtures.iter_mut().enumerate() {
            if let Some(fixture) = fixture {
                fixture.used_at = view.is_used(index).then(|| fixture.used_at.unwrap_or(now));
            }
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
            .flat_map(|puppet| puppet.events.iter().map(|(name, _, at)| (&puppet.actor, &**name, *at)))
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
}

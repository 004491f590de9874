//! From views and events to the meshes of a draw list: scenery, animated creatures, remains and telegraphs.
//!
//! State advances once a tick. A frame is a pure function of that state and of how far it lies between the last
//! two ticks, so the frame rate changes nothing.

mod ghost;
mod props;
mod puppet;
mod remains;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use animation::Pose;
use asset_load::{Model, Visuals};
use determinism::{StableId, TICK_SECONDS};
use draw_list::{DrawList, GroundMark, Hole, Instance, MeshHandle, Scenery};
use geometry::Frustum;
use ghost::{Ghost, TICKS_BETWEEN_GHOSTS};
use glam::Vec3;
use props::{OUTLINE_STRENGTH, Props};
use puppet::Puppet;
use remains::Remains;
use rules::{CreatureKind, Death};
use sim::{Event, Setup, Sim};

const HOVER_OUTLINE: Vec3 = Vec3::new(1.0, 0.06, 0.03);
/// Around the hero, as a share of her height.
const HOLE_RADIUS: f32 = 1.0;
const MOST_REMAINS: usize = 48;
/// A creature this far outside the view can still throw a lamp's shadow into it.
const LAMP_SHADOW_REACH_M: f32 = 6.0;

/// How one kind of creature is drawn.
struct Look {
    model: Arc<Model>,
    mesh: MeshHandle,
}

pub struct Extractor {
    setup: Setup,
    scenery: Arc<Scenery>,
    each_frame: Vec<Instance>,
    /// By kind.
    looks: Vec<Look>,
    puppets: BTreeMap<StableId, Puppet>,
    /// Oldest first.
    remains: VecDeque<Remains>,
    /// Enemies that have fallen, and that the simulation has forgotten. Oldest first.
    fallen: VecDeque<Puppet>,
    ghosts: Vec<Ghost>,
    poses: [Pose; 2],
}

impl Extractor {
    pub fn new(sim: &Sim, visuals: &Visuals) -> Self {
        let setup = sim.setup().clone();
        let Props { scenery, meshes, each_frame } = Props::new(&setup.level, visuals);
        let names = setup.rules.creatures().map(|(kind, _)| &setup.rules[kind].model);
        let looks = names.map(|name| Look { model: Arc::clone(&visuals.models[name]), mesh: meshes[name] }).collect();
        let (puppets, remains, fallen, ghosts, poses) = Default::default();
        let mut extractor = Self { setup, scenery, each_frame, looks, puppets, remains, fallen, ghosts, poses };
        extractor.after_tick(sim);
        extractor
    }

    /// Goes over to another run of the same level.
    pub fn restart(&mut self, sim: &Sim) {
        (self.puppets, self.remains, self.fallen, self.ghosts) = Default::default();
        self.after_tick(sim);
    }

    pub fn after_tick(&mut self, sim: &Sim) {
        puffin::profile_scope!("animate");
        let (view, rules) = (sim.view(), &*self.setup.rules);
        let now = view.tick as f32 * TICK_SECONDS;
        for event in sim.events() {
            match *event {
                Event::Restarted => (self.puppets, self.remains, self.fallen) = Default::default(),
                Event::Hurt { victim, .. } => {
                    self.puppets.get_mut(&victim).into_iter().for_each(|puppet| puppet.hurt_at = now)
                }
                Event::Died { victim, kind, direction, is_heavy, .. } if rules[kind].death == Death::Scatter => {
                    let (Some(puppet), look) = (self.puppets.get(&victim), &self.looks[kind.index()]) else { continue };
                    let mut skin = Vec::new();
                    puppet.append_skin(&look.model.rig, rules, 1.0, now, &mut self.poses, &mut skin);
                    let push = direction * if is_heavy { 3.4 } else { 1.7 };
                    self.remains.push_back(Remains::scatter(
                        look,
                        puppet.world_from_model(1.0),
                        &skin,
                        push,
                        now,
                        victim,
                        &self.setup,
                    ));
                    self.remains.drain(..self.remains.len().saturating_sub(MOST_REMAINS));
                }
                Event::Died { victim, kind, .. } if kind != CreatureKind::HERO => {
                    self.fallen.extend(self.puppets.remove(&victim));
                    self.fallen.drain(..self.fallen.len().saturating_sub(MOST_REMAINS));
                }
                _ => {}
            }
        }
        for puppet in &mut self.fallen {
            let mut dead = puppet.actor;
            (dead.health, dead.cast) = (0.0, None);
            puppet.advance(dead, &self.looks[dead.kind.index()].model.rig, rules);
        }
        self.puppets.retain(|&id, puppet| {
            view.actor(id).is_some_and(|actor| actor.health > 0.0 || rules[puppet.actor.kind].death == Death::Fall)
        });
        for actor in view.actors.iter().filter(|actor| actor.health > 0.0 || rules[actor.kind].death == Death::Fall) {
            let Look { model, mesh } = &self.looks[actor.kind.index()];
            let puppet = self.puppets.entry(actor.id).or_insert_with(|| Puppet::new(*actor));
            puppet.advance(*actor, &model.rig, rules);
            if actor.cast.is_some_and(|cast| {
                cast.dash_speed(rules).is_some() && cast.elapsed.is_multiple_of(TICKS_BETWEEN_GHOSTS)
            }) {
                let mut skin = Vec::new();
                puppet.append_skin(&model.rig, rules, 0.0, now, &mut self.poses, &mut skin);
                self.ghosts.push(Ghost {
                    mesh: *mesh,
                    world_from_model: puppet.world_from_model(0.0),
                    skin,
                    born_at: now,
                });
            }
        }
        self.ghosts.retain(|ghost| !ghost.is_over(now));
    }

    /// Where a creature is drawn, `between` of the way from the tick before to the latest.
    pub fn position_of(&self, id: StableId, between: f32) -> Option<Vec3> {
        self.puppets.get(&id).map(|puppet| puppet.position(between))
    }

    /// Adds to `list`, whose camera and time are set. `frustum` is that of its camera.
    pub fn draw(&mut self, list: &mut DrawList, frustum: &Frustum, between: f32, hovered: Option<StableId>) {
        puffin::profile_scope!("extract");
        let rules = &*self.setup.rules;
        list.scenery = Arc::clone(&self.scenery);
        list.environment.clone_from(&self.setup.level.environment);
        let sun_reach = 1.0 + 1.0 / list.environment.sun_pitch.0.to_radians().tan();
        list.instances.extend_from_slice(&self.each_frame);
        self.ghosts.iter().for_each(|ghost| ghost.draw(list));
        for puppet in self.puppets.values().chain(&self.fallen) {
            let (actor, position) = (&puppet.actor, puppet.position(between));
            if !frustum.touches_sphere(position, (rules[actor.kind].height.0 * sun_reach).max(LAMP_SHADOW_REACH_M)) {
                continue;
            }
            let (look, first) = (&self.looks[actor.kind.index()], list.skins.len());
            puppet.append_skin(&look.model.rig, rules, between, list.seconds, &mut self.poses, &mut list.skins);
            let mut instance = Instance::new(look.mesh, puppet.world_from_model(between));
            (instance.skin, instance.is_actor) = (first..list.skins.len(), true);
            instance.flash = puppet.flash(list.seconds);
            instance.outline = (hovered == Some(actor.id)).then_some(HOVER_OUTLINE * OUTLINE_STRENGTH);
            if actor.kind == CreatureKind::HERO {
                let height_m = rules[actor.kind].height.0;
                list.hole = Some(Hole::new(position + Vec3::Y * height_m * 0.5, height_m * HOLE_RADIUS));
            }
            list.instances.push(instance);

            if let Some(mut shape) = actor.telegraph(rules).filter(|_| actor.kind != CreatureKind::HERO) {
                shape.apex = geometry::plan::of(position);
                list.ground_marks.push(GroundMark::warning(shape, position.y, puppet.progress(rules, between)));
            }
        }
        self.remains
            .iter()
            .filter(|remains| frustum.touches_sphere(remains.centre, LAMP_SHADOW_REACH_M))
            .for_each(|remains| remains.draw(list));
    }
}

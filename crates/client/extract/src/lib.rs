//! From views and events to the meshes of a draw list: scenery, animated creatures, the dead, trails and telegraphs.
//!
//! State advances once a tick. A frame is a pure function of that state and of how far it lies between the last
//! two ticks, so the frame rate changes nothing.

mod dead;
mod ghost;
mod props;
mod puppet;
mod remains;
mod tentacle;
mod trail;

use std::collections::BTreeMap;
use std::sync::Arc;

use animation::Pose;
use asset_id::ModelId;
use asset_load::{Model, Visuals};
use dead::{Corpse, Dead, Graveyard};
use determinism::{StableId, TICK_SECONDS};
use draw_list::{DrawList, GroundMark, Hole, Instance, MeshHandle};
use effect::Body;
use geometry::{Colour, Frustum, plan};
use ghost::{Ghost, TICKS_BETWEEN_GHOSTS};
use glam::{Affine3A, Vec2, Vec3};
use props::{OUTLINE_STRENGTH, Props};
use puppet::Puppet;
use remains::Remains;
use rules::{CreatureKind, Death};
use sim::{Event, Setup, Sim};

const HOVER_OUTLINE: Vec3 = Vec3::new(1.0, 0.06, 0.03);
/// Around the hero, as a share of her height.
const HOLE_RADIUS: f32 = 1.0;
/// A creature this far outside the view can still throw a lamp's shadow into it.
const LAMP_SHADOW_REACH_M: f32 = 6.0;

/// How one kind of creature is drawn.
struct Look {
    model: Arc<Model>,
    mesh: MeshHandle,
    body: Body,
}

impl Look {
    fn flash(&self) -> Vec3 {
        self.body.flash.map_or(Vec3::ZERO, Colour::linear)
    }
}

/// Memory for posing.
#[derive(Default)]
struct Scratch {
    poses: [Pose; 2],
    skin: Vec<Affine3A>,
}

pub struct Extractor {
    setup: Setup,
    props: Props,
    /// By kind.
    looks: Vec<Look>,
    puppets: BTreeMap<StableId, Puppet>,
    dead: Graveyard,
    ghosts: Vec<Ghost>,
    scratch: Scratch,
}

impl Extractor {
    pub fn new(sim: &Sim, visuals: &Visuals) -> Self {
        let (setup, props) = (sim.setup().clone(), Props::new(&sim.setup().level, visuals));
        let look = |(kind, name): (CreatureKind, &str)| {
            let (model, body) =
                (&setup.rules[kind].model, visuals.events.bodies.get(name).cloned().unwrap_or_default());
            Look { model: Arc::clone(&visuals.models[model]), mesh: props.meshes[model], body }
        };
        let (looks, (puppets, dead, ghosts, scratch)) =
            (setup.rules.creatures().map(look).collect(), Default::default());
        let mut extractor = Self { setup, props, looks, puppets, dead, ghosts, scratch };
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
                Event::Hurt { victim, .. } => {
                    self.puppets.get_mut(&victim).into_iter().for_each(|puppet| puppet.hurt_at = now)
                }
                Event::Died { victim, direction, is_heavy, .. } => self.bury(victim, direction, is_heavy, now),
                _ => {}
            }
        }
        let rules = &*self.setup.rules;
        self.dead.sweep(now);
        for dead in &mut self.dead.0 {
            if let Corpse::Fallen(puppet) = &mut dead.corpse {
                let mut actor = puppet.actor;
                (actor.health, actor.cast) = (0.0, None);
                puppet.advance(actor, &self.looks[actor.kind.index()].model.rig, rules);
            }
        }
        self.puppets.retain(|&id, _| view.actor(id).is_some());
        for actor in view.actors.iter().filter(|actor| actor.health > 0.0 || rules[actor.kind].death == Death::Fall) {
            let Look { model, mesh, .. } = &self.looks[actor.kind.index()];
            let puppet = self.puppets.entry(actor.id).or_insert_with(|| Puppet::new(*actor));
            puppet.advance(*actor, &model.rig, rules);
            if actor.cast.is_some_and(|cast| {
                cast.dash_speed(rules).is_some() && cast.elapsed.is_multiple_of(TICKS_BETWEEN_GHOSTS)
            }) {
                let mut skin = Vec::new();
                puppet.append_skin(&model.rig, rules, 0.0, now, &mut self.scratch.poses, &mut skin);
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

    fn bury(&mut self, id: StableId, direction: Vec2, is_heavy: bool, now: f32) {
        let rules = &*self.setup.rules;
        // A hero who falls stays in the simulation, and goes on as a puppet.
        let stays =
            |puppet: &Puppet| puppet.actor.kind == CreatureKind::HERO && rules[CreatureKind::HERO].death == Death::Fall;
        let Some(puppet) =
            self.puppets.get(&id).is_some_and(|puppet| !stays(puppet)).then(|| self.puppets.remove(&id)).flatten()
        else {
            return;
        };
        let (look, place, mut skin) =
            (&self.looks[puppet.actor.kind.index()], puppet.world_from_model(1.0), Vec::new());
        puppet.append_skin(&look.model.rig, rules, 1.0, now, &mut self.scratch.poses, &mut skin);
        let push = direction * if is_heavy { 3.4 } else { 1.7 };
        let corpse = match (look.body.shatter.filter(|_| is_heavy), rules[puppet.actor.kind].death) {
            (Some(how), _) => Corpse::Shattered {
                instance: Instance::new(look.mesh, place),
                skin,
                how,
                push: plan::lift(push * 1.3, 2.0),
            },
            (None, Death::Scatter) => Corpse::Scattered(Remains::scatter(look, place, &skin, push, id, &self.setup)),
            (None, _) => Corpse::Fallen(Box::new(puppet)),
        };
        self.dead.0.push_back(Dead {
            corpse,
            centre: place.translation.into(),
            died_at: now,
            flash: look.flash(),
            burn: look.body.burn,
        });
    }

    /// Where a creature is drawn, `between` of the way from the tick before to the latest.
    pub fn position_of(&self, id: StableId, between: f32) -> Option<Vec3> {
        self.puppets.get(&id).map(|puppet| puppet.position(between))
    }

    /// Where one of its joints is drawn at that moment, or without a joint the whole creature.
    pub fn place_of(&mut self, id: StableId, joint: Option<&str>, between: f32, seconds: f32) -> Option<Affine3A> {
        let puppet = self.puppets.get(&id)?;
        let (rig, Scratch { poses, skin }) = (&self.looks[puppet.actor.kind.index()].model.rig, &mut self.scratch);
        let Some(joint) = joint.and_then(|name| rig.joint_named(name)) else {
            return Some(puppet.world_from_model(between));
        };
        skin.clear();
        puppet.append_skin(rig, &self.setup.rules, between, seconds, poses, skin);
        Some(puppet.world_from_model(between) * skin[joint] * rig.joints()[joint].joint_from_mesh.inverse())
    }

    /// That of a prop, a creature or an effect.
    pub fn mesh_of(&self, model: &ModelId) -> Option<MeshHandle> {
        self.props.meshes.get(model).copied()
    }

    /// Adds to `list`, whose camera and time are set. `frustum` is that of its camera.
    pub fn draw(&mut self, list: &mut DrawList, frustum: &Frustum, between: f32, hovered: Option<StableId>) {
        puffin::profile_scope!("extract");
        let Self { setup: Setup { rules, level, .. }, looks, scratch, .. } = self;
        list.environment.clone_from(&level.environment);
        self.props.draw(list);
        self.ghosts.iter().for_each(|ghost| ghost.draw(list));
        let pose = |puppet: &Puppet, list: &mut DrawList, scratch: &mut Scratch| {
            let (look, first) = (&looks[puppet.actor.kind.index()], list.skins.len());
            puppet.append_skin(&look.model.rig, rules, between, list.seconds, &mut scratch.poses, &mut list.skins);
            let mut instance = Instance::new(look.mesh, puppet.world_from_model(between));
            (instance.skin, instance.is_actor) = (first..list.skins.len(), true);
            instance
        };
        let sun_reach = 1.0 + 1.0 / list.environment.sun_pitch.0.to_radians().tan();
        for puppet in self.puppets.values() {
            let (actor, position, look) = (&puppet.actor, puppet.position(between), &looks[puppet.actor.kind.index()]);
            let height_m = rules[actor.kind].height.0;
            if !frustum.touches_sphere(position, (height_m * sun_reach).max(LAMP_SHADOW_REACH_M)) {
                continue;
            }
            let mut instance = pose(puppet, list, scratch);
            instance.flash = look.flash() * puppet.flash(list.seconds);
            instance.outline = (hovered == Some(actor.id)).then_some(HOVER_OUTLINE * OUTLINE_STRENGTH);
            list.instances.push(instance);
            trail::draw(puppet, look, rules, between, scratch, list);
            if actor.kind == CreatureKind::HERO {
                list.hole = Some(Hole::new(position + Vec3::Y * height_m * 0.5, height_m * HOLE_RADIUS));
            } else if let Some(mut shape) = actor.telegraph(rules) {
                shape.apex = plan::of(position);
                list.ground_marks.push(GroundMark::warning(shape, position.y, puppet.progress(rules, between)));
            }
        }
        for dead in self.dead.0.iter().filter(|dead| frustum.touches_sphere(dead.centre, LAMP_SHADOW_REACH_M)) {
            dead.draw(list, |puppet, list| pose(puppet, list, scratch));
        }
    }
}

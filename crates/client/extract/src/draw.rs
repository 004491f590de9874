//! One frame of what the ticks have left.

use animation::Pose;
use determinism::StableId;
use draw_list::{Decal, DecalKind, DrawList, Hole, Instance, MeshHandle};
use geometry::Frustum;
use glam::{Affine3A, Vec3};
use rayon::prelude::*;
use rules::{CreatureKind, Rules};
use sim::Actor;

use crate::look::Look;
use crate::props::OUTLINE_STRENGTH;
use crate::puppet::Puppet;
use crate::{Extractor, FROST, LAMP_SHADOW_REACH_M, loot, marks, trail};

const HOVER_OUTLINE: Vec3 = Vec3::new(1.0, 0.06, 0.03);
/// Fewer are drawn sooner than a worker wakes.
const PUPPETS_PER_BATCH: usize = 128;
/// A boss is hit so often, and is so large, that it flashes only this share as brightly.
const BOSS_FLASH: f32 = 0.25;
/// A creature that is taller opens where it hides the hero, as a wall does.
const GIANT_M: f32 = 4.5;
/// Around the hero, as a share of her height.
const HOLE_RADIUS: f32 = 1.0;
/// The ground darkens under a creature, out to this many times its radius.
const SHADE_RADIUS: f32 = 2.4;
const FOOT_SHADE_RADIUS: f32 = 0.8;

/// Memory for posing.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(crate) pose: Pose,
    pub(crate) skin: Vec<Affine3A>,
    pub(crate) chain: Vec<Vec3>,
}

/// The puppets that one task has drawn.
#[derive(Default)]
pub(crate) struct Batch {
    list: DrawList,
    scratch: Scratch,
}

impl Batch {
    fn hand_to(&mut self, list: &mut DrawList) {
        let (own, first_joint) = (&mut self.list, list.skins.len());
        for instance in &mut own.instances {
            instance.skin = instance.skin.start + first_joint..instance.skin.end + first_joint;
        }
        list.instances.append(&mut own.instances);
        list.skins.append(&mut own.skins);
        list.decals.append(&mut own.decals);
        list.trails.append(&mut own.trails);
        list.hole = own.hole.take().or(list.hole);
    }
}

/// What all the puppets of a frame are drawn with.
struct Moment<'a> {
    rules: &'a Rules,
    seconds: f32,
    between: f32,
    flashes: f32,
    hovered: Option<StableId>,
    ice: Option<MeshHandle>,
}

impl Moment<'_> {
    fn draw(&self, puppet: &Puppet, look: &Look, Batch { list, scratch }: &mut Batch) {
        let (&Self { rules, between, .. }, actor) = (self, &puppet.actor);
        let (position, place) = (puppet.position(between), puppet.world_from_model(between));
        let (radius_m, height_m) = (rules[actor.kind].radius.0, rules[actor.kind].height.0);
        let share = if rules.boss(actor.kind).is_some() { BOSS_FLASH } else { 1.0 };
        let flash = look.flash() * self.flashes * puppet.flash(self.seconds) * share;
        for instance in look.draw(puppet, between, scratch, list) {
            (instance.flash, instance.dim) = if actor.condition.is_frozen { FROST } else { (flash, 0.0) };
            (instance.is_punchable, instance.shows_through) = (height_m > GIANT_M, actor.kind == CreatureKind::HERO);
            instance.outline = (self.hovered == Some(actor.id)).then_some(HOVER_OUTLINE * OUTLINE_STRENGTH);
        }
        if let Some(ice) = self.ice.filter(|_| actor.condition.is_frozen) {
            let scale = Vec3::new(radius_m * 1.3, height_m * 0.55, radius_m * 1.3);
            list.instances.push(Instance::new(ice, place * Affine3A::from_scale(scale)));
        }
        let shade = |at: Vec3, share: f32| Decal::new(DecalKind::Shade, at, radius_m * share, Vec3::ZERO, 0.0);
        list.decals.push(shade(position, SHADE_RADIUS));
        for &[.., foot] in &look.model.rig.controls.legs {
            let at = place.transform_point3(scratch.pose.position(&look.model.rig, foot));
            list.decals.push(shade(at.with_y(position.y), FOOT_SHADE_RADIUS));
        }
        trail::draw(puppet, look, rules, between, scratch, list);
        if actor.kind == CreatureKind::HERO {
            list.hole = Some(Hole::new(position + Vec3::Y * height_m * 0.5, height_m * HOLE_RADIUS));
        }
    }
}

impl Extractor {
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
        view.loot.iter().for_each(|loot| loot::draw(loot, &self.loot_meshes, (frustum, between), list));
        let ice = self.table.ice.as_ref().and_then(|model| self.mesh_of(model));
        let Self { setup, looks, puppets, scratch, shown, batches, .. } = self;
        list.environment.clone_from(&setup.level.environment);
        self.props.draw(list, frustum, &mut scratch.pose);
        self.ghosts.iter().for_each(|ghost| ghost.draw(list));

        let (rules, sun_reach) = (&*setup.rules, 1.0 + 1.0 / list.environment.sun_pitch.0.to_radians().tan());
        let may_show = |puppet: &Puppet| {
            let reach_m = (rules[puppet.actor.kind].height.0 * sun_reach).max(LAMP_SHADOW_REACH_M);
            frustum.touches_sphere(puppet.position(between), reach_m)
        };
        shown.clear();
        shown.extend((0..puppets.len()).filter(|&at| may_show(&puppets[at])));
        batches.resize_with(batches.len().max(shown.len().div_ceil(PUPPETS_PER_BATCH)), Batch::default);
        let moment = Moment { rules, seconds: list.seconds, between, flashes: self.flashes, hovered, ice };
        shown.par_chunks(PUPPETS_PER_BATCH).zip(&mut *batches).for_each(|(shown, batch)| {
            puffin::profile_scope!("draw a batch");
            shown.iter().for_each(|&at| moment.draw(&puppets[at], &looks[&puppets[at].actor.kind], batch));
        });
        batches.iter_mut().for_each(|batch| batch.hand_to(list));

        for dead in self.dead.0.iter().filter(|dead| frustum.touches_sphere(dead.centre, LAMP_SHADOW_REACH_M * 1.5)) {
            dead.draw(list, |puppet, list| {
                looks[&puppet.actor.kind].draw(puppet, between, scratch, list);
            });
        }
    }
}

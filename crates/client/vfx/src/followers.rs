//! Effects that stay with a creature while it is in a state, or with a thing while it lasts.

use std::collections::BTreeMap;

use asset_id::EffectId;
use determinism::StableId;
use effect::{EventTable, State, While};
use glam::{Affine3A, Vec3};
use particles_cpu::{Handle, Place};
use rules::{Rules, Stage as CastStage};
use sim::{Actor, View};

use crate::Stage;

/// A creature farther from the hero is never in view, and nothing follows it.
const FOLLOWED_M: f32 = 30.0;

/// Tells where creatures and things are drawn.
pub trait Anchors {
    /// The place of a creature's joint, or without one that of its feet or of a thing; then the height of the
    /// ground under it. With the flag, it faces as the creature does and not as the joint.
    fn anchor(&mut self, id: StableId, joint: (Option<&str>, bool)) -> Option<(Affine3A, f32)>;
}

/// Why an effect follows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    /// One of the table's `while` rules.
    State(usize),
    Flying,
    Lying,
}

struct Follower {
    handle: Option<Handle>,
    lift_m: f32,
    is_placed: bool,
    is_wanted: bool,
}

#[derive(Default)]
pub(crate) struct Followers(BTreeMap<(StableId, Cause), Follower>);

fn holds(rule: &While, actor: &Actor, rules: &Rules) -> bool {
    let is_in = |stage| actor.cast.is_some_and(|cast| cast.stage(rules) == stage);
    let is_in_state = match rule.state {
        State::Alert => actor.mood.is_alert,
        State::Dashing => actor.cast.is_some_and(|cast| cast.dash_speed(rules).is_some()),
        State::WindingUp => is_in(CastStage::WindUp),
        State::Active => is_in(CastStage::Active),
        State::Burning => actor.condition.is_burning,
        State::Chilled => actor.condition.is_chilled,
        State::Stunned => actor.condition.is_stunned,
        State::Guarded => actor.condition.is_guarded,
        State::Shielded => actor.condition.is_shielded && actor.mood.is_alert,
        _ => true,
    };
    let has_ability =
        |name: &String| actor.cast.is_some_and(|cast| rules.shown_names(cast.ability).contains(&name.as_str()));
    is_in_state && actor.health > 0.0 && rule.ability.as_ref().is_none_or(has_ability)
}

impl Followers {
    pub(crate) fn after_tick(
        &mut self,
        stage: &mut Stage,
        (table, rules): (&EventTable, &Rules),
        view: &View,
        now: f64,
    ) {
        let mut want = |key, effect: Option<&EffectId>, at: Vec3, lift_m: f32| {
            let Some(effect) = effect else { return };
            let begin = || Follower {
                handle: stage.play(effect, Place::at(at), now),
                lift_m,
                is_placed: false,
                is_wanted: true,
            };
            self.0.entry(key).or_insert_with(begin).is_wanted = true;
        };
        let kinds: Vec<_> = table
            .whiles
            .iter()
            .map(|rule| rule.creature.as_ref().and_then(|name| rules.creature_named(name)))
            .collect();
        for actor in view.actors.iter().filter(|actor| actor.position.distance(view.hero().position) < FOLLOWED_M) {
            for (index, (rule, kind)) in table.whiles.iter().zip(&kinds).enumerate() {
                if kind.is_none_or(|kind| kind == actor.kind) && holds(rule, actor, rules) {
                    want(
                        (actor.id, Cause::State(index)),
                        Some(&rule.effect),
                        actor.position,
                        rule.lift.0 * rules[actor.kind].height.0,
                    );
                }
            }
        }
        for (id, missile) in &view.missiles {
            let effect = rules
                .shown_names(missile.ability)
                .iter()
                .find_map(|name| table.shots.get(*name))
                .and_then(|look| look.effect.as_ref());
            want((*id, Cause::Flying), effect, missile.at, 0.0);
        }
        for (id, globe) in &view.globes {
            want((*id, Cause::Flying), table.globe.as_ref().and_then(|look| look.effect.as_ref()), globe.at, 0.0);
        }
        for (id, patch) in &view.patches {
            let Some(look) = table.hazards.get(rules.hazard_name(patch.hazard)) else { continue };
            match patch.age_ticks > rules[patch.hazard].delay.0 {
                true => want((*id, Cause::Lying), look.effect.as_ref(), patch.at, 0.0),
                false => want(
                    (*id, Cause::Flying),
                    look.thrown.as_ref().and_then(|look| look.effect.as_ref()),
                    patch.from,
                    0.0,
                ),
            }
        }
        self.0.retain(|_, follower| {
            follower
                .handle
                .filter(|_| !follower.is_wanted)
                .into_iter()
                .for_each(|handle| stage.player.stop(handle, now));
            std::mem::take(&mut follower.is_wanted)
        });
    }

    pub(crate) fn follow(&mut self, stage: &mut Stage, table: &EventTable, anchors: &mut impl Anchors) {
        for (&(id, cause), follower) in &mut self.0 {
            let rule = if let Cause::State(index) = cause { table.whiles.get(index) } else { None };
            let joint = rule.map_or((None, false), |rule| (rule.joint.as_deref(), rule.level));
            let Some((handle, (anchor, floor))) = follower.handle.zip(anchors.anchor(id, joint)) else { continue };
            let scale = Affine3A::from_scale(Vec3::splat(rule.map_or(1.0, |rule| rule.scale.0)));
            let place = Place::new(Affine3A::from_translation(Vec3::Y * follower.lift_m) * anchor * scale, floor);
            match std::mem::replace(&mut follower.is_placed, true) {
                true => stage.player.move_to(handle, place),
                false => stage.player.jump_to(handle, place),
            }
        }
    }
}

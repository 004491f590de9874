//! Plays what the table says for each event and state of the simulation.

use std::collections::BTreeMap;
use std::sync::Arc;

use determinism::StableId;
use effect::{EventKind, EventTable, State, While};
use geometry::plan;
use glam::{Affine3A, Vec2, Vec3};
use particles_cpu::{Handle, Place};
use rules::{AbilityKind, CreatureKind, Rules, Stage as CastStage};
use sim::{Actor, Event, Sim};

use crate::Stage;

/// Tells where creatures are drawn.
pub trait Anchors {
    /// The place of a creature's joint, or without one that of its feet; then the height of its feet.
    fn anchor(&mut self, id: StableId, joint: Option<&str>) -> Option<(Affine3A, f32)>;
}

/// An event, in the terms that the table's rules use.
struct Happening<'a> {
    kind: EventKind,
    creature: Option<CreatureKind>,
    ability: Option<AbilityKind>,
    is_heavy: bool,
    name: &'a str,
    at: Vec3,
    direction: Vec2,
}

impl Happening<'_> {
    fn new(kind: EventKind, creature: Option<CreatureKind>, at: Vec3, direction: Vec2) -> Self {
        Self { kind, creature, ability: None, is_heavy: false, name: "", at, direction }
    }

    fn of(event: &Event, sim: &Sim) -> Option<Self> {
        Some(match *event {
            Event::Struck { by, ability, shape, splash, y } => {
                let (creature, at) =
                    (sim.view().actor(by).map(|actor| actor.kind), plan::lift(splash.unwrap_or(shape).apex, y));
                Self { ability: Some(ability), ..Self::new(EventKind::Struck, creature, at, shape.direction) }
            }
            Event::Hurt { kind, at, direction, is_heavy, .. } => {
                Self { is_heavy, ..Self::new(EventKind::Hurt, Some(kind), at, direction) }
            }
            Event::Died { kind, at, direction, is_heavy, .. } => {
                Self { is_heavy, ..Self::new(EventKind::Died, Some(kind), at, direction) }
            }
            Event::Broke { at, direction, .. } => Self::new(EventKind::Broke, None, at, direction),
            _ => return None,
        })
    }
}

fn facing(at: Vec3, direction: Vec2) -> Affine3A {
    Affine3A::from_translation(at) * Affine3A::from_rotation_y(plan::yaw_radians(direction))
}

fn is_dashing(actor: &Actor, rules: &Rules) -> bool {
    actor.cast.is_some_and(|cast| cast.dash_speed(rules).is_some())
}

fn holds(rule: &While, actor: &Actor, rules: &Rules) -> bool {
    let is_in_state = match rule.state {
        State::Alert => actor.is_alert,
        State::Dashing => is_dashing(actor, rules),
        State::WindingUp => actor.cast.is_some_and(|cast| cast.stage(rules) == CastStage::WindUp),
        _ => true,
    };
    let has_ability = |name: &String| actor.cast.is_some_and(|cast| rules.ability_name(cast.ability) == name);
    is_in_state && actor.health > 0.0 && rule.ability.as_ref().is_none_or(has_ability)
}

pub(crate) struct Cues {
    table: Arc<EventTable>,
    exit: Vec3,
    is_exit_open: bool,
    dashing: Vec<StableId>,
    /// By creature and rule, with whether it has been put in its place yet.
    following: BTreeMap<(StableId, usize), (Handle, bool)>,
}

impl Cues {
    pub(crate) fn new(table: &Arc<EventTable>, exit: Vec3) -> Self {
        Self { table: Arc::clone(table), exit, is_exit_open: false, dashing: Vec::new(), following: BTreeMap::new() }
    }

    pub(crate) fn forget(&mut self) {
        *self = Self::new(&self.table, self.exit);
    }

    pub(crate) fn after_tick(&mut self, stage: &mut Stage, sim: &Sim, now: f64) {
        let (view, rules) = (sim.view(), &*sim.setup().rules);
        for happening in sim.events().iter().filter_map(|event| Happening::of(event, sim)) {
            self.play(stage, rules, &happening, now);
        }
        if !std::mem::replace(&mut self.is_exit_open, view.progress.guards_left == 0) && self.is_exit_open {
            self.play(stage, rules, &Happening::new(EventKind::ExitOpened, None, self.exit, Vec2::Y), now);
        }
        let dashing = || view.actors.iter().filter(|actor| is_dashing(actor, rules));
        for actor in dashing().filter(|actor| !self.dashing.contains(&actor.id)) {
            let (ability, direction) =
                (actor.cast.map(|cast| cast.ability), actor.cast.map_or(actor.facing, |cast| cast.aim));
            let dashed =
                Happening { ability, ..Happening::new(EventKind::Dashed, Some(actor.kind), actor.position, direction) };
            self.play(stage, rules, &dashed, now);
        }
        self.dashing.clear();
        self.dashing.extend(dashing().map(|actor| actor.id));

        self.following.retain(|&(id, rule), &mut (handle, _)| {
            let goes_on = view.actor(id).is_some_and(|actor| holds(&self.table.whiles[rule], actor, rules));
            if !goes_on {
                stage.player.stop(handle, now);
            }
            goes_on
        });
        for (index, rule) in self.table.whiles.iter().enumerate() {
            let kind = rules.creature_named(&rule.creature);
            for actor in view.actors.iter().filter(|actor| Some(actor.kind) == kind && holds(rule, actor, rules)) {
                if !self.following.contains_key(&(actor.id, index)) {
                    let handle = stage.play(&rule.effect, Place::at(actor.position), now);
                    self.following.extend(handle.map(|handle| ((actor.id, index), (handle, false))));
                }
            }
        }
    }

    pub(crate) fn clip_event(
        &self,
        stage: &mut Stage,
        rules: &Rules,
        (actor, name, at): (&Actor, &str, Vec3),
        now: f64,
    ) {
        self.play(
            stage,
            rules,
            &Happening { name, ..Happening::new(EventKind::Clip, Some(actor.kind), at, actor.facing) },
            now,
        );
    }

    pub(crate) fn follow(&mut self, stage: &mut Stage, anchors: &mut impl Anchors) {
        for (&(id, rule), (handle, is_placed)) in &mut self.following {
            if let Some((world_from_joint, floor)) = anchors.anchor(id, self.table.whiles[rule].joint.as_deref()) {
                let place = Place::new(world_from_joint, floor);
                if std::mem::replace(is_placed, true) {
                    stage.player.move_to(*handle, place)
                } else {
                    stage.player.jump_to(*handle, place)
                }
            }
        }
    }

    fn play(&self, stage: &mut Stage, rules: &Rules, happening: &Happening<'_>, now: f64) {
        let fitting = self.table.on.iter().filter(|rule| {
            rule.event == happening.kind
                && rule.name.as_ref().is_none_or(|name| name == happening.name)
                && rule.heavy.is_none_or(|heavy| heavy == happening.is_heavy)
                && rule.creature.as_ref().is_none_or(|name| rules.creature_named(name) == happening.creature)
                && rule.ability.as_ref().is_none_or(|name| rules.ability_named(name) == happening.ability)
        });
        for rule in fitting {
            let scale = Vec3::new(if rule.mirrored { -1.0 } else { 1.0 }, 1.0, 1.0) * rule.scale.0;
            let place = facing(happening.at, happening.direction)
                * Affine3A::from_translation(rule.offset)
                * Affine3A::from_scale(scale);
            stage.play(&rule.effect, Place::new(place, happening.at.y), now);
        }
    }
}

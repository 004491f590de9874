//! The simulation's events, in the terms that the table's rules use.

use determinism::StableId;
use effect::{EventKind, OnEvent};
use geometry::plan;
use glam::{Vec2, Vec3};
use rules::{AbilityKind, CreatureKind, HazardKind, Rules, TravelKind};
use sim::{Event, Sim};

#[derive(Clone, Copy)]
pub(crate) struct Happening<'a> {
    kind: EventKind,
    pub(crate) creature: Option<CreatureKind>,
    ability: Option<AbilityKind>,
    hazard: Option<HazardKind>,
    is_heavy: bool,
    is_critical: bool,
    was_frozen: bool,
    pub(crate) name: &'a str,
    pub(crate) at: Vec3,
    pub(crate) direction: Vec2,
}

impl Happening<'_> {
    pub(crate) fn new(kind: EventKind, creature: Option<CreatureKind>, at: Vec3, direction: Vec2) -> Self {
        Self {
            kind,
            creature,
            ability: None,
            hazard: None,
            is_heavy: false,
            is_critical: false,
            was_frozen: false,
            name: "",
            at,
            direction,
        }
    }

    pub(crate) fn of(event: &Event, sim: &Sim) -> [Option<Self>; 2] {
        let rules = &*sim.setup().rules;
        let kind_of = |id: StableId| sim.view().actor(id).map(|actor| actor.kind);
        let using =
            |kind, (by, ability), at, direction| Self { ability: Some(ability), ..Self::new(kind, by, at, direction) };
        let named = |kind, name, at| Self { name, ..Self::new(kind, None, at, Vec2::Y) };
        let first = match *event {
            Event::Began { by, ability, at, direction } => {
                let dashed = rules[ability].travels_by(TravelKind::Dash).map(|_| EventKind::Dashed);
                return [Some(EventKind::Began), dashed]
                    .map(|kind| Some(using(kind?, (kind_of(by), ability), at, direction)));
            }
            Event::Teleported { by, ability, from, to } => {
                return [from, to].map(|at| Some(using(EventKind::Teleported, (kind_of(by), ability), at, Vec2::Y)));
            }
            Event::Struck { by, ability, at, direction, splash, .. } => using(
                EventKind::Struck,
                (kind_of(by), ability),
                splash.map_or(at, |splash| plan::lift(splash.origin, at.y)),
                direction,
            ),
            Event::ShotEnded { ability, at, direction } => using(EventKind::ShotEnded, (None, ability), at, direction),
            Event::Crashed { by, ability, at, direction } => {
                using(EventKind::Crashed, (kind_of(by), ability), at, direction)
            }
            Event::Erupted { hazard, at } => {
                Self { hazard: Some(hazard), ..Self::new(EventKind::Erupted, None, at, Vec2::Y) }
            }
            Event::Hurt { kind, at, direction, is_heavy, is_critical, is_lingering: false, .. } => {
                Self { is_heavy, is_critical, ..Self::new(EventKind::Hurt, Some(kind), at, direction) }
            }
            Event::Died { kind, at, direction, is_heavy, was_frozen, .. } => {
                Self { is_heavy, was_frozen, ..Self::new(EventKind::Died, Some(kind), at, direction) }
            }
            Event::Deflected { kind, at, direction, .. } => Self::new(EventKind::Deflected, Some(kind), at, direction),
            Event::Summoned { kind, at, .. } => Self::new(EventKind::Summoned, Some(kind), at, Vec2::Y),
            Event::Healed { kind, at, .. } => Self::new(EventKind::Healed, Some(kind), at, Vec2::Y),
            Event::Thawed { kind, at, .. } => Self::new(EventKind::Thawed, Some(kind), at, Vec2::Y),
            Event::Swallowed { by, at, .. } => Self::new(EventKind::Swallowed, kind_of(by), at, Vec2::Y),
            Event::PhaseBegan { kind, phase, from, .. }
                if rules.boss(kind).is_some_and(|boss| boss.phases[phase].form.is_some()) =>
            {
                Self::new(EventKind::Transformed, Some(kind), from, Vec2::Y)
            }
            Event::Used { fixture, at } => named(EventKind::Used, sim.setup().level.fixtures[fixture].kind.name(), at),
            Event::Undone { at } => named(EventKind::Undone, "", at),
            Event::DoorMoved { is_open, at } => {
                named(if is_open { EventKind::DoorOpened } else { EventKind::DoorClosed }, "", at)
            }
            Event::Dropped { rarity, at } => named(EventKind::Dropped, rarity.name(), at),
            Event::PickedUp { rarity, at } => named(EventKind::PickedUp, rarity.name(), at),
            Event::Triggered { trigger } if sim.setup().level.triggers[trigger].says.is_some() => {
                named(EventKind::Said, "", sim.view().hero().position)
            }
            Event::Broke { at, direction, .. } => Self::new(EventKind::Broke, None, at, direction),
            _ => return [None, None],
        };
        [Some(first), None]
    }

    pub(crate) fn fits(&self, rule: &OnEvent, rules: &Rules) -> bool {
        let is =
            |wanted: &Option<String>, name: Option<&str>| wanted.as_deref().is_none_or(|wanted| Some(wanted) == name);
        rule.event == self.kind
            && rule.frozen == self.was_frozen
            && rule.heavy.is_none_or(|heavy| heavy == self.is_heavy)
            && rule.critical.is_none_or(|critical| critical == self.is_critical)
            && is(&rule.name, Some(self.name))
            && is(&rule.creature, self.creature.map(|kind| rules.creature_name(kind)))
            && rule
                .ability
                .as_deref()
                .is_none_or(|wanted| self.ability.is_some_and(|kind| rules.shown_names(kind).contains(&wanted)))
            && is(&rule.hazard, self.hazard.map(|kind| rules.hazard_name(kind)))
    }
}

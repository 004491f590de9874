//! Which effects the simulation's events and states play, and how the things in it look.

use std::collections::BTreeMap;

use asset_id::{EffectId, ModelId};
use glam::Vec3;
use serde::Deserialize;
use source_text::{Checked, Fault, Positive, Size};

use crate::{Body, FixtureLook, HazardLook, Thing, VERSION, WaveLook, one};

/// The file `effects/events.toml`. It names creatures, abilities and joints, which its loader must check.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct EventTable {
    pub on: Vec<OnEvent>,
    #[serde(rename = "while")]
    pub whiles: Vec<While>,
    /// A model's fire plays the one nearest to it in height, scaled to fit.
    pub fires: Vec<FireSize>,
    /// By creature.
    pub bodies: BTreeMap<String, Body>,
    /// These two are by ability.
    pub shots: BTreeMap<String, Thing>,
    pub waves: BTreeMap<String, WaveLook>,
    pub hazards: BTreeMap<String, HazardLook>,
    /// By kind.
    pub fixtures: BTreeMap<String, FixtureLook>,
    pub rock: Option<Thing>,
    pub globe: Option<Thing>,
    /// What stands round a frozen creature, made for a radius of 1 and a height of 2.
    pub ice: Option<ModelId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EventKind {
    /// An ability started, at the creature's feet.
    Began,
    /// An ability pulsed. The effect faces its way, from its origin or the middle of its splash.
    Struck,
    /// The effect faces the way that the blow went, from the victim's feet.
    Hurt,
    Died,
    /// A dash began.
    Dashed,
    ShotEnded,
    /// A patch's delay was over.
    Erupted,
    /// It plays where the creature left, and where it came.
    Teleported,
    /// A charge met a wall.
    Crashed,
    Summoned,
    /// At the corpse.
    Swallowed,
    Healed,
    Thawed,
    /// A blow glanced off a shield.
    Deflected,
    /// A boss took this form. It plays where the boss was.
    Transformed,
    /// A fixture was used. Its kind is the name.
    Used,
    /// A fixture was touched too early.
    Undone,
    DoorOpened,
    DoorClosed,
    /// An item fell. Its rarity is the name.
    Dropped,
    PickedUp,
    /// A line of story was shown.
    Said,
    /// A prop broke. The effect faces the way that its pieces go.
    Broke,
    /// A creature's clip passed one of its events. The effect is at that event's joint.
    Clip,
    /// It plays at the exit for as long as that is open.
    ExitOpened,
}

/// Every rule that fits an event plays.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OnEvent {
    pub event: EventKind,
    /// In the table of sounds, a sound.
    #[serde(alias = "sound")]
    pub effect: EffectId,
    pub creature: Option<String>,
    pub ability: Option<String>,
    pub hazard: Option<String>,
    pub heavy: Option<bool>,
    pub critical: Option<bool>,
    /// For a death: whether the creature shattered in its ice. Without it, the rule is for one that did not.
    #[serde(default)]
    pub frozen: bool,
    /// Seconds after the event.
    #[serde(default)]
    pub after: Size,
    /// That of a clip's event, a fixture's kind or an item's rarity.
    pub name: Option<String>,
    /// To its left, up and ahead.
    #[serde(default, deserialize_with = "source_text::triple")]
    pub offset: Vec3,
    #[serde(default = "one")]
    pub scale: Checked<10, 100_000>,
    #[serde(default)]
    pub mirrored: bool,
    /// It grows with the creature's height, from that of 1.5 m.
    #[serde(default)]
    pub fitted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum State {
    Alive,
    /// An enemy that has noticed the hero.
    Alert,
    Dashing,
    /// Winding up an ability.
    WindingUp,
    /// In the active stage of one.
    Active,
    Burning,
    Chilled,
    Stunned,
    Guarded,
    /// A boss that is awake, and cannot be hurt.
    Shielded,
}

/// An effect that follows a creature for as long as it is in a state.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct While {
    pub state: State,
    pub effect: EffectId,
    pub creature: Option<String>,
    pub ability: Option<String>,
    /// Without one, it follows the feet.
    pub joint: Option<String>,
    /// It faces as the creature does, and not as the joint does.
    #[serde(default)]
    pub level: bool,
    /// A share of the creature's height that it is raised by.
    #[serde(default)]
    pub lift: Size,
    #[serde(default = "one")]
    pub scale: Checked<10, 100_000>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FireSize {
    pub effect: EffectId,
    /// Those that the effect was made for.
    pub radius: Positive,
    pub height: Positive,
}

impl EventTable {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        use EventKind::*;
        let table: Self = source_text::parse_table(text, VERSION)?;
        for (index, rule) in table.on.iter().enumerate() {
            let is_a_wound = matches!(rule.event, Hurt | Died);
            let never = [
                ("heavy", rule.heavy.is_some() && !is_a_wound),
                ("critical", rule.critical.is_some() && rule.event != Hurt),
                ("frozen", rule.frozen && rule.event != Died),
                ("hazard", rule.hazard.is_some() && rule.event != Erupted),
                (
                    "ability",
                    rule.ability.is_some()
                        && !matches!(rule.event, Began | Struck | Dashed | ShotEnded | Teleported | Crashed),
                ),
                ("creature", rule.creature.is_some() && matches!(rule.event, ExitOpened | Broke | ShotEnded | Erupted)),
                ("name", rule.name.is_some() && !matches!(rule.event, Clip | Used | Dropped | PickedUp)),
            ];
            if let Some((key, _)) = never.into_iter().find(|&(_, is_given)| is_given) {
                return Err(
                    Fault::new(format!("this kind of event has no `{key}` to go by")).at_nth(text, "event=", index)
                );
            }
        }
        match table.bodies.iter().find(|(_, body)| body.tube.as_ref().is_some_and(|tube| tube.through.len() < 2)) {
            Some((name, _)) => Err(Fault::new(format!("the tube of `{name}` must go through two joints or more"))
                .at_word(text, &format!("bodies.{name}"))),
            None => Ok(table),
        }
    }

    fn things(&self) -> impl Iterator<Item = &Thing> {
        self.shots
            .values()
            .chain(self.hazards.values().flat_map(|hazard| &hazard.thrown))
            .chain(&self.rock)
            .chain(&self.globe)
    }

    pub fn models(&self) -> impl Iterator<Item = &ModelId> {
        let of_hazards = self.hazards.values().flat_map(|hazard| hazard.surface.iter().chain(&hazard.rim));
        self.things().flat_map(|thing| &thing.model).chain(of_hazards).chain(&self.ice)
    }

    pub fn effects(&self) -> impl Iterator<Item = &EffectId> {
        let (on, whiles) = (self.on.iter().map(|rule| &rule.effect), self.whiles.iter().map(|rule| &rule.effect));
        let of_things = self
            .things()
            .flat_map(|thing| &thing.effect)
            .chain(self.hazards.values().flat_map(|hazard| &hazard.effect));
        on.chain(whiles)
            .chain(self.fires.iter().map(|fire| &fire.effect))
            .chain(self.waves.values().map(|wave| &wave.effect))
            .chain(of_things)
            .chain(self.fixtures.values().flat_map(|look| look.waiting.iter().chain(&look.done)))
    }
}

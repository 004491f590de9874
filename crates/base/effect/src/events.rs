//! Which effects the simulation's events and states play, and how bodies flash, trail and come apart.

use std::collections::BTreeMap;

use asset_id::EffectId;
use geometry::Colour;
use glam::Vec3;
use serde::Deserialize;
use source_text::{Checked, Fault, Positive, Size};

use crate::{VERSION, one};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EventKind {
    /// A blow fell. The effect faces its way, from the attacker's feet or the middle of its splash.
    Struck,
    /// The effect faces the way that the blow went, from the victim's feet.
    Hurt,
    Died,
    /// A dash began.
    Dashed,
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
    pub effect: EffectId,
    pub creature: Option<String>,
    pub ability: Option<String>,
    pub heavy: Option<bool>,
    /// That of a clip's event.
    pub name: Option<String>,
    /// To its left, up and ahead.
    #[serde(default, deserialize_with = "source_text::triple")]
    pub offset: Vec3,
    #[serde(default = "one")]
    pub scale: Checked<10, 100_000>,
    #[serde(default)]
    pub mirrored: bool,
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
}

/// An effect that follows a creature for as long as it is in a state.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct While {
    pub state: State,
    pub effect: EffectId,
    pub creature: String,
    pub ability: Option<String>,
    /// Without one, it follows the feet.
    pub joint: Option<String>,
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

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Body {
    /// What it gives off for a moment when it is hurt.
    pub flash: Option<Colour>,
    pub trail: Option<Trail>,
    /// How a heavy blow that kills it breaks it.
    pub shatter: Option<Shatter>,
    /// How its remains go.
    pub burn: Option<Burn>,
}

/// A ribbon behind a weapon during a blow.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Trail {
    pub joint: String,
    /// The weapon's root and tip, where they lie in the model as it was made.
    #[serde(deserialize_with = "source_text::triple")]
    pub from: Vec3,
    #[serde(deserialize_with = "source_text::triple")]
    pub to: Vec3,
    pub colour: Colour,
    #[serde(default = "one")]
    pub glow: Size,
    pub seconds: Checked<10, 2000>,
}

/// How a mesh flies apart.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Shatter {
    /// The pieces' mean speed at first.
    pub force: Checked<0, 100_000>,
    pub gravity: Checked<0, 100_000>,
    pub drag: Checked<0, 100_000>,
    /// They shrink away by then.
    pub seconds: Checked<50, 60_000>,
    /// Otherwise they fly outward from the centre.
    pub along_normals: bool,
    /// It breaks at the finest level of detail that has no more triangles, or else at the coarsest.
    pub pieces: u32,
}

impl Default for Shatter {
    fn default() -> Self {
        Self {
            force: Checked(4.0),
            gravity: Checked(14.0),
            drag: Checked(1.5),
            seconds: Checked(1.6),
            along_normals: false,
            pieces: u32::MAX,
        }
    }
}

/// How a mesh burns away.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Burn {
    pub after: Size,
    pub seconds: Checked<50, 60_000>,
    /// Of the burning edge.
    pub colour: Colour,
}

impl Default for Burn {
    fn default() -> Self {
        Self { after: Checked(0.0), seconds: Checked(1.5), colour: Colour([255, 110, 30]) }
    }
}

impl Burn {
    /// The share that is gone, this long after its cause.
    pub fn share(&self, seconds: f32) -> f32 {
        ((seconds - self.after.0) / self.seconds.0).clamp(0.0, 1.0)
    }
}

impl EventTable {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let table: Self = source_text::parse_table(text, VERSION)?;
        for (index, rule) in table.on.iter().enumerate() {
            let is_a_wound = matches!(rule.event, EventKind::Hurt | EventKind::Died);
            let never = [
                ("heavy", rule.heavy.is_some() && !is_a_wound),
                ("ability", rule.ability.is_some() && !matches!(rule.event, EventKind::Struck | EventKind::Dashed)),
                ("creature", rule.creature.is_some() && matches!(rule.event, EventKind::ExitOpened | EventKind::Broke)),
                ("name", rule.name.is_some() && rule.event != EventKind::Clip),
            ];
            if let Some((key, _)) = never.into_iter().find(|&(_, is_given)| is_given) {
                return Err(
                    Fault::new(format!("this kind of event has no `{key}` to go by")).at_nth(text, "event=", index)
                );
            }
        }
        Ok(table)
    }

    pub fn effects(&self) -> impl Iterator<Item = &EffectId> {
        let (on, whiles) = (self.on.iter().map(|rule| &rule.effect), self.whiles.iter().map(|rule| &rule.effect));
        on.chain(whiles).chain(self.fires.iter().map(|fire| &fire.effect))
    }
}

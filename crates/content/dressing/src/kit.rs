//! The text format of a kit.

use asset_id::ModelId;
use serde::Deserialize;
use source_text::{Checked, Fault, Share};

type Scale = Checked<10, 100_000>;
type Length = Checked<300, 1_000_000>;
/// No rule reaches farther from the outline.
const FARTHEST_M: f32 = 40.0;

/// Rules, in the order in which they have their turn.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub(crate) rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Place {
    /// End to end along the outline, stretched to fit between whatever stands there.
    Row,
    Corner,
    /// Now and then along the outline.
    Beside,
    /// Over the ground, within a band about the outline.
    Strewn,
    /// Across the opening to a floor that comes earlier in the level and has another kit.
    Gate,
}

/// As the camera sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Side {
    #[default]
    Any,
    /// Where a tall thing would hide a floor.
    Near,
    Far,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Among {
    #[default]
    Any,
    Soil,
    Paving,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rule {
    pub place: Place,
    pub models: Vec<ModelId>,
    #[serde(default)]
    pub side: Side,
    #[serde(default)]
    pub on: Among,
    /// The least and the most beyond the outline: negative on the floor.
    #[serde(default, deserialize_with = "source_text::pair")]
    pub out: [f32; 2],
    /// The length of a row's or a gate's models, or the mean distance between other spots.
    #[serde(default = "three")]
    pub every: Length,
    /// It stands no nearer to any other of its models.
    #[serde(default)]
    pub apart: Checked<0, 1_000_000>,
    /// The radius of the ground that it takes, beside its footprint.
    #[serde(default)]
    pub room: Checked<0, 20_000>,
    /// The share of the ground that a strewn rule leaves bare, in patches.
    #[serde(default)]
    pub bare: Share,
    /// Degrees either way from facing the floor.
    #[serde(default)]
    pub turn: Checked<0, 180_000>,
    #[serde(default = "whole", deserialize_with = "source_text::pair")]
    pub scale: [Scale; 2],
    #[serde(default)]
    pub with: Vec<Company>,
}

/// Lesser things about one that a rule has placed.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Company {
    pub models: Vec<ModelId>,
    #[serde(deserialize_with = "source_text::pair")]
    pub count: [u8; 2],
    pub within: Checked<10, 20_000>,
    #[serde(default = "whole", deserialize_with = "source_text::pair")]
    pub scale: [Scale; 2],
}

fn three() -> Length {
    Checked(3.0)
}

fn whole() -> [Scale; 2] {
    [Checked(1.0); 2]
}

impl Kit {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let kit: Self = source_text::parse_table(text, 1)?;
        for (index, rule) in kit.rules.iter().enumerate() {
            let fault = |cause: String| Err(Fault::new(cause).at_nth(text, "place=", index));
            if rule.models.is_empty() || rule.with.iter().any(|company| company.models.is_empty()) {
                return fault("`models` needs at least one name".to_owned());
            } else if rule.out[0] > rule.out[1] || rule.out.iter().any(|out_m| out_m.abs() > FARTHEST_M) {
                return fault(format!("`out` is the least and then the most, both within {FARTHEST_M} m"));
            }
        }
        Ok(kit)
    }

    /// All that it may place, with repeats.
    pub fn models(&self) -> impl Iterator<Item = &ModelId> {
        self.rules
            .iter()
            .flat_map(|rule| rule.models.iter().chain(rule.with.iter().flat_map(|company| &company.models)))
    }
}

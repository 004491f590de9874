//! The effect format, which drives the particles of both the processor and the GPU. `docs/effects.md` describes it.
//!
//! An [`Effect`] is sound in itself: every number is finite and in range, and no emitter can ask for more particles
//! than its system holds. All that is random about a particle follows from its emitter's seed and its spawn number.

mod bodies;
mod emitter;
mod events;
mod library;
mod motion;
mod ramp;
mod shape;
mod span;
mod things;

use std::sync::Arc;

pub use bodies::{Body, Burn, Knot, Shatter, Trail, Tube};
pub use emitter::{Attractor, Blend, Burst, Emitter, Facing, OffScreen, Space, System, Turbulence};
pub use events::{EventKind, EventTable, FireSize, OnEvent, State, While};
use geometry::Colour;
pub use library::{Library, Style};
pub use motion::{EmitterState, Particle, Spawn, Step, chance};
pub use ramp::{Curve, Gradient};
use serde::Deserialize;
pub use shape::{Shape, ShapeKind};
use source_text::{Checked, Fault, Share, Size};
pub use span::Span;
pub use things::{FixtureLook, HazardLook, Thing, WaveLook};

const VERSION: u32 = 1;

type Radius = Checked<10, 200_000>;

fn one<const MIN: u32, const MAX: u32>() -> Checked<MIN, MAX> {
    Checked(1.0)
}

/// Particles, and what goes with them.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Effect {
    #[serde(default)]
    pub emitters: Vec<Arc<Emitter>>,
    pub light: Option<Glow>,
    pub decal: Option<Decal>,
    pub shockwave: Option<Shockwave>,
}

/// A point light.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Glow {
    pub colour: Colour,
    pub strength: Size,
    pub range: Radius,
    #[serde(default)]
    pub lift: f32,
    /// It dies away over this many seconds. Without it, it shines until the effect is stopped.
    pub life: Option<Checked<10, 60_000>>,
    #[serde(default)]
    pub flicker: Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DecalKind {
    /// A splash of its colour, with drops around it.
    Stain,
    /// A burst of soot, with cracks that glow in its colour.
    Scorch,
    /// A soft darkness, as under a body.
    Shade,
}

/// What it leaves on the ground.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Decal {
    pub kind: DecalKind,
    pub radius: Radius,
    pub colour: Colour,
    #[serde(default = "one")]
    pub strength: Size,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Shockwave {
    pub radius: Radius,
}

impl Effect {
    pub const MOST_EMITTERS: usize = 16;

    /// Whether it goes on until it is stopped.
    pub fn is_endless(&self) -> bool {
        let flows_on = |emitter: &Arc<Emitter>| emitter.rate.0 > 0.0 && emitter.duration.is_none();
        self.emitters.iter().any(flows_on) || self.light.as_ref().is_some_and(|light| light.life.is_none())
    }

    pub fn parse(text: &str) -> Result<Self, Fault> {
        let effect: Self = source_text::parse_table(text, VERSION)?;
        for (index, emitter) in effect.emitters.iter().enumerate() {
            let too_many = || ("", format!("an effect holds at most {} emitters", Self::MOST_EMITTERS));
            if let Some((key, cause)) = (index == Self::MOST_EMITTERS).then(too_many).or_else(|| emitter.flaw()) {
                return Err(Fault::new(cause).at_key_of(text, ("[[emitters]]", index), key));
            }
        }
        Ok(effect)
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;

    const SAMPLE: &str = r##"version = 1
        light = { colour = "#FF9A3C", strength = 4, range = 5, life = 0.2 }
        [[emitters]]
        rate = 20
        life = [0.5, 1]
        [[emitters]]
        system = "gpu"
        bursts = [{ count = 30 }]
        rate = 100
        life = 2
        shape = { kind = "cone", radius = 0.2, angle = 30 }
        alpha = [[0, 0], [0.2, 1], [1, 0]]
        colour = [[0, "#FFFFFF"], [1, "#FF0000"]]"##;

    #[test]
    fn each_mistake_is_refused_on_its_line() {
        assert_eq!(Effect::parse(SAMPLE).unwrap().emitters[1].life.at(0.5), 2.0);
        for (from, to, line, cause) in [
            ("rate = 20", "rat = 20", 4, "unknown field `rat`"),
            ("life = 2", "life = -2", 10, "-2 must be from 0.01"),
            ("[0.5, 1]", "[-0.5, 1]", 5, "must be from"),
            ("[0.5, 1]", "[2, 1]", 5, "the lesser first"),
            ("[0.5, 1]", "[0.5, 1, 2]", 5, "needs 2 items"),
            ("rate = 20", "rate = 900000", 4, "900000 particles at once"),
            ("rate = 100", "rate = 999999", 9, "particles at once"),
            ("rate = 100", "rate = 1e12", 9, "out of range"),
            ("rate = 20", "", 3, "needs a `rate` or `bursts`"),
            ("\"cone\"", "\"cube\"", 11, "unknown variant `cube`"),
            ("\"cone\"", "\"mesh\"", 11, "needs a `model`"),
            ("[0.2, 1]", "[1.2, 1]", 12, "in order from 0 to 1"),
            ("\"#FF0000\"", "\"red\"", 13, "not a colour"),
            ("life = 2", "model = \"bone\"", 10, "system = \"cpu\""),
            ("life = [0.5, 1]", "motion = \"swirl\"", 5, "system = \"gpu\""),
        ] {
            let message = Effect::parse(&SAMPLE.replacen(from, to, 1)).unwrap_err().to_string();
            assert!(message.starts_with(&format!("line {line}: ")) && message.contains(cause), "{to}: {message}");
        }
    }

    #[test]
    fn only_particles_that_can_live_together_count_against_the_limit() {
        let parse = |keys: &str| Effect::parse(&format!("version = 1\n[[emitters]]\nmodel = 'bone'\n{keys}"));
        let bursts = "bursts = [{ count = 1500 }, { at = 5, count = 1500 }]";
        assert!(
            parse(bursts).is_ok()
                && parse("rate = 9000\npool = 500").is_ok()
                && parse(&format!("{bursts}\nlife = 6")).is_err()
        );
    }

    #[test]
    fn no_damage_to_the_text_panics() {
        let mut rng = Rng::new(1, "damage");
        let refused = (0..500).filter(|_| {
            let mut bytes = SAMPLE.as_bytes().to_vec();
            bytes[rng.below(SAMPLE.len())] = b"0-9.,[]{}\"=e \n"[rng.below(14)];
            Effect::parse(&String::from_utf8_lossy(&bytes)).is_err()
        });
        assert!(refused.count() > 200);
    }
}

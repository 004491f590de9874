//! One layer of an effect, or the instrument of a musical part, as written.

use serde::Deserialize;
use source_text::{Checked, Share};

use crate::curve::Curve;
use crate::throat::Vowels;

pub(crate) type Seconds = Checked<0, 60_000>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Source {
    Sine,
    Triangle,
    Saw,
    Square,
    Noise,
    Rumble,
    Crackle,
    Bell,
    Metal,
    Glass,
    Bone,
    Stone,
    Pluck,
    Growl,
    Drum,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layer {
    pub(crate) source: Source,
    #[serde(default)]
    pub(crate) hz: Curve,
    #[serde(default = "one")]
    pub(crate) gain: Checked<0, 10_000>,

    #[serde(default)]
    pub(crate) at: Seconds,
    pub(crate) seconds: Option<Checked<2, 60_000>>,
    #[serde(default)]
    pub(crate) attack: Seconds,
    #[serde(default)]
    pub(crate) hold: Seconds,
    /// How steeply it dies away. At 0 it does so in a straight line.
    #[serde(default = "usual_fall")]
    pub(crate) fall: Checked<0, 30_000>,

    pub(crate) low: Option<Curve>,
    pub(crate) high: Option<Curve>,
    pub(crate) band: Option<Curve>,
    #[serde(default = "one")]
    pub(crate) q: Checked<300, 60_000>,
    #[serde(default)]
    pub(crate) drive: Checked<0, 30_000>,

    /// Detuned copies of an oscillator or a growl.
    #[serde(default)]
    pub(crate) voices: Count<7>,
    pub(crate) vibrato: Option<Wobble>,
    pub(crate) tremolo: Option<Wobble>,
    /// A tremolo without a beat.
    pub(crate) gusts: Option<Wobble>,
    #[serde(default)]
    pub(crate) vowels: Vowels,
    /// The size of a growl's throat against a man's.
    #[serde(default = "one")]
    pub(crate) size: Checked<250, 4_000>,
    #[serde(default)]
    pub(crate) rough: Share,

    /// It sounds this many times in `over` seconds.
    #[serde(default)]
    pub(crate) count: Count<200>,
    #[serde(default)]
    pub(crate) over: Seconds,
    /// How unevenly those come, in time and strength.
    #[serde(default)]
    pub(crate) scatter: Share,
    /// Octaves by which each may lie off its pitch.
    #[serde(default)]
    pub(crate) spread: Checked<0, 3_000>,
    /// How much of their strength they have lost by the last.
    #[serde(default)]
    pub(crate) fade: Share,
}

/// So many times a second, and so deep.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wobble {
    pub(crate) hz: Checked<10, 500_000>,
    pub(crate) depth: Share,
}

/// A whole number from 1 to `MAX`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Count<const MAX: usize>(pub(crate) usize);

impl<const MAX: usize> Default for Count<MAX> {
    fn default() -> Self {
        Self(1)
    }
}

impl<const MAX: usize> TryFrom<i64> for Count<MAX> {
    type Error = String;

    fn try_from(count: i64) -> Result<Self, String> {
        let fitting = usize::try_from(count).ok().filter(|count| (1..=MAX).contains(count));
        fitting.map(Self).ok_or_else(|| format!("{count} must be from 1 to {MAX}"))
    }
}

pub(crate) fn one<const MIN: u32, const MAX: u32>() -> Checked<MIN, MAX> {
    Checked(1.0)
}

fn usual_fall() -> Checked<0, 30_000> {
    Checked(3.0)
}

//! What a level shows besides its props. None of it changes play.

use asset_id::{EffectId, TextureId};
use draw_list::{DecalKind, Light};
use geometry::{Colour, plan};
use glam::{Vec2, Vec3};
use serde::Deserialize;
use source_text::{Checked, Share, Size};

type Radius = Checked<10, 200_000>;

fn one<const MIN: u32, const MAX: u32>() -> Checked<MIN, MAX> {
    Checked(1.0)
}

fn white() -> Colour {
    Colour::WHITE
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum LampKind {
    #[default]
    Point,
    Spot,
    Directional,
}

/// A light that belongs to no prop.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Lamp {
    kind: LampKind,
    #[serde(deserialize_with = "source_text::pair")]
    pub at: Vec2,
    lift: f32,
    /// The height that `lift` counts from, in place of the ground's.
    y: Option<f32>,
    colour: Colour,
    strength: Size,
    range: Radius,
    /// Where it points: degrees about +Y from +Z, and below the horizon.
    yaw: f32,
    pitch: f32,
    /// The whole width of a spot's cone.
    angle: Checked<2000, 148_000>,
    shadow: bool,
    pub flicker: Share,
}

impl Default for Lamp {
    fn default() -> Self {
        Self {
            kind: LampKind::Point,
            at: Vec2::ZERO,
            lift: 2.0,
            y: None,
            colour: Colour::WHITE,
            strength: Checked(1.0),
            range: Checked(8.0),
            yaw: 0.0,
            pitch: 90.0,
            angle: Checked(50.0),
            shadow: false,
            flicker: Checked(0.0),
        }
    }
}

impl Lamp {
    /// `ground` is the point of the ground at its place.
    pub fn light(&self, ground: Vec3) -> Light {
        let (position, colour) =
            (ground.with_y(self.y.unwrap_or(ground.y) + self.lift), self.colour.linear() * self.strength.0);
        let (fall, run) = self.pitch.to_radians().sin_cos();
        let direction = plan::lift(plan::heading(self.yaw.to_radians()) * run, -fall);
        let light = match self.kind {
            LampKind::Point => Light::point(position, colour, self.range.0),
            LampKind::Spot => Light::spot(position, colour, self.range.0, direction, self.angle.0.to_radians() * 0.5),
            LampKind::Directional => Light::directional(direction, colour),
        };
        light.with_shadow(self.shadow)
    }
}

/// A reflection probe.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Probe {
    #[serde(deserialize_with = "source_text::pair")]
    pub at: Vec2,
    pub lift: f32,
    pub radius: Radius,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Decal {
    pub kind: DecalKind,
    #[serde(deserialize_with = "source_text::pair")]
    pub at: Vec2,
    pub radius: Radius,
    pub colour: Colour,
    #[serde(default = "one")]
    pub strength: Size,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Facing {
    #[default]
    Camera,
    /// Lying level.
    Up,
    /// Standing, and facing its yaw.
    Yaw,
    /// Fixed to the picture: its place runs from -1 to 1 across and up, and its size is a share of the height.
    Screen,
}

/// A glowing image.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Sprite {
    pub image: TextureId,
    #[serde(deserialize_with = "source_text::pair")]
    pub at: Vec2,
    #[serde(default)]
    pub lift: f32,
    pub size: Radius,
    #[serde(default)]
    pub facing: Facing,
    #[serde(default)]
    pub yaw: f32,
    /// Degrees a second, in its own plane.
    #[serde(default)]
    pub spin: f32,
    #[serde(default = "white")]
    pub colour: Colour,
    #[serde(default = "one")]
    pub strength: Size,
    /// How much it hides of what lies behind it.
    #[serde(default)]
    pub opacity: Share,
}

/// When something happens: first at `after_ms`, and again `every_ms` unless that is zero.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Timer {
    after_ms: u32,
    every_ms: u32,
}

impl Timer {
    /// When it last went off, once it has.
    pub fn latest(&self, seconds: f64) -> Option<f64> {
        let [after, every] = [self.after_ms, self.every_ms].map(|milliseconds| f64::from(milliseconds) * 1e-3);
        (seconds >= after)
            .then(|| if self.every_ms == 0 { after } else { after + ((seconds - after) / every).floor() * every })
    }

    /// How long ago that was.
    pub fn age_seconds(&self, seconds: f32) -> Option<f32> {
        self.latest(seconds.into()).map(|latest| seconds - latest as f32)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlacedEffect {
    pub effect: EffectId,
    #[serde(default, deserialize_with = "source_text::pair")]
    pub at: Vec2,
    #[serde(default)]
    pub lift: f32,
    #[serde(default)]
    pub yaw: f32,
    #[serde(default = "one")]
    pub scale: Checked<10, 100_000>,
    /// For weather. `at` then counts from her.
    #[serde(default)]
    pub follows_hero: bool,
    /// Without one it has been playing since before the level began.
    pub timer: Option<Timer>,
}

/// The warning of an attack, without the attack.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Telegraph {
    #[serde(deserialize_with = "source_text::pair")]
    pub at: Vec2,
    pub radius: Radius,
    pub timer: Timer,
}

/// A tube that rises from the ground and sways.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tentacle {
    #[serde(deserialize_with = "source_text::pair")]
    pub at: Vec2,
    /// The way that it leans.
    #[serde(default)]
    pub yaw: f32,
    pub length: Radius,
    pub radius: Radius,
    pub colour: Colour,
    pub snippet: Option<String>,
}

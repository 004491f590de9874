use asset_id::ModelId;
use determinism::Rng;
use effect::{Burn, Shatter};
use geometry::{Colour, plan};
use glam::{Affine3A, Quat, Vec2, Vec3};
use serde::Deserialize;
use source_text::{Checked, Positive, Share};

use crate::Timer;

type Scale = Checked<10, 100_000>;

/// No stretch of a row holds more, however long it is.
const MOST_IN_A_STRETCH: f32 = 1000.0;

fn one() -> Scale {
    Checked(1.0)
}

fn unscaled() -> [Positive; 3] {
    [Checked(1.0); 3]
}

/// One model standing on the ground.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Prop {
    pub model: ModelId,
    #[serde(deserialize_with = "source_text::pair")]
    pub at: Vec2,
    #[serde(default)]
    yaw: f32,
    #[serde(default = "one")]
    scale: Scale,
    /// Above the ground.
    #[serde(default)]
    lift: f32,
    /// The height that `lift` counts from, in place of the ground's.
    y: Option<f32>,
    /// Degrees about its own X, and then about its own Z.
    #[serde(default, deserialize_with = "source_text::pair")]
    tilt: Vec2,
    /// A further scale along each of its axes.
    #[serde(default = "unscaled", deserialize_with = "source_text::triple")]
    proportions: [Positive; 3],
    /// Swaps its left and right.
    #[serde(default)]
    mirrored: bool,
    /// A further scale along its X axis.
    #[serde(default = "one")]
    stretch: Scale,
    #[serde(default)]
    snow: Share,
    #[serde(default)]
    moss: Share,
    opacity: Option<Share>,
    glow: Option<Colour>,
    outline: Option<Colour>,
    hole_punch: Option<bool>,
    shatter: Option<Shatter>,
    burn: Option<Burn>,
    #[serde(default)]
    timer: Timer,
}

/// How a prop is drawn, beyond what its model says. Colours are linear.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Look {
    pub snow: f32,
    pub moss: f32,
    pub opacity: f32,
    pub glow: Vec3,
    pub outline: Option<Vec3>,
    /// Whether it opens to show the hero. `None` leaves that to its height.
    pub hole_punch: Option<bool>,
    /// What becomes of it each time that the timer goes off. It stands whole again once that is over.
    pub shatter: Option<Shatter>,
    pub burn: Option<Burn>,
    pub timer: Timer,
}

impl Prop {
    pub fn new(model: &ModelId, at: Vec2, yaw: f32) -> Self {
        let (snow, moss, opacity, glow, outline, hole_punch, shatter, burn, timer) = Default::default();
        Self {
            model: model.clone(),
            at,
            yaw,
            scale: one(),
            lift: 0.0,
            y: None,
            tilt: Vec2::ZERO,
            proportions: unscaled(),
            mirrored: false,
            stretch: one(),
            snow,
            moss,
            opacity,
            glow,
            outline,
            hole_punch,
            shatter,
            burn,
            timer,
        }
    }

    /// `stretch` scales its X axis further.
    pub fn scaled(self, scale: f32, stretch: f32) -> Self {
        Self { scale: Checked(scale), stretch: Checked(stretch), ..self }
    }

    pub fn look(&self) -> Look {
        Look {
            snow: self.snow.0,
            moss: self.moss.0,
            opacity: self.opacity.map_or(1.0, |share| share.0),
            glow: self.glow.map_or(Vec3::ZERO, Colour::linear),
            outline: self.outline.map(Colour::linear),
            hole_punch: self.hole_punch,
            shatter: self.shatter,
            burn: self.burn,
            timer: self.timer,
        }
    }

    pub fn world_from_model(&self, ground_y: f32) -> Affine3A {
        let across = if self.mirrored { -self.stretch.0 } else { self.stretch.0 };
        let scale = Vec3::new(across, 1.0, 1.0) * self.scale.0 * Vec3::from(self.proportions.map(|factor| factor.0));
        let tilt = Quat::from_rotation_x(self.tilt.x.to_radians()) * Quat::from_rotation_z(self.tilt.y.to_radians());
        let place = plan::lift(self.at, self.y.unwrap_or(ground_y) + self.lift);
        Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_y(self.yaw.to_radians()) * tilt, place)
    }
}

/// Seeded by its own place, so that editing one row or scatter changes no other.
fn rng_at(at: Vec2) -> Rng {
    Rng::new(u64::from(at.x.to_bits()) << 32 | u64::from(at.y.to_bits()), "dressing")
}

/// Models that are `length` long on their X axis, end to end along a path and stretched to fit it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    models: Vec<ModelId>,
    #[serde(deserialize_with = "source_text::pairs")]
    path: Vec<Vec2>,
    length: Scale,
}

impl Row {
    fn count_along(&self, along: Vec2) -> f32 {
        (along.length() / self.length.0).round().clamp(1.0, MOST_IN_A_STRETCH)
    }

    /// At most.
    pub(crate) fn count(&self) -> usize {
        self.path.windows(2).map(|ends| self.count_along(ends[1] - ends[0]) as usize).sum()
    }

    pub(crate) fn props(&self) -> impl Iterator<Item = Prop> {
        self.path.windows(2).filter(|ends| ends[0] != ends[1]).flat_map(move |ends| {
            let (from, along, mut rng) = (ends[0], ends[1] - ends[0], rng_at(ends[0]));
            let count = self.count_along(along);
            let (yaw, stretch) =
                (plan::yaw_radians(along).to_degrees() - 90.0, Checked(along.length() / count / self.length.0));
            (0..count as u32).filter_map(move |index| {
                let model = self.models.get(rng.below(self.models.len()))?;
                Some(Prop { stretch, ..Prop::new(model, from + along * (index as f32 + 0.5) / count, yaw) })
            })
        })
    }
}

/// Models strewn over a circle, turned at random.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scatter {
    models: Vec<ModelId>,
    #[serde(deserialize_with = "source_text::pair")]
    at: Vec2,
    radius: Scale,
    pub(crate) count: u16,
    /// The least and the most.
    #[serde(default = "Scatter::usual_scale", deserialize_with = "source_text::pair")]
    scale: [Scale; 2],
}

impl Scatter {
    fn usual_scale() -> [Scale; 2] {
        [Checked(0.8), Checked(1.2)]
    }

    pub(crate) fn props(&self) -> impl Iterator<Item = Prop> {
        let mut rng = rng_at(self.at)
            .fork(self.models.first().map_or(0, |model| determinism::Hash::of(model.as_str().as_bytes()).0));
        (0..self.count).filter_map(move |_| {
            let model = self.models.get(rng.below(self.models.len()))?;
            let prop = Prop::new(model, self.at + Vec2::from(rng.in_disc()) * self.radius.0, rng.range(0.0, 360.0));
            Some(Prop { scale: Checked(rng.range(self.scale[0].0, self.scale[1].0)), ..prop })
        })
    }
}

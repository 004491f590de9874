use asset_id::{ModelId, TextureId};
use geometry::Colour;
use glam::Vec3;
use serde::Deserialize;
use source_text::{Checked, Share, Size};

use crate::{Curve, Gradient, Shape, ShapeKind, Span};

type Seconds = Checked<0, 3_600_000>;

/// An enum of words, whose first is the default.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$inner:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum $name {
            #[default]
            $($(#[$inner])* $variant,)*
        }
    };
}

words! { System { Cpu, Gpu, } }
words! { Blend { Alpha, Additive, } }
words! {
    Space {
        /// Particles stay where they were born.
        World,
        /// They move with the effect.
        Local,
    }
}
words! {
    /// What a processor's emitter does while none of it is in view. Either way it looks as if it had never paused.
    OffScreen {
        Sleep,
        /// A few times a second, for long lives or forces that catching up would follow badly.
        Run,
    }
}
words! {
    Facing {
        Billboard,
        /// Along its velocity.
        Stretched,
        /// Level in the effect's space, with its top toward +Z.
        Flat,
        /// Standing on its bottom edge, halfway between upright and a billboard, as a flame does.
        Upright,
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Burst {
    /// Seconds after the emitter's start.
    #[serde(default)]
    pub at: Seconds,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Turbulence {
    /// An acceleration.
    pub strength: Checked<0, 1_000_000>,
    /// The width of an eddy.
    pub size: Checked<10, 200_000>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Attractor {
    #[serde(deserialize_with = "source_text::triple")]
    pub at: Vec3,
    /// An acceleration toward it, or if negative away.
    pub strength: f32,
    /// One around the upright line through it.
    pub swirl: f32,
}

/// One kind of particle, and how it is given off. Units are metres, seconds and degrees.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Emitter {
    pub system: System,
    pub space: Space,
    pub off_screen: OffScreen,
    /// The most that the processor keeps alive. Without it, all that can be.
    pub pool: Option<u32>,

    pub start: Seconds,
    /// How long the rate lasts. Without it, until the effect is stopped.
    pub duration: Option<Seconds>,
    pub rate: Size,
    pub bursts: Vec<Burst>,

    pub shape: Shape,
    #[serde(deserialize_with = "source_text::triple")]
    pub offset: Vec3,
    #[serde(deserialize_with = "source_text::triple")]
    pub direction: Vec3,
    pub life: Span<1, 6000>,
    pub speed: Span<-50_000, 50_000>,
    /// Added to that of every particle.
    #[serde(deserialize_with = "source_text::triple")]
    pub velocity: Vec3,
    /// Its width, or for a model its scale.
    pub size: Span<0, 10_000>,
    pub angle: Span<-36_000, 36_000>,
    pub spin: Span<-1_000_000, 1_000_000>,

    pub gravity: f32,
    /// An acceleration, in the world's axes.
    #[serde(deserialize_with = "source_text::triple")]
    pub wind: Vec3,
    /// Speed falls by a factor of e in `1 / drag` seconds.
    pub drag: Checked<0, 100_000>,
    pub turbulence: Option<Turbulence>,
    pub attractors: Vec<Attractor>,
    /// With it, particles meet the effect's ground, and on the GPU all that is in view, and keep this share of their speed.
    pub bounce: Option<Share>,
    /// A snippet under `shaders/motions/`.
    pub motion: Option<String>,

    pub colour: Gradient,
    /// A factor on the colour.
    pub glow: Curve,
    pub alpha: Curve,
    pub size_over_life: Curve,
    pub blend: Blend,
    pub lit: bool,
    /// It fades over this distance in front of the scene.
    pub softness: Checked<0, 20_000>,
    pub facing: Facing,
    /// Height over width.
    pub aspect: Checked<10, 100_000>,
    /// A stretched particle grows by as far as it flies in this time.
    pub stretch: Checked<0, 2000>,
    pub image: Option<TextureId>,
    /// The image's frames across and down, played once over a life.
    #[serde(deserialize_with = "source_text::pair")]
    pub flipbook: [u8; 2],
    /// A snippet under `shaders/looks/`.
    pub look: Option<String>,
    /// Each particle is a copy of this, with its own materials.
    pub model: Option<ModelId>,
}

impl Default for Emitter {
    fn default() -> Self {
        Self {
            system: System::Cpu,
            space: Space::World,
            off_screen: OffScreen::Sleep,
            pool: None,
            start: Checked(0.0),
            duration: None,
            rate: Checked(0.0),
            bursts: Vec::new(),
            shape: Shape::default(),
            offset: Vec3::ZERO,
            direction: Vec3::Y,
            life: Span([1.0; 2]),
            speed: Span([0.0; 2]),
            velocity: Vec3::ZERO,
            size: Span([0.2; 2]),
            angle: Span([0.0; 2]),
            spin: Span([0.0; 2]),
            gravity: 0.0,
            wind: Vec3::ZERO,
            drag: Checked(0.0),
            turbulence: None,
            attractors: Vec::new(),
            bounce: None,
            motion: None,
            colour: Gradient::constant(Colour::WHITE),
            glow: Curve::constant(Checked(1.0)),
            alpha: Curve::constant(Checked(1.0)),
            size_over_life: Curve::constant(Checked(1.0)),
            blend: Blend::Alpha,
            lit: false,
            softness: Checked(0.2),
            facing: Facing::Billboard,
            aspect: Checked(1.0),
            stretch: Checked(0.04),
            image: None,
            flipbook: [1; 2],
            look: None,
            model: None,
        }
    }
}

impl Emitter {
    pub(crate) const MOST_ATTRACTORS: usize = 2;
    pub(crate) const MOST_ON_GPU: usize = 1 << 20;
    const MOST_ON_CPU: usize = 200_000;
    const MOST_MODELS: usize = 2000;

    /// The most that can be alive at once.
    pub fn most_alive(&self) -> usize {
        let life = self.life.most();
        let alive_with = |latest: &Burst| {
            let living = self.bursts.iter().filter(|burst| (latest.at.0 - life..=latest.at.0).contains(&burst.at.0));
            living.map(|burst| burst.count as usize).sum::<usize>()
        };
        let flowing = (self.rate.0 * self.duration.map_or(life, |duration| duration.0.min(life))).ceil() as usize;
        (flowing + self.bursts.iter().map(alive_with).max().unwrap_or(0))
            .min(self.pool.map_or(usize::MAX, |pool| pool as usize))
    }

    /// Whether its path has no closed form, so that a long step must be taken in parts.
    pub fn needs_short_steps(&self) -> bool {
        self.turbulence.is_some() || !self.attractors.is_empty() || self.bounce.is_some() || self.motion.is_some()
    }

    /// What is wrong with it, if anything, and the key to blame.
    pub(crate) fn flaw(&self) -> Option<(&'static str, String)> {
        let is_gpu = self.system == System::Gpu;
        let most = match (is_gpu, &self.model) {
            (true, _) => Self::MOST_ON_GPU,
            (false, None) => Self::MOST_ON_CPU,
            (false, Some(_)) => Self::MOST_MODELS,
        };
        let too_many =
            format!("that makes {} particles at once, and this kind of emitter holds {most}", self.most_alive());
        let flaws = [
            (self.rate.0 == 0.0 && self.bursts.is_empty(), "", "an emitter needs a `rate` or `bursts`"),
            (self.shape.kind == ShapeKind::Mesh && self.shape.model.is_none(), "shape", "a mesh shape needs a `model`"),
            (self.model.is_some() && is_gpu, "model", "particles that are models need system = \"cpu\""),
            (
                self.pool.is_some() && is_gpu,
                "pool",
                "the GPU has one pool for all; a pool of its own needs system = \"cpu\"",
            ),
            (self.motion.is_some() && !is_gpu, "motion", "a motion is a shader, so it needs system = \"gpu\""),
            (
                self.bounce.is_some() && self.space == Space::Local,
                "bounce",
                "only particles in the world's space can bounce",
            ),
            (self.attractors.len() > Self::MOST_ATTRACTORS, "attractors", "an emitter has at most two attractors"),
            (self.direction == Vec3::ZERO, "direction", "a direction cannot be zero"),
            (
                self.flipbook.iter().any(|frames| !(1..=16).contains(frames)),
                "flipbook",
                "a flipbook has 1 to 16 frames each way",
            ),
            (self.flipbook != [1; 2] && self.image.is_none(), "flipbook", "a flipbook needs an `image`"),
            (self.alpha.most() > 1.0, "alpha", "alpha runs from 0 to 1; `glow` makes a particle brighter"),
            (self.most_alive() > most, if self.rate.0 > 0.0 { "rate" } else { "bursts" }, &too_many),
        ];
        flaws.into_iter().find(|&(is_flawed, ..)| is_flawed).map(|(_, key, cause)| (key, cause.to_owned()))
    }
}

//! Where particles are born. `shaders/lib/birth.wesl` is the twin of this.

use std::f32::consts::TAU;

use asset_id::ModelId;
use glam::{FloatExt, Vec3};
use serde::Deserialize;
use source_text::{Checked, Share};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ShapeKind {
    /// Flying in every direction.
    #[default]
    Point,
    /// Flying outward.
    Sphere,
    /// On a disc, flying within `angle` of the axis.
    Cone,
    /// On a circle, flying outward and `angle` toward the axis.
    Ring,
    /// Flying along the axis.
    Box,
    /// On a model's surface, flying along its normals.
    Mesh,
}

/// Its axis is +Y, until the emitter's `direction` turns it.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Shape {
    pub kind: ShapeKind,
    pub radius: Checked<0, 200_000>,
    /// The share of the radius within which nothing is born.
    pub hollow: Option<Share>,
    pub angle: Checked<0, 180_000>,
    /// How much of a ring is used, centred on +Z.
    pub arc: Checked<0, 360_000>,
    #[serde(deserialize_with = "source_text::triple")]
    pub size: Vec3,
    pub model: Option<ModelId>,
}

impl Default for Shape {
    fn default() -> Self {
        Self {
            kind: ShapeKind::Point,
            radius: Checked(0.0),
            hollow: None,
            angle: Checked(0.0),
            arc: Checked(360.0),
            size: Vec3::ONE,
            model: None,
        }
    }
}

impl Shape {
    pub fn hollow(&self) -> f32 {
        self.hollow.map_or(f32::from(self.kind == ShapeKind::Ring), |share| share.0)
    }

    /// A position and a unit direction. `chance` gives four numbers from 0 to 1, and `surface` holds those of a mesh.
    #[inline]
    pub(crate) fn pick(&self, chance: impl Fn(u32) -> f32, surface: &[[Vec3; 2]]) -> [Vec3; 2] {
        let (radius, hollow, angle) = (self.radius.0, self.hollow(), self.angle.0.to_radians());
        let around = |turn: f32, cosine: f32| {
            let ((x, z), side) = (turn.sin_cos(), (1.0 - cosine * cosine).max(0.0).sqrt());
            Vec3::new(x * side, cosine, z * side)
        };
        let anywhere = || around(chance(0) * TAU, chance(1) * 2.0 - 1.0);
        let on_disc = || radius * (hollow * hollow).lerp(1.0, chance(2)).sqrt();
        match self.kind {
            ShapeKind::Point => [Vec3::ZERO, anywhere()],
            ShapeKind::Sphere => {
                let way = anywhere();
                [way * radius * hollow.powi(3).lerp(1.0, chance(2)).cbrt(), way]
            }
            ShapeKind::Cone => [
                around(chance(3) * TAU, 0.0) * on_disc(),
                around(chance(0) * TAU, 1.0 - chance(1) * (1.0 - angle.cos())),
            ],
            ShapeKind::Ring => {
                let turn = (chance(0) - 0.5) * self.arc.0.to_radians();
                [around(turn, 0.0) * on_disc(), around(turn, angle.sin())]
            }
            ShapeKind::Box => [(Vec3::new(chance(0), chance(1), chance(2)) - 0.5) * self.size, Vec3::Y],
            ShapeKind::Mesh => {
                surface.get((chance(0) * surface.len() as f32) as usize).copied().unwrap_or([Vec3::ZERO, Vec3::Y])
            }
        }
    }
}

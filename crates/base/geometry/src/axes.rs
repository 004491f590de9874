use glam::{Mat3, Quat, Vec3};
use serde::{Deserialize, Serialize};

/// The axes and units that a program works in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Axes {
    /// Ours: metres, right-handed, Y up, facing +Z.
    #[default]
    Gltf,
    /// Metres, right-handed, Z up, facing -Y.
    Blender,
    /// Metres, left-handed, Y up, facing +Z.
    Unity,
    /// Centimetres, left-handed, Z up, facing +X.
    Unreal,
}

impl std::str::FromStr for Axes {
    type Err = serde::de::value::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::deserialize(serde::de::IntoDeserializer::into_deserializer(name))
    }
}

impl Axes {
    /// The scale, and then the turn, that bring a point into ours.
    pub fn to_ours(self) -> (Vec3, Quat) {
        let (mirror, turn) = (Vec3::new(-1.0, 1.0, 1.0), |x, y, z| Quat::from_mat3(&Mat3::from_cols(x, y, z)));
        match self {
            Self::Gltf => (Vec3::ONE, Quat::IDENTITY),
            Self::Blender => (Vec3::ONE, turn(Vec3::X, Vec3::NEG_Z, Vec3::Y)),
            Self::Unity => (mirror, Quat::IDENTITY),
            Self::Unreal => (mirror * 0.01, turn(Vec3::NEG_Z, Vec3::NEG_X, Vec3::Y)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_metre_to_the_right_two_up_and_three_ahead_is_the_same_in_every_program() {
        for (axes, point) in
            [(Axes::Blender, [-1.0, -3.0, 2.0]), (Axes::Unity, [1.0, 2.0, 3.0]), (Axes::Unreal, [300.0, 100.0, 200.0])]
        {
            let (scale, turn) = axes.to_ours();
            assert!((turn * (Vec3::from(point) * scale)).abs_diff_eq(Vec3::new(-1.0, 2.0, 3.0), 1e-5), "{axes:?}");
        }
    }
}

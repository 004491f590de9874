use geometry::{Colour, plan};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use source_text::{Checked, Positive, Share, Size};

/// The light and air of a place, as a level file gives them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Environment {
    /// Where the sun or moon stands: degrees about +Y from +Z, and above the horizon.
    pub sun_yaw: f32,
    pub sun_pitch: Checked<5000, 89_000>,
    pub sun_colour: Colour,
    pub sun_strength: Size,
    /// Ambient light from above and from below.
    pub sky_colour: Colour,
    pub bounce_colour: Colour,
    pub ambient_strength: Size,
    /// Fog lies below `fog_top` and thickens by `fog_density` for each metre of depth. It is also the backdrop.
    pub fog_colour: Colour,
    pub fog_top: f32,
    pub fog_density: Size,
    pub exposure: Positive,
    pub bloom: Share,
    pub vignette: Share,
}

impl Default for Environment {
    fn default() -> Self {
        Self {
            sun_yaw: -30.0,
            sun_pitch: Checked(50.0),
            sun_colour: Colour([255, 244, 228]),
            sun_strength: Checked(2.0),
            sky_colour: Colour([170, 190, 225]),
            bounce_colour: Colour([120, 105, 90]),
            ambient_strength: Checked(0.8),
            fog_colour: Colour([52, 58, 70]),
            fog_top: 0.0,
            fog_density: Checked(0.0),
            exposure: Checked(1.0),
            bloom: Checked(0.05),
            vignette: Checked(0.0),
        }
    }
}

impl Environment {
    /// A unit vector.
    pub fn toward_sun(&self) -> Vec3 {
        let (rise, run) = self.sun_pitch.0.to_radians().sin_cos();
        plan::lift(plan::heading(self.sun_yaw.to_radians()) * run, rise)
    }
}

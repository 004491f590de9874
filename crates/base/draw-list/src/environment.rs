use asset_id::SkyId;
use geometry::{Colour, plan};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use source_text::{Checked, Positive, Share, Size};

/// The light and air of a place, as a level file gives them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// It gives that light its pattern.
    pub cube_map: Option<SkyId>,
    /// Fog lies below `fog_top` and thickens by `fog_density` for each metre of depth. It is also the backdrop.
    pub fog_colour: Colour,
    pub fog_top: f32,
    pub fog_density: Size,
    /// Haze starts `haze_start` metres beyond the camera's focus, and thickens by `haze_density` for each further one.
    pub haze_start: f32,
    pub haze_density: Size,
    /// How much has gathered on upward faces.
    pub snow: Share,
    pub moss: Share,
    /// What shines from between the stones of materials that have mortar.
    pub mortar_colour: Colour,
    pub mortar_strength: Size,
    pub exposure: Positive,
    pub bloom: Share,
    pub vignette: Share,
    /// The grade. Tints keep the brightness, so any grey changes nothing.
    pub saturation: Checked<0, 2000>,
    pub contrast: Checked<500, 2000>,
    pub shadow_tint: Colour,
    pub highlight_tint: Colour,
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
            cube_map: None,
            haze_start: 0.0,
            haze_density: Checked(0.0),
            snow: Checked(0.0),
            moss: Checked(0.0),
            mortar_colour: Colour([255, 90, 31]),
            mortar_strength: Checked(0.0),
            exposure: Checked(1.0),
            bloom: Checked(0.05),
            vignette: Checked(0.0),
            saturation: Checked(1.0),
            contrast: Checked(1.0),
            shadow_tint: Colour::WHITE,
            highlight_tint: Colour::WHITE,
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

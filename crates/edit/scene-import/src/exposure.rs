//! Turns the lux and candela of a scene's lights into strengths.
//!
//! glTF gives true amounts of light, and a picture of them needs an exposure, as a camera does. One exposure serves all
//! the lights of a scene, so they keep their ratios. It goes into their strengths and not into the level's `exposure`,
//! which would dim or blow out the game's own effects too.

use std::f32::consts::PI;

use asset_import::Lamp;

/// Under Blender's default exposure, this much light shows a white surface as white. That is a strength of 1.
const WHITE_LUX: f32 = 683.0 * PI;
/// The exposure opens up until the scene's main light is this strong.
const MIN_KEY_STRENGTH: f32 = 1.0;
/// It closes down until the sun is no stronger than this.
const MAX_SUN_STRENGTH: f32 = 3.0;
/// A lamp is metered from this far off.
const METERING_DISTANCE_M: f32 = 2.0;
/// The renderer's lamps have a size. From afar, one of strength 1 therefore gives this much over the distance squared.
const FAR_LAMP_GAIN: f32 = 1.5;
const MAX_STRENGTH: f32 = 1e4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Exposure {
    strength_per_lux: f32,
}

impl Exposure {
    pub(crate) fn for_lights<'a>(lights: impl Iterator<Item = &'a Lamp>) -> Self {
        let (suns, lamps): (Vec<&Lamp>, Vec<&Lamp>) = lights.partition(|light| light.is_directional);
        let sun_lux = suns.iter().map(|sun| sun.intensity).fold(0.0, f32::max);
        Self::metered(sun_lux, lamps.iter().map(|lamp| lamp.intensity).collect())
    }

    /// The main light is the sun or the median lamp, so no single bright lamp dims the others.
    fn metered(sun_lux: f32, mut lamps_candela: Vec<f32>) -> Self {
        lamps_candela.retain(|&candela| candela > 0.0);
        lamps_candela.sort_by(f32::total_cmp);
        let median_candela = lamps_candela.get(lamps_candela.len().saturating_sub(1) / 2).copied().unwrap_or(0.0);
        let key_lux = sun_lux.max(median_candela / METERING_DISTANCE_M.powi(2)).max(1e-6);
        let opened = (1.0 / WHITE_LUX).max(MIN_KEY_STRENGTH / key_lux);
        Self { strength_per_lux: opened.min(MAX_SUN_STRENGTH / sun_lux.max(1e-6)) }
    }

    /// Says how it differs from Blender's default exposure, if it does by a quarter of a stop or more.
    pub(crate) fn note(self) -> Option<String> {
        let stops = (self.strength_per_lux * WHITE_LUX).log2();
        let way = if stops > 0.0 { "brighter" } else { "darker" };
        (stops.abs() >= 0.25)
            .then(|| format!("all lights were exposed {:.1} stops {way} than by Blender's default", stops.abs()))
    }

    /// `intensity` is in lux for a directional light, and in candela for any other.
    pub(crate) fn strength_of(self, intensity: f32, is_directional: bool) -> f32 {
        let gain = if is_directional { 1.0 } else { FAR_LAMP_GAIN };
        (intensity * self.strength_per_lux / gain).min(MAX_STRENGTH)
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;

    #[test]
    fn one_bright_lamp_changes_no_other() {
        let strength = |lamps: &[f32]| Exposure::metered(0.0, lamps.to_vec()).strength_of(20.0, false);
        assert!(strength(&[20.0]) > 1.0);
        assert_eq!(strength(&[20.0, 301.0]), strength(&[20.0]));
        assert_eq!(strength(&[20.0, 20.0, 50_000.0]), strength(&[20.0]));
    }

    #[test]
    fn any_sun_is_well_exposed_and_a_scene_from_blender_keeps_its_exposure() {
        let sun = |lux: f32| Exposure::metered(lux, Vec::new()).strength_of(lux, true);
        for (lux, strength) in [(0.3, 1.0), (683.0 * 5.0, 5.0 / PI), (68_300.0, 3.0), (120_000.0, 3.0)] {
            assert!((sun(lux) - strength).abs() < 1e-3, "{lux} lux gave {}", sun(lux));
        }
    }

    #[test]
    fn a_slightly_brighter_light_changes_the_exposure_only_slightly() {
        let mut rng = Rng::new(1, "lights");
        for _ in 0..1000 {
            let [sun, lamp] = [(); 2].map(|()| 10.0_f32.powf(rng.range(-1.0, 5.5)));
            let before = Exposure::metered(sun, vec![lamp]).strength_per_lux;
            let after = Exposure::metered(sun * 1.01, vec![lamp * 1.01]).strength_per_lux;
            assert!((0.989..=1.0).contains(&(after / before)), "{sun} lux and {lamp} candela");
        }
    }
}

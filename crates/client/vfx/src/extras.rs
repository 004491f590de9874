//! An effect's light and shockwave.

use draw_list::{DrawList, Light, Shockwave};
use glam::Vec3;
use particles_cpu::Playing;

const SHOCKWAVE_SECONDS: f32 = 0.55;

/// A factor about 1. `phase` keeps one light out of step with the next.
pub(crate) fn flickering(seconds: f32, phase: f32, flicker: f32) -> f32 {
    1.0 + (Vec3::new(5.3, 9.1, 15.7) * (seconds + phase)).map(f32::sin).dot(Vec3::new(0.2, 0.14, 0.1)) * flicker
}

pub(crate) fn draw(playing: &Playing, flashes: f32, list: &mut DrawList) {
    let (age, centre) = (list.seconds - playing.started_at as f32, playing.place.position());
    let scale = playing.place.world_from_effect.matrix3.determinant().abs().cbrt();
    if age < 0.0 {
        return;
    }
    if let Some(light) = &playing.effect.light {
        let left =
            light.life.map_or(f32::from(!playing.is_stopped), |life| (1.0 - age / life.0).max(0.0) * flashes.sqrt());
        let strength =
            light.strength.0 * left * left * flickering(list.seconds, (playing.seed % 97) as f32, light.flicker.0);
        if strength > 0.0 {
            list.lights.push(Light::point(
                centre + Vec3::Y * light.lift * scale,
                light.colour.linear() * strength,
                light.range.0 * scale,
            ));
        }
    }
    if let Some(wave) = playing.effect.shockwave.as_ref().filter(|_| age < SHOCKWAVE_SECONDS) {
        let (radius_m, left) = (wave.radius.0 * scale, 1.0 - age / SHOCKWAVE_SECONDS);
        list.shockwaves.push(Shockwave::new(
            centre,
            radius_m * (1.0 - left * left),
            0.3 + radius_m * 0.08,
            0.05 * radius_m * left,
        ));
    }
}

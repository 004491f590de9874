//! What a fight leaves on the ground.

use std::collections::VecDeque;

use draw_list::{Decal, DecalKind, DrawList};
use geometry::smoothstep;
use particles_cpu::Place;

const MOST_TRACES: usize = 40;
/// The oldest this many are fading, so that none vanishes at once.
const FADING: f32 = 8.0;
const SPREAD_SECONDS: f32 = 0.18;
/// The cracks of a scorch have cooled by about this time.
const COOLING_SECONDS: f32 = 2.5;

#[derive(Debug, Default)]
pub(crate) struct Traces(VecDeque<(Decal, f32)>);

impl Traces {
    pub(crate) fn leave(&mut self, wanted: &effect::Decal, place: Place, now: f32) {
        let (at, scale) = (place.position().with_y(place.floor), place.world_from_effect.matrix3.z_axis.length());
        let (colour, variation) = (wanted.colour.linear() * wanted.strength.0, (now * 7.31 + at.x).rem_euclid(1.0));
        self.0.push_back((Decal::new(wanted.kind, at, wanted.radius.0 * scale, colour, variation), now));
        self.0.drain(..self.0.len().saturating_sub(MOST_TRACES));
    }

    pub(crate) fn draw(&self, list: &mut DrawList) {
        for (to_go, &(mut decal, born_at)) in (MOST_TRACES - self.0.len() + 1..).zip(&self.0) {
            let age = (list.seconds - born_at).max(0.0);
            decal.radius_m *= 0.5 + 0.5 * smoothstep(0.0, SPREAD_SECONDS, age);
            decal.opacity = (to_go as f32 / FADING).min(1.0);
            if decal.kind == DecalKind::Scorch {
                decal.colour *= (-4.0 * age / COOLING_SECONDS).exp();
                decal.opacity *= 0.75;
            }
            list.decals.push(decal);
        }
    }
}

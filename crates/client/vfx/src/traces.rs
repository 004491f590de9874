//! What a fight leaves on the ground.

use std::collections::VecDeque;

use draw_list::{Decal, DecalKind, DrawList};
use geometry::smoothstep;
use glam::Vec3;

const MOST_TRACES: usize = 40;
/// The oldest this many are fading, so that none vanishes at once.
const FADING: f32 = 8.0;
const SPREAD_SECONDS: f32 = 0.18;
/// The cracks of a scorch have cooled by about this time.
const COOLING_SECONDS: f32 = 2.5;

#[derive(Debug, Default)]
pub(crate) struct Traces(VecDeque<(Decal, f32)>);

impl Traces {
    pub(crate) fn leave(&mut self, kind: DecalKind, at: Vec3, radius_m: f32, colour: Vec3, now: f32) {
        self.0.push_back((Decal::new(kind, at, radius_m, colour, (now * 7.31 + at.x).rem_euclid(1.0)), now));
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

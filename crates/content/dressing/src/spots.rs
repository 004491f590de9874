//! The places that each kind of rule considers.

use std::collections::BTreeSet;

use asset_id::KitId;
use determinism::Rng;
use glam::{IVec2, Vec2};

use crate::claims::Claims;
use crate::kit::{Place, Rule};
use crate::outline::{Border, Outline};

/// A row looks for free ground in steps this long.
const PROBE_M: f32 = 0.1;
/// A gap shorter than this share of a row's model is left open.
const SHORTEST_GAP: f32 = 0.3;
/// The width of the patches that a strewn rule leaves bare.
const PATCH_M: f32 = 4.5;
/// The outline must turn by more than 20 degrees to make a corner.
const CORNER_COSINE: f32 = 0.94;

pub(crate) struct Spot {
    pub at: Vec2,
    /// Toward the floor.
    pub inward: Vec2,
    pub stretch: f32,
    pub rng: Rng,
}

fn rng_at(rule: &Rule, at: Vec2) -> Rng {
    Rng::new(u64::from(at.x.to_bits()) << 32 | u64::from(at.y.to_bits()), rule.models[0].as_str())
}

/// No more places than this are looked at for a rule.
pub(crate) fn most(rule: &Rule, kit: &KitId, outline: &Outline<'_>) -> f64 {
    let reach_m = rule.out[0].abs().max(rule.out[1].abs());
    let along = |border: &Border<'_>| match rule.place {
        Place::Strewn => {
            (((border.ends[0] - border.ends[1]).abs() + reach_m * 2.0) / rule.every.0 + 2.0).element_product()
        }
        _ => border.length_m() / rule.every.0.min(PROBE_M) + 1.0,
    };
    outline.borders.iter().filter(|border| border.kit == Some(kit)).map(|border| f64::from(along(border))).sum()
}

pub(crate) fn of(rule: &Rule, kit: &KitId, outline: &Outline<'_>, claims: &Claims) -> Vec<Spot> {
    let borders = outline.borders.iter().filter(|border| border.kit == Some(kit));
    let spot = |on_outline: Vec2, inward: Vec2, stretch: f32| {
        let mut rng = rng_at(rule, on_outline);
        Spot { at: on_outline - inward * rng.range(rule.out[0], rule.out[1]), inward, stretch, rng }
    };
    match rule.place {
        Place::Row => (borders.flat_map(|border| free_stretches(border, rule, claims)))
            .flat_map(|free| {
                let count = (free.length_m() / rule.every.0).round().max(1.0);
                let stretch = free.length_m() / count / rule.every.0;
                let middle = move |index: u32| free.ends[0].lerp(free.ends[1], (index as f32 + 0.5) / count);
                (0..count as u32).map(move |index| spot(middle(index), free.along().perp(), stretch))
            })
            .collect(),
        Place::Corner => borders
            .filter_map(|border| {
                let next = outline.borders.iter().find(|next| next.ends[0].distance(border.ends[1]) < PROBE_M)?;
                let inward = (border.along() + next.along()).try_normalize()?.perp();
                (border.along().dot(next.along()) < CORNER_COSINE).then(|| spot(border.ends[1], inward, 1.0))
            })
            .collect(),
        Place::Beside => borders
            .flat_map(|border| {
                let mut rng = rng_at(rule, border.ends[0]);
                let first = rng.unit().min(border.length_m() / rule.every.0) * rng.range(0.2, 1.0);
                let steps = std::iter::successors(Some(first), move |step| Some(step + rng.range(0.7, 1.3)));
                let distances =
                    steps.map(|step| step * rule.every.0).take_while(|&along_m| along_m < border.length_m());
                distances.map(|along_m| spot(border.ends[0] + border.along() * along_m, border.along().perp(), 1.0))
            })
            .collect(),
        Place::Gate => (outline.gateways.iter().filter(|gateway| gateway.kit == Some(kit)))
            .map(|way| spot(way.ends[0].midpoint(way.ends[1]), -way.along().perp(), way.length_m() / rule.every.0))
            .collect(),
        Place::Strewn => strewn(rule, kit, outline),
    }
}

/// The parts of a border that nothing stands beside yet, at the row's distance from it.
fn free_stretches<'a>(border: &Border<'a>, rule: &Rule, claims: &Claims) -> Vec<Border<'a>> {
    let (steps, aside) = ((border.length_m() / PROBE_M).ceil(), border.along().perp() * -rule.out[0]);
    let at = |step: f32| border.ends[0].lerp(border.ends[1], step / steps);
    let is_free: Vec<(f32, bool)> = (0..steps as u32)
        .map(|step| step as f32)
        .map(|step| (step, !claims.touch(&[at(step + 0.5) + aside])))
        .collect();
    let stretches = is_free.chunk_by(|a, b| a.1 == b.1).filter(|steps| steps[0].1);
    let stretches =
        stretches.map(|steps| Border { ends: [at(steps[0].0), at(steps[steps.len() - 1].0 + 1.0)], ..*border });
    stretches.filter(|stretch| stretch.length_m() > rule.every.0 * SHORTEST_GAP).collect()
}

/// One spot in each cell of a grid, where that lies in the rule's band.
fn strewn(rule: &Rule, kit: &KitId, outline: &Outline<'_>) -> Vec<Spot> {
    let (reach_m, cell_m) = (rule.out[0].abs().max(rule.out[1].abs()), rule.every.0);
    let mut cells = BTreeSet::new();
    for &Border { ends: [a, b], .. } in outline.borders.iter().filter(|border| border.kit == Some(kit)) {
        let [low, high] = [a.min(b) - reach_m, a.max(b) + reach_m].map(|corner| (corner / cell_m).floor().as_ivec2());
        cells.extend((low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| [x, y])));
    }
    let patches = |point: Vec2| {
        let (cell, share) = ((point / PATCH_M).floor(), (point / PATCH_M).fract_gl());
        let [a, b, c, d] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| rng_at(rule, cell + corner).unit());
        let across = Vec2::new(a, c).lerp(Vec2::new(b, d), share.x);
        geometry::smoothstep(0.1, 0.9, across.x + (across.y - across.x) * share.y)
    };
    let spot = |cell: [i32; 2]| {
        let corner = IVec2::from(cell).as_vec2() * cell_m;
        let mut rng = rng_at(rule, corner);
        let at = corner + Vec2::new(rng.unit(), rng.unit()) * cell_m;
        let near = (patches(at) >= rule.bare.0).then(|| outline.nearest(at)).flatten()?;
        let is_in_band = near.kit == Some(kit) && (rule.out[0]..=rule.out[1]).contains(&near.out_m);
        is_in_band.then_some(Spot { at, inward: near.inward, stretch: 1.0, rng })
    };
    cells.into_iter().filter_map(spot).collect()
}

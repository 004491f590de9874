//! Spreading over the links from the corners that a place can see, by taut turns only.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use navmesh_core::NavMesh;

use crate::corners::{Bearing, SLACK};
use crate::links::Links;
use crate::portals::NONE;

/// The best way to a corner so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Label {
    /// It means nothing unless this is the frontier's.
    round: u32,
    pub(crate) length_m: f32,
    /// The least that is left from here.
    bound_m: f32,
    /// Back the way that it came.
    pub(crate) arrival: Bearing,
    /// The corner before, and the link from it; or [`NONE`], and the step of the sweep.
    pub(crate) before: u32,
    pub(crate) by: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Frontier {
    labels: Vec<Label>,
    round: u32,
    /// The bits of an estimate, which order as the estimate does, above its corner.
    open: BinaryHeap<Reverse<u64>>,
}

impl Frontier {
    pub(crate) fn clear(&mut self, corner_count: usize) {
        if self.round == u32::MAX {
            (self.labels, self.round) = (Vec::new(), 0);
        }
        self.round += 1;
        self.labels.resize(self.labels.len().max(corner_count), Label::default());
        self.open.clear();
    }

    #[inline]
    pub(crate) fn label(&self, corner: u32) -> Option<&Label> {
        self.labels.get(corner as usize).filter(|label| label.round == self.round)
    }

    #[inline]
    pub(crate) fn seed(&mut self, corner: u32, length_m: f32, arrival: Bearing, step: u32, bound_m: f32) {
        if self.label(corner).is_none_or(|known| length_m < known.length_m) {
            self.put(corner, Label { round: self.round, length_m, bound_m, arrival, before: NONE, by: step });
        }
    }

    #[inline]
    fn put(&mut self, corner: u32, label: Label) {
        self.labels[corner as usize] = label;
        self.open.push(Reverse(u64::from((label.length_m + label.bound_m).to_bits()) << 32 | u64::from(corner)));
    }

    /// The open corner of least estimate, if that is under `limit_m`.
    #[inline]
    pub(crate) fn next(&mut self, limit_m: f32) -> Option<(u32, Label)> {
        loop {
            let Reverse(entry) = self.open.pop()?;
            let (estimate_m, label) = (f32::from_bits((entry >> 32) as u32), self.labels[entry as u32 as usize]);
            if estimate_m >= limit_m {
                return None;
            } else if estimate_m <= label.length_m + label.bound_m {
                return Some((entry as u32, label));
            }
        }
    }

    /// Offers each corner that a disc reaches by turning at `corner`, unless its estimate is `limit_m` or more.
    #[inline]
    pub(crate) fn expand(
        &mut self,
        (mesh, links): (&NavMesh, &Links),
        (corner, from): (u32, Label),
        radius_m: f32,
        limit_m: f32,
        bound_m: impl Fn(u32) -> f32,
    ) {
        let (range, may_be_barred) =
            (links.leaving(corner, !from.arrival.side), radius_m > 0.0 || !mesh.closed_doors().is_empty());
        for (by, link) in range.clone().zip(&links.all[range]) {
            if link.leaving_cosine > SLACK - from.arrival.cosine {
                break;
            }
            let (length_m, known) = (from.length_m + link.length_m, self.label(link.corner()));
            if known.is_none_or(|known| length_m < known.length_m) {
                let bound_m = known.map_or_else(|| bound_m(link.corner()), |known| known.bound_m);
                if length_m + bound_m < limit_m && !(may_be_barred && links.is_barred(by, mesh, radius_m)) {
                    let label = Label {
                        round: self.round,
                        length_m,
                        bound_m,
                        arrival: link.arrival(),
                        before: corner,
                        by: by as u32,
                    };
                    self.put(link.corner(), label);
                }
            }
        }
    }

    /// Expands all that lies within `limit_m`.
    pub(crate) fn flood(&mut self, graph: (&NavMesh, &Links), radius_m: f32, limit_m: f32) {
        while let Some(reached) = self.next(limit_m) {
            self.expand(graph, reached, radius_m, limit_m, |_| 0.0);
        }
    }
}

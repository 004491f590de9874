//! The straight lines that are tangent to two corners, each with its triangles and its barriers.

use std::ops::Range;

use navmesh_core::{Barrier, Location, NavMesh};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::barriers::{self, End};
use crate::corners::{Bearing, Corners};
use crate::portals::{NONE, Portal};
use crate::sweep::Sweep;

/// Corners are linked in batches of this many, which bounds the memory that is held twice.
const BATCH: usize = 512;
const SAMPLED_EVERY: usize = 97;

/// What a search reads of every link that it passes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Link {
    /// Twice the corner that it leads to, and one more for the side that it arrives on.
    target: u32,
    pub(crate) length_m: f32,
    pub(crate) leaving_cosine: f32,
    arriving_cosine: f32,
}

impl Link {
    #[inline]
    pub(crate) fn corner(&self) -> u32 {
        self.target / 2
    }

    #[inline]
    pub(crate) fn arrival(&self) -> Bearing {
        Bearing { cosine: self.arriving_cosine, side: self.target % 2 == 1 }
    }
}

/// The rest of a link. Its turns and barriers end where the next one's start.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Passage {
    triangle: u32,
    /// [`NONE`] if it stays on that triangle.
    portal: u32,
    first_turn: u32,
    first_barrier: u32,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Links {
    /// Where those that leave each side of each corner start, and one more for the end. The straightest come first.
    starts: Vec<u32>,
    pub(crate) all: Vec<Link>,
    /// One for each link, and one more for the end.
    passages: Vec<Passage>,
    /// A bit for each portal passed, which says whether the way out is the left.
    turns: Vec<u64>,
    barriers: Vec<Barrier>,
}

/// A link, before it is packed.
struct Draft {
    side: bool,
    link: Link,
    triangle: u32,
    portals: Vec<u32>,
    barriers: Vec<Barrier>,
}

impl Links {
    /// `mesh` has its doors open.
    pub(crate) fn find(mesh: &NavMesh, portals: &[Portal], corners: &Corners) -> Self {
        let (mut links, mut turn_count) = (Self::default(), 0);
        for first in (0..corners.all.len()).step_by(BATCH) {
            let batch = (first..corners.all.len().min(first + BATCH)).into_par_iter();
            let drafts: Vec<_> =
                batch.map_init(Sweep::default, |sweep, from| draft(mesh, portals, corners, from, sweep)).collect();
            for (drafts, side) in drafts.iter().flat_map(|drafts| [(drafts, false), (drafts, true)]) {
                links.starts.push(links.all.len() as u32);
                for draft in drafts.iter().filter(|draft| draft.side == side) {
                    links.all.push(draft.link);
                    links.begin_passage(draft.triangle, draft.portals.first().copied().unwrap_or(NONE), turn_count);
                    links.barriers.extend(&draft.barriers);
                    for &[portal, next] in draft.portals.array_windows() {
                        links.turns.resize(turn_count / 64 + 1, 0);
                        links.turns[turn_count / 64] |=
                            u64::from(portals[portal as usize].exits[0] != next) << (turn_count % 64);
                        turn_count += 1;
                    }
                }
            }
        }
        links.starts.push(links.all.len() as u32);
        links.begin_passage(NONE, NONE, turn_count);
        links
    }

    /// Whether finding them would pass more than `most` triangles, as judged from a few corners.
    pub(crate) fn would_pass_more_than(most: usize, mesh: &NavMesh, portals: &[Portal], corners: &Corners) -> bool {
        let (mut sweep, mut passed) = (Sweep::default(), 0);
        (0..corners.all.len()).step_by(SAMPLED_EVERY).any(|corner| {
            look_from(mesh, portals, corners, corner, &mut sweep);
            passed += sweep.seen.iter().map(|&(_, step)| sweep.steps_back(step).count()).sum::<usize>();
            passed > most / SAMPLED_EVERY
        })
    }

    fn begin_passage(&mut self, triangle: u32, portal: u32, first_turn: usize) {
        self.passages.push(Passage {
            triangle,
            portal,
            first_turn: first_turn as u32,
            first_barrier: self.barriers.len() as u32,
        });
    }

    #[inline]
    pub(crate) fn leaving(&self, corner: u32, side: bool) -> Range<usize> {
        let at = corner as usize * 2 + usize::from(side);
        self.starts[at] as usize..self.starts[at + 1] as usize
    }

    #[inline]
    pub(crate) fn is_barred(&self, link: usize, mesh: &NavMesh, radius_m: f32) -> bool {
        let barriers =
            &self.barriers[self.passages[link].first_barrier as usize..self.passages[link + 1].first_barrier as usize];
        barriers.iter().any(|barrier| barrier.stops(radius_m, mesh.closed_doors()))
    }

    pub(crate) fn first_triangle(&self, link: usize) -> u32 {
        self.passages[link].triangle
    }

    /// Calls `visit` with each triangle of a link after its first.
    pub(crate) fn follow(&self, link: usize, portals: &[Portal], mut visit: impl FnMut(u32)) {
        let Passage { mut portal, first_turn, .. } = self.passages[link];
        if portal != NONE {
            visit(portal / 3);
            for turn in first_turn as usize..self.passages[link + 1].first_turn as usize {
                portal = portals[portal as usize].exits[(self.turns[turn / 64] >> (turn % 64) & 1) as usize];
                visit(portal / 3);
            }
        }
    }
}

/// Sweeps from a corner.
pub(crate) fn look_from(mesh: &NavMesh, portals: &[Portal], corners: &Corners, corner: usize, sweep: &mut Sweep) {
    let corner = &corners.all[corner];
    sweep.run(mesh, portals, Location { position: corner.position(), triangle: corners.fan(corner)[0] });
}

fn draft(mesh: &NavMesh, portals: &[Portal], corners: &Corners, from: usize, sweep: &mut Sweep) -> Vec<Draft> {
    look_from(mesh, portals, corners, from, sweep);
    let (near, mut passed) = (&corners.all[from], Vec::new());
    let mut link = |&(to, step): &(u32, u32)| {
        let (far, last) = (&corners.all[to as usize], sweep.triangle(step));
        let (line, length_m) = (far.at - near.at, far.at.distance(near.at));
        let arriving = corners.bearing(far, -line, length_m, last).filter(|_| length_m > 0.0)?;
        let triangle = sweep.trace(step, &mut passed);
        let leaving = corners.bearing(near, line, length_m, triangle)?;
        corners.place_in_fan(near, triangle).and(corners.place_in_fan(far, last))?;
        let ends =
            [End { corner: near, bearing: leaving, triangle }, End { corner: far, bearing: arriving, triangle: last }];
        let (triangles, mut barriers) =
            (passed.iter().map(|portal| portal / 3).chain([triangle]), Vec::<Barrier>::new());
        barriers::on_line((mesh, corners), [near.at, far.at], triangles, &ends, f32::INFINITY, |barrier| {
            if !barriers.iter().any(|known| known.implies(&barrier)) {
                barriers.retain(|known| !barrier.implies(known));
                barriers.push(barrier);
            }
        });
        let target = to * 2 + u32::from(arriving.side);
        let link = Link { target, length_m, leaving_cosine: leaving.cosine, arriving_cosine: arriving.cosine };
        Some(Draft { side: leaving.side, link, triangle, portals: passed.clone(), barriers })
    };
    let mut drafts: Vec<Draft> = sweep.seen.iter().filter_map(&mut link).collect();
    drafts.sort_by(|a, b| {
        a.link.leaving_cosine.total_cmp(&b.link.leaving_cosine).then(a.link.target.cmp(&b.link.target))
    });
    // A line through a vertex is seen from either side of it.
    drafts.dedup_by(|a, b| (a.side, a.link.target) == (b.side, b.link.target) && a.barriers == b.barriers);
    drafts
}

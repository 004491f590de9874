//! The vertices that a shortest path can turn at: those with over half a turn of floor round them.

use geometry::plan;
use glam::{Vec2, Vec3};
use navmesh_core::{Doors, NavMesh};
use serde::{Deserialize, Serialize};

use crate::portals::{self, Portal};

/// Of a cosine. A line that is not quite tangent, or a turn that is not quite taut, is tried too, for the sake of
/// rounding. Either is still a way that can be walked.
pub(crate) const SLACK: f32 = 0.002;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Corner {
    pub(crate) at: Vec2,
    /// It halves the floor round the corner. Every taut turn sweeps past it.
    pub(crate) outward: Vec2,
    /// A line is tangent here if its cosine with `outward` is no greater.
    tangent_cosine: f32,
    pub(crate) y: f32,
    /// Where its triangles start and end among all fans. They run toward `perp`.
    fan: [u32; 2],
    /// The place in its fan of the triangle that holds `outward`.
    pub(crate) middle: u32,
    /// Whether it is a door's, and so has floor behind it while that is open.
    is_in_open: bool,
}

/// The direction of a tangent from a corner.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Bearing {
    /// With the corner's `outward`.
    pub(crate) cosine: f32,
    /// Whether it lies on the `perp` side of that.
    pub(crate) side: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Corners {
    pub(crate) all: Vec<Corner>,
    fans: Vec<u32>,
}

impl Corner {
    pub(crate) fn position(&self) -> Vec3 {
        plan::lift(self.at, self.y)
    }
}

impl Corners {
    /// Also tells the portals of them. `mesh` has its doors open.
    pub(crate) fn find(mesh: &NavMesh, portals: &mut [Portal]) -> Self {
        let (mut corners, mut is_done) = (Self::default(), vec![false; mesh.positions().len()]);
        for (triangle, vertex) in mesh.triangles().flat_map(|triangle| [0, 1, 2].map(|vertex| (triangle, vertex))) {
            let (first, is_in_open) = (corners.all.len(), !mesh.corners_on_wall(triangle)[vertex]);
            let is_by_door = is_in_open && !mesh.doors_over(triangle).is_empty();
            let is_new = is_by_door && !std::mem::replace(&mut is_done[mesh.vertices(triangle)[vertex] as usize], true);
            if !is_new && mesh.across(triangle, vertex).is_some() {
                continue;
            }
            let fan = fan_from(mesh, (triangle, vertex));
            if is_in_open {
                corners.add_of_doors(mesh, &fan);
            } else {
                // A door beside a wall's corner only narrows it, so this one serves whatever is closed.
                corners.add(mesh, &fan, false);
            }
            for &(triangle, vertex) in &fan {
                let portal = &mut portals[portals::facing(triangle, vertex)];
                (portal.corner, portal.corner_count) = (first as u32, (corners.all.len() - first) as u16);
            }
        }
        corners
    }

    /// `ring` goes right round a vertex. Each door there is closed alone: a second could only narrow the first's corner.
    fn add_of_doors(&mut self, mesh: &NavMesh, ring: &[(u32, usize)]) {
        let doors: Doors = ring.iter().flat_map(|&(triangle, _)| mesh.doors_over(triangle).iter()).collect();
        for door in doors.iter() {
            let mut mesh = mesh.clone();
            mesh.set_closed_doors(Doors::from_iter([door]));
            for &start in
                ring.iter().filter(|&&(triangle, edge)| mesh.is_open(triangle) && mesh.across(triangle, edge).is_none())
            {
                self.add(&mesh, &fan_from(&mesh, start), true);
            }
        }
    }

    /// Does nothing unless the fan spans over half a turn.
    fn add(&mut self, mesh: &NavMesh, fan: &[(u32, usize)], is_in_open: bool) {
        let position = mesh.corners(fan[0].0)[fan[0].1];
        let spoke = |(triangle, vertex): (u32, usize), on: usize| {
            plan::of(mesh.corners(triangle)[(vertex + on) % 3]).as_dvec2() - plan::of(position).as_dvec2()
        };
        let (first, last) = (spoke(fan[0], 1), spoke(fan[fan.len() - 1], 2));
        if !fan.iter().any(|&part| first.perp_dot(spoke(part, 2)) < 0.0) {
            return;
        }
        let [first, last] = [first, last].map(|wall| wall.normalize());
        let outward = (first.perp() - last.perp() - first - last).normalize();
        let holds_outward =
            |&part: &(u32, usize)| spoke(part, 1).perp_dot(outward) >= 0.0 && outward.perp_dot(spoke(part, 2)) >= 0.0;
        self.all.push(Corner {
            at: plan::of(position),
            outward: outward.as_vec2(),
            tangent_cosine: -outward.dot(first) as f32 + SLACK,
            y: position.y,
            fan: [self.fans.len(), self.fans.len() + fan.len()].map(|place| place as u32),
            middle: fan.iter().position(holds_outward).unwrap_or(0) as u32,
            is_in_open,
        });
        self.fans.extend(fan.iter().map(|&(triangle, _)| triangle));
    }

    pub(crate) fn fan(&self, corner: &Corner) -> &[u32] {
        &self.fans[corner.fan[0] as usize..corner.fan[1] as usize]
    }

    pub(crate) fn place_in_fan(&self, corner: &Corner, triangle: u32) -> Option<usize> {
        self.fan(corner).iter().position(|&other| other == triangle)
    }

    /// That of a line which leaves a corner over `triangle` and is `length_m` long, if it is tangent there.
    #[inline]
    pub(crate) fn bearing(&self, corner: &Corner, line: Vec2, length_m: f32, triangle: u32) -> Option<Bearing> {
        let along_m = corner.outward.dot(line);
        if along_m > corner.tangent_cosine * length_m {
            return None;
        }
        let (cosine, mut side) = (along_m / length_m, corner.outward.perp_dot(line) > 0.0);
        // Along a wall of no thickness, only the triangle tells the sides apart.
        if corner.is_in_open || cosine < -0.99 {
            let place = self.place_in_fan(corner, triangle)? as u32;
            side = if place == corner.middle { side } else { place > corner.middle };
        }
        Some(Bearing { cosine, side })
    }
}

/// The triangles round one's vertex, each with the vertex's place in it, up to a wall or once round.
fn fan_from(mesh: &NavMesh, start: (u32, usize)) -> Vec<(u32, usize)> {
    let next = |&(triangle, vertex): &(u32, usize)| mesh.across(triangle, vertex + 2).filter(|&next| next != start);
    std::iter::successors(Some(start), next).take(mesh.triangle_count()).collect()
}

//! Joining edges that meet without sharing their ends.

use geometry::{Aabb, plan};
use glam::Vec3;
use spatial::{BoxTree, PointGrid};

use crate::SEAM_STEP_M;
use crate::shape::{NONE, neighbours};

/// Two edges run against each other if the cosine between them is below this.
const OPPOSED: f32 = -0.99;

/// Each edge that has no neighbour: its triangle, and its ends.
fn loose_edges(triangles: &[[u32; 3]]) -> Vec<(usize, [u32; 2])> {
    let mut loose = Vec::new();
    for (triangle, (vertices, beyond)) in triangles.iter().zip(neighbours(triangles)).enumerate() {
        let edges = (0..3).filter(|&edge| beyond[edge] == NONE);
        loose.extend(edges.map(|edge| (triangle, [vertices[edge], vertices[(edge + 1) % 3]])));
    }
    loose
}

/// For each vertex, the one to stand for it: on the boundary, the first that is a small step above or below it.
pub(crate) fn steps(positions: &[Vec3], triangles: &[[u32; 3]], weld_m: f32) -> Vec<u32> {
    let mut rim: Vec<u32> = loose_edges(triangles).into_iter().map(|(_, [from, _])| from).collect();
    rim.sort_unstable();
    rim.dedup();
    let (mut grid, mut welded) = (PointGrid::default(), Vec::from_iter(0..positions.len() as u32));
    grid.rebuild(weld_m.max(0.01) * 4.0, rim.iter().map(|&vertex| plan::of(positions[vertex as usize])));
    for vertex in rim.iter().map(|&vertex| vertex as usize) {
        grid.within(plan::of(positions[vertex]), weld_m, |other| {
            let other = rim[other] as usize;
            if welded[other] as usize == other && (positions[other].y - positions[vertex].y).abs() <= SEAM_STEP_M {
                welded[vertex] = welded[vertex].min(other as u32);
            }
        });
    }
    welded
}

/// Splits each loose edge at the ends of those that run against it, so that the parts share their vertices.
pub(crate) fn junctions(positions: &[Vec3], triangles: &mut Vec<[u32; 3]>, weld_m: f32) {
    let (loose, ends) = (loose_edges(triangles), |edge: [u32; 2]| edge.map(|vertex| positions[vertex as usize]));
    let way = |[from, to]: [Vec3; 2]| plan::of(to - from).normalize_or_zero();
    let tree = BoxTree::new(loose.iter().map(|&(_, edge)| Aabb::of_points(ends(edge)).grown(weld_m.max(SEAM_STEP_M))));
    let mut splits = Vec::new();
    for (vertex, theirs) in loose.iter().flat_map(|&(_, edge)| edge.map(|vertex| (vertex, edge))) {
        let point = positions[vertex as usize];
        tree.visit(
            |bounds| bounds.distance_squared(point) == 0.0,
            |index| {
                let (triangle, ours) = loose[index];
                let [from, to] = ends(ours).map(|end| end - point);
                let share = -plan::of(from).dot(plan::of(to - from)) / plan::of(to - from).length_squared();
                let off = from.lerp(to, share);
                let is_on =
                    share > 0.0 && share < 1.0 && plan::of(off).length() <= weld_m && off.y.abs() <= SEAM_STEP_M;
                if is_on && way(ends(ours)).dot(way(ends(theirs))) < OPPOSED && !triangles[triangle].contains(&vertex) {
                    splits.push((triangle, ours, share.to_bits(), vertex));
                }
            },
        );
    }
    splits.sort_unstable();
    splits.dedup();
    let has_area = |corners: &[u32; 3]| crate::weld::wind(positions, *corners) == Some(*corners);
    for of_triangle in splits.chunk_by(|a, b| a.0 == b.0) {
        let mut pieces = vec![of_triangle[0].0];
        for of_edge in of_triangle.chunk_by(|a, b| a.1 == b.1) {
            let [mut from, to] = of_edge[0].1;
            let holds_edge = |&piece: &usize| triangles[piece].contains(&from) && triangles[piece].contains(&to);
            let Some(piece) = pieces.iter().copied().find(holds_edge) else { continue };
            let apex = triangles[piece].into_iter().find(|&vertex| vertex != from && vertex != to).unwrap_or(from);
            for &(.., vertex) in of_edge {
                let [passed, rest] = [[from, vertex, apex], [vertex, to, apex]];
                if has_area(&passed) && has_area(&rest) {
                    (triangles[piece], from) = (rest, vertex);
                    pieces.push(triangles.len());
                    triangles.push(passed);
                }
            }
        }
    }
}

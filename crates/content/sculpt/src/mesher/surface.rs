//! A closed surface of shared points, and its splitting into shaded vertices.

use glam::{Affine3A, Vec3};

/// A vertex before it is painted.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Point {
    pub position: Vec3,
    pub normal: Vec3,
    /// 1 on a bevel or a ridge, 0 on a face, and below 0 in a groove.
    pub edge: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Face {
    pub corners: [usize; 3],
    pub bevel: bool,
}

#[derive(Clone, Default)]
pub(super) struct Surface {
    pub positions: Vec<Vec3>,
    /// How sharply the surface falls away at each position. Empty where bevels say so instead.
    pub ridges: Vec<f32>,
    pub faces: Vec<Face>,
}

impl Surface {
    /// Adds points, and returns their indices.
    pub(super) fn ring(&mut self, points: impl IntoIterator<Item = Vec3>) -> Vec<usize> {
        let first = self.positions.len();
        self.positions.extend(points);
        (first..self.positions.len()).collect()
    }

    /// Adds a convex polygon.
    pub(super) fn fan(&mut self, corners: &[usize], bevel: bool) {
        let faces = corners[1..].windows(2).map(|pair| Face { corners: [corners[0], pair[0], pair[1]], bevel });
        self.faces.extend(faces);
    }

    /// Adds a polygon that is more or less flat, and may be concave.
    pub(super) fn cap(&mut self, corners: &[usize]) {
        let points: Vec<Vec3> = corners.iter().map(|&corner| self.positions[corner]).collect();
        for triangle in geometry::triangulate_face(&points) {
            self.fan(&triangle.map(|at| corners[at]), false);
        }
    }

    /// Joins two closed rings of equal length, running along `from` and against `to`.
    pub(super) fn bridge(&mut self, from: &[usize], to: &[usize], bevel: bool) {
        for at in 0..from.len() {
            let next = (at + 1) % from.len();
            self.fan(&[from[at], from[next], to[next], to[at]], bevel);
        }
    }

    /// Turned right side out, if its faces all wind the wrong way.
    pub(super) fn facing_out(mut self) -> Self {
        let volume = |face: &Face| {
            let [a, b, c] = face.corners.map(|corner| self.positions[corner] - self.positions[0]);
            a.dot(b.cross(c))
        };
        if self.faces.iter().map(volume).sum::<f32>() < 0.0 {
            self.flip();
        }
        self
    }

    pub(super) fn placed(&self, outer_from_inner: &Affine3A) -> Self {
        let mut placed = self.clone();
        placed.positions.iter_mut().for_each(|position| *position = outer_from_inner.transform_point3(*position));
        if outer_from_inner.matrix3.determinant() < 0.0 {
            placed.flip();
        }
        placed
    }

    fn flip(&mut self) {
        self.faces.iter_mut().for_each(|face| face.corners.swap(1, 2));
    }

    /// Appends the triangles with three distinct corners, with normals shared across all but the sharper edges.
    pub(super) fn emit(&self, crease_degrees: f32, points: &mut Vec<Point>, indices: &mut Vec<u32>) {
        let least_cosine = libm::cosf(crease_degrees.to_radians()) - 1e-4;
        let mut around: Vec<Vec<(Vec3, f32)>> = vec![Vec::new(); self.positions.len()];
        let mut faces = Vec::new();
        for face in &self.faces {
            let at = face.corners.map(|corner| self.positions[corner]);
            let (normal, area) = (at[1] - at[0]).cross(at[2] - at[0]).normalize_and_length();
            if at[0] != at[1] && at[1] != at[2] && at[2] != at[0] {
                faces.push((face, normal));
                for corner in 0..3 {
                    let angle = (at[(corner + 1) % 3] - at[corner]).angle_between(at[(corner + 2) % 3] - at[corner]);
                    around[face.corners[corner]].push((normal, angle * area.sqrt()));
                }
            }
        }
        let mut emitted: Vec<Vec<u32>> = vec![Vec::new(); self.positions.len()];
        for (face, flat) in faces {
            for corner in face.corners {
                let alike = around[corner].iter().filter(|(normal, _)| normal.dot(flat) >= least_cosine);
                let point = Point {
                    position: self.positions[corner],
                    normal: alike.map(|&(normal, weight)| normal * weight).sum::<Vec3>().normalize_or(flat),
                    edge: self.ridges.get(corner).copied().unwrap_or(f32::from(face.bevel)),
                };
                let known = emitted[corner].iter().copied().find(|&index| points[index as usize] == point);
                indices.push(known.unwrap_or_else(|| {
                    emitted[corner].push(points.len() as u32);
                    points.push(point);
                    points.len() as u32 - 1
                }));
            }
        }
    }
}

use glam::{Mat4, Vec3, Vec4};

use crate::Aabb;

/// The volume a view sees. Its tests may keep something unseen, and never drop something seen.
#[derive(Clone, Copy, Debug)]
pub struct Frustum {
    /// Four planes each, by their x, y, z and offset, so that they are tested at once. Normals point inward.
    planes: [Mat4; 2],
}

impl Frustum {
    pub const EVERYTHING: Self = Self { planes: [Mat4::from_cols(Vec4::ZERO, Vec4::ZERO, Vec4::ZERO, Vec4::ONE); 2] };

    /// From a projection whose depth runs over 0 to 1, in either direction.
    pub fn new(clip_from_world: Mat4) -> Self {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| clip_from_world.row(row));
        let [left, right, bottom, top, first, last] = [w + x, w - x, w + y, w - y, z, w - z].map(|plane| {
            let length = plane.truncate().length();
            // An infinite projection has no far plane.
            if length > 1e-9 { plane / length } else { Vec4::W }
        });
        let planes = [Mat4::from_cols(left, right, bottom, top), Mat4::from_cols(first, last, Vec4::W, Vec4::W)];
        Self { planes: planes.map(|planes| planes.transpose()) }
    }

    #[inline]
    pub fn touches_sphere(&self, centre: Vec3, radius: f32) -> bool {
        self.planes.iter().all(|planes| (planes * centre.extend(1.0)).cmpge(Vec4::splat(-radius)).all())
    }

    #[inline]
    pub fn touches_box(&self, bounds: Aabb) -> bool {
        let (centre, half_size) = (bounds.centre().extend(1.0), (bounds.size() * 0.5).extend(0.0));
        self.planes.iter().all(|planes| (planes * centre + planes.abs() * half_size).cmpge(Vec4::ZERO).all())
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;
    use glam::camera::rh::{proj::directx::perspective_infinite_reverse, view::look_at_mat4};

    use super::*;

    #[test]
    fn points_are_kept_exactly_when_they_project_into_the_picture() {
        let clip_from_world =
            perspective_infinite_reverse(0.8, 1.7, 0.5) * look_at_mat4(Vec3::new(3.0, 9.0, 7.0), Vec3::ZERO, Vec3::Y);
        let frustum = Frustum::new(clip_from_world);
        let mut rng = Rng::new(1, "frustum");
        let mut seen = 0;
        for _ in 0..4000 {
            let point = Vec3::new(rng.range(-20.0, 20.0), rng.range(-20.0, 20.0), rng.range(-20.0, 20.0));
            let clip = clip_from_world * point.extend(1.0);
            let visible = clip.x.abs() <= clip.w && clip.y.abs() <= clip.w && clip.z <= clip.w;
            assert_eq!(frustum.touches_sphere(point, 0.0), visible);
            if visible {
                seen += 1;
                assert!(frustum.touches_box(Aabb::around(point + 0.9, Vec3::ONE)));
            }
        }
        assert!(seen > 100);
    }
}

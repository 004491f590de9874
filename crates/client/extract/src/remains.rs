//! A body whose joints fly apart and come to rest, as a pure function of time.

use determinism::Rng;
use draw_list::{DrawList, Instance, MeshHandle};
use geometry::plan;
use glam::{Affine3A, Quat, Vec2, Vec3};
use model::Mesh;
use navmesh_core::NavMesh;

/// Stronger than life, which reads better from so far away.
const GRAVITY: f32 = 20.0;
/// The share of its time that a piece spends on its first arc; the rest is a small bounce.
const FIRST_ARC: f32 = 0.72;

struct Piece {
    /// Its middle in the mesh.
    pivot: Vec3,
    from: (Vec3, Quat),
    to: (Vec3, Quat),
    /// One whole turn about this axis.
    spin: Vec3,
    seconds: f32,
}

pub(crate) struct Remains {
    mesh: MeshHandle,
    scale: f32,
    /// One for each joint.
    pieces: Vec<Piece>,
}

impl Remains {
    /// `skin` is the pose at death, and `push` about how far the pieces go. They land on walkable ground.
    pub(crate) fn scatter(
        (handle, mesh): (MeshHandle, &Mesh),
        world_from_model: Affine3A,
        skin: &[Affine3A],
        push: Vec2,
        seed: u64,
        navmesh: &NavMesh,
    ) -> Self {
        let (centre, mut rng) = (Vec3::from(world_from_model.translation), Rng::new(seed, "remains"));
        let scale = world_from_model.matrix3.y_axis.length();
        let stood = navmesh.nearest(centre, 1.0);
        let piece = |(&joint, bounds): (&Affine3A, &geometry::Aabb)| {
            let (pivot, size) = if bounds.is_empty() { Default::default() } else { (bounds.centre(), bounds.size()) };
            let (_, rotation, _) = (world_from_model * joint).to_scale_rotation_translation();
            let start = (world_from_model * joint).transform_point3(pivot);
            let thrown =
                push * rng.range(0.1, 0.8) * (0.4 + (start.y - centre.y) * 0.5) + Vec2::from(rng.in_disc()) * 0.9;
            let landing = stood.map_or(centre, |stood| navmesh.slide(stood, thrown, 0.1).position);
            // It ends on its flattest side.
            let lying = Quat::from_rotation_y(rng.range(0.0, 6.3))
                * Quat::from_rotation_arc(Vec3::AXES[size.min_position()], Vec3::Y);
            let spin = plan::lift(plan::heading(rng.range(0.0, 6.3)), 0.0);
            Piece {
                pivot,
                from: (start, rotation),
                to: (landing + Vec3::Y * size.min_element() * scale * 0.3, lying),
                spin,
                seconds: rng.range(0.6, 1.0),
            }
        };
        Self { mesh: handle, scale, pieces: skin.iter().zip(mesh.joint_bounds()).map(piece).collect() }
    }

    /// Appends its skin to the list, `age` seconds after it died.
    pub(crate) fn pose(&self, age: f32, list: &mut DrawList) -> Instance {
        let first = list.skins.len();
        list.skins.extend(self.pieces.iter().map(|piece| {
            let done = (age / piece.seconds).min(1.0);
            let (flown, bounced) = ((done / FIRST_ARC).min(1.0), ((done - FIRST_ARC) / (1.0 - FIRST_ARC)).max(0.0));
            let arc = |share: f32, seconds: f32| 0.5 * GRAVITY * seconds * seconds * share * (1.0 - share);
            let eased = done * (2.0 - done);
            let height = piece.from.0.y
                + (piece.to.0.y - piece.from.0.y) * flown
                + arc(flown, piece.seconds * FIRST_ARC)
                + arc(bounced, piece.seconds * (1.0 - FIRST_ARC));
            let rotation = Quat::from_axis_angle(piece.spin, eased * std::f32::consts::TAU)
                * piece.from.1.slerp(piece.to.1, eased);
            let middle = piece.from.0.lerp(piece.to.0, eased).with_y(height);
            Affine3A::from_scale_rotation_translation(
                Vec3::splat(self.scale),
                rotation,
                middle - rotation * piece.pivot * self.scale,
            )
        }));
        let mut instance = Instance::new(self.mesh, Affine3A::IDENTITY);
        instance.skin = first..list.skins.len();
        instance
    }
}

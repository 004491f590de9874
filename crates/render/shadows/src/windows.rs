//! The map of what moves is cleared on every frame, which some GPUs pay for by the texel. So it holds only the parts
//! of views that have something in them, packed in rows.

use geometry::Aabb;
use glam::{BVec3, Mat4, UVec2, Vec2, Vec3};
use render_scene::Tile;

const ROW_TEXELS: u32 = 2048;
/// Sides are multiples of this.
const STEP_TEXELS: u32 = 256;
/// Filtering reaches no farther from a caster.
const MARGIN_TEXELS: f32 = 4.0;
/// The map shrinks only after being too large for this long, so that it is seldom made anew.
const FRAMES_BEFORE_SHRINKING: u32 = 120;

/// The square of a view `side` texels wide that holds `casters`. The view has no perspective.
pub(crate) fn around(casters: Aabb, clip_from_world: Mat4, side: u32) -> Tile {
    let corners =
        (0..8).map(|at| Vec3::select(BVec3::new(at & 1 != 0, at & 2 != 0, at & 4 != 0), casters.max, casters.min));
    let texels = corners
        .map(|corner| (clip_from_world.transform_point3(corner) * Vec3::new(0.5, -0.5, 0.0) + 0.5) * side as f32);
    let covered = Aabb::of_points(texels).grown(MARGIN_TEXELS);
    let [low, high] =
        [covered.min, covered.max.ceil()].map(|texel| texel.truncate().as_uvec2().min(UVec2::splat(side)));
    let own_side = high.saturating_sub(low).max_element().max(1).next_multiple_of(STEP_TEXELS).min(side);
    Tile { corner: low.min(UVec2::splat(side - own_side)), side: own_side }
}

/// Takes the clip space of a view `side` texels wide to that of a window of it.
pub(crate) fn crop(window: Tile, side: u32) -> Mat4 {
    let zoom = side as f32 / window.side as f32;
    let centre =
        ((window.corner.as_vec2() + window.side as f32 * 0.5) / side as f32 * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
    Mat4::from_scale(Vec3::new(zoom, zoom, 1.0)) * Mat4::from_translation(-centre.extend(0.0))
}

#[derive(Debug, Default)]
pub(crate) struct Packer {
    next: UVec2,
    used: UVec2,
    size: UVec2,
    frames_too_large: u32,
}

impl Packer {
    pub(crate) fn begin(&mut self) {
        (self.next, self.used) = Default::default();
    }

    pub(crate) fn place(&mut self, side: u32) -> Tile {
        if self.next.x + side > ROW_TEXELS {
            self.next = UVec2::new(0, self.used.y);
        }
        let corner = self.next;
        (self.next.x, self.used) = (corner.x + side, self.used.max(corner + side));
        Tile { corner, side }
    }

    /// The size of a map that holds all that has been placed.
    pub(crate) fn finish(&mut self) -> UVec2 {
        self.frames_too_large = if self.used == self.size { 0 } else { self.frames_too_large + 1 };
        if self.frames_too_large > FRAMES_BEFORE_SHRINKING {
            (self.size, self.frames_too_large) = (UVec2::ZERO, 0);
        }
        self.size = self.size.max(self.used);
        self.size
    }
}

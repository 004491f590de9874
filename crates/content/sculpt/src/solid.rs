//! Solids as trees of signed distance fields, negative inside.

use std::sync::Arc;

use determinism::Rng;
use geometry::Aabb;
use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};

const MAX_NODES: u64 = 2000;
const MAX_DEPTH: u32 = 200;

#[derive(Clone)]
pub(crate) struct Solid {
    field: Arc<Field>,
    /// Holds the whole surface.
    pub bounds: Aabb,
    /// How many fields one distance query visits.
    pub nodes: u64,
    depth: u32,
}

pub(crate) enum Field {
    Ellipsoid {
        radii: Vec3,
    },
    Box {
        half_size: Vec3,
        rounding: f32,
    },
    Capsule {
        ends: [Vec3; 2],
        radii: [f32; 2],
    },
    Cylinder {
        radius: f32,
        half_height: f32,
        rounding: f32,
    },
    Torus {
        radius: f32,
        thickness: f32,
    },
    Union {
        solids: Vec<Solid>,
        blend: f32,
    },
    Cut {
        solid: Solid,
        tool: Solid,
        blend: f32,
    },
    Intersection {
        solids: [Solid; 2],
        blend: f32,
    },
    /// Drops what lies on the side that `normal` points to.
    Slice {
        solid: Solid,
        point: Vec3,
        normal: Vec3,
        blend: f32,
    },
    Shell {
        solid: Solid,
        thickness: f32,
    },
    Noise {
        solid: Solid,
        height: f32,
        size: Vec3,
    },
    Placed {
        solid: Solid,
        inner_from_outer: Affine3A,
        least_scale: f32,
    },
}

impl Solid {
    pub(crate) fn new(field: Field) -> Result<Self, String> {
        let centred = |half_size| Aabb::around(Vec3::ZERO, half_size);
        let (bounds, children): (Aabb, Vec<&Self>) = match &field {
            Field::Ellipsoid { radii: half_size } | Field::Box { half_size, .. } => (centred(*half_size), vec![]),
            Field::Capsule { ends, radii } => (Aabb::of_points(*ends).grown(radii[0].max(radii[1])), vec![]),
            Field::Cylinder { radius, half_height, .. } => (centred(Vec3::new(*radius, *half_height, *radius)), vec![]),
            Field::Torus { radius, thickness } => (centred(Vec3::new(*radius, 0.0, *radius)).grown(*thickness), vec![]),
            Field::Union { solids, blend } => {
                let all = solids.iter().fold(Aabb::EMPTY, |all, solid| all.union(solid.bounds));
                (all.grown(*blend), solids.iter().collect())
            }
            Field::Cut { solid, tool, .. } => (solid.bounds, vec![solid, tool]),
            Field::Intersection { solids: [a, b], .. } => {
                (Aabb { min: a.bounds.min.max(b.bounds.min), max: a.bounds.max.min(b.bounds.max) }, vec![a, b])
            }
            Field::Slice { solid, .. } | Field::Shell { solid, .. } => (solid.bounds, vec![solid]),
            Field::Noise { solid, height, .. } => (solid.bounds.grown(*height), vec![solid]),
            Field::Placed { solid, inner_from_outer, .. } => {
                (solid.bounds.transformed(&inner_from_outer.inverse()), vec![solid])
            }
        };
        let nodes = 1 + children.iter().map(|child| child.nodes).sum::<u64>();
        let depth = 1 + children.iter().map(|child| child.depth).max().unwrap_or(0);
        if nodes > MAX_NODES || depth > MAX_DEPTH {
            return Err(format!("a solid may have at most {MAX_NODES} pieces, nested {MAX_DEPTH} deep"));
        }
        if bounds.is_empty() || !bounds.size().is_finite() {
            return Err("the solid is empty, or too large".to_owned());
        }
        Ok(Self { field: Arc::new(field), bounds, nodes, depth })
    }

    pub(crate) fn placed(self, outer_from_inner: Affine3A) -> Result<Self, String> {
        let least_scale = Vec3::AXES.map(|axis| outer_from_inner.transform_vector3(axis).length());
        let least_scale = Vec3::from(least_scale).min_element();
        Self::new(Field::Placed { solid: self, inner_from_outer: outer_from_inner.inverse(), least_scale })
    }

    /// Exact in sign, and near enough in size to skip empty space by.
    pub(crate) fn distance(&self, at: Vec3) -> f32 {
        match &*self.field {
            Field::Ellipsoid { radii } => {
                let (level, slope) = ((at / radii).length(), (at / (radii * radii)).length());
                if slope > 1e-9 { level * (level - 1.0) / slope } else { -radii.min_element() }
            }
            Field::Box { half_size, rounding } => {
                let beyond = at.abs() - half_size + rounding;
                beyond.max(Vec3::ZERO).length() + beyond.max_element().min(0.0) - rounding
            }
            Field::Capsule { ends: [a, b], radii } => {
                let share = ((at - a).dot(b - a) / a.distance_squared(*b).max(1e-12)).clamp(0.0, 1.0);
                at.distance(a.lerp(*b, share)) - radii[0] - (radii[1] - radii[0]) * share
            }
            Field::Cylinder { radius, half_height, rounding } => {
                let beyond = Vec2::new(at.xz().length() - radius, at.y.abs() - half_height) + rounding;
                beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - rounding
            }
            Field::Torus { radius, thickness } => Vec2::new(at.xz().length() - radius, at.y).length() - thickness,
            Field::Union { solids, blend } => {
                solids.iter().fold(f32::MAX, |least, solid| soft_min(least, solid.distance(at), *blend))
            }
            Field::Cut { solid, tool, blend } => -soft_min(-solid.distance(at), tool.distance(at), *blend),
            Field::Intersection { solids: [a, b], blend } => -soft_min(-a.distance(at), -b.distance(at), *blend),
            Field::Slice { solid, point, normal, blend } => {
                -soft_min(-solid.distance(at), (point - at).dot(*normal), *blend)
            }
            Field::Shell { solid, thickness } => {
                let distance = solid.distance(at);
                distance.max(-distance - thickness)
            }
            Field::Noise { solid, height, size } => solid.distance(at) + height * noise(at / size),
            Field::Placed { solid, inner_from_outer, least_scale } => {
                solid.distance(inner_from_outer.transform_point3(at)) * least_scale
            }
        }
    }
}

/// The lesser, rounded off where the two are within `blend` of each other.
fn soft_min(a: f32, b: f32, blend: f32) -> f32 {
    let overlap = blend - (a - b).abs();
    if overlap > 0.0 { a.min(b) - overlap * overlap / (4.0 * blend) } else { a.min(b) }
}

/// Smooth, from -1 to 1, with features one unit across.
fn noise(at: Vec3) -> f32 {
    let (rng, cell) = (Rng::new(0, ""), at.floor());
    let share = (at - cell).map(|share| share * share * (3.0 - 2.0 * share));
    let corner = |index: u8| {
        let step = Vec3::from([1, 2, 4].map(|bit| f32::from(index & bit != 0)));
        let key = (cell + step).to_array().iter().fold(0_u64, |key, &part| key.rotate_left(21) ^ (part as i64 as u64));
        rng.fork(key).range(-1.0, 1.0) * (step * share + (1.0 - step) * (1.0 - share)).element_product()
    };
    (0..8).map(corner).sum()
}

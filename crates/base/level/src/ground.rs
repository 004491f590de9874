use asset_id::KitId;
use geometry::{Colour, plan};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use source_text::{Checked, Share};

/// Where creatures may walk, and how that looks. Give `floors`, `navmesh` or both.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Ground {
    /// The navmesh is these, less the footprints of the props.
    pub floors: Vec<Floor>,
    /// An OBJ file beside the level, used as it is. Beside floors, it replaces only what is walked on.
    pub navmesh: Option<String>,
    /// That file's, and a further factor on its unit.
    pub axes: geometry::Axes,
    pub scale: Option<source_text::Positive>,
    /// Off for a level whose props are its ground.
    pub drawn: bool,
    pub soil: Colour,
    /// In patches over the soil, and along the edges.
    pub growth: Colour,
    /// Of the cliffs, which fall away beyond the edges by `drop` metres.
    pub rock: Colour,
    pub drop: Checked<0, 50_000>,
    /// How far the ground runs on level beyond the edges before it falls.
    pub verge: Checked<0, 30_000>,
    /// How much of it lies under puddles.
    pub wet: Share,
    /// Each lies over those before it.
    pub paving: Vec<Paving>,
    /// For a room: the middles of the edges by which it is entered and left. They get no walls.
    #[serde(deserialize_with = "source_text::pairs")]
    pub ways: Vec<Vec2>,
}

impl Default for Ground {
    fn default() -> Self {
        Self {
            floors: Vec::new(),
            navmesh: None,
            axes: geometry::Axes::default(),
            scale: None,
            drawn: true,
            soil: Colour([104, 90, 76]),
            growth: Colour([88, 96, 66]),
            rock: Colour([108, 108, 114]),
            drop: Checked(7.0),
            verge: Checked(0.0),
            wet: Checked(0.0),
            paving: Vec::new(),
            ways: Vec::new(),
        }
    }
}

/// A flat polygon.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Floor {
    #[serde(deserialize_with = "source_text::pairs")]
    pub outline: Vec<Vec2>,
    #[serde(default)]
    pub height: f32,
    /// For a ramp: how far each corner lies above `height`.
    #[serde(default)]
    pub rise: Vec<f32>,
    /// For a ramp: the colour of the stone steps that it is laid with.
    pub steps: Option<Colour>,
    /// The rules by which it is walled and dressed.
    pub kit: Option<KitId>,
}

/// Stones within `width / 2` of a path. A path of one point gives a round square.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Paving {
    #[serde(deserialize_with = "source_text::pairs")]
    pub path: Vec<Vec2>,
    pub width: Checked<100, 200_000>,
    pub colour: Colour,
    /// The share of the stones that are gone.
    #[serde(default)]
    pub wear: Share,
    #[serde(default)]
    pub pattern: Pattern,
    /// The way that the courses of slabs run.
    #[serde(default)]
    pub yaw: f32,
    /// The second colour of rings.
    pub inlay: Option<Colour>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pattern {
    /// Of any shape.
    #[default]
    Flagstones,
    /// Squared, and laid in courses.
    Slabs,
    Cobbles,
    /// Courses round the path's first point, with a star inlaid.
    Rings,
}

impl Paving {
    /// The nearest point of its path.
    pub fn nearest(&self, point: Vec2) -> Option<Vec2> {
        let legs = self.path.iter().zip(self.path.iter().skip(1).chain(self.path.last()));
        let nearest = legs.map(|(&a, &b)| plan::nearest_on_segment(a, b, point));
        nearest.min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
    }

    /// How far inside it a point lies: negative outside.
    pub fn depth_m(&self, point: Vec2) -> f32 {
        self.nearest(point).map_or(f32::MIN, |nearest| self.width.0 * 0.5 - nearest.distance(point))
    }
}

impl Ground {
    /// How far inside any paving a point lies: negative outside all.
    pub fn paved_m(&self, point: Vec2) -> f32 {
        self.paving.iter().map(|paving| paving.depth_m(point)).fold(f32::MIN, f32::max)
    }
}

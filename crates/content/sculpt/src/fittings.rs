use geometry::{Aabb, plan};
use glam::{Affine3A, Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// What a model brings to a level beside its mesh, in model space.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fittings {
    /// Plan outlines that block walking, each of positive [`plan::signed_area`]. They may overlap.
    pub footprints: Vec<Vec<Vec2>>,
    /// How high the model stands over each of those.
    pub footprint_tops_m: Vec<f32>,
    pub lamps: Vec<Lamp>,
    pub fires: Vec<Fire>,
    /// If it breaks at a blow or a touch, its radius about the origin.
    pub breakable_m: Option<f32>,
}

/// A point light.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lamp {
    pub position: Vec3,
    /// Linear, times strength: what a white surface gets at 1 m.
    pub colour: Vec3,
    pub range_m: f32,
    /// From 0 for a steady light to 1.
    pub flicker: f32,
    pub casts_shadow: bool,
}

/// Where the game draws flames, embers and smoke. It gives no light of its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fire {
    /// The centre of its base.
    pub position: Vec3,
    pub radius_m: f32,
    pub height_m: f32,
}

#[derive(Clone, Debug)]
pub(crate) enum Fitting {
    Footprint(Vec<Vec2>),
    Lamp(Lamp),
    Fire(Fire),
    Breakable(f32),
}

/// That of a footprint with nothing on it, which is an unseen wall.
const BARE_TOP_M: f32 = 2.0;

impl Fittings {
    /// `parts` holds the bounds of each of the model's parts.
    pub(crate) fn measure(&mut self, parts: &[Aabb]) {
        let top = |outline: &Vec<Vec2>| {
            let middle = outline.iter().sum::<Vec2>() / outline.len() as f32;
            let is_over = |part: &&Aabb| {
                plan::contains(outline, plan::of(part.centre()))
                    || part.distance_squared(plan::lift(middle, part.max.y)) == 0.0
            };
            parts.iter().filter(is_over).map(|part| part.max.y).reduce(f32::max).unwrap_or(BARE_TOP_M)
        };
        self.footprint_tops_m = self.footprints.iter().map(top).collect();
    }

    pub(crate) fn add(&mut self, fitting: &Fitting, model_from_part: &Affine3A) {
        let place = |point: Vec3| model_from_part.transform_point3(point);
        let stretch = |axis: Vec3| model_from_part.transform_vector3(axis).length();
        match fitting {
            Fitting::Footprint(outline) => {
                let mut outline: Vec<Vec2> = outline.iter().map(|&at| plan::of(place(plan::lift(at, 0.0)))).collect();
                if plan::signed_area(&outline) < 0.0 {
                    outline.reverse();
                }
                // One stood on its edge blocks nothing.
                if plan::signed_area(&outline) > 1e-5 {
                    self.footprints.push(outline);
                }
            }
            Fitting::Breakable(radius_m) => self.breakable_m = Some(radius_m * stretch(Vec3::X)),
            Fitting::Lamp(lamp) => self.lamps.push(Lamp { position: place(lamp.position), ..*lamp }),
            Fitting::Fire(fire) => self.fires.push(Fire {
                position: place(fire.position),
                radius_m: fire.radius_m * stretch(Vec3::X),
                height_m: fire.height_m * stretch(Vec3::Y),
            }),
        }
    }
}

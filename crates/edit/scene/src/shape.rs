//! Where an object is, and its corners.

use asset_id::ModelId;
use document::{Key, Record, value};
use geometry::{Aabb, Ray, plan};
use glam::{Affine3A, Vec2, Vec3};
use model::Mesh;
use schema::{Presence, Widget};

use crate::{Kind, Scene};

/// The ground beside a floor is taken to be as high as the floor, this far out.
const BESIDE_M: f32 = 40.0;

/// Its corners, or its one place. What follows the hero, or waits for no place, has none.
pub fn places_of(kind: Kind, record: &Record) -> Vec<Vec2> {
    match kind.corners() {
        Some(corners) => record.places(corners),
        None => {
            let is_implied = kind.field("at").is_some_and(|field| field.presence == Presence::Implied);
            Vec::from_iter(record.place("at").or(is_implied.then_some(Vec2::ZERO)))
        }
    }
}

/// As the game reads it, if this kind has such a number.
pub fn number_of(kind: Kind, record: &Record, key: &str) -> Option<f32> {
    let field = kind.field(key).filter(|field| matches!(field.widget, Widget::Number(_)))?;
    record.number(key).or_else(|| field.usual.parse().ok().filter(|_| field.presence != Presence::Optional))
}

/// Whether its last corner joins its first.
pub fn is_closed(kind: Kind) -> bool {
    kind.corners() == Some("outline")
}

impl Scene {
    pub fn ground_at(&self, at: Vec2) -> Vec3 {
        let found = self
            .ground
            .as_ref()
            .and_then(|ground| ground.under(at).or_else(|| ground.nearest(plan::lift(at, 0.0), BESIDE_M)));
        plan::lift(at, found.map_or(0.0, |found| found.position.y))
    }

    /// Where a ray meets the ground, or beyond its edge the level of the nearest ground.
    pub fn ground_along(&self, ray: &Ray) -> Option<Vec3> {
        let level = |y: f32| ray.hit_level(y).map(|distance| ray.at(distance));
        let found = self.ground.as_ref().and_then(|ground| ground.pick(ray));
        found.map(|found| found.position).or_else(|| level(self.ground_at(plan::of(level(0.0)?)).y))
    }

    pub(crate) fn ground_heights(&self) -> [f32; 2] {
        self.ground.as_ref().map_or([0.0; 2], |ground| [ground.bounds().min.y.min(0.0), ground.bounds().max.y.max(0.0)])
    }

    /// Its [places](places_of), each at its height.
    pub fn points(&self, key: Key) -> Vec<Vec3> {
        let Some((kind, record)) = self.kind(key).zip(self.record(key)) else { return Vec::new() };
        let (number, rise) = (|key| number_of(kind, record, key), record.get("rise"));
        let mut rises = rise.iter().flat_map(value::items).filter_map(value::as_number);
        let raised = |at: Vec2| {
            let base = number("height").or(number("y")).unwrap_or_else(|| self.ground_at(at).y);
            plan::lift(at, base + number("lift").or_else(|| rises.next()).unwrap_or(0.0))
        };
        places_of(kind, record).into_iter().map(raised).collect()
    }

    /// The middle of its points.
    pub fn anchor(&self, key: Key) -> Option<Vec3> {
        Some(Aabb::of_points(self.points(key))).filter(|bounds| !bounds.is_empty()).map(Aabb::centre)
    }

    pub fn mesh(&self, model: &ModelId) -> Option<&Mesh> {
        self.meshes.get(model).map(|mesh| &**mesh)
    }

    /// That of a prop whose model has been cooked.
    pub fn body(&self, key: Key) -> Option<(&Mesh, Affine3A)> {
        let prop = self.prop(key)?;
        Some((self.mesh(&prop.model)?, prop.world_from_model(self.ground_at(prop.at).y)))
    }

    pub fn bounds(&self, key: Key) -> Aabb {
        let radius = self.kind(key).zip(self.record(key)).and_then(|(kind, record)| number_of(kind, record, "radius"));
        let around = || Aabb::of_points(self.points(key)).grown(radius.unwrap_or(0.0));
        self.body(key).map_or_else(around, |(mesh, world_from_model)| mesh.bounds().transformed(&world_from_model))
    }

    pub fn move_corner(&mut self, key: Key, corner: usize, to: Vec2) {
        self.reshape(key, |corners| corners.iter_mut().skip(corner).take(1).for_each(|corner| corner.0 = to));
    }

    /// Halves the side that starts at `corner`.
    pub fn split_side(&mut self, key: Key, corner: usize) {
        self.reshape(key, |corners| {
            if let Some(&(from, rise)) = corners.get(corner) {
                let next = corners[(corner + 1) % corners.len()];
                corners.insert(corner + 1, (from.midpoint(next.0), (rise + next.1) * 0.5));
            }
        });
    }

    /// Unless too few would be left.
    pub fn remove_corner(&mut self, key: Key, corner: usize) {
        let fewest = self.kind(key).map_or(0, Kind::fewest_corners);
        self.reshape(key, |corners| _ = (corners.len() > fewest.max(corner)).then(|| corners.remove(corner)));
    }

    /// Each corner comes with its rise.
    fn reshape(&mut self, key: Key, change: impl FnOnce(&mut Vec<(Vec2, f32)>)) {
        let Some((path, record)) = self.kind(key).and_then(Kind::corners).zip(self.record(key)) else { return };
        let (mut record, rise) =
            (Record::clone(record), record.get("rise").filter(|rise| value::items(rise).next().is_some()));
        let rises = rise.iter().flat_map(value::items).filter_map(value::as_number).chain(std::iter::repeat(0.0));
        let mut corners: Vec<_> = record.places(path).into_iter().zip(rises).collect();
        change(&mut corners);
        record.set(path, Some(value::places(corners.iter().map(|corner| corner.0))));
        if rise.is_some() {
            record.set("rise", Some(value::numbers(corners.iter().map(|corner| corner.1))));
        }
        self.with_file(|file| file.document.replace(key, record));
    }
}

//! What lies under the cursor, in a box, or in view.

use document::Key;
use geometry::{Frustum, Ray, plan};
use glam::{Vec2, Vec3};

use crate::{Kind, Scene, is_closed, number_of, places_of};

/// A wall or a door is hit up to this height, within this distance of its line.
const WALL_M: [f32; 2] = [2.4, 0.45];

impl Scene {
    /// A mark within `slack` radians of the ray; or else the nearest prop or wall; or else the smallest area there.
    /// `is_shown` leaves kinds out.
    pub fn pick(&self, ray: &Ray, slack: f32, is_shown: impl Fn(Kind) -> bool) -> Option<Key> {
        puffin::profile_function!();
        let (heights, ground) = (self.ground_heights(), self.ground_along(ray));
        let is_crossed = |bounds: geometry::Aabb| {
            ray.hit_box(bounds.grown(slack * bounds.centre().distance(ray.origin()))).is_some()
        };
        let others = self.index.others.find(heights, is_crossed).filter(|&key| self.kind(key).is_some_and(&is_shown));
        let others = Vec::from_iter(others);
        let least = |scores: &mut dyn Iterator<Item = (Key, Option<f32>)>| {
            scores.filter_map(|(key, score)| Some((key, score?))).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key)
        };
        let off_mark = |key: Key| {
            let points = self
                .points(key)
                .into_iter()
                .filter(|_| self.kind(key).is_some_and(|kind| kind.corners().is_none() || kind == Kind::Marker));
            points
                .map(|point| (point - ray.origin()).angle_between(ray.direction()))
                .filter(|&angle| angle < slack)
                .reduce(f32::min)
        };
        let farthest_m = ground.map_or(f32::MAX, |ground| ground.distance(ray.origin()) + WALL_M[1]);
        let props =
            self.index.props.find(heights, |bounds| ray.hit_box(bounds).is_some()).filter(|_| is_shown(Kind::Prop));
        let solids = props
            .map(|key| (key, self.hit_prop(key, ray)))
            .chain(others.iter().map(|&key| (key, self.hit_wall(key, ray))));
        least(&mut others.iter().map(|&key| (key, off_mark(key))))
            .or_else(|| {
                least(&mut solids.map(|(key, distance)| (key, distance.filter(|&distance| distance < farthest_m))))
            })
            .or_else(|| {
                least(&mut others.iter().map(|&key| (key, ground.and_then(|at| self.area_over(key, plan::of(at))))))
            })
    }

    fn hit_prop(&self, key: Key, ray: &Ray) -> Option<f32> {
        let (mesh, world_from_model) = self.body(key)?;
        ray.hit_box(mesh.bounds().transformed(&world_from_model))?;
        let place = |index: u32| world_from_model.transform_point3(mesh.rest_position(index as usize));
        let triangles = mesh.indices()[..mesh.triangle_count() * 3].as_chunks::<3>().0;
        triangles.iter().filter_map(|corners| ray.hit_triangle(corners.map(place))).reduce(f32::min)
    }

    fn hit_wall(&self, key: Key, ray: &Ray) -> Option<f32> {
        let line = match self.kind(key)? {
            Kind::Row => self.points(key),
            Kind::Door => {
                let door: level::Door = self.record(key)?.read("", &level::Level::NOTES)?;
                Vec::from(door.outline().map(|corner| plan::lift(corner, self.ground_at(door.at).y)))
            }
            _ => return None,
        };
        let hit = |ends: &[Vec3]| {
            let ([a, b], up) = ([ends[0], ends[1]], Vec3::Y * WALL_M[0]);
            let along = (ray.distance_to_segment(a, b) < WALL_M[1])
                .then(|| a.distance(ray.origin()).min(b.distance(ray.origin())));
            ray.hit_triangle([a, b, b + up]).or(ray.hit_triangle([a, b + up, a + up])).or(along)
        };
        line.windows(2).filter_map(hit).reduce(f32::min)
    }

    /// Its area, if it covers a place. A floor counts as larger than anything on it.
    fn area_over(&self, key: Key, at: Vec2) -> Option<f32> {
        let (kind, record) = self.kind(key).zip(self.record(key))?;
        let places = places_of(kind, record);
        if is_closed(kind) {
            let under = if kind == Kind::Floor { 1e6 } else { 0.0 };
            return plan::contains(&places, at).then(|| plan::signed_area(&places).abs() + under);
        }
        let reach_m = match kind {
            Kind::Pack | Kind::Exit | Kind::Decal => number_of(kind, record, "radius")?,
            Kind::Fixture => 1.0,
            _ => return None,
        };
        (places.first()?.distance(at) < reach_m).then_some(reach_m * reach_m * std::f32::consts::PI)
    }

    /// Those whose every point lies inside.
    pub fn within(&self, frustum: &Frustum) -> impl Iterator<Item = Key> {
        let near = [&self.index.props, &self.index.others]
            .into_iter()
            .flat_map(|grid| grid.find(self.ground_heights(), |bounds| frustum.touches_box(bounds)));
        near.filter(|&key| self.points(key).iter().all(|&point| frustum.touches_sphere(point, 0.0)))
    }

    /// All but props that may be seen.
    pub fn marks_in(&self, frustum: &Frustum) -> impl Iterator<Item = Key> {
        self.index.others.find(self.ground_heights(), |bounds| frustum.touches_box(bounds))
    }
}

//! Between the world and the points of a picture, and lines and words over it.

use draw_list::Camera;
use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, vec2};
use geometry::{Aabb, Frustum, Ray, plan};
use glam::{Affine3A, BVec3, Mat4, Vec2, Vec3, Vec4};

const CIRCLE_SIDES: u8 = 40;

pub struct Overlay {
    pub painter: Painter,
    pub camera: Camera,
    pub rect: Rect,
    clip_from_world: Mat4,
}

impl Overlay {
    pub fn new(ui: &Ui, rect: Rect, camera: Camera) -> Self {
        Self {
            painter: ui.painter_at(rect),
            camera,
            rect,
            clip_from_world: camera.clip_from_world(Vec2::new(rect.width(), rect.height())),
        }
    }

    pub fn ray(&self, point: Pos2) -> Ray {
        let inside = point - self.rect.min;
        self.camera.ray_through(Vec2::new(inside.x, inside.y), Vec2::new(self.rect.width(), self.rect.height()))
    }

    /// What a point shows of the level plane at height `y`.
    pub fn on_level(&self, point: Pos2, y: f32) -> Option<Vec3> {
        let ray = self.ray(point);
        ray.hit_level(y).map(|distance| ray.at(distance))
    }

    /// The angle that so many points span.
    pub fn radians(&self, points: f32) -> f32 {
        self.camera.vertical_fov_radians * points / self.rect.height()
    }

    /// What a part of the picture shows.
    pub fn frustum(&self, part: Rect) -> Frustum {
        let (zoom, off) = (
            self.rect.size() / part.size().max(vec2(1.0, 1.0)),
            (part.center() - self.rect.center()) / self.rect.size() * 2.0,
        );
        let part_from_clip =
            Mat4::from_scale(Vec3::new(zoom.x, zoom.y, 1.0)) * Mat4::from_translation(Vec3::new(-off.x, off.y, 0.0));
        Frustum::new(part_from_clip * self.clip_from_world)
    }

    fn flatten(&self, clip: Vec4) -> Pos2 {
        self.rect.center() + vec2(clip.x, -clip.y) / clip.w * self.rect.size() * 0.5
    }

    /// `None` behind the camera.
    pub fn point(&self, at: Vec3) -> Option<Pos2> {
        Some(self.clip_from_world * at.extend(1.0))
            .filter(|clip| clip.w >= Camera::NEAR_M)
            .map(|clip| self.flatten(clip))
    }

    pub fn line(&self, from: Vec3, to: Vec3, stroke: Stroke) {
        let [a, b] = [from, to].map(|end| self.clip_from_world * end.extend(1.0));
        let cut = |end: Vec4, other: Vec4| {
            if end.w < Camera::NEAR_M { end.lerp(other, (Camera::NEAR_M - end.w) / (other.w - end.w)) } else { end }
        };
        let ends = [self.flatten(cut(a, b)), self.flatten(cut(b, a))];
        if a.w.max(b.w) > Camera::NEAR_M && Rect::from_two_pos(ends[0], ends[1]).intersects(self.rect) {
            self.painter.line_segment(ends, stroke);
        }
    }

    pub fn path(&self, points: impl IntoIterator<Item = Vec3>, stroke: Stroke) {
        points.into_iter().reduce(|from, to| (self.line(from, to, stroke), to).1);
    }

    /// With its head halfway along.
    pub fn arrow(&self, from: Vec3, to: Vec3, stroke: Stroke) {
        self.line(from, to, stroke);
        if let Some((tip, tail)) = self.point(from.midpoint(to)).zip(self.point(from)) {
            let back = (tail - tip).normalized() * 9.0;
            self.painter.line(vec![tip + back + back.rot90() * 0.5, tip, tip + back - back.rot90() * 0.5], stroke);
        }
    }

    /// A level one.
    pub fn circle(&self, centre: Vec3, radius_m: f32, stroke: Stroke) {
        let turns = (0..=CIRCLE_SIDES).map(|side| f32::from(side) / f32::from(CIRCLE_SIDES) * std::f32::consts::TAU);
        self.path(turns.map(|turn| centre + plan::lift(plan::heading(turn) * radius_m, 0.0)), stroke);
    }

    pub fn bounds(&self, bounds: Aabb, world_from_box: &Affine3A, stroke: Stroke) {
        let corner = |at: u8| {
            world_from_box.transform_point3(Vec3::select(
                BVec3::new(at & 1 != 0, at & 2 != 0, at & 4 != 0),
                bounds.max,
                bounds.min,
            ))
        };
        let edges = (0..8).flat_map(|at| [1, 2, 4].map(|bit| (at, bit))).filter(|(at, bit)| at & bit == 0);
        edges.for_each(|(at, bit)| self.line(corner(at), corner(at | bit), stroke));
    }

    /// Those that reach behind the camera are left out.
    pub fn triangles(&self, triangles: impl IntoIterator<Item = ([Vec3; 3], Color32)>) {
        let mut mesh = Mesh::default();
        for (corners, colour) in triangles {
            if let [Some(a), Some(b), Some(c)] = corners.map(|corner| self.point(corner)) {
                mesh.indices.extend([0, 1, 2].map(|corner| mesh.vertices.len() as u32 + corner));
                [a, b, c].into_iter().for_each(|corner| mesh.colored_vertex(corner, colour));
            }
        }
        self.painter.add(Shape::mesh(mesh));
    }

    /// On a dark plate, so that it reads over anything.
    pub fn words(&self, at: Pos2, anchor: Align2, words: &str, colour: Color32) {
        let galley =
            self.painter.layout(words.to_owned(), FontId::proportional(12.0), colour, self.rect.width() - 24.0);
        let place = anchor.anchor_size(at, galley.size());
        self.painter.rect_filled(place.expand2(vec2(4.0, 1.0)), 3.0, Color32::from_black_alpha(170));
        self.painter.galley(place.min, galley, colour);
    }

    /// How the picture is worked, along its lower edge.
    pub fn hint(&self, words: &str) {
        self.words(self.rect.left_bottom() + vec2(10.0, -6.0), Align2::LEFT_BOTTOM, words, Color32::from_gray(215));
    }
}

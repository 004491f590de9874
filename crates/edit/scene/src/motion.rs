//! Moving, turning and scaling objects together.

use std::sync::Arc;

use document::{Key, Record, value};
use geometry::{Aabb, plan};
use glam::{EulerRot, Quat, Vec2, Vec3};
use schema::Widget;

use crate::{Kind, Scene, number_of, places_of};

/// About a grip's pivot: first the scale, along the grip's axes; then the turn; then the shift.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub scale: Vec3,
    pub turn: Quat,
    pub shift: Vec3,
}

impl Motion {
    pub const NONE: Self = Self { scale: Vec3::ONE, turn: Quat::IDENTITY, shift: Vec3::ZERO };
}

/// Objects as they were when a drag began, so that no rounding gathers as it goes on.
#[derive(Debug)]
#[non_exhaustive]
pub struct Grip {
    pub pivot: Vec3,
    /// Those of a lone object, or else the world's.
    pub axes: Quat,
    /// The kind of a lone object.
    pub lone: Option<Kind>,
    /// Each with its height.
    held: Vec<(Key, Kind, Arc<Record>, f32)>,
}

fn rotation_of(kind: Kind, record: &Record) -> Quat {
    let (yaw, tilt) = (number_of(kind, record, "yaw").unwrap_or(0.0), record.place("tilt").unwrap_or_default());
    Quat::from_euler(EulerRot::YXZ, yaw.to_radians(), tilt.x.to_radians(), tilt.y.to_radians())
}

/// Changes a number that this kind has, within its range. One that stays as it was is not written.
fn change(kind: Kind, record: &mut Record, key: &str, change: impl FnOnce(f32) -> f32) {
    if let Some((before, Widget::Number([least, most, _]))) =
        number_of(kind, record, key).zip(kind.field(key).map(|field| field.widget))
    {
        let after = change(before);
        if (after - before).abs() > 1e-4 {
            record.set(key, Some(value::measure(after.clamp(least, most))));
        }
    }
}

fn turn(kind: Kind, record: &mut Record, turn: Quat) {
    if turn.x.abs().max(turn.z.abs()) < 1e-6 || kind != Kind::Prop {
        let degrees = plan::yaw_radians(plan::of(turn * Vec3::Z)).to_degrees();
        return change(kind, record, "yaw", |yaw| {
            if degrees.abs() < 1e-3 { yaw } else { (yaw + degrees + 180.0).rem_euclid(360.0) - 180.0 }
        });
    }
    let (yaw, x, z) = (turn * rotation_of(kind, record)).to_euler(EulerRot::YXZ);
    change(kind, record, "yaw", |_| yaw.to_degrees());
    let tilt = Vec2::new(x, z).map(f32::to_degrees);
    record.set("tilt", (tilt.length() > 1e-2).then(|| value::place(tilt)));
}

fn scale(kind: Kind, record: &mut Record, scale: Vec3) {
    if kind == Kind::Prop && scale.min_element() != scale.max_element() {
        let before = record.get("proportions").as_ref().and_then(value::as_numbers).map_or(Vec3::ONE, Vec3::from);
        return record.set("proportions", Some(value::numbers((before * scale).max(Vec3::splat(0.001)).to_array())));
    }
    let level = (scale.x * scale.z).sqrt();
    let [width, length] =
        [if kind == Kind::Door { scale.x } else { level }, if kind == Kind::Row { 1.0 } else { scale.y }];
    for (key, factor) in [
        ("scale", level),
        ("radius", level),
        ("range", level),
        ("size", level),
        ("width", width),
        ("depth", scale.z),
        ("length", length),
    ] {
        change(kind, record, key, |size| size * factor);
    }
}

impl Scene {
    /// Takes hold of the selection, and of all that lies under it.
    pub fn grip(&self) -> Option<Grip> {
        let bounds = Aabb::of_points(self.selection.iter().filter_map(|&key| self.anchor(key)));
        let hold = |key: Key| Some((key, self.kind(key)?, Arc::clone(self.record(key)?), self.anchor(key)?.y));
        let held: Vec<_> = self.family(self.selection.iter().copied()).into_iter().filter_map(hold).collect();
        let lone = held.first().filter(|_| held.len() == 1);
        let axes = lone.map_or(Quat::IDENTITY, |(_, kind, record, _)| rotation_of(*kind, record));
        let lone = lone.map(|held| held.1);
        (!bounds.is_empty()).then(|| Grip { pivot: bounds.centre(), axes, lone, held })
    }

    /// Puts what is held where `motion` takes it from where it was gripped.
    pub fn carry(&mut self, grip: &Grip, motion: Motion) {
        puffin::profile_function!();
        let factors = motion.scale.max(Vec3::splat(0.01));
        let moved = |point: Vec3| {
            grip.pivot
                + motion.shift
                + motion.turn * (grip.axes * (factors * (grip.axes.inverse() * (point - grip.pivot))))
        };
        for &(key, kind, ref before, y) in &grip.held {
            let (mut record, from) = (Record::clone(before), places_of(kind, before));
            let to: Vec<Vec3> = from.iter().map(|&place| moved(plan::lift(place, y))).collect();
            if from.iter().zip(&to).any(|(from, &to)| from.distance(plan::of(to)) > 1e-4) {
                let places = to.iter().map(|&point| plan::of(point));
                match kind.corners() {
                    Some(path) => record.set(path, Some(value::places(places))),
                    None => record.set("at", places.map(value::place).next()),
                }
            }
            let rise_m = to.first().map_or(0.0, |to| to.y - y);
            ["lift", "height"].into_iter().for_each(|key| change(kind, &mut record, key, |height| height + rise_m));
            turn(kind, &mut record, motion.turn);
            scale(kind, &mut record, factors);
            self.with_file(|file| file.document.replace(key, record));
        }
    }
}

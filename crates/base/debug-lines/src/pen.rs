use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use geometry::{Aabb, plan};
use glam::{BVec3, Vec3};

const CIRCLE_SIDES: u8 = 32;

/// Laid out as two vertices, so that a list of them goes to the GPU as it is. Colours are sRGB.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Line {
    pub from: Vec3,
    from_colour: [u8; 4],
    pub to: Vec3,
    to_colour: [u8; 4],
}

impl Line {
    pub fn new(from: Vec3, to: Vec3, [red, green, blue]: [u8; 3]) -> Self {
        let colour = [red, green, blue, u8::MAX];
        Self { from, from_colour: colour, to, to_colour: colour }
    }
}

/// Draws into one layer, in white until it is given a colour.
#[derive(Debug)]
pub struct Pen {
    lines: Vec<Line>,
    colour: [u8; 3],
}

impl Pen {
    pub(crate) fn new(mut lines: Vec<Line>) -> Self {
        lines.clear();
        Self { lines, colour: [u8::MAX; 3] }
    }

    pub(crate) fn into_lines(self) -> Vec<Line> {
        self.lines
    }

    pub fn colour(&mut self, colour: [u8; 3]) -> &mut Self {
        self.colour = colour;
        self
    }

    pub fn line(&mut self, from: Vec3, to: Vec3) {
        self.lines.push(Line::new(from, to, self.colour));
    }

    pub fn path(&mut self, points: impl IntoIterator<Item = Vec3>) {
        points.into_iter().reduce(|from, to| {
            self.line(from, to);
            to
        });
    }

    pub fn arrow(&mut self, from: Vec3, to: Vec3) {
        let back = (from - to).clamp_length_max(1.0) * 0.25;
        let aside = back.cross(Vec3::Y).normalize_or(Vec3::X) * back.length() * 0.5;
        self.line(from, to);
        self.path([to + back + aside, to, to + back - aside]);
    }

    /// A level one.
    pub fn circle(&mut self, centre: Vec3, radius: f32) {
        self.ring(centre, Vec3::X * radius, Vec3::Z * radius);
    }

    pub fn sphere(&mut self, centre: Vec3, radius: f32) {
        (0..3).for_each(|axis| self.ring(centre, Vec3::AXES[axis] * radius, Vec3::AXES[(axis + 1) % 3] * radius));
    }

    pub fn bounds(&mut self, bounds: Aabb) {
        let corner =
            |at: usize| Vec3::select(BVec3::new(at & 1 != 0, at & 2 != 0, at & 4 != 0), bounds.max, bounds.min);
        self.hexahedron(std::array::from_fn(corner));
    }

    /// A box or a frustum. Corners whose indices differ in one bit are joined.
    pub(crate) fn hexahedron(&mut self, corners: [Vec3; 8]) {
        for (at, bit) in (0..8).flat_map(|at| [1, 2, 4].map(|bit| (at, bit))).filter(|(at, bit)| at & bit == 0) {
            self.line(corners[at], corners[at | bit]);
        }
    }

    fn ring(&mut self, centre: Vec3, across: Vec3, along: Vec3) {
        let turns = (0..=CIRCLE_SIDES).map(|side| plan::heading(f32::from(side) / f32::from(CIRCLE_SIDES) * TAU));
        self.path(turns.map(|turn| centre + across * turn.x + along * turn.y));
    }
}

//! Every field that a designer can author, and how it is edited.
//!
//! A test holds these tables to the formats that the game reads, so no key can be missing from the inspector.

pub mod effects;
pub mod levels;

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Field {
    pub key: &'static str,
    pub widget: Widget,
    pub presence: Presence,
    /// In TOML: what a missing key means, or else what a new one starts as.
    pub usual: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Needed,
    /// Without it, it is as usual.
    Implied,
    /// Without it, there is no such thing.
    Optional,
}

/// The least, the most, and a step that suits dragging.
pub type Range = [f32; 3];

#[derive(Clone, Copy, Debug)]
pub enum Widget {
    Flag,
    Number(Range),
    Whole(Range),
    /// So many numbers.
    Numbers(usize, Range),
    /// One number, or the least and the most.
    Span(Range),
    Text,
    Colour,
    Choice(&'static [&'static str]),
    Name(Names),
    Curve,
    /// Colours over a life, edited together with the `alpha` beside it.
    Gradient,
    /// Of any length. A new item starts as the TOML given.
    List(&'static Widget, &'static str),
    Group(&'static [Field]),
}

/// What a name may be the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Names {
    Model,
    Enemy,
    Hazard,
    Effect,
    Kit,
    Sky,
    Image,
    Music,
    Ambience,
    Signal,
    Prompt,
    Marker,
    Look,
    Motion,
    Material,
    Level,
    Room,
}

const ANY: Range = [-1e5, 1e5, 0.05];
const SIZE: Range = [0.0, 1e5, 0.02];
const SHARE: Widget = Widget::Number([0.0, 1.0, 0.005]);
const RADIUS: Widget = Widget::Number([0.01, 200.0, 0.02]);
const WHITE: &str = r##""#FFFFFF""##;
const DECALS: Widget = Widget::Choice(&["stain", "scorch", "shade"]);

const fn needed(key: &'static str, widget: Widget, usual: &'static str) -> Field {
    Field { key, widget, presence: Presence::Needed, usual }
}

const fn implied(key: &'static str, widget: Widget, usual: &'static str) -> Field {
    Field { key, widget, presence: Presence::Implied, usual }
}

const fn optional(key: &'static str, widget: Widget, usual: &'static str) -> Field {
    Field { key, widget, presence: Presence::Optional, usual }
}

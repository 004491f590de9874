//! The fields of an effect.

use crate::Widget::{self, Choice, Colour, Curve, Flag, Gradient, Group, List, Name, Number, Numbers, Span, Whole};
use crate::{ANY, DECALS, Field, Names, RADIUS, SHARE, SIZE, WHITE, implied, needed, optional};

const SECONDS: Widget = Number([0.0, 3600.0, 0.01]);
const VECTOR: Widget = Numbers(3, ANY);

/// What goes with its emitters.
pub const EFFECT: &[Field] = &[
    optional("light", Group(LIGHT), r##"{ colour = "#FF9A3C", strength = 8, range = 6, lift = 1 }"##),
    optional("decal", Group(DECAL), r##"{ kind = "scorch", radius = 1, colour = "#FF5A1F" }"##),
    optional("shockwave", Group(SHOCKWAVE), "{ radius = 4 }"),
];

pub const EMITTER: &[Field] = &[
    implied("system", Choice(&["cpu", "gpu"]), r#""cpu""#),
    implied("rate", Number([0.0, 1e6, 0.5]), "0"),
    implied("life", Span([0.01, 60.0, 0.01]), "1"),
    implied("size", Span([0.0, 100.0, 0.005]), "0.2"),
    implied("speed", Span([-500.0, 500.0, 0.02]), "0"),
    implied("colour", Gradient, WHITE),
    implied("alpha", Curve, "1"),
    implied("glow", Curve, "1"),
    implied("size_over_life", Curve, "1"),
    implied("blend", Choice(&["alpha", "additive"]), r#""alpha""#),
    optional("look", Name(Names::Look), r#""spark""#),
    implied("bursts", List(&Group(BURST), "{ count = 10 }"), "[]"),
    implied("start", SECONDS, "0"),
    optional("duration", SECONDS, "1"),
    implied("shape", Group(SHAPE), "{}"),
    implied("offset", VECTOR, "[0, 0, 0]"),
    implied("direction", VECTOR, "[0, 1, 0]"),
    implied("velocity", VECTOR, "[0, 0, 0]"),
    implied("gravity", Number(ANY), "0"),
    implied("wind", VECTOR, "[0, 0, 0]"),
    implied("drag", Number([0.0, 100.0, 0.02]), "0"),
    optional("bounce", SHARE, "0.3"),
    optional("turbulence", Group(TURBULENCE), "{ strength = 3, size = 1 }"),
    implied("attractors", List(&Group(ATTRACTOR), "{ strength = 5 }"), "[]"),
    optional("motion", Name(Names::Motion), r#""vortex""#),
    implied("angle", Span([-360.0, 360.0, 1.0]), "0"),
    implied("spin", Span([-10_000.0, 10_000.0, 1.0]), "0"),
    implied("facing", Choice(&["billboard", "stretched", "flat", "upright"]), r#""billboard""#),
    implied("aspect", Number([0.01, 100.0, 0.01]), "1"),
    implied("stretch", Number([0.0, 2.0, 0.002]), "0.04"),
    implied("softness", Number([0.0, 20.0, 0.01]), "0.2"),
    implied("lit", Flag, "false"),
    optional("image", Name(Names::Image), r#""sigil""#),
    implied("flipbook", Numbers(2, [1.0, 16.0, 1.0]), "[1, 1]"),
    optional("model", Name(Names::Model), r#""debris/chip""#),
    implied("space", Choice(&["world", "local"]), r#""world""#),
    implied("off_screen", Choice(&["sleep", "run"]), r#""sleep""#),
    optional("pool", Whole([0.0, 200_000.0, 1.0]), "100"),
];

const LIGHT: &[Field] = &[
    needed("colour", Colour, WHITE),
    needed("strength", Number(SIZE), "8"),
    needed("range", RADIUS, "6"),
    implied("lift", Number(ANY), "0"),
    optional("life", Number([0.01, 60.0, 0.01]), "0.3"),
    implied("flicker", SHARE, "0"),
];

const DECAL: &[Field] = &[
    needed("kind", DECALS, r#""scorch""#),
    needed("radius", RADIUS, "1"),
    needed("colour", Colour, WHITE),
    implied("strength", Number(SIZE), "1"),
];

const SHOCKWAVE: &[Field] = &[needed("radius", RADIUS, "4")];

const BURST: &[Field] = &[implied("at", SECONDS, "0"), needed("count", Whole([0.0, 1e6, 0.5]), "10")];

const SHAPE: &[Field] = &[
    implied("kind", Choice(&["point", "sphere", "cone", "ring", "box", "mesh"]), r#""point""#),
    implied("radius", Number([0.0, 200.0, 0.01]), "0"),
    optional("hollow", SHARE, "0.5"),
    implied("angle", Number([0.0, 180.0, 0.5]), "0"),
    implied("arc", Number([0.0, 360.0, 1.0]), "360"),
    implied("size", VECTOR, "[1, 1, 1]"),
    optional("model", Name(Names::Model), r#""village/barrel""#),
];

const TURBULENCE: &[Field] = &[needed("strength", Number([0.0, 1000.0, 0.05]), "3"), needed("size", RADIUS, "1")];

const ATTRACTOR: &[Field] =
    &[implied("at", VECTOR, "[0, 0, 0]"), implied("strength", Number(ANY), "0"), implied("swirl", Number(ANY), "0")];

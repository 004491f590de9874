//! The fields of a level.

use crate::Widget::{self, Choice, Colour, Flag, Group, List, Name, Number, Numbers, Text, Whole};
use crate::{ANY, DECALS, Field, Names, RADIUS, SHARE, SIZE, WHITE, implied, needed, optional};

/// A kind of object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Start,
    Exit,
    Floor,
    Paving,
    Row,
    Hazard,
    Pack,
    Door,
    Fixture,
    Trigger,
    Marker,
    Light,
    Effect,
    Probe,
    Decal,
    Sprite,
    Telegraph,
    Tentacle,
    Scatter,
    Prop,
}

/// By kind: what one is called, where they lie in the file, and their fields.
const KINDS: [(Kind, &str, &str, &[Field]); 20] = [
    (Kind::Start, "start", "start", START),
    (Kind::Exit, "exit", "exit", EXIT),
    (Kind::Floor, "floor", "ground.floors", FLOOR),
    (Kind::Paving, "paving", "ground.paving", PAVING),
    (Kind::Row, "wall", "rows", ROW),
    (Kind::Hazard, "hazard", "hazards", HAZARD),
    (Kind::Pack, "pack", "packs", PACK),
    (Kind::Door, "door", "doors", DOOR),
    (Kind::Fixture, "fixture", "fixtures", FIXTURE),
    (Kind::Trigger, "trigger", "triggers", TRIGGER),
    (Kind::Marker, "marker", "markers", MARKER),
    (Kind::Light, "light", "lights", LIGHT),
    (Kind::Effect, "effect", "effects", EFFECT),
    (Kind::Probe, "probe", "probes", PROBE),
    (Kind::Decal, "decal", "decals", DECAL),
    (Kind::Sprite, "sprite", "sprites", SPRITE),
    (Kind::Telegraph, "telegraph", "telegraphs", TELEGRAPH),
    (Kind::Tentacle, "tentacle", "tentacles", TENTACLE),
    (Kind::Scatter, "scatter", "scatters", SCATTER),
    (Kind::Prop, "prop", "props", PROP),
];

impl Kind {
    pub const COUNT: usize = KINDS.len();

    pub const fn nth(index: usize) -> Self {
        KINDS[index].0
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::nth)
    }

    pub fn name(self) -> &'static str {
        KINDS[self as usize].1
    }

    pub const fn path(self) -> &'static str {
        KINDS[self as usize].2
    }

    pub fn fields(self) -> &'static [Field] {
        KINDS[self as usize].3
    }

    pub fn field(self, key: &str) -> Option<&'static Field> {
        self.fields().iter().find(|field| field.key == key)
    }

    /// A level has just one.
    pub const fn is_single(self) -> bool {
        matches!(self, Self::Start | Self::Exit)
    }

    pub fn is_signal(self) -> bool {
        matches!(self, Self::Pack | Self::Fixture | Self::Trigger)
    }

    /// The key of the signals that it waits for.
    pub fn waits_by(self) -> Option<&'static str> {
        ["guards", "after"].into_iter().find(|key| self.field(key).is_some())
    }

    /// The key of its corners, if it has those in place of one `at`.
    pub fn corners(self) -> Option<&'static str> {
        match self {
            Self::Floor | Self::Hazard => Some("outline"),
            Self::Paving | Self::Row => Some("path"),
            Self::Marker => Some("places"),
            _ => None,
        }
    }

    pub fn fewest_corners(self) -> usize {
        match self {
            Self::Floor | Self::Hazard => 3,
            Self::Row => 2,
            _ => 1,
        }
    }
}

const PLACE: Widget = Numbers(2, ANY);
const PLACES: Widget = List(&PLACE, "[0, 0]");
const DEGREES: Widget = Number([-720.0, 720.0, 0.5]);
const SCALE: Widget = Number([0.01, 100.0, 0.01]);
const LENGTH: Widget = Number([0.01, 1000.0, 0.02]);
const MILLISECONDS: Widget = Whole([0.0, 1e6, 10.0]);
const SIGNALS: Widget = List(&Name(Names::Signal), "");
const MODELS: Widget = List(&Name(Names::Model), "");

const AT: Field = needed("at", PLACE, "[0, 0]");
const YAW: Field = implied("yaw", DEGREES, "0");
const LIFT: Field = implied("lift", Number(ANY), "0");
const Y: Field = optional("y", Number(ANY), "0");
const NAME: Field = needed("name", Text, r#""""#);
const AFTER: Field = implied("after", SIGNALS, "[]");
const STRENGTH: Field = implied("strength", Number(SIZE), "1");

/// Those of the level itself.
pub const LEVEL: &[Field] = &[
    needed("title", Text, r#""Untitled""#),
    needed("objective", Text, r#""Reach the exit""#),
    implied("depth", Whole([0.0, 255.0, 0.05]), "0"),
    optional("music", Name(Names::Music), r#""catacombs""#),
    optional("ambience", Name(Names::Ambience), r#""catacombs""#),
    implied("environment", Group(ENVIRONMENT), "{}"),
    needed("ground", Group(GROUND), "{}"),
];

const ENVIRONMENT: &[Field] = &[
    implied("sun_yaw", DEGREES, "-30"),
    implied("sun_pitch", Number([5.0, 89.0, 0.3]), "50"),
    implied("sun_colour", Colour, r##""#FFF4E4""##),
    implied("sun_strength", Number(SIZE), "2"),
    implied("sky_colour", Colour, r##""#AABEE1""##),
    implied("bounce_colour", Colour, r##""#78695A""##),
    implied("ambient_strength", Number(SIZE), "0.8"),
    optional("cube_map", Name(Names::Sky), r#""dusk""#),
    implied("fog_colour", Colour, r##""#343A46""##),
    implied("fog_top", Number(ANY), "0"),
    implied("fog_density", Number([0.0, 100.0, 0.005]), "0"),
    implied("haze_start", Number(ANY), "0"),
    implied("haze_density", Number([0.0, 100.0, 0.001]), "0"),
    implied("snow", SHARE, "0"),
    implied("moss", SHARE, "0"),
    implied("mortar_colour", Colour, r##""#FF5A1F""##),
    implied("mortar_strength", Number(SIZE), "0"),
    implied("exposure", Number([0.01, 100.0, 0.01]), "1"),
    implied("bloom", SHARE, "0.05"),
    implied("vignette", SHARE, "0"),
    implied("saturation", Number([0.0, 2.0, 0.005]), "1"),
    implied("contrast", Number([0.5, 2.0, 0.005]), "1"),
    implied("shadow_tint", Colour, WHITE),
    implied("highlight_tint", Colour, WHITE),
];

const GROUND: &[Field] = &[
    implied("drawn", Flag, "true"),
    implied("soil", Colour, r##""#685A4C""##),
    implied("growth", Colour, r##""#586042""##),
    implied("rock", Colour, r##""#6C6C72""##),
    implied("drop", Number([0.0, 50.0, 0.05]), "7"),
    implied("verge", Number([0.0, 30.0, 0.05]), "0"),
    implied("wet", SHARE, "0"),
    optional("navmesh", Text, r#""navmesh.obj""#),
    implied("axes", Choice(&["gltf", "blender", "unity", "unreal"]), r#""gltf""#),
    optional("scale", LENGTH, "1"),
    implied("ways", PLACES, "[]"),
];

const TIMER: &[Field] = &[implied("after_ms", MILLISECONDS, "0"), implied("every_ms", MILLISECONDS, "0")];

const START: &[Field] = &[AT, YAW, implied("wait_ms", MILLISECONDS, "0")];

const EXIT: &[Field] = &[AT, needed("radius", LENGTH, "1.5"), implied("guards", SIGNALS, "[]")];

const FLOOR: &[Field] = &[
    optional("kit", Name(Names::Kit), r#""village""#),
    implied("height", Number(ANY), "0"),
    optional("steps", Colour, r##""#8A8680""##),
    needed("outline", PLACES, "[[-2, -2], [2, -2], [2, 2], [-2, 2]]"),
    implied("rise", List(&Number(ANY), "0"), "[]"),
];

const PAVING: &[Field] = &[
    implied("pattern", Choice(&["flagstones", "slabs", "cobbles", "rings"]), r#""flagstones""#),
    needed("width", Number([0.1, 200.0, 0.05]), "4"),
    needed("colour", Colour, r##""#70747A""##),
    implied("wear", SHARE, "0"),
    YAW,
    optional("inlay", Colour, r##""#B89858""##),
    needed("path", PLACES, "[[0, 0]]"),
];

const ROW: &[Field] = &[
    needed("models", MODELS, r#"["village/wall"]"#),
    needed("length", SCALE, "3"),
    needed("path", PLACES, "[[0, 0], [3, 0]]"),
];

const HAZARD: &[Field] =
    &[needed("kind", Name(Names::Hazard), r#""lava""#), needed("outline", PLACES, "[[-1, -1], [1, -1], [1, 1]]")];

const PACK: &[Field] = &[
    NAME,
    needed("enemy", Name(Names::Enemy), r#""skeleton""#),
    needed("count", Whole([0.0, 20_000.0, 0.1]), "4"),
    AT,
    implied("radius", Number([0.0, 200.0, 0.02]), "0"),
    implied("frozen", Flag, "false"),
    implied("alert", Flag, "false"),
    AFTER,
];

const DOOR: &[Field] = &[
    needed("model", Name(Names::Model), r#""village/portcullis""#),
    AT,
    YAW,
    needed("width", LENGTH, "6.5"),
    needed("depth", LENGTH, "0.4"),
    needed("guards", SIGNALS, "[]"),
    implied("seals", Flag, "false"),
    implied("locked", Flag, "false"),
];

const FIXTURE: &[Field] = &[
    NAME,
    needed("kind", Choice(&["lever", "key", "chest", "great-chest", "shrine", "plate", "brazier"]), r#""lever""#),
    AT,
    YAW,
    implied("scale", Number([0.1, 10.0, 0.01]), "1"),
    AFTER,
    implied("undoes", SIGNALS, "[]"),
    implied("lasts_ms", MILLISECONDS, "0"),
];

const TRIGGER: &[Field] = &[
    NAME,
    optional("at", PLACE, "[0, 0]"),
    implied("radius", LENGTH, "4"),
    AFTER,
    optional("says", Text, r#""""#),
    optional("prompt", Name(Names::Prompt), r#""move""#),
    optional("objective", Text, r#""""#),
];

const MARKER: &[Field] = &[needed("name", Name(Names::Marker), r#""centre""#), needed("places", PLACES, "[[0, 0]]")];

const LIGHT: &[Field] = &[
    implied("kind", Choice(&["point", "spot", "directional"]), r#""point""#),
    implied("at", PLACE, "[0, 0]"),
    implied("lift", Number(ANY), "2"),
    Y,
    implied("colour", Colour, WHITE),
    STRENGTH,
    implied("range", RADIUS, "8"),
    implied("shadow", Flag, "false"),
    implied("flicker", SHARE, "0"),
    YAW,
    implied("pitch", DEGREES, "90"),
    implied("angle", Number([2.0, 148.0, 0.3]), "50"),
];

const EFFECT: &[Field] = &[
    needed("effect", Name(Names::Effect), r#""embers""#),
    implied("at", PLACE, "[0, 0]"),
    LIFT,
    YAW,
    implied("scale", SCALE, "1"),
    implied("follows_hero", Flag, "false"),
    optional("timer", Group(TIMER), "{ every_ms = 2000 }"),
];

const PROBE: &[Field] = &[AT, needed("lift", Number(ANY), "1.5"), needed("radius", RADIUS, "6")];

const DECAL: &[Field] = &[
    needed("kind", DECALS, r#""stain""#),
    AT,
    needed("radius", RADIUS, "1"),
    needed("colour", Colour, r##""#601014""##),
    STRENGTH,
];

const SPRITE: &[Field] = &[
    needed("image", Name(Names::Image), r#""sigil""#),
    AT,
    LIFT,
    needed("size", RADIUS, "2"),
    implied("facing", Choice(&["camera", "up", "yaw", "screen"]), r#""camera""#),
    YAW,
    implied("spin", DEGREES, "0"),
    implied("colour", Colour, WHITE),
    STRENGTH,
    implied("opacity", SHARE, "0"),
];

const TELEGRAPH: &[Field] = &[AT, needed("radius", RADIUS, "2"), needed("timer", Group(TIMER), "{ every_ms = 2000 }")];

const TENTACLE: &[Field] = &[
    AT,
    YAW,
    needed("length", RADIUS, "3"),
    needed("radius", RADIUS, "0.3"),
    needed("colour", Colour, r##""#587048""##),
    optional("snippet", Name(Names::Material), r#""hide""#),
];

const SCATTER: &[Field] = &[
    needed("models", MODELS, r#"["village/grass"]"#),
    AT,
    needed("radius", SCALE, "3"),
    needed("count", Whole([0.0, 65_535.0, 0.2]), "20"),
    implied("scale", Numbers(2, [0.01, 100.0, 0.01]), "[0.8, 1.2]"),
];

const PROP: &[Field] = &[
    needed("model", Name(Names::Model), r#""village/barrel""#),
    AT,
    LIFT,
    Y,
    YAW,
    implied("tilt", Numbers(2, [-360.0, 360.0, 0.5]), "[0, 0]"),
    implied("scale", SCALE, "1"),
    implied("stretch", SCALE, "1"),
    implied("proportions", Numbers(3, [0.001, 1e5, 0.01]), "[1, 1, 1]"),
    implied("mirrored", Flag, "false"),
    implied("snow", SHARE, "0"),
    implied("moss", SHARE, "0"),
    optional("opacity", SHARE, "0.5"),
    optional("glow", Colour, r##""#FF9A3C""##),
    optional("outline", Colour, r##""#FFD060""##),
    optional("hole_punch", Flag, "true"),
    optional("shatter", Group(SHATTER), "{}"),
    optional("burn", Group(BURN), "{}"),
    implied("timer", Group(TIMER), "{}"),
];

const SHATTER: &[Field] = &[
    implied("force", Number([0.0, 100.0, 0.05]), "4"),
    implied("gravity", Number([0.0, 100.0, 0.05]), "14"),
    implied("drag", Number([0.0, 100.0, 0.02]), "1.5"),
    implied("seconds", Number([0.05, 60.0, 0.01]), "1.6"),
    implied("along_normals", Flag, "false"),
    optional("pieces", Whole([1.0, 1e6, 1.0]), "200"),
];

const BURN: &[Field] = &[
    implied("after", Number([0.0, 60.0, 0.01]), "0"),
    implied("seconds", Number([0.05, 60.0, 0.01]), "1.5"),
    implied("colour", Colour, r##""#FF6E1E""##),
];

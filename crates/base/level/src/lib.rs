//! The scene format: ground, props, enemies and environment.
//!
//! Places are in the plan, `[x, z]` in metres, and take their height from the ground. Angles are degrees about +Y,
//! with 0 facing +Z. A [`Level`] is consistent in itself; the cook checks it against models and rules.

mod door;
mod dressing;
mod fixture_body;
mod gameplay;
mod ground;
mod joining;
mod limits;
mod places;
mod signals;
mod staging;

pub use door::Door;
pub use draw_list::Environment;
pub use dressing::{Look, Prop, Row, Scatter};
pub use fixture_body::FixtureBody;
use glam::Vec2;
pub use ground::{Floor, Ground, Pattern, Paving};
pub use places::{Marker, Pool};
use serde::{Deserialize, Serialize};
pub use signals::{Fixture, FixtureKind, Trigger, Wiring};
use source_text::{Checked, Fault, Positive};
pub use staging::{Decal, Facing, Lamp, PlacedEffect, Probe, Sprite, Telegraph, Tentacle, Timer};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Level {
    pub title: String,
    /// What the player is told to do.
    pub objective: String,
    /// Its place in the campaign, by which enemies and loot are scaled.
    #[serde(default)]
    pub depth: u8,
    /// Names within `music/` and `ambience/` of the sounds.
    pub music: Option<String>,
    pub ambience: Option<String>,
    pub start: Start,
    pub exit: Exit,
    #[serde(default)]
    pub environment: Environment,
    pub ground: Ground,
    #[serde(default)]
    pub packs: Vec<Pack>,
    #[serde(default)]
    pub doors: Vec<Door>,
    #[serde(default)]
    pub fixtures: Vec<Fixture>,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    #[serde(default)]
    pub markers: Vec<Marker>,
    #[serde(default)]
    pub hazards: Vec<Pool>,
    #[serde(default)]
    pub lights: Vec<Lamp>,
    #[serde(default)]
    pub probes: Vec<Probe>,
    #[serde(default)]
    pub decals: Vec<Decal>,
    #[serde(default)]
    pub sprites: Vec<Sprite>,
    #[serde(default)]
    pub effects: Vec<PlacedEffect>,
    #[serde(default)]
    pub telegraphs: Vec<Telegraph>,
    #[serde(default)]
    pub tentacles: Vec<Tentacle>,
    #[serde(default)]
    props: Vec<Prop>,
    #[serde(default)]
    rows: Vec<Row>,
    #[serde(default)]
    scatters: Vec<Scatter>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Start {
    #[serde(deserialize_with = "source_text::pair")]
    pub at: Vec2,
    #[serde(default)]
    pub yaw: f32,
    /// Bots that follow the objective stand and look around for this long first.
    #[serde(default)]
    pub wait_ms: u32,
}

/// The hero wins by standing here while it is open.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Exit {
    #[serde(deserialize_with = "source_text::pair")]
    pub at: Vec2,
    pub radius: Positive,
    /// The signals that keep it shut until they are done.
    #[serde(default)]
    pub guards: Vec<String>,
}

/// Enemies that stand together and alert each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pack {
    pub name: String,
    pub enemy: String,
    pub count: u16,
    #[serde(deserialize_with = "source_text::pair")]
    pub at: Vec2,
    #[serde(default)]
    pub radius: Checked<0, 200_000>,
    /// They stand in ice, and start to thaw once they notice the hero.
    #[serde(default)]
    pub frozen: bool,
    /// They know of the hero from the start.
    #[serde(default)]
    pub alert: bool,
    /// With any, it is an ambush, which rises once these signals are done.
    #[serde(default)]
    pub after: Vec<String>,
}

impl Pack {
    pub fn new(name: &str, enemy: &str, count: u16, at: Vec2, radius: f32) -> Self {
        Self {
            name: name.to_owned(),
            enemy: enemy.to_owned(),
            count,
            at,
            radius: Checked(radius),
            frozen: false,
            alert: false,
            after: Vec::new(),
        }
    }

    /// The names of its members: `NAME/1`, `NAME/2` and so on.
    pub fn members(&self) -> impl Iterator<Item = String> {
        (1..=self.count).map(|number| format!("{}/{number}", self.name))
    }
}

impl Level {
    /// Keys that the editor keeps in a level, and that the game passes over.
    pub const NOTES: [&str; 4] = ["id", "label", "parent", "imported"];

    pub fn parse(text: &str) -> Result<Self, Fault> {
        let level: Self = source_text::parse_table_without(text, VERSION, &Self::NOTES)?;
        level.check_limits()?;
        level.check_signals(text)?;
        if let Some(index) =
            level.hazards.iter().position(|pool| geometry::plan::signed_area(&pool.outline).abs() < 0.01)
        {
            let cause =
                format!("hazard {} needs an outline of three or more corners that holds some ground", index + 1);
            return Err(Fault::new(cause).at_word(text, &level.hazards[index].kind));
        }
        if level.probes.len() > draw_list::Probe::MOST {
            return Err(
                Fault::new(format!("a level holds at most {} probes", draw_list::Probe::MOST)).at_word(text, "probes")
            );
        }
        Ok(level)
    }

    /// All that its markers of this name mark.
    pub fn places<'a>(&'a self, name: &'a str) -> impl Iterator<Item = Vec2> {
        self.markers.iter().filter(move |marker| marker.name == name).flat_map(|marker| marker.places.iter().copied())
    }

    /// The single props, then those of each row and scatter.
    pub fn all_props(&self) -> Vec<Prop> {
        let (rows, scatters) = (self.rows.iter().flat_map(Row::props), self.scatters.iter().flat_map(Scatter::props));
        self.props.iter().cloned().chain(rows).chain(scatters).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SMALL: &str = r#"version = 1
        title = "Yard"
        objective = "Leave"
        start = { at = [0, 0] }
        exit = { at = [5, 0], radius = 1, guards = ["watch"] }
        ground = { floors = [{ outline = [[-9, -9], [9, -9], [9, 9]] }] }
        packs = [{ name = "watch", enemy = "skeleton", count = 2, at = [3, 0] }]
        rows = [{ models = ["wall"], path = [[0, 0], [0, 6.3], [3, 6.3]], length = 3 }]
        scatters = [{ models = ["grass", "rubble"], at = [4, 4], radius = 2, count = 30 }]"#;

    #[test]
    fn rows_fill_their_path_and_scatters_stay_in_their_circle() {
        let props = Level::parse(SMALL).unwrap().all_props();
        let (walls, strewn) = props.split_at(3);
        for (wall, at) in walls.iter().zip([[0.0, 1.575], [0.0, 4.725], [1.5, 6.3]]) {
            assert!(wall.at.abs_diff_eq(at.into(), 1e-4));
        }
        let end = walls[0].world_from_model(0.0).transform_point3(glam::Vec3::X * 1.5);
        assert!(end.abs_diff_eq(glam::Vec3::Z * 3.15, 1e-4), "{end}");
        assert!(strewn.len() == 30 && strewn.iter().all(|prop| prop.at.distance(Vec2::splat(4.0)) <= 2.0));
    }

    #[test]
    fn a_place_of_three_numbers_is_refused_wherever_it_stands() {
        for (line, place) in
            [(4, "[0, 0]"), (5, "[5, 0]"), (6, "[9, 9]"), (7, "[3, 0]"), (8, "[0, 6.3]"), (9, "[4, 4]")]
        {
            let message = Level::parse(&SMALL.replacen(place, "[1, 2, 3]", 1)).unwrap_err().to_string();
            assert!(message.starts_with(&format!("line {line}: this list needs 2")), "{message}");
        }
    }

    #[test]
    fn broken_links_are_refused_on_their_line() {
        let message = Level::parse(&SMALL.replace("[\"watch\"]", "[\"witch\"]")).unwrap_err().to_string();
        assert!(message.starts_with("line 5:") && message.contains("witch"), "{message}");
    }
}

//! How much a level may hold. Each is counted before anything is made of it.

use std::collections::BTreeMap;

use source_text::Fault;

use crate::{Level, Row};

const SQUARE_M: f32 = 8.0;

impl Level {
    /// With those of its kits.
    pub const MOST_PROPS: usize = 500_000;

    /// About how many enemies start in the fullest square. Each has to heed all that it touches.
    fn thickest_crowd(&self) -> usize {
        let mut squares = BTreeMap::<[i32; 2], f32>::new();
        for pack in &self.packs {
            let share = (SQUARE_M * SQUARE_M / (pack.radius.0 * pack.radius.0 * std::f32::consts::PI)).min(1.0);
            *squares.entry((pack.at / SQUARE_M).floor().as_ivec2().into()).or_default() +=
                f32::from(pack.count) * share;
        }
        squares.into_values().fold(0.0, f32::max) as usize
    }

    pub(crate) fn check_limits(&self) -> Result<(), Fault> {
        let (rows, scatters) = (self.rows.iter().map(Row::count), self.scatters.iter().map(|it| usize::from(it.count)));
        let (floors, paving) = (&self.ground.floors, &self.ground.paving);
        let shown = [self.lights.len(), self.decals.len(), self.sprites.len(), self.effects.len()];
        let counts = [
            ("enemies", self.packs.iter().map(|pack| usize::from(pack.count)).sum(), 20_000),
            (
                "props, with those of rows and scatters",
                rows.chain(scatters).sum::<usize>() + self.props.len(),
                Self::MOST_PROPS,
            ),
            ("packs, fixtures and triggers", self.signals().count(), 5000),
            ("enemies in one square of 8 m", self.thickest_crowd(), 1000),
            ("corners in one floor", floors.iter().map(|floor| floor.outline.len()).max().unwrap_or(0), 2000),
            ("pavings", paving.len(), 1000),
            ("corners of floors", floors.iter().map(|floor| floor.outline.len()).sum(), 20_000),
            ("points of paving", paving.iter().map(|paving| paving.path.len()).sum(), 5000),
            ("corners of hazards", self.hazards.iter().map(|pool| pool.outline.len()).sum(), 20_000),
            ("lights, decals, sprites and effects", shown.iter().sum(), 100_000),
            ("telegraphs and tentacles", self.telegraphs.len() + self.tentacles.len(), 1000),
        ];
        match counts.into_iter().find(|(_, count, most)| count > most) {
            Some((what, count, most)) => {
                Err(Fault::new(format!("a level holds at most {most} {what}, and this has {count}")))
            }
            None => Ok(()),
        }
    }
}

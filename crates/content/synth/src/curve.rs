use serde::Deserialize;

const MOST_POINTS: usize = 16;

/// A frequency, or a sweep through several at even steps of time.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Written")]
pub(crate) struct Curve(Vec<f32>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a frequency in hertz, or a list of them")]
enum Written {
    Steady(f32),
    Sweep(Vec<f32>),
}

impl TryFrom<Written> for Curve {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let points = match written {
            Written::Steady(hz) => vec![hz],
            Written::Sweep(points) => points,
        };
        if !(1..=MOST_POINTS).contains(&points.len()) {
            return Err(format!("a sweep needs from 1 to {MOST_POINTS} frequencies, and has {}", points.len()));
        }
        match points.iter().find(|hz| !(1.0..=20_000.0).contains(*hz)) {
            Some(hz) => Err(format!("{hz} Hz must be from 1 to 20000")),
            None => Ok(Self(points)),
        }
    }
}

impl Default for Curve {
    fn default() -> Self {
        Self(vec![220.0])
    }
}

impl Curve {
    /// `share` runs from 0 to 1. Equal times cover equal musical intervals.
    pub(crate) fn at(&self, share: f32) -> f32 {
        let (from, to, between) = neighbours(&self.0, share);
        if from == to { from } else { from * (to / from).powf(between) }
    }
}

/// The items on either side of `share` of the way through a list that is not empty, and how far it is between them.
pub(crate) fn neighbours<T: Copy>(items: &[T], share: f32) -> (T, T, f32) {
    let last = items.len() - 1;
    let place = share.clamp(0.0, 1.0) * last as f32;
    (items[place as usize], items[(place as usize + 1).min(last)], place.fract())
}

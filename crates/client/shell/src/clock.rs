use determinism::TICK_SECONDS;

/// After a longer stall the game slows down rather than running on unseen.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// Turns frame times into whole ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct TickClock {
    /// In ticks; less than one.
    owed: f32,
}

impl TickClock {
    /// How many ticks to play for a frame that took `seconds`.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.owed += seconds.min(LONGEST_FRAME_SECONDS) / TICK_SECONDS;
        let ticks = self.owed.floor();
        self.owed -= ticks;
        ticks as u32
    }

    /// How far the frame lies from the tick before to the latest, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.owed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawn_time_keeps_pace_at_any_frame_rate_and_a_stall_is_cut_short() {
        for rate in [7_u16, 30, 60, 144, 500] {
            let mut clock = TickClock::default();
            let ticks: u32 = (0..rate * 10).map(|_| clock.advance(1.0 / f32::from(rate))).sum();
            assert!((ticks as f32 + clock.between() - 600.0).abs() < 0.01, "{rate}");
            assert!(clock.advance(3600.0) <= 16);
        }
    }
}

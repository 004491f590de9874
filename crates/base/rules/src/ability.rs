use serde::{Deserialize, Serialize};
use source_text::{Checked, Share, Size, Word};

use crate::acts::{Feed, Ground, Guard, Pull, Shot, Splash, Strike, Summon, Swallow, Travel, TravelKind, Wave};
use crate::{AbilityKind, Blow, Count, Link, Ticks};

/// Something a creature does, in three stages. Each of its acts happens at every pulse of the active stage.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ability {
    /// A clip of the creature's model.
    pub clip: Word,
    #[serde(rename = "wind_up_ms")]
    pub wind_up: Ticks,
    #[serde(rename = "active_ms")]
    pub active: Ticks,
    #[serde(rename = "recovery_ms")]
    pub recovery: Ticks,
    /// It looks and sounds as that one does, beside any effects of its own.
    pub shown_as: Option<Link<AbilityKind>>,
    /// From its start.
    #[serde(default, rename = "cooldown_ms")]
    pub cooldown: Ticks,
    /// What it costs the hero.
    #[serde(default)]
    pub fury: Size,
    /// For the hero, what the same button does next if pressed soon enough. For others, what follows at once.
    pub next: Option<Link<AbilityKind>>,
    /// The active stage plays again, at the same cost, for as long as the button is held.
    #[serde(default)]
    pub repeats: bool,
    /// The share of its speed at which the creature may move meanwhile.
    #[serde(default)]
    pub pace: Share,
    #[serde(default)]
    pub pulses: Count<60>,
    /// Its acts start where the clip has this joint as the active stage starts, and this far ahead of that.
    pub joint: Option<Word>,
    #[serde(default)]
    pub ahead: Checked<0, 50_000>,
    /// What its strike, its shots and the rocks that it pulls do to those they touch.
    #[serde(default)]
    pub blow: Blow,
    pub travel: Option<Travel>,
    pub strike: Option<Strike>,
    pub splash: Option<Splash>,
    pub shot: Option<Shot>,
    pub wave: Option<Wave>,
    pub ground: Option<Ground>,
    pub pull: Option<Pull>,
    pub summon: Option<Summon>,
    pub guard: Option<Guard>,
    pub feed: Option<Feed>,
    pub swallow: Option<Swallow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    WindUp,
    Active,
    Recovery,
}

impl Ability {
    pub fn ticks(&self) -> u32 {
        self.wind_up.0 + self.active.0 + self.recovery.0
    }

    /// The stage of the tick that starts `elapsed` ticks in.
    pub fn stage(&self, elapsed: u32) -> Stage {
        match elapsed.checked_sub(self.wind_up.0) {
            None => Stage::WindUp,
            Some(since) if since < self.active.0 => Stage::Active,
            Some(_) => Stage::Recovery,
        }
    }

    /// Runs from 0 to 1 over the wind-up, to 2 over the active stage and to 3 over the recovery.
    pub fn progress(&self, elapsed_ticks: f32) -> f32 {
        let mut left = elapsed_ticks.max(0.0);
        for (done, Ticks(ticks)) in [(0.0, self.wind_up), (1.0, self.active), (2.0, self.recovery)] {
            if left < ticks as f32 {
                return done + left / ticks as f32;
            }
            left -= ticks as f32;
        }
        3.0
    }

    pub fn travels_by(&self, kind: TravelKind) -> Option<Travel> {
        self.travel.filter(|travel| travel.kind == kind)
    }

    /// The tick of each pulse: evenly from the first active tick to the last. A leap has one, as it lands.
    pub fn pulse_ticks(&self) -> impl Iterator<Item = u32> + use<> {
        let (first, span) = (self.wind_up.0, self.active.0 - 1);
        let (first, count) = match self.travels_by(TravelKind::Leap) {
            Some(_) => (first + span, 1),
            None => (first, u32::from(self.pulses.0)),
        };
        (0..count).map(move |pulse| first + pulse * span / (count - 1).max(1))
    }

    /// Whether its strike moves over its shape through the active stage, and does not fall at each pulse.
    pub fn sweeps(&self) -> bool {
        self.strike.as_ref().is_some_and(|strike| {
            strike.sweep.is_some() || strike.follows.is_some() || self.travels_by(TravelKind::Charge).is_some()
        })
    }

    /// Whether any of its acts can hurt.
    pub fn is_attack(&self) -> bool {
        self.strike.is_some()
            || self.shot.is_some()
            || self.wave.is_some()
            || self.ground.is_some()
            || self.pull.is_some()
    }

    /// The joints that play depends on.
    pub fn joints(&self) -> impl Iterator<Item = &Word> {
        let followed = self.strike.iter().flat_map(|strike| &strike.follows).chain(&self.splash);
        self.joint.iter().chain(followed.map(|collider| &collider.joint))
    }

    /// The markers that a level must have for it.
    pub fn markers(&self) -> impl Iterator<Item = &Word> {
        self.ground.iter().flat_map(|ground| &ground.marker).chain(self.summon.iter().flat_map(|summon| &summon.marker))
    }

    /// What is wrong with it as a whole.
    pub(crate) fn flaw(&self) -> Option<&'static str> {
        let (strike, is_charge) = (self.strike.as_ref(), self.travels_by(TravelKind::Charge).is_some());
        let is_leap = self.travels_by(TravelKind::Leap).is_some();
        let flaws = [
            (self.active.0 == 0, "needs an active_ms of 9 or more"),
            (u32::from(self.pulses.0) > self.active.0, "has more pulses than its active stage has ticks"),
            (
                strike.is_some_and(|it| it.arc.is_some() == it.width.is_some()),
                "needs either an `arc` or a `width` in its strike",
            ),
            (
                strike.is_some_and(|it| it.inner.0 >= it.reach.0),
                "needs a strike whose `inner` is less than its `reach`",
            ),
            (strike.is_some_and(|it| it.sweep.is_some() && it.arc.is_none()), "needs an `arc` to sweep"),
            (is_charge && strike.is_some_and(|it| it.width.is_none()), "is a charge, so its strike needs a `width`"),
            (is_leap && self.sweeps(), "is a leap, whose strike falls all at once as it lands"),
            (
                strike.is_none() && (self.splash.is_some() || self.feed.is_some()),
                "needs a `strike` to splash or to feed",
            ),
            (self.repeats && self.travel.is_some(), "cannot both repeat and travel"),
        ];
        flaws.into_iter().find_map(|(is_so, flaw)| is_so.then_some(flaw))
    }
}

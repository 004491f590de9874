//! Refuses abilities that do not suit the creatures that have them.

use source_text::Fault;

use crate::{AbilityKind, Rules, Tactic, TravelKind};

/// 0.3 s: no mark may be shown for less.
const SEEING_TICKS: u32 = 18;

impl Rules {
    pub(crate) fn check_uses(&self) -> Result<(), Fault> {
        let dash = &self.hero.dash;
        if self[dash.kind].travels_by(TravelKind::Dash).is_none() {
            return Err(dash.word.fault(format!("`{}` needs a `travel` of the kind \"dash\"", dash.word)));
        }
        for (_, ability) in &self.abilities {
            let mut left =
                ability.ground.iter().map(|it| &it.hazard).chain(ability.shot.iter().flat_map(|it| &it.leaves));
            if let Some(hazard) = left.find(|hazard| self[hazard.kind].radius.0 == 0.0) {
                return Err(hazard
                    .word
                    .fault(format!("the hazard `{}` needs a `radius` for an ability to leave it", hazard.word)));
            }
        }
        for (kind, name) in self.creatures().skip(1) {
            self.abilities_of(kind).into_iter().try_for_each(|ability| self.check_hostile(name, ability))?;
            for tactic in self.behaviour(kind).into_iter().flat_map(|behaviour| &behaviour.tactics) {
                if let Tactic::Forage { ability: link, .. } = tactic
                    && self[link.kind].feed.is_none()
                    && self[link.kind].swallow.is_none()
                {
                    return Err(link
                        .word
                        .fault(format!("`{}` needs a `feed` or a `swallow` to forage with", link.word)));
                }
            }
        }
        Ok(())
    }

    fn check_hostile(&self, user: &str, kind: AbilityKind) -> Result<(), Fault> {
        let ability = &self[kind];
        let is_marked =
            ability.strike.is_some() || ability.shot.is_some() || ability.pull.is_some() || ability.wave.is_some();
        let flaws = [
            (ability.splash.is_some(), "has a `splash`, which no mark on the ground would warn of"),
            (
                ability.shot.as_ref().is_some_and(|shot| shot.returns),
                "has a shot that `returns`, which no mark would warn of",
            ),
            (
                is_marked && ability.pulse_ticks().any(|tick| tick < SEEING_TICKS),
                "needs a wind-up of 300 ms or more to be seen coming",
            ),
            (
                self.combo(kind).last().is_some_and(|&last| self[last].next.is_some()),
                "leads by `next` into a loop that would never end",
            ),
        ];
        match flaws.into_iter().find(|&(is_so, _)| is_so) {
            Some((_, flaw)) => {
                Err(ability.clip.fault(format!("`{user}` uses `{}`, which {flaw}", self.ability_name(kind))))
            }
            None => Ok(()),
        }
    }
}

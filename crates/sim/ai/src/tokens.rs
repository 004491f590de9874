//! Whose turn it is to attack.

use ::components::{Clock, Seen, Setup};
use determinism::{StableId, TICK_SECONDS};
use rules::Tactic;

use crate::Thinker;

/// Only the first this many in the queue are looked at.
const FRONT: usize = 48;
/// A holder counts as this much nearer, so that tokens do not flicker between equals.
const HOLDER_LEAD_M: f32 = 1.0;
/// One behind a wall counts as this much farther, so that it keeps no token from one who could use it.
const UNSEEN_M: f32 = 12.0;
/// Waiting counts as coming this much nearer in a second, up to a limit, so that each gets its turn.
const PATIENCE_M: [f32; 2] = [0.5, 2.5];

/// How far each who wants a token has to go, its id, its index and what its attack takes up.
#[derive(Default)]
pub(crate) struct Queue(Vec<(f32, StableId, usize, f32)>);

impl Queue {
    /// Those who are attacking keep their tokens, and the rest go to the rested who are nearest their range.
    pub(crate) fn hand_out(&mut self, thinkers: &mut [Thinker], hero: &Seen, setup: &Setup, clock: Clock) {
        let rules = &*setup.rules;
        // In hundredths, so that the order of the sum does not matter.
        let hundredths = |tokens: f32| (tokens * 100.0).round() as i32;
        let all = hundredths(rules.hero().attack_tokens.into());
        let mut free = all;
        self.0.clear();
        for (index, thinker) in thinkers.iter_mut().enumerate() {
            let Some(behaviour) = rules.behaviour(thinker.kind) else { continue };
            let had_token = thinker.mind.has_token;
            thinker.mind.has_token &= thinker.is_casting;
            if thinker.mind.has_token {
                free -= hundredths(behaviour.token.0).min(all);
            }
            if thinker.is_casting || thinker.is_reeling || !thinker.mood.is_alert || thinker.mind.rest_ticks > 0 {
                continue;
            }
            let distance = thinker.body.position().distance(hero.body.position());
            let gaps = behaviour.tactics.iter().filter_map(|tactic| match tactic {
                Tactic::Attack { ability, range, beyond }
                    if distance >= beyond.0 && thinker.cooldowns.ticks_left(ability.kind(), clock) == 0 =>
                {
                    Some((distance - range.0).max(0.0))
                }
                _ => None,
            });
            if let Some(gap) = gaps.min_by(f32::total_cmp) {
                thinker.mind.waited_ticks = thinker.mind.waited_ticks.saturating_add(1);
                let patience = (thinker.mind.waited_ticks as f32 * TICK_SECONDS * PATIENCE_M[0]).min(PATIENCE_M[1]);
                self.0.push((
                    gap - patience - HOLDER_LEAD_M * f32::from(had_token),
                    thinker.id,
                    index,
                    behaviour.token.0,
                ));
            }
        }
        let order =
            |a: &(f32, StableId, usize, f32), b: &(f32, StableId, usize, f32)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1));
        if self.0.len() > FRONT {
            self.0.select_nth_unstable_by(FRONT, order);
            self.0.truncate(FRONT);
        }
        for (gap, _, index, _) in &mut self.0 {
            *gap +=
                if setup.is_in_sight(thinkers[*index].body.position(), hero.body.position()) { 0.0 } else { UNSEEN_M };
        }
        self.0.sort_unstable_by(order);
        // Nobody jumps the queue, or a swarm would keep a heavy attacker waiting for ever.
        for &(_, _, index, tokens) in &self.0 {
            free -= hundredths(tokens).min(all);
            thinkers[index].mind.has_token = free >= 0 && all > 0;
        }
    }
}

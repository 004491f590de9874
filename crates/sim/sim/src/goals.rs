//! Where the level's objective leads next, as the HUD's needle shows it.

use determinism::StableId;
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::Vec3;
use navmesh_search::{Corridor, Search};
use rules::CreatureKind;

use crate::{Actor, Sim};

/// A way that ends this near a place reaches it.
const NEAR_ENOUGH_M: f32 = 1.2;
const NEAR_A_DOOR_M: f32 = 2.5;
const BOON_DETOUR_M: f32 = 42.0;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Goal {
    pub at: Vec3,
    /// The enemy there that must die.
    pub enemy: Option<StableId>,
}

impl Sim {
    /// The length of the hero's way to within `near_m` of a point, with the doors as they are.
    pub fn distance_afoot(&self, to: Vec3, near_m: f32) -> Option<f32> {
        let (mesh, here) = (self.setup.navmesh(), self.view.hero().position);
        let (start, goal) = (mesh.nearest(here, f32::INFINITY)?, mesh.nearest(to, near_m.max(0.1) + 2.0)?);
        let (mut corridor, radius) = (Corridor::default(), self.setup.rules[CreatureKind::HERO].radius.0);
        Search::default().find(&self.setup.roadmap, start, goal, radius, &mut corridor);
        let length = || {
            navmesh_funnel::Funnel::default()
                .waypoints(mesh, &corridor, radius)
                .windows(2)
                .map(|leg| leg[0].distance(leg[1]))
                .sum()
        };
        (plan::of(corridor.end().position - to).length() <= near_m).then(length)
    }

    /// The nearest reachable thing that a door or the exit still needs; failing that, the exit. With `boons`, a
    /// chest or a shrine that is not far off comes first.
    pub fn next_goal(&self, boons: bool) -> Goal {
        puffin::profile_function!();
        let (level, story, wiring) = (&*self.setup.level, &self.view.story, self.setup.level.wiring());
        let barred = || {
            (0..=u8::MAX)
                .zip(&level.doors)
                .zip(&wiring.doors)
                .filter(|((number, _), _)| self.view.closed_doors.contains(*number))
        };
        let mut pending: Vec<usize> = barred().flat_map(|(_, guards)| guards).chain(&wiring.exit).copied().collect();
        let (mut is_seen, mut goals) = (story.done.clone(), Vec::new());
        let place = |at, near_m| (Goal { at: self.setup.locate(at).position, enemy: None }, near_m);
        let at_fixture = |index: usize| {
            let body = &self.setup.fixtures[index];
            (Goal { at: body.foot, enemy: None }, body.radius_m() + NEAR_ENOUGH_M)
        };
        while let Some(signal) = pending.pop() {
            if std::mem::replace(&mut is_seen[signal], true) {
                continue;
            }
            if !story.are_done(&wiring.after[signal]) && !story.risen.get(signal).is_some_and(|&has_risen| has_risen) {
                pending.extend(&wiring.after[signal]);
            } else if let Some(trigger) = signal.checked_sub(wiring.first_trigger).map(|index| &level.triggers[index]) {
                goals.extend(trigger.at.map(|at| place(at, trigger.radius.0)));
            } else if let Some(fixture) = signal.checked_sub(wiring.first_fixture) {
                goals.push(at_fixture(fixture));
            } else {
                let mut nearest: Option<&Actor> = None;
                let rank = |enemy: &Actor| (enemy.position.distance(self.view.hero().position), enemy.id);
                self.viewer.members.each(|(id, member)| {
                    let enemy = (member.0 == signal).then(|| self.view.actor(id.0)).flatten();
                    nearest = enemy.filter(|enemy| nearest.is_none_or(|best| rank(enemy) < rank(best))).or(nearest);
                });
                goals.extend(nearest.map(|enemy| (Goal { at: enemy.position, enemy: Some(enemy.id) }, NEAR_A_DOOR_M)));
            }
        }
        goals.extend(
            barred()
                .filter(|((_, door), guards)| door.locked && story.are_done(guards))
                .map(|((_, door), _)| place(door.at, NEAR_A_DOOR_M)),
        );

        // No way is shorter than the straight line, so the far ones need no search.
        let away = |goal: &Goal| goal.at.distance(self.view.hero().position);
        goals.sort_by(|a, b| away(&a.0).total_cmp(&away(&b.0)));
        let mut best = (f32::INFINITY, place(level.exit.at, 0.0).0);
        for (goal, near_m) in goals {
            let length = (away(&goal) - near_m < best.0).then(|| self.distance_afoot(goal.at, near_m)).flatten();
            best = length.filter(|&length| length < best.0).map_or(best, |length| (length, goal));
        }
        let is_waiting = |&index: &usize| {
            let is_ready = story.are_done(&wiring.after[wiring.first_fixture + index]);
            boons && level.fixtures[index].kind.is_a_boon() && !self.view.is_used(index) && is_ready
        };
        let waiting = (0..level.fixtures.len()).filter(is_waiting).map(at_fixture);
        let afoot = waiting.filter(|(goal, _)| away(goal) < BOON_DETOUR_M).filter_map(|(goal, near_m)| {
            let length = self.distance_afoot(goal.at, near_m)?;
            (length < BOON_DETOUR_M).then_some((length, goal))
        });
        afoot.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or(best).1
    }
}

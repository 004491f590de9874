//! A player who reads marks, dodges, drinks and uses every skill.

use std::f32::consts::TAU;

use determinism::TICK_SECONDS;
use geometry::plan;
use glam::{Vec2, Vec3};
use rules::{Ability, CreatureKind, Stage, TravelKind};
use sim::{Actor, Command, Goal, Sim};

use crate::danger::Danger;

const FIGHT_RANGE_M: f32 = 11.0;
const DIRECTIONS: u8 = 16;
const RUNS_M: [f32; 3] = [1.3, 3.0, 6.5];
/// As shares of a blow: what a dash costs it, and each metre from where it wants to be.
const DASH_COST: f32 = 0.3;
const METRE_COST: f32 = 0.008;
/// Below these shares of its health it drinks, and goes for globes.
const DRINKS_BELOW: f32 = 0.45;
const GATHERS_BELOW: f32 = 0.75;
/// Kept from its goal by pools for this long, it wades through them for as long.
const PATIENCE_TICKS: u32 = 240;
/// It starts a skill that repeats with this share of its fury.
const SPENDS_FROM: f32 = 0.75;

#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    hindered_ticks: u32,
    wading_ticks: u32,
}

/// The hero as it knows her.
struct Legs<'a> {
    sim: &'a Sim,
    here: Vec2,
    /// In a tick.
    step_m: f32,
    /// Until she can move.
    busy_ticks: u32,
}

impl Legs<'_> {
    /// Where she is in each tick if she runs to `goal`.
    fn running(&self, goal: Vec2) -> impl Fn(u32) -> Vec2 {
        move |tick| self.here.move_towards(goal, tick.saturating_sub(self.busy_ticks + 2) as f32 * self.step_m)
    }

    /// How far she gets by `step` before a wall or a big body.
    fn reach(&self, step: Vec2, passes: bool) -> Vec2 {
        let (setup, view) = (self.sim.setup(), self.sim.view());
        let radius = setup.rules[CreatureKind::HERO].radius.0;
        let Some(at) = setup.navmesh().nearest(view.hero().position, 3.0) else { return self.here };
        let mut end = plan::of(setup.navmesh().slide(at, step, radius).position);
        for enemy in view
            .enemies()
            .iter()
            .filter(|enemy| setup.rules[enemy.kind].mass.0 > setup.rules[CreatureKind::HERO].mass.0)
        {
            let (centre, apart) = (plan::of(enemy.position), setup.rules[enemy.kind].radius.0 + radius);
            let is_met = plan::distance_to_segment(self.here, end, centre) < apart * 0.9
                && (end - self.here).dot(centre - self.here) > 0.0;
            if is_met && !setup.rules[enemy.kind].passes && (!passes || end.distance(centre) < apart) {
                end = self.here.move_towards(end, (self.here.distance(centre) - apart).max(0.0));
            }
        }
        end
    }
}

impl Memory {
    pub(crate) fn play(&mut self, sim: &Sim, objective: &Goal, commands: &mut Vec<Command>) {
        let (view, rules) = (sim.view(), &*sim.setup().rules);
        let (hero, body) = (view.hero(), &rules[CreatureKind::HERO]);
        let health = hero.health / sim.setup().full_health(hero.kind);
        commands.extend((health < DRINKS_BELOW && view.potions >= 1.0).then_some(Command::Drink));

        commands.extend(sort_bag(sim));

        let rooted = hero.cast.filter(|cast| cast.stage(rules) != Stage::Recovery && rules[cast.ability].pace.0 == 0.0);
        let busy_ticks =
            rooted.map_or(0, |cast| rules[cast.ability].wind_up.0 + rules[cast.ability].active.0 - cast.elapsed);
        let pace = if hero.condition.is_chilled { 0.65 } else { 1.0 } * (1.0 + sim.setup().outfit[rules::Stat::Speed]);
        let legs =
            Legs { sim, here: plan::of(hero.position), step_m: body.run_speed.0 * pace * TICK_SECONDS, busy_ticks };
        self.wading_ticks = self.wading_ticks.saturating_sub(1);
        let (danger, target) = (
            Danger::new(sim, self.wading_ticks == 0),
            target(sim).or_else(|| crate::quarry(sim, objective, FIGHT_RANGE_M)),
        );
        let globes =
            view.globes.iter().map(|(_, globe)| globe.at).filter(|&at| health < GATHERS_BELOW && is_at_hand(sim, at));
        let loot = view
            .loot
            .iter()
            .filter(|loot| target.is_none() && view.gear.has_room_for(&loot.item, rules))
            .map(|loot| loot.at);
        let globe = globes
            .chain(loot.filter(|&at| is_at_hand(sim, at)))
            .min_by(|a, b| a.distance(hero.position).total_cmp(&b.distance(hero.position)));

        let (goal, wish) = match (globe, target) {
            (Some(globe), _) => (plan::of(globe), Command::MoveTo(globe)),
            (None, Some(target)) => {
                let apart = rules[target.kind].radius.0 * target.size + 1.7;
                let goal = legs.here.move_towards(
                    plan::of(target.position),
                    (legs.here.distance(plan::of(target.position)) - apart).max(0.0),
                );
                (goal, Command::Attack(target.id))
            }
            (None, None) => (plan::of(objective.at), Command::MoveTo(objective.at)),
        };
        // The way that it is on may bend, so that is judged by its next leg.
        let way =
            if target.is_none() && globe.is_none() && !danger.is_empty() { sim.way_of(hero.id) } else { Vec::new() };
        let ahead = way.get(1).map_or(goal, |&corner| plan::of(corner));
        if danger.of(legs.running(ahead), 0) == 0.0 {
            self.hindered_ticks = self.hindered_ticks.saturating_sub(1);
            let skill = target.filter(|_| globe.is_none()).and_then(|target| skill(sim, target, &danger));
            return commands.push(skill.unwrap_or(wish));
        }
        self.hindered_ticks += u32::from(view.warnings.is_empty());
        if self.hindered_ticks > PATIENCE_TICKS {
            (self.hindered_ticks, self.wading_ticks) = (0, PATIENCE_TICKS);
        }
        commands.push(dodge(&legs, &danger, ahead));
    }
}

fn is_at_hand(sim: &Sim, at: Vec3) -> bool {
    let hero = sim.view().hero().position;
    let (mesh, is_safe) =
        (sim.setup().navmesh(), || sim.setup().level.hazards.iter().all(|pool| pool.distance(plan::of(at)) > 0.0));
    at.distance(hero) < FIGHT_RANGE_M
        && is_safe()
        && mesh.nearest(hero, 1.0).is_some_and(|from| mesh.is_clear(from, plan::of(at), 0.3))
}

/// It wears what is better than what it has, and salvages the rest.
fn sort_bag(sim: &Sim) -> Option<Command> {
    let (gear, rules) = (&sim.view().gear, &*sim.setup().rules);
    let item = gear.bag.first()?;
    Some(if gear.worn_in(&item.slot).is_none_or(|worn| item.worth(rules) > worn.worth(rules)) {
        Command::Equip(0)
    } else {
        Command::Salvage(0)
    })
}

/// The nearest that can be hurt, with the frozen counted as nearer and a boss as farther.
fn target(sim: &Sim) -> Option<&Actor> {
    let (hero, rules) = (sim.view().hero().position, &*sim.setup().rules);
    let in_fight = sim.view().enemies().iter().any(|enemy| enemy.mood.is_alert && rules.boss(enemy.kind).is_some());
    let is_near = |enemy: &Actor| enemy.position.distance(hero) < FIGHT_RANGE_M * if in_fight { 2.5 } else { 1.0 };
    let foes =
        sim.view().enemies().iter().filter(|enemy| crate::is_foe(sim, enemy) && enemy.mood.is_alert && is_near(enemy));
    let remoteness = |enemy: &Actor| {
        let bias = [
            (enemy.condition.is_shielded, 100.0),
            (rules.boss(enemy.kind).is_some(), 7.0),
            (enemy.condition.is_frozen, -8.0),
        ];
        enemy.position.distance(hero) + bias.iter().filter(|(is_so, _)| *is_so).map(|(_, metres)| metres).sum::<f32>()
    };
    let mut foes: Vec<_> = foes.collect();
    foes.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
    foes.into_iter().take(3).find(|enemy| crate::is_within_reach(sim, enemy))
}

/// The least harmful of standing, running and dashing, and of equals the one that ends nearest `goal`.
fn dodge(legs: &Legs<'_>, danger: &Danger<'_>, goal: Vec2) -> Command {
    let (view, rules) = (legs.sim.view(), &*legs.sim.setup().rules);
    let (dash, lift) = (&rules[legs.sim.setup().outfit.dash()], |at: Vec2| plan::lift(at, view.hero().position.y));
    let dash_m = dash
        .travel
        .filter(|_| view.dash_charges >= 1.0 && !view.hero().condition.is_sliding)
        .map(|travel| travel.distance.0);
    let afoot = if danger.has_wave_at(legs.here) { 1.0 } else { 0.0 };
    let mut best = (afoot + danger.of(|_| legs.here, 0) + legs.here.distance(goal) * METRE_COST, Command::Stop);
    let mut consider = |cost: f32, end: Vec2, command| {
        let cost = cost + end.distance(goal) * METRE_COST + end.distance(legs.here) * METRE_COST * 0.3;
        best = if cost < best.0 { (cost, command) } else { best };
    };
    for way in (0..DIRECTIONS).map(|step| plan::heading(f32::from(step) / f32::from(DIRECTIONS) * TAU)) {
        for end in RUNS_M.map(|metres| legs.reach(way * metres, false)) {
            consider(afoot + danger.of(legs.running(end), 0), end, Command::MoveTo(lift(end)));
        }
        if let Some(end) = dash_m.map(|metres| legs.reach(way * metres, true)) {
            let at = |tick: u32| legs.here.lerp(end, (tick as f32 / dash.active.0 as f32).min(1.0));
            consider(DASH_COST + danger.of(at, dash.active.0), end, Command::Dash(lift(legs.here + way)));
        }
    }
    best.1
}

/// It tells what each skill is good for from what that does.
fn skill(sim: &Sim, target: &Actor, danger: &Danger<'_>) -> Option<Command> {
    let (view, rules, hero) = (sim.view(), &*sim.setup().rules, sim.view().hero());
    let gap = |enemy: &Actor| enemy.position.distance(hero.position) - rules[enemy.kind].radius.0;
    // A boss is worth a crowd.
    let worth_within = |metres: f32| {
        let near = view
            .enemies()
            .iter()
            .filter(|enemy| crate::is_foe(sim, enemy) && !enemy.condition.is_shielded && gap(enemy) < metres);
        near.map(|enemy| if rules.boss(enemy.kind).is_some() { 6 } else { 1 + u32::from(rules[enemy.kind].elite) })
            .sum::<u32>()
    };
    let is_quiet = view.warnings.iter().all(|warning| warning.area.distance(plan::of(hero.position)) > 1.0)
        && view.rings.is_empty();
    let suits = |ability: &Ability, is_in_use: bool| {
        let reach = ability.strike.as_ref().map_or(0.0, |strike| strike.reach.0);
        match (ability.travels_by(TravelKind::Leap), &ability.shot) {
            _ if ability.repeats => {
                worth_within(reach) >= 2 && (is_in_use || view.fury >= rules.hero().most_fury.0 * SPENDS_FROM)
            }
            (Some(leap), _) => {
                let landing = plan::of(target.position);
                let is_clear = view.warnings.iter().all(|warning| warning.area.distance(landing) > 1.5)
                    && danger.of(|_| landing, 0) == 0.0;
                (2.0..leap.distance.0).contains(&gap(target)) && is_clear && is_quiet
            }
            (_, Some(shot)) => gap(target) < shot.range.0 * 0.8 && is_quiet,
            _ => worth_within(reach * 0.8) >= if ability.fury.0 > 0.0 { 6 } else { 4 } && is_quiet,
        }
    };
    let can_be_hurt = !target.condition.is_shielded && sim.setup().is_in_sight(hero.position, target.position);
    let outfit = &sim.setup().outfit;
    let mut ready: Vec<_> = (0..)
        .zip(outfit.skills())
        .zip(&view.cooldowns)
        .filter(|&(_, &ticks)| ticks == 0 && can_be_hurt)
        .map(|(it, _)| it)
        .collect();
    ready.sort_by_key(|&(_, skill)| rules[skill].repeats);
    let (slot, _) = ready.into_iter().find(|&(_, skill)| {
        view.fury >= outfit.fury_cost(skill, rules)
            && suits(&rules[skill], hero.cast.is_some_and(|cast| cast.ability == skill))
    })?;
    Some(Command::Skill(slot, target.position))
}

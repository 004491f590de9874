//! Where the acts of a cast fall, and the marks that warn of them.

use ::components::{Cast, Setup};
use determinism::{StableId, TICK_SECONDS};
use geometry::{Area, plan};
use glam::{Vec2, Vec3};
use rules::{Ability, CreatureKind, Side, TravelKind};

/// Ground that is about to be hit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Warning {
    pub by: StableId,
    pub area: Area,
    /// The height of the ground at its origin.
    pub y: f32,
    /// How long it has been shown, how long until it is hit, and for how long after that.
    pub age_ticks: u32,
    pub ticks_left: u32,
    pub lasts_ticks: u32,
}

impl Warning {
    pub fn new(by: StableId, area: Area, y: f32, [age_ticks, ticks_left, lasts_ticks]: [u32; 3]) -> Self {
        Self { by, area, y, age_ticks, ticks_left, lasts_ticks }
    }
}

pub(crate) struct Layout<'a> {
    setup: &'a Setup,
    kind: CreatureKind,
    /// Where the caster stands, or for a leap will.
    feet: Vec3,
    pub(crate) ability: &'a Ability,
    pub(crate) cast: Cast,
    /// On the ground, where its acts start.
    pub(crate) origin: Vec3,
    /// That of its joint above there.
    pub(crate) height: f32,
}

impl<'a> Layout<'a> {
    pub(crate) fn new(setup: &'a Setup, kind: CreatureKind, position: Vec3, cast: Cast) -> Self {
        let ability = &setup.rules[cast.ability];
        let is_charge = ability.travels_by(TravelKind::Charge).is_some();
        let feet = cast.course.map_or(position, |course| if is_charge { course.from } else { course.landing.position });
        let joint =
            ability.joint.as_ref().and_then(|joint| setup.joint_offset((kind, cast.ability), joint, 1.0, cast.aim));
        let joint = joint.unwrap_or_default();
        let origin = feet + plan::lift(plan::of(joint) + cast.aim * ability.ahead.0, 0.0);
        Self { setup, kind, feet, ability, cast, origin, height: joint.y }
    }

    pub(crate) fn feet(&self) -> Vec3 {
        self.feet
    }

    /// How much of the active stage is over before and after the latest tick.
    pub(crate) fn span(&self) -> [f32; 2] {
        [0, 1].map(|more| {
            (self.cast.elapsed + more).saturating_sub(self.ability.wind_up.0) as f32 / self.ability.active.0 as f32
        })
    }

    /// The length of a charge, and how far it has come before and after the latest tick.
    fn charged(&self) -> Option<[f32; 3]> {
        let course = self.ability.travels_by(TravelKind::Charge).and(self.cast.course)?;
        let length = plan::of(course.landing.position - course.from).length();
        let come = |elapsed: Option<u32>| {
            elapsed.map_or(0.0, |elapsed| self.cast.travelled(&self.setup.rules, elapsed)) * length
        };
        Some([length, come(self.cast.elapsed.checked_sub(1)), come(Some(self.cast.elapsed))])
    }

    /// All that its strike covers.
    pub(crate) fn strike(&self) -> Option<Area> {
        let mut area = self.ability.strike.as_ref()?.area(plan::of(self.origin), self.cast.aim);
        area.reach += self.charged().map_or(0.0, |[length, ..]| length);
        Some(area)
    }

    /// The part that a sweep or a charge covers in the latest tick, or from then until its end.
    pub(crate) fn swept(&self, until_end: bool) -> Option<Area> {
        let (strike, mut area, [from, to]) = (self.ability.strike.as_ref()?, self.strike()?, self.span());
        let to = if until_end { 1.0 } else { to };
        if let Some([length, before, after]) = self.charged() {
            area.reach -= if until_end { 0.0 } else { length - after };
            return Some(area.beyond(before));
        }
        Some(match strike.sweep {
            Some(Side::Right) => area.slice(1.0 - from, 1.0 - to),
            Some(_) => area.slice(from, to),
            None => area,
        })
    }

    /// Where a joint is in the plan when this share of the active stage is over.
    pub(crate) fn joint(&self, joint: &str, share: f32) -> Option<Vec2> {
        Some(plan::of(
            self.feet + self.setup.joint_offset((self.kind, self.cast.ability), joint, 1.0 + share, self.cast.aim)?,
        ))
    }

    pub(crate) fn splash(&self) -> Option<Area> {
        let splash = self.ability.splash.as_ref()?;
        Some(Area::disc(self.joint(&splash.joint, 1.0)?, splash.radius.0))
    }

    pub(crate) fn pull(&self) -> Option<Area> {
        let pull = self.ability.pull?;
        Some(Area::sector(plan::of(self.origin), self.cast.aim, pull.reach.0, pull.arc.0.to_radians() * 0.5))
    }

    /// From the origin to where each shot would end but for walls.
    pub(crate) fn flights(&self) -> impl Iterator<Item = Vec3> {
        let to_target = self.cast.target - self.origin;
        let (distance, yaw) = (plan::of(to_target).length(), plan::yaw_radians(self.cast.aim));
        // It follows the slope to its target, unless that is too near to tell one.
        let rise = (to_target.y / distance.max(3.0)).clamp(-1.0, 1.0);
        self.ability.shot.iter().flat_map(move |shot| {
            let range = if shot.falls_short { distance.clamp(0.5, shot.range.0.max(0.5)) } else { shot.range.0 };
            let turn =
                move |number| (f32::from(number) - f32::from(shot.count.0 - 1) * 0.5) * shot.apart.0.to_radians();
            (0..shot.count.0).map(move |number| plan::lift(plan::heading(yaw + turn(number)), rise) * range)
        })
    }
}

/// Adds the marks of all that a cast has yet to hit. What it leaves on the ground has marks of its own.
pub fn warn(
    setup: &Setup,
    (by, kind): (StableId, CreatureKind),
    position: Vec3,
    cast: Cast,
    warnings: &mut Vec<Warning>,
) {
    let (ability, next) = (&setup.rules[cast.ability], cast.elapsed + 1);
    let (last_active, last_pulse) =
        (ability.wind_up.0 + ability.active.0 - 1, ability.pulse_ticks().last().unwrap_or(0));
    if next > last_active || !ability.is_attack() {
        return;
    }
    let layout = Layout::new(setup, kind, position, cast);
    let mut add = |area: Option<Area>, first: Option<u32>, last: u32| {
        let timing = first.map(|first| [cast.elapsed, first - cast.elapsed, last - first]);
        warnings.extend(area.zip(timing).map(|(area, timing)| Warning::new(by, area, layout.origin.y, timing)));
    };
    let (next_active, next_pulse) =
        (Some(next.max(ability.wind_up.0)), ability.pulse_ticks().find(|&tick| tick >= next));
    match ability.sweeps() {
        true => add(layout.swept(true), next_active, last_active),
        false => add(layout.strike(), next_pulse, last_pulse),
    }
    add(layout.pull(), next_active, last_active);
    for (flight, shot) in layout.flights().zip(ability.shot.iter().cycle()) {
        let share = setup.first_wall(layout.origin, layout.origin + flight, 0.0).unwrap_or(1.0);
        let (direction, length) = plan::of(flight).normalize_and_length();
        let lane = Area::lane(plan::of(layout.origin), direction, length * share + shot.radius.0, shot.radius.0);
        add(Some(lane), next_pulse, last_pulse + (length * share / (shot.speed.0 * TICK_SECONDS)) as u32);
    }
}

//! What a creature's animator is told of what the simulation did.

use std::sync::Arc;

use animation::{Animator, Clip, Drive, Moment, Pose, Rig};
use determinism::{Rng, TICK_SECONDS};
use geometry::{plan, smoothstep};
use glam::{Affine3A, FloatExt, Quat, Vec3};
use rules::{AbilityKind, Rules, TravelKind};
use sim::{Actor, Doing, Setup};

const FLASH_SECONDS: f32 = 0.11;
/// When she runs out of a blow, her arms take this long to finish it.
const FOLLOW_THROUGH_SECONDS: f32 = 0.28;
/// A blow that does not stop an attack must not hide its wind-up either.
const FLINCH_WHILE_CASTING: f32 = 0.4;
/// One who comes farther in a tick has teleported, and is not drawn on the way.
const LONGEST_STEP_M: f32 = 1.5;
/// The share of its growth that is shown in each tick.
const GROWTH: f32 = 0.08;

/// An imported model may have one attack for all its abilities.
pub(crate) fn clip_of<'a>(ability: AbilityKind, rig: &'a Rig, rules: &Rules) -> Option<&'a Clip> {
    rig.clip(&rules[ability].clip).or_else(|| rig.clip("attack"))
}

/// How high a leap has it.
fn lift(actor: &Actor, rules: &Rules) -> f32 {
    let leap = actor.cast.and_then(|cast| {
        Some((rules[cast.ability].travels_by(TravelKind::Leap)?, cast.travelled(rules, cast.elapsed)))
    });
    // It rises for longer than it falls.
    leap.map_or(0.0, |(leap, share)| leap.height.0 * (share.powf(1.3) * std::f32::consts::PI).sin().max(0.0))
}

fn facing(actor: &Actor) -> Quat {
    Quat::from_rotation_y(plan::yaw_radians(actor.facing))
}

pub(crate) struct Puppet {
    pub(crate) actor: Actor,
    before: Actor,
    animator: Animator,
    /// Counts its casts, and its death.
    action: u32,
    seconds_dead: f32,
    /// Before and after the latest tick.
    lifts: [f32; 2],
    size: f32,
    has_pose: bool,
    /// The blow that it last cut short, how many ticks into it that was, and how long ago.
    cut_short: Option<(AbilityKind, u32, f32)>,
    pub(crate) hurt_at: f32,
    /// Those that its clips passed in the latest tick, each with its joint and its place.
    pub(crate) events: Vec<(Arc<str>, Option<usize>, Vec3)>,
}

impl Puppet {
    pub(crate) fn new(actor: Actor, rig: &Rig) -> Self {
        let animator = Animator::new(rig, Rng::new(actor.id.0.into(), "phase").unit());
        Self {
            actor,
            before: actor,
            animator,
            action: 0,
            seconds_dead: 0.0,
            lifts: [0.0; 2],
            size: actor.size,
            has_pose: false,
            cut_short: None,
            hurt_at: f32::MIN,
            events: Vec::new(),
        }
    }

    /// Takes what a tick made of it. [`animate`](Self::animate) or [`hold`](Self::hold) must follow.
    pub(crate) fn follow(&mut self, actor: Actor, rules: &Rules) {
        self.before = std::mem::replace(&mut self.actor, actor);
        let (before, is_dead) = (self.before.cast, actor.health <= 0.0);
        if self.before.position.distance(actor.position) > LONGEST_STEP_M {
            self.before.position = actor.position;
        }
        (self.lifts, self.size) =
            ([self.lifts[1], lift(&actor, rules)], self.size.lerp(actor.size.max(self.size), GROWTH));
        let is_new = actor.cast.is_some_and(|now| before.is_none_or(|before| now.started != before.started))
            || (actor.condition.is_stunned && !self.before.condition.is_stunned);
        self.action += u32::from(is_new || (is_dead && self.seconds_dead == 0.0));
        self.seconds_dead += if is_dead { TICK_SECONDS } else { 0.0 };
        let ended = before.filter(|cast| cast.elapsed + 1 < rules[cast.ability].ticks() && actor.is_walking);
        let going_on = self.cut_short.map(|(ability, ticks, seconds)| (ability, ticks, seconds + TICK_SECONDS));
        self.cut_short = (ended.map(|cast| (cast.ability, cast.elapsed, TICK_SECONDS)).or(going_on))
            .filter(|&(.., seconds)| actor.cast.is_none() && !is_dead && seconds < FOLLOW_THROUGH_SECONDS);
        self.events.clear();
    }

    /// For one that nobody can see.
    pub(crate) fn hold(&mut self) {
        self.animator.hold();
    }

    pub(crate) fn animate(&mut self, rig: &Rig, setup: &Setup, looks_at: Option<Vec3>, now: f32) {
        if std::mem::replace(&mut self.has_pose, true) && self.actor.condition.is_frozen && self.actor.health > 0.0 {
            return self.hold();
        }
        let (actor, rules, since_hurt) = (&self.actor, &*setup.rules, now - self.hurt_at + TICK_SECONDS * 2.0);
        let moment_of = |ability: AbilityKind, ticks: f32| {
            let clip = clip_of(ability, rig, rules)?;
            Some(Moment { clip, seconds: clip.seconds_at_progress(rules[ability].progress(ticks)) })
        };
        let mut drive = Drive::new(self.world_from_model(1.0));
        (drive.is_walking, drive.is_grounded) = (actor.is_walking, actor.health > 0.0 && self.lifts[1] == 0.0);
        if actor.health <= 0.0 {
            drive.action = rig.clip("death").map(|clip| (self.action, Moment { clip, seconds: self.seconds_dead }));
        } else {
            let dormant = rules
                .boss(actor.kind)
                .filter(|_| actor.mood.doing == Doing::Dormant)
                .and_then(|boss| moment_of(boss.entrance.kind(), 0.0));
            let dazed = rig
                .clip("dazed")
                .filter(|_| actor.condition.is_stunned)
                .map(|clip| Moment { clip, seconds: now % clip.seconds });
            let casting = actor.cast.and_then(|cast| moment_of(cast.ability, cast.elapsed as f32 + 1.0));
            drive.action = casting.or(dazed).or(dormant).map(|moment| (self.action, moment));
            drive.layer = self.cut_short.and_then(|(ability, ticks, seconds)| {
                Some((
                    moment_of(ability, ticks as f32 + 1.0 + seconds / TICK_SECONDS)?,
                    smoothstep(FOLLOW_THROUGH_SECONDS, 0.05, seconds),
                ))
            });
            drive.additive = rig.clip("flinch").filter(|clip| since_hurt < clip.seconds).map(|clip| {
                let weight =
                    if actor.cast.is_some() || rules.boss(actor.kind).is_some() { FLINCH_WHILE_CASTING } else { 1.0 };
                (Moment { clip, seconds: since_hurt }, weight * smoothstep(1.0, 0.8, since_hurt / clip.seconds))
            });
            drive.looks_at = looks_at.filter(|_| drive.action.is_none());
        }

        let ground = |at: Vec3| Some(setup.navmesh().under(plan::of(at))?.position.y);
        let pass = |event: &animation::Event| self.events.push((Arc::clone(&event.name), event.joint, Vec3::ZERO));
        self.animator.step(rig, &drive, TICK_SECONDS, ground, pass);
        for (_, joint, at) in &mut self.events {
            let model_from_joint = joint.map(|joint| self.animator.pose().model_from_joint(rig, joint));
            *at = (drive.world_from_model * model_from_joint.unwrap_or_default()).translation.into();
        }
    }

    pub(crate) fn position(&self, between: f32) -> Vec3 {
        self.before.position.lerp(self.actor.position, between)
    }

    pub(crate) fn world_from_model(&self, between: f32) -> Affine3A {
        let position = self.position(between) + Vec3::Y * self.lifts[0].lerp(self.lifts[1], between);
        Affine3A::from_scale_rotation_translation(
            Vec3::splat(self.size),
            facing(&self.before).lerp(facing(&self.actor), between),
            position,
        )
    }

    /// The moment of its ability that its pose shows. It stands still while a hit freezes it.
    pub(crate) fn ticks_into_cast(&self, between: f32) -> f32 {
        let now = self.actor.cast.map_or(0, |cast| cast.elapsed + 1);
        let before = self
            .before
            .cast
            .map(|cast| cast.elapsed + 1)
            .filter(|&before| before <= now)
            .unwrap_or(now.saturating_sub(1));
        (before as f32).lerp(now as f32, between)
    }

    /// From 1 as it is hurt to 0 a moment later.
    pub(crate) fn flash(&self, seconds: f32) -> f32 {
        (1.0 - (seconds - self.hurt_at) / FLASH_SECONDS).clamp(0.0, 1.0).powi(2)
    }

    /// Sets `pose` to the one that is drawn, and returns it.
    pub(crate) fn pose<'a>(&self, between: f32, pose: &'a mut Pose) -> &'a Pose {
        self.animator.pose_at(between, pose);
        pose
    }
}

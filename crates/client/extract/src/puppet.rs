//! Which clip a creature plays, and how it passes from one to the next.

use animation::{Clip, Pose, Rig};
use determinism::{Rng, TICK_SECONDS};
use geometry::{plan, smoothstep};
use glam::{Affine3A, FloatExt, Quat, Vec3};
use rules::{AbilityKind, Rules};
use sim::Actor;

/// Slower than this, it stands.
const WALKING_SPEED: f32 = 0.45;
const GAIT_FADE_SECONDS: f32 = 0.14;
const ACTION_FADE_SECONDS: f32 = 0.05;
const FLASH_SECONDS: f32 = 0.11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Idle,
    Run,
    Death,
    Ability(AbilityKind),
}

impl Role {
    fn clip<'a>(self, rig: &'a Rig, rules: &Rules) -> Option<&'a Clip> {
        rig.clip(match self {
            Self::Idle => "idle",
            Self::Run => "run",
            Self::Death => "death",
            Self::Ability(ability) => &rules[ability].clip,
        })
    }
}

/// Each pair holds a value at the tick before and at the latest.
pub(crate) struct Puppet {
    pub(crate) actor: Actor,
    before: Actor,
    role: Role,
    clip_seconds: [f32; 2],
    /// The moment that it is fading out of, and how far the fade has got.
    left_behind: (Role, f32),
    fade: [f32; 2],
    /// Smoothed, so that a nudge does not start a run.
    speed: f32,
    pub(crate) hurt_at: f32,
}

impl Puppet {
    pub(crate) fn new(actor: Actor) -> Self {
        let (clip_seconds, left_behind) = ([own_phase(&actor); 2], (Role::Idle, 0.0));
        Self {
            actor,
            before: actor,
            role: Role::Idle,
            clip_seconds,
            left_behind,
            fade: [1.0; 2],
            speed: 0.0,
            hurt_at: f32::MIN,
        }
    }

    pub(crate) fn advance(&mut self, actor: Actor, rig: &Rig, rules: &Rules) {
        self.before = std::mem::replace(&mut self.actor, actor);
        let step = plan::of(actor.position - self.before.position);
        self.speed = if actor.cast.is_some() { 0.0 } else { self.speed.lerp(step.length() / TICK_SECONDS, 0.5) };
        let role = match actor.cast {
            _ if actor.health <= 0.0 => Role::Death,
            Some(cast) => Role::Ability(cast.ability),
            None if self.speed > WALKING_SPEED && !actor.is_staggered => Role::Run,
            None => Role::Idle,
        };
        let is_recast = actor.cast.zip(self.before.cast).is_some_and(|(now, before)| now.elapsed < before.elapsed);
        if role != self.role || is_recast {
            self.left_behind = (self.role, self.clip_seconds[1]);
            self.clip_seconds[1] = if matches!(role, Role::Idle | Role::Run) { own_phase(&actor) } else { 0.0 };
            (self.role, self.fade[1]) = (role, 0.0);
        }

        let (clip, before) = (role.clip(rig, rules), self.clip_seconds[1]);
        let now = match (clip, actor.cast) {
            (Some(clip), Some(cast)) => {
                clip.seconds_at_progress(rules[cast.ability].progress(cast.elapsed as f32 + 1.0))
            }
            (Some(&Clip { stride_m: Some(stride_m), seconds, .. }), None) if role == Role::Run => {
                let is_backing = step.dot(actor.facing) < -0.5 * step.length();
                before + step.length() / stride_m * if is_backing { -seconds } else { seconds }
            }
            _ => before + TICK_SECONDS,
        };
        self.clip_seconds = [before, now];
        let fade_seconds = if actor.cast.is_some() { ACTION_FADE_SECONDS } else { GAIT_FADE_SECONDS };
        self.fade = [self.fade[1], (self.fade[1] + TICK_SECONDS / fade_seconds).min(1.0)];
    }

    pub(crate) fn position(&self, between: f32) -> Vec3 {
        self.before.position.lerp(self.actor.position, between)
    }

    pub(crate) fn world_from_model(&self, between: f32) -> Affine3A {
        let [before, now] =
            [self.before, self.actor].map(|actor| Quat::from_rotation_y(plan::yaw_radians(actor.facing)));
        Affine3A::from_rotation_translation(before.lerp(now, between), self.position(between))
    }

    /// That of its ability.
    pub(crate) fn progress(&self, rules: &Rules, between: f32) -> f32 {
        self.actor.cast.map_or(0.0, |cast| rules[cast.ability].progress(cast.elapsed as f32 + between))
    }

    /// The moment of its ability that its pose shows. It stands still while a hit freezes it.
    pub(crate) fn ticks_into_cast(&self, between: f32) -> f32 {
        let now = self.actor.cast.map_or(0, |cast| cast.elapsed + 1);
        let before = self.before.cast.map(|cast| cast.elapsed + 1).filter(|&before| before <= now).unwrap_or(0);
        (before as f32).lerp(now as f32, between)
    }

    /// From 1 as it is hurt to 0 a moment later.
    pub(crate) fn flash(&self, seconds: f32) -> f32 {
        (1.0 - (seconds - self.hurt_at) / FLASH_SECONDS).clamp(0.0, 1.0).powi(2)
    }

    pub(crate) fn append_skin(
        &self,
        rig: &Rig,
        rules: &Rules,
        between: f32,
        seconds: f32,
        [pose, other]: &mut [Pose; 2],
        skin: &mut Vec<Affine3A>,
    ) {
        pose.sample(rig, self.role.clip(rig, rules), self.clip_seconds[0].lerp(self.clip_seconds[1], between));
        let fade = self.fade[0].lerp(self.fade[1], between);
        if fade < 1.0 {
            other.sample(rig, self.left_behind.0.clip(rig, rules), self.left_behind.1);
            pose.blend(other, smoothstep(1.0, 0.0, fade));
        }
        let since_hurt = seconds - self.hurt_at;
        if let Some(flinch) =
            rig.clip("flinch").filter(|flinch| since_hurt < flinch.seconds && self.role != Role::Death)
        {
            // A blow that does not stop an attack must not hide its wind-up either.
            let weight = if self.actor.cast.is_some() { 0.35 } else { 0.9 };
            other.sample(rig, Some(flinch), since_hurt);
            pose.blend(other, weight * smoothstep(1.0, 0.5, since_hurt / flinch.seconds));
        }
        pose.append_skin(rig, skin);
    }
}

/// Keeps a pack out of step.
fn own_phase(actor: &Actor) -> f32 {
    Rng::new(actor.id.0.into(), "phase").range(0.0, 8.0)
}

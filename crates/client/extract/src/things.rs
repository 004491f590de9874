//! What is no creature and comes and goes: shots, rocks, globes, and pools with what is thrown to make them.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use asset_id::ModelId;
use determinism::{StableId, TICK_SECONDS};
use draw_list::{DrawList, Instance, MeshHandle};
use effect::{EventTable, Thing};
use geometry::{plan, smoothstep};
use glam::{Affine3A, Quat, Vec3};
use rules::Rules;
use sim::{RockState, View};

/// A pool spreads, and dries, over this long.
const SPREAD_TICKS: f32 = 14.0;
/// A shot that falls short comes down over this much of its way.
const FALLING_M: f32 = 3.0;
const GLOBE_HEIGHT_M: f32 = 0.6;

#[derive(Clone, Copy)]
struct Shown {
    mesh: Option<MeshHandle>,
    at: Vec3,
    turn: Quat,
    scale: Vec3,
    floor: f32,
    /// It lies flat, so it casts no shadow and takes marks.
    is_ground: bool,
}

/// By id: as each was before and after the latest tick.
#[derive(Default)]
pub(crate) struct Things(BTreeMap<StableId, [Shown; 2]>);

impl Things {
    pub(crate) fn follow(
        &mut self,
        view: &View,
        rules: &Rules,
        table: &EventTable,
        meshes: &BTreeMap<ModelId, MeshHandle>,
    ) {
        let (before, seconds) = (std::mem::take(&mut self.0), view.tick as f32 * TICK_SECONDS);
        let mut show = |id: StableId, now: Shown| {
            let before = before.get(&id).map(|[_, last]| *last).filter(|last| last.is_ground == now.is_ground);
            self.0.insert(id, [before.unwrap_or(now), now]);
        };
        let thing = |look: &Thing, at: Vec3, floor: f32, yaw: f32| Shown {
            mesh: look.model.as_ref().and_then(|model| meshes.get(model)).copied(),
            at,
            turn: Quat::from_rotation_y(yaw + (look.spin * seconds % 360.0).to_radians()),
            scale: Vec3::splat(look.scale.0),
            floor,
            is_ground: false,
        };
        for (id, missile) in &view.missiles {
            let falls = rules[missile.ability].shot.as_ref().is_some_and(|shot| shot.falls_short);
            let height = missile.height * if falls { (missile.metres_left / FALLING_M).min(1.0).sqrt() } else { 1.0 };
            if let Some(look) = rules.shown_names(missile.ability).iter().find_map(|name| table.shots.get(*name)) {
                show(
                    *id,
                    thing(
                        look,
                        missile.at + Vec3::Y * height,
                        missile.at.y,
                        plan::yaw_radians(plan::of(missile.direction)),
                    ),
                );
            }
        }
        for ((id, rock), look) in view.rocks.iter().zip(table.rock.iter().cycle()) {
            let mut shown = thing(look, rock.at + Vec3::Y * sim::Rock::RADIUS_M * 0.7, rock.at.y, id.0 as f32);
            if let RockState::Dragged(step) = rock.state {
                shown.turn = Quat::from_scaled_axis(Vec3::Y.cross(step) / sim::Rock::RADIUS_M)
                    * before.get(id).map_or(shown.turn, |[_, last]| last.turn);
            } else {
                shown.turn = before.get(id).map_or(shown.turn, |[_, last]| last.turn);
            }
            if matches!(rock.state, RockState::Lying | RockState::Dragged(_)) {
                show(*id, shown);
            }
        }
        for ((id, globe), look) in view.globes.iter().zip(table.globe.iter().cycle()) {
            let bob = (seconds * 2.6 + id.0 as f32).sin() * 0.08;
            show(*id, thing(look, globe.at + Vec3::Y * (GLOBE_HEIGHT_M + bob), globe.at.y, 0.0));
        }
        for (id, patch) in &view.patches {
            let (hazard, age) = (&rules[patch.hazard], patch.age_ticks as f32);
            let (Some(look), delay) = (table.hazards.get(rules.hazard_name(patch.hazard)), hazard.delay.0 as f32)
            else {
                continue;
            };
            if age > delay {
                let spread = smoothstep(
                    0.0,
                    SPREAD_TICKS,
                    (age - delay + SPREAD_TICKS * 0.4).min(delay + hazard.lasts.0 as f32 - age + 2.0),
                );
                let (mesh, width) = (
                    look.surface.as_ref().and_then(|model| meshes.get(model)).copied(),
                    hazard.radius.0 * spread.max(0.01),
                );
                // Each lies at a height of its own, so that two do not flicker through each other.
                let at = patch.at + Vec3::Y * (id.0 % 8) as f32 * 0.003;
                show(
                    *id,
                    Shown {
                        mesh,
                        at,
                        turn: Quat::from_rotation_y(id.0 as f32),
                        scale: Vec3::new(width, 1.0, width),
                        floor: at.y,
                        is_ground: true,
                    },
                );
            } else if let Some(thrown) = &look.thrown {
                let share = age / delay.max(1.0);
                let at = patch.from.lerp(patch.at + Vec3::Y * 0.3, share) + Vec3::Y * look.arc.0 * (share * PI).sin();
                show(*id, thing(thrown, at, patch.at.y, id.0 as f32));
            }
        }
    }

    /// Its place, and the height of the ground under it.
    pub(crate) fn place_of(&self, id: StableId, between: f32) -> Option<(Affine3A, f32)> {
        let [before, now] = self.0.get(&id)?;
        let (scale, turn) = (before.scale.lerp(now.scale, between), before.turn.slerp(now.turn, between));
        Some((Affine3A::from_scale_rotation_translation(scale, turn, before.at.lerp(now.at, between)), now.floor))
    }

    pub(crate) fn draw(&self, between: f32, list: &mut DrawList) {
        for (&id, [_, now]) in &self.0 {
            if let Some((mesh, (place, _))) = now.mesh.zip(self.place_of(id, between)) {
                let mut instance = Instance::new(mesh, place);
                (instance.casts_shadow, instance.is_actor) = (!now.is_ground, !now.is_ground);
                list.instances.push(instance);
            }
        }
    }
}

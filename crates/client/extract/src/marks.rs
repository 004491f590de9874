//! The marks on the ground: of what is about to be hit, and of what hurts as it moves.

use determinism::TICK_SECONDS;
use draw_list::{DrawList, GroundMark};
use geometry::{Area, plan};
use glam::Vec3;
use rules::{CreatureKind, Rules};
use sim::View;

/// Gold-white belongs to the hero.
const GOLD: Vec3 = Vec3::new(1.2, 0.8, 0.3);
/// The width of the ring round a pool that an enemy left, and round a creature whose touch hurts.
const EDGE_M: f32 = 0.1;

pub(crate) fn draw(
    view: &View,
    rules: &Rules,
    between: f32,
    position_of: impl Fn(&sim::Actor) -> Vec3,
    list: &mut DrawList,
) {
    let edge = |area: Area, y: f32| GroundMark::warning(area.beyond(area.reach - EDGE_M), y, 0.0);
    for warning in &view.warnings {
        let fill = (warning.age_ticks as f32 + between) / (warning.age_ticks + warning.ticks_left) as f32;
        list.ground_marks.push(GroundMark::warning(warning.area, warning.y, fill.min(1.0)));
    }
    for (_, ring) in &view.rings {
        let (mut area, speed) = (ring.area(rules), rules[ring.ability].wave.map_or(0.0, |wave| wave.speed.0));
        let behind = speed * TICK_SECONDS * (1.0 - between);
        (area.inner, area.reach) = ((area.inner - behind).max(0.0), area.reach - behind);
        list.ground_marks.push(match ring.by.kind {
            CreatureKind::HERO => GroundMark::new(area, ring.centre.y, GOLD * 0.14, GOLD, 1.0),
            _ => GroundMark::warning(area, ring.centre.y, 1.0),
        });
    }
    for (_, patch) in view.patches.iter().filter(|(_, patch)| patch.by.kind != CreatureKind::HERO) {
        list.ground_marks
            .extend((patch.age_ticks > rules[patch.hazard].delay.0).then(|| edge(patch.area(rules), patch.at.y)));
    }
    for enemy in view.enemies().iter().filter(|enemy| enemy.mood.is_alert && rules[enemy.kind].touch.is_some()) {
        let at = position_of(enemy);
        list.ground_marks.push(edge(Area::disc(plan::of(at), rules[enemy.kind].radius.0 * enemy.size), at.y));
    }
}

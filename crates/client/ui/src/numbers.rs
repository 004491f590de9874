//! The numbers that rise from wounds and cures.

use std::sync::Arc;

use determinism::{Rng, StableId};
use egui::{Color32, Galley, Painter, Pos2, Rect, vec2};
use glam::Vec3;
use rules::CreatureKind;
use sim::{Event, Sim};

use crate::{HudFrame, theme};

const SECONDS: f32 = 0.5;
/// A giant's numbers rise from this high, where its wounds are.
const HIGHEST_M: f32 = 3.0;

struct Number {
    text: String,
    /// Laid out when it is first shown.
    galley: Option<Arc<Galley>>,
    /// It stays over its victim, or where that died.
    victim: StableId,
    at: Vec3,
    height_m: f32,
    drift: f32,
    born_at: f32,
    size: f32,
    colour: Color32,
}

#[derive(Default)]
pub(crate) struct Numbers {
    rising: Vec<Number>,
    /// How full egui's atlas of letters was. When it has been emptied, what was laid out points at the wrong ones.
    atlas_share: f32,
}

impl Numbers {
    pub(crate) fn after_tick(&mut self, sim: &Sim, now: f32) {
        let rules = &sim.setup().rules;
        self.rising.retain(|number| (0.0..SECONDS).contains(&(now - number.born_at)));
        for (index, event) in (0..).zip(sim.events()) {
            let (victim, kind, at, text, size, colour) = match *event {
                Event::Hurt { victim, kind, at, damage, is_heavy, is_critical, is_lingering, .. }
                    if !rules[kind].harmless =>
                {
                    let (size, colour) = match kind {
                        CreatureKind::HERO => (if is_lingering { 14.0 } else { 22.0 }, Color32::from_rgb(255, 84, 70)),
                        _ if is_critical => (22.0, Color32::from_rgb(255, 244, 170)),
                        _ if is_heavy => (19.0, Color32::from_rgb(255, 176, 64)),
                        _ => (if is_lingering { 11.0 } else { 14.0 }, Color32::from_rgb(255, 226, 140)),
                    };
                    (victim, kind, at, format!("{damage:.0}{}", if is_critical { "!" } else { "" }), size, colour)
                }
                Event::Healed { id, kind, at, amount } => {
                    (id, kind, at, format!("+{amount:.0}"), 22.0, Color32::from_rgb(130, 240, 130))
                }
                _ => continue,
            };
            let drift = Rng::new(sim.view().tick, "number").fork(index).range(-16.0, 16.0);
            // A creature has one number at a time, and a burn does not replace a blow.
            if self
                .rising
                .iter()
                .any(|other| other.victim == victim && other.size > size && now - other.born_at < SECONDS * 0.5)
            {
                continue;
            }
            self.rising.retain(|other| other.victim != victim);
            self.rising.push(Number {
                text,
                galley: None,
                victim,
                at,
                height_m: rules[kind].height.0.min(HIGHEST_M),
                drift,
                born_at: now,
                size,
                colour,
            });
        }
    }

    pub(crate) fn show(&mut self, painter: &Painter, frame: &HudFrame<'_>, on_screen: impl Fn(Vec3) -> Option<Pos2>) {
        // The hero's first and then the largest. One that would cover another, or her, is left out.
        let hero = frame.sim.view().hero();
        self.rising.sort_by(|a, b| (b.victim == hero.id).cmp(&(a.victim == hero.id)).then(b.size.total_cmp(&a.size)));
        let her = on_screen(hero.position + Vec3::Y).map(|at| Rect::from_center_size(at, vec2(56.0, 76.0)));
        let (mut taken, share) = (Vec::<Rect>::new(), painter.fonts(|fonts| fonts.font_atlas_fill_ratio()));
        let was_emptied = share < self.atlas_share;
        for number in &mut self.rising {
            number.galley.take_if(|galley| was_emptied || galley.pixels_per_point != painter.pixels_per_point());
            number.at = (frame.position_of)(number.victim).unwrap_or(number.at);
            let age = ((frame.seconds - number.born_at) / SECONDS).clamp(0.0, 1.0);
            if let Some(at) = on_screen(number.at + Vec3::Y * number.height_m) {
                let at = at + vec2(number.drift, -20.0) * age.sqrt() - vec2(0.0, 24.0);
                let room = Rect::from_center_size(
                    at - vec2(0.0, number.size * 0.5),
                    vec2(number.text.len() as f32 * 0.6, 1.1) * number.size,
                );
                if taken
                    .iter()
                    .chain(her.iter().filter(|_| number.victim != hero.id))
                    .any(|other| other.intersects(room))
                {
                    continue;
                }
                taken.push(room);
                let galley = number.galley.get_or_insert_with(|| theme::laid_out(painter, &number.text, number.size));
                theme::outline(painter, at, galley, number.colour.gamma_multiply(1.0 - age.powi(8)));
            }
        }
        self.atlas_share = painter.fonts(|fonts| fonts.font_atlas_fill_ratio());
    }
}

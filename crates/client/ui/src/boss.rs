//! A boss's name as it wakes, and its health.

use egui::{Align2, Color32, Painter, Rect, Stroke, vec2};
use geometry::smoothstep;
use sim::Sim;

use crate::art::Art;
use crate::theme::{self, ASH, GOLD, PARCHMENT};

/// That of the window in the model `hud/boss-bar`.
const BAR_SIZE: egui::Vec2 = vec2(440.0, 16.0);
const BAR_DROP: f32 = 48.0;
/// A picture narrower than this has the bar below the objective.
const ROOMY: f32 = 1180.0;
const NAMING_SECONDS: f32 = 3.4;
/// The share of its health by which the bar's trail drains in a tick.
const TRAIL_DRAIN: f32 = 0.0006;
const SHIELD: Color32 = Color32::from_rgb(150, 170, 176);

#[derive(Default)]
pub(crate) struct BossBar {
    woke_at: Option<f32>,
    trail: f32,
}

impl BossBar {
    pub(crate) fn after_tick(&mut self, sim: &Sim, now: f32) {
        let (rules, boss) = (&*sim.setup().rules, sim.view().boss(&sim.setup().rules));
        self.woke_at = boss.and(self.woke_at.or(Some(now)));
        self.trail = boss.map_or(0.0, |boss| (boss.health / rules[boss.kind].health.0).max(self.trail - TRAIL_DRAIN));
    }

    pub(crate) fn is_naming(&self, seconds: f32) -> bool {
        self.woke_at.is_some_and(|since| seconds - since < NAMING_SECONDS)
    }

    pub(crate) fn show(&self, painter: &Painter, art: &mut Art, screen: Rect, sim: &Sim, seconds: f32) {
        let rules = &*sim.setup().rules;
        let Some((boss, fight)) = sim.view().boss(rules).and_then(|boss| Some((boss, rules.boss(boss.kind)?))) else {
            return;
        };
        let (creature, age) = (&rules[boss.kind], seconds - self.woke_at.unwrap_or(seconds));
        let naming = smoothstep(0.3, 0.9, age) * smoothstep(NAMING_SECONDS, NAMING_SECONDS - 0.6, age);
        if naming > 0.0 {
            let at = screen.center_bottom() - vec2(0.0, 170.0);
            theme::capitals(painter, at, Align2::CENTER_BOTTOM, &creature.title, 40.0, GOLD.gamma_multiply(naming));
            theme::rule(painter, at + vec2(0.0, 6.0), 280.0, GOLD.gamma_multiply(naming));
            theme::label(
                painter,
                at + vec2(0.0, 16.0),
                Align2::CENTER_TOP,
                &fight.epithet,
                19.0,
                PARCHMENT.gamma_multiply(naming),
            );
        }

        let centre = screen.center_top() + vec2(0.0, if screen.width() < ROOMY { BAR_DROP * 2.6 } else { BAR_DROP });
        let bar = Rect::from_center_size(centre, BAR_SIZE);
        let share = (boss.health / creature.health.0).min(smoothstep(0.0, NAMING_SECONDS * 0.6, age));
        let x_at = |share: f32| bar.left() + bar.width() * share;
        theme::health_bar(painter, bar, share);
        if age > NAMING_SECONDS {
            painter.rect_filled(
                bar.with_min_x(x_at(share)).with_max_x(x_at(self.trail.max(share))),
                0.0,
                Color32::from_rgb(214, 160, 110),
            );
            if boss.condition.is_shielded {
                painter.rect_filled(bar.with_max_x(x_at(share)), 0.0, SHIELD.gamma_multiply(0.7));
            }
        }
        for until in fight.phases.iter().map(|phase| phase.until.0).filter(|&until| until > 0.0) {
            painter.vline(
                x_at(until),
                bar.y_range(),
                Stroke::new(1.5, if share > until { GOLD } else { ASH.gamma_multiply(0.4) }),
            );
        }
        theme::ribbon(painter, Rect::from_center_size(centre - vec2(0.0, 27.0), vec2(150.0, 24.0)), 1.0);
        art.paint(painter, "boss-bar", centre);
        theme::capitals(painter, centre - vec2(0.0, 17.0), Align2::CENTER_BOTTOM, &creature.title, 17.0, GOLD);
    }
}

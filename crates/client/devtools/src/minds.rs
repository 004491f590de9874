//! What each enemy near the hero is doing, whom it is after, and which way it means to go.

use debug_lines::Line;
use draw_list::DrawList;
use egui::{Align2, Color32, FontId};
use glam::{Vec2, Vec3};
use sim::{Actor, Sim};

/// Only so many are shown, the nearest first.
const MOST: usize = 60;
const TARGET: [u8; 3] = [255, 90, 90];
const PATH: [u8; 3] = [255, 240, 80];

fn nearest(sim: &Sim) -> Vec<&Actor> {
    let (mut enemies, hero) = (Vec::from_iter(sim.view().enemies()), sim.view().hero().position);
    enemies.sort_by(|a, b| a.position.distance(hero).total_cmp(&b.position.distance(hero)));
    enemies.truncate(MOST);
    enemies
}

fn state(enemy: &Actor, sim: &Sim) -> String {
    let rules = &*sim.setup().rules;
    let cast = enemy.cast.map(|cast| format!(" {} ({:?})", rules.ability_name(cast.ability), cast.stage(rules)));
    format!("{:?}{}", enemy.mood.doing, cast.unwrap_or_default())
}

pub(crate) fn show(ui: &mut egui::Ui, sim: &Sim, list: &DrawList) {
    let (rules, painter) = (&*sim.setup().rules, ui.ctx().layer_painter(egui::LayerId::background()));
    let (screen, names) = (ui.ctx().content_rect(), sim.entities());
    let name = |id| names.binary_search_by_key(&id, |(id, _)| *id).map_or("", |index| &names[index].1);
    egui::Grid::new("minds").striped(true).show(ui, |ui| {
        for heading in ["Enemy", "State", "Target"] {
            ui.strong(heading);
        }
        ui.end_row();
        for enemy in nearest(sim) {
            ui.label(format!("{} {}", enemy.id.0, rules.creature_name(enemy.kind)));
            ui.label(state(enemy, sim));
            ui.label(enemy.mood.target.map_or("", name));
            ui.end_row();
            if let Some(at) = list.viewpoint().pixel_of(enemy.position, Vec2::new(screen.width(), screen.height())) {
                let label = format!("{} {}", enemy.id.0, state(enemy, sim));
                painter.text(
                    egui::pos2(at.x, at.y + 8.0),
                    Align2::CENTER_TOP,
                    label,
                    FontId::proportional(12.0),
                    Color32::WHITE,
                );
            }
        }
    });
}

pub(crate) fn draw(list: &mut DrawList, sim: &Sim) {
    for enemy in nearest(sim) {
        let (way, lift) = (sim.way_of(enemy.id), Vec3::Y * 0.1);
        list.lines.extend(way.windows(2).map(|leg| Line::new(leg[0] + lift, leg[1] + lift, PATH)));
        let target = enemy.mood.target.and_then(|id| sim.view().actor(id));
        list.lines.extend(target.map(|target| Line::new(enemy.position + Vec3::Y, target.position + Vec3::Y, TARGET)));
    }
}

//! Every entity of the simulation, with the live value of each of its components.

use debug_lines::Line;
use determinism::StableId;
use draw_list::DrawList;
use glam::Vec3;
use sim::Sim;

const MARK: [u8; 3] = [90, 255, 140];

#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Inspector {
    filter: String,
    pub selected: Option<StableId>,
}

impl Inspector {
    pub fn show(&mut self, ui: &mut egui::Ui, sim: &Sim) {
        let selected = self.selected.get_or_insert(sim.view().hero().id);
        ui.add(egui::TextEdit::singleline(&mut self.filter).hint_text("Name or id"));
        let mut entities = sim.entities();
        entities.retain(|(id, name)| name.contains(self.filter.trim()) || id.0.to_string() == self.filter.trim());
        let list = egui::ScrollArea::vertical().id_salt("entities").max_height(130.0).auto_shrink([false, true]);
        list.show_rows(ui, ui.spacing().interact_size.y, entities.len(), |ui, rows| {
            for (id, name) in &entities[rows] {
                ui.selectable_value(selected, *id, format!("{}  {name}", id.0));
            }
        });
        ui.separator();
        let components = sim.describe(*selected);
        if components.is_empty() {
            ui.label(format!("Entity {} is gone.", selected.0));
        }
        for (name, value) in components {
            egui::CollapsingHeader::new(name).default_open(true).show(ui, |ui| ui.label(value));
        }
    }

    pub(crate) fn mark_selection(&self, list: &mut DrawList, sim: &Sim) {
        let Some(actor) = self.selected.and_then(|id| sim.view().actor(id)) else { return };
        let (tip, [right, _]) = (
            actor.position + Vec3::Y * (sim.setup().rules[actor.kind].height.0 + 0.3),
            list.viewpoint().right_and_up(),
        );
        let [left, right] = [-0.25, 0.25].map(|side| tip + Vec3::Y * 0.7 + right * side);
        list.lines.extend([(tip, left), (left, right), (right, tip)].map(|(from, to)| Line::new(from, to, MARK)));
    }
}

//! Today's problems, over all that has been said.

use egui::{Color32, Label, RichText, ScrollArea, Sense, Ui};

use crate::desk::Desk;
use crate::look;

const MOST_LINES: usize = 200;

#[derive(Default)]
pub(crate) struct Log(Vec<(Color32, String)>);

impl Log {
    /// What is said again moves to the end.
    fn add(&mut self, colour: Color32, line: String) {
        self.0.retain(|(_, other)| *other != line);
        self.0.push((colour, line));
        self.0.drain(..self.0.len().saturating_sub(MOST_LINES));
    }

    pub(crate) fn tell(&mut self, line: String) {
        self.add(Color32::LIGHT_GRAY, line);
    }

    pub(crate) fn warn(&mut self, line: String) {
        self.add(look::ACCENT, line);
    }

    pub(crate) fn fail(&mut self, line: String) {
        self.add(look::TROUBLE, line);
    }

    pub(crate) fn latest(&self) -> Option<&(Color32, String)> {
        self.0.last()
    }
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let problems: Vec<_> = desk.problems().take(MOST_LINES).collect();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if problems.is_empty() {
            ui.weak("No problems.");
        }
        for problem in problems {
            let line = ui.add(Label::new(RichText::new(&problem.text).color(look::TROUBLE)).sense(Sense::click()));
            if let Some(key) =
                problem.culprit.filter(|_| line.on_hover_cursor(egui::CursorIcon::PointingHand).clicked())
            {
                desk.reveal(key);
            }
        }
        ui.separator();
        desk.log.0.iter().rev().for_each(|(colour, line)| drop(ui.colored_label(*colour, line)));
    });
}

//! One frame of one screen: its items, which of them is lit, and what was done to that.

use egui::{Align2, Color32, Id, Key, Painter, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use phrases::Phrases;

use super::{Choice, Screen};
use crate::art::Art;
use crate::theme::{self, ASH, GOLD, IRON, PARCHMENT};

const BUTTON: Vec2 = vec2(260.0, 40.0);
const BUTTONS_APART: f32 = 50.0;
const LIT: Color32 = Color32::from_rgb(112, 34, 26);
const PANEL: Color32 = Color32::from_rgb(36, 34, 40);

#[derive(Clone)]
pub(super) enum Step {
    Open(Screen),
    Close,
    Choose(Choice),
}

pub(super) struct Item {
    pub(super) is_lit: bool,
    pub(super) is_chosen: bool,
    /// With Delete or the right button.
    pub(super) is_rejected: bool,
    pub(super) response: Response,
}

pub(super) struct Page<'a> {
    ui: &'a mut Ui,
    lit: &'a mut usize,
    rects: Vec<Rect>,
    sounds: &'a mut Vec<&'static str>,
    /// The lit item takes Left and Right for itself.
    keeps_sideways: bool,
    pub(super) step: Option<Step>,
    pub(super) painter: Painter,
    pub(super) screen: Rect,
    pub(super) art: &'a mut Art,
    pub(super) phrases: &'a Phrases,
}

impl<'a> Page<'a> {
    pub(super) fn new(
        ui: &'a mut Ui,
        lit: &'a mut usize,
        art: &'a mut Art,
        phrases: &'a Phrases,
        sounds: &'a mut Vec<&'static str>,
    ) -> Self {
        let (painter, screen) = (ui.ctx().layer_painter(egui::LayerId::background()), ui.ctx().content_rect());
        Self { ui, lit, rects: Vec::new(), sounds, keeps_sideways: false, step: None, painter, screen, art, phrases }
    }

    /// From the middle of the picture.
    pub(super) fn at(&self, x: f32, y: f32) -> Pos2 {
        self.screen.center() + vec2(x, y)
    }

    fn pressed(&self, key: Key) -> bool {
        crate::is_freshly_pressed(self.ui, key)
    }

    pub(super) fn sound(&mut self, name: &'static str) {
        self.sounds.push(name);
    }

    /// Dims the game, and writes a heading this far down from the middle.
    pub(super) fn heading(&self, y: f32, key: &str, colour: Color32) {
        self.painter.rect_filled(self.screen, 0.0, Color32::from_black_alpha(165));
        theme::capitals(
            &self.painter,
            self.at(0.0, y - 10.0),
            Align2::CENTER_BOTTOM,
            self.phrases.get(key),
            40.0,
            colour,
        );
        theme::rule(&self.painter, self.at(0.0, y), 300.0, GOLD);
    }

    pub(super) fn note(&self, y: f32, text: &str) -> f32 {
        theme::paragraph(&self.painter, self.at(0.0, y), 760.0, text, 16.0, ASH)
    }

    pub(super) fn panel(&self, rect: Rect) {
        theme::plate(&self.painter, rect, 12.0, PANEL, GOLD);
        for corner in [rect.center_top(), rect.center_bottom()] {
            theme::diamond(&self.painter, corner, 6.0, GOLD);
        }
    }

    /// Something that can be lit and chosen. `label` is for those who cannot see it.
    pub(super) fn item(&mut self, rect: Rect, label: &str) -> Item {
        let index = self.rects.len();
        self.rects.push(rect);
        // It takes no focus of egui's, whose own keys would work it a second time.
        let response = self.ui.interact(rect, Id::unique("screen").with(index), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
        let is_pointed_at = response.clicked()
            || response.secondary_clicked()
            || (response.hovered() && self.ui.input(|input| input.pointer.delta() != Vec2::ZERO));
        if is_pointed_at && std::mem::replace(self.lit, index) != index {
            self.sound("ui/move");
        }
        let is_lit = *self.lit == index;
        let (is_chosen, is_rejected) = (
            response.clicked() || (is_lit && self.pressed(Key::Enter)),
            response.secondary_clicked() || (is_lit && self.pressed(Key::Delete)),
        );
        Item { is_lit, is_chosen, is_rejected, response }
    }

    /// The same, on a plate.
    pub(super) fn plate(&mut self, rect: Rect, label: &str) -> Item {
        let item = self.item(rect, label);
        let (face, edge) = if item.is_lit { (LIT, PARCHMENT) } else { (IRON, GOLD) };
        theme::plate(&self.painter, rect, 7.0, face, edge);
        item
    }

    /// Whether Right or Left was pressed on a lit item, which then keeps those keys.
    pub(super) fn sideways(&mut self, item: &Item) -> Option<bool> {
        self.keeps_sideways |= item.is_lit;
        [(Key::ArrowRight, true), (Key::ArrowLeft, false)]
            .into_iter()
            .find_map(|(key, is_up)| (item.is_lit && self.ui.input(|input| input.key_pressed(key))).then_some(is_up))
    }

    /// Takes `step` if the item was chosen. Without one it refuses.
    pub(super) fn on(&mut self, item: &Item, step: Option<Step>, sound: &'static str) {
        if item.is_chosen {
            self.sound(if step.is_some() { sound } else { "ui/deny" });
            self.step = step.or(self.step.take());
        }
    }

    /// Draws a plate with `text` on it, dimmed unless it is enabled. `label` is for those who cannot see it.
    pub(super) fn lettered_plate(&mut self, rect: Rect, text: &str, label: &str, is_enabled: bool) -> Item {
        const POINTS_PER_LETTER: f32 = 15.0;
        let item = self.plate(rect, label);
        let ink = if !is_enabled {
            ASH.gamma_multiply(0.6)
        } else if item.is_lit {
            Color32::WHITE
        } else {
            PARCHMENT
        };
        let size = theme::fitted(text, 17.0, (rect.width() / POINTS_PER_LETTER) as usize);
        theme::capitals(&self.painter, rect.center(), Align2::CENTER_CENTER, text, size, ink);
        item
    }

    /// Shows the number of a list's page, from 0, between buttons that turn it round. A list of one page has none.
    pub(super) fn turn_pages(&mut self, centre: Pos2, number: &mut usize, count: usize) {
        if count <= 1 {
            return;
        }
        for (x, text, key, turns) in [(-100.0, "‹", "menu.previous-page", count - 1), (100.0, "›", "menu.next-page", 1)]
        {
            let rect = Rect::from_center_size(centre + vec2(x, 0.0), vec2(56.0, 30.0));
            if self.lettered_plate(rect, text, self.phrases.get(key), true).is_chosen {
                *number = (*number + turns) % count;
                self.sound("ui/move");
            }
        }
        let text = self.phrases.fill("menu.page", &[&(*number + 1), &count]);
        theme::label(&self.painter, centre, Align2::CENTER_CENTER, &text, 16.0, PARCHMENT);
    }

    pub(super) fn button(&mut self, centre: Pos2, label: &str, step: Option<Step>) {
        let item = self.lettered_plate(Rect::from_center_size(centre, BUTTON), label, label, step.is_some());
        let sound = if matches!(step, Some(Step::Close)) { "ui/back" } else { "ui/accept" };
        self.on(&item, step, sound);
    }

    /// Buttons one under another from `top`, each by the key of its phrase.
    pub(super) fn column(&mut self, top: Pos2, buttons: impl IntoIterator<Item = (&'static str, Step)>) {
        for (row, (key, step)) in (0_u8..).zip(buttons) {
            self.button(top + vec2(0.0, f32::from(row) * BUTTONS_APART), self.phrases.get(key), Some(step));
        }
    }

    /// Moves the light by the arrow keys, to the nearest item that way or else round to the farthest the other way.
    pub(super) fn finish(mut self, can_close: bool) -> Option<Step> {
        *self.lit = (*self.lit).min(self.rects.len().saturating_sub(1));
        let ways = [
            (Key::ArrowDown, Vec2::DOWN),
            (Key::ArrowUp, Vec2::UP),
            (Key::ArrowLeft, Vec2::LEFT),
            (Key::ArrowRight, Vec2::RIGHT),
        ];
        for (key, way) in ways.into_iter().take(if self.keeps_sideways { 2 } else { 4 }) {
            for _ in 0..self.ui.input(|input| input.num_presses(key)) {
                let Some(from) = self.rects.get(*self.lit).map(Rect::center) else { break };
                let cost = |rect: &Rect| {
                    let (along, aside) =
                        ((rect.center() - from).dot(way), (rect.clamp(from) - from).dot(way.rot90()).abs());
                    along
                        + aside * 3.0
                        + if along > 1.0 {
                            0.0
                        } else if along < -1.0 {
                            1e4
                        } else {
                            2e4
                        }
                };
                let next = self.rects.iter().enumerate().min_by(|a, b| cost(a.1).total_cmp(&cost(b.1)));
                *self.lit = next.map_or(*self.lit, |(index, _)| index);
                self.sound("ui/move");
            }
        }
        if can_close && self.pressed(Key::Escape) {
            self.sound("ui/back");
            return Some(Step::Close);
        }
        self.step
    }
}

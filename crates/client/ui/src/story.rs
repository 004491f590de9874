//! Words over the play: the level's name, lines of story, prompts that teach, and short notes.

use std::collections::VecDeque;

use egui::{Align2, Color32, Painter, Rect, vec2};
use input::{Button, Controls, Scheme};
use level::FixtureKind;
use phrases::Phrases;
use sim::{Event, Sim};

use crate::HudFrame;
use crate::theme::{self, GOLD, PARCHMENT};

const TITLE_SECONDS: f32 = 3.5;
const PROMPT_SECONDS: f32 = 5.5;
const NOTE_SECONDS: f32 = 2.5;
/// A line is shown for this long, and a second more for each so many letters.
const READING: (f32, f32) = (2.0, 18.0);
/// She is told that the bag is full this near an item.
const AT_HER_FEET_M: f32 = 1.3;

#[derive(Default)]
pub(crate) struct Story {
    /// Each with when it starts and ends.
    lines: VecDeque<(String, [f32; 2])>,
    prompts: VecDeque<(String, [f32; 2])>,
    note: Option<(String, [f32; 2])>,
}

fn opacity([from, to]: [f32; 2], now: f32) -> f32 {
    ((now - from) * 4.0).min((to - now) * 2.0).clamp(0.0, 1.0)
}

/// The wording for the scheme in use, with each button's name replaced by what it is bound to.
fn prompt_text(name: &str, controls: &Controls, phrases: &Phrases) -> String {
    let scheme = if controls.uses_pad() {
        "-pad"
    } else if controls.scheme == Scheme::Keys {
        "-keys"
    } else {
        ""
    };
    let text =
        [scheme, ""].iter().find_map(|scheme| phrases.find(&format!("prompt.{name}{scheme}"))).unwrap_or_default();
    Button::ALL.iter().filter(|(_, name)| text.contains(name)).fold(text.to_owned(), |text, &(button, name)| {
        text.replace(&format!("{{{name}}}"), &format!("[{}]", controls.label(button)))
    })
}

impl Story {
    pub(crate) fn after_tick(&mut self, sim: &Sim, now: f32, phrases: &Phrases) {
        let (level, view) = (&sim.setup().level, sim.view());
        self.lines.retain(|(_, [_, to])| *to > now);
        self.prompts.retain(|(_, [_, to])| *to > now);
        let mut note = |key| self.note = Some((phrases.get(key).to_owned(), [now - 1.0, now + NOTE_SECONDS]));
        if view.loot.iter().any(|loot| {
            loot.at.distance(view.hero().position) < AT_HER_FEET_M
                && !view.gear.has_room_for(&loot.item, &sim.setup().rules)
        }) {
            note("hud.bag-full");
        }
        for event in sim.events() {
            match *event {
                Event::Checkpoint => note("hud.checkpoint"),
                Event::Used { fixture, .. } if level.fixtures[fixture].kind == FixtureKind::Key => note("hud.key"),
                Event::Triggered { trigger } => {
                    let (trigger, from) = (&level.triggers[trigger], self.lines.back().map_or(now, |(_, [_, to])| *to));
                    self.lines.extend(
                        trigger
                            .says
                            .clone()
                            .map(|line| (line.len() as f32 / READING.1, line))
                            .map(|(more, line)| (line, [from, from + READING.0 + more])),
                    );
                    let from = self.prompts.back().map_or(now, |(_, [_, to])| *to);
                    self.prompts.extend(trigger.prompt.clone().map(|name| (name, [from, from + PROMPT_SECONDS])));
                }
                _ => {}
            }
        }
    }

    pub(crate) fn show(&self, painter: &Painter, screen: Rect, frame: &HudFrame<'_>, phrases: &Phrases) {
        let (now, level) = (frame.seconds, &frame.sim.setup().level);
        if now < TITLE_SECONDS && frame.sim.view().boss(&frame.sim.setup().rules).is_none() {
            let (at, colour) =
                (screen.center_top() + vec2(0.0, 170.0), GOLD.gamma_multiply((TITLE_SECONDS - now).min(1.0)));
            theme::capitals(painter, at, Align2::CENTER_BOTTOM, &level.title, 34.0, colour);
            theme::rule(painter, at + vec2(0.0, 8.0), 260.0, colour);
        }
        let write = |text: &str, times: [f32; 2], y: f32, colour: Color32| {
            let (opacity, at) = (opacity(times, now), egui::pos2(screen.center().x, y));
            let size = theme::fitted(text, 17.0, (screen.width() / 8.6) as usize);
            if opacity > 0.0 {
                theme::ribbon(
                    painter,
                    Rect::from_center_size(at, vec2(theme::width_of(painter, text, size), 28.0)),
                    opacity,
                );
                theme::label(painter, at, Align2::CENTER_CENTER, text, size, colour.gamma_multiply(opacity));
            }
        };
        self.lines
            .front()
            .iter()
            .for_each(|(line, times)| write(&format!("“{line}”"), *times, screen.bottom() - 156.0, PARCHMENT));
        self.prompts.front().iter().for_each(|(name, times)| {
            write(&prompt_text(name, frame.controls, phrases), *times, screen.bottom() - 190.0, GOLD)
        });
        self.note.iter().for_each(|(note, times)| write(note, *times, screen.top() + 210.0, GOLD));
    }
}

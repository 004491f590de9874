//! What the player reads, apart from what levels and rules say.

use input::{Button, Controls, Scheme};

pub(crate) const TITLE: &str = "Ashrime";
pub(crate) const LOADING: &str = "Loading";
pub(crate) const PAUSED: &str = "Paused";
pub(crate) const DIED: &str = "You have fallen";
pub(crate) const WON: &str = "The way lies open";
pub(crate) const RESUME: &str = "Resume";
pub(crate) const RETRY: &str = "Try again";
pub(crate) const RESTART: &str = "Start over";
pub(crate) const PLAY_AGAIN: &str = "Play again";
pub(crate) const QUIT: &str = "Quit";

pub(crate) fn scheme(scheme: Scheme) -> &'static str {
    if scheme == Scheme::Keys { "Move by keys" } else { "Move by mouse" }
}

/// What to press, and what it does, for what the bar does not show.
pub(crate) fn controls(controls: &Controls) -> Vec<[String; 2]> {
    let label = |button| controls.label(button);
    let rows = match (controls.uses_pad(), controls.scheme) {
        (true, _) => {
            vec![("Left stick".to_owned(), "Move"), ("Right stick".to_owned(), "Aim"), ("Start".to_owned(), "Pause")]
        }
        (_, Scheme::Keys) => {
            let keys = [Button::Up, Button::Left, Button::Down, Button::Right].map(label).join(" ");
            vec![(keys, "Move"), ("Mouse".to_owned(), "Aim"), ("Esc".to_owned(), "Pause")]
        }
        _ => vec![
            ("Click".to_owned(), "Move, or attack an enemy"),
            (label(Button::Stand), "Attack without moving"),
            (label(Button::Move), "Move past enemies"),
            ("Esc".to_owned(), "Pause"),
        ],
    };
    rows.into_iter().map(|(keys, meaning)| [keys, meaning.to_owned()]).collect()
}

pub(crate) fn cooking(source: &str) -> String {
    format!("Forging {source}")
}

pub(crate) fn slain(kills: u32) -> String {
    format!("Slain: {kills}")
}

pub(crate) fn guards_left(count: u32) -> String {
    match count {
        0 => "The way is open".to_owned(),
        1 => "1 guard bars the way".to_owned(),
        _ => format!("{count} guards bar the way"),
    }
}

pub(crate) fn summary(kills: u32, seconds: u64) -> String {
    format!("{kills} slain in {}:{:02}", seconds / 60, seconds % 60)
}

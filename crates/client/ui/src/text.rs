//! What the player reads, apart from what levels and rules say.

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
pub(crate) const ATTACK_KEY: &str = "Click";
pub(crate) const DASH_KEY: &str = "Space";

pub(crate) const CONTROLS: [[&str; 2]; 6] = [
    ["Left click", "Move, or attack an enemy"],
    ["Right click, Shift + click", "Attack without moving"],
    ["Space", "Dash"],
    ["F", "Move past enemies"],
    ["Wheel", "Zoom"],
    ["Esc", "Pause"],
];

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

//! From mouse and keyboard to commands.
//!
//! No press is lost, however short, and a press keeps its intent until it is released.

mod devices;
mod pointing;

use determinism::StableId;
pub use devices::Button;
use glam::Vec2;
pub use pointing::Pointing;
use sim::Command;

/// What the held primary button set out to do.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Purpose {
    Move,
    Attack(Option<StableId>),
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    /// In pixels from the window's top left corner.
    cursor: Option<Vec2>,
    held: Vec<Button>,
    /// Since the last tick.
    pressed: Vec<Button>,
    purpose: Option<Purpose>,
    zoom_steps: f32,
}

impl Controls {
    pub fn set(&mut self, button: Button, is_down: bool) {
        self.held.retain(|&other| other != button);
        if is_down {
            self.held.push(button);
            self.pressed.push(button);
        }
    }

    /// Lets go of everything, as when a menu opens.
    pub fn release_all(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    pub fn cursor(&self) -> Option<Vec2> {
        self.cursor
    }

    /// The wheel's turning since the last call. Positive is away from the player.
    pub fn take_zoom_steps(&mut self) -> f32 {
        std::mem::take(&mut self.zoom_steps)
    }

    /// Appends the commands for one tick. `is_alive` says whether an enemy can still be attacked.
    pub fn command(&mut self, pointing: &Pointing, is_alive: impl Fn(StableId) -> bool, commands: &mut Vec<Command>) {
        let is_down = |button| self.held.contains(&button) || self.pressed.contains(&button);
        let stands = is_down(Button::Stand);
        if self.pressed.contains(&Button::Primary) {
            self.purpose =
                Some(if pointing.enemy.is_some() || stands { Purpose::Attack(pointing.enemy) } else { Purpose::Move });
        } else if !is_down(Button::Primary) {
            self.purpose = None;
        }
        if let Some(Purpose::Attack(target)) = &mut self.purpose {
            *target = target.filter(|&target| is_alive(target)).or(pointing.enemy);
        }

        commands.extend(match self.purpose {
            _ if is_down(Button::Swing) => Some(Command::Swing(pointing.aim)),
            Some(_) if stands => Some(Command::Swing(pointing.aim)),
            Some(Purpose::Attack(target)) => Some(target.map_or(Command::Swing(pointing.aim), Command::Attack)),
            Some(Purpose::Move) => Some(Command::MoveTo(pointing.ground)),
            None if is_down(Button::Move) => Some(Command::MoveTo(pointing.ground)),
            None => stands.then_some(Command::Stop),
        });
        if self.pressed.contains(&Button::Dash) {
            commands.push(Command::Dash(pointing.ground));
        }
        self.pressed.clear();
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::*;

    const FOE: StableId = StableId(4);
    const MOVE: Command = Command::MoveTo(Vec3::X);
    const SWING: Command = Command::Swing(Vec3::Z);

    fn tick(controls: &mut Controls, enemy: Option<StableId>, is_alive: bool) -> Vec<Command> {
        let mut commands = Vec::new();
        controls.command(&Pointing { ground: Vec3::X, aim: Vec3::Z, enemy }, |_| is_alive, &mut commands);
        commands
    }

    #[test]
    fn a_click_between_two_ticks_counts_once() {
        let controls = &mut Controls::default();
        for button in [Button::Primary, Button::Dash] {
            controls.set(button, true);
            controls.set(button, false);
        }
        assert_eq!(tick(controls, None, true), [MOVE, Command::Dash(Vec3::X)]);
        assert_eq!(tick(controls, None, true), []);
    }

    #[test]
    fn a_press_keeps_its_intent_until_release() {
        let controls = &mut Controls::default();
        controls.set(Button::Primary, true);
        assert_eq!(tick(controls, Some(FOE), true), [Command::Attack(FOE)]);
        assert_eq!(tick(controls, None, true), [Command::Attack(FOE)]);
        assert_eq!(tick(controls, None, false), [SWING]);
        controls.set(Button::Primary, false);
        controls.set(Button::Primary, true);
        assert_eq!(tick(controls, None, true), [MOVE]);
        assert_eq!(tick(controls, Some(FOE), true), [MOVE]);
    }

    #[test]
    fn standing_works_whichever_was_pressed_first_and_a_menu_lets_go() {
        for order in [[Button::Stand, Button::Primary], [Button::Primary, Button::Stand]] {
            let controls = &mut Controls::default();
            controls.set(order[0], true);
            tick(controls, None, true);
            controls.set(order[1], true);
            assert_eq!(tick(controls, None, true), [SWING]);
            controls.release_all();
            assert_eq!(tick(controls, None, true), []);
        }
    }
}

//! From mouse, keyboard and gamepad to commands.
//!
//! No press is lost, however short; a press keeps its intent until it is released; and no button hides another.

mod active_pad;
mod bindings;
mod devices;
mod layout;
mod pad;
mod pointing;

pub use bindings::{Bindings, Button, Source};
use determinism::StableId;
use draw_list::Camera;
use geometry::plan;
use glam::Vec2;
pub use layout::KeyboardLayout;
pub use pad::{MenuKey, PadEvent, Pads};
pub use pointing::Pointing;
use sim::{Command, Sim};

const SKILL_SLOTS: u8 = 5;

/// How mouse and keyboard move the hero. A gamepad takes over whenever it is touched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scheme {
    /// Click to move and to attack.
    #[default]
    Click,
    /// Keys move her, and the cursor aims.
    Keys,
}

/// What the held primary button set out to do.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Purpose {
    Move,
    Attack(Option<StableId>),
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub scheme: Scheme,
    pub bindings: Bindings,
    pub layout: KeyboardLayout,
    /// In pixels from the window's top left corner.
    cursor: Option<Vec2>,
    /// Left and right, with Y up.
    sticks: [Vec2; 2],
    uses_pad: bool,
    held: Vec<Source>,
    /// Since the last tick.
    pressed: Vec<Button>,
    purpose: Option<Purpose>,
    zoom_steps: f32,
}

impl Controls {
    pub fn set(&mut self, source: Source, is_down: bool) {
        self.held.retain(|&other| other != source);
        if let Some(button) = self.bindings.button_of(source).filter(|_| is_down) {
            self.held.push(source);
            self.pressed.push(button);
            self.uses_pad = matches!(source, Source::Pad(_));
        }
    }

    /// For a picture that does not fill the window: where the cursor is on it, in pixels.
    pub fn point_at(&mut self, cursor: Vec2) {
        self.cursor = Some(cursor);
    }

    /// Returns where the cursor is, in pixels, as of the latest event.
    pub fn cursor(&self) -> Option<Vec2> {
        self.cursor
    }

    /// Lets go of every button, as when a menu opens.
    pub fn release_all(&mut self) {
        (self.held, self.pressed, self.purpose, self.zoom_steps) = Default::default();
    }

    /// Whether a gamepad was the last thing to be used.
    pub fn uses_pad(&self) -> bool {
        self.uses_pad
    }

    /// What to call the button on the device in use.
    pub fn label(&self, button: Button) -> String {
        self.bindings.source_of(button, self.uses_pad).map(|source| self.layout.label(source)).unwrap_or_default()
    }

    /// The wheel's turning since the last call. Positive is away from the player.
    pub fn take_zoom_steps(&mut self) -> f32 {
        std::mem::take(&mut self.zoom_steps)
    }

    /// `camera` is that of the frame that the player is looking at.
    pub fn pointing(&self, camera: &Camera, picture_size: Vec2, sim: &Sim) -> Pointing {
        match self.cursor.filter(|_| !self.uses_pad) {
            Some(cursor) => Pointing::by_cursor(&camera.ray_through(cursor, picture_size), camera, sim),
            None => Pointing::by_stick(
                pad::tilt(self.sticks[1]).try_normalize().unwrap_or_else(|| self.walk()),
                camera,
                sim,
            ),
        }
    }

    fn is_down(&self, button: Button) -> bool {
        self.pressed.contains(&button)
            || self.held.iter().any(|&source| self.bindings.button_of(source) == Some(button))
    }

    /// On the screen, with Y up.
    fn walk(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.is_down(more)) - f32::from(self.is_down(less));
        match self.uses_pad {
            true => pad::tilt(self.sticks[0]),
            false => Vec2::new(axis(Button::Left, Button::Right), axis(Button::Down, Button::Up)).normalize_or_zero(),
        }
    }

    /// Appends the commands for one tick. `is_alive` says whether an enemy can still be attacked.
    pub fn command(&mut self, pointing: &Pointing, is_alive: impl Fn(StableId) -> bool, commands: &mut Vec<Command>) {
        let mut dash_to = pointing.ground;
        if self.uses_pad || self.scheme == Scheme::Keys {
            let way =
                if self.is_down(Button::Stand) { Vec2::ZERO } else { pointing::on_ground(self.walk(), pointing.up) };
            commands.push(Command::Walk(way));
            commands.extend(self.is_down(Button::Primary).then_some(Command::Swing(pointing.aim)));
            dash_to = if way == Vec2::ZERO { dash_to } else { pointing.hero + plan::lift(way, 0.0) };
        } else {
            commands.extend(self.click(pointing, is_alive));
        }
        commands.extend(
            (0..SKILL_SLOTS)
                .filter(|&slot| self.is_down(Button::Skill(slot)))
                .map(|slot| Command::Skill(slot, pointing.aim)),
        );
        commands.extend(self.pressed.contains(&Button::Dash).then_some(Command::Dash(dash_to)));
        commands.extend(self.pressed.contains(&Button::Potion).then_some(Command::Drink));
        self.pressed.clear();
    }

    fn click(&mut self, pointing: &Pointing, is_alive: impl Fn(StableId) -> bool) -> Option<Command> {
        let stands = self.is_down(Button::Stand);
        if self.pressed.contains(&Button::Primary) {
            self.purpose =
                Some(if pointing.enemy.is_some() || stands { Purpose::Attack(pointing.enemy) } else { Purpose::Move });
        } else if !self.is_down(Button::Primary) {
            self.purpose = None;
        }
        if let Some(Purpose::Attack(target)) = &mut self.purpose {
            *target = target.filter(|&target| is_alive(target)).or(pointing.enemy);
        }
        match self.purpose {
            Some(_) if stands => Some(Command::Swing(pointing.aim)),
            _ if self.is_down(Button::Move) && !stands => Some(Command::MoveTo(pointing.ground)),
            Some(Purpose::Attack(target)) => Some(target.map_or(Command::Swing(pointing.aim), Command::Attack)),
            Some(Purpose::Move) => Some(Command::MoveTo(pointing.ground)),
            None => stands.then_some(Command::Stop),
        }
    }
}

#[cfg(test)]
mod tests;

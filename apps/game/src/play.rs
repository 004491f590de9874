//! One level being played: by the player, by a replay, or by a bot behind the title.

use asset_load::Loaded;
use bot::{Bot, Style};
use director::Director;
use glam::Vec2;
use input::{Controls, Pointing};
use presentation::Presentation;
use run::{Playback, Recorder, Run, StartState};
use shell::TickClock;
use sim::{Command, Outcome};

use crate::window::PendingLevel;

/// The bot has played until its first fight, or for this long, before the title shows.
const TITLE_HEAD_START_TICKS: u64 = 900;

pub(crate) struct Session {
    pub(crate) run: Run,
    pub(crate) presentation: Presentation,
    /// Whether it is the player's run, which goes into the replay file.
    pub(crate) is_recorded: bool,
    playback: Option<Playback>,
    bot: Bot,
    commands: Vec<Command>,
    clock: TickClock,
    was_moving: bool,
    /// Those of the interface that are due.
    pub(crate) sounds: Vec<&'static str>,
}

impl Session {
    pub(crate) fn start(loaded: &Loaded, pending: PendingLevel, director: &Director) -> Self {
        let Loaded { assets, level, visuals, .. } = loaded;
        let PendingLevel { request, playback } = pending;
        let mut commands = Vec::new();
        let start_state =
            request.start_state.unwrap_or_else(|| run::typical(assets, level, director.options.difficulty()));
        let mut run = match &playback {
            Some(playback) => playback.start(assets, level),
            None => Run::new(level.name(), run::setup_from(assets, level, request.seed, start_state)),
        };
        let mut bot = Bot::new(Style::Skilled, request.seed);
        while director.is_at_title()
            && run.sim().view().tick < TITLE_HEAD_START_TICKS
            && run.sim().view().progress.kills < 2
            && bot.play(run.sim(), &mut commands)
        {
            run.step(&commands);
        }
        let presentation = Presentation::new(run.sim(), visuals);
        Self {
            run,
            presentation,
            is_recorded: !director.is_at_title(),
            playback,
            bot,
            commands: Vec::new(),
            clock: TickClock::default(),
            was_moving: false,
            sounds: Vec::new(),
        }
    }

    pub(crate) fn reload(&mut self, Loaded { assets, level, visuals, .. }: &Loaded, recorder: Option<&mut Recorder>) {
        let setup = self.run.sim().setup();
        if let Some(before) = self.run.reload(run::setup_from(assets, level, setup.seed, StartState::of(setup))) {
            if let Some(recorder) = recorder.filter(|_| self.is_recorded) {
                recorder.set_aside(&before);
            }
            self.playback = None;
        }
        self.presentation.reload(self.run.sim(), visuals);
    }

    /// Plays the ticks that `seconds` hold, for as long as no screen stops it.
    pub(crate) fn play(
        &mut self,
        director: &mut Director,
        controls: &mut Controls,
        mut recorder: Option<&mut Recorder>,
        size: Vec2,
        seconds: f32,
    ) {
        // Through the camera of the frame that the player is looking at.
        let pointing = controls.pointing(&self.presentation.camera.camera(), size, self.run.sim());
        let clicks_to_move = !controls.uses_pad() && controls.scheme == input::Scheme::Click;
        let label =
            controls.cursor().filter(|_| clicks_to_move).and_then(|cursor| self.presentation.hud.label_at(cursor));
        let pointing = label.map_or(pointing, |at| pointing.at_label(at));
        self.presentation.hovered = pointing.enemy.filter(|_| !director.is_at_title());
        self.presentation.camera.zoom(controls.take_zoom_steps());
        for _ in 0..self.clock.advance(seconds) {
            if director.is_at_title() {
                self.perform();
            } else if director.is_running() && self.playback.is_some() {
                self.replay(director);
            } else if director.is_running() {
                self.command(controls, &pointing);
                self.tick(director, recorder.as_deref_mut());
            }
        }
        self.presentation.advance(self.run.sim(), self.clock.between(), seconds);
    }

    fn perform(&mut self) {
        if self.bot.play(self.run.sim(), &mut self.commands) {
            self.run.step(&self.commands);
            self.presentation.after_tick(self.run.sim());
        } else {
            self.run = self.run.again(self.run.sim().setup().seed.wrapping_add(1));
            self.presentation.restart(self.run.sim());
        }
    }

    /// The player takes over where the recording ends.
    fn replay(&mut self, director: &mut Director) {
        if self.playback.as_mut().is_some_and(|playback| playback.step(&mut self.run)) {
            return self.presentation.after_tick(self.run.sim());
        }
        self.playback = None;
        if self.run.sim().view().progress.outcome == Outcome::Playing {
            director.pause();
        }
    }

    fn command(&mut self, controls: &mut Controls, pointing: &Pointing) {
        puffin::profile_scope!("input");
        controls.command(pointing, |id| self.run.sim().view().actor(id).is_some(), &mut self.commands);
        let is_moving = matches!(self.commands.first(), Some(Command::MoveTo(_)));
        if is_moving && !std::mem::replace(&mut self.was_moving, true) {
            self.presentation.effects.mark_destination(pointing.ground, self.run.sim());
        }
        self.was_moving &= is_moving;
    }

    /// Plays one tick with commands from a screen.
    pub(crate) fn obey(&mut self, commands: Vec<Command>, director: &mut Director, recorder: Option<&mut Recorder>) {
        self.commands = commands;
        self.playback = None;
        self.tick(director, recorder);
        self.presentation.advance(self.run.sim(), self.clock.between(), 0.0);
    }

    fn tick(&mut self, director: &mut Director, recorder: Option<&mut Recorder>) {
        self.run.step(&self.commands);
        self.commands.clear();
        if let Some(recorder) = recorder.filter(|_| self.is_recorded) {
            recorder.after_tick(&self.run);
        }
        self.presentation.after_tick(self.run.sim());
        self.sounds.extend(director.after_tick(self.run.sim()));
    }
}

//! The game in its window.

use anyhow::Result;
use asset_load::{Loaded, Visuals};
use glam::UVec2;
use input::{MenuKey, Pads, Pointing, Scheme};
use presentation::Presentation;
use renderer::Settings;
use run::{Playback, Recorder, Run};
use shell::{App, Flow, Screen, TickClock};
use sim::{Command, Outcome};
use source_text::Fault;
use ui::{Choice, Menu};
use winit::event::WindowEvent;
use winit::keyboard::{KeyCode, PhysicalKey};

use crate::canvas::Canvas;

/// The end of a run is watched for this many ticks before its menu comes up.
const LAST_LOOK_TICKS: u32 = 70;

/// A canvas, and the input of its interface.
pub(crate) struct WindowCanvas(Canvas, egui_winit::State);

impl WindowCanvas {
    pub(crate) fn open(screen: &Screen, settings: Settings) -> Result<Self> {
        let mut canvas = Canvas::new(&screen.gpu, screen.format, settings)?;
        canvas.renderer.watch_shaders();
        canvas.shows_devtools = true;
        if puffin::are_scopes_on() {
            canvas.renderer.executor().start_timing(&screen.gpu);
        }
        let (context, scale) = (canvas.interface.clone(), Some(screen.window.scale_factor() as f32));
        Ok(Self(canvas, egui_winit::State::new(context, egui::ViewportId::ROOT, &screen.window, scale, None, None)))
    }
}

pub(crate) struct Game {
    canvas: Canvas,
    interface_input: egui_winit::State,
    presentation: Presentation,
    run: Run,
    playback: Option<Playback>,
    recorder: Option<Recorder>,
    pads: Pads,
    /// For the next tick.
    commands: Vec<Command>,
    clock: TickClock,
    is_paused: bool,
    has_focus: bool,
    was_moving: bool,
    ticks_since_end: u32,
}

impl Game {
    pub(crate) fn new(
        canvas: WindowCanvas,
        run: Run,
        visuals: &Visuals,
        playback: Option<Playback>,
        recorder: Option<Recorder>,
        has_focus: bool,
    ) -> Self {
        Self {
            canvas: canvas.0,
            interface_input: canvas.1,
            presentation: Presentation::new(run.sim(), visuals),
            run,
            playback,
            recorder,
            pads: Pads::open(),
            commands: Vec::new(),
            clock: TickClock::default(),
            is_paused: false,
            has_focus,
            was_moving: false,
            ticks_since_end: 0,
        }
    }

    fn menu(&self) -> Option<Menu> {
        match self.run.sim().view().progress.outcome {
            Outcome::Died if self.ticks_since_end >= LAST_LOOK_TICKS => Some(Menu::Death),
            Outcome::Won if self.ticks_since_end >= LAST_LOOK_TICKS => Some(Menu::Victory),
            _ => self.is_paused.then_some(Menu::Pause),
        }
    }

    /// A broken file changes nothing but the message on the screen.
    pub(crate) fn reload(&mut self, loaded: Result<Loaded, Fault>) {
        self.canvas.devtools.asset_error = loaded.as_ref().err().map(Fault::to_string);
        let Ok(Loaded { assets, level, visuals, .. }) =
            loaded.inspect_err(|fault| log::warn!("nothing was reloaded: {fault}"))
        else {
            return;
        };
        if let Some(before) = self.run.reload(run::setup(&assets, &level, self.run.sim().setup().seed)) {
            self.recorder.iter_mut().for_each(|recorder| recorder.set_aside(&before));
            (self.playback, self.ticks_since_end) = (None, 0);
        }
        self.presentation.reload(self.run.sim(), &visuals);
    }

    pub(crate) fn use_scheme(&mut self, scheme: Scheme) {
        self.presentation.controls.scheme = scheme;
    }

    /// A menu is sent the keys that the pad's buttons stand for.
    fn poll_pads(&mut self) {
        while let Some(event) = self.pads.poll() {
            let is_in_menu = self.menu().is_some();
            let key = match self.presentation.controls.on_pad(event, is_in_menu).filter(|_| self.has_focus) {
                Some(MenuKey::Pause) => return self.is_paused ^= true,
                Some(MenuKey::Back) if is_in_menu => return self.is_paused = false,
                Some(MenuKey::Up) if is_in_menu => egui::Key::ArrowUp,
                Some(MenuKey::Down) if is_in_menu => egui::Key::ArrowDown,
                Some(MenuKey::Accept) if is_in_menu => egui::Key::Enter,
                _ => continue,
            };
            let stroke = |pressed| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Default::default(),
            };
            self.interface_input.egui_input_mut().events.extend([true, false].map(stroke));
        }
    }

    fn play(&mut self, picture_size: UVec2, seconds: f32) {
        // Through the camera of the frame that the player is looking at.
        let camera = self.presentation.camera.camera();
        let pointing = self.presentation.controls.pointing(&camera, picture_size.as_vec2(), self.run.sim());
        self.presentation.hovered = pointing.enemy;
        self.presentation.camera.zoom(self.presentation.controls.take_zoom_steps());
        for _ in 0..self.clock.advance(seconds) {
            if self.menu().is_none() {
                self.tick(pointing);
            }
        }
        self.presentation.advance(self.run.sim(), self.clock.between(), seconds);
    }

    fn tick(&mut self, pointing: Pointing) {
        if let Some(playback) = &mut self.playback {
            if !playback.step(&mut self.run) {
                // The player takes over where the recording ends.
                (self.playback, self.is_paused) = (None, true);
                return;
            }
        } else {
            {
                puffin::profile_scope!("input");
                self.presentation.controls.command(
                    &pointing,
                    |id| self.run.sim().view().actor(id).is_some(),
                    &mut self.commands,
                );
                let is_moving = matches!(self.commands.first(), Some(Command::MoveTo(_)));
                if is_moving && !self.was_moving {
                    self.presentation.effects.mark_destination(pointing.ground, self.run.sim());
                }
                self.was_moving = is_moving;
            }
            self.run.step(&self.commands);
            self.commands.clear();
            self.recorder.iter_mut().for_each(|recorder| recorder.after_tick(&self.run));
        }
        self.presentation.after_tick(self.run.sim());
        let has_ended = self.run.sim().view().progress.outcome != Outcome::Playing && self.playback.is_none();
        self.ticks_since_end = if has_ended { self.ticks_since_end + 1 } else { 0 };
    }

    fn obey(&mut self, choice: Choice) -> Flow {
        match choice {
            Choice::Quit => return Flow::Quit,
            Choice::Resume => {}
            Choice::SwitchScheme => {
                let scheme = &mut self.presentation.controls.scheme;
                *scheme = if *scheme == Scheme::Click { Scheme::Keys } else { Scheme::Click };
                return Flow::Continue;
            }
            Choice::Retry => self.commands.push(Command::Retry),
            Choice::Restart => {
                self.recorder.iter_mut().for_each(|recorder| recorder.set_aside(&self.run));
                (self.run, self.playback) = (self.run.again(self.run.sim().setup().seed.wrapping_add(1)), None);
                self.presentation.restart(self.run.sim());
            }
        }
        (self.is_paused, self.ticks_since_end) = (false, 0);
        Flow::Continue
    }
}

impl App for Game {
    fn event(&mut self, screen: &Screen, event: &WindowEvent) {
        // Whether an event is the interface's is decided below, by what is on the screen.
        let _ = self.interface_input.on_window_event(&screen.window, event);
        match event {
            WindowEvent::KeyboardInput { event: key, is_synthetic: false, .. }
                if key.state.is_pressed() && !key.repeat =>
            {
                self.is_paused ^= key.physical_key == PhysicalKey::Code(KeyCode::Escape);
            }
            &WindowEvent::Focused(has_focus) => {
                self.is_paused |= std::mem::replace(&mut self.has_focus, has_focus) && !has_focus
            }
            _ => {}
        }
        let is_on_hud = matches!(event, WindowEvent::MouseInput { .. }) && self.presentation.hud.is_under_cursor();
        let is_for_tools = self.canvas.devtools.has_the_controls(&self.canvas.interface);
        let is_used = is_on_hud || is_for_tools || self.menu().is_some();
        self.presentation.controls.on_event(event, is_used);
    }

    fn frame(&mut self, screen: &Screen, target: &wgpu::Texture, seconds: f32) -> Result<Flow> {
        let size = UVec2::new(target.width(), target.height());
        self.poll_pads();
        match self.menu() {
            None => self.play(size, seconds),
            Some(_) => self.presentation.controls.release_all(),
        }

        self.canvas.interface.set_zoom_factor(ui::pixels_per_point(size) / screen.window.scale_factor() as f32);
        let (input, menu, sim) = (self.interface_input.take_egui_input(&screen.window), self.menu(), self.run.sim());
        let mut choice = None;
        let (_, output) =
            self.canvas.draw(target, (&mut self.presentation, sim), input, |ui, presentation| match menu {
                Some(menu) => choice = choice.or(menu.show(ui, sim.view(), &presentation.controls)),
                None => presentation.show_hud(ui.ctx(), sim),
            })?;
        self.interface_input.handle_platform_output(&screen.window, output);
        Ok(choice.map_or(Flow::Continue, |choice| self.obey(choice)))
    }

    fn regain(&mut self, screen: &Screen) -> Result<()> {
        WindowCanvas(self.canvas, self.interface_input) =
            WindowCanvas::open(screen, self.canvas.renderer.settings.clone())?;
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.finish(&self.run))
    }
}

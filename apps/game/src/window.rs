//! The game in its window: devices in, and either a level or its loading screen out.

use anyhow::Result;
use asset_load::{Assets, Loaded, Watcher};
use audio::Audio;
use director::{AppRequest, Director, LoadRequest};
use glam::UVec2;
use input::{Button, Controls, KeyboardLayout, MenuKey, PadEvent, Pads, Source};
use options::Setting;
use run::{Playback, Recorder};
use shell::{App, Flow, Pacing, Screen};
use winit::event::WindowEvent;
use winit::window::Window;

use crate::loading::{LoadingScreen, Wait};
use crate::pad_keys;
use crate::play::Session;
use crate::sound::Sound;
use crate::window_graphics::{RenderContext, WindowGraphics};
use crate::window_settings::WindowSettings;

/// A level that has been asked for, and the replay that is to be watched in it.
pub(crate) struct PendingLevel {
    pub(crate) request: LoadRequest,
    pub(crate) playback: Option<Playback>,
}

pub(crate) struct Game {
    assets: Assets,
    settings: WindowSettings,
    director: Director,
    watcher: Watcher,
    pending_level: Option<PendingLevel>,
    /// What the director has asked for. It is kept here, so that it is obeyed even if the GPU is lost in that frame.
    request: Option<AppRequest>,
    /// While the next level loads, this is the one before.
    session: Option<Session>,
    /// There is none before the first frame, and none while a lost GPU is opened again.
    graphics: Option<WindowGraphics>,
    sound: Option<Sound>,
    recorder: Option<Recorder>,
    controls: Controls,
    pads: Pads,
    has_focus: bool,
}

impl Game {
    pub(crate) fn new(
        assets: Assets,
        settings: WindowSettings,
        director: Director,
        first_level: PendingLevel,
        recorder: Option<Recorder>,
    ) -> Result<Self> {
        let mut controls = Controls::default();
        controls.layout = KeyboardLayout::of_system();
        Ok(Self {
            watcher: Watcher::start(&assets, first_level.request.level.clone())?,
            assets,
            settings,
            director,
            pending_level: Some(first_level),
            request: None,
            session: None,
            graphics: None,
            sound: None,
            recorder,
            controls,
            pads: Pads::open(),
            has_focus: false,
        })
    }

    fn context(&mut self) -> Option<&mut RenderContext> {
        self.graphics.as_mut()?.context.as_mut()
    }

    fn is_loading(&self) -> bool {
        self.pending_level.is_some() || self.graphics.as_ref().is_none_or(|graphics| graphics.context.is_none())
    }

    /// Sees to it that pipelines are built or on their way, and hands changed options to whatever takes them.
    fn prepare_frame(&mut self, screen: &Screen) -> Result<()> {
        let options = &self.director.options;
        let has_new_options = self.settings.apply(&screen.window, options);
        if has_new_options {
            self.controls.scheme = options.scheme();
            self.controls.bindings = options.bindings.clone();
        }
        let wanted = || self.settings.for_renderer(screen, options);
        let graphics = match &mut self.graphics {
            Some(graphics) => graphics,
            None => self.graphics.insert(WindowGraphics::start(screen, &self.assets, wanted())?),
        };
        let has_new_context = graphics.poll(screen)?;
        if let Some(context) = &mut graphics.context
            && (has_new_options || has_new_context)
        {
            let wanted = wanted();
            let settings = &mut context.canvas.renderer.settings;
            settings.quality = wanted.quality;
            settings.render_scale = wanted.render_scale;
            settings.frame_budget_ms = wanted.frame_budget_ms;
        }
        Ok(())
    }

    /// Uses a press that binds a button or opens the bag, and returns whether it was one.
    fn take_for_screens(&mut self, source: Source) -> bool {
        if self.director.screens.capture(source, &mut self.director.options) {
            return true;
        }
        let was = self.director.screens.top().cloned();
        // On a screen, the mouse and the menus' own keys come first.
        let is_free = was.is_none() || !source.works_menus();
        if is_free && !self.is_loading() && self.controls.bindings.button_of(source) == Some(Button::Inventory) {
            self.director.toggle_inventory();
        }
        self.director.screens.top() != was.as_ref()
    }

    /// A screen is sent the keys that the pad's buttons stand for.
    fn poll_pads(&mut self) {
        while let Some(event) = self.pads.poll() {
            let is_in_menu = self.director.screens.top().is_some();
            if let PadEvent::Button(button, true) = event {
                let is_used = !self.has_focus || self.take_for_screens(Source::Pad(button));
                if is_used {
                    continue;
                }
            }
            let Some(key) = self.controls.on_pad(event, is_in_menu) else { continue };
            let is_for_screens = self.has_focus && !self.is_loading() && (is_in_menu || key == MenuKey::Pause);
            if is_for_screens && let Some(context) = self.context() {
                context.input.egui_input_mut().events.extend(pad_keys::keystroke(key));
            }
        }
    }

    /// Takes what the watcher has loaded: the level that was asked for, or the same one changed.
    fn receive_level(&mut self) -> Result<()> {
        let Some(context) = self.graphics.as_mut().and_then(|graphics| graphics.context.as_mut()) else {
            return Ok(());
        };
        let Some(loaded) = self.watcher.poll() else { return Ok(()) };
        context.canvas.devtools.asset_error = None;
        match (loaded, self.pending_level.take(), &mut self.session) {
            (Ok(loaded), pending, _) => self.take_level(&loaded, pending),
            (Err(fault), Some(_), None) => return Err(fault.into()),
            (Err(fault), Some(_), Some(session)) => {
                session.is_recorded = false;
                self.director.fail(fault.to_string());
            }
            (Err(fault), None, _) => {
                log::warn!("nothing was reloaded: {fault}");
                context.canvas.devtools.asset_error = Some(fault.to_string());
            }
        }
        Ok(())
    }

    fn take_level(&mut self, loaded: &Loaded, pending: Option<PendingLevel>) {
        let Loaded { assets, visuals, .. } = loaded;
        self.director.reload(assets);
        self.director.screens.dress(presentation::hud_meshes(visuals), &visuals.phrases);
        match &mut self.sound {
            Some(sound) if pending.is_none() => sound.audio.set_bank(visuals.sounds.clone()),
            Some(_) => {}
            None => self.sound = Some(Sound::new(Audio::open(visuals.sounds.clone()))),
        }
        if let Some(pending) = pending {
            self.session = Some(Session::start(loaded, pending, &self.director));
            crate::memory::give_back();
        } else if let Some(session) = &mut self.session {
            session.reload(loaded, self.recorder.as_mut());
        }
    }

    fn obey_request(&mut self) -> Result<Flow> {
        let Some(request) = self.request.take() else { return Ok(Flow::Continue) };
        let Some(session) = &mut self.session else {
            return Ok(Flow::Continue);
        };
        match request {
            AppRequest::Quit => return Ok(Flow::Quit),
            AppRequest::Tick(commands) => session.obey(commands, &mut self.director, self.recorder.as_mut()),
            AppRequest::Load(request) => {
                if let Some(recorder) = self.recorder.as_mut().filter(|_| session.is_recorded) {
                    recorder.set_aside(&session.run);
                }
                self.assets.progress().stage([0.0; 2], 0);
                self.watcher = Watcher::start(&self.assets, request.level.clone())?;
                self.pending_level = Some(PendingLevel { request: *request, playback: None });
            }
        }
        Ok(Flow::Continue)
    }

    fn draw_loading_screen(&mut self, screen: &Screen, target: &wgpu::Texture) {
        let Some(graphics) = &mut self.graphics else { return };
        let wait = Wait {
            level: self.pending_level.as_ref().map(|pending| &pending.request),
            cooking: self.assets.progress().report(),
            is_compiling: graphics.context.is_none(),
        };
        let loading_screen = graphics.loading_screen.get_or_insert_with(|| LoadingScreen::new(screen));
        loading_screen.draw(screen, target, &self.director, &wait);
    }

    /// Plays the ticks that are due and draws them, and notes what the screen on top asks for.
    fn play_and_draw(&mut self, screen: &Screen, target: &wgpu::Texture, seconds: f32) -> Result<()> {
        let Self { director, controls, recorder, request, session: Some(session), graphics: Some(graphics), .. } = self
        else {
            return Ok(());
        };
        let Some(RenderContext { canvas, input }) = &mut graphics.context else { return Ok(()) };
        // The time spent loading is not played.
        let has_just_loaded = graphics.loading_screen.take().is_some();
        let played_seconds = if has_just_loaded { 0.0 } else { seconds };
        let size = UVec2::new(target.width(), target.height());
        if director.screens.top().is_some() {
            controls.release_all();
        }
        let options = &director.options;
        session.presentation.set_comfort(options.share(Setting::Shake), options.share(Setting::Flashes));
        if director.is_running() {
            session.play(director, controls, recorder.as_mut(), size.as_vec2(), played_seconds);
        }
        if let Some(sound) = &mut self.sound {
            sound.frame(session, director, seconds);
        }

        // A screen is laid out to fill the picture, so the player's scale can only shrink it.
        let max_scale = if director.screens.top().is_some() { 1.0 } else { f32::MAX };
        let scale = director.options.share(Setting::UiScale).min(max_scale);
        canvas.interface.set_zoom_factor(ui::pixels_per_point(size, scale) / screen.window.scale_factor() as f32);
        let sim = session.run.sim();
        let show = |ui: &mut egui::Ui, presentation: &mut presentation::Presentation| {
            if director.screens.top().is_none() {
                presentation.show_hud(ui.ctx(), sim, controls);
            }
            // egui may run a frame twice, and a choice must be obeyed once.
            if request.is_none() {
                *request = director.show(ui, sim, controls);
            }
        };
        let interface_input = input.take_egui_input(&screen.window);
        let (_, output) = canvas.draw(target, (&mut session.presentation, sim), interface_input, show)?;
        input.handle_platform_output(&screen.window, output);
        Ok(())
    }
}

impl App for Game {
    fn pacing(&self) -> Pacing {
        Pacing {
            vsync: self.director.options.word(Setting::Vsync) == "on",
            frames_a_second: self.director.options.frame_cap(),
        }
    }

    fn event(&mut self, window: &Window, event: &WindowEvent) {
        self.controls.layout.learn(event);
        if let WindowEvent::Focused(has_focus) = *event {
            if self.has_focus && !has_focus {
                self.director.pause();
                self.settings.confine_cursor(window, false);
            }
            self.has_focus = has_focus;
        }
        let is_for_tools =
            self.context().is_some_and(|context| context.canvas.devtools.has_the_controls(&context.canvas.interface));
        let pressed = Source::pressed_by(event);
        if let Some(source) = pressed {
            let is_used = self.is_loading() || (!is_for_tools && self.take_for_screens(source));
            if is_used {
                return;
            }
        }
        // Whether an event is the interface's is decided below, by what is on the screen.
        if let Some(context) = self.context() {
            _ = context.input.on_window_event(window, event);
        }
        let hud = self.session.as_ref().map(|session| &session.presentation.hud);
        let is_over_hud = hud.zip(self.controls.cursor()).is_some_and(|(hud, cursor)| hud.covers(cursor));
        let is_hud_click = matches!(pressed, Some(Source::Mouse(_))) && is_over_hud;
        self.controls.on_event(event, is_hud_click || is_for_tools || self.director.screens.top().is_some());
    }

    fn frame(&mut self, screen: &Screen, target: &wgpu::Texture, seconds: f32) -> Result<Flow> {
        if self.obey_request()? == Flow::Quit {
            return Ok(Flow::Quit);
        }
        self.has_focus |= screen.window.has_focus();
        self.poll_pads();
        self.prepare_frame(screen)?;
        self.receive_level()?;
        let is_playing = self.has_focus && !self.is_loading() && self.director.screens.top().is_none();
        self.settings.confine_cursor(&screen.window, is_playing);
        if self.is_loading() {
            self.draw_loading_screen(screen, target);
            return Ok(Flow::Continue);
        }
        self.play_and_draw(screen, target, seconds)?;
        self.obey_request()
    }

    fn release_gpu(&mut self) {
        self.graphics = None;
        // The player has seen nothing for a while, and should not come back in the middle of a fight.
        self.director.pause();
    }

    fn may_close(&mut self) -> bool {
        self.director.prepare_to_quit(self.session.as_ref().map(|session| session.run.sim()))
    }

    fn close(&mut self) -> Result<()> {
        // The loop may have ended by an error, with nobody having asked to close the window.
        self.may_close();
        match (&mut self.recorder, &self.session) {
            (Some(recorder), Some(session)) if session.is_recorded => recorder.finish(&session.run),
            _ => Ok(()),
        }
    }
}

//! The game in its window: devices in, and either a level or its loading screen out.

use anyhow::Result;
use asset_load::{Assets, Loaded, Watcher};
use audio::Audio;
use director::{Booking, Director, Errand};
use glam::UVec2;
use input::{Button, Controls, MenuKey, PadEvent, Pads, Source};
use options::Setting;
use renderer::Settings;
use run::{Playback, Recorder};
use shell::{App, Flow, Pacing, Screen};
use winit::event::WindowEvent;
use winit::window::Fullscreen;

use crate::canvas::Canvas;
use crate::graphics::Graphics;
use crate::loading::Loading;
use crate::play::Session;
use crate::sound::Sound;

/// A canvas, and the input of its interface.
struct Easel(Canvas, egui_winit::State);

impl Easel {
    fn open(screen: &Screen, assets: &Assets, settings: Settings) -> Result<Self> {
        let mut canvas = Canvas::new(&screen.gpu, screen.format, assets, settings)?;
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
    assets: Assets,
    graphics: Graphics,
    director: Director,
    watcher: Watcher,
    loading: Option<Loading>,
    /// While the next one loads, it is the one before. The flag says whether it is the player's to record.
    session: Option<(Session, bool)>,
    /// Its pipelines are built while the first level loads.
    easel: Option<Easel>,
    sound: Option<Sound>,
    recorder: Option<Recorder>,
    controls: Controls,
    pads: Pads,
    /// The settings that the window and the renderer were last given.
    applied: Option<options::Options>,
    has_focus: bool,
}

impl Game {
    pub(crate) fn open(
        screen: &Screen,
        (assets, graphics): (Assets, Graphics),
        director: Director,
        first: (Booking, Option<Playback>),
        recorder: Option<Recorder>,
    ) -> Result<Self> {
        let (watcher, loading) = (
            Watcher::start(&assets, first.0.level.clone())?,
            Some(Loading::new(screen, first, assets.progress().clone())),
        );
        let (controls, pads, has_focus) = (Controls::default(), Pads::open(), screen.window.has_focus());
        Ok(Self {
            assets,
            graphics,
            director,
            watcher,
            loading,
            session: None,
            easel: None,
            sound: None,
            recorder,
            controls,
            pads,
            applied: None,
            has_focus,
        })
    }

    /// What the command line gives goes before the player's options.
    fn settings(&self, screen: &Screen) -> Settings {
        let (mut settings, options) = (self.graphics.settings(), &self.director.options);
        let quality = self.graphics.quality.or_else(|| options.word(Setting::Quality).parse().ok());
        settings.quality = quality.unwrap_or_else(|| Settings::quality_for(&screen.gpu));
        settings.render_scale = settings.render_scale.or(options.render_scale());
        settings
    }

    fn apply_options(&mut self, screen: &Screen) {
        let (options, wanted) = (&self.director.options, self.settings(screen));
        if self.applied.as_ref() == Some(options) {
            return;
        }
        let is_fullscreen = options.word(Setting::Window) == "fullscreen";
        if is_fullscreen != screen.window.fullscreen().is_some() {
            screen.window.set_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if let Some(Easel(Canvas { renderer, .. }, _)) = &mut self.easel {
            (renderer.settings.quality, renderer.settings.render_scale) = (wanted.quality, wanted.render_scale);
        }
        (self.controls.scheme, self.controls.bindings, self.applied) =
            (options.scheme(), options.bindings.clone(), Some(options.clone()));
    }

    /// A press that binds a button, or that opens the bag. Returns whether it was one.
    fn takes(&mut self, source: Source) -> bool {
        if self.director.screens.capture(source, &mut self.director.options) {
            return true;
        }
        let was = self.director.screens.top().cloned();
        // On a screen, the mouse and the menus' own keys come first.
        let is_free = was.is_none() || !source.works_menus();
        if is_free && self.loading.is_none() && self.controls.bindings.button_of(source) == Some(Button::Inventory) {
            self.director.toggle_inventory();
        }
        self.director.screens.top() != was.as_ref()
    }

    /// A screen is sent the keys that the pad's buttons stand for.
    fn poll_pads(&mut self) {
        while let Some(event) = self.pads.poll() {
            let (is_in_menu, is_press) =
                (self.director.screens.top().is_some(), matches!(event, PadEvent::Button(_, true)));
            if (is_press && !self.has_focus)
                || matches!(event, PadEvent::Button(button, true) if self.takes(Source::Pad(button)))
            {
                continue;
            }
            let key = match self
                .controls
                .on_pad(event, is_in_menu)
                .filter(|&key| self.has_focus && (is_in_menu || key == MenuKey::Pause))
            {
                Some(MenuKey::Pause | MenuKey::Back) => egui::Key::Escape,
                Some(MenuKey::Up) => egui::Key::ArrowUp,
                Some(MenuKey::Down) => egui::Key::ArrowDown,
                Some(MenuKey::Left) => egui::Key::ArrowLeft,
                Some(MenuKey::Right) => egui::Key::ArrowRight,
                Some(MenuKey::Accept) => egui::Key::Enter,
                Some(MenuKey::Other) => egui::Key::Delete,
                _ => continue,
            };
            let stroke = |pressed| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Default::default(),
            };
            if let Some(Easel(_, input)) = self.easel.as_mut().filter(|_| self.loading.is_none()) {
                input.egui_input_mut().events.extend([true, false].map(stroke));
            }
        }
    }

    /// Takes what the watcher has loaded: the level that was asked for, or the same one changed.
    fn receive(&mut self) -> Result<()> {
        let Some((Easel(canvas, _), loaded)) =
            self.easel.as_mut().and_then(|easel| Some((easel, self.watcher.poll()?)))
        else {
            return Ok(());
        };
        let loading = self.loading.take();
        canvas.devtools.asset_error = loaded.as_ref().err().filter(|_| loading.is_none()).map(ToString::to_string);
        let loaded = match (loaded, &loading) {
            (Ok(loaded), _) => loaded,
            (Err(fault), Some(_)) if self.session.is_none() => return Err(fault.into()),
            (Err(fault), Some(_)) => {
                self.session.iter_mut().for_each(|(_, is_recorded)| *is_recorded = false);
                self.director.fail(fault.to_string());
                return Ok(());
            }
            (Err(fault), None) => {
                log::warn!("nothing was reloaded: {fault}");
                return Ok(());
            }
        };
        let Loaded { assets, visuals, .. } = &loaded;
        self.director.reload(assets);
        self.director.screens.dress(presentation::hud_meshes(visuals), &visuals.phrases);
        match (&mut self.sound, &loading) {
            (Some(sound), None) => sound.audio.set_bank(visuals.sounds.clone()),
            (Some(_), Some(_)) => {}
            (None, _) => self.sound = Some(Sound::new(Audio::open(visuals.sounds.clone()))),
        }
        match (loading, &mut self.session) {
            (Some(Loading { booking, playback, .. }), _) => {
                self.session =
                    Some((Session::start(&loaded, (booking, playback), &self.director), !self.director.is_at_title()));
                crate::memory::give_back();
            }
            (None, Some((session, is_recorded))) => {
                session.reload(&loaded, self.recorder.as_mut().filter(|_| *is_recorded))
            }
            (None, None) => {}
        }
        Ok(())
    }

    fn run_errand(&mut self, screen: &Screen, errand: Errand) -> Result<Flow> {
        let Some((session, is_recorded)) = &mut self.session else { return Ok(Flow::Continue) };
        let recorder = self.recorder.as_mut().filter(|_| *is_recorded);
        match errand {
            Errand::Quit => return Ok(Flow::Quit),
            Errand::Command(command) => session.obey(command, &mut self.director, recorder),
            Errand::Load(booking) => {
                recorder.into_iter().for_each(|recorder| recorder.set_aside(&session.run));
                self.watcher = Watcher::start(&self.assets, booking.level.clone())?;
                self.loading = Some(Loading::new(screen, (*booking, None), self.assets.progress().clone()));
            }
        }
        Ok(Flow::Continue)
    }
}

impl App for Game {
    fn pacing(&self) -> Pacing {
        Pacing {
            vsync: self.director.options.word(Setting::Vsync) == "on",
            frames_a_second: self.director.options.frame_cap(),
        }
    }

    fn event(&mut self, screen: &Screen, event: &WindowEvent) {
        if let &WindowEvent::Focused(has_focus) = event
            && std::mem::replace(&mut self.has_focus, has_focus)
            && !has_focus
        {
            self.director.pause();
        }
        let is_for_tools =
            self.easel.as_ref().is_some_and(|Easel(canvas, _)| canvas.devtools.has_the_controls(&canvas.interface));
        let pressed = Source::pressed_by(event);
        if pressed.is_some_and(|source| self.loading.is_some() || (!is_for_tools && self.takes(source))) {
            return;
        }
        // Whether an event is the interface's is decided below, by what is on the screen.
        self.easel.iter_mut().for_each(|Easel(_, input)| _ = input.on_window_event(&screen.window, event));
        let is_on_hud = matches!(pressed, Some(Source::Mouse(_)))
            && self.session.as_ref().is_some_and(|(session, _)| session.presentation.hud.is_under_cursor());
        self.controls.on_event(event, is_on_hud || is_for_tools || self.director.screens.top().is_some());
    }

    fn frame(&mut self, screen: &Screen, target: &wgpu::Texture, seconds: f32) -> Result<Flow> {
        self.poll_pads();
        if self.easel.is_none() && self.loading.as_ref().is_none_or(Loading::has_been_shown) {
            self.easel = Some(Easel::open(screen, &self.assets, self.settings(screen))?);
        }
        self.apply_options(screen);
        let was_loading = self.loading.is_some();
        self.receive()?;
        let Self { director, controls, recorder, .. } = self;
        let (None, Some((session, is_recorded)), Some(Easel(canvas, input))) =
            (&self.loading, &mut self.session, &mut self.easel)
        else {
            self.loading.iter_mut().for_each(|loading| loading.frame(screen, target, director));
            return Ok(Flow::Continue);
        };
        let (size, is_in_menu) = (UVec2::new(target.width(), target.height()), director.screens.top().is_some());
        if is_in_menu {
            controls.release_all();
        }
        session
            .presentation
            .set_comfort(director.options.share(Setting::Shake), director.options.share(Setting::Flashes));
        if director.is_running() {
            session.play(
                director,
                controls,
                recorder.as_mut().filter(|_| *is_recorded),
                (size.as_vec2(), if was_loading { 0.0 } else { seconds }),
            );
        }
        self.sound.iter_mut().for_each(|sound| sound.frame(session, director, seconds));

        // A screen is laid out to fill the picture, so the player's scale can only shrink it.
        let scale =
            director.options.share(Setting::UiScale).min(if director.screens.top().is_some() { 1.0 } else { f32::MAX });
        canvas.interface.set_zoom_factor(ui::pixels_per_point(size, scale) / screen.window.scale_factor() as f32);
        let (sim, mut errand) = (session.run.sim(), None);
        let (_, output) = canvas.draw(
            target,
            (&mut session.presentation, sim),
            input.take_egui_input(&screen.window),
            |ui, presentation| {
                if director.screens.top().is_none() {
                    presentation.show_hud(ui.ctx(), sim, controls);
                }
                errand = errand.take().or_else(|| director.show(ui, sim, controls.uses_pad()));
            },
        )?;
        input.handle_platform_output(&screen.window, output);
        errand.map_or(Ok(Flow::Continue), |errand| self.run_errand(screen, errand))
    }

    fn regain(&mut self, screen: &Screen) -> Result<()> {
        self.loading.iter_mut().for_each(|loading| loading.regain(screen));
        let settings = self.easel.take().map(|Easel(canvas, _)| canvas.renderer.settings.clone());
        self.easel = settings.map(|settings| Easel::open(screen, &self.assets, settings)).transpose()?;
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        self.director.keep_options();
        let played = self.session.as_ref().filter(|(_, is_recorded)| *is_recorded);
        self.recorder.as_mut().zip(played).map_or(Ok(()), |(recorder, (session, _))| recorder.finish(&session.run))
    }
}

//! Playing the level, or a replay, on a timeline. It never touches the scene.

use std::path::PathBuf;
use std::sync::Arc;

use asset_load::{Assets, LoadedLevel, Visuals};
use camera::FollowCamera;
use determinism::TICK_SECONDS;
use draw_list::{Camera, DrawList};
use egui::{Pos2, Rect, Slider, Ui, pos2};
use geometry::plan;
use glam::{UVec2, Vec2, Vec3};
use input::{Controls, KeyboardLayout};
use oven::{Dish, Job};
use presentation::Presentation;
use run::Playback;
use shell::TickClock;
use sim::{Outcome, Sim};
use source_text::Fault;
use viewport::{Overlay, Picture, Studio, View};
use winit::event::WindowEvent;

use crate::chooser::Purpose;
use crate::desk::Desk;
use crate::tabs::Tab;
use crate::timeline::Timeline;

/// What is to be played once it is ready.
pub(crate) enum Wish {
    /// From the start, or from near a point.
    Play(Option<Vec3>),
    Replay(Job<(Playback, LoadedLevel, Visuals)>),
}

impl Wish {
    pub(crate) fn replay(assets: &Assets, file: PathBuf) -> Self {
        let assets = assets.clone();
        Self::Replay(Job::start("load a replay", move || {
            let playback = Playback::read(&file).map_err(|error| Fault::new(format!("{error:#}")))?;
            let level = assets.level(playback.level())?;
            assets.visuals(&level).map(|visuals| (playback, level, visuals))
        }))
    }
}

pub(crate) struct Play {
    pub(crate) timeline: Timeline,
    pub(crate) is_paused: bool,
    pub(crate) inspector: devtools::Inspector,
    /// It changes whenever the picture does.
    pub(crate) version: u64,
    presentation: Presentation,
    clock: TickClock,
    controls: Controls,
    /// Where the Game tab's picture is in the window while it can be played in, and the cursor, in pixels.
    frame: Option<Rect>,
    cursor: Pos2,
    size: Vec2,
    picture: Picture<(u64, Option<Vec2>)>,
}

impl Play {
    fn new(timeline: Timeline, visuals: &Visuals, is_paused: bool) -> Self {
        let (presentation, (inspector, clock, picture)) =
            (Presentation::new(timeline.sim(), visuals), Default::default());
        let mut controls = Controls::default();
        controls.layout = KeyboardLayout::of_system();
        Self {
            timeline,
            is_paused,
            inspector,
            version: 0,
            presentation,
            clock,
            controls,
            frame: None,
            cursor: Pos2::ZERO,
            size: Vec2::ONE,
            picture,
        }
    }

    fn of_dish(dish: &Dish, from: Option<Vec3>) -> Self {
        let mut setup = run::setup(&dish.assets, &dish.level, 1);
        if let Some(found) = from.and_then(|from| setup.navmesh().locate(from, f32::INFINITY)) {
            Arc::make_mut(&mut setup.level).start.at =
                plan::of(dish.level.roadmap().mesh().slide(found, Vec2::ZERO, 0.5).position);
        }
        Self::new(Timeline::new(Sim::new(setup)), &dish.visuals, false)
    }

    /// A click counts by where it fell, however slow the frame.
    pub(crate) fn on_event(&mut self, event: &WindowEvent) {
        if let WindowEvent::CursorMoved { position, .. } = event {
            self.cursor = pos2(position.x as f32, position.y as f32);
        }
        self.controls.layout.learn(event);
        let inside = self.cursor - self.frame.map_or(Pos2::ZERO, |frame| frame.min);
        let inside = Vec2::new(inside.x, inside.y);
        let is_over_picture = self.frame.is_some_and(|frame| frame.contains(self.cursor));
        let is_hud_click = matches!(event, WindowEvent::MouseInput { .. }) && self.presentation.hud.covers(inside);
        self.controls.on_event(event, self.is_paused || !is_over_picture || is_hud_click);
        self.controls.point_at(inside);
    }

    /// One tick, and then it stands still.
    pub(crate) fn step(&mut self) {
        self.tick();
        self.presentation.advance(self.timeline.sim(), 1.0, TICK_SECONDS);
        (self.is_paused, self.version) = (true, self.version + 1);
    }

    fn tick(&mut self) {
        let (Self { timeline, presentation, controls, size, .. }, mut commands) = (self, Vec::new());
        timeline.step(|sim| {
            let pointing = controls.pointing(&presentation.camera.camera(), *size, sim);
            presentation.hovered = pointing.enemy;
            controls.command(&pointing, |id| sim.view().actor(id).is_some(), &mut commands);
            commands
        });
        presentation.after_tick(timeline.sim());
    }

    /// It pauses at the end of what was recorded, and when the level is won or lost.
    pub(crate) fn advance(&mut self, seconds: f32) {
        self.frame = None;
        if self.is_paused {
            return;
        }
        let is_on = |play: &Self| play.timeline.sim().view().progress.outcome == Outcome::Playing;
        for _ in 0..self.clock.advance(seconds) {
            let (was_on, was_recorded) = (is_on(self), self.timeline.now() < self.timeline.end());
            self.tick();
            self.is_paused =
                if was_recorded { self.timeline.now() == self.timeline.end() } else { was_on && !is_on(self) };
            if self.is_paused {
                break;
            }
        }
        self.presentation.camera.zoom(self.controls.take_zoom_steps());
        self.presentation.advance(self.timeline.sim(), self.clock.between(), seconds);
        self.version += 1;
    }

    fn seek(&mut self, tick: usize) {
        self.timeline.seek(tick);
        self.presentation.restart(self.timeline.sim());
        (self.is_paused, self.version) = (true, self.version + 1);
    }

    pub(crate) fn picture(&mut self, lens: Option<Camera>, size: UVec2) -> &DrawList {
        self.presentation.lens = lens;
        self.presentation.extract(self.timeline.sim(), size);
        self.presentation.draw_list()
    }

    /// Chooses the creature nearest a ray for the inspector.
    pub(crate) fn pick(&mut self, ray: &geometry::Ray) {
        let (sim, rules) = (self.timeline.sim(), &self.timeline.sim().setup().rules);
        let off = |actor: &sim::Actor| {
            ray.distance_to_segment(actor.position, actor.position + Vec3::Y * rules[actor.kind].height.0)
                - rules[actor.kind].radius.0
        };
        let nearest =
            sim.view().actors.iter().filter(|actor| off(actor) < 0.5).min_by(|a, b| off(a).total_cmp(&off(b)));
        self.inspector.selected = nearest.map(|actor| actor.id).or(self.inspector.selected);
    }

    pub(crate) fn mark_inspected(&self, overlay: &Overlay) {
        let sim = self.timeline.sim();
        if let Some(actor) = self.inspector.selected.and_then(|id| sim.view().actor(id)) {
            overlay.circle(
                actor.position,
                sim.setup().rules[actor.kind].radius.0 + 0.2,
                egui::Stroke::new(2.0, crate::look::ACCENT),
            );
        }
    }
}

impl Desk {
    pub(crate) fn grant_wish(&mut self) {
        let play = match &mut self.wish {
            None => return,
            Some(Wish::Play(from)) => self.kitchen.fresh(&self.scene).map(|dish| {
                dish.map(|dish| Play::of_dish(dish, *from))
                    .ok_or_else(|| Fault::new("The level cannot be played until its problem is mended"))
            }),
            Some(Wish::Replay(job)) => job.poll().map(|loaded| {
                let (playback, level, visuals) = loaded?;
                let run = playback.start(&self.assets, &level);
                Ok(Play::new(Timeline::of_replay(run.into_sim(), playback.replay()), &visuals, true))
            }),
        };
        if let Some(play) = play {
            self.wish = None;
            [Tab::Game, Tab::Timeline, Tab::Inspector]
                .into_iter()
                .filter(|_| play.is_ok())
                .for_each(|tab| self.raise(tab));
            let done = play.map(|play| self.play = Some(play));
            self.report(done);
        }
    }

    pub(crate) fn stop(&mut self) {
        (self.play, self.wish) = (None, None);
        [Tab::Scene, Tab::Assets].into_iter().for_each(|tab| self.raise(tab));
    }
}

/// Through the game's camera: the play, or else the place that the editor's camera looks at.
pub(crate) fn show_game(ui: &mut Ui, desk: &mut Desk, studio: &mut dyn Studio) {
    let (picture, size) = viewport::reserve(ui, "Game view");
    let Some(play) = &mut desk.play else {
        let lens = FollowCamera::new(desk.scene.ground_at(plan::of(desk.view.orbit.focus))).camera();
        let wanted = ((desk.kitchen.version, lens), size);
        return desk.view.game_picture.show(ui, picture.rect, wanted, || {
            studio.draw(View::Game, desk.kitchen.picture(&desk.scene, lens, size)?, size)
        });
    };
    let cursor = picture
        .hover_pos()
        .or(picture.interact_pointer_pos())
        .map(|at| (at - picture.rect.min) * ui.pixels_per_point())
        .map(|at| Vec2::new(at.x, at.y));
    let is_covered = desk.dialog.is_some() || ui.ctx().any_popup_open() || ui.ctx().text_edit_focused();
    (play.frame, play.size) = ((!is_covered).then(|| picture.rect * ui.pixels_per_point()), size.as_vec2());
    let mut shown = std::mem::take(&mut play.picture);
    shown.show(ui, picture.rect, ((play.version, cursor.filter(|_| !play.is_paused)), size), || {
        play.picture(None, size);
        studio.letter(View::Game, size, cursor, &mut |context| {
            play.presentation.show_hud(context, play.timeline.sim(), &play.controls)
        });
        studio.draw(View::Game, play.presentation.draw_list(), size)
    });
    play.picture = shown;
    if play.is_paused {
        let overlay = Overlay::new(ui, picture.rect, play.presentation.camera.camera());
        picture
            .interact_pointer_pos()
            .filter(|_| picture.clicked())
            .into_iter()
            .for_each(|at| play.pick(&overlay.ray(at)));
        play.mark_inspected(&overlay);
    }
}

pub(crate) fn show_timeline(ui: &mut Ui, desk: &mut Desk) {
    let Some(play) = &mut desk.play else {
        ui.weak("Play the level, and then drag here to go back through what happened.");
        return if ui.button("Open a replay").clicked() {
            desk.choose(Purpose::Replay)
        };
    };
    let (mut tick, end) = (play.timeline.now(), play.timeline.end());
    ui.spacing_mut().slider_width = (ui.available_width() - 120.0).max(60.0);
    let mut is_moved =
        ui.add(Slider::new(&mut tick, 0..=end).text("tick").trailing_fill(true).smart_aim(false)).changed();
    ui.horizontal(|ui| {
        if ui.add_enabled(tick > 0, egui::Button::new("Step back")).clicked() {
            (tick, is_moved) = (tick - 1, true);
        }
        if ui
            .add_enabled(tick < end, egui::Button::new("Take over"))
            .on_hover_text("Forget what came after, and play on")
            .clicked()
        {
            play.timeline.cut();
            play.is_paused = false;
        }
        let (progress, seconds) =
            (&play.timeline.sim().view().progress, [tick, end].map(|tick| tick as f32 * TICK_SECONDS));
        ui.label(format!("{:.2} of {:.2} s; {} kills; {:?}", seconds[0], seconds[1], progress.kills, progress.outcome));
    });
    if is_moved {
        play.seek(tick);
    }
}

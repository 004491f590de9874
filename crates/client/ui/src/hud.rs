use std::sync::Arc;

use determinism::{StableId, TICK_SECONDS};
use draw_list::Camera;
use egui::{Align2, Painter, Pos2, Rect, pos2, vec2};
use glam::{Vec2, Vec3};
use model::Mesh;
use rules::CreatureKind;
use sim::Sim;

use crate::art::Art;
use crate::boss::BossBar;
use crate::numbers::Numbers;
use crate::theme::{self, ASH, GOLD, PARCHMENT, fitted};
use crate::{bar, text};

const TITLE_SECONDS: f32 = 4.0;
const CONTROLS_SECONDS: f32 = 11.0;
/// The share of her health by which the globe's trail drains in a tick.
const TRAIL_DRAIN: f32 = 0.002;

/// What the HUD is told of one frame.
pub struct HudFrame<'a> {
    pub sim: &'a Sim,
    pub controls: &'a input::Controls,
    pub camera: Camera,
    pub seconds: f32,
    pub hovered: Option<StableId>,
    /// Where a creature is drawn.
    pub position_of: &'a dyn Fn(StableId) -> Option<Vec3>,
}

/// What is always on the screen in play.
pub struct Hud {
    art: Art,
    numbers: Numbers,
    boss: BossBar,
    trailing_health: f32,
    is_under_cursor: bool,
}

impl Hud {
    /// `meshes` are its frames and icons, by their names within `hud/`.
    pub fn new<'a>(meshes: impl Iterator<Item = (&'a str, Arc<Mesh>)>) -> Self {
        Self {
            art: Art::new(meshes),
            numbers: Numbers::default(),
            boss: BossBar::default(),
            trailing_health: 0.0,
            is_under_cursor: false,
        }
    }

    /// Forgets the run that it showed.
    pub fn restart(&mut self) {
        (self.numbers, self.boss, self.trailing_health) = Default::default();
    }

    pub fn after_tick(&mut self, sim: &Sim) {
        let (view, rules) = (sim.view(), &sim.setup().rules);
        let now = view.tick as f32 * TICK_SECONDS;
        self.trailing_health =
            view.hero().health.max(self.trailing_health - rules[CreatureKind::HERO].health.0 * TRAIL_DRAIN);
        self.numbers.after_tick(sim, now);
        self.boss.after_tick(sim, now);
    }

    /// Whether a click now would be the HUD's, and not the world's.
    pub fn is_under_cursor(&self) -> bool {
        self.is_under_cursor
    }

    pub fn show(&mut self, context: &egui::Context, frame: &HudFrame<'_>) {
        puffin::profile_scope!("hud");
        let (painter, screen) = (&context.layer_painter(egui::LayerId::background()), context.content_rect());
        let on_screen = |point: Vec3| {
            frame.camera.pixel_of(point, Vec2::new(screen.width(), screen.height())).map(|at| pos2(at.x, at.y))
        };
        show_enemy_health(painter, screen, frame, on_screen);
        self.numbers.show(painter, frame, on_screen);
        self.boss.show(painter, &mut self.art, screen, frame.sim, frame.seconds);
        show_objective(painter, &mut self.art, screen, frame, on_screen);
        if !self.boss.is_shown() {
            show_opening(painter, screen, frame);
        }
        let covered = bar::show(painter, &mut self.art, screen, frame, self.trailing_health);
        self.is_under_cursor =
            context.pointer_hover_pos().is_some_and(|cursor| covered.iter().any(|rect| rect.contains(cursor)));
    }
}

fn show_enemy_health(painter: &Painter, screen: Rect, frame: &HudFrame<'_>, on_screen: impl Fn(Vec3) -> Option<Pos2>) {
    let rules = &*frame.sim.setup().rules;
    let drop = if frame.sim.view().boss(rules).is_some() { 118.0 } else { 30.0 };
    for enemy in frame.sim.view().enemies().iter().filter(|enemy| rules.boss(enemy.kind).is_none()) {
        let creature = &rules[enemy.kind];
        let share = enemy.health / creature.health.0;
        if share < 1.0
            && let Some(head) =
                (frame.position_of)(enemy.id).and_then(|feet| on_screen(feet + Vec3::Y * creature.height.0))
        {
            theme::health_bar(painter, Rect::from_center_size(head - vec2(0.0, 20.0), vec2(26.0, 2.0)), share);
        }
        if frame.hovered == Some(enemy.id) {
            let plate = Rect::from_center_size(screen.center_top() + vec2(0.0, drop), vec2(220.0, 24.0));
            theme::plate(painter, plate, 4.0, theme::SOOT, GOLD);
            theme::health_bar(painter, plate.shrink(4.0), share);
            theme::capitals(painter, plate.center(), Align2::CENTER_CENTER, &creature.title, 13.0, PARCHMENT);
        }
    }
}

fn show_objective(
    painter: &Painter,
    art: &mut Art,
    screen: Rect,
    frame: &HudFrame<'_>,
    on_screen: impl Fn(Vec3) -> Option<Pos2>,
) {
    let (level, view) = (&frame.sim.setup().level, frame.sim.view());
    art.paint(painter, "plaque", screen.right_top());
    // The middle of the plaque's field.
    let middle = screen.right_top() + vec2(-188.0, 46.0);
    theme::capitals(
        painter,
        middle - vec2(0.0, 17.0),
        Align2::CENTER_CENTER,
        &level.title,
        fitted(&level.title, 14.0, 21),
        GOLD,
    );
    theme::label(
        painter,
        middle + vec2(0.0, 2.0),
        Align2::CENTER_CENTER,
        &level.objective,
        fitted(&level.objective, 15.0, 32),
        PARCHMENT,
    );

    let hero = view.hero().position;
    let to_exit = Vec3::new(level.exit.at.x - hero.x, 0.0, level.exit.at.y - hero.z);
    let is_near = to_exit.length() < 16.0;
    let status = if is_near { text::guards_left(view.progress.guards_left) } else { text::slain(view.progress.kills) };
    theme::label(painter, middle + vec2(0.0, 19.0), Align2::CENTER_CENTER, &status, 13.0, ASH);

    // A needle that points to the exit.
    if let (Some(from), Some(to)) = (on_screen(hero), on_screen(hero + to_exit.normalize_or_zero())) {
        let (hub, along) = (screen.right_top() + vec2(-46.0, 46.0), (to - from).normalized());
        for (side, colour) in [(along.rot90(), GOLD), (-along.rot90(), theme::DARK_GOLD)] {
            let blade = vec![hub + along * 19.0, hub - along * 12.0 + side * 8.0, hub - along * 6.0];
            painter.add(egui::Shape::convex_polygon(blade, colour, egui::Stroke::NONE));
        }
    }
}

/// The level's name, and the controls, for the first moments.
fn show_opening(painter: &Painter, screen: Rect, frame: &HudFrame<'_>) {
    if frame.seconds < TITLE_SECONDS {
        let (at, colour) =
            (screen.center_top() + vec2(0.0, 170.0), GOLD.gamma_multiply((TITLE_SECONDS - frame.seconds).min(1.0)));
        theme::capitals(painter, at, Align2::CENTER_BOTTOM, &frame.sim.setup().level.title, 34.0, colour);
        theme::rule(painter, at + vec2(0.0, 8.0), 260.0, colour);
    }
    if frame.seconds < CONTROLS_SECONDS {
        crate::menu::show_controls(
            painter,
            screen.left_bottom() + vec2(90.0, -240.0),
            frame.controls,
            (CONTROLS_SECONDS - frame.seconds).min(1.0),
        );
    }
}

use std::sync::Arc;

use determinism::{StableId, TICK_SECONDS};
use draw_list::Camera;
use egui::{Align2, Painter, Pos2, Rect, pos2, vec2};
use glam::{Vec2, Vec3};
use model::Mesh;
use phrases::Phrases;
use rules::CreatureKind;
use sim::Sim;

use crate::art::Art;
use crate::batch::Batch;
use crate::boss::BossBar;
use crate::numbers::Numbers;
use crate::story::Story;
use crate::theme::{self, ASH, GOLD, PARCHMENT, fitted};
use crate::{bar, loot, minimap};

const TICKS_BETWEEN_GOALS: u64 = 30;
/// The corners of the model `hud/plaque`, from the picture's top right.
const PLAQUE: [egui::Vec2; 2] = [vec2(-328.0, 6.0), vec2(-4.0, 86.0)];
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
    story: Story,
    phrases: Arc<Phrases>,
    /// Where the needle points. It is found again now and then.
    goal: Option<Vec3>,
    trailing_health: f32,
    /// The panels of the latest frame, and its items' labels with where each item lies, in points.
    panels: Vec<Rect>,
    labels: Vec<(Rect, Vec3)>,
    pixels_per_point: f32,
}

impl Hud {
    /// `meshes` are its frames and icons, by their names within `hud/`.
    pub fn new<'a>(meshes: impl Iterator<Item = (&'a str, Arc<Mesh>)>, phrases: &Arc<Phrases>) -> Self {
        Self {
            art: Art::new(meshes),
            numbers: Numbers::default(),
            boss: BossBar::default(),
            story: Story::default(),
            phrases: Arc::clone(phrases),
            goal: None,
            trailing_health: 0.0,
            panels: Vec::new(),
            labels: Vec::new(),
            pixels_per_point: 1.0,
        }
    }

    /// Forgets the run that it showed.
    pub fn restart(&mut self) {
        (self.numbers, self.boss, self.story, self.goal, self.trailing_health) = Default::default();
    }

    pub fn after_tick(&mut self, sim: &Sim) {
        let view = sim.view();
        let now = view.tick as f32 * TICK_SECONDS;
        self.trailing_health =
            view.hero().health.max(self.trailing_health - sim.setup().full_health(CreatureKind::HERO) * TRAIL_DRAIN);
        self.numbers.after_tick(sim, now);
        self.boss.after_tick(sim, now);
        self.story.after_tick(sim, now, &self.phrases);
        self.goal.take_if(|_| view.tick.is_multiple_of(TICKS_BETWEEN_GOALS));
    }

    fn point_of(&self, pixel: Vec2) -> Pos2 {
        pos2(pixel.x, pixel.y) / self.pixels_per_point
    }

    /// Returns where the item lies whose label is at a pixel of the latest frame.
    pub fn label_at(&self, pixel: Vec2) -> Option<Vec3> {
        self.labels.iter().find(|(rect, _)| rect.contains(self.point_of(pixel))).map(|&(_, item)| item)
    }

    /// Tells whether a click on a pixel of the latest frame is the HUD's, and not the world's. Ask with the cursor's
    /// place at the click, since it may have come there after that frame was drawn.
    pub fn covers(&self, pixel: Vec2) -> bool {
        self.panels.iter().any(|rect| rect.contains(self.point_of(pixel)))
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
        let hero = frame.sim.view().hero().position;
        let goal = *self.goal.get_or_insert_with(|| frame.sim.next_goal(false).at);
        let toward = hero + (goal - hero).with_y(0.0).normalize_or_zero();
        let needle = on_screen(hero).zip(on_screen(toward)).map(|(from, to)| (to - from).normalized());
        let cursor = context.pointer_hover_pos();
        self.pixels_per_point = context.pixels_per_point();
        self.labels.clear();
        self.panels.clear();
        loot::show(painter, frame, cursor, on_screen, &mut self.labels);
        self.panels.push(show_objective(painter, &mut self.art, screen, (frame, &self.phrases), needle));
        self.panels.push(show_souls(painter, &mut self.art, screen, frame.sim.view().gear.souls));
        self.panels.push(minimap::show(painter, screen, frame, goal));
        if !self.boss.is_naming(frame.seconds) {
            self.story.show(painter, screen, frame, &self.phrases);
        }
        self.panels.extend(bar::show(painter, &mut self.art, screen, frame, self.trailing_health));
    }
}

fn show_enemy_health(painter: &Painter, screen: Rect, frame: &HudFrame<'_>, on_screen: impl Fn(Vec3) -> Option<Pos2>) {
    let rules = &*frame.sim.setup().rules;
    let drop = if frame.sim.view().boss(rules).is_some() { 118.0 } else { 30.0 };
    // The bars go under the plate.
    let (mut bars, place) = (Batch::new(painter), painter.add(egui::Shape::Noop));
    for enemy in frame.sim.view().enemies().iter().filter(|enemy| rules.boss(enemy.kind).is_none()) {
        let creature = &rules[enemy.kind];
        let share = enemy.health / creature.health.0;
        if share < 1.0
            && let Some(head) =
                (frame.position_of)(enemy.id).and_then(|feet| on_screen(feet + Vec3::Y * creature.height.0))
        {
            bars.health_bar(Rect::from_center_size(head - vec2(0.0, 20.0), vec2(26.0, 2.0)), share);
        }
        if frame.hovered == Some(enemy.id) {
            let plate = Rect::from_center_size(screen.center_top() + vec2(0.0, drop), vec2(220.0, 24.0));
            theme::plate(painter, plate, 4.0, theme::SOOT, GOLD);
            theme::health_bar(painter, plate.shrink(4.0), share);
            theme::capitals(painter, plate.center(), Align2::CENTER_CENTER, &creature.title, 13.0, PARCHMENT);
        }
    }
    painter.set(place, bars);
}

/// Returns what it covers.
fn show_objective(
    painter: &Painter,
    art: &mut Art,
    screen: Rect,
    (frame, phrases): (&HudFrame<'_>, &Phrases),
    needle: Option<egui::Vec2>,
) -> Rect {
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
    let objective = view.story.objective(level);
    theme::label(
        painter,
        middle + vec2(0.0, 2.0),
        Align2::CENTER_CENTER,
        objective,
        fitted(objective, 15.0, 26),
        PARCHMENT,
    );
    let status =
        match (level.exit.at.distance(geometry::plan::of(view.hero().position)) < 12.0, view.progress.guards_left) {
            (false, _) => phrases.fill("hud.slain", &[&view.progress.kills]),
            (true, 0) => phrases.get("hud.open").to_owned(),
            (true, _) => phrases.get("hud.barred").to_owned(),
        };
    theme::label(painter, middle + vec2(0.0, 19.0), Align2::CENTER_CENTER, &status, 13.0, ASH);

    if let Some(along) = needle {
        let hub = screen.right_top() + vec2(-46.0, 46.0);
        for (side, colour) in [(along.rot90(), GOLD), (-along.rot90(), theme::DARK_GOLD)] {
            let blade = vec![hub + along * 19.0, hub - along * 12.0 + side * 8.0, hub - along * 6.0];
            painter.add(egui::Shape::convex_polygon(blade, colour, egui::Stroke::NONE));
        }
    }
    Rect::from_min_max(screen.right_top() + PLAQUE[0], screen.right_top() + PLAQUE[1])
}

/// Returns what it covers.
fn show_souls(painter: &Painter, art: &mut Art, screen: Rect, souls: u32) -> Rect {
    let plate = Rect::from_min_size(screen.left_top() + vec2(16.0, 20.0), vec2(112.0, 30.0));
    theme::plate(painter, plate, 7.0, theme::IRON, GOLD);
    art.paint(painter, "item-soul", plate.left_center() + vec2(20.0, -3.0));
    theme::label(
        painter,
        plate.right_center() - vec2(12.0, 0.0),
        Align2::RIGHT_CENTER,
        &souls.to_string(),
        18.0,
        PARCHMENT,
    );
    plate
}

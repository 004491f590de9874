//! From events and fittings to flames, sparks, trails and light.
//!
//! Each effect is a pure function of its seed and age, so nothing starts when it is first looked at.

mod bursts;
mod fire;
mod staging;
mod traces;

use asset_load::{Fire, Visuals};
use bursts::{Burst, Look};
use determinism::{Rng, TICK_SECONDS};
use draw_list::{DecalKind, DrawList, GroundMark, Light, Sprite, SpriteShape};
use geometry::{Frustum, Sector, plan};
use glam::{Vec2, Vec3};
use rules::{CreatureKind, Trail};
use sim::{Event, Sim};
use staging::Staging;
use traces::Traces;

const HERO_LIGHT: Vec3 = Vec3::new(6.0, 4.8, 3.4);
const BLOOD_STAIN: Vec3 = Vec3::new(0.22, 0.006, 0.008);
const GRAVE_STAIN: Vec3 = Vec3::new(0.02, 0.016, 0.012);
const HOT_CRACKS: Vec3 = Vec3::new(9.0, 3.6, 0.8);
const EXIT_GLOW: Vec3 = Vec3::new(0.35, 0.8, 1.5);

pub struct Effects {
    /// In the world's space.
    fires: Vec<Fire>,
    staging: Staging,
    traces: Traces,
    exit: Vec3,
    bursts: Vec<Burst>,
}

impl Effects {
    pub fn new(sim: &Sim, visuals: &Visuals) -> Self {
        let mut fires = Vec::new();
        for prop in &visuals.props {
            let (fittings, place) = (&visuals.models[&prop.model].fittings, prop.world_from_model);
            let scale = place.matrix3.y_axis.length();
            fires.extend(fittings.fires.iter().cloned().map(|mut fire| {
                (fire.position, fire.radius_m, fire.height_m) =
                    (place.transform_point3(fire.position), fire.radius_m * scale, fire.height_m * scale);
                fire
            }));
        }
        let (staging, exit) = (Staging::new(&sim.setup().level, visuals), visuals.ground_at(sim.setup().level.exit.at));
        Self { fires, staging, traces: Traces::default(), exit, bursts: Vec::new() }
    }

    /// Ends whatever events have started.
    pub fn clear(&mut self) {
        (self.bursts, self.traces) = Default::default();
    }

    pub fn after_tick(&mut self, sim: &Sim) {
        let (view, rules) = (sim.view(), &sim.setup().rules);
        let now = view.tick as f32 * TICK_SECONDS;
        self.bursts.retain(|burst| !burst.is_over(now));
        for (index, event) in (0..).zip(sim.events()) {
            match *event {
                Event::Hurt { kind: CreatureKind::HERO, at, direction, .. } => {
                    self.traces.leave(DecalKind::Stain, at + plan::lift(direction * 0.4, 0.0), 0.65, BLOOD_STAIN, now);
                }
                Event::Died { at, kind, .. } => {
                    self.traces.leave(DecalKind::Stain, at, rules[kind].radius.0 * 2.4, GRAVE_STAIN, now)
                }
                Event::Struck { by, ability, shape, y }
                    if by == view.hero().id
                        && rules[ability].strike.is_some_and(|strike| strike.trail == Trail::Downward) =>
                {
                    self.traces.leave(DecalKind::Scorch, bursts::impact_of(shape, y), 1.1, HOT_CRACKS, now);
                }
                _ => {}
            }
            let (at, look) = match *event {
                Event::Struck { by, ability, shape, y } => {
                    let Some(strike) = rules[ability].strike else { continue };
                    (
                        plan::lift(shape.apex, y),
                        Look::Swing { shape, trail: strike.trail, is_hero: by == view.hero().id },
                    )
                }
                Event::Hurt { kind, at, direction, is_heavy, .. } => (
                    at + Vec3::Y * rules[kind].height.0 * 0.6,
                    Look::Hit { direction, is_heavy, is_hero: kind == CreatureKind::HERO },
                ),
                Event::Died { at, .. } => (at, Look::Dust { size_m: 1.0 }),
                Event::Restarted => {
                    self.clear();
                    continue;
                }
                _ => continue,
            };
            self.bursts.push(Burst::new(look, at, now, Rng::new(view.tick, "burst").fork(index)));
        }
        let dashing = view
            .actors
            .iter()
            .filter_map(|actor| Some((actor, actor.cast.filter(|cast| cast.dash_speed(rules).is_some())?)));
        self.bursts.extend(dashing.map(|(actor, cast)| {
            Burst::new(Look::Streak { direction: cast.aim }, actor.position, now, Rng::new(view.tick, "dash"))
        }));
    }

    /// Shows where the player has sent the hero.
    pub fn mark_destination(&mut self, at: Vec3, sim: &Sim) {
        self.bursts.push(Burst::new(Look::Ping, at, sim.view().tick as f32 * TICK_SECONDS, Rng::new(0, "")));
    }

    /// Adds to `list`, whose camera and time are set. `frustum` is that of its camera, and `aspect` its width over its height.
    pub fn draw(&self, list: &mut DrawList, frustum: &Frustum, sim: &Sim, hero: Vec3, aspect: f32) {
        puffin::profile_scope!("effects");
        self.staging.draw(list, aspect);
        self.traces.draw(list);
        for (index, fire) in
            (0..).zip(&self.fires).filter(|(_, fire)| frustum.touches_sphere(fire.position, fire::reach_m(fire)))
        {
            fire::draw(fire, Rng::new(index, "fire"), list);
        }
        fire::draw_drifting_embers(list);
        // Above her and toward the camera, so that it lights the side that is seen.
        list.lights.push(Light::point(hero + Vec3::Y * 2.2 - list.camera.forward() * 1.8, HERO_LIGHT, 9.0));
        self.bursts.iter().for_each(|burst| burst.draw(list));
        if sim.view().progress.guards_left == 0 {
            self.draw_open_exit(list, sim.setup().level.exit.radius.0);
        }
    }

    fn draw_open_exit(&self, list: &mut DrawList, radius: f32) {
        list.ground_marks.push(GroundMark::new(
            disc(self.exit, radius),
            self.exit.y,
            EXIT_GLOW * 0.5,
            EXIT_GLOW * 1.5,
            (list.seconds * 0.6).fract(),
        ));
        list.lights.push(Light::point(self.exit + Vec3::Y * 1.5, EXIT_GLOW * 7.0, 9.0));
        let [right, _] = list.camera.right_and_up();
        for index in 0..24 {
            let (mut rng, age) = cycle(Rng::new(index, "exit"), list.seconds, 2.2);
            let at = self.exit + plan::lift(Vec2::from(rng.in_disc()) * radius, age * 3.0);
            let colour = (EXIT_GLOW * 14.0 * age * (1.0 - age)).extend(0.0);
            list.sprites.push(Sprite::new(SpriteShape::Glow, at, [right * 0.07, Vec3::Y * 0.4], colour));
        }
    }
}

fn disc(centre: Vec3, radius: f32) -> Sector {
    Sector { apex: plan::of(centre), direction: Vec2::X, radius, half_angle_radians: std::f32::consts::PI }
}

/// For a thing that is born again about every `life_seconds`: a stream for its present life, and its age from 0 to 1.
fn cycle(mut rng: Rng, seconds: f32, life_seconds: f32) -> (Rng, f32) {
    let lives = seconds / (life_seconds * rng.range(0.8, 1.25)) + rng.unit() + 1.0;
    (rng.fork(lives as u64), lives.fract())
}

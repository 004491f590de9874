//! The scenes `fight` and `horde`: the simulation, extraction, renderer and HUD, as in play.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use asset_id::{EffectId, ModelId};
use asset_load::{Assets, Visuals};
use bot::{Bot, Style};
use determinism::TICK_SECONDS;
use draw_list::DrawList;
use geometry::{Frustum, plan};
use glam::{Affine3A, UVec2, Vec3};
use level::Pack;
use presentation::Presentation;
use sim::{Command, Setup, Sim};

use crate::canvas::Canvas;

const FIGHT_BRAZIERS: u16 = 36;
/// It brings the particles in view up to 20,000.
const FIGHT_STORM: &str = "ash-storm";
const GOLDEN_ANGLE: f32 = 2.399_963;

#[derive(Clone, Copy)]
pub(super) struct Crowd {
    enemies: u16,
    radius_m: f32,
    /// Without it the camera stands where it does in play.
    camera_m: Option<f32>,
}

impl Crowd {
    pub(super) const FIGHT: Self = Self { enemies: 80, radius_m: 7.0, camera_m: None };
    pub(super) const HORDE: Self = Self { enemies: 1080, radius_m: 12.0, camera_m: Some(52.0) };
}

/// Starts the hero at the level's largest pack, and swells that to a crowd that never thins.
fn stage_fight(mut setup: Setup, crowd: Crowd) -> Result<Setup> {
    let level = Arc::make_mut(&mut setup.level);
    let largest = level.packs.iter_mut().max_by_key(|pack| pack.count).context("level 1 has no enemies to fight")?;
    *largest = Pack::new(&largest.name, &largest.enemy, crowd.enemies, largest.at, crowd.radius_m);
    level.start.at = largest.at;
    setup.nobody_dies = true;
    Ok(setup)
}

/// Spreads small braziers evenly over the fight, each with its fire and its lamp. They block nobody.
/// The level's own lamps cast shadows, and these do not.
fn add_braziers(assets: &Assets, visuals: &mut Visuals, centre: Vec3) -> Result<()> {
    let brazier = visuals.props.iter().find(|prop| prop.model.as_str() == "village/brazier").cloned();
    let mut brazier = brazier.context("level 1 has no brazier to light the fight")?;
    let mut model = assets.model(&brazier.model)?;
    model.fittings.lamps.iter_mut().for_each(|lamp| lamp.casts_shadow = false);
    brazier.model = ModelId::new("fight/brazier").map_err(anyhow::Error::msg)?;
    visuals.models.insert(brazier.model.clone(), Arc::new(model));
    visuals.props.extend((1..=FIGHT_BRAZIERS).map(|number| {
        let (mut prop, out_m) = (brazier.clone(), (f32::from(number) / f32::from(FIGHT_BRAZIERS)).sqrt() * 13.0);
        let offset = plan::heading(f32::from(number) * GOLDEN_ANGLE) * out_m;
        prop.world_from_model =
            Affine3A::from_translation(centre + plan::lift(offset, 0.0)) * Affine3A::from_scale(Vec3::splat(0.6));
        prop
    }));
    Ok(())
}

pub(super) struct Fight {
    sim: Sim,
    presentation: Presentation,
    bot: Bot,
    commands: Vec<Command>,
}

impl Fight {
    pub(super) fn new(assets: &Assets, crowd: Crowd) -> Result<Self> {
        let level = assets.level("1")?;
        let (mut visuals, sim) =
            (assets.visuals(&level)?, Sim::new(stage_fight(run::setup(assets, &level, 1), crowd)?));
        add_braziers(assets, &mut visuals, sim.view().hero().position)?;
        let (mut presentation, storm) =
            (Presentation::new(&sim, &visuals), EffectId::new(FIGHT_STORM).map_err(anyhow::Error::msg)?);
        ensure!(
            presentation.effects.play(&storm, sim.view().hero().position, &sim),
            "there is no effect `{storm}` to fill the air"
        );
        crowd.camera_m.into_iter().for_each(|distance_m| presentation.camera.stand_off(distance_m));
        Ok(Self { presentation, sim, bot: Bot::new(Style::Skilled, 1), commands: Vec::new() })
    }

    /// Plays a tick and submits its frame.
    pub(super) fn frame(&mut self, canvas: &mut Canvas, target: &wgpu::Texture) -> Result<wgpu::SubmissionIndex> {
        let Self { sim, presentation, bot, commands } = self;
        bot.play(sim, commands);
        sim.step(commands);
        presentation.after_tick(sim);
        presentation.advance(sim, 1.0, TICK_SECONDS);
        let input = ui::offscreen_input(UVec2::new(target.width(), target.height()));
        Ok(canvas
            .draw(target, (presentation, sim), input, |ui, presentation| {
                presentation.show_hud(ui.ctx(), sim, &Default::default())
            })?
            .0)
    }

    pub(super) fn draw_list(&self) -> &DrawList {
        self.presentation.draw_list()
    }

    pub(super) fn in_view(&self, size: UVec2) -> [(&'static str, usize); 3] {
        let list = self.presentation.draw_list();
        let view = Frustum::new(list.camera.clip_from_world(size.as_vec2()));
        let lights = || list.lights.iter().filter(|light| view.touches_sphere(light.position, light.range_m));
        [
            (
                "enemies",
                self.sim.view().enemies().iter().filter(|enemy| view.touches_sphere(enemy.position, 0.0)).count(),
            ),
            ("lights", lights().count()),
            ("lights that may cast shadows", lights().filter(|light| light.casts_shadow).count()),
        ]
    }
}

//! From the bot's commands to the HUD's triangles. flecs allocates in C, which is not counted.

use std::sync::Arc;

use asset_load::Assets;
use bot::{Bot, Style};
use determinism::TICK_SECONDS;
use glam::UVec2;
use level::Pack;
use presentation::Presentation;
use sim::Sim;

const SIZE: UVec2 = UVec2::new(1920, 1080);
const FRAMES: u64 = 120;

/// The mean for a frame of a fight that has warmed up, and how many enemies it has wounded.
fn allocations(assets: &Assets, enemies: u16) -> (u64, usize) {
    let level = assets.level("1").unwrap();
    let (visuals, mut setup) = (assets.visuals(&level).unwrap(), run::setup(assets, &level, 1));
    let level = Arc::make_mut(&mut setup.level);
    let pack = level.packs.iter_mut().max_by_key(|pack| pack.count).unwrap();
    *pack = Pack::new(&pack.name, &pack.enemy, enemies, pack.at, 7.0);
    (level.start.at, setup.nobody_dies) = (pack.at, true);
    let (mut sim, mut bot, mut commands) = (Sim::new(setup), Bot::new(Style::Skilled, 1), Vec::new());
    let (mut presentation, interface) = (Presentation::new(&sim, &visuals), ui::create_context());
    let mut frame = || {
        bot.play(&sim, &mut commands);
        sim.step(&commands);
        presentation.after_tick(&sim);
        presentation.advance(&sim, 1.0, TICK_SECONDS);
        presentation.extract(&sim, SIZE);
        let mut output = interface
            .run_ui(ui::offscreen_input(SIZE), |ui| presentation.show_hud(ui.ctx(), &sim, &Default::default()));
        output.textures_delta.clear();
        interface.tessellate(output.shapes, output.pixels_per_point);
    };
    (0..FRAMES * 3).for_each(|_| frame());
    let total = allocation_counter::measure(|| (0..FRAMES).for_each(|_| frame())).count_total;
    let is_wounded = |enemy: &&sim::Actor| enemy.health < sim.setup().rules[enemy.kind].health.0;
    (total / FRAMES, sim.view().enemies().iter().filter(is_wounded).count())
}

#[test]
fn a_thousand_more_enemies_add_no_allocation_of_their_own_to_a_frame() {
    // The counter sees one thread, so that one does all the work.
    let (assets, thread) =
        (Assets::find(None).unwrap(), rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap());
    assets.visuals(&assets.level("1").unwrap()).unwrap();
    let [(few, _), (many, wounded)] = [40, 1040].map(|enemies| thread.install(|| allocations(&assets, enemies)));
    // egui lays out each damage number that there is room for, and its lists double as they grow.
    assert!(wounded > 200 && many < few + 150, "{few} and {many}, with {wounded} wounded");
}

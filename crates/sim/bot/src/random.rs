use determinism::{Rng, StableId};
use geometry::plan;
use glam::Vec2;
use sim::{Command, Sim};

/// In each tick.
const CHANGE_CHANCE: f32 = 0.03;
const TAP_CHANCE: f32 = 0.01;

pub(crate) fn press(sim: &Sim, rng: &mut Rng, held: &mut Option<Command>, commands: &mut Vec<Command>) {
    if rng.chance(CHANGE_CHANCE) {
        *held = rng.chance(0.8).then(|| anything(sim, rng));
    }
    commands.extend(*held);
    if rng.chance(TAP_CHANCE) {
        commands.push(anything(sim, rng));
    }
}

fn anything(sim: &Sim, rng: &mut Rng) -> Command {
    let view = sim.view();
    let point = view.hero().position + plan::lift(Vec2::from(rng.in_disc()) * 14.0, rng.range(-2.0, 2.0));
    let someone = &view.actors[rng.below(view.actors.len())];
    match rng.below(17) {
        0..=2 => Command::MoveTo(point),
        3 | 4 => Command::Attack(someone.id),
        5 => Command::Attack(StableId(rng.bits() as u32)),
        6 => Command::Swing(point),
        7 => Command::Dash(point),
        8 => Command::Stop,
        9 => Command::Walk(Vec2::from(rng.in_disc()) * 2.0),
        10..=12 => Command::Skill(rng.below(6) as u8, point),
        13 => Command::Drink,
        14 => Command::Equip(rng.below(4) as u16),
        15 if rng.chance(0.3) => Command::UndoSalvage,
        15 => Command::Salvage(rng.below(4) as u16),
        _ => Command::Retry,
    }
}

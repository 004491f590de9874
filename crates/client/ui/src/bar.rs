//! The bar at the foot of the picture: the globes of health and fury, with the skills between them.

use egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};
use input::Button;
use rules::CreatureKind;

use crate::HudFrame;
use crate::art::Art;
use crate::globe::{GLOBE_RADIUS, globe};
use crate::theme::{self, GOLD, PARCHMENT, SOOT};

// The models under `hud/` are made to these measures. Places are from the middle of the picture's foot.
const GLOBE_PLACE: Vec2 = vec2(278.0, -62.0);
const SLOTS: u8 = 8;
const SLOT_SIDE: f32 = 44.0;
const SLOTS_APART: f32 = 54.0;
const SLOT_HEIGHT: f32 = 46.0;
const KEY_HEIGHT: f32 = 10.5;
const BAR_SIZE: Vec2 = vec2(660.0, 82.0);

const HEALTH: [Color32; 3] =
    [Color32::from_rgb(30, 0, 6), Color32::from_rgb(184, 18, 22), Color32::from_rgb(255, 110, 50)];
const FURY: [Color32; 3] =
    [Color32::from_rgb(44, 16, 0), Color32::from_rgb(226, 128, 16), Color32::from_rgb(255, 226, 120)];

/// One square of the bar.
struct Slot<'a> {
    icon: &'a str,
    button: Button,
    /// The share of the wait for its next use or charge that is left, and the seconds of it that are shown.
    waiting: f32,
    seconds: Option<f32>,
    can_use: bool,
    /// How many are lit, of how many.
    pips: [usize; 2],
}

fn slots<'a>(frame: &HudFrame<'a>) -> Vec<Slot<'a>> {
    let (view, rules) = (frame.sim.view(), &*frame.sim.setup().rules);
    let (hero, outfit) = (rules.hero(), &frame.sim.setup().outfit);
    let charged = |icon, button, charges: f32, most: u8| {
        let waiting = if charges < f32::from(most) { 1.0 - charges.fract() } else { 0.0 };
        Slot { icon, button, waiting, seconds: None, can_use: charges >= 1.0, pips: [charges as usize, most.into()] }
    };
    let skills =
        (0..).zip(&hero.skills).zip(outfit.skills()).zip(&view.cooldowns).map(|(((slot, plain), skill), &ticks)| {
            let left = rules::Ticks(ticks);
            Slot {
                icon: rules.ability_name(plain.kind()),
                button: Button::Skill(slot),
                waiting: ticks as f32 / outfit.cooldown_ticks(skill, rules).max(1) as f32,
                seconds: (ticks > 0).then(|| left.seconds()),
                can_use: ticks == 0 && view.fury >= outfit.fury_cost(skill, rules),
                pips: [0; 2],
            }
        });
    let combo = rules.combo(outfit.attack());
    let step = combo.iter().position(|&blow| Some(blow) == view.next_attack).unwrap_or(0);
    let attack = Slot {
        icon: "attack",
        button: Button::Primary,
        waiting: 0.0,
        seconds: None,
        can_use: true,
        pips: [step + 1, combo.len()],
    };
    let mut dash = charged("dash", Button::Dash, view.dash_charges, outfit.dashes(rules));
    dash.can_use &= !view.hero().condition.is_sliding;
    [charged("potion", Button::Potion, view.potions, outfit.potions(rules)), attack]
        .into_iter()
        .chain(skills)
        .chain([dash])
        .collect()
}

/// Returns what it covers. `shown_health` trails the true health, to show what was just lost.
pub(crate) fn show(
    painter: &Painter,
    art: &mut Art,
    screen: Rect,
    frame: &HudFrame<'_>,
    shown_health: f32,
) -> [Rect; 3] {
    let (view, rules, foot) = (frame.sim.view(), &frame.sim.setup().rules, screen.center_bottom());
    art.paint(painter, "bar", foot);

    let (health, fury) = (view.hero().health, view.fury);
    let globes = [
        (-1.0, [health, shown_health], frame.sim.setup().full_health(CreatureKind::HERO), HEALTH),
        (1.0, [fury; 2], rules.hero().most_fury.0, FURY),
    ];
    let [left, right] = globes.map(|(side, amounts, full, colours)| {
        let centre = foot + GLOBE_PLACE * vec2(side, 1.0);
        globe(painter, centre, amounts.map(|amount| amount / full), colours, frame.seconds + side);
        art.paint(painter, "globe", centre);
        theme::outlined(painter, centre + vec2(0.0, 11.0), &format!("{:.0}", amounts[0].ceil()), 20.0, PARCHMENT);
        Rect::from_center_size(centre, Vec2::splat(GLOBE_RADIUS * 2.4))
    });

    for (number, slot) in (0..SLOTS).zip(slots(frame)) {
        let x = (f32::from(number) - f32::from(SLOTS - 1) * 0.5) * SLOTS_APART;
        let square = Rect::from_center_size(foot + vec2(x, -SLOT_HEIGHT), Vec2::splat(SLOT_SIDE));
        art.paint(painter, slot.icon, square.center());
        if !slot.can_use {
            painter.rect_filled(square, 0.0, Color32::from_black_alpha(140));
        }
        painter.rect_filled(
            square.with_max_y(square.top() + SLOT_SIDE * slot.waiting),
            0.0,
            Color32::from_black_alpha(110),
        );
        art.paint(painter, "slot", square.center());
        if let Some(seconds) = slot.seconds {
            theme::outlined(
                painter,
                square.center() + vec2(0.0, 11.0),
                &format!("{:.0}", seconds.ceil()),
                18.0,
                PARCHMENT,
            );
        }
        pips(painter, square.center_top() - vec2(0.0, 4.0), slot.pips);
        let key = frame.controls.label(slot.button);
        theme::capitals(
            painter,
            foot + vec2(x, -KEY_HEIGHT),
            Align2::CENTER_CENTER,
            &key,
            theme::fitted(&key, 10.5, 5),
            PARCHMENT,
        );
    }
    [Rect::from_center_size(foot - vec2(0.0, BAR_SIZE.y * 0.5), BAR_SIZE), left, right]
}

/// A row of diamonds, lit from the left.
fn pips(painter: &Painter, centre: Pos2, [lit, count]: [usize; 2]) {
    for index in 0..count {
        theme::diamond(
            painter,
            centre + vec2((index as f32 - (count as f32 - 1.0) * 0.5) * 11.0, 0.0),
            4.5,
            if index < lit { GOLD } else { SOOT },
        );
    }
}

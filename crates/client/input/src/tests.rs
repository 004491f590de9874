use gilrs::{Axis, Button as Pad};
use glam::Vec3;
use winit::event::{MouseButton, WindowEvent};
use winit::keyboard::KeyCode;

use super::*;

const FOE: StableId = StableId(4);
const MOVE: Command = Command::MoveTo(Vec3::X);
const SWING: Command = Command::Swing(Vec3::Z);
const CLICK: Source = Source::Mouse(MouseButton::Left);
const SHIFT: Source = Source::Key(KeyCode::ShiftLeft);

/// Up the screen is -Z.
fn tick(controls: &mut Controls, enemy: Option<StableId>, is_alive: bool) -> Vec<Command> {
    let (pointing, mut commands) =
        (Pointing { ground: Vec3::X, aim: Vec3::Z, enemy, hero: Vec3::ZERO, up: Vec2::NEG_Y }, Vec::new());
    controls.command(&pointing, |_| is_alive, &mut commands);
    commands
}

#[test]
fn a_press_between_two_ticks_counts_once() {
    let controls = &mut Controls::default();
    for source in [CLICK, Source::Key(KeyCode::Space), Source::Key(KeyCode::Digit2), Source::Key(KeyCode::KeyQ)] {
        controls.set(source, true);
        controls.set(source, false);
    }
    assert_eq!(tick(controls, None, true), [MOVE, Command::Skill(2, Vec3::Z), Command::Dash(Vec3::X), Command::Drink]);
    assert_eq!(tick(controls, None, true), []);
}

#[test]
fn a_press_keeps_its_intent_until_release() {
    let controls = &mut Controls::default();
    controls.set(CLICK, true);
    assert_eq!(tick(controls, Some(FOE), true), [Command::Attack(FOE)]);
    assert_eq!(tick(controls, None, true), [Command::Attack(FOE)]);
    assert_eq!(tick(controls, None, false), [SWING]);
    controls.set(CLICK, false);
    controls.set(CLICK, true);
    assert_eq!(tick(controls, None, true), [MOVE]);
    assert_eq!(tick(controls, Some(FOE), true), [MOVE]);
}

#[test]
fn standing_works_whichever_was_pressed_first_and_losing_focus_lets_go() {
    for order in [[SHIFT, CLICK], [CLICK, SHIFT]] {
        let controls = &mut Controls::default();
        controls.set(order[0], true);
        tick(controls, None, true);
        controls.set(order[1], true);
        assert_eq!(tick(controls, None, true), [SWING]);
        controls.on_event(&WindowEvent::Focused(false), false);
        assert_eq!(tick(controls, None, true), []);
    }
}

#[test]
fn rebinding_swaps_so_that_nothing_is_left_unbound_and_every_name_reads_back() {
    let mut bindings = Bindings::default();
    bindings.rebind(Button::Dash, Source::Key(KeyCode::KeyQ));
    assert_eq!(
        [Button::Dash, Button::Potion].map(|button| bindings.source_of(button, false).unwrap().name()),
        ["KeyQ", "Space"]
    );
    assert_eq!(bindings.source_of(Button::Dash, true), Some(Source::Pad(Pad::South)));
    let sources = Button::ALL.iter().flat_map(|&(button, _)| bindings.sources_of(button));
    assert!(
        sources
            .chain([Source::Mouse(MouseButton::Other(9))])
            .all(|source| Source::named(&source.name()) == Some(source))
    );
}

#[test]
fn no_held_button_hides_another() {
    let controls = &mut Controls::default();
    for source in [
        CLICK,
        Source::Mouse(MouseButton::Right),
        Source::Key(KeyCode::Digit1),
        SHIFT,
        Source::Key(KeyCode::ShiftRight),
    ] {
        controls.set(source, true);
    }
    tick(controls, None, true);
    controls.set(SHIFT, false);
    assert_eq!(tick(controls, None, true), [SWING, Command::Skill(0, Vec3::Z), Command::Skill(1, Vec3::Z)]);
}

#[test]
fn keys_walk_by_the_screen_while_the_cursor_aims_and_a_dash_goes_their_way() {
    let controls = &mut Controls { scheme: Scheme::Keys, ..Controls::default() };
    assert_eq!(tick(controls, None, true), [Command::Walk(Vec2::ZERO)]);
    for source in [Source::Key(KeyCode::KeyD), CLICK, Source::Key(KeyCode::Space)] {
        controls.set(source, true);
    }
    assert_eq!(tick(controls, Some(FOE), true), [Command::Walk(Vec2::X), SWING, Command::Dash(Vec3::X)]);
    controls.set(Source::Key(KeyCode::KeyW), true);
    assert_eq!(tick(controls, None, true)[0], Command::Walk(Vec2::new(1.0, -1.0).normalize()));
}

#[test]
fn a_pad_takes_over_works_menus_and_lets_go_when_it_is_unplugged() {
    let controls = &mut Controls::default();
    assert_eq!(controls.on_pad(PadEvent::Axis(Axis::LeftStickY, 0.1), false), None);
    assert_eq!(tick(controls, None, true), []);
    assert_eq!(controls.on_pad(PadEvent::Axis(Axis::LeftStickY, 1.0), false), Some(MenuKey::Up));
    controls.on_pad(PadEvent::Button(Pad::West, true), false);
    assert_eq!(tick(controls, None, true), [Command::Walk(Vec2::NEG_Y), SWING]);
    assert_eq!([Button::Primary, Button::Skill(0)].map(|button| controls.label(button)), ["X", "RT"]);
    assert_eq!(controls.on_pad(PadEvent::Button(Pad::South, true), true), Some(MenuKey::Accept));
    assert_eq!(tick(controls, None, true).len(), 2);
    assert_eq!(controls.on_pad(PadEvent::Unplugged, false), Some(MenuKey::Pause));
    assert_eq!((tick(controls, None, true), controls.label(Button::Skill(1))), (vec![], "1".to_owned()));
}

//! One value each. `label` names it for a screen reader.

use document::{Value, value};
use egui::{ComboBox, DragValue, Id, PopupCloseBehavior, TextEdit, Ui};
use geometry::Colour;
use schema::Range;

/// A longer list gets a search field.
const SHORT_LIST: usize = 16;

pub(crate) fn flag(ui: &mut Ui, value: &Value, label: Id) -> Option<Value> {
    let mut is_on = value.as_bool().unwrap_or_default();
    ui.checkbox(&mut is_on, "").labelled_by(label).changed().then(|| is_on.into())
}

pub(crate) fn drag(ui: &mut Ui, number: &mut f32, [least, most, step]: Range, label: Id) -> bool {
    let drag = DragValue::new(number).range(least..=most).clamp_existing_to_range(false).speed(step).max_decimals(4);
    ui.add(drag).labelled_by(label).changed()
}

pub(crate) fn number(ui: &mut Ui, value: &Value, range: Range, label: Id) -> Option<Value> {
    let mut number = value::as_number(value).unwrap_or_default();
    drag(ui, &mut number, range, label).then(|| value::number(number))
}

pub(crate) fn whole(ui: &mut Ui, value: &Value, [least, most, step]: Range, label: Id) -> Option<Value> {
    let mut number = value.as_integer().unwrap_or_default();
    let drag = DragValue::new(&mut number).range(least..=most).clamp_existing_to_range(false).speed(step);
    ui.add(drag).labelled_by(label).changed().then(|| number.into())
}

pub(crate) fn numbers(ui: &mut Ui, value: &Value, (count, range): (usize, Range), label: Id) -> Option<Value> {
    let mut numbers: Vec<f32> = value::items(value).filter_map(value::as_number).collect();
    numbers.resize(count, 0.0);
    let changes =
        numbers.iter_mut().map(|number| drag(ui, number, range, label)).filter(|&is_changed| is_changed).count();
    // Those that move in whole steps are counts.
    (changes > 0).then(|| {
        value::numbers(numbers.into_iter().map(|number| if range[2] >= 1.0 { number.round() } else { number }))
    })
}

/// Either end pushes the other along.
pub(crate) fn span(ui: &mut Ui, value: &Value, range: Range, label: Id) -> Option<Value> {
    let [mut least, mut most] = value::as_numbers(value).unwrap_or([value::as_number(value).unwrap_or_default(); 2]);
    let [least, most] = match (drag(ui, &mut least, range, label), ui.weak("to"), drag(ui, &mut most, range, label)) {
        (true, ..) => [least, most.max(least)],
        (.., true) => [least.min(most), most],
        _ => return None,
    };
    Some(if least == most { value::number(least) } else { value::numbers([least, most]) })
}

pub(crate) fn as_colour(value: &Value) -> Colour {
    value.as_str().and_then(|text| text.to_owned().try_into().ok()).unwrap_or(Colour::WHITE)
}

pub(crate) fn colour(ui: &mut Ui, value: &Value, label: Id) -> Option<Value> {
    let mut colour = as_colour(value);
    let is_picked = ui.color_edit_button_srgb(&mut colour.0).labelled_by(label).changed();
    let typed = field(ui, &String::from(colour), 76.0, label).and_then(|text| Colour::try_from(text).ok());
    typed.or(is_picked.then_some(colour)).map(|colour| String::from(colour).into())
}

/// Gives the text at each keystroke. While it has the focus it shows what was typed, whatever became of that.
pub fn text(ui: &mut Ui, text: &str, label: Id) -> Option<String> {
    field(ui, text, (ui.available_width() - 30.0).max(60.0), label)
}

fn field(ui: &mut Ui, text: &str, width: f32, label: Id) -> Option<String> {
    let id = ui.scope_id().with("text");
    let typed =
        ui.data(|data| data.get_temp::<String>(id.with("typed"))).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut typed = typed.unwrap_or_else(|| text.to_owned());
    let response = ui.add(TextEdit::singleline(&mut typed).id(id).desired_width(width)).labelled_by(label);
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id.with("typed"), typed.clone()));
    } else if response.lost_focus() {
        ui.data_mut(|data| data.remove::<String>(id.with("typed")));
    }
    response.changed().then_some(typed)
}

/// One of `choices`, which is called only while the list is open.
pub fn choose(ui: &mut Ui, chosen: &str, label: Id, choices: impl FnOnce() -> Vec<String>) -> Option<String> {
    let (id, width) = (ui.scope_id().with("filter"), (ui.available_width() - 30.0).clamp(60.0, 190.0));
    let combo = ComboBox::from_id_salt("choice").selected_text(chosen).width(width).height(360.0).truncate();
    let shown = combo.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, |ui| {
        let (mut choices, mut filter) = (choices(), ui.data(|data| data.get_temp::<String>(id)).unwrap_or_default());
        if choices.len() > SHORT_LIST {
            ui.add(TextEdit::singleline(&mut filter).hint_text("Search")).request_focus();
            choices.retain(|choice| choice.to_lowercase().contains(&filter.trim().to_lowercase()));
            choices.sort_by_key(|choice| !choice.eq_ignore_ascii_case(filter.trim()));
        }
        if choices.is_empty() {
            ui.weak("There are none.");
        }
        let entered = choices
            .first()
            .filter(|_| !filter.is_empty() && ui.input(|input| input.key_pressed(egui::Key::Enter)))
            .cloned();
        let picked = choices
            .into_iter()
            .filter(|choice| ui.selectable_label(choice == chosen, choice).clicked())
            .fold(entered, |_, choice| Some(choice));
        if picked.is_some() {
            filter.clear();
            ui.close();
        }
        ui.data_mut(|data| data.insert_temp(id, filter));
        picked
    });
    shown.response.labelled_by(label);
    shown.inner.flatten()
}

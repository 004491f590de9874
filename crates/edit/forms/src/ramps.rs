//! Curves and gradients over a life. Drag a key, double-click to add one, right-click to remove one.

use document::{Value, value};
use egui::{Color32, Id, Mesh, Pos2, Rect, Rgba, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::{Edit, widgets};

const HINT: &str = "Drag a key. Double-click to add one; right-click to remove one.";
/// Room for one that floats over the edge.
const SCROLL_BAR: f32 = 12.0;
const KEY_RADIUS: f32 = 5.0;
const GRADIENT_STEPS: u8 = 48;

/// At least one, in order from 0 to 1.
struct Keys(Vec<(f32, Value)>);

impl Keys {
    fn of(value: &Value) -> Self {
        let key = |key: &Value| Some((value::as_number(key.as_array()?.get(0)?)?, key.as_array()?.get(1)?.clone()));
        let mut keys: Vec<_> =
            value::items(value).filter_map(key).map(|(at, value)| (at.clamp(0.0, 1.0), value)).collect();
        keys.sort_by(|a, b| a.0.total_cmp(&b.0));
        Self(if keys.is_empty() { vec![(0.0, value.clone())] } else { keys })
    }

    fn written(self) -> Value {
        let mut keys = self.0.into_iter().map(|(at, value)| (at, value.decorated("", "")));
        match keys.len() {
            1 => keys.next().map_or(0.into(), |(_, value)| value),
            _ => keys.map(|(at, value)| Value::from_iter([value::measure(at), value.decorated(" ", "")])).collect(),
        }
    }

    /// The values on either side, and the share of the way from the first to the second.
    fn around(&self, at: f32) -> (&Value, &Value, f32) {
        let next = self.0.partition_point(|key| key.0 <= at);
        let (before, after) = (&self.0[next.saturating_sub(1)], &self.0[next.min(self.0.len() - 1)]);
        (&before.1, &after.1, ((at - before.0) / (after.0 - before.0).max(1e-6)).clamp(0.0, 1.0))
    }

    fn number_at(&self, at: f32) -> f32 {
        let (before, after, share) = self.around(at);
        egui::lerp(number(before)..=number(after), share)
    }

    fn colour_at(&self, at: f32) -> Rgba {
        let (before, after, share) = self.around(at);
        egui::lerp(Rgba::from(colour(before))..=Rgba::from(colour(after)), share)
    }

    /// A key stays between its neighbours.
    fn room(&self, index: usize) -> [f32; 2] {
        [index.checked_sub(1).map_or(0.0, |before| self.0[before].0), self.0.get(index + 1).map_or(1.0, |key| key.0)]
    }
}

fn number(value: &Value) -> f32 {
    value::as_number(value).unwrap_or_default()
}

fn colour(value: &Value) -> Color32 {
    let [red, green, blue] = widgets::as_colour(value).0;
    Color32::from_rgb(red, green, blue)
}

/// Where the keys of one ramp are worked.
struct Track<'a> {
    name: &'static str,
    rect: Rect,
    /// The value at its top, if keys go up and down.
    top: Option<f32>,
    fill: &'a dyn Fn(&Value) -> Color32,
    /// That of a key added at a time.
    fresh: &'a dyn Fn(&Keys, f32) -> Value,
}

impl Track<'_> {
    fn place(&self, at: f32, value: f32) -> Pos2 {
        self.rect.lerp_inside(vec2(at, self.top.map_or(0.5, |top| 1.0 - (value / top).min(1.0))))
    }

    fn read(&self, point: Pos2) -> (f32, Option<Value>) {
        let share = ((point - self.rect.min) / self.rect.size()).clamp(vec2(0.0, 0.0), vec2(1.0, 1.0));
        let hundredths = |number: f32| (number * 100.0).round() / 100.0;
        (hundredths(share.x), self.top.map(|top| value::number(hundredths((1.0 - share.y) * top))))
    }

    /// Whether the keys changed. `chosen` is set to one that is touched.
    fn work(&self, ui: &Ui, keys: &mut Keys, chosen: &mut Option<usize>) -> bool {
        let (id, mut is_changed) = (ui.scope_id().with(self.name), false);
        let field = ui.interact(self.rect.expand(KEY_RADIUS), id, Sense::click()).on_hover_text(HINT);
        field.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, format!("{} keys", self.name)));
        if let Some((at, value)) =
            field.interact_pointer_pos().filter(|_| field.double_clicked()).map(|point| self.read(point))
        {
            let (index, value) =
                (keys.0.partition_point(|key| key.0 <= at), value.unwrap_or_else(|| (self.fresh)(keys, at)));
            keys.0.insert(index, (at, value));
            (*chosen, is_changed) = (Some(index), true);
        }
        for index in (0..keys.0.len()).rev() {
            let centre = self.place(keys.0[index].0, number(&keys.0[index].1));
            let key =
                ui.interact(Rect::from_center_size(centre, vec2(14.0, 14.0)), id.with(index), Sense::click_and_drag());
            let rim = if *chosen == Some(index) || key.hovered() {
                Stroke::new(2.0, ui.visuals().selection.stroke.color)
            } else {
                Stroke::new(1.0, Color32::GRAY)
            };
            ui.painter().circle(centre, KEY_RADIUS, (self.fill)(&keys.0[index].1), rim);
            if key.secondary_clicked() && keys.0.len() > 1 {
                keys.0.remove(index);
                (*chosen, is_changed) = (Some(0), true);
            } else if let Some((at, value)) = key.interact_pointer_pos().map(|point| self.read(point)) {
                *chosen = Some(index);
                if key.dragged() {
                    let [least, most] = keys.room(index);
                    keys.0[index] = (at.clamp(least, most), value.unwrap_or_else(|| keys.0[index].1.clone()));
                    is_changed = true;
                }
            }
        }
        is_changed
    }
}

/// The time and the value of one key, as fields.
fn key_fields(
    ui: &mut Ui,
    keys: &mut Keys,
    index: usize,
    edit: impl FnOnce(&mut Ui, &Value, Id) -> Option<Value>,
) -> bool {
    let index = index.min(keys.0.len() - 1);
    let row = ui.horizontal(|ui| {
        let ([least, most], label) = (keys.room(index), ui.weak("at").id);
        let is_moved = widgets::drag(ui, &mut keys.0[index].0, [least, most, 0.005], label);
        let label = ui.weak("is").id;
        edit(ui, &keys.0[index].1, label).map(|value| keys.0[index].1 = value).is_some() || is_moved
    });
    row.inner
}

fn reserve(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2((ui.available_width() - SCROLL_BAR).max(120.0), height), Sense::hover())
        .0
        .shrink2(vec2(8.0, 6.0))
}

pub(crate) fn curve(ui: &mut Ui, value: &Value) -> Option<Value> {
    let (mut keys, rect, id) = (Keys::of(value), reserve(ui, 58.0), ui.scope_id().with("curve state"));
    let (mut chosen, top) = ui.data(|data| data.get_temp::<(Option<usize>, f32)>(id)).unwrap_or((Some(0), 1.0));
    // The scale holds still under a key that is being dragged.
    let most = keys.0.iter().map(|key| number(&key.1)).fold(0.0, f32::max);
    let top = if ui.input(|input| input.pointer.any_down()) {
        top
    } else if most <= 1.0 {
        1.0
    } else {
        (most * 1.25).ceil()
    };
    let track = Track {
        name: "curve",
        rect,
        top: Some(top),
        fill: &|_| Color32::WHITE,
        fresh: &|keys, at| value::number(keys.number_at(at)),
    };
    ui.painter().rect_filled(rect, 2.0, ui.visuals().extreme_bg_color);
    ui.painter().text(
        rect.right_top(),
        egui::Align2::RIGHT_TOP,
        top,
        egui::FontId::proportional(10.0),
        ui.visuals().weak_text_color(),
    );
    let points = keys.0.iter().map(|key| (key.0, number(&key.1)));
    let points = [(0.0, number(&keys.0[0].1))].into_iter().chain(points).chain([(1.0, keys.number_at(1.0))]);
    ui.painter().line(
        points.map(|(at, value)| track.place(at, value)).collect(),
        Stroke::new(1.5, ui.visuals().selection.stroke.color),
    );
    let is_worked = track.work(ui, &mut keys, &mut chosen);
    let is_typed = key_fields(ui, &mut keys, chosen.unwrap_or(0), |ui, value, label| {
        widgets::number(ui, value, [0.0, 1e4, 0.01], label)
    });
    ui.data_mut(|data| data.insert_temp(id, (chosen, top)));
    (is_worked || is_typed).then(|| keys.written())
}

fn paint_gradient(ui: &Ui, bar: Rect, colours: &Keys, alphas: &Keys) {
    let (mut mesh, side) = (Mesh::default(), bar.height() / 2.0);
    for (column, row) in (0..(bar.width() / side).ceil() as u16).flat_map(|column| [(column, 0_u16), (column, 1)]) {
        let square = Rect::from_min_size(bar.min + vec2(column.into(), row.into()) * side, vec2(side, side));
        mesh.add_colored_rect(square.intersect(bar), Color32::from_gray(if (column + row) % 2 == 0 { 28 } else { 52 }));
    }
    for step in 0..=GRADIENT_STEPS {
        let (at, first) = (f32::from(step) / f32::from(GRADIENT_STEPS), mesh.vertices.len() as u32);
        let colour = Color32::from(colours.colour_at(at)).gamma_multiply(alphas.number_at(at).clamp(0.0, 1.0));
        [0.0, 1.0].into_iter().for_each(|y| mesh.colored_vertex(bar.lerp_inside(vec2(at, y)), colour));
        mesh.indices.extend(
            (step > 0).then(|| [first - 2, first - 1, first, first - 1, first + 1, first]).into_iter().flatten(),
        );
    }
    ui.painter().add(Shape::mesh(mesh));
}

/// Alpha keys stand over the bar and colour keys under it. An edit is of `alpha`, or else of the colours themselves.
pub(crate) fn gradient(ui: &mut Ui, colours: &Value, alphas: Option<Value>) -> Option<Edit> {
    let (mut colours, mut alphas, rect) = (Keys::of(colours), Keys::of(&alphas.unwrap_or(1.into())), reserve(ui, 60.0));
    let (id, strip) = (ui.scope_id().with("gradient state"), |y: f32| {
        Rect::from_min_max(pos2(rect.left(), y - 3.0), pos2(rect.right(), y + 3.0))
    });
    let [mut of_colours, mut of_alphas] =
        ui.data(|data| data.get_temp::<[Option<usize>; 2]>(id)).unwrap_or([Some(0), None]);
    paint_gradient(ui, rect.shrink2(vec2(0.0, 10.0)), &colours, &alphas);
    let fresh = |keys: &Keys, at: f32| {
        Value::from(String::from(geometry::Colour::of_linear(
            keys.colour_at(at).to_array().first_chunk().copied().unwrap_or([1.0; 3]).into(),
        )))
    };
    let (was_alpha, track) = (
        of_alphas.is_some(),
        Track { name: "colour", rect: strip(rect.bottom() - 3.0), top: None, fill: &colour, fresh: &fresh },
    );
    let mut is_recoloured = track.work(ui, &mut colours, &mut of_colours);
    let grey = |value: &Value| Color32::from_gray((number(value) * 255.0) as u8);
    let track = Track {
        name: "alpha",
        rect: strip(rect.top() + 3.0),
        top: None,
        fill: &grey,
        fresh: &|keys, at| value::measure(keys.number_at(at)),
    };
    let mut is_faded = track.work(ui, &mut alphas, &mut of_alphas);
    if of_colours.is_some() && of_alphas.is_some() {
        *(if was_alpha { &mut of_alphas } else { &mut of_colours }) = None;
    }
    match of_alphas {
        Some(index) => {
            is_faded |= key_fields(ui, &mut alphas, index, |ui, value, label| {
                widgets::number(ui, value, [0.0, 1.0, 0.005], label)
            })
        }
        None => is_recoloured |= key_fields(ui, &mut colours, of_colours.unwrap_or(0), widgets::colour),
    }
    ui.data_mut(|data| data.insert_temp(id, [of_colours, of_alphas]));
    is_faded
        .then(|| ("alpha".to_owned(), Some(alphas.written())))
        .or(is_recoloured.then(|| (String::new(), Some(colours.written()))))
}

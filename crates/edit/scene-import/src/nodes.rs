//! Nodes to props, lights and spawns.

use std::collections::BTreeMap;

use asset_import::{Lamp, Layout, Node};
use document::{Value, value};
use geometry::{Colour, plan};
use glam::{Affine3A, EulerRot, Vec2, Vec3};
use rules::Rules;
use scene::Kind;

use crate::exposure::Exposure;
use crate::tags::Tags;

/// Paths in a record, each with its value, or with `None` if it must have none.
pub(crate) type Fields = Vec<(&'static str, Option<Value>)>;

#[derive(Debug)]
pub(crate) struct Object {
    pub(crate) kind: Kind,
    pub(crate) node: String,
    /// An earlier object.
    pub(crate) parent: Option<usize>,
    /// The keys that the node decides.
    pub(crate) fields: Fields,
    /// Those that only a new object is given.
    pub(crate) defaults: Fields,
}

fn colour(linear: Vec3) -> Option<Value> {
    Some(String::from(Colour::of_linear(linear)).into())
}

fn degrees(radians: f32) -> Option<Value> {
    Some(value::measure(radians.to_degrees()))
}

fn prop(node: &Node, model: &str, tags: &Tags) -> Fields {
    let (scale, turn, at) = node.world_from_node.to_scale_rotation_translation();
    let turn = if turn.is_finite() { turn.normalize() } else { glam::Quat::IDENTITY };
    let ((yaw, x, z), size) = (turn.to_euler(EulerRot::YXZ), scale.abs().clamp(Vec3::splat(0.001), Vec3::splat(1e5)));
    let tilt = Vec2::new(x, z).map(f32::to_degrees);
    let is_even = size.max_element() < size.min_element() * 1.0001 && (0.01..=100.0).contains(&size.x);
    let mut fields = vec![
        ("model", Some(model.into())),
        ("y", Some(value::measure(at.y))),
        ("yaw", degrees(yaw).filter(|_| yaw.abs() > 1e-5)),
        ("tilt", (tilt.length() > 1e-3).then(|| value::place(tilt))),
        ("scale", (is_even && (size.x - 1.0).abs() > 1e-4).then(|| value::number(size.x))),
        ("proportions", (!is_even).then(|| value::numbers(size.to_array()))),
        ("mirrored", (scale.x < 0.0).then(|| true.into())),
    ];
    fields.extend(tags.hole_punch.map(|punches| ("hole_punch", Some(punches.into()))));
    fields
}

fn light(lamp: &Lamp, world_from_node: &Affine3A, strength: f32) -> (Fields, Fields) {
    let way = world_from_node.transform_vector3(Vec3::NEG_Z).normalize_or(Vec3::NEG_Y);
    let is_aimed = lamp.is_directional || lamp.cone_radians.is_some();
    let range = |metres: f32| ("range", Some(value::measure(metres.clamp(0.01, 200.0))));
    let mut fields = vec![
        ("kind", is_aimed.then(|| if lamp.is_directional { "directional" } else { "spot" }.into())),
        ("y", Some(value::measure(world_from_node.translation.y))),
        ("lift", Some(0.into())),
        ("colour", colour(lamp.colour)),
        ("strength", Some(value::number(strength))),
        ("yaw", degrees(plan::yaw_radians(plan::of(way))).filter(|_| is_aimed)),
        ("pitch", degrees((-way.y).asin()).filter(|_| is_aimed)),
        ("angle", lamp.cone_radians.map(|half| value::measure((half * 2.0).to_degrees().clamp(2.0, 148.0)))),
    ];
    fields.extend(lamp.range.map(range));
    (fields, vec![range((strength.sqrt() * 4.0).clamp(3.0, 40.0))])
}

fn sun(lamp: &Lamp, world_from_node: &Affine3A, strength: f32) -> Fields {
    let toward = world_from_node.transform_vector3(Vec3::Z).normalize_or(Vec3::Y);
    vec![
        ("environment.sun_yaw", degrees(plan::yaw_radians(plan::of(toward)))),
        ("environment.sun_pitch", Some(value::measure(toward.y.asin().to_degrees().clamp(5.0, 89.0)))),
        ("environment.sun_colour", colour(lamp.colour)),
        ("environment.sun_strength", Some(value::number(strength))),
    ]
}

/// The words are an enemy, and then perhaps how many.
fn pack(words: &[String], tags: &Tags, rules: &Rules) -> Option<(Fields, Fields)> {
    let named =
        |length: usize| Some((length, words[..length].join("-"))).filter(|(_, name)| rules.foe_named(name).is_some());
    let (length, enemy) = (1..=words.len()).rev().find_map(named)?;
    let given = tags.count.or_else(|| words.get(length)?.trim_start_matches('x').parse().ok());
    let count = |count: f32| ("count", Some((count.clamp(1.0, 20_000.0) as i64).into()));
    let radius = |metres: f32| ("radius", Some(value::measure(metres.clamp(0.0, 200.0))));
    let fields = [("enemy", Some(enemy.into()))].into_iter().chain(given.map(count)).chain(tags.radius.map(radius));
    Some((fields.collect(), vec![count(1.0), radius((given.unwrap_or(1.0).max(1.0) - 1.0).sqrt())]))
}

/// Also gives the keys of the level that the first directional light decides. `models` goes by piece.
pub(crate) fn convert(
    layout: &Layout,
    tags: &[Tags],
    models: &BTreeMap<usize, String>,
    rules: &Rules,
    warnings: &mut Vec<String>,
) -> (Vec<Object>, Fields) {
    let exposure = Exposure::for_lights(layout.nodes.iter().filter_map(|node| node.light.as_ref()));
    warnings.extend(exposure.note().filter(|_| layout.nodes.iter().any(|node| node.light.is_some())));
    let (mut objects, mut settings, mut nearest) = (Vec::new(), Fields::new(), Vec::<Option<usize>>::new());
    for (node, tags) in layout.nodes.iter().zip(tags) {
        let (parent, place, mut made) =
            (node.parent.and_then(|parent| nearest[parent]), &node.world_from_node, Vec::new());
        if let Some(piece) = node.piece.filter(|_| tags.is_drawn()) {
            made.push((Kind::Prop, (prop(node, &models[&piece], tags), Fields::new())));
        }
        if let Some(lamp) = &node.light {
            let strength = exposure.strength_of(lamp.intensity, lamp.is_directional);
            match lamp.is_directional && settings.is_empty() {
                true => settings = sun(lamp, place, strength),
                false => made.push((Kind::Light, light(lamp, place, strength))),
            }
        }
        let facing = degrees(plan::yaw_radians(plan::of(place.transform_vector3(Vec3::Z))));
        made.extend(tags.is_start.then(|| (Kind::Start, (vec![("yaw", facing)], Fields::new()))));
        made.extend(tags.is_exit.then(|| {
            let radius = tags.radius.map(|radius| ("radius", Some(value::measure(radius.max(0.1)))));
            (Kind::Exit, (Vec::from_iter(radius), Fields::new()))
        }));
        if let Some(words) = &tags.spawn {
            let known = || rules.foes().map(|(_, name)| name).collect::<Vec<_>>().join(", ");
            match pack(words, tags, rules) {
                Some(fields) => made.push((Kind::Pack, fields)),
                None => {
                    warnings.push(format!("`{}` names no enemy, and is left out; there are {}", node.name, known()))
                }
            }
        }
        nearest.push(if made.is_empty() { parent } else { Some(objects.len()) });
        for (kind, (mut fields, defaults)) in made {
            fields.push(("at", Some(value::place(plan::of(place.translation.into())))));
            objects.push(Object { kind, node: node.name.clone(), parent, fields, defaults });
        }
    }
    (objects, settings)
}

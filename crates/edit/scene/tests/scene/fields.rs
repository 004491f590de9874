//! The schema against the readers of levels and effects.

use std::collections::BTreeSet;

use document::{Key, Record, Value};
use glam::Vec2;
use scene::{Kind, Scene};
use schema::{Field, Presence, Widget};

use crate::{bytes_of, of_bytes};

/// Each group, with its path and a record in which it is given.
fn groups(fields: &'static [Field], path: &str, record: &Record, found: &mut Vec<(&'static [Field], String, Record)>) {
    found.push((fields, path.to_owned(), record.clone()));
    for field in fields {
        if let Widget::Group(inner) = field.widget {
            let (path, mut record) = (format!("{path}{}", field.key), record.clone());
            record.set(&path, record.get(&path).or(field.usual.parse().ok()));
            groups(inner, &format!("{path}."), &record, found);
        }
    }
}

/// `read` gives what the game makes of a record, as text.
fn hold(
    fields: &'static [Field],
    record: &Record,
    elsewhere: &[&str],
    read: impl Fn(&Record) -> Result<String, String>,
) {
    let mut found = Vec::new();
    groups(fields, "", record, &mut found);
    for (fields, path, record) in found {
        let refusal = read(&record.clone().with(&format!("{path}nonsense"), 1)).unwrap_err();
        let known: BTreeSet<_> = refusal
            .split_once("expected")
            .unwrap()
            .1
            .split('`')
            .skip(1)
            .step_by(2)
            .filter(|key| !elsewhere.contains(key))
            .collect();
        assert_eq!(
            known,
            fields.iter().map(|field| field.key).filter(|key| !elsewhere.contains(key)).collect(),
            "{path}"
        );
        for field in fields {
            let with = |value: Option<Value>| {
                let mut record = record.clone();
                record.set(&format!("{path}{}", field.key), value);
                read(&record)
            };
            let usual = with(Some(field.usual.parse().unwrap()));
            match field.presence {
                Presence::Implied => assert_eq!(usual, with(None), "{path}{}", field.key),
                Presence::Optional => assert!(
                    usual.is_ok() && with(None).is_ok() && usual != with(None),
                    "{path}{}: {usual:?}",
                    field.key
                ),
                // The floors bring their table back.
                Presence::Needed => assert!(with(None).is_err() || field.key == "ground", "{path}{}", field.key),
            }
            if let Widget::Choice(words) = field.widget {
                words.iter().for_each(|&word| {
                    assert!(!with(Some(word.into())).is_err_and(|fault| fault.contains("variant")), "{word}")
                });
            }
            if let Widget::Number([least, most, _]) | Widget::Span([least, most, _]) = field.widget {
                [least, most].into_iter().for_each(|end| {
                    assert!(
                        !with(Some(document::value::number(end))).is_err_and(|fault| fault.contains("must be from")),
                        "{path}{} at {end}",
                        field.key
                    )
                });
            }
        }
    }
}

/// It goes through the bytes, so a key that is cleared must stay so after a reload.
fn read_with(scene: &Scene, key: Key, record: &Record) -> Result<String, String> {
    let mut scene = of_bytes(bytes_of(scene));
    let part = record.part().or(Some(Kind::Prop as usize).filter(|_| key != Key::ROOT));
    let key = part.and_then(|part| scene.keys(Kind::nth(part)).last()).unwrap_or(Key::ROOT);
    scene.with_file(|file| file.document.replace(key, record.clone()));
    level::Level::parse(&source_text::decode(&bytes_of(&scene)))
        .map(|level| format!("{level:?}"))
        .map_err(|fault| fault.to_string())
}

#[test]
fn the_inspector_has_every_field_of_a_level_with_its_true_default() {
    let mut scene = Scene::blank("yard.toml".as_ref()).unwrap();
    let parts: Vec<_> = Kind::all().flat_map(|kind| kind.path().rsplit('.').next()).collect();
    hold(schema::levels::LEVEL, scene.file().document.root(), &parts, |record| read_with(&scene, Key::ROOT, record));
    for kind in Kind::all() {
        let key = scene.place(kind, &scene::usual(kind), &[Vec2::ZERO, Vec2::X, Vec2::Y]);
        let reopened = of_bytes(bytes_of(&scene));
        hold(kind.fields(), reopened.record(reopened.keys(kind).last().unwrap()).unwrap(), &[], |record| {
            read_with(&scene, key, record)
        });
    }
}

#[test]
fn the_effect_editor_has_every_field_of_an_effect_with_its_true_default() {
    let line = |record: &Record, keys: &[Field]| -> Vec<String> {
        keys.iter()
            .map(|field| field.key)
            .chain(["nonsense"])
            .filter_map(|key| Some(format!("{key} = {}", record.get(key)?)))
            .collect()
    };
    let read = |text: String| {
        effect::Effect::parse(&format!("version = 1\n{text}"))
            .map(|effect| format!("{effect:?}"))
            .map_err(|fault| fault.to_string())
    };
    let (emitter, fields) = (
        Record::default()
            .with("rate", 5)
            .with("bursts", "[{ count = 1 }]".parse::<Value>().unwrap())
            .with("system", "gpu"),
        schema::effects::EMITTER,
    );
    hold(schema::effects::EFFECT, &Record::default(), &["emitters"], |record| {
        read(line(record, schema::effects::EFFECT).join("\n") + "\n[[emitters]]\nrate = 1")
    });
    hold(fields, &emitter, &[], |record| {
        // Models and pools are the processor's, and motions the GPU's.
        let record = if record.get("model").or(record.get("pool")).is_some() {
            record.clone().with("system", "cpu")
        } else {
            record.clone()
        };
        read(format!("[[emitters]]\n{}", line(&record, fields).join("\n")))
    });
}

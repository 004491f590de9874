//! The game's own tables, and what is said of mistakes in them.

use std::path::Path;

use geometry::{Area, plan};
use glam::Vec2;
use rules::{Ability, CreatureKind, Rules, TravelKind};
use source_text::Fault;

const SEEING_SECONDS: f32 = 0.3;

fn text(name: &str) -> String {
    source_text::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../assets/rules").join(name)).unwrap()
}

fn parse_with(file: &str, from: &str, to: &str) -> Result<Rules, Fault> {
    Rules::parse(|name| Ok((name.into(), if name == file { text(name).replacen(from, to, 1) } else { text(name) })))
}

/// The farthest that a disc must go to be clear of all `areas`, wherever it starts, without crossing the body at
/// the origin.
fn longest_escape(areas: &[Area], radius: f32, body: f32) -> f32 {
    let is_clear = |at: Vec2| areas.iter().all(|area| area.distance(at) > radius);
    let size = areas.iter().map(|area| area.origin.length() + area.bounding_radius()).fold(0.0, f32::max);
    let starts = (-20..=20).flat_map(|x| (-20..=20).map(move |z| Vec2::new(x as f32, z as f32) * size / 20.0));
    let escape = |start: Vec2| {
        let by_way = (0..24).filter_map(|way| {
            let path = (0..400)
                .map(|step| (step as f32 * 0.05, start + plan::heading(way as f32 * 0.2618) * step as f32 * 0.05));
            path.take_while(|(_, at)| at.length() >= body).find(|&(_, at)| is_clear(at)).map(|(metres, _)| metres)
        });
        by_way.fold(f32::INFINITY, f32::min)
    };
    starts.filter(|start| start.length() >= body).map(escape).fold(0.0, f32::max)
}

fn marks(ability: &Ability) -> Vec<Area> {
    let origin = Vec2::Y * ability.ahead.0;
    let strike = ability.strike.iter().map(|strike| {
        let mut area = strike.area(origin, Vec2::Y);
        area.reach += ability.travels_by(TravelKind::Charge).map_or(0.0, |charge| charge.distance.0);
        area
    });
    let pull = ability.pull.map(|pull| Area::sector(origin, Vec2::Y, pull.reach.0, pull.arc.0.to_radians() * 0.5));
    let lanes = ability.shot.iter().flat_map(|shot| {
        let way = |number| {
            plan::heading(((f32::from(number) - f32::from(shot.count.0 - 1) * 0.5) * shot.apart.0).to_radians())
        };
        (0..shot.count.0).map(move |number| Area::lane(origin, way(number), shot.range.0, shot.radius.0))
    });
    strike.chain(pull).chain(lanes).collect()
}

#[test]
fn every_telegraph_leaves_time_to_see_it_and_run_clear() {
    let rules = parse_with("", "", "").unwrap();
    let (hero, dash, mut count) = (&rules[CreatureKind::HERO], &rules[rules.hero().dash.kind()], 0);
    let needed = |metres: f32| SEEING_SECONDS + hero.full_speed.seconds() * 0.5 + metres / hero.run_speed.0;
    for (kind, name) in rules.creatures().skip(1) {
        for (label, ability) in
            rules.abilities_of(kind).into_iter().map(|it| (format!("{name}: {}", rules.ability_name(it)), &rules[it]))
        {
            let (shown, marks) = (rules::Ticks(ability.pulse_ticks().next().unwrap()).seconds(), marks(ability));
            let body =
                if ability.travels_by(TravelKind::Leap).is_some() { 0.0 } else { rules[kind].radius.0 + hero.radius.0 };
            let metres = longest_escape(&marks, hero.radius.0, body);
            assert!(marks.is_empty() || shown >= needed(metres), "{label} needs {} s for {metres} m", needed(metres));
            for hazard in ability
                .ground
                .iter()
                .map(|it| &it.hazard)
                .chain(ability.shot.iter().flat_map(|it| &it.leaves))
                .map(|it| &rules[it.kind()])
            {
                assert!(hazard.delay.seconds() >= needed(hazard.radius.0 + hero.radius.0), "{label}");
            }
            // A wave is dashed through.
            let crossed = |wave: rules::Wave| wave.width.0 + hero.radius.0 * 2.0 < dash.travel.unwrap().distance.0;
            assert!(
                ability.wave.is_none_or(|wave| crossed(wave) && ability.pulses.0 <= rules.hero().dash_charges.into()),
                "{label}"
            );
            count += usize::from(ability.is_attack());
        }
    }
    assert!(count > 30, "{count}");
}

#[test]
fn a_mistake_names_its_file_line_and_cause() {
    for (file, from, to, cause) in [
        ("enemies.toml", "ability = \"headbutt\"", "ability = \"chomp\"", "no ability `chomp`"),
        ("enemies.toml", "keep-away = { range = 4 }", "run-away = { range = 4 }", "unknown variant `run-away`"),
        ("enemies.toml", "enemy = \"imp\"", "enemy = \"gimp\"", "no enemy `gimp`"),
        ("enemies.toml", "\"grinding-bones\"", "\"chop\"", "no hazard `chop`"),
        ("enemies.toml", "ability = \"feed\"", "ability = \"maul\"", "to forage with"),
        ("bosses.toml", "\"summon-two\"", "\"summon-ten\"", "no ability `summon-ten`"),
        ("bosses.toml", "form = \"deceiver-serpent\"", "form = \"imp\"", "no form `imp`"),
        ("bosses.toml", "rest_ms = [700, 1300]", "rest_ms = [700, -1]", "cannot be negative"),
        ("abilities.toml", "next = \"cleave-2\"", "next = \"cleave-9\"", "no ability `cleave-9`"),
        ("abilities.toml", "wind_up_ms = 1400", "wind_up_ms = -5", "cannot be negative"),
        ("abilities.toml", "\"watcher\"", "\"warden\"", "no enemy `warden`"),
        ("abilities.toml", "count = 5", "count = 0", "must be from 1"),
        ("hazards.toml", "lasts_ms = 8000", "lasts_ms = -8000", "cannot be negative"),
        ("abilities.toml", "clip = \"roar\"", "clip = \"roar\"\nnext = \"roar\"", "would never end"),
        (
            "abilities.toml",
            "clip = \"chop\"",
            "clip = \"chop\"\nshot = { speed = 9, range = 9, radius = 1, returns = true }",
            "no mark",
        ),
        ("abilities.toml", "hazard = \"coal\"", "hazard = \"lava\"", "needs a `radius`"),
        ("items.toml", "replaces = \"dash\"", "replaces = \"chop\"", "none of the hero's buttons"),
        ("hero.toml", "run_speed = 6.0", "run_speed = -6.0", "must be from 0"),
        ("hero.toml", "dash_charges", "dash_charge", "unknown field `dash_charge`"),
    ] {
        let line = text(file).lines().position(|line| line.contains(from)).unwrap() + 1;
        let message = parse_with(file, from, to).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{file}:{line}:")) && message.contains(cause), "{line}: {message}");
    }
    for (file, from, to, table, cause) in [
        ("abilities.toml", "active_ms = 70", "active_ms = 0", "[cleave-1]", "needs an active_ms"),
        ("abilities.toml", "reach = 2.3, arc = 90", "reach = 2.3", "[chop]", "either an `arc` or a `width`"),
        ("bosses.toml", "until = 0.33", "until = 0.9", "[warden.body]", "whose `until` falls"),
    ] {
        let line = text(file).lines().position(|line| line == table).unwrap() + 1;
        let message = parse_with(file, from, to).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{file}:{line}:")) && message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_dash_must_travel() {
    let message = parse_with("abilities.toml", "kind = \"dash\"", "kind = \"leap\"").unwrap_err().to_string();
    assert!(message.contains("hero.toml:") && message.contains("needs a `travel`"), "{message}");
}

//! The simulation's events by name: as JSON fields for programs, and as a sentence for people.

use std::collections::BTreeMap;

use determinism::StableId;
use glam::Vec3;
use rules::CreatureKind;
use serde_json::{Value, json};
use sim::{Event, Sim};

pub(crate) struct Description {
    pub(crate) name: &'static str,
    /// A JSON object.
    pub(crate) fields: Value,
    pub(crate) sentence: String,
}

/// Describes the events of one run. It remembers each creature's kind, since an event may name one that is gone.
#[derive(Default)]
pub(crate) struct Describer {
    kinds: BTreeMap<StableId, CreatureKind>,
}

fn rounded(number: f32) -> f64 {
    (f64::from(number) * 100.0).round() / 100.0
}

fn place(at: Vec3) -> [f64; 3] {
    at.to_array().map(rounded)
}

/// Returns the number of the player whose creature this is.
fn player_of(kind: CreatureKind) -> Option<u8> {
    (kind == CreatureKind::HERO).then_some(1)
}

impl Describer {
    /// Call this before the first tick, and after each.
    pub(crate) fn note_creatures(&mut self, sim: &Sim) {
        self.kinds.extend(sim.view().actors.iter().map(|actor| (actor.id, actor.kind)));
    }

    pub(crate) fn describe(&self, event: &Event, sim: &Sim) -> Description {
        let rules = &*sim.setup().rules;
        let level = &*sim.setup().level;
        let name_of = |id: StableId| self.kinds.get(&id).map_or("creature", |&kind| rules.creature_name(kind));
        let who = |id: StableId| match self.kinds.get(&id) {
            Some(&CreatureKind::HERO) => "the hero".to_owned(),
            _ => format!("{} #{}", name_of(id), id.0),
        };
        let about = |name, id: StableId, mut fields: Value, predicate: String| {
            fields["creature"] = name_of(id).into();
            fields["id"] = id.0.into();
            Description { name, fields, sentence: format!("{} {predicate}", who(id)) }
        };
        let about_ability = |name, id, ability, at: Vec3, verb: &str| {
            let ability = rules.ability_name(ability);
            about(name, id, json!({ "ability": ability, "at": place(at) }), format!("{verb} {ability}"))
        };
        let plain = |name, fields, sentence: String| Description { name, fields, sentence };

        match *event {
            Event::Began { by, ability, at, .. } => about_ability("began", by, ability, at, "begins"),
            Event::Struck { by, ability, at, .. } => about_ability("struck", by, ability, at, "strikes with"),
            Event::Teleported { by, ability, to, .. } => about_ability("teleported", by, ability, to, "teleports with"),
            Event::Crashed { by, ability, at, .. } => about_ability("crashed", by, ability, at, "hits a wall in"),
            Event::Connected { by, ability } => {
                let ability = rules.ability_name(ability);
                about("connected", by, json!({ "ability": ability }), format!("connects with {ability}"))
            }
            Event::Hurt { victim, by, damage, is_heavy, is_critical, is_lingering, at, .. } => {
                let fields = json!({
                    "amount": rounded(damage),
                    "by": by.map(|(_, kind)| rules.creature_name(kind)),
                    "by_id": by.map(|(id, _)| id.0),
                    "player": by.and_then(|(_, kind)| player_of(kind)),
                    "heavy": is_heavy,
                    "critical": is_critical,
                    "lingering": is_lingering,
                    "at": place(at),
                });
                let source = by.map_or("the ground".to_owned(), |(id, _)| who(id));
                let critical = if is_critical { " critical" } else { "" };
                about("damaged", victim, fields, format!("takes {}{critical} damage from {source}", rounded(damage)))
            }
            Event::Died { victim, is_her_kill, at, .. } => {
                let player = player_of(CreatureKind::HERO).filter(|_| is_her_kill);
                about("died", victim, json!({ "player": player, "at": place(at) }), "dies".to_owned())
            }
            Event::Healed { id, amount, .. } => {
                about("healed", id, json!({ "amount": rounded(amount) }), format!("heals by {}", rounded(amount)))
            }
            Event::Summoned { id, at, .. } => about("summoned", id, json!({ "at": place(at) }), "rises".to_owned()),
            Event::Thawed { id, .. } => about("thawed", id, json!({}), "thaws".to_owned()),
            Event::Deflected { victim, .. } => about("deflected", victim, json!({}), "deflects a hit".to_owned()),
            Event::Swallowed { by, corpse, .. } => {
                about("swallowed", by, json!({ "corpse": name_of(corpse) }), format!("swallows {}", who(corpse)))
            }
            Event::PhaseBegan { boss, phase, .. } => {
                about("phase-began", boss, json!({ "phase": phase + 1 }), format!("begins phase {}", phase + 1))
            }
            Event::ShotEnded { ability, at, .. } => {
                let ability = rules.ability_name(ability);
                plain("shot-ended", json!({ "ability": ability, "at": place(at) }), format!("a shot of {ability} ends"))
            }
            Event::Erupted { hazard, at } => {
                let hazard = rules.hazard_name(hazard);
                plain("erupted", json!({ "hazard": hazard, "at": place(at) }), format!("{hazard} erupts"))
            }
            Event::Broke { at, .. } => plain("broke", json!({ "at": place(at) }), "a prop breaks".to_owned()),
            Event::Used { fixture, .. } => {
                let name = &level.fixtures[fixture].name;
                let kind = level.fixtures[fixture].kind.name();
                plain("used", json!({ "fixture": name, "kind": kind }), format!("the hero uses the {kind} `{name}`"))
            }
            Event::Undone { at } => plain("undone", json!({ "at": place(at) }), "a puzzle is reset".to_owned()),
            Event::Triggered { trigger } => {
                let name = &level.triggers[trigger].name;
                plain("triggered", json!({ "trigger": name }), format!("the trigger `{name}` fires"))
            }
            Event::DoorMoved { is_open: true, at } => {
                plain("door-opened", json!({ "at": place(at) }), "a door opens".to_owned())
            }
            Event::DoorMoved { is_open: false, at } => {
                plain("door-closed", json!({ "at": place(at) }), "a door closes".to_owned())
            }
            Event::Dropped { rarity, at } => {
                let rarity = rarity.name();
                plain("dropped", json!({ "rarity": rarity, "at": place(at) }), format!("a {rarity} item drops"))
            }
            Event::PickedUp { rarity, at } => {
                let fields = json!({ "rarity": rarity.name(), "at": place(at) });
                plain("picked-up", fields, format!("the hero picks up a {} item", rarity.name()))
            }
            Event::Checkpoint => plain("checkpoint", json!({}), "the hero reaches a checkpoint".to_owned()),
            Event::ExitOpened => plain("exit-opened", json!({}), "the exit opens".to_owned()),
            Event::Restarted => plain("restarted", json!({}), "the hero tries again from the checkpoint".to_owned()),
        }
    }
}

//! The part of a level that the simulation reads. A live reload and a replay compare it to tell whether play changed.

use serde::Serialize;

use crate::{Door, Level, Trigger};

impl Level {
    /// Returns all of the level that can change how it plays, apart from what is cooked from its ground and props.
    ///
    /// Every field is named here, so that a new one does not compile until it is taken or left out.
    pub fn gameplay(&self) -> impl Serialize {
        let Self {
            depth,
            start,
            exit,
            packs,
            doors,
            fixtures,
            triggers,
            markers,
            hazards,
            // These reach the simulation cooked, as its navmesh, its blockers and its breakable props.
            ground: _,
            props: _,
            rows: _,
            scatters: _,
            // These are only seen or heard.
            title: _,
            objective: _,
            music: _,
            ambience: _,
            environment: _,
            lights: _,
            probes: _,
            decals: _,
            sprites: _,
            effects: _,
            telegraphs: _,
            tentacles: _,
        } = self;
        let doors: Vec<_> = doors.iter().map(door_gameplay).collect();
        let triggers: Vec<_> = triggers.iter().map(trigger_gameplay).collect();
        (depth, start, exit, packs, doors, fixtures, triggers, markers, hazards)
    }
}

fn door_gameplay(door: &Door) -> impl Serialize {
    let Door { at, yaw, width, depth, guards, seals, locked, model: _ } = door;
    (at, yaw, width, depth, guards, seals, locked)
}

fn trigger_gameplay(trigger: &Trigger) -> impl Serialize {
    let Trigger { name, at, radius, after, says: _, prompt: _, objective: _ } = trigger;
    (name, at, radius, after)
}

//! Several levels as one.

use glam::Vec2;

use crate::{Facing, Level, Trigger};

/// Appends `items` to `list`, each changed by `adapt`.
fn append_each<T>(list: &mut Vec<T>, items: Vec<T>, adapt: impl Fn(&mut T)) {
    for mut item in items {
        adapt(&mut item);
        list.push(item);
    }
}

fn shift(places: &mut [Vec2], offset: Vec2) {
    for place in places {
        *place += offset;
    }
}

impl Level {
    /// Adds what is played and staged in `room`, moved by `offset`, and takes its exit. Its names get `prefix`.
    pub fn append(&mut self, room: &Self, offset: Vec2, prefix: &str) {
        // Every field is named, so that a new one does not compile until it is joined or left out here.
        let Self {
            objective,
            start,
            mut exit,
            packs,
            doors,
            fixtures,
            mut triggers,
            markers,
            hazards,
            lights,
            probes,
            decals,
            mut sprites,
            mut effects,
            telegraphs,
            tentacles,
            // These are cooked room by room.
            ground: _,
            props: _,
            rows: _,
            scatters: _,
            // A level has one of each of these, which the first room gives.
            title: _,
            depth: _,
            music: _,
            ambience: _,
            environment: _,
        } = room.clone();
        // Weather and what is fixed to the screen have no place. They are part of the first room's environment.
        effects.retain(|effect| !effect.follows_hero);
        sprites.retain(|sprite| sprite.facing != Facing::Screen);
        triggers.push(Trigger {
            name: String::new(),
            at: Some(start.at),
            radius: crate::signals::usual_radius(),
            after: Vec::new(),
            says: None,
            prompt: None,
            objective: Some(objective),
        });

        let rename = |names: &mut [String]| {
            for name in names {
                name.insert_str(0, prefix);
            }
        };
        exit.at += offset;
        rename(&mut exit.guards);
        self.exit = exit;
        append_each(&mut self.packs, packs, |pack| {
            pack.at += offset;
            pack.name.insert_str(0, prefix);
            rename(&mut pack.after);
        });
        append_each(&mut self.fixtures, fixtures, |fixture| {
            fixture.at += offset;
            fixture.name.insert_str(0, prefix);
            rename(&mut fixture.after);
            rename(&mut fixture.undoes);
        });
        append_each(&mut self.triggers, triggers, |trigger| {
            shift(trigger.at.as_mut_slice(), offset);
            trigger.name.insert_str(0, prefix);
            rename(&mut trigger.after);
        });
        append_each(&mut self.doors, doors, |door| {
            door.at += offset;
            rename(&mut door.guards);
        });
        append_each(&mut self.markers, markers, |marker| shift(&mut marker.places, offset));
        append_each(&mut self.hazards, hazards, |pool| shift(&mut pool.outline, offset));
        append_each(&mut self.lights, lights, |light| light.at += offset);
        append_each(&mut self.probes, probes, |probe| probe.at += offset);
        append_each(&mut self.decals, decals, |decal| decal.at += offset);
        append_each(&mut self.sprites, sprites, |sprite| sprite.at += offset);
        append_each(&mut self.effects, effects, |effect| effect.at += offset);
        append_each(&mut self.telegraphs, telegraphs, |telegraph| telegraph.at += offset);
        append_each(&mut self.tentacles, tentacles, |tentacle| tentacle.at += offset);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: &str = r#"version = 1
        title = "Room"
        objective = "Leave"
        start = { at = [0, 0] }
        exit = { at = [5, 0], radius = 1 }
        ground = {}
        probes = [{ at = [1, 2], lift = 1, radius = 3 }]
        sprites = [{ image = "halo", at = [3, 4], size = 1 }, { image = "halo", at = [0, 0], size = 1, facing = "screen" }]
        telegraphs = [{ at = [5, 6], radius = 2, timer = { every_ms = 900 } }]"#;

    #[test]
    fn a_joined_room_keeps_its_probes_sprites_and_telegraphs_at_its_new_place() {
        let room = Level::parse(ROOM).unwrap();
        let mut level = room.clone();
        level.append(&room, Vec2::new(100.0, 200.0), "room 2: ");
        assert_eq!(level.probes[1].at, Vec2::new(101.0, 202.0));
        assert_eq!(level.telegraphs[1].at, Vec2::new(105.0, 206.0));
        let sprites: Vec<Vec2> = level.sprites.iter().map(|sprite| sprite.at).collect();
        assert_eq!(sprites, [Vec2::new(3.0, 4.0), Vec2::ZERO, Vec2::new(103.0, 204.0)]);
    }
}

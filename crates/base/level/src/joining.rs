//! Several levels as one.

use glam::Vec2;

use crate::{Level, Trigger};

impl Level {
    /// Adds what is played and staged in `room`, moved by `offset`, and takes its exit. Its names get `prefix`.
    /// Its ground and props are not added: those are cooked room by room.
    pub fn append(&mut self, room: &Self, offset: Vec2, prefix: &str) {
        let mut room = room.clone();
        let rename = |names: &mut [String]| names.iter_mut().for_each(|name| name.insert_str(0, prefix));
        room.triggers.push(Trigger {
            name: String::new(),
            at: Some(room.start.at),
            radius: crate::signals::usual_radius(),
            after: Vec::new(),
            says: None,
            prompt: None,
            objective: Some(room.objective.clone()),
        });
        room.effects.retain(|effect| !effect.follows_hero);
        let packs = room.packs.iter_mut().map(|it| (&mut it.name, &mut it.after, Some(&mut it.at)));
        let triggers = room.triggers.iter_mut().map(|it| (&mut it.name, &mut it.after, it.at.as_mut()));
        room.fixtures.iter_mut().for_each(|fixture| rename(&mut fixture.undoes));
        let fixtures = room.fixtures.iter_mut().map(|it| (&mut it.name, &mut it.after, Some(&mut it.at)));
        for (name, after, at) in packs.chain(triggers).chain(fixtures) {
            name.insert_str(0, prefix);
            rename(after);
            at.into_iter().for_each(|at| *at += offset);
        }
        room.doors
            .iter_mut()
            .map(|door| &mut door.guards)
            .chain([&mut room.exit.guards])
            .for_each(|guards| rename(guards));
        let places = (room.doors.iter_mut().map(|it| &mut it.at).chain([&mut room.exit.at]))
            .chain(room.markers.iter_mut().flat_map(|it| &mut it.places))
            .chain(room.hazards.iter_mut().flat_map(|it| &mut it.outline))
            .chain(room.lights.iter_mut().map(|it| &mut it.at))
            .chain(room.decals.iter_mut().map(|it| &mut it.at))
            .chain(room.effects.iter_mut().map(|it| &mut it.at))
            .chain(room.tentacles.iter_mut().map(|it| &mut it.at));
        places.for_each(|at| *at += offset);

        self.exit = room.exit;
        self.packs.extend(room.packs);
        self.fixtures.extend(room.fixtures);
        self.triggers.extend(room.triggers);
        self.doors.extend(room.doors);
        self.markers.extend(room.markers);
        self.hazards.extend(room.hazards);
        self.lights.extend(room.lights);
        self.decals.extend(room.decals);
        self.effects.extend(room.effects);
        self.tentacles.extend(room.tentacles);
    }
}

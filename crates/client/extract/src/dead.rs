//! What is left of enemies and props that the simulation has forgotten.

use std::collections::VecDeque;

use draw_list::{DrawList, Instance, Shattering};
use effect::{Burn, Shatter};
use glam::{Affine3A, Vec3};

use crate::puppet::Puppet;
use crate::remains::Remains;

const MOST_DEAD: usize = 48;
/// A burning edge is this bright.
const EMBER_STRENGTH: f32 = 7.0;
/// The dead lose this much of their colour over this time, so that the living stand out among them.
const DIMMING: [f32; 2] = [0.72, 0.7];
/// Remains that lie for longer than this are kept before the others.
const LASTING_SECONDS: f32 = 20.0;
const LAST_FLASH_SECONDS: f32 = 0.11;

pub(crate) enum Corpse {
    /// It plays its death clip.
    Fallen(Box<Puppet>),
    Scattered(Remains),
    /// In the pose that it died in.
    Shattered {
        instance: Instance,
        skin: Vec<Affine3A>,
        how: Shatter,
        push: Vec3,
    },
}

pub(crate) struct Dead {
    /// That of the creature.
    pub(crate) id: Option<determinism::StableId>,
    pub(crate) corpse: Corpse,
    pub(crate) centre: Vec3,
    pub(crate) died_at: f32,
    pub(crate) flash: Vec3,
    pub(crate) burn: Option<Burn>,
}

/// Burns `instance` as far as it has come, `seconds` after the cause.
pub(crate) fn burn(instance: &mut Instance, burn: &Burn, seconds: f32) {
    (instance.burnt, instance.ember) = (burn.share(seconds), burn.colour.linear() * EMBER_STRENGTH);
}

impl Dead {
    fn is_gone(&self, now: f32) -> bool {
        match &self.corpse {
            Corpse::Shattered { how, .. } => now - self.died_at > how.seconds.0,
            _ => self.burn.is_some_and(|burn| burn.share(now - self.died_at) >= 1.0),
        }
    }

    /// `add` adds a puppet's instances to the list.
    pub(crate) fn draw(&self, list: &mut DrawList, add: impl FnOnce(&Puppet, &mut DrawList)) {
        let age = (list.seconds - self.died_at).max(0.0);
        let flash = self.flash * (1.0 - age / LAST_FLASH_SECONDS).max(0.0);
        let first = list.instances.len();
        match &self.corpse {
            Corpse::Fallen(puppet) => add(puppet, list),
            Corpse::Scattered(remains) => {
                let instance = remains.pose(age, list);
                list.instances.push(instance);
            }
            Corpse::Shattered { instance, skin, how, push } => {
                let (first, mut shattering) = (list.skins.len(), Shattering::new(instance.clone(), *how, age));
                list.skins.extend(skin);
                (shattering.instance.skin, shattering.instance.flash, shattering.push) =
                    (first..list.skins.len(), flash * 0.15, *push);
                return list.shatterings.push(shattering);
            }
        }
        for instance in &mut list.instances[first..] {
            (instance.flash, instance.dim) = (flash, DIMMING[0] * geometry::smoothstep(0.0, DIMMING[1], age));
            // While it flashes it is shaded as the living are.
            instance.is_actor |= flash != Vec3::ZERO;
            self.burn.iter().for_each(|how| burn(instance, how, age));
        }
    }
}

/// Oldest first.
#[derive(Default)]
pub(crate) struct Graveyard(pub(crate) VecDeque<Dead>);

impl Graveyard {
    pub(crate) fn sweep(&mut self, now: f32) {
        self.0.retain(|dead| !dead.is_gone(now));
        // Those that would go anyway go first, since the others may be there to be swallowed.
        while self.0.len() > MOST_DEAD {
            self.0.remove(
                self.0.iter().position(|dead| dead.burn.is_none_or(|burn| burn.after.0 < LASTING_SECONDS)).unwrap_or(0),
            );
        }
    }
}

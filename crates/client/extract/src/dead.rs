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

    /// `pose` appends a puppet's skin to the list, and returns its instance.
    pub(crate) fn draw(&self, list: &mut DrawList, pose: impl FnOnce(&Puppet, &mut DrawList) -> Instance) {
        let age = (list.seconds - self.died_at).max(0.0);
        let flash = self.flash * (1.0 - age / LAST_FLASH_SECONDS).max(0.0);
        let mut instance = match &self.corpse {
            Corpse::Fallen(puppet) => pose(puppet, list),
            Corpse::Scattered(remains) => remains.pose(age, list),
            Corpse::Shattered { instance, skin, how, push } => {
                let (first, mut shattering) = (list.skins.len(), Shattering::new(instance.clone(), *how, age));
                list.skins.extend(skin);
                (shattering.instance.skin, shattering.instance.flash, shattering.push) =
                    (first..list.skins.len(), flash * 0.15, *push);
                return list.shatterings.push(shattering);
            }
        };
        (instance.flash, instance.dim) = (flash, DIMMING[0] * geometry::smoothstep(0.0, DIMMING[1], age));
        // While it flashes it is shaded as the living are.
        instance.is_actor |= flash != Vec3::ZERO;
        self.burn.iter().for_each(|how| burn(&mut instance, how, age));
        list.instances.push(instance);
    }
}

/// Oldest first.
#[derive(Default)]
pub(crate) struct Graveyard(pub(crate) VecDeque<Dead>);

impl Graveyard {
    pub(crate) fn sweep(&mut self, now: f32) {
        self.0.retain(|dead| !dead.is_gone(now));
        self.0.drain(..self.0.len().saturating_sub(MOST_DEAD));
    }
}

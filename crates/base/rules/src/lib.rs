//! The validated tables: hero, enemies, abilities and campaign.
//!
//! Every name in a [`Rules`] has been resolved, so indexing it with one of its own kinds cannot fail.

mod ability;
mod creature;
mod files;

use std::ops::Index;

pub use ability::{Ability, Dash, Splash, Stage, Strike, Ticks};
use asset_id::LevelId;
pub use creature::{Behaviour, Creature, Death, Hero};
use serde::{Deserialize, Serialize};

/// Names one ability of one [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AbilityKind(u16);

/// Names the hero or one enemy of one [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CreatureKind(u16);

impl CreatureKind {
    pub const HERO: Self = Self(0);

    /// Its place among [`Rules::creatures`].
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Rules {
    hero: Hero<AbilityKind>,
    abilities: Vec<(String, Ability<AbilityKind>)>,
    /// The hero, then the enemies.
    creatures: Vec<(String, Creature)>,
    behaviours: Vec<Behaviour<AbilityKind>>,
    #[serde(skip)]
    campaign: Vec<LevelId>,
}

impl Rules {
    pub fn hero(&self) -> &Hero<AbilityKind> {
        &self.hero
    }

    /// The hero first, each with its name.
    pub fn creatures(&self) -> impl Iterator<Item = (CreatureKind, &str)> {
        (0..).map(CreatureKind).zip(self.creatures.iter().map(|(name, _)| name.as_str()))
    }

    pub fn creature_named(&self, name: &str) -> Option<CreatureKind> {
        self.creatures().find(|&(_, other)| other == name).map(|(kind, _)| kind)
    }

    pub fn ability_named(&self, name: &str) -> Option<AbilityKind> {
        (0..).zip(&self.abilities).find(|(_, (other, _))| other == name).map(|(index, _)| AbilityKind(index))
    }

    pub fn enemy_named(&self, name: &str) -> Option<CreatureKind> {
        self.creatures().skip(1).find(|&(_, other)| other == name).map(|(kind, _)| kind)
    }

    /// `None` for the hero.
    pub fn behaviour(&self, kind: CreatureKind) -> Option<&Behaviour<AbilityKind>> {
        self.behaviours.get(kind.index().checked_sub(1)?)
    }

    pub fn ability_name(&self, kind: AbilityKind) -> &str {
        &self.abilities[usize::from(kind.0)].0
    }

    /// `first`, and each ability that follows it in a combo, once.
    pub fn combo(&self, first: AbilityKind) -> Vec<AbilityKind> {
        let mut combo = vec![first];
        while let Some(next) = combo.last().and_then(|&last| self[last].next).filter(|next| !combo.contains(next)) {
            combo.push(next);
        }
        combo
    }

    /// Every ability that this creature can use.
    pub fn abilities_of(&self, kind: CreatureKind) -> Vec<AbilityKind> {
        match self.behaviour(kind) {
            Some(behaviour) => vec![behaviour.attack],
            None => [self.combo(self.hero.attack), vec![self.hero.dash]].concat(),
        }
    }

    /// The levels in order of play.
    pub fn campaign(&self) -> &[LevelId] {
        &self.campaign
    }
}

impl Index<AbilityKind> for Rules {
    type Output = Ability<AbilityKind>;

    fn index(&self, kind: AbilityKind) -> &Self::Output {
        &self.abilities[usize::from(kind.0)].1
    }
}

impl Index<CreatureKind> for Rules {
    type Output = Creature;

    fn index(&self, kind: CreatureKind) -> &Creature {
        &self.creatures[kind.index()].1
    }
}

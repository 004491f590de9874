//! The validated tables: hero, enemies, bosses, abilities, hazards, items, upgrades and campaign.
//!
//! Every name in a [`Rules`] has been resolved, so indexing it with one of its own kinds cannot fail.

mod ability;
mod acts;
mod behaviour;
mod blow;
mod boss;
mod creature;
mod descent;
mod files;
mod hero;
mod items;
mod link;
mod resolve;
mod ticks;
mod uses;

use std::collections::BTreeMap;
use std::ops::Index;

pub use ability::{Ability, Stage};
pub use acts::{Feed, Ground, Guard, Pull, Shot, Side, Splash, Strike, Summon, Swallow, Travel, TravelKind, Wave};
use asset_id::LevelId;
pub use behaviour::{Behaviour, Tactic};
pub use blow::{Blow, Burn, Chill, Hazard};
pub use boss::{Boss, Move, Phase};
pub use creature::{Creature, Critical, Death};
pub use descent::{Descent, Difficulty, Hardness};
pub use hero::{Hero, InView, Potion};
pub use items::{Affix, Drops, Items, Legendary, Rarity, Slot, Stat, Upgrade};
pub use link::Link;
use serde::{Deserialize, Serialize};
use source_text::{Checked, Word};
pub use ticks::Ticks;

/// Names one ability of one [`Rules`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AbilityKind(u16);

/// Names one hazard of one [`Rules`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct HazardKind(u16);

/// Names the hero, an enemy, a boss or one of its forms, of one [`Rules`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CreatureKind(u16);

impl CreatureKind {
    pub const HERO: Self = Self(0);

    /// Its place among [`Rules::creatures`].
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A whole number from 1 to `MOST`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Count<const MOST: u16>(pub u16);

impl<const MOST: u16> Default for Count<MOST> {
    fn default() -> Self {
        Self(1)
    }
}

impl<const MOST: u16> TryFrom<i64> for Count<MOST> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        let count = u16::try_from(value).ok().filter(|count| (1..=MOST).contains(count));
        count.map(Self).ok_or_else(|| format!("{value} must be from 1 to {MOST}"))
    }
}

fn one<const MIN: u32, const MAX: u32>() -> Checked<MIN, MAX> {
    Checked(1.0)
}

/// What moves a creature.
#[derive(Clone, Debug, Serialize)]
enum Role {
    Hero,
    Enemy(Behaviour),
    Boss(Boss),
    /// Another body of that boss.
    Form(CreatureKind),
}

#[derive(Clone, Debug, Serialize)]
pub struct Rules {
    hero: Hero,
    abilities: Vec<(String, Ability)>,
    hazards: Vec<(String, Hazard)>,
    /// The hero, then the enemies, then the bosses.
    creatures: Vec<(String, Creature, Role)>,
    items: Items,
    upgrades: BTreeMap<String, Upgrade>,
    descent: Descent,
}

impl Rules {
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// The hero first, each with its name.
    pub fn creatures(&self) -> impl Iterator<Item = (CreatureKind, &str)> {
        (0..).map(CreatureKind).zip(self.creatures.iter().map(|(name, ..)| name.as_str()))
    }

    /// Those that a level may place: enemies and bosses.
    pub fn foes(&self) -> impl Iterator<Item = (CreatureKind, &str)> {
        self.creatures().filter(|&(kind, _)| matches!(self.role(kind), Role::Enemy(_) | Role::Boss(_)))
    }

    pub fn abilities(&self) -> impl Iterator<Item = (AbilityKind, &str)> {
        (0..).map(AbilityKind).zip(self.abilities.iter().map(|(name, _)| name.as_str()))
    }

    pub fn hazards(&self) -> impl Iterator<Item = (HazardKind, &str)> {
        (0..).map(HazardKind).zip(self.hazards.iter().map(|(name, _)| name.as_str()))
    }

    pub fn creature_named(&self, name: &str) -> Option<CreatureKind> {
        self.creatures().find_map(|(kind, other)| (other == name).then_some(kind))
    }

    pub fn foe_named(&self, name: &str) -> Option<CreatureKind> {
        self.foes().find_map(|(kind, other)| (other == name).then_some(kind))
    }

    pub fn ability_named(&self, name: &str) -> Option<AbilityKind> {
        self.abilities().find_map(|(kind, other)| (other == name).then_some(kind))
    }

    pub fn hazard_named(&self, name: &str) -> Option<HazardKind> {
        self.hazards().find_map(|(kind, other)| (other == name).then_some(kind))
    }

    pub fn creature_name(&self, kind: CreatureKind) -> &str {
        &self.creatures[kind.index()].0
    }

    pub fn ability_name(&self, kind: AbilityKind) -> &str {
        &self.abilities[usize::from(kind.0)].0
    }

    pub fn hazard_name(&self, kind: HazardKind) -> &str {
        &self.hazards[usize::from(kind.0)].0
    }

    fn role(&self, kind: CreatureKind) -> &Role {
        &self.creatures[kind.index()].2
    }

    /// `None` for the hero and for bosses.
    pub fn behaviour(&self, kind: CreatureKind) -> Option<&Behaviour> {
        if let Role::Enemy(behaviour) = self.role(kind) { Some(behaviour) } else { None }
    }

    /// That of a boss, in any of its forms.
    pub fn boss(&self, kind: CreatureKind) -> Option<&Boss> {
        match self.role(kind) {
            Role::Boss(boss) => Some(boss),
            &Role::Form(boss) => self.boss(boss),
            Role::Hero | Role::Enemy(_) => None,
        }
    }

    /// `first`, and each ability that follows it, once.
    pub fn combo(&self, first: AbilityKind) -> Vec<AbilityKind> {
        let mut combo = vec![first];
        while let Some(next) =
            combo.last().and_then(|&last| self[last].next.as_ref()).map(Link::kind).filter(|next| !combo.contains(next))
        {
            combo.push(next);
        }
        combo
    }

    /// Every ability that this creature can use while it has this body.
    pub fn abilities_of(&self, kind: CreatureKind) -> Vec<AbilityKind> {
        let of_boss = |mut form: CreatureKind| {
            let Some(boss) = self.boss(kind) else { return Vec::new() };
            let mut firsts = Vec::from_iter((form == kind).then(|| boss.entrance.kind()));
            for phase in &boss.phases {
                form = phase.form.as_ref().map_or(form, Link::kind);
                let links = phase.opening.iter().chain(phase.moves.iter().map(|choice| &choice.ability));
                firsts.extend(links.map(Link::kind).filter(|_| form == kind));
            }
            firsts
        };
        let firsts = match self.role(kind) {
            Role::Hero => self
                .hero
                .buttons()
                .chain(self.items.legendaries.values().map(|legendary| legendary.with.kind()))
                .collect(),
            Role::Enemy(behaviour) => behaviour.tactics.iter().filter_map(Tactic::ability).collect(),
            Role::Boss(_) => of_boss(kind),
            &Role::Form(boss) => of_boss(boss),
        };
        let mut all: Vec<_> = firsts.into_iter().flat_map(|first| self.combo(first)).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    /// The hero and `placed`, with all that they can summon or turn into.
    pub fn cast_with(&self, placed: impl IntoIterator<Item = CreatureKind>) -> Vec<CreatureKind> {
        let (mut cast, mut pending) = (Vec::new(), Vec::from_iter(placed.into_iter().chain([CreatureKind::HERO])));
        while let Some(kind) = pending.pop() {
            if let Err(slot) = cast.binary_search(&kind) {
                cast.insert(slot, kind);
                let summons = self.abilities_of(kind).into_iter().flat_map(|ability| &self[ability].summon);
                let forms = self.boss(kind).into_iter().flat_map(|boss| &boss.phases).flat_map(|phase| &phase.form);
                pending.extend(summons.flat_map(|summon| &summon.enemies).chain(forms).map(Link::kind));
            }
        }
        cast
    }

    /// The markers that a level must have for this creature.
    pub fn markers_of(&self, kind: CreatureKind) -> impl Iterator<Item = &Word> {
        let of_abilities = self.abilities_of(kind).into_iter().flat_map(|ability| self[ability].markers());
        of_abilities.chain(self.boss(kind).into_iter().flat_map(Boss::markers))
    }

    /// The levels in order of play.
    pub fn campaign(&self) -> &[LevelId] {
        &self.descent.levels
    }

    /// Returns the ability on whose button the hero uses this one: that which a legendary replaces with it, or else
    /// itself. Cooldowns go by it, so that changing gear never resets one.
    pub fn button_of(&self, ability: AbilityKind) -> AbilityKind {
        if self.hero().buttons().any(|button| button == ability) {
            return ability;
        }
        let legendary = self.items().legendaries.values().find(|legendary| legendary.with.kind() == ability);
        legendary.map_or(ability, |legendary| legendary.replaces.kind())
    }

    pub fn descent(&self) -> &Descent {
        &self.descent
    }

    pub fn items(&self) -> &Items {
        &self.items
    }

    pub fn upgrades(&self) -> &BTreeMap<String, Upgrade> {
        &self.upgrades
    }

    /// The names whose effects and sounds an ability has: its own, and that of what it is shown as.
    pub fn shown_names(&self, kind: AbilityKind) -> [&str; 2] {
        [kind, self[kind].shown_as.as_ref().map_or(kind, Link::kind)].map(|kind| self.ability_name(kind))
    }

    /// The same, with every foe as hard as it is at that depth and difficulty.
    pub fn scaled(&self, depth: u8, difficulty: Difficulty) -> Self {
        let (mut rules, depths) = (self.clone(), &self.descent.depths);
        let by_depth = depths.get(usize::from(depth).saturating_sub(1)).or(depths.last());
        for hardness in by_depth.into_iter().chain([&self.descent.difficulties[difficulty as usize]]) {
            rules.hero.attack_tokens = rules.hero.attack_tokens.saturating_add(hardness.tokens);
            for (_, creature, _) in rules.creatures.iter_mut().skip(1) {
                creature.souls = Some(creature.souls().min(u16::MAX.into()) as u16);
                creature.health.0 = (creature.health.0 * hardness.health.0).round().max(1.0);
                creature.poise.0 *= hardness.health.0;
                creature.power.0 *= hardness.damage.0;
            }
        }
        rules
    }
}

impl Index<AbilityKind> for Rules {
    type Output = Ability;

    fn index(&self, kind: AbilityKind) -> &Ability {
        &self.abilities[usize::from(kind.0)].1
    }
}

impl Index<HazardKind> for Rules {
    type Output = Hazard;

    fn index(&self, kind: HazardKind) -> &Hazard {
        &self.hazards[usize::from(kind.0)].1
    }
}

impl Index<CreatureKind> for Rules {
    type Output = Creature;

    fn index(&self, kind: CreatureKind) -> &Creature {
        &self.creatures[kind.index()].1
    }
}

//! Finds what each name in the tables means.

use source_text::Fault;

use crate::files::Source;
use crate::{Ability, AbilityKind, Boss, Creature, CreatureKind, Hazard, HazardKind, Hero, Link, Role, Tactic};

type Known<K> = Vec<(K, String)>;

pub(crate) struct Names {
    abilities: Known<AbilityKind>,
    hazards: Known<HazardKind>,
    creatures: Known<CreatureKind>,
    enemies: Known<CreatureKind>,
    /// Each with its boss.
    forms: Vec<(CreatureKind, (CreatureKind, String))>,
}

impl Names {
    pub(crate) fn new(
        abilities: &[(String, Ability)],
        hazards: &[(String, Hazard)],
        creatures: &[(String, Creature, Role)],
    ) -> Self {
        let creatures =
            || (0..).map(CreatureKind).zip(creatures).map(|(kind, (name, _, role))| (role, (kind, name.clone())));
        Self {
            abilities: (0..).map(AbilityKind).zip(abilities.iter().map(|(name, _)| name.clone())).collect(),
            hazards: (0..).map(HazardKind).zip(hazards.iter().map(|(name, _)| name.clone())).collect(),
            creatures: creatures().map(|(_, known)| known).collect(),
            enemies: creatures().filter(|(role, _)| matches!(role, Role::Enemy(_))).map(|(_, known)| known).collect(),
            forms: creatures()
                .filter_map(|(role, known)| if let &Role::Form(boss) = role { Some((boss, known)) } else { None })
                .collect(),
        }
    }

    pub(crate) fn in_file<'a>(&'a self, source: &'a Source) -> Resolver<'a> {
        Resolver { names: self, source }
    }
}

pub(crate) struct Resolver<'a> {
    names: &'a Names,
    source: &'a Source,
}

impl Resolver<'_> {
    fn link<'a, K: Copy + Default + 'a>(
        &self,
        (what, known): (&str, &Known<K>),
        links: impl IntoIterator<Item = &'a mut Link<K>>,
    ) -> Result<(), Fault> {
        for Link { word, kind } in links {
            self.source.locate(word);
            let Some((found, _)) = known.iter().find(|(_, name)| *name == **word) else {
                let known: Vec<&str> = known.iter().map(|(_, name)| name.as_str()).collect();
                let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
                return Err(word.fault(format!("there is no {what} `{word}`; there are {known}")));
            };
            *kind = *found;
        }
        Ok(())
    }

    fn abilities<'a>(&self, links: impl IntoIterator<Item = &'a mut Link<AbilityKind>>) -> Result<(), Fault> {
        self.link(("ability", &self.names.abilities), links)
    }

    pub(crate) fn ability(&self, name: &str, ability: &mut Ability) -> Result<(), Fault> {
        if let Some(flaw) = ability.flaw() {
            return Err(self.source.fault(name, flaw));
        }
        let Ability { clip, next, shown_as, joint, strike, splash, shot, ground, summon, feed, swallow, .. } = ability;
        let colliders = strike.iter_mut().flat_map(|strike| &mut strike.follows).chain(splash);
        let markers =
            ground.iter_mut().flat_map(|it| &mut it.marker).chain(summon.iter_mut().flat_map(|it| &mut it.marker));
        (colliders.map(|it| &mut it.joint).chain(markers).chain(joint).chain([clip]))
            .for_each(|word| self.source.locate(word));
        self.abilities(next.iter_mut().chain(shown_as))?;
        let hazards = shot.iter_mut().flat_map(|it| &mut it.leaves).chain(ground.iter_mut().map(|it| &mut it.hazard));
        self.link(("hazard", &self.names.hazards), hazards)?;
        let eaten = feed.iter_mut().map(|it| &mut it.on).chain(swallow.iter_mut().map(|it| &mut it.corpse));
        self.link(("enemy", &self.names.enemies), summon.iter_mut().flat_map(|it| &mut it.enemies).chain(eaten))
    }

    pub(crate) fn hero(&self, hero: &mut Hero) -> Result<(), Fault> {
        self.abilities([&mut hero.attack, &mut hero.dash].into_iter().chain(&mut hero.skills))?;
        match hero.skills.get(Hero::MOST_SKILLS) {
            Some(extra) => Err(extra.word.fault(format!("the hero has buttons for {} skills", Hero::MOST_SKILLS))),
            None => Ok(()),
        }
    }

    pub(crate) fn items(&self, items: &mut crate::Items, hero: &Hero) -> Result<(), Fault> {
        self.link(("hazard", &self.names.hazards), [&mut items.drops.burst])?;
        if items.slots.is_empty() || items.slots.iter().any(|slot| slot.titles.is_empty()) {
            return Err(self.source.fault("slots", "needs one or more, each with one or more `titles`"));
        }
        for (name, legendary) in &mut items.legendaries {
            self.abilities([&mut legendary.replaces, &mut legendary.with])?;
            if !hero.buttons().any(|button| button == legendary.replaces.kind) {
                return Err(legendary
                    .replaces
                    .word
                    .fault(format!("`{}` is on none of the hero's buttons", legendary.replaces.word)));
            }
            if !items.slots.iter().any(|slot| slot.name == legendary.slot) {
                return Err(self
                    .source
                    .fault(name, format!("is for the slot `{}`, and there is none of that name", legendary.slot)));
            }
        }
        Ok(())
    }

    pub(crate) fn creature(
        &self,
        (kind, name): (CreatureKind, &str),
        body: &mut Creature,
        role: &mut Role,
    ) -> Result<(), Fault> {
        if self.names.creatures.iter().any(|(other, known)| known == name && *other < kind) {
            return Err(self.source.fault(name, "is the name of another creature too"));
        }
        self.link(("hazard", &self.names.hazards), &mut body.touch)?;
        match role {
            Role::Enemy(behaviour) => self.abilities(behaviour.tactics.iter_mut().filter_map(|tactic| match tactic {
                Tactic::Attack { ability, .. } | Tactic::Escape { ability, .. } | Tactic::Forage { ability, .. } => {
                    Some(ability)
                }
                _ => None,
            })),
            Role::Boss(boss) => self.boss((kind, name), boss),
            Role::Hero | Role::Form(_) => Ok(()),
        }
    }

    fn boss(&self, (kind, name): (CreatureKind, &str), boss: &mut Boss) -> Result<(), Fault> {
        let forms = self.names.forms.iter().filter(|(of, _)| *of == kind).map(|(_, form)| form.clone());
        let forms = forms.chain([(kind, name.to_owned())]).collect();
        self.abilities([&mut boss.entrance])?;
        boss.rocks.iter_mut().for_each(|word| self.source.locate(word));
        for phase in &mut boss.phases {
            phase.marker.iter_mut().for_each(|word| self.source.locate(word));
            self.abilities(phase.opening.iter_mut().chain(phase.moves.iter_mut().map(|choice| &mut choice.ability)))?;
            self.link(("form", &forms), &mut phase.form)?;
        }
        let ends: Vec<f32> = boss.phases.iter().filter(|phase| !phase.shielded).map(|phase| phase.until.0).collect();
        let can_die = boss.phases.last().is_some_and(|last| !last.shielded && last.until.0 == 0.0);
        match can_die && ends.is_sorted_by(|earlier, later| earlier > later) {
            true => Ok(()),
            false => Err(self
                .source
                .fault(name, "needs phases whose `until` falls, and a last one with no `until` and no shield")),
        }
    }
}

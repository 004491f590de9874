//! From the text files to rules.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use asset_id::ModelId;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use source_text::{Checked, Fault, Positive, Word};

use crate::resolve::Names;
use crate::{Ability, Behaviour, Boss, Creature, CreatureKind, Hazard, Hero, Role, Rules};

const VERSION: u32 = 1;
/// Of each kind of thing.
const MOST_NAMES: usize = 10_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HeroFile {
    body: Creature,
    controls: Hero,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Enemy {
    body: Option<Creature>,
    behaviour: Option<Behaviour>,
    empowers: Option<Empowered>,
}

/// An enemy that is another with a model of its own and greater numbers.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Empowered {
    enemy: Word,
    title: String,
    model: ModelId,
    height: Positive,
    speed: Checked<100, 10_000>,
    health: Checked<100, 100_000>,
    damage: Checked<100, 100_000>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BossEntry {
    body: Creature,
    fight: Boss,
    #[serde(default)]
    forms: BTreeMap<String, Creature>,
}

pub(crate) struct Source(Arc<Path>, Arc<str>);

impl Source {
    fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        source_text::parse_table(&self.1, VERSION).map_err(|fault| fault.in_file(&self.0))
    }

    fn parse_named<T: DeserializeOwned>(&self) -> Result<Vec<(String, T)>, Fault> {
        let named: BTreeMap<String, T> = self.parse()?;
        match named.len() > MOST_NAMES {
            true => Err(Fault::new(format!("a table holds at most {MOST_NAMES} entries")).in_file(&self.0)),
            false => Ok(named.into_iter().collect()),
        }
    }

    /// On the line that opens the table `name`, or the first within it.
    pub(crate) fn fault(&self, name: &str, cause: impl std::fmt::Display) -> Fault {
        let opens = |line: &str| {
            let mut keys = line.trim().strip_prefix('[').into_iter().flat_map(|rest| rest.split(['[', ']', '.']));
            keys.any(|key| key.trim().trim_matches('"') == name)
        };
        let line = self.1.lines().position(opens).map(|index| index + 1);
        Fault::new(format!("`{name}` {cause}")).on_line(line).in_file(&self.0)
    }

    pub(crate) fn locate(&self, word: &mut Word) {
        word.locate(&self.0, &self.1);
    }
}

fn read_enemies(source: &Source) -> Result<Vec<(String, Creature, Role)>, Fault> {
    let written: Vec<(String, Enemy)> = source.parse_named()?;
    let read = |(name, enemy): &(String, Enemy)| {
        let (body, behaviour) = match (&enemy.body, &enemy.behaviour, enemy.empowers.clone()) {
            (Some(body), Some(behaviour), None) => (body.clone(), behaviour),
            (None, behaviour, Some(Empowered { enemy: mut plain, title, model, height, speed, health, damage })) => {
                source.locate(&mut plain);
                let found = written.iter().find(|(other, _)| *other == *plain).map(|(_, enemy)| enemy);
                let (body, inherited) = found
                    .and_then(|enemy| enemy.body.clone().zip(enemy.behaviour.as_ref()))
                    .ok_or_else(|| plain.fault(format!("there is no enemy `{plain}` with a body of its own")))?;
                let mut body = Creature { title, model, height, elite: true, ..body };
                body.run_speed.0 *= speed.0;
                body.health.0 *= health.0;
                body.power.0 *= damage.0;
                (body, behaviour.as_ref().unwrap_or(inherited))
            }
            _ => return Err(source.fault(name, "needs either a `body` and a `behaviour`, or `empowers`")),
        };
        Ok((name.clone(), body, Role::Enemy(behaviour.clone())))
    };
    written.iter().map(read).collect()
}

impl Rules {
    /// `read` is given a file's name, such as `hero.toml`, and returns its path and text.
    pub fn parse(read: impl Fn(&str) -> Result<(PathBuf, String), Fault>) -> Result<Self, Fault> {
        let open = |name| read(name).map(|(file, text)| Source(file.into(), text.into()));
        let (ability_file, hero_file) = (open("abilities.toml")?, open("hero.toml")?);
        let (enemy_file, boss_file) = (open("enemies.toml")?, open("bosses.toml")?);
        let mut abilities: Vec<(String, Ability)> = ability_file.parse_named()?;
        let hazards: Vec<(String, Hazard)> = open("hazards.toml")?.parse_named()?;
        let HeroFile { body, controls: mut hero } = hero_file.parse()?;

        let mut creatures = vec![("hero".to_owned(), body, Role::Hero)];
        creatures.extend(read_enemies(&enemy_file)?);
        for (name, BossEntry { body, fight, forms }) in boss_file.parse_named()? {
            let too_many = |_| boss_file.fault(&name, "is one creature too many");
            let kind =
                CreatureKind(u16::try_from(creatures.len() + forms.len()).map_err(too_many)? - forms.len() as u16);
            creatures.push((name, body, Role::Boss(fight)));
            creatures.extend(forms.into_iter().map(|(name, body)| (name, body, Role::Form(kind))));
        }
        let file_of = |role: &Role| match role {
            Role::Hero => &hero_file,
            Role::Enemy(_) => &enemy_file,
            Role::Boss(_) | Role::Form(_) => &boss_file,
        };

        let names = Names::new(&abilities, &hazards, &creatures);
        for (name, ability) in &mut abilities {
            names.in_file(&ability_file).ability(name, ability)?;
        }
        names.in_file(&hero_file).hero(&mut hero)?;
        for (kind, (name, body, role)) in (0..).map(CreatureKind).zip(&mut creatures) {
            names.in_file(file_of(role)).creature((kind, name), body, role)?;
        }
        let (item_file, upgrades, descent) =
            (open("items.toml")?, open("upgrades.toml")?.parse()?, open("campaign.toml")?.parse()?);
        let mut items = item_file.parse()?;
        names.in_file(&item_file).items(&mut items, &hero)?;
        let rules = Self { hero, abilities, hazards, creatures, items, upgrades, descent };
        rules.check_uses().map(|()| rules)
    }
}

//! From the text files to resolved rules.

use std::collections::BTreeMap;
use std::path::PathBuf;

use asset_id::LevelId;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use source_text::Fault;

use crate::{Ability, AbilityKind, Behaviour, Creature, Hero, Rules};

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HeroFile {
    body: Creature,
    controls: Hero<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Enemy {
    body: Creature,
    behaviour: Behaviour<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CampaignFile {
    levels: Vec<LevelId>,
}

struct Source(PathBuf, String);

impl Source {
    fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        source_text::parse_table(&self.1, VERSION).map_err(|fault| fault.in_file(&self.0))
    }

    fn fault(&self, word: &str, cause: String) -> Fault {
        Fault::new(cause).at_word(&self.1, word).in_file(&self.0)
    }
}

impl Rules {
    /// `read` is given a file's name, such as `hero.toml`, and returns its path and text.
    pub fn parse(read: impl Fn(&str) -> Result<(PathBuf, String), Fault>) -> Result<Self, Fault> {
        let open = |name| read(name).map(|(file, text)| Source(file, text));
        let (ability_file, hero_file, enemy_file) =
            (open("abilities.toml")?, open("hero.toml")?, open("enemies.toml")?);
        let written: BTreeMap<String, Ability<String>> = ability_file.parse()?;
        let resolve = |source: &Source, name: &str| {
            let found = (0..u16::MAX).zip(written.keys()).find(|(_, other)| *other == name);
            let known = || written.keys().cloned().collect::<Vec<_>>().join(", ");
            let unknown = || source.fault(name, format!("there is no ability `{name}`; there are {}", known()));
            found.map(|(index, _)| AbilityKind(index)).ok_or_else(unknown)
        };

        let mut abilities = Vec::new();
        for (name, ability) in written.clone() {
            let Ability { clip, wind_up, active, recovery, next, strike, splash, dash } = ability;
            if active.0 == 0 {
                return Err(
                    ability_file.fault(&format!("[{name}]"), format!("`{name}` needs an active_ms of 9 or more"))
                );
            }
            let next = next.map(|next| resolve(&ability_file, &next)).transpose()?;
            abilities.push((name, Ability { clip, wind_up, active, recovery, next, strike, splash, dash }));
        }

        let HeroFile { body, controls } = hero_file.parse()?;
        let Hero { attack, combo_window, dash, dash_charges, dash_recharge, input_buffer, attack_tokens } = controls;
        let (attack, dash) = (resolve(&hero_file, &attack)?, resolve(&hero_file, &dash)?);
        let hero = Hero { attack, combo_window, dash, dash_charges, dash_recharge, input_buffer, attack_tokens };

        let (mut creatures, mut behaviours) = (vec![("hero".to_owned(), body)], Vec::new());
        for (name, enemy) in enemy_file.parse::<BTreeMap<String, Enemy>>()? {
            let Behaviour { sight, attack, attack_range, rest, circle_range } = enemy.behaviour;
            if written.get(&attack).is_some_and(|ability| ability.splash.is_some()) {
                let cause = format!("`{attack}` has a `splash`, which no mark on the ground would warn of");
                return Err(enemy_file.fault(&attack, cause));
            }
            behaviours.push(Behaviour {
                sight,
                attack: resolve(&enemy_file, &attack)?,
                attack_range,
                rest,
                circle_range,
            });
            creatures.push((name, enemy.body));
        }
        let CampaignFile { levels } = open("campaign.toml")?.parse()?;
        Ok(Self { hero, abilities, creatures, behaviours, campaign: levels })
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::CreatureKind;

    fn parse_with(from: &str, to: &str) -> Result<Rules, Fault> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../assets/rules");
        Rules::parse(|name| Ok((name.into(), source_text::read(&folder.join(name))?.replace(from, to))))
    }

    #[test]
    fn every_enemy_attack_leaves_time_to_see_it_and_run_clear() {
        let rules = parse_with("", "").unwrap();
        let hero = &rules[CreatureKind::HERO];
        for (kind, name) in rules.creatures().skip(1) {
            let attack = &rules[rules.behaviour(kind).unwrap().attack];
            let deepest = attack.strike.unwrap().reach.0 - rules[kind].radius.0;
            assert!(attack.wind_up.0 as f32 / 60.0 >= 0.3 + deepest / hero.run_speed.0, "{name}");
        }
    }

    #[test]
    fn a_mistake_names_its_file_line_and_cause() {
        for (from, to, file, cause) in [
            ("attack = \"chop\"", "attack = \"chomp\"", "enemies.toml:", "no ability `chomp`"),
            ("next = \"cleave-2\"", "next = \"cleave-9\"", "abilities.toml:", "no ability `cleave-9`"),
            ("active_ms = 70", "active_ms = 0", "abilities.toml:", "needs an active_ms"),
            ("run_speed = 6.0", "run_speed = -6.0", "hero.toml:", "must be from 0"),
            ("dash_charges", "dash_charge", "hero.toml:", "unknown field `dash_charge`"),
        ] {
            let message = parse_with(from, to).unwrap_err().to_string();
            let has_line =
                message.strip_prefix(file).is_some_and(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()));
            assert!(has_line && message.contains(cause), "{message}");
        }
    }
}

//! The sounds and the words that go with a level.

use std::sync::Arc;

use asset_cook::LevelSource;
use effect::EventTable;
use phrases::Phrases;
use source_text::Fault;
use synth::Bank;

use crate::Assets;

impl Assets {
    pub(crate) fn phrases_for(&self, source: &LevelSource) -> Result<Arc<Phrases>, Fault> {
        let file = self.folder.join("text.toml");
        let phrases = Phrases::parse(&source_text::read(&file)?).map_err(|fault| fault.in_file(&file))?;
        match source
            .level
            .triggers
            .iter()
            .flat_map(|trigger| &trigger.prompt)
            .find(|name| phrases.find(&format!("prompt.{name}")).is_none())
        {
            Some(name) => Err(source.fault(name, format!("there is no prompt `{name}` in {}", file.display()))),
            None => Ok(Arc::new(phrases)),
        }
    }

    /// Every sound, and the table of the events that play them.
    pub(crate) fn sounds_for(&self, source: &LevelSource) -> Result<(Arc<Bank>, Arc<EventTable>), Fault> {
        let (bank, file) = (Bank::load(&self.folder.join("sounds"))?, self.folder.join("sounds/events.toml"));
        let (text, rules) = (source_text::read(&file)?, &*self.rules);
        let table = EventTable::parse(&text).map_err(|fault| fault.in_file(&file))?;
        for rule in &table.on {
            let lacks = [
                ("sound", Some(rule.effect.as_str()).filter(|name| !bank.has(name))),
                ("creature", rule.creature.as_deref().filter(|name| rules.creature_named(name).is_none())),
                ("ability", rule.ability.as_deref().filter(|name| rules.ability_named(name).is_none())),
                ("hazard", rule.hazard.as_deref().filter(|name| rules.hazard_named(name).is_none())),
            ];
            if let Some((what, name)) = lacks.into_iter().find_map(|(what, name)| Some((what, name?))) {
                return Err(Fault::new(format!("there is no {what} `{name}`")).at_word(&text, name).in_file(&file));
            }
        }
        for (kind, name) in [("music", &source.level.music), ("ambience", &source.level.ambience)] {
            if let Some(name) = name.as_ref().filter(|name| !bank.has(&format!("{kind}/{name}"))) {
                return Err(source.fault(name, format!("there is no sound `{kind}/{name}`")));
            }
        }
        Ok((Arc::new(bank), Arc::new(table)))
    }
}

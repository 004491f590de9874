//! The table of the interface's words, `assets/text.toml`.
//!
//! The program carries a copy, so that it can speak before any asset is loaded, and a table may leave lines out.

use std::collections::BTreeMap;
use std::fmt::Display;

use source_text::Fault;

const VERSION: u32 = 1;
const BUILT_IN: &str = include_str!("../../../../assets/text.toml");

type Sections = BTreeMap<String, BTreeMap<String, String>>;

/// Keys are `SECTION.NAME`.
#[derive(Clone, Debug)]
pub struct Phrases(Sections);

impl Default for Phrases {
    fn default() -> Self {
        Self(source_text::parse_table(BUILT_IN, VERSION).unwrap_or_default())
    }
}

impl Phrases {
    /// Lays a table over the built-in one.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let (mut phrases, sections): (_, Sections) = (Self::default(), source_text::parse_table(text, VERSION)?);
        for (name, section) in sections {
            phrases.0.entry(name).or_default().extend(section);
        }
        Ok(phrases)
    }

    pub fn names_in(&self, section: &str) -> impl Iterator<Item = &str> {
        self.0.get(section).into_iter().flat_map(BTreeMap::keys).map(String::as_str)
    }

    pub fn find(&self, key: &str) -> Option<&str> {
        let (section, name) = key.split_once('.')?;
        Some(self.0.get(section)?.get(name)?)
    }

    /// For a key that the program itself names.
    pub fn get(&self, key: &str) -> &str {
        debug_assert!(self.find(key).is_some(), "there is no phrase `{key}`");
        self.find(key).unwrap_or("?")
    }

    /// With `{0}`, `{1}` and so on replaced.
    pub fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        let replace = |text: String, (number, value): (usize, &&dyn Display)| {
            text.replace(&format!("{{{number}}}"), &value.to_string())
        };
        values.iter().enumerate().fold(self.get(key).to_owned(), replace)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_replaces_what_it_has_and_keeps_the_rest() {
        let phrases = Phrases::parse("version = 1\n[hud]\nslain = 'Tués : {0}'").unwrap();
        assert_eq!((phrases.fill("hud.slain", &[&3]).as_str(), phrases.get("menu.quit")), ("Tués : 3", "Quit"));
        assert!(Phrases::parse("version = 1\n[hud]\nslain = 3").unwrap_err().to_string().starts_with("line 3"));
    }
}

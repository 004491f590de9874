//! What the rules name outside themselves.

use std::path::Path;

use asset_cook::Recipes;
use rules::{CreatureKind, Rules};
use source_text::Fault;

/// Refuses rules that name a model or a level which is not in `folder`, on the line that names it.
pub(crate) fn check(rules: &Rules, folder: &Path, recipes: &Recipes) -> Result<(), Fault> {
    let models = rules.creatures().map(|(kind, _)| {
        let (table, model) = (if kind == CreatureKind::HERO { "hero" } else { "enemies" }, &rules[kind].model);
        (table, "model", model.as_str(), recipes.file_of(model))
    });
    let levels = rules
        .campaign()
        .iter()
        .map(|level| ("campaign", "level", level.as_str(), folder.join("levels").join(format!("{level}.toml"))));
    let Some((table, kind, name, missing)) = models.chain(levels).find(|(.., file)| !file.is_file()) else {
        return Ok(());
    };
    let file = folder.join("rules").join(format!("{table}.toml"));
    let fault = Fault::new(format!("there is no {kind} `{name}`, which would be {}", missing.display()));
    Err(fault.at_word(&source_text::read(&file)?, name).in_file(&file))
}

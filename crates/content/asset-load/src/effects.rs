//! The folder `effects/`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use asset_cook::{Model, Models};
use asset_id::{EffectId, ModelId};
use effect::{Effect, EventKind, EventTable, Library, OnEvent};
use rules::Rules;
use source_text::Fault;

const TABLE: &str = "events";

/// Every effect and the table of events, each sound in itself.
pub(crate) struct EffectFiles {
    folder: PathBuf,
    effects: BTreeMap<EffectId, Effect>,
    table: EventTable,
    table_text: String,
}

fn file_of(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.toml"))
}

fn models_of(effect: &Effect) -> impl Iterator<Item = &ModelId> {
    effect.emitters.iter().flat_map(|emitter| emitter.model.iter().chain(&emitter.shape.model))
}

impl EffectFiles {
    pub(crate) fn read(folder: PathBuf, models: &Models) -> Result<Self, Fault> {
        let mut files =
            Self { effects: BTreeMap::new(), table: EventTable::default(), table_text: String::new(), folder };
        for name in asset_files::names_under(&files.folder, "toml") {
            let file = file_of(&files.folder, &name);
            let text = source_text::read(&file)?;
            if name == TABLE {
                (files.table, files.table_text) =
                    (EventTable::parse(&text).map_err(|fault| fault.in_file(&file))?, text);
                continue;
            }
            let effect = Effect::parse(&text).map_err(|fault| fault.in_file(&file))?;
            for model in models_of(&effect) {
                models
                    .file_of(model)
                    .map_err(|cause| Fault::new(cause).at_word(&text, model.as_str()).in_file(&file))?;
            }
            files.effects.insert(EffectId::new(&name).map_err(|cause| Fault::new(cause).in_file(&file))?, effect);
        }
        for model in files.table.models() {
            let fault = |cause| {
                Fault::new(cause).at_word(&files.table_text, model.as_str()).in_file(&file_of(&files.folder, TABLE))
            };
            models.file_of(model).map_err(fault)?;
        }
        Ok(files)
    }

    pub(crate) fn models(&self) -> BTreeSet<&ModelId> {
        self.effects.values().flat_map(models_of).chain(self.table.models()).collect()
    }

    pub(crate) fn images(&self) -> impl Iterator<Item = &str> {
        self.effects
            .values()
            .flat_map(|effect| &effect.emitters)
            .filter_map(|emitter| Some(emitter.image.as_ref()?.as_str()))
    }

    /// Why `name` cannot be played, if it cannot.
    pub(crate) fn lack_of(&self, name: &EffectId) -> Option<String> {
        let file = file_of(&self.folder, name.as_str());
        (!self.effects.contains_key(name))
            .then(|| format!("there is no effect `{name}`, which would be {}", file.display()))
    }

    /// Checks all that the table names. The joints of a creature whose model is not in `models` go unchecked.
    pub(crate) fn link(
        self,
        rules: &Rules,
        models: &BTreeMap<ModelId, Arc<Model>>,
        is_imported: impl Fn(&ModelId) -> bool,
    ) -> Result<(Library, EventTable), Fault> {
        let (table, file) = (&self.table, file_of(&self.folder, TABLE));
        let fault = |word: &str, cause: String| Fault::new(cause).at_word(&self.table_text, word).in_file(&file);
        if let Some((name, cause)) = table.effects().find_map(|name| Some((name, self.lack_of(name)?))) {
            return Err(fault(name.as_str(), cause));
        }
        let is_endless =
            |rule: &OnEvent| rule.event != EventKind::ExitOpened && self.effects[&rule.effect].is_endless();
        if let Some(index) = table.on.iter().position(is_endless) {
            let name = &table.on[index].effect;
            let cause = format!(
                "nothing would ever stop `{name}`; give each of its rates a `duration`, and its light a `life`"
            );
            return Err(Fault::new(cause).at_nth(&self.table_text, "event=", index).in_file(&file));
        }
        if let Some(name) = table.waves.values().map(|wave| &wave.effect).find(|&name| self.effects[name].is_endless())
        {
            return Err(fault(
                name.as_str(),
                format!("nothing would ever stop `{name}`, and a wave plays it many times"),
            ));
        }
        let is_unseen = |&(kind, _): &(rules::AbilityKind, &str)| {
            rules[kind].shot.is_some() && rules.shown_names(kind).iter().all(|name| !table.shots.contains_key(*name))
        };
        if let Some((kind, name)) = rules.abilities().find(is_unseen) {
            return Err(rules[kind].clip.fault(format!(
                "the shots of `{name}` could not be seen; give it a line under `[shots]` in {}",
                file.display()
            )));
        }
        let mut hazards = table.on.iter().flat_map(|rule| &rule.hazard).chain(table.hazards.keys());
        if let Some(name) = hazards.find(|name| rules.hazard_named(name).is_none()) {
            return Err(fault(name, format!("there is no hazard `{name}`")));
        }
        let on = table.on.iter().map(|rule| (rule.creature.as_ref(), rule.ability.as_ref(), None));
        let whiles =
            table.whiles.iter().map(|rule| (rule.creature.as_ref(), rule.ability.as_ref(), rule.joint.as_ref()));
        let bodies = table
            .bodies
            .iter()
            .flat_map(|(name, body)| body.joints().map(Some).chain([None]).map(move |joint| (Some(name), None, joint)));
        let flights = table.shots.keys().chain(table.waves.keys()).map(|ability| (None, Some(ability), None));
        for (creature, ability, joint) in on.chain(whiles).chain(bodies).chain(flights) {
            let kind = creature
                .map(|name| {
                    rules.creature_named(name).ok_or_else(|| fault(name, format!("there is no creature `{name}`")))
                })
                .transpose()?;
            if let Some(name) = ability.filter(|name| rules.ability_named(name).is_none()) {
                return Err(fault(name, format!("there is no ability `{name}`")));
            }
            // A rule for an ability alone is for whoever has that.
            let users = rules.creatures().map(|(user, _)| user).filter(|&user| {
                kind.map_or_else(
                    || {
                        ability
                            .and_then(|name| rules.ability_named(name))
                            .is_some_and(|it| rules.abilities_of(user).contains(&it))
                    },
                    |kind| kind == user,
                )
            });
            let lacks = |(model, name): &(&ModelId, &String)| {
                models.get(*model).is_some_and(|model| model.rig.joint_named(name).is_none())
            };
            if let Some((model, name)) =
                joint.and_then(|joint| users.map(|user| (&rules[user].model, joint)).find(lacks))
            {
                let fault = fault(name, format!("the model `{model}` has no joint `{name}`"));
                if !is_imported(model) {
                    return Err(fault);
                }
                log::warn!("{fault}; it does without");
            }
        }
        let too_many = || {
            Fault::new(format!("its effects have more than {} emitters in all", Library::MOST_STYLES))
                .in_file(&self.folder)
        };
        let library = Library::new(self.effects.clone(), |name| models.get(name).map(|model| &*model.mesh))
            .ok_or_else(too_many)?;
        Ok((library, self.table))
    }
}

//! What the rules name outside themselves.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use animation::Rig;
use rules::{CreatureKind, Death};
use source_text::Fault;

use crate::{Assets, Model};

impl Assets {
    /// A fault on the line of a table of the rules that holds `word`.
    fn rules_fault(&self, table: &str, word: &str, cause: impl Display) -> Fault {
        let file = self.folder.join("rules").join(format!("{table}.toml"));
        Fault::new(cause).at_word(&source_text::read(&file).unwrap_or_default(), word).in_file(&file)
    }

    /// Refuses rules that name a model or a level which is not there.
    pub(crate) fn check_links(&self) -> Result<(), Fault> {
        for (kind, _) in self.rules.creatures() {
            let (table, model) = (if kind == CreatureKind::HERO { "hero" } else { "enemies" }, &self.rules[kind].model);
            self.models.file_of(model).map_err(|cause| self.rules_fault(table, model.as_str(), cause))?;
        }
        match self.rules.campaign().iter().find(|level| !self.level_file(level).is_file()) {
            Some(level) => {
                let cause = format!("there is no level `{level}`, which would be {}", self.level_file(level).display());
                Err(self.rules_fault("campaign", level.as_str(), cause))
            }
            None => Ok(()),
        }
    }

    /// By kind: the rig of each creature whose blows follow a joint, and an empty one for each other.
    pub(crate) fn rigs_for_play(&self) -> Result<Arc<[Rig]>, Fault> {
        let rig = |(kind, _): (CreatureKind, _)| {
            let (model, mut rig) = (&self.rules[kind].model, Rig::default());
            for ability in self.rules.abilities_of(kind).into_iter().map(|ability| &self.rules[ability]) {
                let Some(splash) = &ability.splash else { continue };
                rig = self.models.outline(model, &self.cache)?.0;
                if rig.joint_named(&splash.joint).is_none() {
                    let cause = format!("the model `{model}` has no joint `{}`", splash.joint);
                    return Err(self.rules_fault("abilities", &splash.joint, cause));
                }
            }
            Ok(rig)
        };
        self.rules.creatures().map(rig).collect()
    }

    /// A recipe must have every clip that the rules ask of it. An imported model plays with those that it has.
    pub(crate) fn check_clips(&self, kind: CreatureKind, name: &str, model: &Model) -> Result<(), Fault> {
        let (creature, rig) = (&self.rules[kind], &model.rig);
        let of_abilities = self.rules.abilities_of(kind).into_iter().map(|ability| &self.rules[ability].clip);
        let usual = ["idle", "run", "flinch"].into_iter().chain((creature.death == Death::Fall).then_some("death"));
        let is_imported = self.models.is_imported(&creature.model);
        let of_abilities = of_abilities.map(String::as_str).filter(|_| !is_imported || rig.clip("attack").is_none());
        let missing: Vec<&str> = usual.chain(of_abilities).filter(|clip| rig.clip(clip).is_none()).collect();
        if missing.is_empty() {
            return Ok(());
        }
        let cause = format!("the model has no clip `{}`, which the rules for `{name}` need", missing.join("` or `"));
        let fault = Fault::new(cause).in_file(self.models.file_of(&creature.model).unwrap_or(Path::new("")));
        if !is_imported {
            return Err(fault);
        }
        log::warn!("{fault}; it does without");
        Ok(())
    }
}

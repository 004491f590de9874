//! What the rules name outside themselves.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use animation::Rig;
use asset_cook::LevelSource;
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
            let model = &self.rules[kind].model;
            let table = match (self.rules.behaviour(kind), self.rules.boss(kind)) {
                (Some(_), _) => "enemies",
                (_, Some(_)) => "bosses",
                _ => "hero",
            };
            self.models.file_of(model).map_err(|cause| self.rules_fault(table, model.as_str(), cause))?;
        }
        match self.rules.campaign().iter().find(|level| !asset_files::is_file(&self.level_file(level))) {
            Some(level) => {
                let cause = format!("there is no level `{level}`, which would be {}", self.level_file(level).display());
                Err(self.rules_fault("campaign", level.as_str(), cause))
            }
            None => Ok(()),
        }
    }

    /// The creatures that can appear in a level. It refuses one that names what the rules lack, or lacks what they name.
    pub(crate) fn cast_of(&self, source: &LevelSource) -> Result<Vec<CreatureKind>, Fault> {
        let (rules, level) = (&*self.rules, &source.level);
        let unknown = |what: &str, name: &str, known: Vec<&str>| {
            source.fault(name, format!("there is no {what} `{name}`; there are {}", known.join(", ")))
        };
        if let Some(pool) = level.hazards.iter().find(|pool| rules.hazard_named(&pool.kind).is_none()) {
            return Err(unknown("hazard", &pool.kind, rules.hazards().map(|(_, name)| name).collect()));
        }
        let mut placed = Vec::new();
        for pack in &level.packs {
            let kind = rules
                .foe_named(&pack.enemy)
                .ok_or_else(|| unknown("enemy", &pack.enemy, rules.foes().map(|(_, name)| name).collect()))?;
            let mut needed = rules.cast_with([kind]).into_iter().flat_map(|kind| rules.markers_of(kind));
            if let Some(marker) = needed.find(|marker| level.places(marker).next().is_none()) {
                return Err(source.fault(
                    &pack.enemy,
                    format!("`{}` needs places in `markers` with the name `{marker}`", pack.enemy),
                ));
            }
            placed.push(kind);
        }
        Ok(rules.cast_with(placed))
    }

    /// By kind: the rig of each creature of `cast` whose abilities name a joint, and an empty one for each other.
    pub(crate) fn rigs_for_play(&self, cast: &[CreatureKind]) -> Result<Arc<[Rig]>, Fault> {
        let rig = |(kind, _): (CreatureKind, _)| {
            let joints: Vec<_> =
                self.rules.abilities_of(kind).into_iter().flat_map(|ability| self.rules[ability].joints()).collect();
            if joints.is_empty() || !cast.contains(&kind) {
                return Ok(Rig::default());
            }
            let model = &self.rules[kind].model;
            let rig = self.models.creature_rig(model, self.rules[kind].height.0, &self.cache)?;
            match joints.into_iter().find(|joint| rig.joint_named(joint).is_none()) {
                Some(joint) => Err(joint.fault(format!("the model `{model}` has no joint `{joint}`"))),
                None => Ok(rig),
            }
        };
        self.rules.creatures().map(rig).collect()
    }

    /// A recipe must have every clip that the rules ask of it. An imported model plays with those that it has.
    pub(crate) fn check_clips(&self, kind: CreatureKind, model: &Model) -> Result<(), Fault> {
        let (creature, name, rig) = (&self.rules[kind], self.rules.creature_name(kind), &model.rig);
        let of_abilities = self.rules.abilities_of(kind).into_iter().map(|ability| &self.rules[ability].clip);
        let usual = ["idle", "run", "flinch"].into_iter().chain((creature.death == Death::Fall).then_some("death"));
        let is_imported = self.models.is_imported(&creature.model);
        if let Some(clip) = of_abilities.clone().find(|clip| !is_imported && rig.clip(clip).is_none()) {
            return Err(
                clip.fault(format!("`{name}` uses this, and its model `{}` has no clip `{clip}`", creature.model))
            );
        }
        let of_abilities = of_abilities.map(|clip| &**clip).filter(|_| rig.clip("attack").is_none());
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

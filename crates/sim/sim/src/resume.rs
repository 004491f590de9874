//! A level's progress by names alone, from which a later run of it can start.

use geometry::plan;
use items::Loot;

use crate::{Resume, Sim};

impl Sim {
    /// Returns what starts the level again from where it stands. Whoever lives is then whole again, and at home.
    pub fn resume_point(&self) -> Resume {
        let level = &*self.setup.level;
        let story = &self.view.story;
        let (packs_done, others_done) = story.done.split_at(level.packs.len());

        let packs = level.packs.iter().zip(packs_done).filter(|&(_, &is_done)| is_done).map(|(pack, _)| &pack.name);
        // A fixture that is done only for a time has to be used again.
        let fixtures = level.fixtures.iter().zip(others_done);
        let fixtures = fixtures.filter(|&(fixture, &is_done)| is_done && fixture.lasts_ms == 0);
        let triggers = story.fired.iter().map(|&trigger| &level.triggers[trigger].name);
        let done = packs.chain(fixtures.map(|(fixture, _)| &fixture.name)).chain(triggers);
        let done = self.foreign_names(|resume| &resume.done).chain(done).cloned().collect();

        let begun = level.packs.iter().enumerate().filter(|&(index, _)| story.risen[index] && !story.done[index]);
        let members = begun.flat_map(|(_, pack)| pack.members());
        let dead = members.filter(|name| ecs::find_named(self.ecs.world(), name).is_none()).collect();

        Resume {
            at: self.view.hero().position,
            done,
            dead,
            looted: self.looted_chests(),
            kills: self.view.progress.kills,
        }
    }

    /// Returns the resume point at which nothing has been done yet.
    pub fn level_start(&self) -> Resume {
        Resume { at: self.setup.locate(self.setup.level.start.at).position, ..Resume::default() }
    }

    /// Returns the names of the chests that have paid.
    pub fn looted_chests(&self) -> Vec<String> {
        let looted = self.view.looted.iter().map(|&index| &self.setup.level.fixtures[index].name);
        self.foreign_names(|resume| &resume.looted).chain(looted).cloned().collect()
    }

    /// Returns those names of the point that this run began at which the level lacks. A mod may have taken them out,
    /// and they count again once the mod is gone.
    fn foreign_names(&self, list: fn(&Resume) -> &Vec<String>) -> impl Iterator<Item = &String> {
        let names = self.setup.resume.iter().flat_map(move |resume| list(resume));
        names.filter(|&name| self.setup.level.signals().all(|(signal, _)| signal != name))
    }

    pub fn is_from_chest(&self, loot: &Loot) -> bool {
        let throws_from = |&index: &usize| self.setup.locate(plan::of(self.setup.fixtures[index].foot)).position;
        self.view.looted.iter().any(|index| throws_from(index) == loot.from)
    }

    /// Returns the resume point of the checkpoint that a retry would go back to.
    pub(crate) fn last_checkpoint(&self) -> Resume {
        let mut retried = Self::new(self.setup.clone());
        if retried.restore(&self.snapshot()).is_ok() && retried.return_to_checkpoint() {
            retried.look();
        }
        retried.resume_point()
    }
}

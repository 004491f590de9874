//! The retargeting map of each model that clips are borrowed from.

use std::collections::BTreeMap;

use animation::{Clip, Rig};
use asset_id::ModelId;
use asset_load::Assets;
use document::{File, Key, Record, Value, value};
use egui::Ui;
use oven::{Catalogue, Job};
use schema::Names;
use source_text::Fault;

const NONE: &str = "(none)";

#[derive(Default)]
pub(crate) struct Loans {
    /// A lender's clip, made over by the map as it stands.
    pub(crate) tried: Option<(String, Clip)>,
    pub(crate) fault: Option<Fault>,
    trying: Option<(Key, String)>,
    /// What `tried` was made from.
    followed: Option<(u64, Option<(Key, String)>)>,
    /// One that cannot be had is empty.
    lenders: BTreeMap<String, Rig>,
    loading: (String, Job<Rig>),
}

/// The lender's joints, each with the one that follows it.
fn pairs(loan: &Record) -> BTreeMap<String, String> {
    loan.read("joints", &[]).unwrap_or_default()
}

impl Loans {
    pub(crate) fn is_busy(&self) -> bool {
        self.loading.1.is_busy()
    }

    pub(crate) fn refresh(&mut self) {
        (self.lenders, self.followed, self.fault) = Default::default();
    }

    /// Returns whether `tried` has changed.
    pub(crate) fn follow(&mut self, file: &File, rig: &Rig, assets: &Assets) -> bool {
        if let Some(loaded) = self.loading.1.poll() {
            self.lenders
                .insert(self.loading.0.clone(), loaded.map_err(|fault| self.fault = Some(fault)).unwrap_or_default());
            self.followed = None;
        }
        let mut named = file.document.snapshot().records().filter_map(|(_, loan)| loan.text("from"));
        if let Some(name) = named.find(|&name| !self.lenders.contains_key(name)).filter(|_| !self.is_busy()) {
            let (assets, model) = (assets.clone(), ModelId::new(name).map_err(Fault::new));
            self.loading = (name.to_owned(), Job::start("load a lender", move || Ok(assets.model(&model?)?.rig)));
        }
        let wanted = Some((file.document.revision(), self.trying.clone()));
        let is_changed = std::mem::replace(&mut self.followed, wanted.clone()) != wanted;
        if is_changed {
            self.tried = self.trying.as_ref().and_then(|(key, clip)| {
                let (loan, from) = file.document.get(*key).and_then(|loan| Some((loan, loan.text("from")?)))?;
                let (lender, pairs) = (self.lenders.get(from)?, pairs(loan));
                let named = pairs
                    .iter()
                    .filter_map(|(theirs, ours)| Some((lender.joint_named(theirs)?, rig.joint_named(ours)?)));
                Some((
                    format!("{from}: {clip}"),
                    animation::retarget(lender.clip(clip)?, lender, rig, &animation::pair_joints(lender, rig, named)),
                ))
            });
        }
        is_changed
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, file: &mut File, rig: &Rig, catalogue: &Catalogue) {
        let loans = file.document.snapshot().records().filter(|(key, _)| *key != Key::ROOT);
        for (key, loan) in Vec::from_iter(loans.map(|(key, loan)| (key, Record::clone(loan)))) {
            let from = loan.text("from").unwrap_or_default();
            ui.push_id(key, |ui| {
                if forms::row(ui, &format!("From {from}"), true, |ui, _| ui.small_button("Stop borrowing").clicked()) {
                    file.document.remove(key);
                }
                let Some(lender) = self.lenders.get(from) else { return };
                let trying = self.trying.as_ref().filter(|(other, _)| *other == key).map_or(NONE, |(_, clip)| clip);
                let clips = || [NONE].into_iter().chain(lender.clip_names()).map(str::to_owned).collect();
                if let Some(clip) =
                    forms::row(ui, "Try a clip", false, |ui, label| forms::choose(ui, trying, label, clips))
                {
                    self.trying = (clip != NONE).then_some((key, clip));
                }
                if let Some(pairs) = show_map(ui, lender, rig, pairs(&loan)) {
                    let table = value::table(pairs.iter().map(|(theirs, ours)| (theirs.as_str(), Value::from(ours))));
                    file.document.set(key, "joints", (!pairs.is_empty()).then_some(table));
                }
                ui.separator();
            });
        }
        let models = || catalogue.names(Names::Model).to_vec();
        if let Some(from) = forms::row(ui, "Borrow clips", false, |ui, label| forms::choose(ui, "From…", label, models))
        {
            file.document.add(0, &Record::default().with("from", from));
        }
    }
}

/// A row for each of our joints, with the lender's that it follows. Gives the pairs if one was changed.
fn show_map(
    ui: &mut Ui,
    lender: &Rig,
    rig: &Rig,
    mut pairs: BTreeMap<String, String>,
) -> Option<BTreeMap<String, String>> {
    let mut change = None;
    for (index, ours) in rig.joints().iter().map(|joint| &joint.name).enumerate().filter(|(_, name)| !name.is_empty()) {
        let paired = pairs.iter().find(|(_, other)| *other == ours).map(|(theirs, _)| theirs.as_str());
        let followed = paired.or(lender.joint_named(ours).map(|_| ours.as_str())).unwrap_or(NONE);
        let joints = || {
            // Joints of one name always follow each other.
            [NONE]
                .into_iter()
                .filter(|_| lender.joint_named(ours).is_none())
                .chain(lender.joints().iter().map(|joint| joint.name.as_str()))
                .map(str::to_owned)
                .collect()
        };
        let row = |ui: &mut Ui| {
            forms::row(ui, ours, paired.is_some(), |ui, label| forms::choose(ui, followed, label, joints))
        };
        change = ui.push_id(index, row).inner.map(|theirs| (theirs, ours)).or(change);
    }
    let (theirs, ours) = change?;
    pairs.retain(|_, other| other != ours);
    pairs.extend((theirs != NONE && theirs != *ours).then(|| (theirs, ours.clone())));
    Some(pairs)
}

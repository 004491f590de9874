//! `NAME.toml` beside a model: how to import it, and which clips it borrows.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use animation::Rig;
use asset_id::ModelId;
use geometry::Axes;
use serde::{Deserialize, Serialize};
use source_text::{Checked, Fault, Positive, Share};

/// All but `borrow` are for an imported file.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    pub axes: Axes,
    pub scale: Option<Positive>,
    /// It is scaled to this, and stood on the ground.
    pub height: Option<Positive>,
    pub yaw: f32,
    pub hide: Vec<String>,
    pub displacement: Checked<0, 2000>,
    /// Whether the box that holds it blocks walking.
    pub solid: bool,
    pub feet: Vec<String>,
    pub upper_body: Option<String>,
    pub gaze: Vec<String>,
    pub springs: Vec<String>,
    /// By the name that the game knows each by.
    pub clips: BTreeMap<String, Alias>,
    pub borrow: Vec<Loan>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Alias {
    /// Its name in the file.
    pub from: String,
    pub stride: Option<Positive>,
    #[serde(default)]
    pub strike: Vec<Share>,
    #[serde(default)]
    pub events: Vec<Moment>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Moment {
    pub at: Share,
    pub name: String,
    pub joint: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Loan {
    pub from: ModelId,
    /// Without any, all that the borrower lacks.
    #[serde(default)]
    clips: Vec<String>,
    /// The lender's, each with the borrower's that follows it. Joints of one name need no entry.
    #[serde(default)]
    joints: BTreeMap<String, String>,
}

#[derive(Debug)]
pub(crate) struct Sidecar {
    pub settings: Settings,
    file: PathBuf,
    text: String,
}

impl Sidecar {
    /// A model need not have one.
    pub(crate) fn beside(model: &Path, is_recipe: bool) -> Result<Self, Fault> {
        let file = asset_files::spelled(&model.with_extension("toml"));
        // One that was written for a model holds for no other kind of file that replaces it.
        let is_its_own = |depth| {
            Some(depth) <= asset_files::depth_of(model)
                || asset_files::is_file(
                    &asset_files::origin(&file).with_extension(model.extension().unwrap_or_default()),
                )
        };
        let is_there = asset_files::depth_of(&file).is_some_and(is_its_own);
        let text = if is_there { source_text::read(&file)? } else { "version = 1".to_owned() };
        let mut settings: Settings = source_text::parse_table(&text, 1).map_err(|fault| fault.in_file(&file))?;
        let borrow = std::mem::take(&mut settings.borrow);
        if is_recipe && settings != Settings::default() {
            return Err(Fault::new("beside a recipe, only `borrow` may be given").in_file(&file));
        }
        Ok(Self { settings: Settings { borrow, ..settings }, file, text })
    }

    /// A fault on the first line that holds `word`.
    pub(crate) fn fault(&self, word: &str, cause: impl Display) -> Fault {
        Fault::new(cause).at_word(&self.text, word).in_file(&self.file)
    }

    pub(crate) fn joint(&self, rig: &Rig, name: &str) -> Result<usize, Fault> {
        let known =
            || rig.joints().iter().map(|joint| joint.name.as_str()).filter(|name| !name.is_empty()).collect::<Vec<_>>();
        rig.joint_named(name)
            .ok_or_else(|| self.fault(name, format!("there is no joint `{name}`; there are {}", known().join(", "))))
    }

    pub(crate) fn clip<'a>(&self, rig: &'a Rig, name: &str) -> Result<&'a animation::Clip, Fault> {
        let known = || rig.clip_names().collect::<Vec<_>>().join(", ");
        rig.clip(name).ok_or_else(|| self.fault(name, format!("there is no clip `{name}`; there are {}", known())))
    }

    pub(crate) fn lend(&self, loan: &Loan, lender: &Rig, borrower: &mut Rig) -> Result<(), Fault> {
        let pair = |(theirs, ours): (&String, &String)| Ok((self.joint(lender, theirs)?, self.joint(borrower, ours)?));
        let map =
            animation::pair_joints(lender, borrower, loan.joints.iter().map(pair).collect::<Result<Vec<_>, Fault>>()?);
        if map.is_empty() {
            return Err(self.fault(loan.from.as_str(), "no joints have the same names; pair them in `joints`"));
        }
        let lacked = lender.clip_names().filter(|name| loan.clips.is_empty() && borrower.clip(name).is_none());
        for name in loan.clips.iter().map(String::as_str).chain(Vec::from_iter(lacked)) {
            borrower.add_clip(name, animation::retarget(self.clip(lender, name)?, lender, borrower, &map));
        }
        Ok(())
    }
}

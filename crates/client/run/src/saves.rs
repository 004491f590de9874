//! The player's save on disk.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use campaign::Campaign;

const MOST_FILES: u32 = 100;

pub fn read_save(file: &Path) -> Result<Campaign> {
    let name = || file.display().to_string();
    Campaign::from_bytes(&std::fs::read(file).with_context(name)?).with_context(name)
}

/// A save that cannot be read is never written to. The game goes on from its backup, in a file beside it.
#[derive(Debug)]
pub struct Saves {
    file: PathBuf,
}

impl Saves {
    /// Also gives the campaign that was saved last, and what the player should be told.
    pub fn open(folder: &Path) -> (Self, Option<Campaign>, Vec<String>) {
        let (mut found, mut faults, mut file) = (None, Vec::new(), PathBuf::new());
        for number in 1..=MOST_FILES {
            file =
                folder.join(if number == 1 { "campaign.save".to_owned() } else { format!("campaign-{number}.save") });
            match read_save(&file) {
                Ok(campaign) => return (Self { file }, Some(campaign), faults),
                Err(error)
                    if error
                        .downcast_ref::<std::io::Error>()
                        .is_some_and(|it| matches!(it.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)) =>
                {
                    break;
                }
                Err(error) => {
                    faults.push(format!("{error:#}"));
                    found = read_save(&store::backup_of(&file)).ok().or(found);
                }
            }
        }
        (Self { file }, found, faults)
    }

    /// One particular file.
    pub fn at(file: PathBuf) -> Self {
        Self { file }
    }

    pub fn save(&self, campaign: &Campaign) -> Result<()> {
        store::write_with_backup(&self.file, &campaign.to_bytes())
            .with_context(|| format!("{}: cannot be written", self.file.display()))
    }
}

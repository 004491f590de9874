//! The player's save on disk.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use campaign::Campaign;

const MOST_FILES: u32 = 100;

pub fn read_save(file: &Path) -> Result<Campaign> {
    let name = || file.display().to_string();
    Campaign::from_bytes(&asset_files::read_from_disk(file).with_context(name)?).with_context(name)
}

/// A save that cannot be read is never written to. The game goes on from its backup, in a file beside it.
#[derive(Debug)]
pub struct Saves {
    file: PathBuf,
}

impl Saves {
    /// Also gives the campaign that was saved last, and what the player should be told.
    pub fn open(folder: &Path) -> (Self, Option<Campaign>, Vec<String>) {
        let numbered = |number: u32| {
            folder.join(if number == 1 { "campaign.save".to_owned() } else { format!("campaign-{number}.save") })
        };
        let Some(last) = (1..=MOST_FILES).rfind(|&number| numbered(number).exists()) else {
            return (Self { file: numbered(1) }, read_save(&store::backup_of(&numbered(1))).ok(), Vec::new());
        };
        match read_save(&numbered(last)) {
            Ok(campaign) => (Self { file: numbered(last) }, Some(campaign), Vec::new()),
            Err(error) => {
                let mut older = (1..=last).rev().map(numbered).flat_map(|file| [file.clone(), store::backup_of(&file)]);
                let found = older.find_map(|file| read_save(&file).ok());
                (Self { file: numbered(last + 1) }, found, vec![format!("{error:#}")])
            }
        }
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

//! Files that the player would miss.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Where the version before the latest is kept.
pub fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// Writes, syncs, reads back and renames, and keeps the version before as a backup. Whenever it stops, and for
/// whatever reason, the file is whole: as it was, or as it is to be.
pub fn write_with_backup(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_in_steps(path, bytes, || Ok(()))
}

/// `step` is called between any two things that are done to the disk.
fn write_in_steps(path: &Path, bytes: &[u8], mut step: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let path = &crate::followed(path);
    let (folder, draft) =
        (path.parent().unwrap_or(Path::new("")), path.with_added_extension(format!("{}.part", std::process::id())));
    fs::create_dir_all(folder)?;
    let mut place = |bytes: &[u8], target: &Path| {
        step()?;
        let mut file = File::create(&draft)?;
        for half in bytes.chunks(bytes.len() / 2 + 1) {
            step()?;
            file.write_all(half)?;
        }
        step()?;
        file.sync_all()?;
        step()?;
        if fs::read(&draft)? != bytes {
            return Err(io::Error::other("what was written does not read back"));
        }
        fs::rename(&draft, target)
    };
    let kept = match fs::read(path) {
        Ok(before) => place(&before, &backup_of(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error),
    };
    kept.and_then(|()| place(bytes, path)).inspect_err(|_| drop(fs::remove_file(&draft)))?;
    // So that the new name survives a loss of power. Not every system can open a folder.
    drop(File::open(folder).and_then(|folder| folder.sync_all()));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kill_or_a_full_disk_at_any_step_leaves_the_file_and_its_backup_whole() {
        let folder = tempfile::tempdir().unwrap();
        let (path, versions) =
            (folder.path().join("deep/slot.save"), [b"first version", b"later version", b"third version"]);
        for fails_at in 0.. {
            versions[..2].iter().for_each(|bytes| write_with_backup(&path, *bytes).unwrap());
            let (mut steps, on_disk) = (0, || [&path, &backup_of(&path)].map(|file| fs::read(file).unwrap()));
            let written = write_in_steps(&path, versions[2], || {
                // What a kill at this moment would leave.
                let [file, backup] = on_disk();
                assert!(file == versions[1] && versions[..2].iter().any(|version| backup == *version));
                steps += 1;
                if steps > fails_at { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
            });
            assert_eq!(on_disk()[0], versions[1 + usize::from(written.is_ok())]);
            assert_eq!(path.parent().unwrap().read_dir().unwrap().count(), 2);
            if written.is_ok() {
                return assert!(fails_at == 10 && on_disk()[1] == versions[1]);
            }
        }
    }
}

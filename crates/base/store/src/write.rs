//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::drafts::Draft;

const MAX_LINKS: usize = 40;
/// The waits between tries at a file that another program holds. They come to about a second.
const RETRY_WAITS_MS: [u64; 7] = [5, 10, 20, 50, 100, 250, 500];

/// Returns where the version before the latest is kept.
pub fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// Replaces the file whole or not at all, making its folder if need be.
///
/// A link is followed and kept. A pipe or a device is written to as it is.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let path = &end_of_links(path);
    fs::create_dir_all(folder_of(path))?;
    let mut draft = Draft::create(path)?;
    draft.file.write_all(bytes)?;
    draft.file.sync_all()?;
    publish(&draft, path)
}

/// Writes, syncs, reads back and renames, and keeps the version before as a backup. Whenever it stops, and for
/// whatever reason, the file is whole: as it was, or as it is to be.
pub fn write_with_backup(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_in_steps(path, bytes, &mut || Ok(()))
}

/// Calls `step` between any two things that are done to the disk, so that a test can fail there.
fn write_in_steps(path: &Path, bytes: &[u8], step: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
    let path = &end_of_links(path);
    fs::create_dir_all(folder_of(path))?;
    match fs::read(path) {
        // An empty file holds nothing to keep.
        Ok(before) if before.is_empty() => {}
        Ok(before) => write_verified(&backup_of(path), &before, step)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    write_verified(path, bytes, step)?;
    // Syncing the folder lets the new name survive a loss of power. Not every system can open a folder.
    _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn write_verified(path: &Path, bytes: &[u8], step: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
    step()?;
    let mut draft = Draft::create(path)?;
    for half in bytes.chunks(bytes.len() / 2 + 1) {
        step()?;
        draft.file.write_all(half)?;
    }
    step()?;
    draft.file.sync_all()?;
    step()?;
    let mut written = Vec::new();
    draft.file.rewind()?;
    draft.file.read_to_end(&mut written)?;
    if written != bytes {
        return Err(io::Error::other("what was written does not read back"));
    }
    publish(&draft, path)
}

/// Gives a finished draft its real name.
fn publish(draft: &Draft, path: &Path) -> io::Result<()> {
    // On Windows a lock keeps readers out, so it must end before anyone can find the file.
    if cfg!(windows) {
        _ = draft.file.unlock();
    }
    rename(&draft.path, path)
}

/// Renames a file, and tries again for a moment while another program holds it.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while(is_held_by_another_program, || fs::rename(from, to))
}

/// Removes a file if it is there, and tries again for a moment while another program holds it.
pub fn remove(file: &Path) -> io::Result<()> {
    match retry_while(is_held_by_another_program, || fs::remove_file(file)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// On Windows, virus scanners, indexers and cloud folders open each new file for a moment, and block its renaming.
fn is_held_by_another_program(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

fn retry_while(is_passing: fn(&io::Error) -> bool, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for wait_ms in RETRY_WAITS_MS {
        match attempt() {
            Err(error) if is_passing(&error) => std::thread::sleep(Duration::from_millis(wait_ms)),
            outcome => return outcome,
        }
    }
    attempt()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// Returns where a chain of links ends, whether or not a file is there yet.
fn end_of_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS).last().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kill_or_a_full_disk_at_any_step_leaves_the_file_and_its_backup_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("deep/slot.save");
        let [first, second, third] = [b"first version", b"later version", b"third version"];
        let on_disk = || [&path, &backup_of(&path)].map(|file| fs::read(file).unwrap());
        for fails_at in 0..=10 {
            write_with_backup(&path, first).unwrap();
            write_with_backup(&path, second).unwrap();
            let mut steps = 0;
            let written = write_in_steps(&path, third, &mut || {
                // This is what a kill at this moment would leave.
                let [file, backup] = on_disk();
                assert_eq!(file, second);
                assert!(backup == first || backup == second);
                steps += 1;
                if steps > fails_at { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
            });
            assert_eq!(written.is_ok(), fails_at == 10);
            assert_eq!(on_disk()[0], if written.is_ok() { third } else { second });
            assert_eq!(path.parent().unwrap().read_dir().unwrap().count(), 2);
        }
        assert_eq!(on_disk()[1], second);
    }

    #[test]
    fn a_passing_error_is_tried_again_and_any_other_is_not() {
        let tries_until_done = |errors: &[io::ErrorKind]| {
            let mut tries = 0;
            let outcome = retry_while(
                |error| error.kind() == io::ErrorKind::ResourceBusy,
                || {
                    tries += 1;
                    errors.get(tries - 1).map_or(Ok(()), |&kind| Err(kind.into()))
                },
            );
            (tries, outcome.is_ok())
        };
        assert_eq!(tries_until_done(&[io::ErrorKind::ResourceBusy; 3]), (4, true));
        assert_eq!(tries_until_done(&[io::ErrorKind::ResourceBusy; 99]), (RETRY_WAITS_MS.len() + 1, false));
        assert_eq!(tries_until_done(&[io::ErrorKind::StorageFull]), (1, false));
    }

    #[test]
    #[cfg(windows)]
    fn a_file_that_a_scanner_holds_for_a_moment_is_replaced() {
        use std::os::windows::fs::OpenOptionsExt;
        const SHARE_READING_ONLY: u32 = 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("slot.save");
        write_with_backup(&path, b"old").unwrap();
        let held = File::options().read(true).share_mode(SHARE_READING_ONLY).open(&path).unwrap();
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(200));
            drop(held);
        });
        write_with_backup(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }

    #[test]
    #[cfg(unix)]
    fn links_are_written_through_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("note", &link).unwrap();
        for text in ["new", "replaced"] {
            write_atomically(&link, text.as_bytes()).unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read_to_string(folder.path().join("note")).unwrap(), text);
        }
    }

    #[test]
    fn writing_leaves_no_draft_behind_even_when_it_fails() {
        let folder = tempfile::tempdir().unwrap();
        write_atomically(&folder.path().join("deep/note"), b"kept").unwrap();
        assert!(write_atomically(&folder.path().join("deep"), b"over a folder").is_err());
        assert_eq!(fs::read(folder.path().join("deep/note")).unwrap(), b"kept");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

//! Saving and recovery on a real disk.

use std::fs;

use document::{File, Key, Recovery};

#[test]
fn only_a_change_of_content_by_another_program_counts_as_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.toml");
    fs::write(&path, "a = 1\n").unwrap();
    let mut file = File::open(&path, &[]).unwrap();
    file.document.set(Key::ROOT, "a", Some(2.into()));
    file.save().unwrap();
    fs::write(&path, "a = 2\n").unwrap();
    assert!(file.is_saved() && !file.has_changed_on_disk());
    file.document.undo();
    assert!(!file.is_saved());
    fs::write(&path, "a = 33\n").unwrap();
    assert!(file.has_changed_on_disk());
    file.accept_disk();
    assert!(!file.has_changed_on_disk());
    fs::remove_file(&path).unwrap();
    assert!(file.has_changed_on_disk());
}

#[test]
fn a_failed_save_leaves_the_work_unsaved_and_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("wall"), "").unwrap();
    let mut file = File::unsaved(&folder.path().join("wall/a.toml"), b"a = 1".into(), &[]).unwrap();
    assert!(file.save().unwrap_err().to_string().contains("a.toml: cannot be written") && !file.is_saved());
}

#[test]
fn an_autosave_is_offered_only_once_its_editor_is_gone_and_a_damaged_one_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, _) = Recovery::open(folder.path());
    first.keep("level", Some(&File::unsaved("a.toml".as_ref(), b"a = 1".into(), &[]).unwrap()));
    assert!(Recovery::open(folder.path()).1.is_empty());
    drop(first);
    let orphans = Recovery::open(folder.path()).1;
    assert!(matches!(&orphans[..], [orphan] if orphan.bytes == b"a = 1" && orphan.path.ends_with("a.toml")));

    let copy = folder
        .path()
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path().join("level.autosave"))
        .find(|copy| copy.exists())
        .unwrap();
    fs::write(&copy, &fs::read(&copy).unwrap()[..20]).unwrap();
    let (recovery, orphans) = Recovery::open(folder.path());
    assert!(orphans.is_empty() && recovery.take_faults().count() == 1 && copy.exists());
}

#[test]
fn recovered_work_knows_whether_its_file_was_written_after_the_crash() {
    for later in ["a = 1\n", "a = 3\n"] {
        let folder = tempfile::tempdir().unwrap();
        let (path, copies) = (folder.path().join("a.toml"), folder.path().join("copies"));
        fs::write(&path, "a = 1\n").unwrap();
        let mut file = File::open(&path, &[]).unwrap();
        file.document.set(Key::ROOT, "a", Some(2.into()));
        Recovery::open(&copies).0.keep("level", Some(&file));
        fs::write(&path, later).unwrap();
        let mut file = File::recovered(&Recovery::open(&copies).1[0], &[]).unwrap();
        assert_eq!((file.is_saved(), file.has_changed_on_disk()), (false, later != "a = 1\n"));
    }
}

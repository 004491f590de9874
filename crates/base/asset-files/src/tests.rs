use std::fs;
use std::sync::Arc;

use super::*;

/// Each file holds its own name.
struct Echo;

impl Archive for Echo {
    fn names(&self) -> Vec<String> {
        ["assets/a/one.toml", "assets/a/two.toml", "assets/ab/three.toml"].map(str::to_owned).into()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(name.into())
    }
}

fn folder_with(files: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in files {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), "loose").unwrap();
    }
    folder
}

#[test]
fn a_git_lfs_pointer_is_refused_as_one() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tree.glb");
    fs::write(&file, "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n").unwrap();
    assert!(read(&file).unwrap_err().to_string().contains("git lfs pull"));
}

#[test]
fn a_loose_file_hides_the_packed_one_whatever_the_case_of_its_extension() {
    let folder = folder_with(&["mod/a/one.ToML", "mod/a/ö.png", "mod/a/.hidden.toml"]);
    let (pack, own) = (folder.path().join("game.pack"), folder.path().join("mod/a"));
    mount_archive(&pack, Arc::new(Echo));
    mount_folder(&folder.path().join("mod"), Some(&pack.join("assets"))).unwrap();
    let listed: Vec<_> = list(&own).into_iter().map(|it| (it.name, it.depth, read(&it.file).unwrap())).collect();
    let expected = [("one.toml", 0, "loose"), ("two.toml", 1, "assets/a/two.toml"), ("ö.png", 0, "loose")];
    assert_eq!(listed, expected.map(|(name, depth, bytes)| (name.to_owned(), depth, bytes.as_bytes().to_vec())));
    assert_eq!(read(&own.join("one.toml")).unwrap(), b"loose");
    assert_eq!(origin(&own.join("two.toml")), pack.join("assets/a/two.toml"));
    assert_eq!(uppermost(["none.png", "two.toml", "ö.png"].map(|name| own.join(name))), Some(own.join("ö.png")));

    let before = stamp(&[&own]);
    fs::write(own.join("two.toml"), "later").unwrap();
    assert!(stamp(&[&own]) != before && read(&own.join("two.toml")).unwrap() == b"later");
}

#[test]
fn a_name_reaches_only_its_mount_or_else_its_own_folder() {
    let folder = folder_with(&["assets/models/a.obj", "assets/b.png", "loose/a.obj", "secret"]);
    mount_folder(&folder.path().join("assets"), None).unwrap();
    for (asset, name, is_allowed) in [
        ("assets/models/a.obj", "../b.png", true),
        ("assets/models/a.obj", "../../secret", false),
        ("assets/models/a.obj", "x/../../../assets-2/y", false),
        ("loose/a.obj", "maps/../b.png", true),
        ("loose/a.obj", "../secret", false),
        ("loose/a.obj", "/secret", false),
    ] {
        let asset = folder.path().join(asset);
        assert_eq!(may_name(&asset, &asset.with_file_name("").join(name)), is_allowed, "{name}");
    }
}

#[test]
#[cfg(unix)]
fn no_link_leads_outside_and_no_circle_of_links_is_endless() {
    let folder = folder_with(&["assets/a/own", "loose/a.obj", "secrets/key"]);
    let at = |name: &str| folder.path().join(name);
    let link = |to: &str, name: &str| std::os::unix::fs::symlink(at(to), at(name)).unwrap();
    mount_folder(&at("assets"), None).unwrap();
    ["assets/a/x", "assets/a/y", "assets/a/z"].into_iter().for_each(|name| link("assets", name));
    link("assets/a/own", "assets/same");
    assert!(check_folder(&at("assets")).is_ok() && read(&at("assets/same")).is_ok());

    for (to, name) in [("secrets", "assets/all"), ("secrets/key", "assets/one"), ("secrets/key", "loose/b.png")] {
        link(to, name);
    }
    assert!(check_folder(&at("assets")).is_err() && !may_name(&at("loose/a.obj"), &at("loose/b.png")));
    assert!(["assets/all/key", "assets/one"].iter().all(|name| read(&at(name)).is_err()));
    assert_eq!(list(&at("assets")).iter().map(|it| &it.name).collect::<Vec<_>>(), ["a/own", "same"]);
    assert!(list(&at("assets/all")).is_empty());
}

#[test]
fn a_huge_file_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MOST_BYTES + 1).unwrap();
    assert_eq!(read(file.path()).unwrap_err().to_string(), "it is over 512 MB");
}

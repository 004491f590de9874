//! Loading a small assets folder, whole and broken.

mod fixtures;
mod imports;
mod strangers;

use std::fs;
use std::path::Path;
use std::time::Duration;

use asset_load::{Assets, Visuals, Watcher};
use crossbeam::channel::unbounded;
use source_text::Fault;
use tempfile::TempDir;

const LEVEL: &str = r#"version = 1
title = "Yard"
objective = "Leave"
start = { at = [-4, 0] }
exit = { at = [4, 0], radius = 1 }
packs = [{ name = "watch", enemy = "skeleton", count = 2, at = [3, 2] }]
props = [{ model = "village/well", at = [0, 0] }]
ground = { floors = [{ outline = [[-6, -4], [6, -4], [6, 4], [-6, 4]] }] }
"#;

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name())).unwrap()),
        }
    }
}

/// The game's own rules and models, with one small level.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::Builder::new().prefix("Spel på disk").tempdir().unwrap());
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../assets"), folder.0.path());
        fs::write(folder.0.path().join("levels/yard.toml"), LEVEL).unwrap();
        folder
    }

    fn edit(&self, file: &str, change: impl FnOnce(String) -> String) {
        let file = self.0.path().join(file);
        fs::write(&file, change(fs::read_to_string(&file).unwrap())).unwrap();
    }

    fn write_png(&self, file: &str, colour: [u8; 4]) {
        let file = self.0.path().join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        image::RgbaImage::from_pixel(6, 3, image::Rgba(colour)).save(file).unwrap();
    }

    fn open(&self) -> Result<Assets, Fault> {
        Assets::open(self.0.path().to_owned(), self.0.path().join("cache"))
    }

    /// Also returns how many assets had to be cooked.
    fn load(&self) -> Result<(Visuals, usize), Fault> {
        let assets = self.open()?;
        Ok((assets.visuals(&assets.level("yard")?)?, assets.progress().cooked_count()))
    }
}

#[test]
fn only_what_changed_is_cooked_and_a_damaged_cache_mends_itself() {
    let folder = Folder::new();
    let assets = folder.open().unwrap();
    assert!(assets.level("yard").unwrap().roadmap().mesh().under([0.0, 0.0].into()).is_none());
    assert_eq!(
        assets.progress().cooked_count(),
        3,
        "without its picture, only its navmesh and the outlines of the well and the hero"
    );

    let (first, cooked) = folder.load().unwrap();
    let everything = first.models.len() + first.textures.len() + 1;
    assert_eq!((cooked, folder.load().unwrap().1), (everything, 0), "each model and image, and the ground");
    folder.edit("models/village/well.rhai", |text| text + "\n// A remark.");
    assert_eq!(folder.load().unwrap().1, 2, "its outline and its mesh");
    folder.edit("models/lib/weapons.rhai", |text| text + "\n// A remark.");
    assert_eq!(folder.load().unwrap().1, 4, "the hero's two, and two axes for the HUD and the ground");
    // Saved again on Windows.
    folder.edit("levels/yard.toml", |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")));
    folder.edit("models/hero.rhai", |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")));
    assert_eq!(folder.load().unwrap().1, 0);

    for file in fs::read_dir(folder.0.path().join("cache")).unwrap().map(|entry| entry.unwrap().path()) {
        fs::write(&file, &fs::read(&file).unwrap()[..100]).unwrap();
    }
    let (again, cooked) = folder.load().unwrap();
    assert!(cooked == everything + 3 && again.ground == first.ground);
    assert!(again.models.iter().all(|(name, model)| model.mesh == first.models[name].mesh));
}

#[test]
fn each_broken_asset_is_named_with_its_cause() {
    let floors = "floors = [{ outline = [[-6, -4], [6, -4], [6, 4], [-6, 4]] }]";
    let folder = Folder::new();
    folder.edit("levels/yard.toml", |text| {
        text.replace("2] }]", "2] }, { name = 'guard', enemy = 'skeleton-guard', count = 1, at = [-3, -2] }]")
    });
    for (file, from, to, place, cause) in [
        ("levels/yard.toml", "village/well", "village/wel", "yard.toml:7", "no model `village/wel`"),
        ("levels/yard.toml", "\"skeleton\"", "\"skelton\"", "yard.toml:6", "no enemy `skelton`; there are"),
        ("levels/yard.toml", "[3, 2]", "[0, 0]", "yard.toml:6", "inside a prop"),
        ("levels/yard.toml", "at = [0, 0]", "at = [0, 0], stretch = 8, yaw = 90", "yard.toml:6", "cannot be reached"),
        ("levels/yard.toml", "[6, -4], [6, 4]", "[6, 4], [6, -5]", "yard.toml:8", "crosses"),
        (
            "levels/yard.toml",
            "title",
            "environment = { cube_map = \"noon\" }\ntitle",
            "yard.toml:2",
            "no cube map `noon`",
        ),
        ("levels/yard.toml", "title", "effects = [{ effect = \"hail\" }]\ntitle", "yard.toml:2", "no effect `hail`"),
        ("effects/wound.toml", "life = 0.12", "life = -1", "wound.toml:7", "must be from"),
        ("effects/slam.toml", "debris/chip", "debris/chop", "slam.toml:", "no model `debris/chop`"),
        ("effects/events.toml", "\"scuff\"", "\"scruff\"", "events.toml:", "no effect `scruff`"),
        ("effects/events.toml", "\"chop\"", "\"chip\"", "events.toml:", "no ability `chip`"),
        ("effects/events.toml", "\"scuff\"", "\"exit\"", "events.toml:", "nothing would ever stop `exit`"),
        ("effects/events.toml", "\"scuff\"", "\"scuff\", heavy = true", "events.toml:", "no `heavy`"),
        ("effects/events.toml", "bodies.skeleton", "bodies.ghoul", "events.toml:", "no creature `ghoul`"),
        ("effects/events.toml", "joint = \"axe\"", "joint = \"ax\"", "events.toml:", "`hero` has no joint `ax`"),
        ("levels/yard.toml", "{ outline", "{ kit = \"moor\", outline", "yard.toml:8", "no kit `moor`"),
        ("rules/abilities.toml", "joint = \"axe\"", "joint = \"ax\"", "abilities.toml:", "`hero` has no joint `ax`"),
        ("models/skeleton-guard.toml", "\"skeleton\"", "\"ghoul\"", "guard.toml:2", "no model `ghoul`"),
        ("models/skeleton-guard.toml", " }", ", clips = [\"jig\"] }", "guard.toml:2", "no clip `jig`; there are chop"),
        ("models/skeleton-guard.toml", "borrow", "scale = 2\nborrow", "guard.toml", "only `borrow`"),
        ("levels/yard.toml", floors, "", "yard.toml", ""),
        ("levels/yard.toml", floors, "navmesh = \"none.obj\"", "none.obj", "cannot be read"),
        ("levels/yard.toml", floors, "navmesh = \"yard.toml\"", "yard.toml", ""),
        ("models/village/well.rhai", "version(1);", "version(1); oops(", "well.rhai:", ""),
        ("rules/abilities.toml", "clip = \"chop\"", "clip = \"hack\"", "abilities.toml:", "no clip `hack`"),
        ("rules/enemies.toml", "model = \"skeleton\"", "model = \"ghoul\"", "enemies.toml:", "no model `ghoul`"),
        ("rules/campaign.toml", "burning-village", "burnt-village", "campaign.toml:", "no level `burnt-village`"),
        (
            "levels/yard.toml",
            "[6, -4], [6, 4]",
            "[2, -4], [2, 1.9], [2.5, 1.9], [2.5, -4], [6, -4], [6, 4], [2.5, 4], [2.5, 2.1], [2, 2.1], [2, 4]",
            "yard.toml:6",
            "too narrow",
        ),
        (
            "levels/yard.toml",
            "4]] }]",
            "4]] },\n{ outline = [[0, 0], [1, 1]] }]",
            "yard.toml:9",
            "three or more corners",
        ),
    ] {
        let whole = fs::read_to_string(folder.0.path().join(file)).unwrap();
        folder.edit(file, |text| text.replace(from, to));
        let message = folder.load().map(drop).expect_err(to).to_string();
        folder.edit(file, |_| whole);
        assert!(message.contains(place) && message.contains(cause), "{to}: {message}");
    }
}

#[test]
fn progress_only_rises_and_names_what_it_cooks() {
    let (folder, (sender, reports)) = (Folder::new(), unbounded());
    let assets = folder.open().unwrap();
    assets.progress().listen(move |report| sender.send(report.clone()).unwrap());
    assets.visuals(&assets.level("yard").unwrap()).unwrap();
    let (shares, names): (Vec<f32>, Vec<_>) = reports.try_iter().map(|report| (report.share, report.cooking)).unzip();
    assert!(
        shares.windows(2).all(|pair| (-1e-6..0.2).contains(&(pair[1] - pair[0]))) && shares.last() == Some(&1.0),
        "{shares:?}"
    );
    assert!(names.contains(&Some("hero.rhai".to_owned())));
}

#[test]
fn a_watcher_loads_again_after_each_change_and_outlives_a_broken_file() {
    let folder = Folder::new();
    let watcher = Watcher::start(&folder.open().unwrap(), "yard".to_owned()).unwrap();
    let next = || {
        let looks = (0..2400).map(|_| std::thread::sleep(Duration::from_millis(50)));
        let loaded = looks.filter_map(|()| watcher.poll()).next().expect("nothing was loaded");
        loaded.map(|loaded| loaded.visuals.models[&loaded.visuals.props[0].model].mesh.triangle_count())
    };
    assert!(next().unwrap() > 100);
    folder.edit("models/village/well.rhai", |_| "version(1); add(blo".to_owned());
    assert!(next().unwrap_err().to_string().contains("well.rhai:1"));
    folder.edit("models/village/well.rhai", |text| text + "ck(1));");
    assert_eq!(next(), Ok(12));
}

#[test]
fn a_level_is_found_by_number_name_or_file() {
    let folder = Folder::new();
    let (assets, file) = (folder.open().unwrap(), folder.0.path().join("levels/yard.toml").display().to_string());
    assert_eq!(
        ["1", "yard", &file].map(|wanted| assets.level(wanted).unwrap().name().to_owned()),
        ["burning-village", "yard", &file]
    );
    for wanted in ["0", "99", "", "../yard"] {
        assert!(assets.level(wanted).unwrap_err().to_string().contains("burning-village"));
    }
}

#[test]
fn a_level_brings_the_textures_of_its_props() {
    let folder = Folder::new();
    folder.edit("levels/yard.toml", |text| text.replace("village/well", "showcase/cobble-bed"));
    let names: Vec<String> = folder.load().unwrap().0.textures.into_keys().filter(|name| name.contains('/')).collect();
    assert_eq!(names, ["colour", "emission", "height", "normal", "surface"].map(|kind| format!("cobbles/{kind}")));
    assert_eq!(folder.load().unwrap().1, 0);
}

#[test]
fn a_folder_of_images_is_a_set_and_what_has_no_source_is_left_out() {
    let folder = Folder::new();
    folder.write_png("textures/tiles/colour.png", [200, 100, 50, 255]);
    folder.write_png("textures/spark.png", [255, 255, 255, 7]);
    let assets = folder.open().unwrap();
    let wanted =
        ["tiles/colour", "tiles/normal", "spark", "absent", "absent/colour", "tiles/gloss", "../textures/spark", ""];
    let textures = assets.textures(wanted).unwrap();
    let found: Vec<(&str, &[u8])> =
        textures.iter().map(|(name, map)| (name.as_str(), &map.mips()[0].bytes()[..4])).collect();
    let expected: [(&str, &[u8]); 3] = [
        ("spark", &[255, 255, 255, 7]),
        ("tiles/colour", &[200, 100, 50, 255]),
        ("tiles/normal", &[128, 128, 255, 255]),
    ];
    assert_eq!(found, expected);
}

#[test]
fn every_listed_texture_and_sky_loads() {
    let folder = Folder::new();
    folder.write_png("skies/grey.png", [90, 90, 90, 255]);
    let assets = folder.open().unwrap();
    let (textures, skies) = (assets.texture_names(), assets.sky_names());
    assert!(["bricks/height", "sigil"].iter().all(|name| textures.iter().any(|listed| listed == name)));
    assert!(assets.textures(textures.iter().map(String::as_str)).unwrap().keys().eq(&textures));
    assert!(skies.iter().any(|name| name == "grey") && skies.iter().all(|name| assets.sky(name).is_ok()));
    assert!(assets.sky("noon").unwrap_err().to_string().contains("no sky `noon`; there are ash-night"));
}

#[test]
fn a_broken_texture_or_sky_names_its_file() {
    let folder = Folder::new();
    folder.edit("textures/bricks.toml", |text| text.replace("\"bricks\"", "\"briks\""));
    folder.edit("skies/dusk.toml", |text| text.replace("zenith", "top"));
    fs::write(folder.0.path().join("textures/torn.png"), b"\x89PNG").unwrap();
    let assets = folder.open().unwrap();
    assert!(assets.texture_names().iter().any(|name| name == "bricks"));
    for (name, place) in [("bricks/normal", "bricks.toml:3"), ("bricks", "bricks.toml:3"), ("torn", "torn.png")] {
        let fault = assets.textures([name]).unwrap_err().to_string();
        assert!(fault.contains(place), "{fault}");
    }
    assert!(assets.sky("dusk").unwrap_err().to_string().contains("dusk.toml:3"));
}

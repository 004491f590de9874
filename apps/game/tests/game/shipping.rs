//! The game as it is shipped: beside its pack, far from any sources.

use std::fs;
use std::path::Path;
use std::process::Command;

use asset_load::{Assets, PACK};

use crate::{game, refusal};

#[test]
fn a_packed_game_cooks_nothing_takes_mods_and_names_its_damage() {
    let folder = tempfile::Builder::new().prefix("Spel på disk").tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let at = |name: &str| folder.path().join(name);
    let program = folder.path().join(Path::new(env!("CARGO_BIN_EXE_game")).file_name().unwrap());
    fs::hard_link(env!("CARGO_BIN_EXE_game"), &program).unwrap();
    let files = Assets::find(None).unwrap().files_for_pack(&asset_load::find_folder("shaders").unwrap()).unwrap();
    let pack = asset_pack::write(&files, |_| {}).unwrap();
    fs::write(at(PACK), &pack).unwrap();
    let shot = |mut command: Command| {
        command.args(["shot", "--size", "160x90", "--level", "ossuary", "--seed", "5", "--out"]).arg(at("shot.png"));
        command
    };
    let packed = || {
        let mut command = shot(Command::new(&program));
        command.env("ASHRIME_CACHE", at("cache")).current_dir(std::env::temp_dir());
        command
    };
    let picture = |command: &mut Command| {
        assert!(command.status().unwrap().success());
        fs::read(at("shot.png")).unwrap()
    };
    let plain = picture(&mut packed());
    assert!(!at("cache").exists() && plain == picture(&mut shot(Command::new(env!("CARGO_BIN_EXE_game")))));

    // The pack of another release holds shaders that do not fit this program, and cooked files that it passes over.
    let mut earlier = files.clone();
    earlier.insert("shaders/lib/scene.wesl".to_owned(), b"struct MeshVertex { position: vec3f }".to_vec());
    earlier.insert("cooked/0123456789abcdef.model".to_owned(), b"ASHRCOOK".to_vec());
    earlier.remove("shaders/lib/alpha.wesl");
    fs::write(at(PACK), asset_pack::write(&earlier, |_| {}).unwrap()).unwrap();
    assert!(plain == picture(&mut packed()));

    // A model of another kind takes the place of the packed recipe.
    let hero = Assets::find(None).map(|assets| assets.rules()[rules::CreatureKind::HERO].model.clone()).unwrap();
    fs::create_dir_all(at("mod/models/hud")).unwrap();
    let replaced =
        files.keys().find_map(|name| name.strip_prefix("assets/models/hud/")?.strip_suffix(".rhai")).unwrap();
    fs::write(at(&format!("mod/models/hud/{replaced}.OBJ")), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n").unwrap();
    let recipe = &files[&format!("assets/models/{hero}.rhai")];
    fs::write(at(&format!("mod/models/{hero}.rhai")), [recipe, &b"\n// Changed, so that it is cooked.\n"[..]].concat())
        .unwrap();
    picture(packed().arg("--assets").arg(at("mod")));
    let cooked = asset_files::list(&at("cache")).into_iter().map(|listed| listed.name);
    let cooked: Vec<_> =
        cooked.filter_map(|name| Some(name.strip_suffix(".model")?.rsplit_once('-')?.0.to_owned())).collect();
    assert!(cooked.len() == 2 && cooked.contains(&format!("cooked/{replaced}")), "{cooked:?}");

    let mut spoilt = pack.clone();
    spoilt[pack.len() / 50..].iter_mut().step_by(997).for_each(|byte| *byte ^= 1);
    for damaged in [&[][..], &pack[..pack.len() - 1], &spoilt] {
        fs::write(at(PACK), damaged).unwrap();
        let said = refusal(&mut packed());
        assert!(said.contains(PACK) && said.contains("damaged"), "{said}");
    }
}

#[test]
fn level_changes_pile_nothing_up_and_a_capture_names_the_parts_of_a_frame() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut command = game(&["soak", "--levels", "practice-yard,showcase", "--changes", "8", "--frames", "3"]);
    let output = command.args(["--size", "96x54"]).output().unwrap();
    assert!(output.status.success(), "{output:?}");

    assert!(refusal(&mut game(&["soak", "--changes", "1"])).contains("--changes"), "one change would show nothing");

    let mut command = game(&["bench", "fight", "--frames", "3", "--size", "96x54", "--capture"]);
    assert!(command.arg(file.path()).status().unwrap().success());
    let frames = puffin::FrameView::read(&mut fs::File::open(file.path()).unwrap()).unwrap();
    let names: Vec<_> = frames.scope_collection().scopes_by_name().keys().collect();
    for scope in ["tick", "obey the player", "render", "gbuffer"] {
        assert!(names.iter().any(|name| *name == scope), "{scope} is not among {names:?}");
    }
}

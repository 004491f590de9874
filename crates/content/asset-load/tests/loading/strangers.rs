//! Files from people who are careless, or worse.

use std::fs;

use crate::{Folder, LEVEL};

const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

#[test]
fn every_file_reads_alike_with_a_mark_other_line_ends_tabs_and_its_extension_in_capitals() {
    let (clean, saved) = (Folder::new(), Folder::new());
    for listed in asset_files::list(saved.0.path()) {
        let text = fs::read_to_string(&listed.file).unwrap().replace('\n', "\r\n").replace("\n    ", "\n\t");
        fs::remove_file(&listed.file).unwrap();
        let extension = listed.file.extension().unwrap().to_ascii_uppercase();
        fs::write(listed.file.with_extension(extension), format!("\u{FEFF}{text}")).unwrap();
    }
    fs::rename(saved.0.path().join("levels/yard.TOML"), saved.0.path().join("levels/gård 一.Toml")).unwrap();
    let [clean, saved] = [(&clean, "yard"), (&saved, "gård 一")].map(|(folder, level)| {
        let assets = folder.open().unwrap();
        let visuals = assets.visuals(&assets.level(level).unwrap()).unwrap();
        let names = (assets.model_names(), assets.texture_names(), assets.sky_names(), assets.level_names().len());
        let sounds: Vec<_> = visuals.sounds.names().map(str::to_owned).collect();
        let meshes: Vec<_> = visuals.models.values().map(|model| model.mesh.clone()).collect();
        let dressed = ["practice-yard", "ossuary:1"].map(|name| assets.level(name).unwrap().props().len());
        (names, sounds, meshes, dressed, format!("{:?}", visuals.events))
    });
    assert!(clean == saved);
}

#[test]
fn nothing_reaches_a_file_outside_its_folder() {
    let (folder, outside) = (Folder::new(), tempfile::tempdir().unwrap());
    let own = folder.0.path();
    fs::copy(own.join("levels/practice-yard.obj"), outside.path().join("ground.obj")).unwrap();
    fs::write(outside.path().join("paint.mtl"), "newmtl red\nKd 1 0 0\n").unwrap();
    fs::write(outside.path().join("script.rhai"), "fn one() { 1 }").unwrap();
    let (whole, name) = (outside.path().display(), outside.path().file_name().unwrap().display());
    for path in [format!("{whole}"), format!("../../{name}"), format!("x/../../../{name}"), format!("..\\..\\{name}")] {
        let level = LEVEL.replace("ground = {", &format!("ground = {{ navmesh = '{path}/ground.obj',"));
        let said = folder.open().unwrap().draft(&own.join("levels/yard.toml"), level).unwrap_err().to_string();
        assert!(said.contains("must lie within"), "{said}");

        fs::write(own.join("models/thief.obj"), format!("mtllib {path}/paint.mtl\nusemtl red\n{TRIANGLE}")).unwrap();
        let warnings = asset_load::inspect(&own.join("models/thief.obj")).unwrap().warnings;
        assert!(warnings.iter().any(|warning| warning.contains("paint.mtl")), "{warnings:?}");

        fs::write(own.join("models/spy.rhai"), format!("version(1); import {:?} as it;", path + "/script")).unwrap();
        let said = folder.open().unwrap().model_from_file(&own.join("models/spy.rhai")).unwrap_err().to_string();
        assert!(said.contains("there is no script"), "{said}");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(outside.path(), own.join("models/linked")).unwrap();
        let said = folder.open().unwrap_err().to_string();
        assert!(said.contains("linked: it is a link that leads outside"), "{said}");
    }
}

#[test]
fn past_each_limit_a_small_file_is_refused_before_it_is_made_into_much() {
    let folder = Folder::new();
    let (assets, own) = (folder.open().unwrap(), folder.0.path());
    let strewn = "{ models = ['village/grass'], at = [0, 0], radius = 1, count = 65535 },".repeat(2000);
    let walled =
        format!("{{ models = ['village/well'], length = 0.01, path = [{}] }}", "[0, 0], [90, 0],".repeat(9000));
    let crowd = "name = 'heap'\nenemy = 'skull'\ncount = 9999\nat = [3, 0]\nradius = 2";
    let bare: String =
        LEVEL.lines().filter(|line| !line.starts_with("packs")).map(|line| format!("{line}\n")).collect();
    for (more, expected) in [
        (format!("scatters = [{strewn}]"), "at most 500000 props"),
        (format!("rows = [{walled}]"), "at most 500000 props"),
        (format!("[[packs]]\n{crowd}"), "at most 1000 enemies in one square"),
        (format!("lights = {}", "[".repeat(100_000)), "recurs"),
        (format!("# {}", "x".repeat(33 << 20)), "at most 32 MB"),
    ] {
        let said = assets.draft(&own.join("levels/yard.toml"), format!("{bare}{more}")).unwrap_err().to_string();
        assert!(said.contains("yard.toml") && said.contains(expected), "{said}");
    }
    let wells: String =
        (0..6400).map(|at| format!("{{ model = 'village/well', at = [{}, {}] }},", at % 80 * 6, at / 80 * 6)).collect();
    let field = LEVEL.replace("[6, -4], [6, 4], [-6, 4]", "[900, -4], [900, 900], [-6, 900]");
    let said = assets
        .draft(&own.join("levels/yard.toml"), field.replace("props = [", &format!("props = [{wells}")))
        .unwrap_err();
    assert!(said.to_string().contains("see too many others"), "{said}");
    let said = assets.visuals(&assets.draft(&own.join("levels/yard.toml"), field).unwrap()).map(drop).unwrap_err();
    assert!(said.to_string().contains("square metres"), "{said}");

    let heap = |copies: u32| {
        let recipe = format!(
            "version(1); let it = block([1, 1, 1], 0.1); for i in 0..{copies} {{ add(it.turn(0, i / 90.0, 0)); }}"
        );
        fs::write(own.join("models/heap.rhai"), recipe).unwrap();
        assets.model_from_file(&own.join("models/heap.rhai")).map(|model| model.mesh.lods().len())
    };
    assert!(heap(4000).unwrap_err().to_string().contains("heap.rhai: its parts lie so thickly"));
    fs::write(
        own.join("models/stack.obj"),
        (0..20_000)
            .map(|at| format!("vt {at} 0\nf 1/-1 2/-1 3/-1\n"))
            .fold(TRIANGLE.to_owned(), |all, face| all + face.as_str()),
    )
    .unwrap();
    assert_eq!(assets.model_from_file(&own.join("models/stack.obj")).unwrap().mesh.lods().len(), 1);

    let kit = "version = 1\n[[rules]]\nplace = 'strewn'\nmodels = ['village/grass']\nevery = 0.3\nout = [-40, 40]\n\
               with = [{ models = ['village/grass'], count = [255, 255], within = 2 }]";
    fs::write(own.join("kits/thicket.toml"), kit).unwrap();
    let said = assets
        .draft(&own.join("levels/yard.toml"), LEVEL.replace("{ outline", "{ kit = 'thicket', outline"))
        .unwrap_err();
    assert!(said.to_string().contains("`thicket` is too dense"), "{said}");

    let none = r#""sparse": { "count": 1, "indices": { "bufferView": 0, "componentType": 5121 }, "values": { "bufferView": 0 } }"#;
    let clip = r#"{ "channels": [{ "sampler": 0, "target": { "node": 0, "path": "scale" } }], "samplers": [{ "input": 0, "output": 1 }] }"#;
    let accessors = ["SCALAR", "VEC3"]
        .map(|kind| format!(r#"{{ "count": 4000000, "componentType": 5126, "type": "{kind}", {none} }}"#));
    let gltf = format!(
        r#"{{ "asset": {{ "version": "2.0" }}, "scenes": [{{ "nodes": [0] }}], "nodes": [{{ "mesh": 0 }}],
        "meshes": [{{ "primitives": [{{ "attributes": {{ "POSITION": 2 }} }}] }}],
        "buffers": [{{ "byteLength": 12, "uri": "data:;base64,AAAAAAAAAAAAAAAA" }}],
        "bufferViews": [{{ "buffer": 0, "byteLength": 12 }}], "accessors": [{}, {{ "count": 3, "componentType": 5126, "type": "VEC3" }}], "animations": [{}] }}"#,
        accessors.join(","),
        [clip; 400].join(",")
    );
    fs::write(own.join("models/empty.gltf"), gltf).unwrap();
    let said = asset_load::inspect(&own.join("models/empty.gltf")).unwrap_err().to_string();
    assert!(said.contains("keys in all"), "{said}");

    image::GrayImage::new(8193, 8192).save(own.join("textures/vast.png")).unwrap();
    let said = assets.textures(["vast"]).unwrap_err().to_string();
    assert!(said.contains("vast.png: has 8193x8192 pixels"), "{said}");
}

#[test]
fn a_mod_replaces_only_what_it_holds() {
    let (own, over) = (asset_load::Assets::find(None).unwrap(), tempfile::tempdir().unwrap());
    let at = |name: &str| {
        fs::create_dir_all(over.path().join(name).with_file_name("")).unwrap();
        over.path().join(name)
    };
    fs::copy(own.folder().join("models/skeleton-guard.rhai"), at("models/skeleton-guard.rhai")).unwrap();
    image::RgbImage::new(2, 2).save(at("textures/bricks/colour.png")).unwrap();
    let (modded, guard) =
        (asset_load::Assets::find(Some(over.path())).unwrap(), asset_id::ModelId::new("skeleton-guard").unwrap());
    let [before, after] = [&own, &modded].map(|assets| {
        (
            assets.model(&guard).unwrap().rig.clip_names().count(),
            assets.textures(["bricks/colour", "bricks/normal"]).unwrap(),
        )
    });
    assert_eq!(before.0, after.0, "it still borrows its clips");
    assert!(
        before.1["bricks/normal"] == after.1["bricks/normal"] && before.1["bricks/colour"] != after.1["bricks/colour"]
    );
}

use std::fs;

use asset_import::Imported;
use determinism::Rng;
use glam::Vec3;
use image::ImageFormat;

use crate::file::pixels;
use crate::{facing, image};

/// An L-shaped floor that starts at its inner corner's neighbour, and a roof of two slopes.
const HUT: &str = "mtllib hut parts.mtl
v 2 0 -1\nv 1 0 -1\nv 1 0 -2\nv 0 0 -2\nv 0 0 0\nv 2 0 0
usemtl old boards
f 1 2 3 4 5 6
v 0 2 0\nv 0 2 -1\nv 1 1 0\nv -1 1 0
vt 0 0.25
usemtl slate
s 1
f -4/1 -2/1 -3/1
f 7 8 10
";
const PARTS: &str = "newmtl old boards\nKd 0.5 0.25 0.125\nKs 0.5\nNs 250\nnewmtl slate\nKd 0.1 0.1 0.2\n";

/// Any fault must name a file.
fn import(obj: &[u8], others: &[(&str, &[u8])]) -> Result<Imported, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [("Hut.OBJ", obj), ("hut parts.mtl", PARTS.as_bytes())].iter().chain(others) {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }
    let result =
        asset_import::model(&folder.path().join("Hut.OBJ"), &Default::default()).map_err(|fault| fault.to_string());
    result.inspect_err(|fault| assert!(fault.contains("Hut.OBJ:") || fault.contains("parts.mtl:"), "{fault}"))
}

#[test]
fn concave_faces_materials_and_smoothing_groups_are_kept() {
    let Imported { mesh, counts, warnings, .. } = import(HUT.as_bytes(), &[]).unwrap();
    let floor = model::Mesh::new(mesh.vertices().to_vec(), mesh.indices()[..12].to_vec(), Vec::new());
    let upward =
        |corners: &[u32]| facing(&model::Mesh::new(mesh.vertices().to_vec(), corners.to_vec(), Vec::new())).y > 0.0;
    assert!(facing(&floor) == Vec3::Y * 3.0 && mesh.indices().chunks(3).all(upward) && warnings.is_empty());
    let [boards, slate] =
        [0, 12].map(|corner| &mesh.materials()[mesh.vertices()[mesh.indices()[corner] as usize].material()]);
    assert_eq!(
        (counts.triangles, boards.colour, boards.roughness, slate.roughness),
        (6, Vec3::new(0.5, 0.25, 0.125), 0.5, 0.9)
    );

    let ridge = |text: &str| {
        import(text.as_bytes(), &[])
            .unwrap()
            .mesh
            .vertices()
            .iter()
            .find(|vertex| vertex.position.y == 2.0)
            .copied()
            .unwrap()
    };
    assert!(ridge(HUT).normal().y > 0.999 && ridge(HUT).uv.y == 0.75);
    assert!(["s off", ""].iter().all(|flat| ridge(&HUT.replace("s 1", flat)).normal().y < 0.71));
}

#[test]
fn every_way_of_saving_reads_the_same() {
    let clean = import(HUT.as_bytes(), &[]).unwrap().mesh;
    let saved: [Vec<u8>; 6] = [
        format!("\u{FEFF}{}", HUT.replace('\n', "\r\n")).into(),
        HUT.replace("v ", "  v\t").replace("f 7 8 10", "f 7 8 10 # the roof").into(),
        HUT.replace("f 1 2 3", "f 1 2 \\\n3").into(),
        HUT.replace("0.25", "0,25").into(),
        HUT.replace("hut parts.mtl", "C:\\Work\\HUT PARTS.MTL").into(),
        HUT.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for (way, bytes) in saved.iter().enumerate() {
        assert!(import(bytes, &[]).unwrap().mesh == clean, "{way}");
    }
}

#[test]
fn maps_are_found_by_any_path_and_become_ours() {
    let parts = "newmtl old boards\nmap_Kd .\\Skins\\oak.jpg\nmap_Ks D:/art/ramp.png\nmap_Kh ramp.png\n\
        newmtl slate\nmap_Bump -bm 2 -clamp on blue slate.png\n";
    let [oak, ramp, blue] = [
        image(ImageFormat::Jpeg, |_| [90; 3]),
        image(ImageFormat::Png, |x| [x * 4; 3]),
        image(ImageFormat::Png, |_| [150, 128, 250]),
    ];
    let files = [
        ("hut parts.mtl", parts.as_bytes()),
        ("skins/Oak.JPG", &oak),
        ("ramp.png", &ramp),
        ("textures/blue slate.png", &blue),
    ];
    let model = import(HUT.as_bytes(), &files).unwrap();
    let texel = |map, column| pixels(&model, map).pixel(column, 0);
    let [boards, slate] = [1, 2].map(|at| &model.mesh.materials()[at].maps);
    assert!(model.warnings.is_empty() && texel(&boards.colour, 0)[0].abs_diff(90) < 2, "{:?}", model.warnings);
    assert!(texel(&boards.surface, 62)[1] < texel(&boards.surface, 1)[1], "what is bright is glossy");
    assert!(texel(&boards.height, 62)[0] > 240 && texel(&boards.normal, 31)[0] < 128, "it rises to the right");
    assert_eq!(texel(&slate.normal, 0), [150, 128, 250, 255]);

    let model = import(HUT.as_bytes(), &files[..3]).unwrap();
    let slate = &model.mesh.materials()[2];
    assert_eq!(slate.maps, model::Maps::default());
    assert_eq!(slate.colour, Vec3::splat(0.6));
    assert_eq!(model.warnings, ["the texture `blue slate.png` is missing"]);
}

#[test]
fn d_and_map_d_make_a_material_see_through_and_options_lay_its_maps() {
    let parts = "newmtl old boards\nKd 1 0 0\nd 0,25\nnewmtl slate\nmap_Kd -s 2 4 -o 0.5 0.25 -clamp on red.png\nmap_d ramp.png\n";
    let red = image(ImageFormat::Png, |_| [255, 0, 0]);
    let ramp = image(ImageFormat::Png, |x| [x * 4; 3]);
    let model =
        import(HUT.as_bytes(), &[("hut parts.mtl", parts.as_bytes()), ("red.png", &red), ("ramp.png", &ramp)]).unwrap();
    let [boards, slate] = [1, 2].map(|at| &model.mesh.materials()[at]);
    assert_eq!([boards.alpha_mode, slate.alpha_mode], [model::AlphaMode::Blend; 2]);
    assert_eq!([boards.alpha, slate.alpha], [0.25, 1.0]);
    assert_eq!(pixels(&model, &slate.maps.colour).pixel(10, 0), [255, 0, 0, 40]);
    let map = slate.maps.colour.as_ref().unwrap();
    assert_eq!(map.sampler.wrap_u, model::Wrap::Clamp);
    // The file's UV (0.25, 0.125) becomes (1, 0.75), and both count V from the bottom.
    assert_eq!(map.texture_from_uv.transform_point2([0.25, 0.875].into()), [1.0, 0.25].into());
}

#[test]
fn a_broken_file_is_refused_on_its_line() {
    for (from, to, fault) in [
        ("v 1 0 -2", "v 1 0", "Hut.OBJ:4: this needs 3"),
        ("v 1 0 -2", "v 1 nan 0", "Hut.OBJ:4: `nan`"),
        ("f 7 8 10", "f 7 8 11", "Hut.OBJ:18: the corner `11` names a vertex"),
        ("f 7 8 10", "f 7//1 8 10", "Hut.OBJ:18: the corner `7//1` names a normal"),
        ("f 7 8 10", "f 7 8", "Hut.OBJ:18: a face needs"),
        ("\nf ", "\nl ", "Hut.OBJ: it has no faces"),
    ] {
        let found = import(HUT.replace(from, to).as_bytes(), &[]).unwrap_err();
        assert!(found.contains(fault), "{found}");
    }
    let fault = import(HUT.as_bytes(), &[("hut parts.mtl", b"newmtl slate\nKd red")]).unwrap_err();
    assert!(fault.contains("parts.mtl:2: `red`"), "{fault}");
}

#[test]
fn no_cut_or_damaged_byte_causes_a_panic() {
    let mut rng = Rng::new(1, "damage");
    let mut damaged = |whole: &str, at: usize| {
        let mut bytes = whole.as_bytes().to_vec();
        bytes[at] = b"0-9/\\ \n#f\xFF"[rng.below(10)];
        bytes
    };
    for at in 0..HUT.len() {
        let results = [
            import(&HUT.as_bytes()[..at], &[]),
            import(&damaged(HUT, at), &[("hut parts.mtl", &damaged(PARTS, at % PARTS.len()))]),
        ];
        for mesh in results.into_iter().flatten().map(|model| model.mesh) {
            assert!(
                mesh.vertices()
                    .iter()
                    .all(|vertex| vertex.position.is_finite() && vertex.material() < mesh.materials().len())
            );
        }
    }
}

#[test]
fn an_object_is_hidden_with_its_groups_and_a_group_by_any_of_its_names() {
    let (folder, mut options) = (tempfile::tempdir().unwrap(), asset_import::Options::default());
    let parts = ["o Sword", "g blade", "o Body", "g Shield left", "g arm"].map(|line| format!("{line}\nf 1 2 3\n"));
    fs::write(folder.path().join("a.obj"), format!("v 0 0 0\nv 1 0 0\nv 0 1 0\n{}", parts.concat())).unwrap();
    options.hidden = ["Sword", "Shield", "Helm"].map(String::from).into();
    let imported = asset_import::model(&folder.path().join("a.obj"), &options).unwrap();
    assert_eq!(
        (imported.counts.triangles, imported.warnings),
        (2, vec!["there is no object or group `Helm` to hide".into()])
    );
}

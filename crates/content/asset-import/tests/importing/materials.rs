//! The materials of glTF files, and their images.

use glam::{UVec2, Vec2, Vec3, Vec4};
use image::ImageFormat;
use model::{AlphaMode, Sampler, Texture, Wrap};
use serde_json::json;

use crate::file::{File, import, pixels};
use crate::image;

/// Returns the triangle with an orange image, and with two sets of UVs. In the first, U runs along X and V down Y.
fn textured() -> File {
    let mut file = File::triangle().with_image(&image(ImageFormat::Png, |_| [200, 100, 50]));
    let first = file.floats("VEC2", &[[0.0, 1.0], [1.0, 1.0], [0.0, 0.0]]);
    let second = file.floats("VEC2", &[[0.25, 0.5]; 3]);
    file.with("/meshes/0/primitives/0/attributes/TEXCOORD_0", json!(first))
        .with("/meshes/0/primitives/0/attributes/TEXCOORD_1", json!(second))
}

fn is_near(pixel: [u8; 4], wanted: [u8; 3]) -> bool {
    pixel.iter().zip(wanted).all(|(found, wanted)| found.abs_diff(wanted) < 10)
}

#[test]
fn images_of_each_format_keep_their_size() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Tga, ImageFormat::Bmp] {
        let model = import(&File::triangle().with_image(&image(format, |_| [200, 100, 50])).glb()).unwrap();
        assert!(
            is_near(pixels(&model, &model.mesh.materials()[0].maps.colour).pixel(9, 9), [200, 100, 50]),
            "{format:?}"
        );
    }
    for (extension, bytes) in [
        ("EXT_texture_webp", &include_bytes!("../samples/halves.webp")[..]),
        ("KHR_texture_basisu", include_bytes!("../samples/halves-etc1s.ktx2")),
        ("KHR_texture_basisu", include_bytes!("../samples/halves-uastc.ktx2")),
    ] {
        let file = File::triangle().with_image(bytes).with("/extensionsRequired", json!([extension]));
        let model =
            import(&file.with("/textures/0", json!({ "extensions": { extension: { "source": 0 } } })).glb()).unwrap();
        let halves = pixels(&model, &model.mesh.materials()[0].maps.colour);
        assert_eq!(halves.size(), UVec2::new(64, 32));
        assert!(is_near(halves.pixel(8, 8), [200, 40, 40]), "{extension}");
        assert!(is_near(halves.pixel(56, 8), [40, 60, 200]), "{extension}");
    }
}

#[test]
fn a_colour_map_that_cannot_be_used_is_a_placeholder_and_a_warning() {
    let with = |bytes: &[u8]| File::triangle().with_image(bytes);
    for (file, cause) in [
        (with(b"DDS 0000"), "image 0 is DDS"),
        (with(&image(ImageFormat::Png, |_| [0; 3])[..70]), "image 0 is not a whole"),
        (with(&include_bytes!("../samples/halves-uastc.ktx2")[..300]), "image 0 is not a whole KTX2"),
        (with(b"0000").with("/images/0", json!({ "uri": "lost%20skin.png" })), "`lost skin.png` is missing"),
    ] {
        let model = import(&file.glb()).unwrap();
        assert_eq!(pixels(&model, &model.mesh.materials()[0].maps.colour), Texture::placeholder().to_image());
        assert!(matches!(&model.warnings[..], [only] if only.contains(cause)), "{:?}", model.warnings);
    }
}

#[test]
fn any_other_missing_map_costs_only_that_map() {
    let mut file = textured().with("/textures", json!([{ "source": 0 }, { "source": 1 }]));
    file.json["images"].as_array_mut().unwrap().push(json!({ "uri": "lost.png" }));
    for key in ["normalTexture", "occlusionTexture", "emissiveTexture"] {
        file.json["materials"][0][key] = json!({ "index": 1 });
    }
    let model = import(&file.with("/materials/0/emissiveFactor", json!([1, 1, 1])).glb()).unwrap();
    let material = &model.mesh.materials()[0];
    assert_eq!(pixels(&model, &material.maps.colour).pixel(0, 0), [200, 100, 50, 255]);
    assert_eq!(material.maps.textures().count(), 1);
    assert_eq!(material.emission, Vec3::ZERO);
    assert_eq!(model.warnings, ["the texture `lost.png` is missing"]);
}

#[test]
fn a_missing_specular_map_costs_no_colour_and_a_missing_webp_image_falls_back() {
    let mut file = textured().with(
        "/textures",
        json!([{ "source": 0, "extensions": { "EXT_texture_webp": { "source": 1 } } }, { "source": 1 }]),
    );
    file.json["images"].as_array_mut().unwrap().push(json!({ "uri": "lost.webp" }));
    let specular = json!({ "diffuseTexture": { "index": 0 }, "specularGlossinessTexture": { "index": 1 } });
    let model =
        import(&file.with("/materials/0/extensions", json!({ "KHR_materials_pbrSpecularGlossiness": specular })).glb())
            .unwrap();
    let maps = &model.mesh.materials()[0].maps;
    assert!(is_near(pixels(&model, &maps.colour).pixel(3, 3), [200, 100, 50]));
    assert_eq!(pixels(&model, &maps.surface).pixel(3, 3)[2], 0);
}

#[test]
fn each_map_has_its_own_sampler_uvs_and_transform() {
    let transform = json!({ "offset": [0.5, 0], "rotation": std::f32::consts::FRAC_PI_2, "scale": [2, 3] });
    let file = textured()
        .with("/samplers", json!([{ "magFilter": 9728, "minFilter": 9728, "wrapS": 33071, "wrapT": 33648 }]))
        .with("/textures", json!([{ "source": 0, "sampler": 0 }, { "source": 0 }]))
        .with(
            "/materials/0/normalTexture",
            json!({ "index": 1, "scale": 0.25, "extensions": { "KHR_texture_transform": transform } }),
        )
        .with("/materials/0/occlusionTexture", json!({ "index": 1, "texCoord": 1, "strength": 0.5 }));
    let mesh = import(&file.glb()).unwrap().mesh;
    let material = &mesh.materials()[0];
    let [colour, normal, occlusion] =
        [&material.maps.colour, &material.maps.normal, &material.maps.occlusion].map(|map| map.as_ref().unwrap());
    assert_eq!(
        colour.sampler,
        Sampler { wrap_u: Wrap::Clamp, wrap_v: Wrap::Mirror, is_nearest: true, ignores_mips: true }
    );
    assert_eq!(normal.sampler, Sampler::default());
    assert!(normal.texture_from_uv.transform_point2(Vec2::X).abs_diff_eq(Vec2::new(0.5, -2.0), 1e-5));
    assert_eq!([colour, normal, occlusion].map(|map| map.uses_second_uv), [false, false, true]);
    assert_eq!(mesh.extras()[0].second_uv, Vec2::new(0.25, 0.5));
    assert_eq!([material.normal_scale, material.occlusion_strength], [0.25, 0.5]);
}

#[test]
fn authored_tangents_are_kept_and_missing_ones_follow_the_uvs() {
    let tangent_of = |file: &File| import(&file.glb()).unwrap().mesh.extras()[0].tangent().unwrap();
    let mut file = textured().with("/materials/0/normalTexture", json!({ "index": 0 }));
    assert!(tangent_of(&file).abs_diff_eq(Vec4::new(1.0, 0.0, 0.0, 1.0), 1e-3));
    let mirrored = file.clone().with("/nodes/0/scale", json!([-1, 1, 1]));
    assert!(tangent_of(&mirrored).abs_diff_eq(Vec4::new(-1.0, 0.0, 0.0, -1.0), 1e-3));
    let authored = file.floats("VEC4", &[[0.0, 1.0, 0.0, -1.0]; 3]);
    let file = file.with("/meshes/0/primitives/0/attributes/TANGENT", json!(authored));
    assert!(tangent_of(&file).abs_diff_eq(Vec4::new(0.0, 1.0, 0.0, -1.0), 1e-3));
}

#[test]
fn alpha_comes_from_the_material_and_the_vertices_unless_the_surface_is_opaque() {
    let mut file = textured().with("/materials/0/pbrMetallicRoughness/baseColorFactor", json!([1, 1, 1, 0.75]));
    let colours = file.floats("VEC4", &[[1.0, 1.0, 1.0, 0.25]; 3]);
    let file = file.with("/meshes/0/primitives/0/attributes/COLOR_0", json!(colours));
    for (name, mode) in
        [("OPAQUE", AlphaMode::Opaque), ("MASK", AlphaMode::Mask { cutoff: 0.5 }), ("BLEND", AlphaMode::Blend)]
    {
        let mesh = import(&file.clone().with("/materials/0/alphaMode", json!(name)).glb()).unwrap().mesh;
        assert_eq!(mesh.materials()[0].alpha_mode, mode);
        assert_eq!(mesh.materials()[0].alpha, 0.75);
        assert_eq!(mesh.extras().first().map(|extras| extras.alpha), (mode != AlphaMode::Opaque).then_some(0.25));
    }
}

#[test]
fn specular_glossiness_becomes_plastic_or_metal() {
    let material = |given| {
        let extensions = json!({ "KHR_materials_pbrSpecularGlossiness": given });
        import(&textured().with("/materials/0/extensions", extensions).glb()).unwrap()
    };
    let gold =
        material(json!({ "diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 0.75, 0.3], "glossinessFactor": 0.75 }));
    let gold = &gold.mesh.materials()[0];
    assert!(gold.colour.abs_diff_eq(Vec3::new(1.0, 0.75, 0.3), 1e-3));
    assert!(gold.metallic > 0.999);
    assert_eq!(gold.roughness, 0.25);

    let plastic = material(
        json!({ "diffuseTexture": { "index": 0 }, "specularFactor": [0.04, 0.04, 0.04], "glossinessFactor": 0.2 }),
    );
    let maps = &plastic.mesh.materials()[0].maps;
    assert!(is_near(pixels(&plastic, &maps.colour).pixel(3, 3), [200, 100, 50]));
    assert!(is_near(pixels(&plastic, &maps.surface).pixel(3, 3), [255, 204, 0]));
}

#[test]
fn a_piece_of_a_scene_keeps_the_extensions_of_its_material() {
    let file = File::triangle()
        .with("/materials", json!([{ "extensions": { "KHR_materials_unlit": {} }, "doubleSided": true }]))
        .with("/meshes/0/primitives/0/material", json!(0))
        .with("/meshes/0/primitives/0/targets", json!([{ "POSITION": 1 }]))
        .with("/nodes/0/weights", json!([0.5]));
    let layout = crate::file::layout(&file.glb());
    let mesh = layout.pieces[layout.nodes[0].piece.unwrap()].mesh().unwrap();
    assert!(mesh.materials()[0].is_unlit);
    assert!(mesh.materials()[0].is_two_sided);
    assert_eq!(mesh.bounds().min.z, 0.5);
}

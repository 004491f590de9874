//! `game preview`: a model from several sides, or clips at several moments, close up and as the game's camera sees it.

mod moments;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use animation::Pose;
use anyhow::{Context, Result, anyhow};
use asset_id::ModelId;
use asset_load::{Assets, Model};
use draw_list::{Camera, DrawList, Instance, Light, Scenery};
use geometry::Aabb;
use glam::{Affine3A, UVec2, Vec3};
use image::RgbImage;
use model::{Material, Mesh};

use crate::canvas::{self, Canvas};

const TILE: UVec2 = UVec2::new(300, 320);
/// In the game at 1080p, a metre at the hero covers this many pixels.
const GAME_PIXELS_PER_METRE: f32 = 84.0;
const FOV_DEGREES: f32 = 20.0;
/// A model of another size than these, in metres, is shown at the usual one.
const SIZES_M: [f32; 2] = [0.2, 16.0];
const USUAL_SIZE_M: f32 = 2.5;
/// The floor's checks show whether feet slide.
const CHECK_M: f32 = 0.5;
const CHECKS: i16 = 12;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// An asset name such as village/well, or a glTF, OBJ or recipe file
    model: String,
    #[arg(long, value_name = "FILE.png")]
    pub(crate) out: PathBuf,
    /// Show these clips, one after another, and not a turnaround
    #[arg(long, value_delimiter = ',', value_name = "NAME,...")]
    clip: Vec<String>,
    /// How many pictures there are in a row
    #[arg(long, default_value_t = 6, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=32))]
    frames: u32,
}

fn load(name: &str, assets: &Assets) -> Result<Model> {
    let is_a_path = Path::new(name).is_file() || ModelId::new(name).is_err();
    let model = if is_a_path {
        assets.model_from_file(name.as_ref())?
    } else {
        assets.model(&ModelId::new(name).map_err(anyhow::Error::msg)?)?
    };
    if model.mesh.triangle_count() == 0 { Err(anyhow!("`{name}` has no triangles to show")) } else { Ok(model) }
}

pub(crate) fn run(arguments: &Arguments, assets: &Assets) -> Result<()> {
    let (name, model, columns) = (&arguments.model, load(&arguments.model, assets)?, arguments.frames);
    let known = || model.rig.clip_names().collect::<Vec<_>>().join(", ");
    let find = |clip: &String| {
        model.rig.clip(clip).with_context(|| format!("`{name}` has no clip `{clip}`; it has: {}", known()))
    };
    let clips = arguments.clip.iter().map(find).collect::<Result<Vec<_>>>()?;
    if clips.len() > columns as usize {
        log::warn!("{columns} frames cannot show all {} clips; give more `--frames`", clips.len());
    }
    let mut standing = Pose::default();
    standing.sample(&model.rig, model.rig.clip("idle"), 0.0);
    let poses = if clips.is_empty() {
        vec![(standing, 0.0); columns as usize]
    } else {
        moments::of(&model.rig, &clips, columns)
    };
    let (night, cube_map) = assets.environment("1").unwrap_or_default();
    let (mut canvas, target) = Canvas::offscreen(TILE, assets, Default::default())?;

    let (mut scenery, mut list) = (Scenery::default(), DrawList::default());
    let mesh = scenery.add_mesh(Arc::clone(&model.mesh));
    let [floor, check] = [(120.0, 0.13), (CHECK_M, 0.09)]
        .map(|(side_m, grey)| scenery.add_mesh(Arc::new(Mesh::square(side_m, Material::matte(Vec3::splat(grey))))));
    (scenery.textures, scenery.cube_map) = (assets.textures_of(&model)?, cube_map);
    scenery.instances.push(Instance::new(floor, Affine3A::from_translation(Vec3::NEG_Y * 0.004)));
    list.scenery = Arc::new(scenery);
    let (stage_from_model, bounds) = stage(&model, &poses);
    let diagonal_m = bounds.size().length();
    let fitted_m = if clips.is_empty() { diagonal_m } else { diagonal_m * 0.85 }.max(bounds.size().y * 1.1);
    // Each row is its yaw from the front for a clip, its pitch, how many metres it spans, and its light.
    let rows = [
        (30.0, 12.0, fitted_m, Default::default()),
        (-90.0, 30.0, fitted_m, Default::default()),
        (30.0, 52.0, fitted_m.max(TILE.y as f32 / GAME_PIXELS_PER_METRE), night),
    ];

    let mut sheet = RgbImage::new(TILE.x * columns, TILE.y * rows.len() as u32);
    for (row, (yaw, pitch, span_m, environment)) in (0..).zip(rows) {
        list.environment = environment;
        let distance_m = span_m * 0.5 / (FOV_DEGREES * 0.5).to_radians().tan();
        list.camera = Camera::orbiting(Vec3::Y * bounds.centre().y, 0.0, pitch, distance_m, FOV_DEGREES);
        for (column, (pose, gone_m)) in (0..).zip(&poses) {
            let yaw: f32 = if clips.is_empty() { 30.0 + 360.0 * column as f32 / columns as f32 } else { yaw };
            let turn = Affine3A::from_rotation_y(yaw.to_radians());
            list.clear();
            pose.append_skin(&model.rig, &mut list.skins);
            let mut instance = Instance::new(mesh, turn * stage_from_model);
            (instance.skin, instance.is_actor) = (0..list.skins.len(), !list.skins.is_empty());
            let lamps = model.fittings.lamps.iter();
            list.lights.extend(lamps.map(|lamp| {
                Light::point(instance.world_from_model.transform_point3(lamp.position), lamp.colour, lamp.range_m)
            }));
            list.instances.push(instance);
            let slid_m = stage_from_model.transform_vector3(Vec3::Z * *gone_m).z % (CHECK_M * 2.0);
            let squares = (-CHECKS..CHECKS)
                .flat_map(|x| (-CHECKS..CHECKS).map(move |z| [x, z]))
                .filter(|[x, z]| !clips.is_empty() && (x + z) % 2 == 0);
            let places = squares.map(|[x, z]| Vec3::new(x.into(), 0.0, z.into()) * CHECK_M - Vec3::Z * slid_m);
            list.instances.extend(places.map(|at| Instance::new(check, turn * Affine3A::from_translation(at))));
            canvas.renderer.draw(&list, target.texture(), None)?;
            canvas.read_into(&target, &mut sheet, UVec2::new(column, row))?;
        }
    }
    canvas::save_png(&sheet, &arguments.out)?;
    let [wide, tall, deep] = model.mesh.bounds().size().to_array();
    let (triangles, joints) = (model.mesh.triangle_count(), model.rig.joints().len());
    command_line::print(format_args!(
        "{name}: {triangles} triangles, {joints} joints, {wide:.2} x {tall:.2} x {deep:.2} m"
    ))
}

/// What stands the model in view at a size that the camera suits, and its bounds there in all its poses.
fn stage(model: &Model, poses: &[moments::Posed]) -> (Affine3A, Aabb) {
    let posed = poses.iter().fold(Aabb::EMPTY, |all, (pose, _)| {
        let mut skin = Vec::new();
        pose.append_skin(&model.rig, &mut skin);
        all.union(model.mesh.posed_bounds(&skin))
    });
    let (still, bounds) = (model.mesh.bounds(), if posed.is_empty() { model.mesh.bounds() } else { posed });
    let size_m = still.size().max_element().max(1e-9);
    let scale = if (SIZES_M[0]..SIZES_M[1]).contains(&size_m) { 1.0 } else { USUAL_SIZE_M / size_m };
    // What is made to stand a little in the ground stays there.
    let is_standing =
        still.min.y <= 0.0 && -still.min.y <= (still.size().y * 0.2).clamp(0.2, 0.35) && still.max.y > 0.0;
    let foot = bounds.centre().with_y(if is_standing { 0.0 } else { still.min.y });
    let stage_from_model = Affine3A::from_scale(Vec3::splat(scale)) * Affine3A::from_translation(-foot);
    (stage_from_model, bounds.transformed(&stage_from_model))
}

//! `game preview`: a model from six sides, or a clip at six moments, close up and as the game's camera sees it.

use std::path::PathBuf;
use std::sync::Arc;

use animation::Pose;
use anyhow::{Context, Result};
use asset_id::ModelId;
use asset_load::Assets;
use draw_list::{Camera, DrawList, Instance, Light, Scenery};
use glam::{Affine3A, UVec2, Vec3};
use image::RgbImage;
use model::{Material, Mesh};

use crate::canvas::{self, Canvas};

const COLUMNS: u16 = 6;
const TILE: UVec2 = UVec2::new(300, 320);
/// In the game at 1080p, a metre at the hero covers this many pixels.
const GAME_PIXELS_PER_METRE: f32 = 84.0;
const FOV_DEGREES: f32 = 20.0;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// An asset name, such as hero or village/well
    #[arg(value_parser = ModelId::new)]
    model: ModelId,
    #[arg(long, value_name = "FILE.png")]
    out: PathBuf,
    /// Show this clip, not a turnaround
    #[arg(long, value_name = "NAME")]
    clip: Option<String>,
}

pub(crate) fn run(arguments: &Arguments, assets: &Assets) -> Result<()> {
    let model = assets.model(&arguments.model)?;
    let clips = || model.rig.clip_names().collect::<Vec<_>>().join(", ");
    let find = |name: &String| {
        model.rig.clip(name).with_context(|| format!("`{}` has no clip `{name}`; it has: {}", arguments.model, clips()))
    };
    let clip = arguments.clip.as_ref().map(find).transpose()?;
    let level = assets.level("1").ok();
    let night = level.as_ref().map(|level| level.level().environment.clone()).unwrap_or_default();
    let (mut canvas, target) = Canvas::offscreen(TILE, Default::default())?;

    let mut scenery = Scenery::default();
    let (mesh, floor) = (
        scenery.add_mesh(Arc::clone(&model.mesh)),
        scenery.add_mesh(Arc::new(Mesh::square(120.0, Material::matte(Vec3::splat(0.13))))),
    );
    (scenery.textures, scenery.cube_map) =
        (assets.textures_of(&model)?, level.and_then(|level| assets.cube_map_of(&level).ok().flatten()));
    scenery.instances.push(Instance::new(floor, Affine3A::IDENTITY));
    let mut list = DrawList::default();
    list.scenery = Arc::new(scenery);
    let bounds = model.mesh.bounds().union(geometry::Aabb::around(Vec3::Y * 0.1, Vec3::splat(0.1)));
    let fitted_m = bounds.size().length() * if clip.is_some() { 1.15 } else { 0.95 };
    // Each row is its yaw from the front for a clip, its pitch, how many metres it spans, and its light.
    let rows = [
        (30.0, 12.0, fitted_m, Default::default()),
        (-90.0, 35.0, fitted_m, Default::default()),
        (30.0, 52.0, fitted_m.max(TILE.y as f32 / GAME_PIXELS_PER_METRE), night),
    ];

    let (mut sheet, mut pose) =
        (RgbImage::new(TILE.x * u32::from(COLUMNS), TILE.y * rows.len() as u32), Pose::default());
    for ((row, (yaw, pitch, span_m, environment)), column) in
        (0..).zip(rows).flat_map(|row| (0..COLUMNS).map(move |column| (row.clone(), column)))
    {
        let share = f32::from(column) / f32::from(COLUMNS - u16::from(clip.is_some_and(|clip| !clip.looped)));
        let turn = Affine3A::from_rotation_y(if clip.is_some() { yaw } else { 30.0 + share * 360.0_f32 }.to_radians());
        list.clear();
        list.environment = environment;
        list.camera = Camera::orbiting(
            Vec3::Y * bounds.centre().y,
            0.0,
            pitch,
            span_m * 0.5 / (FOV_DEGREES * 0.5).to_radians().tan(),
            FOV_DEGREES,
        );
        pose.sample(&model.rig, clip.or(model.rig.clip("idle")), clip.map_or(0.0, |clip| clip.seconds * share));
        pose.append_skin(&model.rig, &mut list.skins);
        let mut instance = Instance::new(mesh, turn);
        (instance.skin, instance.is_actor) = (0..list.skins.len(), !list.skins.is_empty());
        list.instances.push(instance);
        list.lights.extend(
            model
                .fittings
                .lamps
                .iter()
                .map(|lamp| Light::point(turn.transform_point3(lamp.position), lamp.colour, lamp.range_m)),
        );
        canvas.renderer.draw(&list, target.texture(), None)?;
        image::imageops::replace(
            &mut sheet,
            &canvas.read(&target)?,
            i64::from(TILE.x) * i64::from(column),
            i64::from(TILE.y) * row,
        );
    }
    canvas::save_png(&sheet, &arguments.out)?;
    command_line::print(format_args!(
        "{}: {} triangles, {} joints",
        arguments.model,
        model.mesh.triangle_count(),
        model.rig.joints().len()
    ))
}

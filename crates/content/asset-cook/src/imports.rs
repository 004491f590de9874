//! Makes an imported file fit for the game: its axes and size, the roles of its clips, and its coarser levels.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use animation::{Clip, Event, Gaze, Pose, Rig, Spring};
use asset_import::{Imported, Options};
use determinism::Hash;
use geometry::{Aabb, plan};
use glam::{Affine3A, Quat, Vec2, Vec3};
use mesh_lods::VertexColours;
use model::Mesh;
use rayon::prelude::*;
use sculpt::Fittings;
use serde::{Deserialize, Serialize};
use source_text::Fault;

use crate::cache::Slot;
use crate::imported_textures::{ModelTextures, TextureKey};
use crate::roles::guess_roles;
use crate::sidecar::{Settings, Sidecar};
use crate::{Cache, Model};

const GAZE_RADIANS: f32 = 1.0;

/// How large an imported model is made.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Sizing {
    /// Without a size in its sidecar, the model is scaled to this.
    pub height_m: Option<f32>,
    /// It is then scaled by this, for a creature that is larger or smaller than the first that uses it.
    pub factor: f32,
    /// This numbers the sizes of one file from 0, and names its entry in the cache.
    pub number: usize,
}

#[derive(Serialize, Deserialize)]
struct Cooked {
    /// Its textures hold only the placeholder. The others have entries of their own in the cache.
    model: Model,
    textures: Vec<TextureKey>,
    warnings: Vec<String>,
    /// These are the other files that were looked for, each with its digest if it was there.
    files: Vec<(PathBuf, Option<Hash>)>,
}

/// Returns the model with the import's warnings.
pub(crate) fn cook(
    file: &Path,
    sidecar: &Sidecar,
    sizing: Sizing,
    cache: &Cache,
) -> Result<(Model, Vec<String>), Fault> {
    let textures = ModelTextures::new(file, cache);
    let digest = |file: &Path| asset_files::read(file).ok().map(|bytes| Hash::of(&bytes));
    let is_unchanged = |(other, then): &(PathBuf, _)| digest(&file.with_file_name("").join(other)) == *then;
    let is_fresh = |cooked: &Cooked| cooked.files.iter().all(is_unchanged);
    let inputs = (file.extension().unwrap_or_default().to_string_lossy(), digest(file), &sidecar.settings, sizing);
    let part = if sizing.number == 0 { "model".to_owned() } else { format!("model-{}", sizing.number) };
    let slot = Slot { source: file, part: &part };

    let stored = cache.find(slot, &inputs, is_fresh)?;
    if let Some(cooked) = &stored {
        cooked.textures.par_iter().for_each(|key| textures.load(key));
    }
    let mut cooked = match stored.filter(|cooked| textures.has_all(&cooked.textures)) {
        Some(cooked) => cooked,
        None => cache.cook(slot, &inputs, || import(file, sidecar, sizing, &textures))?,
    };
    cooked.model.textures.extend(textures.named(&cooked.textures));
    Ok((cooked.model, cooked.warnings))
}

fn import(file: &Path, sidecar: &Sidecar, sizing: Sizing, gathered: &ModelTextures<'_>) -> Result<Cooked, Fault> {
    let settings = &sidecar.settings;
    let mut options = Options::default();
    options.hidden = settings.hide.clone();
    options.displacement_m = settings.displacement.0;
    let Imported { mesh, mut rig, mut textures, warnings, files, .. } =
        asset_import::model_with(file, &options, &|job| gathered.cook(job))?;
    let keys = textures.keys().filter_map(|name| gathered.key(name)).collect();
    textures.retain(|name, _| gathered.key(name).is_none());

    let mut mesh = place(mesh, &mut rig, settings, sizing);
    mesh_lods::add_lods(&mut mesh, VertexColours::Paint);
    name_clips(&mut rig, sidecar, sizing.factor)?;
    set_controls(&mut rig, sidecar)?;
    let mut fittings = Fittings::default();
    if settings.solid {
        let [low, high] = [mesh.bounds().min, mesh.bounds().max].map(plan::of);
        fittings.footprints.push(vec![low, Vec2::new(high.x, low.y), high, Vec2::new(low.x, high.y)]);
        fittings.footprint_tops_m.push(mesh.bounds().max.y);
    }
    Ok(Cooked { model: Model { mesh: Arc::new(mesh), rig, fittings, textures }, textures: keys, warnings, files })
}

fn place(mesh: Mesh, rig: &mut Rig, settings: &Settings, sizing: Sizing) -> Mesh {
    let (mut scale, turn) = settings.axes.to_ours();
    scale *= settings.scale.map_or(1.0, |scale| scale.0) * sizing.factor;
    let turn = Quat::from_rotation_y(settings.yaw.to_radians()) * turn;
    let bounds = mesh.bounds().transformed(&Affine3A::from_scale_rotation_translation(scale, turn, Vec3::ZERO));
    let wanted_m = settings.height.map(|height| height.0).or(sizing.height_m.filter(|_| settings.scale.is_none()));
    let mut shift = Vec3::ZERO;
    if let Some(wanted_m) = wanted_m.filter(|_| bounds.size().y > 1e-6) {
        let fit = wanted_m * sizing.factor / bounds.size().y;
        scale *= fit;
        shift.y = -bounds.min.y * fit;
    }
    let ours_from_theirs = Affine3A::from_scale_rotation_translation(scale, turn, shift);
    if ours_from_theirs == Affine3A::IDENTITY {
        return mesh;
    }
    rig.transform(scale, turn, shift);
    mesh.transformed(&ours_from_theirs)
}

/// Adds a copy of a clip under each name that the game knows it by.
fn name_clips(rig: &mut Rig, sidecar: &Sidecar, size_factor: f32) -> Result<(), Fault> {
    let guessed = guess_roles(rig).into_iter().filter_map(|(role, name)| Some((role, rig.clip(name)?.clone())));
    let mut named: Vec<(&str, Clip)> = guessed.collect();
    for (role, alias) in &sidecar.settings.clips {
        let mut clip = sidecar.clip(rig, &alias.from)?.clone();
        clip.stride_m = alias.stride.map(|stride| stride.0 * size_factor);
        match alias.strike[..] {
            [] => {}
            [start, end] if start.0 < end.0 => clip.strike = [start.0, end.0],
            _ => return Err(sidecar.fault(&alias.from, "`strike` is two rising shares from 0 to 1")),
        }
        for moment in &alias.events {
            let joint = moment.joint.as_ref().map(|name| sidecar.joint(rig, name)).transpose()?;
            clip.events.push(Event::new(moment.at.0, &moment.name, joint));
        }
        clip.events.sort_by(|a, b| a.share.total_cmp(&b.share));
        named.push((role, clip));
    }
    for (role, mut clip) in named {
        clip.looped = matches!(role, "idle" | "walk" | "run" | "dazed");
        if matches!(role, "walk" | "run") {
            let travel_m = take_out_travel(rig, &mut clip);
            clip.stride_m = clip.stride_m.or(travel_m).or_else(|| animation::measure_stride(rig, &clip));
        }
        rig.add_clip(role, clip);
    }
    Ok(())
}

/// Makes a gait that carries the body forward run on the spot. Returns how far it went.
fn take_out_travel(rig: &Rig, clip: &mut Clip) -> Option<f32> {
    let (mut rest, seconds) = (Pose::default(), clip.seconds);
    rest.sample(rig, None, 0.0);
    let size_m = Aabb::of_points((0..rig.joints().len()).map(|joint| rig.rest_position(joint))).size().max_element();
    clip.tracks.iter_mut().find_map(|track| {
        let travel = track.translation.0.last()?.1 - track.translation.0.first()?.1;
        let model_from_parent = rig.joints()[track.joint].parent.map(|parent| rest.model_from_joint(rig, parent));
        let travel_m = plan::of(model_from_parent.unwrap_or_default().transform_vector3(travel)).length();
        (travel_m > size_m * 0.1).then(|| {
            track.translation.0.iter_mut().for_each(|(time, key)| *key -= travel * *time / seconds);
            travel_m
        })
    })
}

fn set_controls(rig: &mut Rig, sidecar: &Sidecar) -> Result<(), Fault> {
    let settings = &sidecar.settings;
    let leg = |name: &String| {
        let too_short = || sidecar.fault(name, format!("`{name}` needs two joints above it to be a foot"));
        rig.limb_ending_in(sidecar.joint(rig, name)?).ok_or_else(too_short)
    };
    let legs = settings.feet.iter().map(leg).collect::<Result<_, _>>()?;
    let joints = settings.gaze.iter().map(|name| sidecar.joint(rig, name)).collect::<Result<_, _>>()?;
    let mut springs: Vec<Spring> =
        settings.springs.iter().map(|name| spring(rig, name, sidecar)).collect::<Result<_, _>>()?;
    springs.sort_by_key(|spring| spring.joint);
    rig.controls.springs = springs;
    rig.controls.upper_body = settings.upper_body.as_ref().map(|name| sidecar.joint(rig, name)).transpose()?;
    (rig.controls.legs, rig.controls.gaze) = (legs, Gaze { joints, limit_radians: GAZE_RADIANS });
    Ok(())
}

/// Its bone ends at its first child, or without one goes on as far again as it came from its parent.
fn spring(rig: &Rig, name: &str, sidecar: &Sidecar) -> Result<Spring, Fault> {
    let joint = sidecar.joint(rig, name)?;
    let (rest, child) = (rig.joints()[joint].rest, rig.joints().iter().find(|child| child.parent == Some(joint)));
    let tip = child.map_or(rest.rotation.inverse() * rest.translation / rest.scale, |child| child.rest.translation);
    match tip.try_normalize() {
        Some(_) => Ok(Spring::new(joint, tip)),
        None => Err(sidecar.fault(name, format!("`{name}` has no length to swing by"))),
    }
}

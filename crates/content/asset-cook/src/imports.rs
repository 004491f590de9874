//! Makes an imported file fit for the game: its axes and size, the roles of its clips, and its coarser levels.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use animation::{Clip, Event, Gaze, Pose, Rig, Spring};
use asset_import::{Counts, Imported, Options};
use determinism::Hash;
use geometry::{Aabb, plan};
use glam::{Affine3A, Quat, Vec2, Vec3};
use model::Mesh;
use sculpt::Fittings;
use source_text::Fault;

use crate::roles::guess_roles;
use crate::sidecar::{Settings, Sidecar};
use crate::{Cache, Model};

const GAZE_RADIANS: f32 = 1.0;

/// What a glTF or OBJ file holds, and what importing it leaves out. The whole file is checked.
pub fn inspect(file: &Path) -> Result<(Counts, Rig, Aabb, Vec<String>), Fault> {
    let imported = asset_import::model(file, &Options::default())?;
    Ok((imported.counts, imported.rig, imported.mesh.bounds(), imported.warnings))
}

/// Also returns the import's warnings. Without a size in its sidecar, the model is scaled to `height_m`.
pub(crate) fn cook(
    file: &Path,
    sidecar: &Sidecar,
    height_m: Option<f32>,
    cache: &Cache,
) -> Result<(Model, Vec<String>), Fault> {
    type Cooked = (Model, Vec<String>, Vec<(PathBuf, Option<Hash>)>);
    let digest = |file: &Path| asset_files::read(file).ok().map(|bytes| Hash::of(&bytes));
    let is_fresh = |(.., others): &Cooked| {
        others.iter().all(|(other, then)| digest(&file.with_file_name("").join(other)) == *then)
    };
    let settings = &sidecar.settings;
    let inputs = (file.extension().unwrap_or_default().to_string_lossy(), digest(file), settings, height_m);
    let (model, warnings, _) = cache.get_if_fresh((file, "model"), &inputs, is_fresh, || {
        let mut options = Options::default();
        (options.hidden, options.displacement_m) = (settings.hide.clone(), settings.displacement.0);
        let Imported { mesh, mut rig, textures, warnings, files, .. } = asset_import::model(file, &options)?;
        let mut mesh = place(mesh, &mut rig, settings, height_m);
        sculpt::add_lods(&mut mesh);
        name_clips(&mut rig, sidecar)?;
        set_controls(&mut rig, sidecar)?;
        let (mut fittings, [low, high]) = (Fittings::default(), [mesh.bounds().min, mesh.bounds().max].map(plan::of));
        fittings
            .footprints
            .extend(settings.solid.then(|| vec![low, Vec2::new(high.x, low.y), high, Vec2::new(low.x, high.y)]));
        fittings.footprint_tops_m.extend(settings.solid.then_some(mesh.bounds().max.y));
        Ok((Model { mesh: Arc::new(mesh), rig, fittings, textures }, warnings, files))
    })?;
    Ok((model, warnings))
}

fn place(mesh: Mesh, rig: &mut Rig, settings: &Settings, height_m: Option<f32>) -> Mesh {
    let (scale, turn) = settings.axes.to_ours();
    let (scale, turn) =
        (scale * settings.scale.map_or(1.0, |scale| scale.0), Quat::from_rotation_y(settings.yaw.to_radians()) * turn);
    let bounds = mesh.bounds().transformed(&Affine3A::from_scale_rotation_translation(scale, turn, Vec3::ZERO));
    let wanted_m = settings.height.map(|height| height.0).or(height_m.filter(|_| settings.scale.is_none()));
    let fit = wanted_m.filter(|_| bounds.size().y > 1e-6).map(|wanted_m| wanted_m / bounds.size().y);
    let (scale, shift) = fit.map_or((scale, Vec3::ZERO), |fit| (scale * fit, Vec3::NEG_Y * bounds.min.y * fit));
    let ours_from_theirs = Affine3A::from_scale_rotation_translation(scale, turn, shift);
    if ours_from_theirs == Affine3A::IDENTITY {
        return mesh;
    }
    rig.transform(scale, turn, shift);
    mesh.transformed(&ours_from_theirs)
}

/// Adds a copy of a clip under each name that the game knows it by.
fn name_clips(rig: &mut Rig, sidecar: &Sidecar) -> Result<(), Fault> {
    let guessed = guess_roles(rig).into_iter().filter_map(|(role, name)| Some((role, rig.clip(name)?.clone())));
    let mut named: Vec<(&str, Clip)> = guessed.collect();
    for (role, alias) in &sidecar.settings.clips {
        let mut clip = sidecar.clip(rig, &alias.from)?.clone();
        clip.stride_m = alias.stride.map(|stride| stride.0);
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

//! `cargo xtask inspect`: what a model or a sound file holds.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail};
use asset_load::{Counts, Inspection};
use serde_json::json;

pub(crate) fn run(file: &Path, as_json: bool) -> Result<()> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if synth::SOUND_EXTENSIONS.contains(&extension.as_str()) {
        inspect_sound(file, as_json)
    } else if asset_load::MODEL_EXTENSIONS.contains(&extension.as_str()) {
        inspect_model(file, as_json)
    } else {
        let kinds = "export a model as glTF, GLB or OBJ, and a sound as WAV, Ogg Vorbis, FLAC or MP3";
        bail!("{}: this kind of file is not supported; {kinds}", file.display())
    }
}

fn inspect_sound(file: &Path, as_json: bool) -> Result<()> {
    let sound = synth::read_file(file)?;
    let seconds = sound.seconds();
    if as_json {
        return command_line::print(json!({ "seconds": seconds, "rate": sound.rate, "channels": sound.channels }));
    }
    let channels = if sound.channels == 1 { "mono" } else { "stereo" };
    command_line::print(format_args!("{seconds:.2} s, {channels}, {} Hz", sound.rate))
}

/// Prints what a designer needs to know to write a model's sidecar.
fn inspect_model(file: &Path, as_json: bool) -> Result<()> {
    let Inspection { counts, rig, bounds, texture_sizes, warnings } = asset_load::inspect(file)?;
    let Counts { triangles, joints, animations, .. } = counts;
    for warning in &warnings {
        log::warn!("{}: {warning}", file.display());
    }
    let joint_names = rig.joints().iter().map(|joint| joint.name.clone()).filter(|name| !name.is_empty());
    let joint_names: Vec<String> = joint_names.collect();
    let clips: Vec<String> = rig.clip_names().map(str::to_owned).collect();
    let size = bounds.size().to_array();
    let roles = asset_load::guess_roles(&rig);
    if as_json {
        return command_line::print(json!({
            "triangles": triangles, "joints": joints, "animations": animations, "size": size,
            "joint_names": joint_names, "clip_names": clips, "roles": BTreeMap::from_iter(roles),
            "morph_targets": rig.morph_targets(), "textures": texture_sizes, "warnings": warnings,
        }));
    }
    let [wide, tall, deep] = size;
    command_line::print(format_args!(
        "{triangles} triangles, {joints} joints, {animations} animations; {wide:.2} x {tall:.2} x {deep:.2} in its own units"
    ))?;
    let lists = [
        (if joints > 0 { "joints" } else { "moved nodes" }, joint_names),
        ("animated morph targets", rig.morph_targets().to_vec()),
        ("clips", clips),
        ("guessed", roles.iter().map(|(role, clip)| format!("{role} = {clip}")).collect()),
        ("textures", texture_sizes.iter().map(|size| format!("{}x{}", size.x, size.y)).collect()),
    ];
    for (heading, items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
        command_line::print(format_args!("{heading}: {}", items.join(", ")))?;
    }
    Ok(())
}

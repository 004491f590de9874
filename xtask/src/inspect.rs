//! `cargo xtask inspect`: what a designer needs to know to write a model's sidecar.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use asset_load::Counts;
use serde_json::json;

pub(crate) fn run(file: &Path, as_json: bool) -> Result<()> {
    let (Counts { triangles, joints, animations, .. }, rig, bounds, warnings) = asset_load::inspect(file)?;
    warnings.iter().for_each(|warning| log::warn!("{}: {warning}", file.display()));
    let names: Vec<&str> =
        rig.joints().iter().map(|joint| joint.name.as_str()).filter(|name| !name.is_empty()).collect();
    let (clips, size): (Vec<&str>, _) = (rig.clip_names().collect(), bounds.size().to_array());
    let roles = asset_load::guess_roles(&rig);
    if as_json {
        return command_line::print(json!({
            "triangles": triangles, "joints": joints, "animations": animations,
            "size": size, "joint_names": names, "clip_names": clips, "roles": BTreeMap::from_iter(roles), "warnings": warnings,
        }));
    }
    let [wide, tall, deep] = size;
    command_line::print(format_args!(
        "{triangles} triangles, {joints} joints, {animations} animations; {wide:.2} x {tall:.2} x {deep:.2} in its own units"
    ))?;
    let roles: Vec<String> = roles.iter().map(|(role, clip)| format!("{role} = {clip}")).collect();
    let mut lists = [("joints", names), ("clips", clips), ("guessed", roles.iter().map(String::as_str).collect())]
        .into_iter()
        .filter(|(_, names)| !names.is_empty());
    lists.try_for_each(|(heading, names)| command_line::print(format_args!("{heading}: {}", names.join(", "))))
}

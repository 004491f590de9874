//! A navmesh from all that is solid in a level, and its file beside the level.

use std::collections::BTreeMap;
use std::path::Path;

use asset_id::ModelId;
use asset_load::Assets;
use determinism::Hash;
use document::{File, Key, Snapshot};
use geometry::plan;
use glam::{Affine3A, Vec2, Vec3};
use level::Level;
use navmesh_build::{Soup, Walker};
use navmesh_core::NavMesh;
use scene::Scene;
use source_text::Fault;

use crate::obstacle::Obstacle;
use crate::problems;

/// From the floors, the imported props and the props that block. Only islands with a spawn on them are kept, or
/// the largest if there are none: a place is taken to be on the highest floor, so no roof may be left over it.
pub fn bake(assets: &Assets, file: &Path, snapshot: &Snapshot) -> Result<NavMesh, Fault> {
    puffin::profile_function!();
    let (assets, mut bare) = (assets.reopen()?, File::unsaved(file, snapshot.bytes(), scene::PARTS)?);
    let level = Level::parse(&snapshot.text()).map_err(|fault| fault.in_file(file))?;
    let is_imported = level.ground.floors.is_empty() && !level.ground.drawn;
    if !level.ground.floors.is_empty() {
        bare.document.set(Key::ROOT, "ground.navmesh", None);
    }
    let mut soup = Soup::default();
    let props: Vec<(ModelId, Affine3A)> = match assets.draft(file, bare.document.snapshot().text()) {
        Ok(draft) => {
            if !is_imported {
                let ground = draft.surface();
                soup.positions.extend(ground.positions());
                soup.triangles
                    .extend(ground.triangles().map(|triangle| ground.vertices(triangle)).map(|[a, b, c]| [a, c, b]));
            }
            draft.props().iter().map(|prop| (prop.model.clone(), prop.world_from_model)).collect()
        }
        Err(_) if is_imported => {
            level.all_props().iter().map(|prop| (prop.model.clone(), prop.world_from_model(0.0))).collect()
        }
        Err(fault) => return Err(fault),
    };
    let mut obstacles = BTreeMap::new();
    for (name, world_from_model) in &props {
        if !obstacles.contains_key(name) {
            let model = assets.model(name)?;
            let counts = assets.is_imported(name) || !model.fittings.footprints.is_empty();
            obstacles.insert(name, counts.then(|| Obstacle::of(&model.mesh)));
        }
        if let Some(obstacle) = &obstacles[name] {
            obstacle.add_to(&mut soup, world_from_model);
        }
    }
    // Paths keep their own distance from walls.
    let mut walker = Walker::default();
    walker.radius_m = 0.0;
    let fault = |error: &dyn std::fmt::Display| Fault::new(format!("no navmesh could be baked: {error}")).in_file(file);
    let mesh = navmesh_build::bake(&soup, &walker).map_err(|error| fault(&error))?;
    let start = bare.document.root().number("imported.start_y").map(|y| plan::lift(level.start.at, y));
    let kept = inhabited(&mesh, start, problems::spawns(snapshot).map(|(.., at)| at));
    let triangles = mesh
        .triangles()
        .filter(|&triangle| kept.contains(&mesh.island(triangle)))
        .map(|triangle| mesh.vertices(triangle));
    NavMesh::new(mesh.positions(), &Vec::from_iter(triangles), 0.0).map_err(|error| fault(&error))
}

/// For each place the start's island if that is under it, or else the largest that is. With none, the largest of all.
fn inhabited(mesh: &NavMesh, start: Option<Vec3>, places: impl Iterator<Item = Vec2>) -> Vec<u32> {
    let (mut areas, outline) = (BTreeMap::<u32, f32>::new(), |triangle: u32| mesh.corners(triangle).map(plan::of));
    for triangle in mesh.triangles() {
        *areas.entry(mesh.island(triangle)).or_default() += plan::signed_area(&outline(triangle)).abs();
    }
    let largest = |islands: &mut dyn Iterator<Item = u32>| islands.max_by(|a, b| areas[a].total_cmp(&areas[b]));
    let under = |at: Vec2| mesh.triangles().filter(move |&triangle| plan::contains(&outline(triangle), at));
    let home = start.and_then(|start| {
        let gap_m = |triangle: u32| (mesh.corners(triangle).iter().sum::<Vec3>().y / 3.0 - start.y).abs();
        under(plan::of(start)).min_by(|&a, &b| gap_m(a).total_cmp(&gap_m(b))).map(|triangle| mesh.island(triangle))
    });
    let choose = |at: Vec2| {
        let islands = || under(at).map(|triangle| mesh.island(triangle));
        islands().find(|&island| Some(island) == home).or_else(|| largest(&mut islands()))
    };
    let kept: Vec<u32> = places.filter_map(choose).collect();
    if kept.is_empty() { Vec::from_iter(largest(&mut areas.keys().copied())) } else { kept }
}

/// Returns how the name of a stored navmesh with this content ends.
fn name_ending(content: &[u8]) -> String {
    format!("-{:08x}.obj", Hash::of(content).0 as u32)
}

/// Whether a file is exactly as [`store_navmesh`] wrote it.
pub fn is_stored_navmesh(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let has_hash = name.rsplit_once('-').is_some_and(|(_, ending)| ending.len() == "01234567.obj".len());
    has_hash && asset_files::read(file).is_ok_and(|content| name.ends_with(&name_ending(&content)))
}

/// Writes a navmesh beside a level, and gives its name. That goes by its content, so an undo finds the one before.
pub fn store_navmesh(level: &Path, mesh: &NavMesh) -> Result<String, Fault> {
    let text = navmesh_build::to_obj(mesh);
    let mut stem = level.file_stem().unwrap_or_default().display().to_string();
    let ending = name_ending(text.as_bytes());
    // A file of that name that was changed by hand stays as it is.
    while asset_files::read(&level.with_file_name(format!("{stem}{ending}")))
        .is_ok_and(|there| there != text.as_bytes())
    {
        stem.push_str("-new");
    }
    let name = format!("{stem}{ending}");
    let file = level.with_file_name(&name);
    store::write_atomically(&file, text.as_bytes())
        .map_err(|error| Fault::new(format!("cannot be written: {error}")).in_file(&file))?;
    Ok(name)
}

/// A [stored](store_navmesh) one, or with `None` that which the floors give.
pub fn set_navmesh(scene: &mut Scene, name: Option<&str>) {
    for (path, value) in [("ground.navmesh", name.map(Into::into)), ("ground.axes", None), ("ground.scale", None)] {
        scene.set(Key::ROOT, path, value);
    }
}

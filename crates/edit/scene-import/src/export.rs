//! One export of a scene, read and put into a level's terms.

use asset_import::Layout;
use asset_load::Assets;
use determinism::Hash;
use document::value;
use glam::{Affine3A, Vec3};
use navmesh_core::NavMesh;
use scene::{Kind, Scene};
use source_text::Fault;

use crate::Source;
use crate::baseline::{self, Baseline};
use crate::meshes::{self, Meshes};
use crate::nodes::{self, Fields, Object};
use crate::tags::{self, Tags};

/// Returns the navmesh that the nodes tagged as one make up.
fn navmesh_of(layout: &Layout, tags: &[Tags]) -> Result<Option<NavMesh>, String> {
    let (mut positions, mut triangles) = (Vec::new(), Vec::new());
    for (node, piece) in
        layout.nodes.iter().zip(tags).filter_map(|(node, tags)| Some((node, node.piece.filter(|_| tags.is_navmesh)?)))
    {
        let (mesh, first) = (layout.pieces[piece].mesh()?, positions.len() as u32);
        positions.extend(mesh.vertices().iter().map(|vertex| node.world_from_node.transform_point3(vertex.position)));
        triangles.extend(mesh.indices().as_chunks::<3>().0.iter().map(|corners| corners.map(|corner| corner + first)));
    }
    let mesh = (!triangles.is_empty()).then(|| NavMesh::new(&positions, &triangles, navmesh_core::DEFAULT_WELD_M));
    mesh.transpose().map_err(|error| format!("its navmesh cannot be used: {error}"))
}

/// Reads a scene in metres. Also returns a digest that tells it from any other export.
pub(crate) fn read_scaled(source: &Source) -> Result<(Layout, String), Fault> {
    let mut layout = asset_import::layout(&source.file)?;
    for node in &mut layout.nodes {
        node.world_from_node = Affine3A::from_scale(Vec3::splat(source.scale)) * node.world_from_node;
    }
    let of_nodes = Hash::of(format!("{:?}", layout.nodes).as_bytes());
    let digest = layout.pieces.iter().fold(of_nodes, |sum, piece| sum.then(&piece.glb));
    Ok((layout, digest.to_string()))
}

/// Returns the folder under `models/` that holds what a level has imported so far.
pub(crate) fn earlier_folder(level: &Scene) -> Option<&str> {
    level.file().document.root().text("imported.models").filter(|folder| meshes::is_import_folder(folder))
}

/// A scene that has been read whole, in a level's terms.
pub(crate) struct Export {
    pub(crate) layout: Layout,
    digest: String,
    /// The folder under `models/` that its meshes belong in.
    folder: String,
    pub(crate) meshes: Meshes,
    pub(crate) objects: Vec<Object>,
    pub(crate) settings: Fields,
    pub(crate) navmesh: Option<NavMesh>,
    start_y: Option<f32>,
    pub(crate) warnings: Vec<String>,
}

impl Export {
    pub(crate) fn convert(mut layout: Layout, digest: String, assets: &Assets, level: &Scene) -> Result<Self, String> {
        let free_folder = || meshes::free_folder(assets, level.file().path());
        let folder = earlier_folder(level).map_or_else(free_folder, str::to_owned);
        let tags = tags::of(&layout.nodes);
        let mut warnings = std::mem::take(&mut layout.warnings);
        let navmesh = navmesh_of(&layout, &tags)?;
        meshes::bake_shear(&mut layout, &tags)?;
        let meshes = Meshes::of(&layout, &tags, assets.folder().join("models").join(&folder))?;
        let models = meshes.names.iter().map(|(&piece, name)| (piece, format!("{folder}/{name}"))).collect();
        let (objects, settings) = nodes::convert(&layout, &tags, &models, &assets.rules(), &mut warnings);
        let start = layout.nodes.iter().zip(&tags).rfind(|(_, tags)| tags.is_start);
        let start_y = start.map(|(node, _)| node.world_from_node.translation.y);
        Ok(Self { layout, digest, folder, meshes, objects, settings, navmesh, start_y, warnings })
    }

    pub(crate) fn write_baseline(&self) -> Result<(), Fault> {
        Baseline::write(&baseline::file_in(&self.meshes.folder, &self.digest), &self.objects, &self.settings)
    }

    /// Returns the keys by which a level remembers this export.
    pub(crate) fn notes(&self, source: &Source, level: &Scene) -> Fields {
        let mut note = vec![
            ("file", source.name_from(level.file().path()).into()),
            ("scale", value::number(source.scale)),
            ("models", self.folder.as_str().into()),
            ("digest", self.digest.as_str().into()),
        ];
        note.extend(self.start_y.map(|y| ("start_y", value::measure(y))));
        note.extend(level.file().document.root().text("imported.navmesh").map(|name| ("navmesh", name.into())));
        let mut notes = vec![("imported", Some(value::table(note)))];
        if level.keys(Kind::Floor).next().is_none() {
            notes.push(("ground.drawn", Some(false.into())));
        }
        notes
    }
}

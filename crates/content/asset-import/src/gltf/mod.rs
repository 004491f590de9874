//! The default scene of a glTF file.

mod accessor;
mod attributes;
mod clips;
mod document;
mod draco;
mod extensions;
mod layout;
mod materials;
mod meshopt_views;
mod normals;
mod piece;
mod piece_writer;
mod primitive;
mod scene;
mod skeleton;
mod source;
mod texture_info;
mod triangles;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use layout::layout;
pub use layout::{Lamp, Layout, Node};
use materials::Materials;
use model::MeshData;
pub use piece::{Piece, PieceContent};
use primitive::Primitive;
use rayon::prelude::*;
use scene::Placed;
use skeleton::Skeleton;
use source::Source;

use crate::neighbours::Neighbours;
use crate::textures::{TextureCook, Textures};
use crate::{Counts, Imported, Options};

/// This holds the primitives of each mesh that is shown, by the index of the mesh.
type Meshes = BTreeMap<usize, Vec<Primitive>>;

fn count(source: &Source) -> Counts {
    let document = &source.document;
    let primitives = document.meshes().flat_map(|mesh| mesh.primitives());
    let joints: BTreeSet<usize> = document.skins().flat_map(|skin| skin.joints()).map(|node| node.index()).collect();
    Counts {
        triangles: primitives.map(|primitive| primitive::count_triangles(&primitive)).fold(0, usize::saturating_add),
        joints: joints.len(),
        animations: document.animations().len(),
    }
}

fn shown_meshes<'a>(nodes: &[Placed<'a>]) -> Vec<gltf::Mesh<'a>> {
    let meshes: BTreeMap<usize, _> =
        nodes.iter().filter_map(Placed::shown_mesh).map(|mesh| (mesh.index(), mesh)).collect();
    meshes.into_values().collect()
}

/// Decodes each mesh once, however many nodes show it.
fn decode_meshes(source: &Source, shown: &[gltf::Mesh<'_>], materials: &Materials) -> Result<Meshes, String> {
    let decode = |mesh: &gltf::Mesh<'_>| {
        let primitives: Vec<_> = mesh.primitives().collect();
        let decoded: Vec<_> =
            primitives.par_iter().map(|primitive| Primitive::read(source, mesh, primitive, materials)).collect();
        let decoded: Result<Vec<_>, _> = decoded.into_iter().filter_map(Result::transpose).collect();
        Ok((mesh.index(), decoded.map_err(|cause| format!("mesh {}: {cause}", mesh.index()))?))
    };
    // All results are gathered before the first error is taken, so that it is the same one at any thread count.
    shown.par_iter().map(decode).collect::<Vec<Result<_, String>>>().into_iter().collect()
}

pub(crate) fn read(
    bytes: &[u8],
    neighbours: Neighbours,
    options: &Options,
    cook: TextureCook<'_>,
) -> Result<Imported, String> {
    let source = Source::read(bytes, neighbours)?;
    let mut nodes = scene::walk(&source)?;
    scene::hide(&source, &mut nodes, &options.hidden);
    triangles::check_count(&nodes)?;
    let shown = shown_meshes(&nodes);
    let mut textures = Textures::default();
    let materials = Materials::read(&source, &shown, &mut textures)?;

    let build = || -> Result<_, String> {
        let meshes = decode_meshes(&source, &shown, &materials)?;
        let mut skeleton = Skeleton::new(&source, &nodes, &meshes)?;
        clips::add(&source, &mut skeleton)?;
        let data = triangles::gather(&nodes, &meshes, &skeleton)?;
        Ok((data, skeleton.rig))
    };
    let mut finished = materials.list.clone();
    let (built, textures) = rayon::join(build, || textures.finish(&mut finished, cook, &source.neighbours));
    let (data, rig) = built?;
    let mesh = MeshData { materials: finished, ..data }.into();
    Ok(source.neighbours.finish(mesh, rig, textures?, count(&source)))
}

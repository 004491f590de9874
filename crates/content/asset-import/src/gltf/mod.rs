//! The default scene of a glTF file.

mod accessor;
mod clips;
mod layout;
mod materials;
mod piece;
mod scene;
mod skeleton;
mod source;
mod triangles;

use std::collections::BTreeSet;

pub(crate) use layout::layout;
pub use layout::{Lamp, Layout, Node};
pub use piece::{Piece, PieceContent};
use skeleton::Skeleton;
use source::Source;

use crate::neighbours::Neighbours;
use crate::{Counts, Imported, Options};

pub(crate) fn read(bytes: &[u8], neighbours: Neighbours, options: &Options) -> Result<Imported, String> {
    let source = Source::read(bytes, neighbours)?;
    let (nodes, document) = (scene::walk(&source)?, &source.document);
    let mut skeleton = Skeleton::new(&source, &nodes)?;
    clips::add(&source, &mut skeleton)?;
    let (materials, images) = materials::read(&source)?;
    let mesh = triangles::gather(&source, &nodes, &skeleton, materials, &options.hidden)?;
    let primitives = document.meshes().flat_map(|mesh| mesh.primitives());
    let joints: BTreeSet<usize> = document.skins().flat_map(|skin| skin.joints()).map(|node| node.index()).collect();
    let counts = Counts {
        triangles: primitives.map(|primitive| triangles::count(&primitive)).fold(0, usize::saturating_add),
        joints: joints.len(),
        animations: document.animations().len(),
    };
    Ok(source.neighbours.finish(mesh, skeleton.rig, images, counts))
}

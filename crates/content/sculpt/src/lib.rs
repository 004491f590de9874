//! Recipes to meshes, rigs and clips. A recipe is a rhai script; `docs/recipes.md` describes the language.
//!
//! The same text always gives the same bytes, and a bad one gives a [`Fault`] after bounded work.
//! [`evaluate`] is quick and makes no triangles; those wait for [`Blueprint::build_mesh`]. No file is touched.

mod fittings;
mod form;
mod mesher;
mod motion;
mod script;
mod shape;
mod skeleton;
mod solid;

use std::collections::BTreeMap;
use std::path::PathBuf;

use animation::Rig;
pub use fittings::{Fire, Fittings, Lamp};
use model::Mesh;
use source_text::Fault;

/// A script that recipes may import.
#[derive(Clone, Debug)]
pub struct Import {
    /// Named by faults that lie in this script.
    pub file: PathBuf,
    pub source: String,
}

/// An evaluated recipe: everything about a model but its triangles.
pub struct Blueprint {
    rig: Rig,
    fittings: Fittings,
    parts: Vec<shape::Part>,
    bones: Vec<skeleton::Bone>,
    is_floating: bool,
}

/// Runs a recipe. `imports` are keyed as a script names them, like `"lib/masonry"`.
pub fn evaluate(source: &str, imports: &BTreeMap<String, Import>) -> Result<Blueprint, Fault> {
    puffin::profile_function!();
    let script::Draft { shape, skeleton, is_floating, .. } = script::run(source, imports)?;
    let (parts, fittings) = shape.flatten(&skeleton.twins());
    Ok(Blueprint { bones: skeleton.bones(), rig: skeleton.rig, fittings, parts, is_floating })
}

impl Blueprint {
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    pub fn fittings(&self) -> &Fittings {
        &self.fittings
    }

    /// The slow part: meshes, shades and skins the model, and adds its coarser levels. The mesh may be empty.
    pub fn build_mesh(&self) -> Result<Mesh, Fault> {
        puffin::profile_function!();
        mesher::build(&self.parts, &self.bones, self.is_floating)
    }
}

//! What one frame's graph held, for people.

use glam::UVec2;

use crate::plan::{Declarations, Description, Plan};

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// Those that ran, in order, and then those that were culled.
    pub passes: Vec<PassReport>,
    pub resources: Vec<ResourceReport>,
    /// Less than the sum over the resources, since those that never meet share memory.
    pub pooled_bytes: u64,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PassReport {
    pub name: &'static str,
    pub was_culled: bool,
    pub reads: Vec<&'static str>,
    pub writes: Vec<&'static str>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ResourceReport {
    pub name: &'static str,
    /// `None` for a buffer.
    pub texture: Option<(UVec2, wgpu::TextureFormat)>,
    pub bytes: u64,
    /// Whether it outlives the frame, outside the pool.
    pub is_imported: bool,
    pub can_be_shown: bool,
}

impl Report {
    pub(crate) fn new(declared: &Declarations, plan: &Plan) -> Self {
        let name = |&state: &usize| declared.resources[declared.states[state].resource].name;
        let culled = (0..declared.passes.len()).filter(|pass| !plan.order.contains(pass));
        let passes = plan.order.iter().map(|&pass| (pass, false)).chain(culled.map(|pass| (pass, true)));
        let passes = passes.map(|(pass, was_culled)| {
            let uses = &declared.passes[pass];
            let (reads, writes) = (uses.reads.iter().map(name), uses.creates.iter().chain(&uses.overwrites).map(name));
            PassReport { name: uses.name, was_culled, reads: reads.collect(), writes: writes.collect() }
        });
        let resources = declared.resources.iter().map(|resource| ResourceReport {
            name: resource.name,
            texture: match resource.description {
                Description::Texture { size, format, .. } => Some((size, format)),
                Description::Buffer { .. } => None,
            },
            bytes: resource.description.bytes(),
            is_imported: resource.is_imported,
            can_be_shown: resource.description.readable_format().is_some(),
        });
        let pooled_bytes = plan.slots.iter().map(|(description, _)| description.bytes()).sum();
        Self { passes: passes.collect(), resources: resources.collect(), pooled_bytes }
    }
}

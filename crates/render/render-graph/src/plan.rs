//! From declarations to an order of passes and a slot for each resource.

use glam::UVec2;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("passes `{0}` and `{1}` both write the same state of a resource")]
    WrittenTwice(&'static str, &'static str),
    #[error("pass `{0}` needs a state of a resource that has been overwritten by the time it can run")]
    Cycle(&'static str),
}

/// Two resources of equal description can share memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Description {
    Texture { size: UVec2, format: wgpu::TextureFormat, usage: wgpu::TextureUsages },
    Buffer { bytes: u64 },
}

impl Description {
    pub(crate) fn bytes(self) -> u64 {
        match self {
            Self::Texture { size, format, .. } => {
                u64::from(size.x) * u64::from(size.y) * u64::from(format.block_copy_size(None).unwrap_or(4))
            }
            Self::Buffer { bytes } => bytes,
        }
    }

    /// Its format, if it is a texture that a shader can read.
    pub(crate) fn readable_format(self) -> Option<wgpu::TextureFormat> {
        match self {
            Self::Texture { format, usage, .. } if usage.contains(wgpu::TextureUsages::TEXTURE_BINDING) => Some(format),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Declared {
    pub(crate) name: &'static str,
    pub(crate) description: Description,
    pub(crate) is_imported: bool,
}

/// One state of a resource.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub(crate) resource: usize,
    pub(crate) writer: Option<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct Uses {
    pub(crate) name: &'static str,
    /// States; those that the pass overwrites are among them.
    pub(crate) reads: Vec<usize>,
    pub(crate) overwrites: Vec<usize>,
    pub(crate) creates: Vec<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct Declarations {
    pub(crate) resources: Vec<Declared>,
    pub(crate) states: Vec<State>,
    pub(crate) passes: Vec<Uses>,
}

#[derive(Debug)]
pub(crate) struct Plan {
    pub(crate) order: Vec<usize>,
    /// Each with the name of the first resource in it.
    pub(crate) slots: Vec<(Description, &'static str)>,
    /// For each resource; `None` if it is imported or culled.
    pub(crate) slot_of: Vec<Option<usize>>,
}

impl Declarations {
    pub(crate) fn plan(&self, output: usize) -> Result<Plan, Error> {
        let order = self.order(self.needed_by(output))?;
        let touched = |pass: usize| {
            let uses = &self.passes[pass];
            uses.reads.iter().chain(&uses.creates).map(|&state| self.states[state].resource)
        };
        let mut last_step = vec![0; self.resources.len()];
        for (step, &pass) in order.iter().enumerate() {
            touched(pass).for_each(|resource| last_step[resource] = step);
        }
        let (mut slots, mut busy_until) = (Vec::<(Description, _)>::new(), Vec::new());
        let mut slot_of = vec![None; self.resources.len()];
        for (step, &pass) in order.iter().enumerate() {
            for resource in touched(pass) {
                let (Declared { name, description, is_imported: false }, None) =
                    (self.resources[resource], slot_of[resource])
                else {
                    continue;
                };
                let free = (0..slots.len()).find(|&slot| slots[slot].0 == description && busy_until[slot] < step);
                let slot = free.unwrap_or_else(|| {
                    slots.push((description, name));
                    busy_until.push(0);
                    slots.len() - 1
                });
                (slot_of[resource], busy_until[slot]) = (Some(slot), last_step[resource]);
            }
        }
        Ok(Plan { order, slots, slot_of })
    }

    /// In the order of declaration.
    fn needed_by(&self, output: usize) -> Vec<usize> {
        let mut needed = vec![false; self.passes.len()];
        let mut states = vec![output];
        while let Some(state) = states.pop() {
            if let Some(pass) = self.states[state].writer.filter(|&pass| !needed[pass]) {
                needed[pass] = true;
                states.extend(&self.passes[pass].reads);
            }
        }
        (0..needed.len()).filter(|&pass| needed[pass]).collect()
    }

    /// Keeps the order of declaration wherever that is allowed.
    fn order(&self, mut waiting: Vec<usize>) -> Result<Vec<usize>, Error> {
        for (at, &pass) in waiting.iter().enumerate() {
            let clashes = |other: &&usize| {
                self.passes[**other].overwrites.iter().any(|state| self.passes[pass].overwrites.contains(state))
            };
            if let Some(&other) = waiting[..at].iter().find(clashes) {
                return Err(Error::WrittenTwice(self.passes[other].name, self.passes[pass].name));
            }
        }
        let must_precede = |earlier: usize, later: usize| {
            let uses = &self.passes[later];
            uses.reads.iter().any(|&state| self.states[state].writer == Some(earlier))
                || earlier != later && uses.overwrites.iter().any(|state| self.passes[earlier].reads.contains(state))
        };
        let mut order = Vec::with_capacity(waiting.len());
        while let Some(&first) = waiting.first() {
            let ready = waiting.iter().position(|&pass| !waiting.iter().any(|&other| must_precede(other, pass)));
            order.push(waiting.remove(ready.ok_or(Error::Cycle(self.passes[first].name))?));
        }
        Ok(order)
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;
    use crate::{Graph, Texture};

    /// Adds a pass that reads `reads`, and overwrites `target` or else creates a texture.
    fn pass(graph: &mut Graph<'_>, name: &'static str, reads: &[Texture], target: Option<Texture>) -> Texture {
        let mut pass = graph.pass(name);
        reads.iter().for_each(|&texture| pass.read(texture));
        let written = match target {
            Some(target) => pass.write(target),
            None => pass.create_storage(name, UVec2::ONE, wgpu::TextureFormat::Rgba8Unorm),
        };
        pass.compute(|_, _| {});
        written
    }

    fn order(graph: &Graph<'_>, output: Texture) -> Result<Vec<&'static str>, Error> {
        let plan = graph.declarations.plan(output.state)?;
        Ok(plan.order.iter().map(|&pass| graph.declarations.passes[pass].name).collect())
    }

    #[test]
    fn unused_passes_are_culled_and_readers_go_before_overwriters() {
        let graph = &mut Graph::default();
        let lit = pass(graph, "light", &[], None);
        let unused = pass(graph, "unused", &[lit], None);
        pass(graph, "also unused", &[unused], None);
        let smoky = pass(graph, "smoke", &[], Some(lit));
        let copy = pass(graph, "copy", &[lit], None);
        let output = pass(graph, "mix", &[smoky, copy], None);
        assert_eq!(order(graph, output).unwrap(), ["light", "copy", "smoke", "mix"]);

        let both = pass(graph, "both states", &[lit, smoky], None);
        assert!(matches!(order(graph, both), Err(Error::Cycle(_))));
        let rival = pass(graph, "rival", &[], Some(lit));
        let clash = pass(graph, "clash", &[smoky, rival], None);
        assert_eq!(order(graph, clash), Err(Error::WrittenTwice("smoke", "rival")));
    }

    #[test]
    fn a_chain_of_any_length_needs_two_targets() {
        let graph = &mut Graph::default();
        let first = pass(graph, "first", &[], None);
        let last = (0..9).fold(first, |previous, _| pass(graph, "next", &[previous], None));
        assert_eq!(graph.declarations.plan(last.state).unwrap().slots.len(), 2);
    }

    #[test]
    fn every_pass_finds_in_its_slots_the_states_it_asked_for() {
        let mut rng = Rng::new(1, "graphs");
        let mut planned = 0;
        for _ in 0..500 {
            let graph = &mut Graph::default();
            let mut handles = vec![pass(graph, "first", &[], None)];
            for _ in 0..12 {
                let [a, b, target] = [(); 3].map(|()| handles[rng.below(handles.len())]);
                handles.push(pass(graph, "random", &[a, b], rng.chance(0.2).then_some(target)));
            }
            let declared = &graph.declarations;
            let Ok(plan) = declared.plan(handles[12].state) else { continue };
            planned += 1;
            let slot = |state: usize| plan.slot_of[declared.states[state].resource].unwrap();
            let mut held = vec![None; plan.slots.len()];
            for &pass in &plan.order {
                let uses = &declared.passes[pass];
                uses.creates.iter().for_each(|&state| held[slot(state)] = None);
                assert!(uses.reads.iter().all(|&state| held[slot(state)] == Some(state)));
                held[slot(handles[pass].state)] = Some(handles[pass].state);
            }
        }
        assert!(planned > 200, "{planned}");
    }
}

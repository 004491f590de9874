use naga::back::hlsl;
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Module, ShaderStage};
use source_text::Fault;

/// One validated variant of a program.
#[derive(Debug)]
pub struct Shader {
    name: String,
    wgsl: String,
    module: Module,
    info: ModuleInfo,
}

/// A resource that a shader expects in bind group 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Binding {
    pub name: String,
    pub number: u32,
}

/// The HLSL of one entry point.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HlslFile {
    /// `NAME.ENTRY.{vs,ps,cs}.hlsl`
    pub name: String,
    pub source: String,
}

/// Why composed source was refused.
pub(crate) struct Invalid {
    pub(crate) message: String,
    /// How the declaration that holds the fault starts, such as `fn shade(`.
    pub(crate) declaration: Option<String>,
}

impl Shader {
    pub(crate) fn new(name: String, wgsl: String) -> Result<Self, Invalid> {
        let invalid = |message: String, place: Option<naga::SourceLocation>| {
            let before = wgsl.lines().take(place.map_or(0, |place| place.line_number as usize));
            let declaration = before.filter(|line| line.starts_with(|letter: char| letter.is_ascii_lowercase())).last();
            Invalid {
                message,
                declaration: declaration
                    .and_then(|line| line.split_inclusive(['(', ':', '=', '{']).next())
                    .map(str::to_owned),
            }
        };
        let origin = format!("{name}, composed");
        let module = naga::front::wgsl::parse_str(&wgsl)
            .map_err(|error| invalid(error.emit_to_string_with_path(&wgsl, &origin), error.location(&wgsl)))?;
        // No optional capability: a shader that passes runs on every adapter.
        let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
            .validate(&module)
            .map_err(|error| invalid(error.emit_to_string_with_path(&wgsl, &origin), error.location(&wgsl)))?;
        Ok(Self { name, wgsl, module, info })
    }

    /// The program's name, then each flag that is set, joined by `+`.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn wgsl(&self) -> &str {
        &self.wgsl
    }

    /// The resources that any of these entry points uses.
    pub fn bindings(&self, entries: &[&str]) -> Vec<Binding> {
        let chosen =
            || self.module.entry_points.iter().enumerate().filter(|(_, entry)| entries.contains(&entry.name.as_str()));
        let globals = self.module.global_variables.iter();
        globals
            .filter(|&(global, _)| chosen().any(|(at, _)| !self.info.get_entry_point(at)[global].is_empty()))
            .filter_map(|(_, global)| {
                Some(Binding { name: global.name.clone()?, number: global.binding.as_ref()?.binding })
            })
            .collect()
    }

    pub fn workgroup_size(&self, entry: &str) -> Option<[u32; 3]> {
        self.module.entry_points.iter().find(|other| other.name == entry).map(|entry| entry.workgroup_size)
    }

    /// What the DX12 backend would hand to its compiler, for each entry point.
    pub fn hlsl(&self) -> Result<Vec<HlslFile>, Fault> {
        // As `gpu::Compute` asks.
        let options = hlsl::Options { zero_initialize_workgroup_memory: false, ..Default::default() };
        let translate = |entry: &naga::EntryPoint| {
            let pipeline = hlsl::PipelineOptions { entry_point: Some((entry.stage, entry.name.clone())) };
            let failed = |cause: String| Fault::new(format!("{}: `{}` has no HLSL: {cause}", self.name, entry.name));
            let mut source = String::new();
            let written = hlsl::Writer::new(&mut source, &options, &pipeline).write(&self.module, &self.info, None);
            // The writer renames an entry point whose name HLSL reserves.
            let names = written.map_err(|error| failed(error.to_string()))?.entry_point_names;
            let name = names.into_iter().flatten().next().ok_or_else(|| failed("it was left out".to_owned()))?;
            let stage = match entry.stage {
                ShaderStage::Vertex => "vs",
                ShaderStage::Fragment => "ps",
                _ => "cs",
            };
            Ok(HlslFile { name: format!("{}.{name}.{stage}.hlsl", self.name), source })
        };
        self.module.entry_points.iter().map(translate).collect()
    }
}

//! Shader modules, variants and validation, without a GPU.
//!
//! A *program* is a `.wesl` file at the top of the shader folder. It imports shared modules from `lib/`, and has
//! one *variant* for each setting of the flags that it tests with `@if`. A [`Shader`] is always valid WGSL.
//! Names are not mangled, so those that meet in one program must differ. Resources are declared without
//! `@group` or `@binding`, since they are bound by name.

mod shader;
mod snippets;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use shader::Invalid;
pub use shader::{Binding, HlslFile, Shader};
pub use snippets::Snippets;
use source_text::Fault;
use wesl::syntax::PathOrigin;
use wesl::{ManglerKind, ModulePath, ResolveError, Resolver, Wesl};

/// A folder of shader sources.
#[derive(Clone, Debug)]
pub struct Library {
    folder: PathBuf,
}

impl Library {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// One variant of a program: the one with exactly `flags` set.
    pub fn compose(&self, program: &str, flags: &[&str]) -> Result<Shader, Fault> {
        puffin::profile_function!(program);
        let root = ModulePath::new(PathOrigin::Absolute, vec![program.to_owned()]);
        let file = self.file_of(&root);
        source_text::read(&file)?;
        Snippets::ALL.into_iter().try_for_each(|snippets| self.snippets(snippets).map(drop))?;
        let mut compiler = Wesl::new(&self.folder).set_custom_resolver(self.clone());
        compiler.set_mangler(ManglerKind::None);
        for flag in flags {
            compiler.set_feature(flag, true);
        }
        let wgsl = compiler.compile(&root).map_err(|error| Fault::new(plain(&error)).in_file(&file))?.to_string();
        let name = [&[program], flags].concat().join("+");
        Shader::new(name, number_bindings(&wgsl)).map_err(|invalid| self.locate(invalid, &file))
    }

    /// Every variant of every program.
    pub fn compose_all(&self) -> Result<Vec<Shader>, Fault> {
        let (programs, mut shaders) = (sources_in(&self.folder), Vec::new());
        if programs.is_empty() {
            return Err(Fault::new("holds no shaders").in_file(&self.folder));
        }
        for file in &programs {
            let source = source_text::read(file)?;
            let flags = flags_in(&source);
            for bits in 0..1_u32 << flags.len() {
                let set: Vec<&str> =
                    (0..).zip(&flags).filter(|(at, _)| bits >> at & 1 == 1).map(|(_, &flag)| flag).collect();
                shaders.push(self.compose(&file.file_stem().unwrap_or_default().to_string_lossy(), &set)?);
            }
        }
        Ok(shaders)
    }

    /// The names of one kind of snippet, in order. Shaders number them from 1.
    pub fn snippets(&self, kind: Snippets) -> Result<Vec<String>, Fault> {
        let name = |file: PathBuf| {
            if let Some(line) = source_text::read(&file)?.lines().position(is_resource) {
                return Err(Fault::new("a snippet cannot declare a resource, since no pass would give it one")
                    .on_line(Some(line + 1))
                    .in_file(&file));
            }
            let name = file.file_stem().and_then(|stem| stem.to_str()).filter(|name| snippets::is_name(name));
            let cause = "a snippet's file is named as its function is: with letters, digits and `_`";
            name.map(str::to_owned).ok_or_else(|| Fault::new(cause).in_file(&file))
        };
        sources_in(&self.folder.join(kind.folder)).into_iter().map(name).collect()
    }

    /// It changes whenever a source is saved, added or removed.
    pub fn stamp(&self) -> u64 {
        asset_files::stamp(&[&self.folder])
    }

    fn sources(&self) -> impl Iterator<Item = PathBuf> {
        ["", "lib"]
            .into_iter()
            .chain(Snippets::ALL.map(|kind| kind.folder))
            .flat_map(|inner| sources_in(&self.folder.join(inner)))
    }

    /// Points at the declaration in the file that it came from: the program, or else a module.
    fn locate(&self, Invalid { message, declaration }: Invalid, program: &Path) -> Fault {
        let modules = self.sources().filter(|file| file.parent() != Some(&self.folder));
        let found = [program.to_owned()].into_iter().chain(modules).find_map(|file| {
            let line = source_text::read(&file)
                .ok()?
                .lines()
                .position(|line| declaration.as_ref().is_some_and(|start| line.starts_with(start)))?;
            Some(Fault::new(&message).on_line(Some(line + 1)).in_file(&file))
        });
        found.unwrap_or_else(|| Fault::new(message).in_file(program))
    }

    fn file_of(&self, module: &ModulePath) -> PathBuf {
        module
            .components
            .iter()
            .fold(self.folder.clone(), |path, part| path.join(Path::new(part)))
            .with_extension("wesl")
    }
}

impl Resolver for Library {
    fn resolve_source<'a>(&'a self, module: &ModulePath) -> Result<Cow<'a, str>, ResolveError> {
        if let Some(kind) = Snippets::ALL.into_iter().find(|kind| kind.is_module(&module.components)) {
            return Ok(kind.module(&self.snippets(kind).unwrap_or_default()).into());
        }
        let file = self.file_of(module);
        source_text::read(&file)
            .map(Cow::Owned)
            .map_err(|_| ResolveError::FileNotFound(file, "no such module".to_owned()))
    }

    fn display_name(&self, module: &ModulePath) -> Option<String> {
        Some(self.file_of(module).display().to_string())
    }
}

/// The compiler's message without its terminal colours.
fn plain(error: &wesl::Error) -> String {
    let text = error.to_string();
    let mut parts = text.split('\u{1B}');
    let first = parts.next().into_iter();
    first.chain(parts.map(|part| part.split_once('m').map_or(part, |(_, rest)| rest))).collect()
}

fn sources_in(folder: &Path) -> BTreeSet<PathBuf> {
    let is_source = |listed: &asset_files::Listed| listed.without("wesl").is_some_and(|name| !name.contains('/'));
    asset_files::list(folder).into_iter().filter(is_source).map(|listed| listed.file).collect()
}

fn is_resource(line: &str) -> bool {
    ["var ", "var<storage", "var<uniform", "@group"].iter().any(|start| line.starts_with(start))
}

/// Composed source has each global declaration at the start of a line.
fn number_bindings(wgsl: &str) -> String {
    let mut numbers = 0..;
    let number = |line: &str| match is_resource(line).then(|| numbers.next()).flatten() {
        Some(number) => format!("@group(0) @binding({number}) {line}\n"),
        None => format!("{line}\n"),
    };
    wgsl.lines().map(number).collect()
}

fn flags_in(source: &str) -> BTreeSet<&str> {
    let conditions = source.split("@if(").skip(1).filter_map(|rest| rest.split(')').next());
    let words =
        conditions.flat_map(|condition| condition.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    words.filter(|word| !word.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROGRAM: &str = "import package::lib::maths::twice;
        var<storage, read_write> values: array<f32>;
        var<uniform> extra: f32;
        @compute @workgroup_size(4, 2) fn run() { values[0] = twice(1.0); @if(more) { values[1] = extra; } }";

    fn compose_all(module: &str) -> Result<Vec<Shader>, Fault> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("lib")).unwrap();
        std::fs::write(folder.path().join("lib/maths.wesl"), module).unwrap();
        std::fs::write(folder.path().join("sample.wesl"), PROGRAM).unwrap();
        Library::new(folder.path()).compose_all()
    }

    #[test]
    fn each_flag_makes_a_variant_with_its_own_bindings() {
        let shaders = compose_all("\u{FEFF}fn twice(x: f32) -> f32 {\r\n return x * 2.0; }").unwrap();
        let summary = |shader: &Shader| (shader.name().to_owned(), shader.bindings(&["run"]).len());
        assert_eq!(
            shaders.iter().map(summary).collect::<Vec<_>>(),
            [("sample".to_owned(), 1), ("sample+more".to_owned(), 2)]
        );
        assert_eq!(shaders[0].workgroup_size("run"), Some([4, 2, 1]));
        assert_eq!(shaders[1].hlsl().unwrap()[0].name, "sample+more.run.cs.hlsl");
    }

    #[test]
    fn faults_name_a_file_and_the_cause() {
        let message = |module| compose_all(module).unwrap_err().to_string();
        assert!(message("fn twice(x: f32) -> f32 { return x * ; }").contains("maths.wesl"));
        assert!(message("fn thrice() {}").contains("twice"));
        assert!(message("fn twice(x: f32) -> f32 { return vec2(x); }").contains("maths.wesl:1: "));
    }
}

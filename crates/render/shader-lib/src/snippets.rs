//! Modules that are written here, each of which calls whatever lies in one folder.

use std::fmt::Write;

/// A folder of small shaders that data can name. Each is a function with the name of its file, which is told
/// something, is given a value, and returns one like it.
#[derive(Clone, Copy, Debug)]
pub struct Snippets {
    pub(crate) folder: &'static str,
    /// Programs import `package::NAME_snippets::apply_NAME`.
    name: &'static str,
    /// The types of the two arguments, by their paths under `lib`.
    told: &'static str,
    given: &'static str,
}

impl Snippets {
    pub const MATERIALS: Self =
        Self { folder: "materials", name: "material", told: "point::MaterialPoint", given: "surface::Surface" };
    pub const LOOKS: Self = Self { folder: "looks", name: "look", told: "particles::ParticlePixel", given: "vec4f" };
    pub const MOTIONS: Self =
        Self { folder: "motions", name: "motion", told: "particles::Moment", given: "particles::Particle" };
    pub(crate) const ALL: [Self; 3] = [Self::MATERIALS, Self::LOOKS, Self::MOTIONS];

    pub(crate) fn is_module(self, path: &[String]) -> bool {
        matches!(path, [module] if module.strip_suffix("_snippets") == Some(self.name))
    }

    /// A snippet's number is its place in `names`, from 1.
    pub(crate) fn module(self, names: &[String]) -> String {
        let (mut imports, mut cases) = (String::new(), String::new());
        // Writing to a string cannot fail.
        let [told, given] = [self.told, self.given].map(|path| {
            path.split_once("::").map_or(path, |(_, name)| {
                let _ = writeln!(imports, "import package::lib::{path};");
                name
            })
        });
        for (number, name) in (1..).zip(names) {
            let _ = writeln!(imports, "import package::{}::{name}::{name};", self.folder);
            let _ = writeln!(cases, "case {number}u: {{ return {name}(told, given); }}");
        }
        format!(
            "{imports}fn apply_{}(number: u32, told: {told}, given: {given}) -> {given} {{\n\
             switch number {{\n{cases}default: {{ return given; }}\n}}\n}}",
            self.name
        )
    }
}

pub(crate) fn is_name(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

//! The module `snippets`, which is written here and calls whatever lies in `materials/`.

use std::fmt::Write;

pub(crate) const MODULE: &str = "snippets";
pub(crate) const FOLDER: &str = "materials";

/// Each snippet is a function with the name of its file. Its number is its place in `names`, from 1.
pub(crate) fn module(names: &[String]) -> String {
    let (mut imports, mut cases) = (String::new(), String::new());
    for (number, name) in (1..).zip(names) {
        // Writing to a string cannot fail.
        let _ = writeln!(imports, "import package::{FOLDER}::{name}::{name};");
        let _ = writeln!(cases, "case {number}u: {{ return {name}(point, given); }}");
    }
    format!(
        "import package::lib::point::MaterialPoint;\nimport package::lib::surface::Surface;\n{imports}\
         fn apply_snippet(number: u32, point: MaterialPoint, given: Surface) -> Surface {{\n\
         switch number {{\n{cases}default: {{ return given; }}\n}}\n}}"
    )
}

pub(crate) fn is_name(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

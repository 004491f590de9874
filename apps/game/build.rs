//! Gives a Windows program its icon, and lets a program that may be installed carry its own assets and shaders.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Adds a line of Rust for each file at or under `path`, which a pack would call `name`.
fn list(path: &Path, name: &str, lines: &mut String) -> io::Result<()> {
    if path.is_file() {
        let name = name.rsplit_once('.').map_or(name.into(), |(stem, kind)| format!("{stem}.{}", kind.to_lowercase()));
        return writeln!(lines, "({name:?}, include_bytes!({path:?})),").map_err(io::Error::other);
    }
    let mut inner = path.read_dir()?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    inner.retain(|inner| !inner.as_encoded_bytes().starts_with(b"."));
    inner.sort();
    inner.iter().try_for_each(|inner| list(&path.join(inner), &format!("{name}/{}", inner.display()), lines))
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=icon.ico");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    if env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("windows") {
        winresource::WindowsResource::new().set_icon("icon.ico").set("ProductName", "Ashrime").compile()?;
    }
    // MinGW's symbols are a third of the program. Microsoft's linker keeps them in a file that is not shipped either.
    let is_release = env::var("PROFILE").as_deref() == Ok("release");
    if is_release && env::var("TARGET").is_ok_and(|target| target.ends_with("windows-gnu")) {
        println!("cargo::rustc-link-arg-bins=-Wl,--strip-all");
    }
    // The everyday build leaves them out, so that changing one compiles nothing. Cargo marks its own checkouts.
    let (root, mut lines) = (env::current_dir()?.join("..").join(".."), String::new());
    if is_release || root.join(".cargo-ok").exists() {
        for name in ["assets", "shaders"] {
            println!("cargo::rerun-if-changed=../../{name}");
            list(&root.join(name), name, &mut lines)?;
        }
    }
    fs::write(out.join("built_in.rs"), format!("&[{lines}]"))
}

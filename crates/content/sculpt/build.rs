//! meshoptimizer is C++, and asks for its library in a way that a MinGW build would meet with `libstdc++-6.dll`.
//! A linker script, found first under the import library's name, has the static library linked in its place.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let is_mingw = env::var("TARGET").is_ok_and(|target| target.ends_with("windows-gnu"));
    if let Some(folder) = env::var_os("OUT_DIR").map(PathBuf::from).filter(|_| is_mingw) {
        fs::write(folder.join("libstdc++.dll.a"), "INPUT(-l:libstdc++.a)\n")?;
        println!("cargo::rustc-link-search=native={}", folder.display());
    }
    Ok(())
}

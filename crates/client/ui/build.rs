//! Takes the one face that the game uses out of a package of many.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let name = b"LibertinusSerif-Semibold";
    // The italic's name begins the same way, and it comes later.
    let font = typst_assets::fonts().find(|font| font.windows(name.len()).any(|window| window == name));
    let font = font.ok_or_else(|| io::Error::other("typst-assets no longer has Libertinus Serif Semibold"))?;
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("serif.otf"), font)
}

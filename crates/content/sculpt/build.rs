//! meshoptimizer is C++. Linked the usual way, a MinGW build would not start without `libstdc++-6.dll` beside it.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("windows-gnu")) {
        println!("cargo::rustc-link-lib=static:-bundle=stdc++");
    }
}

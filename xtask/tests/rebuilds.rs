//! Playing after testing compiles nothing again.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

/// Returns the features that each package is built with. One that is also built for the host may have two sets.
fn features(arguments: &[&str]) -> BTreeMap<String, BTreeSet<String>> {
    let mut command = Command::new(env!("CARGO"));
    command.args(["tree", "--locked", "--prefix", "none", "--format", "{p}|{f}"]).args(arguments);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let mut features = BTreeMap::<_, BTreeSet<_>>::new();
    for (package, list) in String::from_utf8_lossy(&output.stdout).lines().filter_map(|line| line.split_once('|')) {
        features.entry(package.to_owned()).or_default().insert(list.trim_end_matches(" (*)").to_owned());
    }
    features
}

#[test]
fn each_program_needs_its_libraries_with_the_features_that_the_tests_build() {
    let tested = features(&["--workspace", "--edges", "normal,build,dev"]);
    for program in ["game", "editor", "headless", "xtask"] {
        for (package, wanted) in features(&["--package", program, "--edges", "normal,build"]) {
            let built = &tested[&package];
            assert!(wanted.is_subset(built), "{program} has {package} with {wanted:?}; add {built:?} to feature-pins");
        }
    }
}

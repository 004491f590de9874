//! Holds the layer rules of ARCHITECTURE.md, over `cargo metadata`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// Each layer, the layers or crates of ours that it may use besides itself, and the libraries it must never reach.
const LAYERS: [(&str, &[&str], &[&str]); 7] = [
    ("base", &[], &["flecs_ecs", "wgpu", "winit", "egui"]),
    ("nav", &["geometry", "spatial", "wavefront"], &["flecs_ecs", "wgpu", "winit", "egui"]),
    ("content", &["base", "nav"], &["flecs_ecs", "wgpu", "winit", "egui"]),
    ("sim", &["base", "nav"], &["wgpu", "winit", "egui"]),
    ("render", &["base"], &["flecs_ecs", "winit", "egui", "rules", "level"]),
    ("client", &["base", "nav", "content", "sim", "render"], &[]),
    ("edit", &["base", "nav", "content", "sim", "render", "client"], &[]),
];
/// These meet only through the render graph.
const PASS_CRATES: [&str; 11] = [
    "gbuffer",
    "shadows",
    "reflections",
    "lights",
    "decals",
    "shatter",
    "outline",
    "forward",
    "particles-gpu",
    "post",
    "debug-draw",
];
/// Programs, and what they must build without.
const PROGRAMS: [(&str, &[&str]); 2] =
    [("headless", &["wgpu", "winit"]), ("xtask", &["wgpu", "winit", "alsa-sys", "libudev-sys"])];

#[derive(Clone)]
struct Workspace {
    /// The folder that each of our crates lies in.
    layer_of: BTreeMap<String, String>,
    uses: BTreeMap<String, BTreeSet<String>>,
}

impl Workspace {
    fn read() -> Self {
        let arguments = ["metadata", "--format-version=1", "--locked", "--filter-platform=host-tuple"];
        let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
        let metadata: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        let list = |value: &Value| value.as_array().unwrap().clone();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let packages: BTreeMap<String, Value> =
            list(&metadata["packages"]).into_iter().map(|package| (text(&package["id"]), package)).collect();
        let name = |id: &Value| text(&packages[&text(id)]["name"]);

        let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for node in list(&metadata["resolve"]["nodes"]) {
            let normal = list(&node["deps"])
                .into_iter()
                .filter(|dep| list(&dep["dep_kinds"]).iter().any(|kind| kind["kind"].is_null()));
            uses.entry(name(&node["id"])).or_default().extend(normal.map(|dep| name(&dep["pkg"])));
        }
        let layer = |id: &Value| {
            let manifest = text(&packages[&text(id)]["manifest_path"]);
            Path::new(&manifest)
                .ancestors()
                .nth(2)
                .unwrap()
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        Self { layer_of: list(&metadata["workspace_members"]).iter().map(|id| (name(id), layer(id))).collect(), uses }
    }

    fn reached_from<'a>(&'a self, name: &'a str) -> BTreeSet<&'a str> {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![name]);
        while let Some(next) = pending.pop() {
            pending.extend(self.uses[next].iter().map(String::as_str).filter(|&used| reached.insert(used)));
        }
        reached
    }

    fn breaches(&self) -> Vec<String> {
        let mut breaches = Vec::new();
        for (name, layer) in &self.layer_of {
            let rule = LAYERS.iter().find(|(other, ..)| other == layer);
            for used in self.reached_from(name) {
                let crosses_layers = rule.is_some_and(|(_, allowed, banned)| {
                    let is_allowed =
                        |other: &String| other == layer || allowed.contains(&other.as_str()) || allowed.contains(&used);
                    banned.contains(&used) || !self.layer_of.get(used).is_none_or(is_allowed)
                });
                let joins_passes = PASS_CRATES.contains(&name.as_str()) && PASS_CRATES.contains(&used);
                let burdens_program =
                    PROGRAMS.iter().any(|(program, banned)| program == name && banned.contains(&used));
                if crosses_layers || joins_passes || burdens_program {
                    breaches.push(format!("{name} reaches {used}"));
                }
            }
        }
        breaches
    }
}

#[test]
fn no_crate_reaches_what_its_layer_must_not_know() {
    let workspace = Workspace::read();
    assert_eq!(workspace.breaches(), Vec::<String>::new());

    for (from, to) in [
        ("geometry", "navmesh-core"),
        ("navmesh-core", "store"),
        ("ai", "winit"),
        ("post", "sim"),
        ("post", "lights"),
        ("headless", "wgpu"),
    ] {
        let mut broken = workspace.clone();
        broken.uses.get_mut(from).unwrap().insert(to.to_owned());
        assert!(broken.breaches().contains(&format!("{from} reaches {to}")), "{from} to {to} went unnoticed");
    }
}

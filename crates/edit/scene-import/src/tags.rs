//! What a node's name and its custom properties say that it is.

use asset_import::Node;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tags {
    /// These three also hold for all that lies under the node.
    pub(crate) hole_punch: Option<bool>,
    pub(crate) is_navmesh: bool,
    pub(crate) is_left_out: bool,
    pub(crate) is_start: bool,
    pub(crate) is_exit: bool,
    /// The words after `spawn`.
    pub(crate) spawn: Option<Vec<String>>,
    pub(crate) count: Option<f32>,
    pub(crate) radius: Option<f32>,
}

/// `SM_HolePunch.001` holds `sm`, `hole` and `punch`: the number that a program gives a copy is left out.
fn words(text: &str) -> Vec<String> {
    let text = text.split(['.', '#', '(']).next().unwrap_or_default();
    let (mut spaced, mut follows_small) = (String::new(), false);
    for letter in text.chars() {
        spaced.extend((follows_small && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
        follows_small = letter.is_lowercase();
    }
    spaced.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// As one word or as two, with any number after it.
fn holds(words: &[String], tag: &str) -> bool {
    let is_tag = |words: &[String]| words.concat().trim_end_matches(|letter: char| letter.is_ascii_digit()) == tag;
    words.chunks(1).chain(words.windows(2)).any(is_tag)
}

impl Tags {
    /// A mesh that marks a place is not.
    pub(crate) fn is_drawn(&self) -> bool {
        !(self.is_navmesh || self.is_left_out || self.is_start || self.is_exit || self.spawn.is_some())
    }

    fn read(&mut self, words: &[String]) {
        // By themselves only, so that a `Start_Platform` stays a prop.
        let is =
            |names: &[&str]| names.contains(&words.concat().trim_end_matches(|letter: char| letter.is_ascii_digit()));
        self.hole_punch = holds(words, "holepunch").then_some(true).or(self.hole_punch);
        self.is_navmesh |= holds(words, "navmesh")
            && !["volume", "obstacle", "modifier", "no", "not"].iter().any(|word| holds(words, word));
        self.is_left_out |= holds(words, "volume") && holds(words, "navmesh")
            || words.first().is_some_and(|word| ["ucx", "ubx", "usp", "ucp"].contains(&word.as_str()));
        self.is_start |= is(&["start", "playerstart", "spawnplayer", "playerspawn", "spawnhero"]);
        self.is_exit |= is(&["exit", "levelexit"]);
        if let Some((_, rest)) = words.split_first().filter(|(first, _)| *first == "spawn" && !self.is_start) {
            self.spawn = Some(rest.to_vec());
        }
    }
}

/// By node.
pub(crate) fn of(nodes: &[Node]) -> Vec<Tags> {
    let mut all: Vec<Tags> = Vec::new();
    for node in nodes {
        let above = node.parent.map(|parent| all[parent].clone()).unwrap_or_default();
        let Tags { hole_punch, is_navmesh, is_left_out, .. } = above;
        let mut tags = Tags { hole_punch, is_navmesh, is_left_out, ..Tags::default() };
        tags.read(&words(&node.name));
        for (key, value) in &node.extras {
            let (key, is_off) = (words(key), ["false", "0", "0.0", "no", ""].contains(&value.to_lowercase().as_str()));
            match key.concat().as_str() {
                "count" => tags.count = value.parse().ok(),
                "radius" => tags.radius = value.parse().ok(),
                "holepunch" => tags.hole_punch = Some(!is_off),
                "navmesh" => tags.is_navmesh = !is_off,
                _ if is_off => {}
                "tag" | "tags" | "type" => tags.read(&words(value)),
                "spawn" | "enemy" => tags.read(&words(&format!("spawn {value}"))),
                "start" | "exit" => tags.read(&key),
                _ => {}
            }
        }
        all.push(tags);
    }
    all
}

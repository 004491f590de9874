//! Which of an imported file's clips serve as those that the game looks for.

use animation::Rig;

/// Each with the words that other programs' names for it hold, best first.
const ROLES: [(&str, &[&str]); 6] = [
    ("idle", &["idle", "stand", "standing", "breathe", "breathing", "survey"]),
    ("walk", &["walk", "walking"]),
    ("run", &["run", "running", "jog", "jogging", "sprint", "sprinting", "gallop"]),
    ("flinch", &["flinch", "hit", "hurt", "damage", "damaged"]),
    ("death", &["death", "die", "dying", "dead"]),
    ("attack", &["chop", "slash", "attack", "attacking", "swing", "bite", "punch", "punching"]),
];

/// `FoxRun_02` holds `fox` and `run`.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut follows_small) = (String::new(), false);
    for letter in name.chars() {
        spaced.extend((follows_small && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
        follows_small = letter.is_lowercase();
    }
    spaced.split(|letter: char| !letter.is_alphabetic()).map(str::to_owned).collect()
}

/// Each role that a clip fits, with the plainest name of such a clip.
pub fn guess_roles(rig: &Rig) -> Vec<(&'static str, &str)> {
    let fitting = |wanted: &[&str]| {
        rig.clip_names()
            .filter(|name| words(name).iter().any(|word| wanted.contains(&word.as_str())))
            .min_by_key(|name| name.len())
    };
    let guess = |&(role, wanted): &(&'static str, &[&str])| {
        let exact = rig.clip_names().find(|&name| name == role);
        Some((role, exact.or_else(|| wanted.chunks(1).find_map(fitting))?))
    };
    ROLES.iter().filter_map(guess).collect()
}

#[cfg(test)]
mod tests {
    use animation::Clip;

    use super::*;

    #[test]
    fn whole_words_count_however_they_are_joined() {
        let mut rig = Rig::default();
        for name in ["Rune", "Armature|Running_A", "Armature|Running_Backwards", "FoxIdle", "WALK01", "White", "Diet"] {
            rig.add_clip(name, Clip::new(1.0));
        }
        assert_eq!(guess_roles(&rig), [("idle", "FoxIdle"), ("walk", "WALK01"), ("run", "Armature|Running_A")]);
    }
}

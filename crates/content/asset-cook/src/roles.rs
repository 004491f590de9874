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

/// These words say nothing about what a clip shows.
const FILLERS: [&str; 10] =
    ["action", "anim", "animation", "armature", "cycle", "forward", "fwd", "loop", "place", "in"];
/// These words make a clip another motion than the plain one, as in `WalkBack` and `RunStop`.
const MODIFIERS: [&str; 22] = [
    "back",
    "backward",
    "backwards",
    "begin",
    "block",
    "crouch",
    "crouching",
    "down",
    "end",
    "fall",
    "jump",
    "jumping",
    "left",
    "lie",
    "pose",
    "right",
    "sit",
    "start",
    "stop",
    "strafe",
    "to",
    "turn",
];

/// Splits a name into words in small letters. `FoxRun_02` holds `fox` and `run`.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_small = false;
    for letter in name.chars() {
        spaced.extend((follows_small && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
        follows_small = letter.is_lowercase();
    }
    spaced.split(|letter: char| !letter.is_alphabetic()).map(str::to_owned).collect()
}

/// Returns how well a clip's name suits a role, if it does at all. Less is better.
fn rank(name: &str, wanted: &[&str]) -> Option<[usize; 4]> {
    let words = words(name);
    let best_word = wanted.iter().position(|wanted| words.iter().any(|word| word == wanted))?;
    let is_other = |word: &&str| word.len() > 1 && !wanted.contains(word) && !FILLERS.contains(word);
    let others: Vec<&str> = words.iter().map(String::as_str).filter(is_other).collect();
    let modifiers = others.iter().filter(|word| MODIFIERS.contains(word)).count();
    Some([modifiers, others.len(), best_word, name.len()])
}

/// Returns each role that a clip fits, with the plainest name of such a clip.
pub fn guess_roles(rig: &Rig) -> Vec<(&'static str, &str)> {
    let guess = |&(role, wanted): &(&'static str, &[&str])| {
        let exact = rig.clip_names().find(|&name| name == role);
        let plainest = rig.clip_names().filter_map(|name| Some((rank(name, wanted)?, name))).min();
        Some((role, exact.or(plainest.map(|(_, name)| name))?))
    };
    ROLES.iter().filter_map(guess).collect()
}

#[cfg(test)]
mod tests {
    use animation::Clip;

    use super::*;

    #[test]
    fn the_plain_motion_wins_whichever_form_of_the_word_it_has() {
        for names in [
            ["Walking", "WalkJump"],
            ["Walking", "WalkBack"],
            ["Zombie_Walking", "WalkLeft"],
            ["Rig|Walking_Loop", "Rig|Walk_Carry"],
            ["Walk", "Walking"],
        ] {
            let mut rig = Rig::default();
            for name in names {
                rig.add_clip(name, Clip::new(1.0));
            }
            assert_eq!(guess_roles(&rig), [("walk", names[0])]);
        }
    }

    #[test]
    fn whole_words_count_however_they_are_joined() {
        let mut rig = Rig::default();
        for name in ["Rune", "Armature|Running_A", "Armature|Running_Backwards", "FoxIdle", "WALK01", "White", "Diet"] {
            rig.add_clip(name, Clip::new(1.0));
        }
        assert_eq!(guess_roles(&rig), [("idle", "FoxIdle"), ("walk", "WALK01"), ("run", "Armature|Running_A")]);
    }
}

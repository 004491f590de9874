//! Written notes.

use serde::Deserialize;

const MOST_IN_A_CHORD: usize = 6;

/// Such as `"D4:2 F4 - | D3+A3:4"`.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Score(pub(crate) Vec<Mark>);

#[derive(Debug)]
pub(crate) struct Mark {
    /// None in a rest, and several in a chord.
    pub(crate) pitches: Vec<Pitch>,
    pub(crate) steps: f32,
    pub(crate) strength: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pitch {
    /// That of the instrument.
    Own,
    /// Semitones above the A of 440 Hz.
    Written(i32),
}

impl Score {
    pub(crate) fn steps(&self) -> f32 {
        self.0.iter().map(|mark| mark.steps).sum()
    }
}

impl TryFrom<String> for Score {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let read = |word| {
            mark(word).ok_or_else(|| format!("`{word}` is no note; write C4, F#3:2, Bb2+F3:0.5, x, o or - for a rest"))
        };
        let words = text.split_whitespace().filter(|&word| word != "|");
        let marks: Vec<Mark> = words.map(read).collect::<Result<_, _>>()?;
        if marks.is_empty() { Err("there are no notes".into()) } else { Ok(Self(marks)) }
    }
}

fn mark(word: &str) -> Option<Mark> {
    let (chord, steps) = word.split_once(':').unwrap_or((word, "1"));
    let steps = steps.parse().ok().filter(|steps| (0.1..=256.0).contains(steps))?;
    let pitches = match chord {
        "-" => Vec::new(),
        "x" | "o" => vec![Pitch::Own],
        _ => chord.split('+').map(pitch).collect::<Option<_>>()?,
    };
    (pitches.len() <= MOST_IN_A_CHORD).then_some(Mark {
        pitches,
        steps,
        strength: if chord == "o" { 0.45 } else { 1.0 },
    })
}

fn pitch(name: &str) -> Option<Pitch> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let above_c = [9, 11, 0, 2, 4, 5, 7].get(usize::from(letter.checked_sub(b'A')?))?;
    let octave = char::from(octave).to_digit(9)? as i32;
    Some(Pitch::Written((octave - 4) * 12 + above_c + accidental - 9))
}

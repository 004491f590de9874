//! Text files as people save them, and faults that name their line.
//!
//! Any encoding or line ending that a common editor writes reads like plain UTF-8.

mod decode;
mod lists;
mod table;
mod word;

use std::fmt;
use std::path::{Path, PathBuf};

pub use decode::decode;
pub use lists::{pair, pairs, triple};
pub use table::{Checked, Positive, Share, Size, parse_table, parse_table_without};
pub use word::Word;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    file: Option<PathBuf>,
    line: Option<usize>,
    cause: String,
}

impl Fault {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { file: None, line: None, cause: cause.to_string() }
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// Lines count from 1.
    pub fn on_line(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    /// Points at the first line of `text` that holds `word`, in quotes if it stands so anywhere.
    pub fn at_word(self, text: &str, word: &str) -> Self {
        let line =
            |word: &str| text.lines().position(|line| line.contains(word) && !line.trim_start().starts_with('#'));
        self.on_line(line(&format!("\"{word}\"")).or_else(|| line(word)).map(|index| index + 1))
    }

    /// Points at the line on which `word` stands for the `nth` time, counting from 0. Spaces do not count.
    pub fn at_nth(self, text: &str, word: &str, nth: usize) -> Self {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim_start().starts_with('#'));
        self.on_line(
            lines
                .flat_map(|(number, line)| {
                    std::iter::repeat_n(number, line.replace([' ', '\t'], "").matches(word).count())
                })
                .nth(nth),
        )
    }

    /// Points at a key of the `nth` table that opens with `header`, or if it has no such line at that header.
    pub fn at_key_of(self, text: &str, (header, nth): (&str, usize), key: &str) -> Self {
        let at_header = self.at_nth(text, header, nth);
        let rest = (1..).zip(text.lines().map(str::trim_start)).skip(at_header.line.unwrap_or(0));
        let mut inside = rest.take_while(|(_, line)| !line.starts_with(header));
        let found =
            inside.find(|(_, line)| line.split('=').next().is_some_and(|name| !key.is_empty() && name.trim() == key));
        Self { line: found.map(|(number, _)| number).or(at_header.line), ..at_header }
    }

    /// Names the file, unless the fault already lies in another one.
    pub fn in_file(self, file: &Path) -> Self {
        Self { file: self.file.or_else(|| Some(file.to_owned())), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.file.as_deref().map(asset_files::origin), self.line) {
            (Some(file), Some(line)) => write!(formatter, "{}:{line}: ", file.display())?,
            (Some(file), None) => write!(formatter, "{}: ", file.display())?,
            (None, Some(line)) => write!(formatter, "line {line}: ")?,
            (None, None) => {}
        }
        formatter.write_str(&self.cause)
    }
}

impl std::error::Error for Fault {}

/// Reads and [`decode`]s a text file.
pub fn read(file: &Path) -> Result<String, Fault> {
    read_bytes(file).map(|bytes| decode(&bytes))
}

pub fn read_bytes(file: &Path) -> Result<Vec<u8>, Fault> {
    asset_files::read(file).map_err(|error| Fault::new(format!("cannot be read: {error}")).in_file(file))
}

//! Splits an OBJ or MTL file into statements.

use std::borrow::Cow;

use crate::Error;

/// This keeps sums and products finite.
const MAX_NUMBER: f32 = 1e9;

/// One statement, with its wrapped lines joined.
#[derive(Clone, Debug)]
pub struct Statement<'a> {
    /// This is the line on which it starts.
    pub line: usize,
    text: Cow<'a, str>,
    keyword_len: usize,
}

impl Statement<'_> {
    /// Returns the first word, in small letters.
    pub fn keyword(&self) -> Cow<'_, str> {
        let keyword = &self.text[..self.keyword_len];
        if keyword.bytes().any(|byte| byte.is_ascii_uppercase()) {
            keyword.to_lowercase().into()
        } else {
            keyword.into()
        }
    }

    /// Returns all that follows the keyword, which may be a name with spaces in it.
    pub fn rest(&self) -> &str {
        self.text[self.keyword_len..].trim_start()
    }

    /// Returns the words between the keyword and any comment.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let rest = &self.text[self.keyword_len..];
        rest.split_once('#').map_or(rest, |(words, _)| words).split_ascii_whitespace()
    }

    /// Reads one of its words as a number.
    pub fn number(&self, word: &str) -> Result<f32, Error> {
        // Some exporters write the decimal comma of their user's language.
        let number = word.parse().or_else(|_| word.replace(',', ".").parse()).ok();
        let number = number.filter(|number: &f32| number.abs() <= MAX_NUMBER);
        number.ok_or_else(|| self.error(format!("`{word}` is not a number, or is out of range")))
    }

    /// Reads its words as numbers, of which it needs at least `min_count`.
    pub fn numbers(&self, min_count: usize) -> Result<Vec<f32>, Error> {
        let numbers = self.words().map(|word| self.number(word)).collect::<Result<Vec<_>, _>>()?;
        self.require(numbers.len(), min_count).map(|()| numbers)
    }

    pub(crate) fn require(&self, count: usize, min_count: usize) -> Result<(), Error> {
        if count < min_count { Err(self.error(format!("this needs {min_count} numbers"))) } else { Ok(()) }
    }

    pub(crate) fn error(&self, cause: String) -> Error {
        Error { line: Some(self.line), cause }
    }
}

/// Returns the statements of a file. A line that ends in a backslash goes on in the next, unless it is a comment.
pub fn statements(text: &str) -> impl Iterator<Item = Statement<'_>> {
    let mut lines = (1..).zip(text.trim_start_matches('\u{FEFF}').lines());
    std::iter::from_fn(move || {
        let (line, first) = lines.next()?;
        let mut text = Cow::Borrowed(first.trim());
        while text.ends_with('\\') && !text.starts_with('#') {
            let next = lines.next().map_or("", |(_, next)| next.trim());
            let joined = text.to_mut();
            joined.pop();
            joined.push(' ');
            joined.push_str(next);
        }
        let keyword_len = text.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(text.len());
        Some(Statement { line, text, keyword_len })
    })
}

use std::fmt;
use std::ops::Deref;
use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Fault;

/// A name in a table that knows where it stands, for a fault that is found only later.
#[derive(Clone, Debug)]
pub struct Word {
    text: String,
    offset: usize,
    place: Box<Fault>,
}

impl Word {
    /// Tells it the file that it was parsed from, and the text of that.
    pub fn locate(&mut self, file: &Path, text: &str) {
        let line = text.bytes().take(self.offset).filter(|&byte| byte == b'\n').count() + 1;
        *self.place = Fault::new("").on_line(Some(line)).in_file(file);
    }

    /// On its line, once it has been [located](Self::locate).
    pub fn fault(&self, cause: impl fmt::Display) -> Fault {
        Fault { cause: cause.to_string(), ..Fault::clone(&self.place) }
    }
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self)
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let spanned = toml::Spanned::<String>::deserialize(deserializer)?;
        Ok(Self { offset: spanned.span().start, text: spanned.into_inner(), place: Box::new(Fault::new("")) })
    }
}

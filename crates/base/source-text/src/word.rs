use std::fmt;
use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Fault;

/// A name in a table that knows where it stands, for a fault that is found only later.
#[derive(Clone)]
pub struct Word {
    text: String,
    offset: usize,
    source: Option<(Arc<Path>, Arc<str>)>,
}

impl Word {
    /// Tells it the file that it was parsed from, and the text of that.
    pub fn locate(&mut self, file: &Arc<Path>, text: &Arc<str>) {
        self.source = Some((Arc::clone(file), Arc::clone(text)));
    }

    /// On its line, once it has been [located](Self::locate).
    pub fn fault(&self, cause: impl fmt::Display) -> Fault {
        let Some((file, text)) = &self.source else { return Fault::new(cause) };
        let line = text.bytes().take(self.offset).filter(|&byte| byte == b'\n').count() + 1;
        Fault::new(cause).on_line(Some(line)).in_file(file)
    }
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.text, formatter)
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
        Ok(Self { offset: spanned.span().start, text: spanned.into_inner(), source: None })
    }
}

use serde::{Deserialize, Serialize};
use source_text::Word;

/// The name of an ability, a creature or a hazard, and what it was found to mean.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Link<K: Default> {
    pub(crate) word: Word,
    #[serde(skip)]
    pub(crate) kind: K,
}

impl<K: Copy + Default> Link<K> {
    pub fn kind(&self) -> K {
        self.kind
    }
}

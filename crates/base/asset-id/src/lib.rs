//! Typed names for assets.
//!
//! A name is a path inside the asset's own folder, without the extension, with `/` between its parts.
//! It can never lead out of that folder.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

fn tidy(text: &str) -> Result<Arc<str>, String> {
    let name = text.trim().replace('\\', "/");
    let is_part = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains([':', '\0']);
    if name.split('/').all(is_part) {
        Ok(name.into())
    } else {
        Err(format!("`{text}` is not an asset name; write a path inside its folder, such as \"village/well\""))
    }
}

macro_rules! asset_name {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name(Arc<str>);

        impl $name {
            pub fn new(text: &str) -> Result<Self, String> {
                tidy(text).map(Self)
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                Self::new(&text)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str(&self.0)
            }
        }
    };
}

asset_name! {
    /// A recipe, or a glTF or OBJ file, under `models/`.
    ModelId
}

asset_name! {
    /// A level under `levels/`.
    LevelId
}

asset_name! {
    /// An image or a recipe under `textures/`.
    TextureId
}

asset_name! {
    /// A cube map's source under `skies/`.
    SkyId
}

asset_name! {
    /// A file under `effects/`.
    EffectId
}

asset_name! {
    /// A file under `kits/`.
    KitId
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_inside_their_folder() {
        assert_eq!(ModelId::new(" village\\well ").unwrap().as_str(), "village/well");
        for bad in ["", "/well", "../well", "a//b", "C:\\well", "a/"] {
            assert!(ModelId::new(bad).is_err(), "{bad}");
        }
    }
}

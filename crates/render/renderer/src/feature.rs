use std::str::FromStr;

/// A part of the frame that can be turned off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    Shadows,
    /// Without it every pixel loops over every light: the same picture, slowly.
    LightBins,
    Sprites,
    Decals,
    Bloom,
    Antialiasing,
}

impl Feature {
    /// Each with the name of its pass.
    pub const ALL: &[(Self, &str)] = &[
        (Self::Shadows, "shadows"),
        (Self::LightBins, "light-bins"),
        (Self::Sprites, "sprites"),
        (Self::Decals, "decals"),
        (Self::Bloom, "bloom"),
        (Self::Antialiasing, "antialiasing"),
    ];
}

impl FromStr for Feature {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = || Self::ALL.iter().map(|&(_, name)| name).collect::<Vec<_>>().join(", ");
        let found = Self::ALL.iter().find(|&&(_, name)| name == text.trim());
        found.map(|&(feature, _)| feature).ok_or_else(|| format!("the passes are {}", names()))
    }
}

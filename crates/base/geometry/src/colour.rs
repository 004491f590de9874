use glam::Vec3;
use serde::{Deserialize, Serialize};

/// A colour as people write it, `"#RRGGBB"` in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const WHITE: Self = Self([255; 3]);

    /// The nearest to a [linear](Self::linear) one.
    pub fn of_linear(linear: Vec3) -> Self {
        Self(linear.to_array().map(|value| {
            let value = if value <= 0.003_130_8 { value * 12.92 } else { 1.055 * libm::powf(value, 1.0 / 2.4) - 0.055 };
            (value * 255.0 + 0.5) as u8
        }))
    }

    /// The colour as light adds up.
    pub fn linear(self) -> Vec3 {
        Vec3::from(self.0.map(|byte| {
            let value = f32::from(byte) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { libm::powf((value + 0.055) / 1.055, 2.4) }
        }))
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        match u32::from_str_radix(digits, 16) {
            Ok(value) if digits.len() == 6 && !digits.starts_with('+') => {
                let [_, red, green, blue] = value.to_be_bytes();
                Ok(Self([red, green, blue]))
            }
            _ => Err(format!("`{text}` is not a colour; write it as \"#RRGGBB\"")),
        }
    }
}

impl From<Colour> for String {
    fn from(Colour([red, green, blue]): Colour) -> Self {
        format!("#{red:02X}{green:02X}{blue:02X}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_round_trip_and_bad_ones_are_refused() {
        let colour = Colour::try_from("#ff8000".to_owned()).unwrap();
        assert_eq!(String::from(colour), "#FF8000");
        assert!(colour.linear().abs_diff_eq(Vec3::new(1.0, 0.2158, 0.0), 1e-3));
        for bad in ["", "#fff", "red", "#+12345", "#1234567", "#ééé"] {
            assert!(Colour::try_from(bad.to_owned()).is_err(), "{bad}");
        }
    }
}

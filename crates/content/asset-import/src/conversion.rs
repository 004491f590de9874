//! Turns the maps of other material models into metallic-roughness ones.

use glam::{FloatExt, Vec2, Vec3, Vec4};
use model::{ColourSpace, Image};

/// This is the range of a bump map of strength 1, as a fraction of its width.
const BUMP_DEPTH: f32 = 0.012;
/// What is not metal reflects this much of the light that meets it head on.
const DIELECTRIC_REFLECTANCE: f32 = 0.04;

pub(crate) const WHITE: [u8; 4] = [255; 4];

/// How one or two images become a map.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Conversion {
    None,
    /// The first image holds either normals, which are kept, or heights, whose slopes become normals.
    NormalsFromBumps {
        strength: f32,
    },
    /// Roughness runs over this range as the first image goes from black to white. The second holds metalness.
    Surface {
        roughness: [f32; 2],
    },
    /// The first image gives the colour, and the second the alpha: its own if it has any, or else its brightness.
    ColourWithAlpha,
    /// The images are diffuse and specular-glossiness maps, and the result is a colour map.
    ColourFromSpecular(SpecularGlossiness),
    /// The images are the same, and the result is a surface map.
    SurfaceFromSpecular(SpecularGlossiness),
}

/// A surface in the specular-glossiness model. Colours are linear.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpecularGlossiness {
    pub diffuse: Vec3,
    pub specular: Vec3,
    pub glossiness: f32,
}

/// The same surface in the metallic-roughness model.
pub(crate) struct MetallicRoughness {
    pub colour: Vec3,
    pub metallic: f32,
    pub roughness: f32,
}

fn perceived_brightness(colour: Vec3) -> f32 {
    (colour * colour).dot(Vec3::new(0.299, 0.587, 0.114)).sqrt()
}

impl SpecularGlossiness {
    /// Solves for the metalness at which one colour gives both the diffuse and the specular light.
    pub(crate) fn converted(self) -> MetallicRoughness {
        let diffuse = self.diffuse * (1.0 - self.specular.max_element()) / (1.0 - DIELECTRIC_REFLECTANCE);
        let specular_brightness = perceived_brightness(self.specular);
        let linear = perceived_brightness(diffuse) + specular_brightness - 2.0 * DIELECTRIC_REFLECTANCE;
        let constant = DIELECTRIC_REFLECTANCE - specular_brightness;
        let discriminant = (linear * linear - 4.0 * DIELECTRIC_REFLECTANCE * constant).max(0.0);
        let root = (discriminant.sqrt() - linear) / (2.0 * DIELECTRIC_REFLECTANCE);
        let metallic = if specular_brightness < DIELECTRIC_REFLECTANCE { 0.0 } else { root.clamp(0.0, 1.0) };

        let from_diffuse = diffuse / (1.0 - metallic).max(1e-4);
        let from_specular = (self.specular - DIELECTRIC_REFLECTANCE * (1.0 - metallic)) / metallic.max(1e-4);
        let colour = from_diffuse.lerp(from_specular, metallic * metallic).clamp(Vec3::ZERO, Vec3::ONE);
        MetallicRoughness { colour, metallic, roughness: 1.0 - self.glossiness }
    }

    fn at_pixel(self, diffuse: [u8; 4], specular: [u8; 4]) -> MetallicRoughness {
        let specular = ColourSpace::Srgb.decode(specular);
        let mapped = Self {
            diffuse: self.diffuse * ColourSpace::Srgb.decode(diffuse).truncate(),
            specular: self.specular * specular.truncate(),
            glossiness: self.glossiness * specular.w,
        };
        mapped.converted()
    }
}

fn brightness([red, green, blue, _]: [u8; 4]) -> f32 {
    (f32::from(red) + f32::from(green) + f32::from(blue)) / 765.0
}

fn surface_pixel(roughness: f32, metallic: f32) -> [u8; 4] {
    ColourSpace::Linear.encode(Vec4::new(1.0, roughness, metallic, 1.0))
}

/// Makes an image as large as the larger of two, from their pixels at each place.
fn combine(first: &Image, second: &Image, pixel: impl Fn([u8; 4], [u8; 4]) -> [u8; 4] + Sync) -> Image {
    let area = |image: &Image| image.size().element_product();
    let size = if area(first) >= area(second) { first.size() } else { second.size() };
    Image::from_fn(size, |column, row| {
        pixel(first.stretched_pixel(size, column, row), second.stretched_pixel(size, column, row))
    })
}

/// A normal map is bluish on the whole, and a height map is not.
fn holds_normals(image: &Image) -> bool {
    let blueness = |&[red, green, blue, _]: &[u8; 4]| i64::from(blue) - i64::from(red.max(green));
    image.pixels().iter().map(blueness).sum::<i64>() > 40 * image.pixels().len() as i64
}

fn normals_from_heights(heights: &Image, strength: f32) -> Image {
    let size = heights.size();
    let steepness = size.as_vec2() * strength * BUMP_DEPTH * 0.5;
    Image::from_fn(size, |column, row| {
        let height = |right: u32, down: u32| f32::from(heights.pixel(column + right, row + down)[0]) / 255.0;
        // Rows run down the image, and green points up it. A step back is a step nearly all the way round.
        let fall = Vec2::new(height(size.x - 1, 0) - height(1, 0), height(0, 1) - height(0, size.y - 1));
        let normal = (fall * steepness).extend(1.0).normalize();
        ColourSpace::Linear.encode((normal * 0.5 + 0.5).extend(1.0))
    })
}

impl Conversion {
    /// Returns the pixel that stands in for the first or the second image if that is lost, unless the map is lost with it.
    pub(crate) fn stand_in(self, slot: usize) -> Option<[u8; 4]> {
        // This is what most things that are not metal reflect, at a middling gloss.
        const PLAIN_SPECULAR: [u8; 4] = [56, 56, 56, 128];
        match (self, slot) {
            (Self::Surface { .. }, 0) => Some([192; 4]),
            (Self::Surface { .. }, _) => Some([0, 0, 0, 255]),
            (Self::ColourWithAlpha, 1) => Some(WHITE),
            (Self::ColourFromSpecular(_) | Self::SurfaceFromSpecular(_), 1) => Some(PLAIN_SPECULAR),
            _ => None,
        }
    }

    pub(crate) fn apply(self, first: Image, second: Image) -> Image {
        match self {
            Self::None => first,
            Self::NormalsFromBumps { .. } if holds_normals(&first) => first,
            Self::NormalsFromBumps { strength } => normals_from_heights(&first, strength),
            Self::Surface { roughness: [of_black, of_white] } => combine(&first, &second, |rough, metal| {
                surface_pixel(of_black.lerp(of_white, brightness(rough)), brightness(metal))
            }),
            Self::ColourWithAlpha => {
                let has_alpha = second.pixels().iter().any(|pixel| pixel[3] < 255);
                combine(&first, &second, |[red, green, blue, _], mask| {
                    let alpha = if has_alpha { mask[3] } else { (brightness(mask) * 255.0 + 0.5) as u8 };
                    [red, green, blue, alpha]
                })
            }
            Self::ColourFromSpecular(factors) => combine(&first, &second, |diffuse, specular| {
                let alpha = f32::from(diffuse[3]) / 255.0;
                ColourSpace::Srgb.encode(factors.at_pixel(diffuse, specular).colour.extend(alpha))
            }),
            Self::SurfaceFromSpecular(factors) => combine(&first, &second, |diffuse, specular| {
                let surface = factors.at_pixel(diffuse, specular);
                surface_pixel(surface.roughness, surface.metallic)
            }),
        }
    }
}

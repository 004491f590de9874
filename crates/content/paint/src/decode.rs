//! Image files to pixels.

use std::io::Cursor;

use basisu::{DecodeFlags, TargetFormat, Transcoder};
use glam::UVec2;
use image::{ImageFormat, ImageReader};
use model::Image;
use source_text::Fault;

/// These are the extensions of the files that [`decode_image`] reads.
pub const IMAGE_EXTENSIONS: [&str; 7] = ["png", "jpg", "jpeg", "webp", "ktx2", "tga", "bmp"];

/// An image may have as many pixels as a square with this side.
const MAX_SIDE: u32 = 8192;
const KTX2_SIGNATURE: &[u8] = b"\xABKTX 20";

fn check_size(width: u32, height: u32) -> Result<UVec2, String> {
    if u64::from(width) * u64::from(height) > u64::from(MAX_SIDE).pow(2) {
        return Err(format!("has {width}x{height} pixels, and an image may have as many as {MAX_SIDE}x{MAX_SIDE}"));
    }
    Ok(UVec2::new(width, height))
}

fn broken_ktx2(error: basisu::Error) -> String {
    format!("is not a whole KTX2 image in Basis Universal's ETC1S or UASTC: {error:?}")
}

fn broken(error: image::ImageError) -> String {
    format!("is not a whole PNG, JPEG, WebP, KTX2, TGA or BMP image: {error}")
}

fn reader(file: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>, String> {
    // TGA is the one format that has no signature.
    let format = image::guess_format(file).unwrap_or(ImageFormat::Tga);
    if !format.reading_enabled() {
        let name = format.extensions_str().first().unwrap_or(&"?").to_uppercase();
        return Err(format!("is {name}, which is not supported; save it as PNG, JPEG or WebP"));
    }
    Ok(ImageReader::with_format(Cursor::new(file), format))
}

/// A decoder may assert on a damaged file.
fn guarded<T>(work: impl FnOnce() -> Result<T, String>) -> Result<T, Fault> {
    crash::contain(work).unwrap_or_else(|_| Err("is damaged".to_owned())).map_err(Fault::new)
}

/// Reads only the size of an image, and refuses one that is too large.
pub fn image_size(file: &[u8]) -> Result<UVec2, Fault> {
    guarded(|| {
        let (width, height) = if file.starts_with(KTX2_SIGNATURE) {
            Transcoder::new(file).map_err(broken_ktx2)?.base_dimensions()
        } else {
            reader(file)?.into_dimensions().map_err(broken)?
        };
        check_size(width, height)
    })
}

/// Reads a PNG, JPEG, WebP, KTX2, TGA or BMP file at its full size.
pub fn decode_image(file: &[u8]) -> Result<Image, Fault> {
    puffin::profile_function!();
    let size = image_size(file)?;
    let bytes = guarded(|| {
        if file.starts_with(KTX2_SIGNATURE) {
            let transcoder = Transcoder::new(file).map_err(broken_ktx2)?;
            return transcoder.transcode(0, TargetFormat::Rgba32, DecodeFlags::NONE).map_err(broken_ktx2);
        }
        Ok(reader(file)?.decode().map_err(broken)?.into_rgba8().into_raw())
    })?;
    Image::from_rgba(size, bytes).ok_or_else(|| Fault::new("has no pixels"))
}

/// Returns the extension that suits an image file's content.
pub fn image_extension(file: &[u8]) -> &'static str {
    match image::guess_format(file) {
        Ok(ImageFormat::Png) => "png",
        Ok(ImageFormat::WebP) => "webp",
        _ if file.starts_with(KTX2_SIGNATURE) => "ktx2",
        _ => "jpg",
    }
}

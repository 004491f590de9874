//! A checked document, with its buffers.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use gltf::{Document, buffer};
use serde_json::Value;

use super::document::{self, Parsed, broken};
use super::meshopt_views;
use crate::neighbours::Neighbours;

const MAX_ITEMS_IN_ALL: usize = 1 << 26;
/// Any number of images may name one view, so their bytes count as items too.
const IMAGE_BYTES_PER_ITEM: usize = 32;
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

/// The bytes that an address stands for, with the path of the file that held them, if one did.
pub(super) type Fetched = (Option<PathBuf>, Vec<u8>);

pub(super) struct Source {
    pub document: Document,
    /// This is the same document as JSON, with all its extensions.
    pub json: Value,
    pub neighbours: Neighbours,
    buffers: Vec<Vec<u8>>,
    /// This holds, for each view that is compressed, what it decodes to.
    decoded_views: Vec<Option<Vec<u8>>>,
    /// Accessors may be shared or sparse, so a small file can ask for any number of items.
    items_spent: AtomicUsize,
}

impl Source {
    pub(super) fn read(bytes: &[u8], neighbours: Neighbours) -> Result<Self, String> {
        let Parsed { json, document, mut binary } = document::parse(bytes, &neighbours)?;
        let items_spent = AtomicUsize::new(0);
        let mut source =
            Self { document, json, neighbours, buffers: Vec::new(), decoded_views: Vec::new(), items_spent };
        let buffers = source.document.buffers().map(|buffer| source.read_buffer(&buffer, &mut binary));
        source.buffers = buffers.collect::<Result<_, _>>()?;
        source.decoded_views = meshopt_views::decode_all(&source)?;
        Ok(source)
    }

    fn read_buffer(&self, buffer: &gltf::Buffer<'_>, binary: &mut Option<Vec<u8>>) -> Result<Vec<u8>, String> {
        let index = buffer.index();
        if meshopt_views::is_fallback(&self.json, index) {
            return Ok(Vec::new());
        }
        let bytes = match buffer.source() {
            buffer::Source::Bin => binary.take().ok_or_else(|| broken("its binary chunk is missing"))?,
            buffer::Source::Uri(uri) => {
                self.fetch(uri)?
                    .ok_or_else(|| format!("it needs `{}`, which is not a file beside it", unescape(uri)))?
                    .1
            }
        };
        if bytes.len() < buffer.length() {
            return Err(format!("buffer {index} is cut short: {} of {} bytes", bytes.len(), buffer.length()));
        }
        Ok(bytes)
    }

    /// Reads a `data:` address, or a file that is named relative to this one, if that is there.
    pub(super) fn fetch(&self, uri: &str) -> Result<Option<Fetched>, String> {
        if uri.starts_with("data:") {
            let data = uri.split_once(";base64,").and_then(|(_, digits)| BASE64.decode(digits).ok());
            return Ok(Some((None, data.ok_or_else(|| broken("its embedded data is not base64"))?)));
        }
        Ok(self.neighbours.read(&unescape(uri)).map(|(path, bytes)| (Some(path), bytes)))
    }

    /// Returns the file of an image, if that is there.
    pub(super) fn image(&self, index: usize) -> Result<Option<Fetched>, String> {
        let Some(image) = self.document.as_json().images.get(index) else { return Ok(None) };
        match (image.buffer_view, &image.uri) {
            (Some(view), _) => {
                let bytes = self.view(view.value())?;
                self.spend(bytes.len() / IMAGE_BYTES_PER_ITEM)?;
                Ok(Some((None, bytes.to_vec())))
            }
            (None, Some(uri)) => self.fetch(uri),
            (None, None) => Ok(None),
        }
    }

    /// Returns some bytes of a buffer, if it has them all.
    pub(super) fn slice(&self, buffer: usize, offset: usize, length: usize) -> Option<&[u8]> {
        self.buffers.get(buffer)?.get(offset..)?.get(..length)
    }

    /// Returns the bytes of a buffer view, decompressed.
    pub(super) fn view(&self, index: usize) -> Result<&[u8], String> {
        let view = self.document.views().nth(index).ok_or_else(|| format!("view {index} is not there"))?;
        let plain = || self.slice(view.buffer().index(), view.offset(), view.length());
        self.decoded_views[index].as_deref().or_else(plain).ok_or_else(|| format!("view {index} runs past its buffer"))
    }

    /// Counts items that are about to be made.
    pub(super) fn spend(&self, items: usize) -> Result<(), String> {
        let items = items.min(MAX_ITEMS_IN_ALL + 1);
        if self.items_spent.fetch_add(items, Ordering::Relaxed) + items > MAX_ITEMS_IN_ALL {
            return Err(format!("it holds over {MAX_ITEMS_IN_ALL} indices, attributes and keys in all"));
        }
        Ok(())
    }

    pub(super) fn warn(&self, warning: impl Into<String>) {
        self.neighbours.warn(warning);
    }
}

/// Undoes `%20` and its like.
pub(super) fn unescape(uri: &str) -> String {
    percent_encoding::percent_decode_str(uri).decode_utf8_lossy().into_owned()
}

//! A checked document, with its buffers.

use std::cell::Cell;

use gltf::json::Root;
use gltf::json::extensions::ENABLED_EXTENSIONS;
use gltf::json::validation::Checked;
use gltf::{Document, Glb, buffer};

use crate::neighbours::Neighbours;

const MOST_ITEMS_IN_ALL: usize = 1 << 26;

pub(super) struct Source {
    pub document: Document,
    pub neighbours: Neighbours,
    buffers: Vec<Vec<u8>>,
    /// Accessors may be shared or sparse, so a small file can ask for any number.
    items_left: Cell<usize>,
}

fn broken(error: impl std::fmt::Display) -> String {
    format!("is not a whole glTF 2 file: {error}")
}

impl Source {
    pub(super) fn read(bytes: &[u8], neighbours: Neighbours) -> Result<Self, String> {
        let (text, mut binary) = if bytes.starts_with(b"glTF") {
            let length = bytes.get(8..).and_then(<[u8]>::first_chunk).map(|&length| u32::from_le_bytes(length));
            let whole = length.filter(|&length| length >= 20).and_then(|length| bytes.get(..length as usize));
            let glb = Glb::from_slice(whole.ok_or_else(|| broken("it is cut short"))?).map_err(broken)?;
            (source_text::decode(&glb.json), glb.bin.map(Vec::from))
        } else {
            (source_text::decode(bytes), None)
        };
        let root = Root::from_str(text.trim_end_matches('\0')).map_err(broken)?;
        check(&root)?;
        let document = Document::from_json(root).map_err(broken)?;
        for name in document.extensions_used().filter(|name| !ENABLED_EXTENSIONS.contains(name)) {
            neighbours.warn(format!("the extension {name} is not supported"));
        }
        let mut source = Self { document, neighbours, buffers: Vec::new(), items_left: Cell::new(MOST_ITEMS_IN_ALL) };
        for buffer in source.document.buffers() {
            let bytes = match buffer.source() {
                buffer::Source::Bin => binary.take().ok_or_else(|| broken("its binary chunk is missing"))?,
                buffer::Source::Uri(uri) => source
                    .fetch(uri)?
                    .ok_or_else(|| format!("it needs `{}`, which is not a file beside it", unescape(uri)))?,
            };
            if bytes.len() < buffer.length() {
                return Err(format!(
                    "buffer {} is cut short: {} of {} bytes",
                    buffer.index(),
                    bytes.len(),
                    buffer.length()
                ));
            }
            source.buffers.push(bytes);
        }
        Ok(source)
    }

    /// The bytes of a `data:` address, or of a file named relative to this one if that is there.
    pub(super) fn fetch(&self, uri: &str) -> Result<Option<Vec<u8>>, String> {
        if uri.starts_with("data:") {
            let data = uri.split_once(";base64,").and_then(|(_, digits)| base64(digits));
            return data.map(Some).ok_or_else(|| broken("its embedded data is not base64"));
        }
        Ok(self.neighbours.read(&unescape(uri)).map(|(_, bytes)| bytes))
    }

    pub(super) fn view(&self, view: &buffer::View<'_>) -> Result<&[u8], String> {
        let rest = self.buffers[view.buffer().index()].get(view.offset()..);
        rest.and_then(|rest| rest.get(..view.length()))
            .ok_or_else(|| format!("view {} runs past its buffer", view.index()))
    }

    /// Counts items that are about to be made.
    pub(super) fn spend(&self, items: usize) -> Result<(), String> {
        let left = self.items_left.get().checked_sub(items);
        let too_many = || format!("it holds over {MOST_ITEMS_IN_ALL} indices, attributes and keys in all");
        left.map(|left| self.items_left.set(left)).ok_or_else(too_many)
    }

    pub(super) fn warn(&self, warning: impl Into<String>) {
        self.neighbours.warn(warning);
    }
}

/// Checks what the library follows without checking.
fn check(root: &Root) -> Result<(), String> {
    if let Some(name) = root.extensions_required.iter().find(|name| !ENABLED_EXTENSIONS.contains(&name.as_str())) {
        return Err(format!("it needs the extension {name}, which is not supported"));
    }
    let mut attributes = root.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|part| part.attributes.values());
    if attributes.any(|accessor| accessor.value() >= root.accessors.len()) {
        return Err(broken("a mesh names an accessor that is not there"));
    }
    let mut targets = root.animations.iter().flat_map(|clip| &clip.channels).map(|channel| &channel.target);
    if targets.any(|target| target.node.value() >= root.nodes.len() || matches!(target.path, Checked::Invalid)) {
        return Err(broken("an animation moves something that is not there"));
    }
    Ok(())
}

fn base64(digits: &str) -> Option<Vec<u8>> {
    let (mut bytes, mut pending, mut bits) = (Vec::new(), 0_u32, 0);
    for digit in digits.trim_end_matches('=').bytes() {
        let value = match digit {
            b'A'..=b'Z' => digit - b'A',
            b'a'..=b'z' => digit - b'a' + 26,
            b'0'..=b'9' => digit - b'0' + 52,
            b'+' => 62,
            b'/' => 63,
            _ => return None,
        };
        (pending, bits) = (pending << 6 | u32::from(value), bits + 6);
        if bits >= 8 {
            bits -= 8;
            bytes.push((pending >> bits) as u8);
        }
    }
    Some(bytes)
}

/// Undoes `%20` and its like.
pub(super) fn unescape(uri: &str) -> String {
    let mut parts = uri.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.split_at_checked(2).and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest))) {
            Some((byte, rest)) => bytes.extend([byte].into_iter().chain(rest.bytes())),
            None => bytes.extend("%".bytes().chain(part.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

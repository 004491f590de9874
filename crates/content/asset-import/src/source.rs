//! A checked document, with its buffers.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use gltf::json::Root;
use gltf::json::extensions::ENABLED_EXTENSIONS;
use gltf::json::validation::Checked;
use gltf::{Document, Glb, buffer};

pub(crate) struct Source {
    pub document: Document,
    folder: PathBuf,
    buffers: Vec<Vec<u8>>,
    warnings: RefCell<BTreeSet<String>>,
}

fn broken(error: impl std::fmt::Display) -> String {
    format!("is not a whole glTF 2 file: {error}")
}

impl Source {
    pub(crate) fn read(file: &Path) -> Result<Self, String> {
        let bytes = fs::read(file).map_err(|error| format!("cannot be read: {error}"))?;
        let (text, mut binary) = if bytes.starts_with(b"glTF") {
            let length = bytes.get(8..).and_then(<[u8]>::first_chunk).map(|&length| u32::from_le_bytes(length));
            let whole = length.filter(|&length| length >= 20).and_then(|length| bytes.get(..length as usize));
            let glb = Glb::from_slice(whole.ok_or_else(|| broken("it is cut short"))?).map_err(broken)?;
            (source_text::decode(&glb.json), glb.bin.map(Vec::from))
        } else {
            (source_text::decode(&bytes), None)
        };
        let root = Root::from_str(text.trim_end_matches('\0')).map_err(broken)?;
        check(&root)?;
        let document = Document::from_json(root).map_err(broken)?;
        let folder = file.parent().unwrap_or(file).to_owned();
        let mut source = Self { document, folder, buffers: Vec::new(), warnings: RefCell::default() };
        for buffer in source.document.buffers() {
            let bytes = match buffer.source() {
                buffer::Source::Bin => binary.take().ok_or_else(|| broken("its binary chunk is missing"))?,
                buffer::Source::Uri(uri) => source.fetch(uri)?,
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

    /// The bytes of a `data:` address, or of a file named relative to this one.
    pub(crate) fn fetch(&self, uri: &str) -> Result<Vec<u8>, String> {
        if uri.starts_with("data:") {
            let data = uri.split_once(";base64,").and_then(|(_, digits)| base64(digits));
            return data.ok_or_else(|| broken("its embedded data is not base64"));
        }
        let name = unescape(uri);
        let file = self.folder.join(&name);
        if name.contains(':') || Path::new(&name).has_root() || !file.is_file() {
            return Err(format!("it needs `{name}`, which is not a file beside it"));
        }
        fs::read(file).map_err(|error| format!("`{name}` cannot be read: {error}"))
    }

    pub(crate) fn view(&self, view: &buffer::View<'_>) -> Result<&[u8], String> {
        let rest = self.buffers[view.buffer().index()].get(view.offset()..);
        rest.and_then(|rest| rest.get(..view.length()))
            .ok_or_else(|| format!("view {} runs past its buffer", view.index()))
    }

    pub(crate) fn warn(&self, warning: impl Into<String>) {
        self.warnings.borrow_mut().insert(warning.into());
    }

    pub(crate) fn into_warnings(self) -> Vec<String> {
        self.warnings.into_inner().into_iter().collect()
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
fn unescape(uri: &str) -> String {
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

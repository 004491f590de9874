//! Buffer views that `EXT_meshopt_compression` or `KHR_meshopt_compression` has compressed.

use bytemuck::{Pod, pod_collect_to_vec};
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;

use super::extensions;
use super::source::Source;

const MAX_STRIDE: usize = 256;
/// All views together may decode to this many bytes.
const MAX_BYTES: usize = 2 << 30;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum Mode {
    Attributes,
    Triangles,
    Indices,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum Filter {
    #[default]
    None,
    Octahedral,
    Quaternion,
    Exponential,
    Color,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Compressed {
    buffer: usize,
    #[serde(default)]
    byte_offset: usize,
    byte_length: usize,
    byte_stride: usize,
    count: usize,
    mode: Mode,
    #[serde(default)]
    filter: Filter,
}

fn extension_of(object: &Value) -> Option<&Value> {
    extensions::of(object, "KHR_meshopt_compression").or_else(|| extensions::of(object, "EXT_meshopt_compression"))
}

/// Tells whether a buffer only stands in for the decoded views, and need not be read.
pub(super) fn is_fallback(json: &Value, buffer: usize) -> bool {
    let object = &json["buffers"][buffer];
    let is_marked = extension_of(object).is_some_and(|extension| extension["fallback"] == true);
    let has_compressed_views =
        || json["bufferViews"].as_array().into_iter().flatten().any(|view| extension_of(view).is_some());
    is_marked || (buffer > 0 && object.get("uri").is_none() && has_compressed_views())
}

/// The library's safe decoder takes the stride as a type, and here it is known only once the file is read.
#[expect(unsafe_code)]
fn decode_attributes(encoded: &[u8], count: usize, stride: usize) -> Option<Vec<u8>> {
    if stride == 0 || stride > MAX_STRIDE || !stride.is_multiple_of(4) {
        return None;
    }
    let mut bytes = vec![0_u8; count.checked_mul(stride)?];
    // SAFETY: The decoder writes `count * stride` bytes, which `bytes` has, and reads only within `encoded`.
    // The stride is one that it accepts.
    let status = unsafe {
        meshopt::ffi::meshopt_decodeVertexBuffer(
            bytes.as_mut_ptr().cast(),
            count,
            stride,
            encoded.as_ptr(),
            encoded.len(),
        )
    };
    (status == 0).then_some(bytes)
}

fn filtered<T: Pod>(bytes: &[u8], filter: fn(&mut [T])) -> Vec<u8> {
    let mut items: Vec<T> = pod_collect_to_vec(bytes);
    filter(&mut items);
    pod_collect_to_vec(&items)
}

impl Compressed {
    fn decode(&self, source: &Source) -> Option<Vec<u8>> {
        let encoded = source.slice(self.buffer, self.byte_offset, self.byte_length)?;
        let indices = match self.mode {
            Mode::Attributes => return self.unfilter(decode_attributes(encoded, self.count, self.byte_stride)?),
            Mode::Triangles if self.count.is_multiple_of(3) => {
                meshopt::decode_index_buffer::<u32>(encoded, self.count).ok()?
            }
            Mode::Triangles => return None,
            Mode::Indices => meshopt::decode_index_sequence::<u32>(encoded, self.count).ok()?,
        };
        match self.byte_stride {
            2 => Some(indices.iter().flat_map(|&index| (index as u16).to_le_bytes()).collect()),
            4 => Some(pod_collect_to_vec(&indices)),
            _ => None,
        }
    }

    fn unfilter(&self, bytes: Vec<u8>) -> Option<Vec<u8>> {
        Some(match (self.filter, self.byte_stride) {
            (Filter::None, _) => bytes,
            (Filter::Octahedral, 4) => filtered(&bytes, meshopt::decode_filter_oct::<i8>),
            (Filter::Octahedral, 8) => filtered(&bytes, meshopt::decode_filter_oct::<i16>),
            (Filter::Quaternion, 8) => filtered(&bytes, meshopt::decode_filter_quat),
            (Filter::Exponential, _) => filtered(&bytes, meshopt::decode_filter_exp::<1>),
            (Filter::Color, 4) => filtered(&bytes, meshopt::decode_filter_color::<u8>),
            (Filter::Color, 8) => filtered(&bytes, meshopt::decode_filter_color::<u16>),
            _ => return None,
        })
    }
}

/// Returns, for each view of the file, its decoded bytes if it is compressed.
pub(super) fn decode_all(source: &Source) -> Result<Vec<Option<Vec<u8>>>, String> {
    let parse = |index: usize| {
        let parsed = extension_of(&source.json["bufferViews"][index]).map(Compressed::deserialize).transpose();
        parsed.map_err(|error| format!("the meshopt compression of view {index} cannot be read: {error}"))
    };
    let views: Vec<Option<Compressed>> = (0..source.document.views().len()).map(parse).collect::<Result<_, _>>()?;
    let sizes = views.iter().flatten().map(|view| view.count.saturating_mul(view.byte_stride.max(4)));
    if sizes.fold(0, usize::saturating_add) > MAX_BYTES {
        return Err(format!("its compressed views hold over {} MB", MAX_BYTES >> 20));
    }
    let decode = |(index, view): (usize, &Option<Compressed>)| {
        let damaged = || format!("the meshopt data of view {index} is damaged");
        view.as_ref().map(|view| view.decode(source).ok_or_else(damaged)).transpose()
    };
    views.par_iter().enumerate().map(decode).collect::<Vec<_>>().into_iter().collect()
}

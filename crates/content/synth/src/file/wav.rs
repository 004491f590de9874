//! Mends the chunk sizes of a WAV file. Recorders and pipes often leave them unset or miscount them.

const RIFF_HEADER_BYTES: usize = 12;
const CHUNK_HEADER_BYTES: usize = 8;
/// A program that does not know the length yet writes a size at least this large.
const UNKNOWN_SIZE: usize = 0x7FFF_0000;
/// A size that is wrong by no more than this was miscounted, as by counting the headers in.
const MAX_MISCOUNT_BYTES: usize = 1024;

pub(super) struct Mended {
    /// This is a file of nothing but the format and the samples.
    pub bytes: Vec<u8>,
    /// Whether the sizes agree that the file was once longer.
    pub is_cut_short: bool,
}

/// Returns the name and the stated size of the chunk that starts at `offset`, if one seems to.
fn chunk_at(file: &[u8], offset: usize) -> Option<(&[u8; 4], usize)> {
    let (name, rest) = file.get(offset..)?.split_first_chunk()?;
    let size = u32::from_le_bytes(*rest.first_chunk()?);
    name.iter().all(|&byte| byte.is_ascii_alphanumeric() || b" _".contains(&byte)).then_some((name, size as usize))
}

/// Returns where a chunk's content starts, and its stated size.
fn find_chunk(file: &[u8], wanted: &[u8; 4]) -> Option<(usize, usize)> {
    let next = |&offset: &usize| Some(offset + CHUNK_HEADER_BYTES + chunk_at(file, offset)?.1.next_multiple_of(2));
    let by_sizes = std::iter::successors(Some(RIFF_HEADER_BYTES), next);
    // If the size of an earlier chunk leads astray, the name is searched for.
    by_sizes.chain(RIFF_HEADER_BYTES..file.len()).find_map(|offset| {
        let (name, size) = chunk_at(file, offset)?;
        (name == wanted).then_some((offset + CHUNK_HEADER_BYTES, size))
    })
}

/// Tells whether the samples can end at `offset`: at the end of the file, at another chunk or at an ID3 tag.
fn is_boundary(file: &[u8], offset: usize) -> bool {
    let is_chunk = |offset: usize| chunk_at(file, offset).is_some_and(|(_, size)| size <= file.len() - offset);
    let rest = &file[offset..];
    let is_padding = rest.len() <= MAX_MISCOUNT_BYTES && rest.iter().all(|&byte| byte == 0);
    is_padding || is_chunk(offset) || is_chunk(offset + 1) || rest.starts_with(b"ID3") || rest.starts_with(b"TAG")
}

/// Returns where the samples end if their size says nothing: where the chunks start that follow them, if any do.
fn find_end(file: &[u8], start: usize) -> usize {
    const TRAILING_CHUNKS: [&[u8; 4]; 8] = [b"LIST", b"id3 ", b"ID3 ", b"cue ", b"smpl", b"bext", b"iXML", b"_PMX"];
    let is_trailing = |&offset: &usize| {
        chunk_at(file, offset).is_some_and(|(name, size)| TRAILING_CHUNKS.contains(&name) && offset + size < file.len())
    };
    let is_last_or_followed = |&offset: &usize| {
        let end = offset + CHUNK_HEADER_BYTES + chunk_at(file, offset).map_or(0, |(_, size)| size);
        end <= file.len() && is_boundary(file, end)
    };
    (start..file.len()).filter(is_trailing).find(is_last_or_followed).unwrap_or(file.len())
}

/// Returns `None` for a file of another kind, and for one that lacks its format or its samples.
pub(super) fn mend(file: &[u8]) -> Option<Mended> {
    let (b"RIFF" | b"RF64", riff_size) = chunk_at(file, 0)? else { return None };
    if file.get(8..RIFF_HEADER_BYTES)? != b"WAVE" {
        return None;
    }
    let (format_start, format_size) = find_chunk(file, b"fmt ")?;
    let format = file.get(format_start..format_start + format_size.next_multiple_of(2))?;
    let (start, size) = find_chunk(file, b"data")?;
    let stated_end = start + size;
    let is_size_right = stated_end <= file.len() && is_boundary(file, stated_end);
    let samples = if is_size_right { &file[start..stated_end] } else { &file[start..find_end(file, start)] };
    let sizes_agree = size < UNKNOWN_SIZE && riff_size + CHUNK_HEADER_BYTES >= stated_end;
    let is_cut_short = sizes_agree && stated_end > file.len() + MAX_MISCOUNT_BYTES;

    let stated = |size: usize| (size as u32).to_le_bytes();
    let riff_size = b"WAVE".len() + 2 * CHUNK_HEADER_BYTES + format.len() + samples.len();
    let header = [*b"RIFF", stated(riff_size), *b"WAVE", *b"fmt ", stated(format.len())];
    let bytes = [header.as_flattened(), format, b"data", &stated(samples.len()), samples].concat();
    Some(Mended { bytes, is_cut_short })
}

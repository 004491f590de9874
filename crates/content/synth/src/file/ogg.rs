//! Checks the pages of an Ogg file. Its reader skips a damaged page, and ends at a broken one, without an error.

use symphonia::core::checksum::Crc32;
use symphonia::core::io::Monitor;

const CAPTURE_PATTERN: &[u8] = b"OggS";
const CHECKSUM: std::ops::Range<usize> = 22..26;
/// The last byte of the header counts the segments, whose sizes follow it.
const HEADER_BYTES: usize = 27;
const FLAGS: usize = 5;
const IS_LAST_PAGE: u8 = 4;

fn split_page(file: &[u8]) -> Option<(&[u8], &[u8])> {
    let segment_count = usize::from(*file.get(HEADER_BYTES - 1)?);
    let sizes = file.get(HEADER_BYTES..HEADER_BYTES + segment_count)?;
    file.split_at_checked(HEADER_BYTES + segment_count + sizes.iter().map(|&size| usize::from(size)).sum::<usize>())
}

fn has_right_checksum(page: &[u8]) -> bool {
    let mut checksum = Crc32::new(0);
    for part in [&page[..CHECKSUM.start], &[0; 4], &page[CHECKSUM.end..]] {
        checksum.process_buf_bytes(part);
    }
    checksum.crc().to_le_bytes() == page[CHECKSUM]
}

/// Returns what is wrong with an Ogg file, if anything. A file of another kind passes.
pub(super) fn find_damage(file: &[u8]) -> Option<&'static str> {
    let mut rest = file;
    let mut has_ended = true;
    while rest.starts_with(CAPTURE_PATTERN) {
        let Some((page, later)) = split_page(rest) else { return Some(super::CUT_SHORT) };
        if !has_right_checksum(page) {
            return Some("a part of it is damaged");
        }
        has_ended = page[FLAGS] & IS_LAST_PAGE != 0;
        rest = later;
    }
    (!has_ended).then_some(super::CUT_SHORT)
}

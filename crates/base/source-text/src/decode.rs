/// Reads UTF-8 with or without a mark, UTF-16 of either order, or failing those Latin-1.
/// Lines end in `\n`, no-break spaces become spaces, and a DOS end-of-file mark is dropped.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..0x80, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..0x80, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect(), str::to_owned),
    };
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{A0}', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let clean = "name = \"Ödeby\"\nsize = 2\n";
        let marked = format!("\u{FEFF}{clean}");
        let saved: [Vec<u8>; 7] = [
            marked.clone().into(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            clean.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            clean.chars().map(|letter| letter as u8).collect(),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), clean);
        }
    }
}

//! Tells how a text was encoded.

use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The kind of UTF-16 that an input starts in, if any.
pub(super) fn utf_16(start: &[u8]) -> Option<&'static Encoding> {
    match (start, utf_16_by_count(start)) {
        ([0xFF, 0xFE, ..], _) | ([1..=0x7F, 0, 1..=0x7F, 0, ..], None) => Some(UTF_16LE),
        ([0xFE, 0xFF, ..], _) | ([0, 1..=0x7F, 0, 1..=0x7F, ..], None) => Some(UTF_16BE),
        (_, counted) => counted,
    }
}

/// With no byte-order mark, the zero beside each ASCII character gives UTF-16 away. The text may
/// open in another script, and come to its digits later.
fn utf_16_by_count(start: &[u8]) -> Option<&'static Encoding> {
    const SAMPLE: usize = 2048;
    /// A stray zero is not enough: one character in this many must be ASCII.
    const SPARSEST: usize = 16;
    let units = || start.as_chunks().0.iter().take(SAMPLE);
    let little = units().filter(|unit| matches!(unit, [1..=0x7F, 0])).count();
    let big = units().filter(|unit| matches!(unit, [0, 1..=0x7F])).count();
    let (encoding, ascii) = if little >= big { (UTF_16LE, little) } else { (UTF_16BE, big) };
    (ascii > 1 && ascii * SPARSEST >= units().len()).then_some(encoding)
}

/// UTF-8, or else what Chinese and Western Windows save by default.
pub(super) fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        (GB18030.decode_without_bom_handling_and_without_replacement(bytes))
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
            .into_owned()
    })
}

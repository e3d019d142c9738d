//! The Base64 form of lz-string, a kind of LZW. Its libraries put no limit on what they unpack.

use std::collections::HashMap;

use crate::read::Flaw;
use crate::read::flaw::MAX_UNPACKED_BYTES;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Codes 0 and 1 bring a character of 8 or 16 bits, and code 2 ends the stream.
const FIRST_ENTRY: usize = 3;

pub(super) fn unpack(packed: &str, format: &'static str) -> Result<String, Flaw> {
    let sextets = packed.bytes().map_while(|byte| ALPHABET.iter().position(|&it| it == byte));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let mut number = |width: u32| {
        (0..width)
            .map(|place| Some(bits.next()? << place))
            .sum::<Option<usize>>()
            .ok_or(Flaw::Damaged(format))
    };
    // Every entry is a stretch of what has been written.
    let (mut text, mut entries) = (Vec::<u16>::new(), vec![0..0; FIRST_ENTRY]);
    let mut previous_start = None;
    while text.len() <= MAX_UNPACKED_BYTES {
        let start = text.len();
        match number(entries.len().ilog2() + 1)? {
            code @ (0 | 1) => {
                text.push(number(8 << code)? as u16);
                entries.push(start..start + 1);
            }
            2 => return Ok(String::from_utf16_lossy(&text)),
            code => match (entries.get(code), previous_start) {
                (Some(entry), _) => text.extend_from_within(entry.clone()),
                (None, Some(previous)) if code == entries.len() => {
                    text.extend_from_within(previous..start);
                    text.push(text[previous]);
                }
                _ => return Err(Flaw::Damaged(format)),
            },
        }
        entries.extend(previous_start.replace(start).map(|previous| previous..start + 1));
    }
    Err(Flaw::UnpacksTooFar)
}

pub(crate) fn pack(text: &str) -> String {
    let units = Vec::from_iter(text.encode_utf16());
    let (mut bits, mut codes) = (Vec::new(), HashMap::<&[u16], usize>::new());
    let mut write =
        |number: usize, width: u32| bits.extend((0..width).map(|place| number >> place & 1));
    let (mut start, mut previous_start, mut known) = (0, None, FIRST_ENTRY);
    while let Some(&unit) = units.get(start) {
        let stretches =
            (start + 1..=units.len()).map_while(|end| Some((end, *codes.get(&units[start..end])?)));
        let (end, code) = stretches.last().unwrap_or((start + 1, usize::from(unit > 0xFF)));
        write(code, known.ilog2() + 1);
        let is_new = code < FIRST_ENTRY;
        if is_new {
            write(unit.into(), 8 << code);
        }
        // These are the entries that the reader makes, in its order.
        for from in is_new.then_some(start).into_iter().chain(previous_start.replace(start)) {
            codes.entry(&units[from..=start]).or_insert(known);
            known += 1;
        }
        start = end;
    }
    write(2, known.ilog2() + 1);
    let sextet =
        |bits: &[usize]| (0..6).fold(0, |sextet, at| sextet << 1 | bits.get(at).unwrap_or(&0));
    let packed: String = bits.chunks(6).map(|bits| char::from(ALPHABET[sextet(bits)])).collect();
    format!("{packed:=<0$}", packed.len().next_multiple_of(4))
}

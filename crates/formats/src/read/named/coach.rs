//! The state of a game at sudoku.coach: JSON, which its strings compress and write in base 32.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use ninefold_grid::DigitSet;
use serde_json::Value;

use super::f_puzzles::{has_content, parse};
use crate::read::documents::json::has_members;
use crate::read::flaw::MAX_UNPACKED_BYTES;
use crate::read::symbols::whole_grid;
use crate::read::{Entry, Flaw, Line, Played, ReadError, Search, Variant};

const FORMAT: &str = "sudoku.coach";

pub(crate) fn read_line(line: &Line) -> Option<Entry> {
    let start =
        memchr::memmem::find(line.text.as_bytes(), b"SCv7_32_").filter(|_| !line.is_empty())?;
    let packed = line.text[start..]
        .splitn(3, '_')
        .last()?
        .split(|c: char| !c.is_ascii_alphanumeric())
        .next()?;
    Some(Entry::position(line.number, unpack(packed).and_then(|json| game(&json))))
}

pub(crate) fn is_json(document: &str) -> bool {
    document.len() <= MAX_UNPACKED_BYTES && has_members(document, &["givenDigits"])
}

pub(crate) fn read_json(document: &str, search: &mut Search) -> Result<(), ReadError> {
    search.add(Entry::position(1, game(document)))
}

fn unpack(packed: &str) -> Result<String, Flaw> {
    let bytes = BASE32_DNSSEC.decode(packed.as_bytes()).map_err(|_| Flaw::Damaged(FORMAT))?;
    match decompress_to_vec_zlib_with_limit(&bytes, MAX_UNPACKED_BYTES) {
        Ok(json) => Ok(String::from_utf8_lossy(&json).into_owned()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Flaw::UnpacksTooFar),
        Err(_) => Err(Flaw::Damaged(FORMAT)),
    }
}

fn game(json: &str) -> Result<Played, Flaw> {
    let state = parse(json, FORMAT)?;
    let text = |name: &str| state.get(name).and_then(Value::as_str);
    if has_content(&state["givenConstraints"]) {
        return Err(Flaw::OtherRules);
    }
    if has_content(&state["regions"]) {
        return Err(Variant::Jigsaw.into());
    }
    let mut played = Played::from(whole_grid(text("givenDigits").ok_or(Flaw::Damaged(FORMAT))?)?);
    let size = played.givens.size();
    played.enter_all(
        text("userDigits").filter(|it| !it.is_empty()).map(whole_grid).transpose()?,
        FORMAT,
    )?;
    // Bit n stands for digit n.
    for (cell, mask) in
        size.cells().zip(text("userCellCandidates").unwrap_or_default().split_terminator('-'))
    {
        let bits: u32 = mask.parse().map_err(|_| Flaw::value(mask, FORMAT))?;
        *played.notes(cell) = DigitSet::from_bits(bits >> 1 & size.digits().bits());
    }
    Ok(played)
}

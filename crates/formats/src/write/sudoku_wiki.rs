//! SudokuWiki's link: 81 digits, or for a game under way its string of version B.

use std::fmt::{self, Write};

use super::{Record, write_line};

const SOLVER: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";
const RADIX: u32 = 36;
/// A cell is one number: the nine givens come first, then the nine entries, then candidate masks.
const ENTRY_OFFSET: u32 = 9;
const CANDIDATES_OFFSET: u32 = 18;

pub(super) fn write(text: &mut String, record: &Record<'_>) -> fmt::Result {
    text.push_str(SOLVER);
    if !record.is_played() {
        return write_line(text, record.givens(), '0');
    }
    text.push_str("S9B");
    for cell in record.givens().size().cells() {
        let number = match (record.givens()[cell], record.digits()[cell], record.candidates(cell)) {
            (Some(given), _, _) => u32::from(given.value()),
            (None, Some(entry), _) => ENTRY_OFFSET + u32::from(entry.value()),
            (None, None, candidates) if candidates.is_empty() => 0,
            (None, None, candidates) => CANDIDATES_OFFSET + candidates.bits(),
        };
        let places = [number / RADIX, number % RADIX];
        text.extend(places.into_iter().filter_map(|place| char::from_digit(place, RADIX)));
    }
    writeln!(text)
}

//! A position as 729 characters: for each cell, each digit in its own place if it is a candidate.

use ninefold_grid::{DigitSet, Size};

use crate::read::entry::Played;
use crate::read::{grids, row};

const SIZE: Size = Size::NINE;
const LENGTH: usize = SIZE.area() * SIZE.side();

/// The position, or `None` if the line is of another kind.
pub(super) fn read(line: &str) -> Option<Played> {
    let (field, rest) = line.trim_start().split_at_checked(LENGTH)?;
    if rest.starts_with(|next| !row::is_separator(next)) {
        return None;
    }
    let cells = field.as_bytes().chunks(SIZE.side()).map(candidates);
    Some(grids::of_candidates(SIZE, &cells.collect::<Option<Vec<_>>>()?))
}

fn candidates(places: &[u8]) -> Option<DigitSet> {
    let written = SIZE.digits().iter().zip(places).filter(|(_, byte)| !matches!(byte, b'.' | b'0'));
    let digits =
        written.map(|(digit, &byte)| (digit.symbol() == char::from(byte)).then_some(digit));
    digits.collect::<Option<DigitSet>>().filter(|digits| !digits.is_empty())
}

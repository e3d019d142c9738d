//! A position as 729 characters: for each cell, each digit in its own place if it is a candidate.

use ninefold_grid::{DigitSet, Size};

use crate::read::search::marks;
use crate::read::symbols::is_separator;
use crate::read::{Entry, Line};

const SIZE: Size = Size::NINE;
const LENGTH: usize = SIZE.area() * SIZE.side();

pub(crate) fn read(line: &Line) -> Option<Entry> {
    let (field, rest) = line.text.trim_start().split_at_checked(LENGTH)?;
    if rest.starts_with(|next| !is_separator(next)) {
        return None;
    }
    let cells: Vec<DigitSet> =
        field.as_bytes().chunks(SIZE.side()).map(candidates).collect::<Option<_>>()?;
    Some(Entry::position(line.number, Ok(marks::of_candidates(SIZE, &cells))))
}

fn candidates(places: &[u8]) -> Option<DigitSet> {
    let written = SIZE.digits().iter().zip(places).filter(|(_, byte)| !matches!(byte, b'.' | b'0'));
    let digits =
        written.map(|(digit, &byte)| (digit.symbol() == char::from(byte)).then_some(digit));
    digits.collect::<Option<DigitSet>>().filter(|digits| !digits.is_empty())
}

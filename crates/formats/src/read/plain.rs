//! The commonest line of a collection, read straight from its bytes.
//!
//! The general rules give the same puzzle for any line that is accepted here, but take longer
//! than solving it does.

use ninefold_grid::{Digit, Grids, Size, map_unrolled};

const AREA: usize = Size::NINE.area();

/// Reads a 9×9 of figures and dots, and gives the number of bytes used.
#[inline]
pub(super) fn read(bytes: &[u8], puzzles: &mut Grids) -> Option<usize> {
    let (cells, rest) =
        bytes.split_first_chunk::<AREA>().filter(|_| puzzles.size() == Size::NINE)?;
    let line_end = match rest {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        _ => return None,
    };
    // No early exit, so that the compiler can test many bytes at a time.
    let (rounds, last) = cells.as_chunks::<16>();
    let are_all = |blank: u8| {
        let is_cell = |byte: u8| matches!(byte, b'1'..=b'9') | (byte == blank);
        let are_cells = |bytes: &[u8]| bytes.iter().fold(true, |all, &byte| all & is_cell(byte));
        rounds.iter().fold(are_cells(last), |all, round| all & are_cells(round))
    };
    // Beside dots, a zero may be a digit.
    if !(are_all(b'.') | are_all(b'0')) {
        return None;
    }
    let mut digits = [None; AREA];
    map_unrolled(cells, &mut digits, |byte, digit| {
        *digit = Digit::new(byte.saturating_sub(b'0').min(9))
    });
    puzzles.push(&digits);
    Some(AREA + line_end)
}

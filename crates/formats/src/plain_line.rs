//! The commonest line of a collection, read straight from its bytes.
//!
//! The general rules give the same puzzle for any line that is accepted here, but take longer
//! than solving it does.

use ninefold_grid::{Digit, Grids};

/// Reads a line of figures and dots, and gives the number of bytes used.
#[inline]
pub(crate) fn read(bytes: &[u8], puzzles: &mut Grids) -> Option<usize> {
    let size = puzzles.size();
    let (cells, rest) = bytes.split_at_checked(size.area()).filter(|_| size.side() <= 9)?;
    let line_end = match rest {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        _ => return None,
    };
    // No early exit, so that the compiler can test many bytes at a time.
    let is_cell = |byte: u8| (byte.wrapping_sub(b'0') <= size.side() as u8) | (byte == b'.');
    if !cells.iter().fold(true, |all, &byte| all & is_cell(byte)) {
        return None;
    }
    puzzles.push(cells.iter().map(|&byte| Digit::new(byte.saturating_sub(b'0'))));
    Some(cells.len() + line_end)
}

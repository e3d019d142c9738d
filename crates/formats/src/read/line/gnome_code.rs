//! The code that GNOME Sudoku copies: `#`, how often each digit is given, then where.

use ninefold_grid::{Grid, Size};

const SIZE: Size = Size::NINE;
/// The nine counts take five characters.
const COUNT_PAIRS: usize = 5;

/// Any comment starts as a code does, so only a flawless one is taken for a puzzle.
pub(super) fn read(line: &str) -> Option<Grid> {
    let pairs: Vec<[usize; 2]> =
        line.strip_prefix('#')?.bytes().map(pair).collect::<Option<_>>()?;
    let (counts, places) = pairs.split_at_checked(COUNT_PAIRS)?;
    let counts = counts.as_flattened();
    if places.is_empty() || counts.iter().sum::<usize>() != places.len() {
        return None;
    }
    let digits = (SIZE.digits().iter().zip(counts))
        .flat_map(|(digit, &count)| std::iter::repeat_n(digit, count));
    let mut grid = Grid::empty(SIZE);
    for (digit, &[row, column]) in digits.zip(places) {
        grid[SIZE.cell(row, column)?] = Some(digit);
    }
    (grid.filled().count() == places.len() && grid.conflicts().next().is_none()).then_some(grid)
}

/// Each character holds two numbers in base 9, the low one first.
fn pair(byte: u8) -> Option<[usize; 2]> {
    let rank = usize::from(byte.checked_sub(b'!')?);
    Some([rank % SIZE.side(), rank / SIZE.side()])
}

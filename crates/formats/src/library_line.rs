//! A line of the test library of HoDoKu: `:technique:digits:grid:struck candidates:…`.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, Size};

use crate::symbols::{characters, grid_of, nearest_size};
use crate::{Flaw, Progress};

/// The givens and what was done since, or `None` if the line is of another kind.
pub(crate) fn read(line: &str) -> Option<Result<(Grid, Progress), Flaw>> {
    let mut fields = line.trim().strip_prefix(':')?.split(':');
    let grid = fields.nth(2).filter(|grid| grid.len() >= Size::FOUR.area())?;
    // The borders of pencil-mark grids have colons too, and so does JSON.
    (!grid.contains(['-', ' ', '"'])).then(|| position(grid, fields.next().unwrap_or_default()))
}

fn position(grid: &str, struck: &str) -> Result<(Grid, Progress), Flaw> {
    let with_previous = characters(grid).zip([""].into_iter().chain(characters(grid)));
    let (symbols, marks): (Vec<&str>, Vec<&str>) =
        with_previous.filter(|&(symbol, _)| symbol != "+").unzip();
    let size = nearest_size(symbols.len(), Size::area);
    if symbols.len() != size.area() {
        return Err(Flaw::CellCount { found: symbols.len(), size });
    }
    let digits = grid_of(size, &symbols)?;
    let givens = Grid::from_fn(size, |cell| digits[cell].filter(|_| marks[cell.index()] != "+"));
    let read = |text: &str| {
        candidate(size, text).ok_or_else(|| Flaw::Candidate(text.chars().take(12).collect()))
    };
    let struck: Vec<_> = struck.split_whitespace().map(read).collect::<Result<_, _>>()?;
    let notes = size.cells().map(|cell| notes_left(&digits, &struck, cell)).collect();
    Ok((givens, Progress { digits, notes, elapsed: None }))
}

fn notes_left(digits: &Grid, struck: &[(Cell, Digit)], cell: Cell) -> DigitSet {
    if struck.is_empty() || digits[cell].is_some() {
        return DigitSet::EMPTY;
    }
    let kept = digits.size().digits().iter().filter(|&digit| !struck.contains(&(cell, digit)));
    let (seen, possible): (Vec<Digit>, Vec<Digit>) =
        kept.partition(|&digit| digits.sees(cell, digit));
    // No notes would mean that every digit is possible, so a dead cell keeps its impossible ones.
    DigitSet::from_iter(if possible.is_empty() { seen } else { possible })
}

fn candidate(size: Size, text: &str) -> Option<(Cell, Digit)> {
    let symbols: Vec<Digit> = text.chars().map(Digit::from_symbol).collect::<Option<_>>()?;
    let [digit, row, column] = symbols[..] else { return None };
    Some((size.cell(row.index(), column.index())?, size.digit(digit.value())?))
}

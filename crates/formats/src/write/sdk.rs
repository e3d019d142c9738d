//! The `.sdk` file. Only SadMan Sudoku knows sections, so an unplayed puzzle has none.

use std::fmt::{self, Write};

use ninefold_grid::{Digit, Grid};

use super::{Record, one_line, symbols};

pub(super) fn write(text: &mut String, record: &Record<'_>) -> fmt::Result {
    for (key, value) in [('D', record.title), ('L', record.level)] {
        if let Some(value) = value.and_then(one_line) {
            writeln!(text, "#{key} {value}")?;
        }
    }
    if !record.is_played() {
        return write_rows(text, record.givens());
    }
    for (section, grid) in [("Puzzle", record.givens()), ("State", record.digits())] {
        writeln!(text, "[{section}]")?;
        write_rows(text, grid)?;
    }
    if record.has_notes() {
        let size = record.givens().size();
        let list = |cell| record.notes(cell).iter().map(Digit::symbol).collect();
        let lists: Vec<String> = size.cells().map(list).collect();
        writeln!(text, "[PencilMarks]")?;
        lists.chunks(size.side()).try_for_each(|row| writeln!(text, "{}", row.join(",")))?;
    }
    Ok(())
}

fn write_rows(text: &mut String, grid: &Grid) -> fmt::Result {
    let symbols: Vec<char> = symbols(grid, '.').collect();
    let mut rows = symbols.chunks(grid.size().side());
    rows.try_for_each(|row| writeln!(text, "{}", String::from_iter(row)))
}

//! The `[PencilMarks]` section of an `.sdk` file: rows of lists between commas.

use ninefold_grid::{Grid, Size};

use super::headings;
use super::sheet::{Found, Shape};
use crate::read::symbols::digit;
use crate::read::{Entry, Flaw, Line, Played};

/// The section that starts on this line, if one does.
pub(super) fn read(lines: &[Line], at: usize) -> Option<Found> {
    let (heading, rest) = lines[at..].split_first()?;
    headings::section(&heading.text).filter(|&name| name == "PencilMarks")?;
    let size = Size::with_side(rest.first()?.text.split(',').count())?;
    let rows =
        &rest[..rest.iter().take(size.side()).take_while(|it| it.text.contains(',')).count()];
    let mut played = Played::from(Grid::empty(size));
    let mut flaw = (rows.len() < size.side())
        .then_some((heading.number, Flaw::RowCount { found: rows.len(), size }));
    for (row, text) in rows.iter().enumerate() {
        flaw =
            flaw.or(note_row(&mut played, row, &text.text).err().map(|flaw| (text.number, flaw)));
    }
    let entry = match flaw {
        Some((line, flaw)) => Entry::new(line, Err(flaw)),
        None => Entry::game(heading.number, Ok(played)),
    };
    Some(Found::new(entry, Shape::Notes, at..at + 1 + rows.len()))
}

fn note_row(played: &mut Played, row: usize, text: &str) -> Result<(), Flaw> {
    let (size, lists) = (played.givens.size(), text.split(',').map(str::trim));
    let found = lists.clone().count();
    for (column, list) in lists.enumerate() {
        let cell = size.cell(row, column).filter(|_| found == size.side());
        let cell = cell.ok_or(Flaw::RowLength { row: row + 1, found, size })?;
        let digits = list.chars().map(|symbol| digit(symbol, size)).collect::<Option<_>>();
        *played.notes(cell) = digits.ok_or_else(|| Flaw::symbol(list, size, cell))?;
    }
    Ok(())
}

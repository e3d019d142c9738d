//! A line of the test library of HoDoKu: `:technique:digits:grid:struck candidates:…`.

use ninefold_grid::{Cell, Digit, DigitSet, Grid, Layout, Size};

use crate::read::characters::excerpt;
use crate::read::symbols::{characters, whole_grid};
use crate::read::{Entry, Flaw, Line, Played};

pub(crate) fn read(line: &Line) -> Option<Entry> {
    Some(Entry::position(line.number, read_bare(line.content()).or_else(|| read_full(&line.text))?))
}

fn read_full(line: &str) -> Option<Result<Played, Flaw>> {
    let mut fields = line.trim().strip_prefix(':')?.split(':');
    let grid = fields.nth(2).filter(|grid| grid.len() >= Size::FOUR.area())?;
    // The borders of pencil-mark grids have colons too, and so does JSON.
    let is_grid = !grid.contains(['-', ' ', '"', '=']);
    is_grid.then(|| position(grid, fields.next().unwrap_or_default()))
}

/// The same without the fields around it: a grid with entries, then perhaps struck candidates.
fn read_bare(line: &str) -> Option<Result<Played, Flaw>> {
    memchr::memchr(b'+', line.as_bytes())?;
    let line = line.trim();
    let (grid, struck) = line.split_once([':', ' ']).unwrap_or((line, ""));
    // A plus before a blank is only a separator.
    let is_position =
        grid.split('+').skip(1).all(|rest| rest.starts_with(|c| matches!(c, '1'..='9')))
            && grid.contains('+')
            && grid.chars().filter(|&c| c != '+').count() == Size::NINE.area();
    let has_struck = struck.chars().all(|c| c == ' ' || c.is_ascii_digit());
    is_position.then(|| position(grid, if has_struck { struck } else { "" }))
}

fn position(grid: &str, struck: &str) -> Result<Played, Flaw> {
    let digits = whole_grid(&grid.replace('+', ""))?;
    let symbols = characters(grid);
    let with_previous = symbols.iter().zip([&""].into_iter().chain(&symbols));
    let marks: Vec<&str> =
        with_previous.filter(|(symbol, _)| **symbol != "+").map(|(_, it)| *it).collect();
    let size = digits.size();
    let givens = Grid::from_fn(size, |cell| digits[cell].filter(|_| marks[cell.index()] != "+"));
    let mut kept = vec![size.digits(); size.area()];
    for text in struck.split_whitespace() {
        let (cell, digit) = candidate(size, text).ok_or_else(|| Flaw::Candidate(excerpt(text)))?;
        kept[cell.index()] -= digit;
    }
    let mut played = Played::from(givens);
    if !struck.trim().is_empty() {
        for cell in digits.blanks() {
            *played.notes(cell) = notes_left(&digits, cell, kept[cell.index()]);
        }
    }
    played.progress.digits = digits;
    Ok(played)
}

fn notes_left(digits: &Grid, cell: Cell, kept: DigitSet) -> DigitSet {
    let peers = Layout::classic(digits.size()).peers(cell);
    let seen: DigitSet = peers.iter().filter_map(|&peer| digits[peer]).collect();
    // No notes would mean that every digit is possible, so a dead cell notes the impossible ones.
    if (kept - seen).is_empty() { seen } else { kept - seen }
}

fn candidate(size: Size, text: &str) -> Option<(Cell, Digit)> {
    let symbols: Vec<Digit> = text.chars().map(Digit::from_symbol).collect::<Option<_>>()?;
    let [digit, row, column] = symbols[..] else { return None };
    Some((size.cell(row.index(), column.index())?, size.digit(digit.value())?))
}

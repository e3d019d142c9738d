//! A square block of cells, and how clearly it stands apart from what lies round it.

use std::ops::Range;

use ninefold_grid::{Grid, Size};

use super::columns::{Columns, Place, Row};
use super::cut::Cut;
use super::sheet::LOOK_AHEAD;
use super::surroundings::{spare_rows, touches_cells};
use super::{frame, labels, marks};
use crate::read::doubt::{has_clash, is_proper};
use crate::read::{Entry, symbols};

/// Which doubtful lines count as rows: those made of this blank, with so many above the first written row.
pub(super) type BlankRows = Option<(&'static str, usize)>;

pub(super) struct Block<'s, 'a> {
    pub(super) columns: Columns<'s, 'a>,
    pub(super) rows: Vec<Place>,
    pub(super) entry: Entry,
    /// Whether nothing round it suggests other edges.
    pub(super) is_sure: bool,
    /// Whether something is written on each of its four edges.
    is_tight: bool,
}

impl<'s, 'a> Block<'s, 'a> {
    /// The block whose first written row is at `start`, if it reads with no flaw.
    pub(super) fn at(
        columns: Columns<'s, 'a>,
        start: Place,
        blank_rows: BlankRows,
    ) -> Option<Self> {
        let (rows, gaps) = rows_from(columns, start, blank_rows)?;
        let (size, side, lines) = (columns.size, columns.size.side(), columns.sheet.lines);
        let symbols: Vec<&str> = rows.iter().flat_map(|&row| columns.symbols(row)).collect();
        let has_left_edge = rows.iter().all(|&row| columns.has_edge_before(row));
        if !has_fitting_rows(&symbols, side, blank_rows)
            || !has_left_edge && !columns.are_labelled(&rows)
        {
            return None;
        }
        let number = lines[rows[0].0].number;
        let header = lines[..rows[0].0].iter().rfind(|line| !line.is_rule());
        let is_from_zero = header.is_some_and(|line| labels::lists_hexadecimal(&line.text));
        let mut entry = match columns.cut {
            Cut::Marks => Entry::position(number, Ok(marks::read(size, &symbols)?)),
            _ => symbols::read(number, size, &symbols, is_from_zero),
        };
        let puzzle = entry.grid()?;
        if !fits_cut(columns.cut, puzzle, &symbols) || are_small_puzzles(columns, &rows) {
            return None;
        }
        // A heading may look like a row. But any few figures too often have one solution on a small board.
        let most_spare = usize::from(size >= Size::NINE && blank_rows.is_none());
        let spare_rows = spare_rows(columns, &rows, gaps, puzzle, &symbols, most_spare)?;
        let edges = [(0, 1), (size.area() - side, 1), (0, side), (side - 1, side)];
        let is_tight = edges.into_iter().all(|(first, step)| {
            symbols[first..].iter().step_by(step).take(side).any(|symbol| !symbol.is_empty())
        });
        let has_room = rows.iter().any(|row| columns.tokens(row.0).len() > side);
        if Cut::PLAIN.contains(&columns.cut)
            && !has_room
            && let Some(drawn) =
                frame::variant(puzzle, rows.iter().map(|row| lines[row.0].content()))
        {
            entry = Entry::of(number, drawn);
        }
        // A first column that counts up may be labels, if more follows or boxes pass for candidates.
        let may_be_labels = (has_room || columns.cut == Cut::Marks)
            && labels::count_up(symbols.iter().step_by(side).map(|&it| it.to_owned()));
        // With cells right against it, its blank rows may be the gaps between other grids.
        let may_straddle = blank_rows.is_some() && touches_cells(columns, &rows);
        let is_sure = spare_rows == 0 && (is_tight || !has_room) && !may_straddle && !may_be_labels;
        Some(Self { columns, rows, entry, is_sure, is_tight })
    }

    /// Whether no other reading of its lines is worth looking for.
    pub(super) fn is_evident(&self) -> bool {
        self.is_sure && self.is_tight && !self.has_clash()
    }

    pub(super) fn has_clash(&self) -> bool {
        self.entry.grid().is_some_and(has_clash)
    }

    pub(super) fn is_proper(&self) -> bool {
        self.entry.grid().is_some_and(is_proper)
    }

    /// Whether it fills its lines, and has a digit that rules out grids of this smaller size.
    pub(super) fn outgrows(&self, smaller: Size) -> bool {
        let is_beyond = |(_, digit)| !smaller.digits().contains(digit);
        self.is_sure
            && self.is_tight
            && self.entry.grid().is_some_and(|it| it.filled().any(is_beyond))
    }

    pub(super) fn lines(&self) -> Range<usize> {
        self.rows[0].0..self.rows[self.rows.len() - 1].0 + 1
    }

    /// The places of its tokens on a line.
    pub(super) fn places_on(&self, line: usize) -> Range<usize> {
        let row = self.rows.iter().find(|row| row.0 == line).unwrap_or(&self.rows[0]);
        row.1..row.1 + self.columns.size.side()
    }
}

/// The rows of a block, and a bit for each that follows a gap.
fn rows_from(
    columns: Columns<'_, '_>,
    (at, offset): Place,
    blank_rows: BlankRows,
) -> Option<(Vec<Place>, u32)> {
    let is_blank_row =
        |at| blank_rows.is_some_and(|(blank, _)| columns.is_doubtful((at, offset), blank));
    let is_rule = |at: usize| columns.sheet.lines[at].is_rule() && !is_blank_row(at);
    // A Markdown table must have a head, so it is often left empty.
    let is_table_head = |at: usize| is_rule(at + 1) && (at == 0 || !is_rule(at - 1));
    let upward = (columns.floor..at)
        .rev()
        .take(LOOK_AHEAD)
        .filter(|&at| is_blank_row(at) || !is_rule(at) && !columns.sheet.lines[at].is_empty());
    let mut upward = upward.take_while(|&at| is_blank_row(at) && !is_table_head(at));
    let top = blank_rows
        .and_then(|(_, above)| above.checked_sub(1))
        .map_or(Some(at), |it| upward.nth(it))?;
    let (mut rows, mut gaps) = (Vec::new(), 0);
    if !is_blank_row(at) && columns.row((at, offset)) != Row::Cells(offset) {
        return None;
    }
    for at in (top..columns.sheet.lines.len()).take(LOOK_AHEAD) {
        match columns.row((at, offset)) {
            Row::Cells(offset) => rows.push((at, offset)),
            Row::Doubtful(_) if is_blank_row(at) => rows.push((at, offset)),
            // It may be a row with one miswritten cell.
            Row::Title if blank_rows.is_some() => return None,
            Row::Doubtful("") | Row::Title | Row::Gap => gaps |= 1 << rows.len(),
            Row::Doubtful(_) | Row::Rule => {}
            Row::Other => return None,
        }
        if rows.len() == columns.size.side() {
            let is_as_asked = blank_rows.is_none() || rows.iter().any(|row| is_blank_row(row.0));
            return is_as_asked.then_some((rows, gaps));
        }
    }
    None
}

/// Doubtful lines are rows only in a grid whose written rows have the same blank.
fn has_fitting_rows(symbols: &[&str], side: usize, blank_rows: BlankRows) -> bool {
    blank_rows.is_none_or(|(blank, _)| {
        let written: Vec<_> =
            symbols.chunks(side).filter(|row| row.iter().any(|&it| it != blank)).collect();
        written.len() > 1 && written.iter().any(|row| row.contains(&blank))
    })
}

/// Beside zeros for blanks a space is likelier to be a slip, and with no frame so are a few spaces.
fn fits_cut(cut: Cut, puzzle: &Grid, symbols: &[&str]) -> bool {
    let are_all_spaces = || puzzle.blanks().all(|cell| symbols[cell.index()].is_empty());
    match cut {
        Cut::Pitch(_) => {
            are_all_spaces() && puzzle.blanks().count() > puzzle.size().side() && !has_clash(puzzle)
        }
        Cut::Boxes(_) => are_all_spaces(),
        _ => true,
    }
}

/// Whether the lines are 4×4 puzzles, and not the rows of a 16×16 or of four 4×4s side by side.
fn are_small_puzzles(columns: Columns<'_, '_>, rows: &[Place]) -> bool {
    let vote = |row: &Place| match columns.sheet.entry(row.0).and_then(Entry::grid) {
        Some(puzzle) if puzzle.filled().next().is_none() => 0,
        Some(puzzle) if columns.size == Size::SIXTEEN || !has_clash(puzzle) => 1,
        _ => -1,
    };
    columns.tokens(rows[0].0).len() >= Size::FOUR.area() && rows.iter().map(vote).sum::<i32>() > 0
}

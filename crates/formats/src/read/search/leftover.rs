//! What is made of lines that hold no grid as they stand: a puzzle broken over lines, or a flaw.

use std::ops::Range;

use ninefold_grid::{CellSet, Size};

use super::cut::{Cut, are_cells};
use super::sheet::{Found, LOOK_AHEAD, Shape, Sheet};
use super::{headings, labels, marks};
use crate::read::doubt::{has_clash, is_proper};
use crate::read::flaw::foreign_square;
use crate::read::symbols::{self, characters, commonest, is_cell, is_cell_symbol};
use crate::read::variant::{SAMURAI_ROWS, SAMURAI_SIDE};
use crate::read::{Entry, Flaw, Line, Variant};

/// One or two stray lines of figures, such as a date, are not an attempt at a grid.
const FEWEST_ROWS: usize = 3;
/// Two 16×16 grids side by side, with a label and a gap. Anything wider is a puzzle on one line.
const WIDEST: usize = 2 * Size::SIXTEEN.side() + 2;

/// The place of a line, and its symbols.
type Row<'a> = (usize, Vec<&'a str>);

/// A one-line puzzle that a mailer or an editor has broken up, from this line on.
pub(super) fn joined(sheet: &Sheet<'_>, at: usize, floor: usize) -> Option<Found> {
    let piece = |line: &'_ Line| {
        let text = line.content().trim_matches(symbols::is_separator);
        (!text.is_empty() && text.chars().all(is_cell_symbol)).then_some(text.len())
    };
    let width = piece(&sheet.lines[at]).filter(|_| sheet.layouts.has_lines)?;
    // Narrow pieces could be rows, so they must be all that there is.
    let is_wide = width > Size::SIXTEEN.side();
    if !is_wide && at > floor && piece(&sheet.lines[at - 1]).is_some() {
        return None;
    }
    let (mut whole, mut is_even) = (String::new(), true);
    for (end, line) in (at + 1..).zip(&sheet.lines[at..]) {
        let length = piece(line).filter(|_| whole.len() < Size::SIXTEEN.area())?;
        whole += line.content().trim_matches(symbols::is_separator);
        let is_last = is_wide || sheet.lines.get(end).and_then(piece).is_none();
        // As many lines as a board has rows are a grid with a slip in it, which joining would hide.
        if let Some(size) = Size::with_area(whole.len())
            .filter(|size| is_last && ![1, size.side()].contains(&(end - at)))
        {
            let entry = symbols::read(sheet.lines[at].number, size, &characters(&whole), false);
            let is_sure = is_even && length <= width && size >= Size::NINE;
            if entry.grid().is_some_and(|it| if is_sure { !has_clash(it) } else { is_proper(it) }) {
                return Some(Found::new(entry, Shape::Rows, at..end));
            }
        }
        is_even &= length == width;
    }
    None
}

/// Five grids that overlap, one of which might pass for a puzzle.
pub(super) fn samurai(sheet: &Sheet<'_>, at: usize) -> Option<Found> {
    let width = |at: usize| sheet.tokens(at, Cut::Characters).len();
    let is_drawn = |&at: &usize| !sheet.lines[at].is_rule() && width(at) > 0;
    let rows = (at..sheet.lines.len()).take(LOOK_AHEAD).filter(is_drawn).take(SAMURAI_SIDE);
    let rows: Vec<usize> =
        rows.zip(SAMURAI_ROWS).map_while(|(at, own)| (width(at) == own).then_some(at)).collect();
    let entry = Entry::new(sheet.lines[at].number, Err(Variant::Samurai.into()));
    rows.get(SAMURAI_SIDE - 1).map(|last| Found::new(entry, Shape::Rows, at..last + 1))
}

/// What is wrong with the rows that start these lines, if they are an attempt at a grid.
pub(super) fn flawed_grid(sheet: &Sheet<'_>, lines: Range<usize>) -> Option<Found> {
    let is_puzzle = |&at: &usize| sheet.entry(at).is_some_and(|entry| entry.puzzle.is_ok());
    // A broken 16×16 may start with a row or two that pass for 4×4 puzzles, but not with a box of them.
    if sheet.lines[lines.start].is_empty()
        || lines.clone().take(Size::SIXTEEN.box_rows()).all(|at| is_puzzle(&at))
    {
        return None;
    }
    let cuts = sheet.layouts.cuts.iter().filter(|cut| !cut.has_spaces_for_blanks());
    let usual =
        |rows: &[Row<'_>]| commonest(rows.iter().map(|row| row.1.len())).unwrap_or_default();
    let readings = cuts.rev().map(|&cut| (cut, rows(sheet, cut, lines.clone())));
    let (cut, mut rows) = readings.max_by_key(|(_, rows)| usual(rows).1)?;
    let span = lines.start..rows.last()?.0 + 1;
    let (width, _) = usual(&rows);
    // A heading such as `10.` is no row.
    rows.retain(|row| row.1.len() * 2 > width);
    if rows.iter().map(|row| row.0).filter(is_puzzle).count() * 2 >= rows.len() {
        return None;
    }
    let (rows, width) = bare(sheet, rows, width);
    let (first, found) = (rows.first().filter(|_| rows.len() >= FEWEST_ROWS)?.0, rows.len());
    let number = |at: usize| sheet.lines[at].number;
    let size = {
        // A row too short or too long for a 9×9 is likelier a slip than one of an 8×8 or a 10×10.
        let distance = |size: &Size| size.side().abs_diff(width) + size.side().abs_diff(found);
        let near =
            [Size::NINE].into_iter().chain(Size::ALL).filter(|it| it.side().abs_diff(width) <= 1);
        near.min_by_key(distance).unwrap_or(Size::NINE)
    };
    let (side, misfit) = (size.side(), rows.iter().position(|row| row.1.len() != size.side()));
    let is_meant = side == width && (side / 2 + 1..side * 2).contains(&found)
        || side.abs_diff(width).max(side.abs_diff(found)) <= 1;
    let cells: Vec<&str> = rows
        .iter()
        .flat_map(|row| (0..side).map(|at| row.1.get(at).copied().unwrap_or("")))
        .collect();
    let in_rows = |rows: Range<usize>| -> CellSet {
        size.cells().filter(|&it| rows.contains(&size.row_and_column(it).0)).collect()
    };
    let entry = match misfit {
        _ if side != width
            && found == width
            && usual(&rows).1 == found
            && found > Size::FOUR.side() =>
        {
            Entry::new(number(first), Err(foreign_square(width)))
        }
        _ if !is_meant && width == Size::FOUR.area() => return None,
        _ if !is_meant => {
            Entry::new(number(first), Err(Flaw::Shape { rows: found, columns: width }))
        }
        Some(row) => {
            let flaw = Flaw::RowLength { row: row + 1, found: rows[row].1.len(), size };
            symbols::drafted(number(rows[row].0), flaw, size, &cells, in_rows(row..row + 1))
        }
        None if found != side => symbols::drafted(
            number(first),
            Flaw::RowCount { found, size },
            size,
            &cells,
            in_rows(found.min(side - 1)..side),
        ),
        None => match symbols::read(number(first), size, &cells, false) {
            entry @ Entry { puzzle: Err(Flaw::Symbol { row, .. }), .. } => {
                Entry { line: number(rows[row - 1].0), ..entry }
            }
            _ => symbols::drafted(number(first), Flaw::Crowded, size, &cells, CellSet::EMPTY),
        },
    };
    Some(Found::new(entry, if cut == Cut::Marks { Shape::Marks } else { Shape::Rows }, span))
}

/// The lines of cells from the first on. They end at a gap, unless the rest is needed for one grid.
fn rows<'a>(sheet: &Sheet<'a>, cut: Cut, lines: Range<usize>) -> Vec<Row<'a>> {
    let (mut rows, mut before_gap) = (Vec::<Row<'a>>::new(), None);
    for at in lines.take(LOOK_AHEAD) {
        let (line, symbols): (_, Vec<&str>) =
            (&sheet.lines[at], sheet.tokens(at, cut).iter().map(|it| it.text).collect());
        let is_row =
            if cut == Cut::Marks { marks::are_marks(&symbols) } else { are_cells(&symbols) };
        if is_row
            && symbols.len() <= WIDEST
            && !line.is_rule()
            && !headings::is_total(line.content())
        {
            rows.push((at, symbols));
        } else if rows.is_empty() || line.content().contains(char::is_alphanumeric) {
            break;
        } else if line.is_empty() {
            before_gap = before_gap.or(Some(rows.len()));
        }
    }
    let width = commonest(rows.iter().map(|row| row.1.len())).map_or(0, |(width, _)| width);
    rows.truncate(
        before_gap
            .filter(|&first| first >= FEWEST_ROWS && rows.len() > width + 1)
            .unwrap_or(rows.len()),
    );
    rows
}

/// The rows without a header, labels, titles and empty margins, as far as those do not belong to a board.
fn bare<'a>(sheet: &Sheet<'_>, mut rows: Vec<Row<'a>>, mut width: usize) -> (Vec<Row<'a>>, usize) {
    let is_board = |count: usize| Size::with_side(count).is_some();
    if !is_board(rows.len()) && labels::is_column_header(sheet.lines[rows[0].0].content()) {
        rows.remove(0);
    }
    if !is_board(width) && labels::count_up(rows.iter().map(|row| row.1[0].to_owned())) {
        rows.iter_mut().for_each(|row| _ = row.1.remove(0));
        width -= 1;
    }
    let is_used = |rows: &[Row<'_>], at: usize| {
        rows.iter().any(|row| row.1.get(at).is_some_and(|it| !it.is_empty()))
    };
    let used = |rows: &[Row<'_>]| {
        let mut columns = (0..width).filter(|&at| is_used(rows, at));
        columns.next().map_or(0..0, |left| left..columns.next_back().unwrap_or(left) + 1)
    };
    // A puzzle leaves at most one column empty on each side. More are a margin.
    let is_filled = is_board(width) && used(&rows).len() + 2 >= width;
    if !is_filled || rows.len() != width {
        let has_cell = |row: &Row<'_>| row.1.iter().any(|it| !it.is_empty() && is_cell(it, width));
        rows.drain(..rows.iter().position(has_cell).unwrap_or(rows.len()));
        rows.truncate(rows.iter().rposition(has_cell).map_or(0, |last| last + 1));
        if !is_board(rows.len()) {
            rows.retain(has_cell);
        }
    }
    if is_filled && width.abs_diff(rows.len()) <= 1 {
        return (rows, width);
    }
    let used = used(&rows);
    for row in &mut rows {
        row.1 = row.1.iter().copied().take(used.end).skip(used.start).collect();
    }
    (rows, used.len())
}

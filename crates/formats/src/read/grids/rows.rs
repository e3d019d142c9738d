//! Grids with one symbol a cell.

use ninefold_grid::{Grid, Size};

use super::{Found, Shape, Text, frame, labels};
use crate::read::symbols::{commonest, grid_under_header, is_bar, nearest_size};
use crate::read::variant::foreign_square;
use crate::read::{Entry, Flaw, headings, row};

#[derive(Clone)]
struct Row<'a> {
    source: Text<'a>,
    symbols: Vec<&'a str>,
    follows_gap: bool,
    /// `,,,,,,,,` and `---------` can be a row of blanks or no row at all.
    is_doubtful: bool,
    /// `,,,n/a,,,,,` is taken for a title, unless the grid is short of a row without it.
    is_stray: bool,
}

/// A run of rows between lines of prose.
#[derive(Default)]
pub(super) struct Section<'a> {
    rows: Vec<Row<'a>>,
    follows_gap: bool,
    /// How many of the rows have each width that a board can have.
    counts: [usize; Size::SIXTEEN.side() + 1],
}

impl<'a> Section<'a> {
    /// Takes a line, unless it is prose.
    pub(super) fn take(&mut self, source: &Text<'a>) -> bool {
        if headings::is_total(source.text) {
            return false;
        }
        let (text, is_border) = (source.text, row::is_border(source.text));
        if is_border && self.is_empty_table_head() {
            self.rows.clear();
        }
        let symbols = row::symbols(text);
        let is_stray = symbols.is_none();
        // Text in the first column is a title, unless that would cut off the first rows of a grid.
        let is_in_a_grid = |fields: &Vec<&str>| {
            fields[0].is_empty() || matches!(self.counts.get(fields.len()), Some(1 | 2))
        };
        let Some(symbols) = symbols.or_else(|| row::stray_text(text).filter(is_in_a_grid)) else {
            self.follows_gap |= !is_border;
            return !text.contains(char::is_alphabetic);
        };
        let is_doubtful = is_stray || is_border || symbols.iter().all(|symbol| symbol.is_empty());
        if let Some(count) = self.counts.get_mut(symbols.len()) {
            *count += usize::from(!is_doubtful && !labels::is_column_header(text));
        }
        let follows_gap = std::mem::take(&mut self.follows_gap);
        self.rows.push(Row { source: *source, symbols, follows_gap, is_doubtful, is_stray });
        true
    }

    /// A Markdown table must have a head, so it is often left empty.
    fn is_empty_table_head(&self) -> bool {
        let [head] = &self.rows[..] else { return false };
        head.source.text.contains(is_bar) && head.symbols.concat().is_empty()
    }

    pub(super) fn is_at_a_break(&self) -> bool {
        self.follows_gap || self.rows.iter().rev().take(2).all(|row| row.is_doubtful)
    }

    pub(super) fn is_between_grids(&self, size: Size) -> bool {
        self.counts[size.side()].is_multiple_of(size.side())
    }

    pub(super) fn read(mut self) -> Vec<Found> {
        let cuts = changes_of_size(&self.rows);
        if !cuts.is_empty() {
            let mut parts: Vec<_> =
                cuts.iter().rev().map(|&cut| self.rows.split_off(cut)).collect();
            parts.push(self.rows);
            let read = |rows| Self { rows, ..Self::default() }.read();
            return parts.into_iter().rev().flat_map(read).collect();
        }
        self.drop_margin();
        let sure = filtered(&self.rows, |row| !row.is_doubtful);
        // One or two stray lines of figures, such as a date, are not an attempt at a grid.
        let width = commonest(sure.iter().map(|row| row.symbols.len()));
        let Some(width) = width.filter(|_| sure.len() > 2) else { return Vec::new() };
        if let Some(flaw) = foreign_shape(&sure, width) {
            return vec![found(&sure, 0, Err(flaw))];
        }
        read_grids(&self.rows, &sure, width)
    }

    /// Takes off the empty columns to the left of a spreadsheet's grid, if it overflows with them.
    fn drop_margin(&mut self) {
        let filled = |row: &Row<'_>| {
            let is_filled = |symbol: &&str| !symbol.is_empty();
            Some((
                row.symbols.iter().position(is_filled)?,
                row.symbols.iter().rposition(is_filled)?,
            ))
        };
        let sure = || self.rows.iter().filter(|row| !row.is_doubtful);
        let extents = sure().filter_map(filled);
        let Some((left, right)) = extents.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else {
            return;
        };
        let width = commonest(sure().map(|row| row.symbols.len())).unwrap_or(0);
        let count = sure().count();
        let is_exact = Size::with_side(right + 1 - left).is_some_and(|size| count <= size.side());
        if is_exact && Size::with_side(width).is_none() && Size::with_side(right + 1).is_none() {
            for row in self.rows.iter_mut().filter(|row| row.symbols.len() >= left) {
                row.symbols.drain(..left);
            }
        }
    }
}

/// The places where grids of another size than the commonest begin and end.
fn changes_of_size(rows: &[Row<'_>]) -> Vec<usize> {
    let width = |at: &usize| rows[*at].symbols.len();
    let sure: Vec<usize> = (0..rows.len()).filter(|&at| !rows[at].is_doubtful).collect();
    let usual = commonest(sure.iter().map(width));
    // One of its rows may be miswritten.
    let is_other_grid = |run: &[usize]| {
        let own = commonest(run.iter().map(width)).filter(|&own| Some(own) != usual);
        own.and_then(Size::with_side).is_some_and(|size| {
            run.iter().filter(|&at| width(at) == size.side()).count() + 1 >= size.side()
        })
    };
    let is_usual = |at: &usize| Some(width(at)) == usual;
    let runs: Vec<&[usize]> = sure.chunk_by(|one, next| is_usual(one) == is_usual(next)).collect();
    // A doubtful row between two grids goes with the one that is as wide.
    let cut = |pair: &[&[usize]]| {
        let (last, first) = (pair[0].last()?, pair[1].first()?);
        (last + 1..=*first).find(|at| width(at) == width(first))
    };
    runs.windows(2)
        .filter(|pair| pair.iter().any(|run| is_other_grid(run)))
        .filter_map(cut)
        .collect()
}

fn filtered<'a>(rows: &[Row<'a>], keep: impl Fn(&Row<'a>) -> bool) -> Vec<Row<'a>> {
    rows.iter().filter(|row| keep(row)).cloned().collect()
}

/// What the rows are, if they make a whole puzzle of a kind that we do not play.
fn foreign_shape(rows: &[Row<'_>], width: usize) -> Option<Flaw> {
    /// The widths of a samurai's rows, whose corners leave gaps.
    const SAMURAI_ROWS: [usize; 3] = [9, 18, 21];
    let widths = || rows.iter().map(|row| row.symbols.len());
    let is_padded = rows.iter().all(|row| row.symbols.last() == Some(&""));
    let is_square = rows.len() == width && widths().all(|other| other == width) && !is_padded;
    let is_samurai =
        widths().max() == Some(rows.len()) && widths().all(|width| SAMURAI_ROWS.contains(&width));
    let is_foreign = rows.len() > Size::FOUR.side() && Size::with_side(rows.len()).is_none();
    (is_foreign && (is_square || is_samurai)).then(|| foreign_square(rows.len()))
}

/// Takes the first reading of the doubtful lines that makes whole grids.
fn read_grids(rows: &[Row<'_>], sure: &[Row<'_>], width: usize) -> Vec<Found> {
    let size = size_for(width, sure);
    let fits = |row: &Row<'_>| row.symbols.len() == width;
    let has_dash_blanks = sure.iter().any(|row| row.symbols.contains(&"-"));
    let is_rule = |row: &Row<'_>| {
        !has_dash_blanks && row.symbols.iter().filter(|&&symbol| symbol == "-").count() * 2 > width
    };
    let with_strays = filtered(rows, |row| !row.is_doubtful || fits(row) && !is_rule(row));
    let with_doubtful = filtered(&with_strays, |row| !row.is_stray);
    let is_header = |row: &Row<'_>| labels::is_column_header(row.source.text);
    let headless = filtered(sure, |row| !is_header(row));
    let has_header = is_header(&sure[0]);
    let below_header = |rows: &'_ [Row<'_>]| usize::from(rows.first().is_some_and(is_header));
    let doubtful_within = trimmed(&with_doubtful, |row| !row.is_doubtful);
    // A full first row above a gap is far rarer than a header above an empty row.
    let is_headed_table = has_header
        && with_doubtful.len() == size.side() + 1
        && sure.iter().any(|row| row.symbols.contains(&""));
    let readings = [
        if is_headed_table { &with_doubtful[below_header(&with_doubtful)..] } else { &[] },
        sure,
        trimmed(sure, fits),
        &sure[below_header(sure)..],
        &headless,
        doubtful_within,
        &doubtful_within[below_header(doubtful_within)..],
        &with_doubtful,
        &with_strays,
    ];
    let is_whole = |rows: &&[Row<'_>]| !rows.is_empty() && rows.len().is_multiple_of(size.side());
    match readings.into_iter().find(is_whole) {
        Some(rows) => {
            let is_dropped = has_header && rows[0].source.index != sure[0].source.index;
            let header = if is_dropped { &sure[0].symbols[..] } else { &[] };
            rows.chunks(size.side()).map(|rows| read_grid(size, header, rows)).collect()
        }
        // Counting off rows would now shift every later grid, so only gaps can tell them apart.
        None if sure.len() > size.side() + 1 => {
            let grids = sure.chunk_by(|_, next| !next.follows_gap);
            grids.map(|rows| read_grid(size, &[], rows)).collect()
        }
        None => vec![read_grid(size, &[], sure)],
    }
}

/// Spreadsheets pad rows with empty fields, so a width that is no side is rounded down if it can be.
fn size_for(width: usize, rows: &[Row<'_>]) -> Size {
    let is_padded = |size: &Size| rows.iter().all(|row| cells_of(row, *size).is_some());
    Size::with_side(width)
        .or_else(|| Size::ALL.into_iter().rev().find(is_padded))
        .unwrap_or_else(|| nearest_size(width, Size::side))
}

/// The symbols of a row of the right length, less any padding at its end.
fn cells_of<'a, 'b>(row: &'b Row<'a>, size: Size) -> Option<&'b [&'a str]> {
    let (cells, padding) = row.symbols.split_at_checked(size.side())?;
    padding.iter().all(|symbol| symbol.is_empty()).then_some(cells)
}

/// The rows from the first that belongs to the last that does.
fn trimmed<'a, 'b>(rows: &'b [Row<'a>], belongs: impl Fn(&Row<'a>) -> bool) -> &'b [Row<'a>] {
    match (rows.iter().position(&belongs), rows.iter().rposition(&belongs)) {
        (Some(first), Some(last)) => &rows[first..=last],
        _ => rows,
    }
}

fn read_grid(size: Size, header: &[&str], rows: &[Row<'_>]) -> Found {
    if let Some(flaw) = foreign_shape(rows, rows.len()) {
        return found(rows, 0, Err(flaw));
    }
    let mut symbols = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let Some(cells) = cells_of(row, size) else {
            let flaw = Flaw::RowLength { row: index + 1, found: row.symbols.len(), size };
            return found(rows, index, Err(flaw));
        };
        symbols.extend(cells);
    }
    let puzzle = if rows.len() != size.side() {
        Err(Flaw::RowCount { found: rows.len(), size })
    } else if let Some(variant) = frame::variant(size, rows.iter().map(|row| row.source.text)) {
        Err(variant.into())
    } else {
        grid_under_header(size, header, &symbols)
    };
    let at = if let Err(Flaw::Symbol { row, .. }) = puzzle { row - 1 } else { 0 };
    found(rows, at, puzzle)
}

fn found(rows: &[Row<'_>], at: usize, puzzle: Result<Grid, Flaw>) -> Found {
    let entry = Entry::new(rows[at].source.number, puzzle);
    Found::new(entry, Shape::Rows, &rows[0].source, &rows[rows.len() - 1].source)
}

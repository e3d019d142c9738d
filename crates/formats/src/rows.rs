//! Puzzles written one row a line, with any frame, titles and gaps around them.

use ninefold_grid::Size;

use crate::lines::Line;
use crate::symbols::{grid_of, nearest_size, uncommented};
use crate::{Entry, Flaw, row};

#[derive(Clone)]
struct Row<'a> {
    line: usize,
    symbols: Vec<&'a str>,
    follows_gap: bool,
    /// `,,,,,,,,` and `---------` can be a row of blanks or no row at all.
    is_doubtful: bool,
    /// `,,,n/a,,,,,` is taken for a title, unless the grid is short of a row without it.
    is_stray: bool,
}

/// Reads every grid in a document.
pub(crate) fn read(lines: &[Line]) -> Vec<Entry> {
    sections(lines).iter().flat_map(|rows| read_section(rows)).collect()
}

/// The runs of rows between lines of prose.
fn sections(lines: &[Line]) -> Vec<Vec<Row<'_>>> {
    let mut sections = Vec::new();
    let mut rows = Vec::new();
    let mut follows_gap = false;
    for line in lines {
        let text = uncommented(&line.text);
        let is_border = row::is_border(text);
        let symbols = row::symbols(text);
        let is_stray = symbols.is_none();
        match symbols.or_else(|| row::stray_text(text)) {
            Some(symbols) => {
                let is_doubtful =
                    is_stray || is_border || symbols.iter().all(|symbol| symbol.is_empty());
                rows.push(Row { line: line.number, symbols, follows_gap, is_doubtful, is_stray });
                follows_gap = false;
            }
            None if text.contains(char::is_alphabetic) => sections.push(std::mem::take(&mut rows)),
            None => follows_gap |= !is_border,
        }
    }
    sections.push(rows);
    sections
}

fn read_section(rows: &[Row<'_>]) -> Vec<Entry> {
    let sure: Vec<Row<'_>> = rows.iter().filter(|row| !row.is_doubtful).cloned().collect();
    // One or two stray lines of figures, such as a date, are not an attempt at a grid.
    let Some(width) = usual_width(&sure).filter(|_| sure.len() > 2) else { return Vec::new() };
    let size = size_for(width, &sure);
    let fits = |row: &Row<'_>| row.symbols.len() == width;
    let with_strays: Vec<Row<'_>> =
        rows.iter().filter(|row| !row.is_doubtful || fits(row)).cloned().collect();
    let with_doubtful: Vec<Row<'_>> =
        with_strays.iter().filter(|row| !row.is_stray).cloned().collect();
    let readings = [
        &sure[..],
        trimmed(&sure, fits),
        trimmed(&with_doubtful, |row| !row.is_doubtful),
        &with_doubtful,
        &with_strays,
    ];
    match readings.into_iter().find(|rows| rows.len() % size.side() == 0) {
        Some(rows) => rows.chunks(size.side()).map(|rows| read_grid(size, rows)).collect(),
        // Counting off rows would now shift every later grid, so only gaps can tell them apart.
        None if sure.len() > size.side() + 1 => {
            sure.chunk_by(|_, next| !next.follows_gap).map(|rows| read_grid(size, rows)).collect()
        }
        None => vec![read_grid(size, &sure)],
    }
}

fn usual_width(rows: &[Row<'_>]) -> Option<usize> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.symbols.len()).collect();
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|run| run.len()).map(|run| run[0])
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

fn read_grid(size: Size, rows: &[Row<'_>]) -> Entry {
    let mut symbols = Vec::new();
    for (number, row) in (1..).zip(rows) {
        let Some(cells) = cells_of(row, size) else {
            let flaw = Flaw::RowLength { row: number, found: row.symbols.len(), size };
            return Entry::new(row.line, Err(flaw));
        };
        symbols.extend(cells);
    }
    let puzzle = if rows.len() == size.side() {
        grid_of(size, &symbols)
    } else {
        Err(Flaw::RowCount { found: rows.len(), size })
    };
    let row = if let Err(Flaw::Symbol { row, .. }) = puzzle { row - 1 } else { 0 };
    Entry::new(rows[row].line, puzzle)
}

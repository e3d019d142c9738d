//! What the lines above and below a block say about where it ends.

use ninefold_grid::Grid;

use super::columns::{Columns, Place, Row};
use super::cut::Cut;
use super::labels;
use super::sheet::LOOK_AHEAD;
use crate::read::doubt::{has_clash, is_proper};
use crate::read::symbols;

pub(super) fn touches_cells(columns: Columns<'_, '_>, rows: &[Place]) -> bool {
    let ((top, offset), (bottom, _)) = (rows[0], rows[rows.len() - 1]);
    let beside =
        top.checked_sub(1).into_iter().chain((bottom + 1..columns.sheet.lines.len()).next());
    beside.map(|at| columns.row((at, offset))).any(|row| matches!(row, Row::Cells(_)))
}

/// How many rows above and below make no whole grid. With more than `most`, it is part of something taller.
pub(super) fn spare_rows(
    columns: Columns<'_, '_>,
    rows: &[Place],
    gaps: u32,
    puzzle: &Grid,
    symbols: &[&str],
    most: usize,
) -> Option<usize> {
    let (size, lines) = (columns.size, columns.sheet.lines);
    let is_known =
        |it: &str| symbols.contains(&it) || columns.is_cell(it) && !is_full_stop(it, symbols);
    let is_header = |row: Place| {
        !columns.symbols(row).any(str::is_empty) && labels::is_column_header(lines[row.0].content())
    };
    // The rows that lie in a direction, and the doubtful lines that may be rows among them.
    let count_rows = |places: &mut dyn Iterator<Item = usize>, offset: usize, most: usize| {
        let (mut count, mut doubtful) = (0, 0);
        for (seen, at) in places.enumerate() {
            let is_between_grids = count % size.side() == 0;
            match columns.row((at, offset)) {
                _ if seen == LOOK_AHEAD || count > most => return None,
                Row::Cells(_) if is_between_grids && is_header((at, offset)) => break,
                Row::Cells(own) if own == offset && columns.symbols((at, own)).all(is_known) => {
                    count += 1
                }
                Row::Doubtful("") if gaps == 0 && is_between_grids => break,
                Row::Doubtful(_) => doubtful += 1,
                Row::Rule => {}
                Row::Title | Row::Gap if gaps != 0 => {}
                _ => break,
            }
        }
        Some((count, doubtful))
    };
    let every = |step: usize| (step..size.side()).step_by(step).map(|row| 1 << row).sum();
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    let ends_at_gap = || lines.get(last.0 + 1).is_some_and(|line| line.text.is_empty());
    let is_regular =
        [0, every(1), every(size.box_rows())].contains(&gaps) || ends_at_gap() && is_proper(puzzle);
    let above = count_rows(&mut (columns.floor..first.0).rev(), first.1, most)?.0;
    let below = match count_rows(&mut (last.0 + 1..lines.len()), last.1, LOOK_AHEAD) {
        Some((below, doubtful)) if is_regular => {
            (below..=below + doubtful).map(|it| it % size.side()).min()?
        }
        Some((below, _)) => below,
        // Far from its end, a run of grids that has lost a row shows it by clashes.
        None => (is_regular && !has_clash(puzzle)).then_some(0)?,
    };
    let heading = usize::from(may_open_with_heading(columns, rows, symbols));
    Some(above + below + heading).filter(|&spare| spare <= most)
}

/// Whether the first row is written unlike the rest, as `132.` is above rows with spaces or other blanks.
fn may_open_with_heading(columns: Columns<'_, '_>, rows: &[Place], symbols: &[&str]) -> bool {
    let (first, last, lines) = (rows[0], rows[rows.len() - 1], columns.sheet.lines);
    let (top, rest) = symbols.split_at(rows.len());
    let is_spaced = |row: &Place| lines[row.0].content().trim().contains(symbols::is_separator);
    // Where dashes are blanks, a line of them may be the row that the heading stands in for.
    let is_dashes = |at: usize| columns.row((at, last.1)) == Row::Doubtful("-");
    let has_dashes = || (first.0..lines.len().min(last.0 + 3)).any(is_dashes);
    columns.cut == Cut::Characters && !is_spaced(&first) && rows[1..].iter().all(is_spaced)
        || top.iter().any(|it| is_full_stop(it, rest))
        || rest.contains(&"-") && !top.contains(&"-") && has_dashes()
}

/// A dot is no blank among cells that have another.
fn is_full_stop(symbol: &str, cells: &[&str]) -> bool {
    let is_blank = |&cell: &&str| symbols::is_blank(cell) || cell == "0";
    symbol == "." && !cells.contains(&".") && cells.iter().any(is_blank)
}

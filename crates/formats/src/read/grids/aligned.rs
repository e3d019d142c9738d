//! Grids whose blanks are spaces, so that only its place on the line tells a digit's column.

use ninefold_grid::Size;

use super::{Found, Shape, Text};
use crate::read::symbols::{grid_of, is_bar, is_blank_mark, is_cell_symbol};
use crate::read::{Entry, row};

/// The grid that starts on the first line, if one does.
pub(super) fn read(texts: &[Text<'_>]) -> Option<Found> {
    let first = texts.first().filter(|first| is_row(first.text))?;
    let bars = bars_of(first.text);
    let rows =
        texts.iter().take(Size::SIXTEEN.side() * 2 + 2).filter(|it| !row::is_border(it.text));
    let rows: Vec<&Text<'_>> =
        rows.take_while(|it| is_row(it.text) && bars_of(it.text) == bars).collect();
    let size = Size::with_side(rows.len())?;
    if !rows.iter().any(|row| row.text.contains(' ')) {
        return None;
    }
    let width = rows.iter().map(|row| row.text.chars().count()).max()?;
    let mut symbols = Vec::new();
    for row in &rows {
        for (start, length, cells) in parts(size, &bars, width)? {
            symbols.extend(cells_of(row.text, start, length, cells)?);
        }
    }
    let count = |symbol: &str| symbols.iter().filter(|&&other| other == symbol).count();
    // With no frame and few gaps, or with blanks of another kind, a gap is likelier to be a slip.
    let fewest_blanks = if bars.is_empty() { size.side() + 1 } else { 1 };
    let has_zero_blanks = count("0") > size.side() || count("0") > 0 && size <= Size::NINE;
    let words = rows.iter().flat_map(|row| row.text.split(|c| c == ' ' || is_bar(c)));
    let is_all_read = words.map(str::len).sum::<usize>() == symbols.concat().len();
    if !(fewest_blanks..size.area()).contains(&count("")) || has_zero_blanks || !is_all_read {
        return None;
    }
    let puzzle = grid_of(size, &symbols).ok()?;
    Some(Found::new(Entry::new(first.number, Ok(puzzle)), Shape::Rows, first, rows.last()?))
}

fn is_row(text: &str) -> bool {
    let is_allowed = |c: char| c == ' ' || is_bar(c) || is_cell_symbol(c) && !is_blank_mark(c);
    !text.is_empty() && text.chars().all(is_allowed)
}

fn bars_of(text: &str) -> Vec<usize> {
    text.chars().enumerate().filter(|&(_, c)| is_bar(c)).map(|(at, _)| at).collect()
}

/// Where each box of a row starts, how long it is, and how many cells it has. With no frame, the
/// whole row is one part, and it must be just long enough for its cells.
fn parts(size: Size, bars: &[usize], width: usize) -> Option<Vec<(usize, usize, usize)>> {
    let (side, boxes) = (size.side(), size.side() / size.box_columns());
    if bars.is_empty() {
        return [side, side * 2 - 1, side * 2].contains(&width).then(|| vec![(0, width, side)]);
    }
    let length = bars.get(1).map_or(bars[0], |next| next - bars[0] - 1);
    let part = |start: usize| (start, length, size.box_columns());
    let after_bars = bars.iter().map(|&bar| part(bar + 1));
    if length < size.box_columns() || bars.windows(2).any(|pair| pair[1] - pair[0] != length + 1) {
        None
    } else if bars.len() == boxes + 1 {
        Some(after_bars.take(boxes).collect())
    } else if bars.len() == boxes - 1 {
        // A row that has no outer bar may lack the space after one as well.
        let first = (bars[0].saturating_sub(length), length.min(bars[0]), size.box_columns());
        Some([first].into_iter().chain(after_bars).collect())
    } else {
        None
    }
}

/// Shares a part of a line out evenly among its cells.
fn cells_of(text: &str, start: usize, length: usize, count: usize) -> Option<Vec<&str>> {
    let offset = |place| text.char_indices().nth(place).map_or(text.len(), |(at, _)| at);
    let mut rest = &text[offset(start)..offset(start + length)];
    let (mut cells, mut place) = (vec![""; count], 0);
    while let Some(gap) = rest.find(|c| c != ' ') {
        // Where there is room for it, a number may have two figures. It is in the cell where it ends.
        let word = rest[gap..].split(' ').next()?;
        let symbol = if length >= count * 3 { word } else { word.get(..1)? };
        place += gap + symbol.len();
        *cells.get_mut((place - 1) * count / length).filter(|cell| cell.is_empty())? = symbol;
        rest = &rest[gap + symbol.len()..];
    }
    Some(cells)
}

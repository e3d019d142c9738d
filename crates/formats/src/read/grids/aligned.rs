//! Grids whose blanks are spaces, so that only its place on the line tells a digit's column.

use ninefold_grid::Size;

use super::{Found, Shape, Text};
use crate::read::symbols::{characters, grid_of, is_bar, is_blank_mark, is_cell_symbol};
use crate::read::{Entry, row};

/// The grid that starts on the first line, if one does.
pub(super) fn read(texts: &[Text<'_>]) -> Option<Found> {
    let first = texts.first().filter(|first| is_row(first.text))?;
    let bars = bars_of(first.text);
    let rows = texts.iter().take(Size::SIXTEEN.side() * 2 + 2).filter(|it| !row::is_border(it.text));
    let rows: Vec<&Text<'_>> =
        rows.take_while(|it| is_row(it.text) && bars_of(it.text) == bars).collect();
    let size = Size::with_side(rows.len())?;
    let width = rows.iter().map(|row| row.text.chars().count()).max()?;
    let mut symbols = Vec::new();
    for row in &rows {
        for (start, length, cells) in parts(size, &bars, width)? {
            symbols.extend(cells_of(row.text, start, length, cells)?);
        }
    }
    let count = |symbol: &str| symbols.iter().filter(|&&other| other == symbol).count();
    // With fewer blanks, or with blanks of another kind, a gap is likelier to be a slip.
    let has_zero_blanks = count("0") > size.side() || count("0") > 0 && size <= Size::NINE;
    let digits = rows.iter().flat_map(|row| row.text.split(|c| c == ' ' || is_bar(c)));
    let is_all_read = digits.map(str::len).sum::<usize>() == symbols.concat().len();
    let puzzle = (count("") > size.side() && count("") < size.area() && !has_zero_blanks && is_all_read)
        .then(|| grid_of(size, &symbols).ok())??;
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
    let part: Vec<(usize, &str)> = text.char_indices().map(|(at, _)| at).zip(characters(text)).skip(start).take(length).collect();
    let mut cells = vec![""; count];
    for (place, &(at, symbol)) in part.iter().enumerate().filter(|(_, (_, symbol))| *symbol != " ") {
        let is_joined = |other: Option<&(usize, &str)>| {
            length >= count * 3 && other.is_some_and(|(_, symbol)| *symbol != " ")
        };
        // A number of two figures is in the cell where it ends.
        if is_joined(part.get(place + 1)) {
            continue;
        }
        let from = place.checked_sub(1).map(|before| &part[before]).filter(|it| is_joined(Some(it)));
        let cell = cells.get_mut(place * count / length).filter(|cell| cell.is_empty())?;
        *cell = &text[from.map_or(at, |&(at, _)| at)..at + symbol.len()];
    }
    Some(cells)
}

//! A collection whose lines a mailer or an editor has broken, all at one width.

use ninefold_grid::{Grid, Size};

use super::Entry;
use super::lines::Line;
use super::symbols::{each_character, grid_of, is_cell_symbol, uncommented};

/// Narrower lines could be the rows of a grid.
const NARROWEST: usize = 2 * Size::SIXTEEN.side();

/// Part of a puzzle, and the number of its line.
type Piece<'a> = (&'a str, usize);

/// The puzzles, if every line below the titles is a piece of one.
pub(super) fn read(lines: &[Line]) -> Option<Vec<Entry>> {
    let pieces: Vec<Piece<'_>> = (lines.iter())
        .map(|line| (uncommented(&line.text).trim(), line.number))
        .filter(|(text, _)| !text.is_empty())
        .skip_while(|(text, _)| !text.chars().all(is_cell_symbol))
        .collect();
    let width = pieces.first().map(|(text, _)| text.len()).filter(|&width| width >= NARROWEST)?;
    Size::ALL.into_iter().filter(|size| size.area() > width).find_map(|size| {
        let entry =
            |pieces: &[Piece<'_>]| Some(Entry::new(pieces[0].1, Ok(joined(size, width, pieces)?)));
        pieces.chunks(size.area().div_ceil(width)).map(entry).collect()
    })
}

fn joined(size: Size, width: usize, pieces: &[Piece<'_>]) -> Option<Grid> {
    let (_, full) = pieces.split_last()?;
    let line: String = pieces.iter().map(|&(text, _)| text).collect();
    let cells = each_character(&line);
    if cells.len() != size.area() || full.iter().any(|(text, _)| text.len() != width) {
        return None;
    }
    // Puzzles that were cut short can add up to a larger one, but its digits would clash.
    grid_of(size, &cells).ok().filter(|puzzle| puzzle.conflicts().next().is_none())
}

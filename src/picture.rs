//! Takes the puzzle from a picture, and says which of its cells to check.

use std::fmt::Display;

use ninefold_formats::Progress;
use ninefold_grid::Grid;
use ninefold_picture::{Image, Reading};
use ninefold_solve::Watch;

use crate::status::{Failure, complain};

/// Its givens, and any entries and notes.
pub(crate) fn read(name: &str, bytes: &[u8]) -> Result<(Grid, Option<Progress>), Failure> {
    let failure = |why: &dyn Display| Failure::Said(format!("{name}: {why}"));
    let reading = Image::decode(bytes).map_err(|why| failure(&why))?.read(None, &Watch::default());
    let Reading { givens, digits, notes, doubtful, repaired, has_clues, .. } =
        reading.ok_or_else(|| failure(&"no Sudoku was found in the picture"))?;
    if has_clues {
        complain(&format!("{name}: its cages, lines or dots were not read"));
    }
    let size = givens.size();
    for (cells, what) in [(repaired, "changed to give one solution"), (doubtful, "hard to read")] {
        let told = cells.iter().map(|cell| {
            let (row, column) = size.row_and_column(cell);
            let content = match (givens[cell], digits[cell]) {
                (Some(given), _) => given.symbol().to_string(),
                (None, Some(entry)) => format!("entry {}", entry.symbol()),
                (None, None) => "blank".to_owned(),
            };
            format!("r{}c{} ({content})", row + 1, column + 1)
        });
        if !cells.is_empty() {
            complain(&format!("{name}: {what}: {}", Vec::from_iter(told).join(", ")));
        }
    }
    let is_played = digits != givens || notes.iter().any(|it| !it.is_empty());
    let progress = is_played.then_some(Progress { digits, notes, elapsed: None });
    Ok((givens, progress))
}

//! Takes the puzzle from a picture, and says which of its cells to check.

use ninefold_formats::Progress;
use ninefold_grid::Grid;
use ninefold_picture::{Picture, Reading};
use ninefold_solve::Watch;

use crate::status::{Failure, complain};

/// Its givens, and any entries and notes.
pub(crate) fn read(name: &str, bytes: &[u8]) -> Result<(Grid, Option<Progress>), Failure> {
    let reading = Picture::decode(bytes).and_then(|picture| picture.read(&Watch::default()));
    let Reading { givens, digits, notes, doubtful, repaired } =
        reading.map_err(|why| Failure::Said(format!("{name}: {why}")))?;
    let size = givens.size();
    for (cells, what) in [(repaired, "changed to give one solution"), (doubtful, "hard to read")] {
        let told = cells.iter().map(|cell| {
            let (row, column) = size.row_and_column(cell);
            let content = digits[cell].map_or("blank".to_owned(), |it| it.symbol().to_string());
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

//! The save of GNOME Sudoku, which lists the cells that hold anything.

use std::time::Duration;

use ninefold_grid::{DigitSet, Grid, Size};
use serde::Deserialize;

use crate::read::Flaw;
use crate::read::entry::Played;

const FORMAT: &str = "GNOME Sudoku";
const SIZE: Size = Size::NINE;

#[derive(Deserialize)]
struct Save {
    /// In seconds, and negative if the game was not timed.
    time_elapsed: Option<f64>,
    cells: Vec<SavedCell>,
}

#[derive(Deserialize)]
struct SavedCell {
    /// The row and the column, from 0.
    position: [usize; 2],
    value: u8,
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<u8>,
}

/// Whether an object with these `cells` is meant as a save.
pub(super) fn is_save(cells: &str) -> bool {
    cells.contains("\"position\"") && cells.contains("\"fixed\"")
}

pub(super) fn read(json: &str) -> Result<Played, Flaw> {
    let save: Save = serde_json::from_str(json).map_err(|_| Flaw::Damaged(FORMAT))?;
    let mut played = Played::from(Grid::empty(SIZE));
    for SavedCell { position: position @ [row, column], value, fixed, earmarks } in save.cells {
        let cell =
            SIZE.cell(row, column).ok_or_else(|| Flaw::value(&format!("{position:?}"), FORMAT))?;
        let digit = |value: u8| {
            SIZE.digit(value).ok_or_else(|| Flaw::symbol(&value.to_string(), SIZE, cell))
        };
        let content = (value != 0).then(|| digit(value)).transpose()?;
        if fixed {
            played.give(cell, content);
        } else {
            played.enter(cell, content);
        }
        *played.notes(cell) = earmarks.into_iter().map(digit).collect::<Result<DigitSet, _>>()?;
    }
    played.progress.elapsed = save.time_elapsed.and_then(|it| Duration::try_from_secs_f64(it).ok());
    Ok(played)
}

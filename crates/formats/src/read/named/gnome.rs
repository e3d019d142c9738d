//! The save of GNOME Sudoku, which lists the cells that hold anything, and the code that it copies.

use std::time::Duration;

use ninefold_grid::{DigitSet, Grid, Size};
use serde::Deserialize;

use crate::read::documents::json::has_members;
use crate::read::doubt::has_clash;
use crate::read::{Entry, Flaw, Line, Played, ReadError, Search};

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

pub(crate) fn is_save(document: &str) -> bool {
    document.contains("\"position\"")
        && document.contains("\"fixed\"")
        && has_members(document, &["cells"])
}

pub(crate) fn read_save(document: &str, search: &mut Search) -> Result<(), ReadError> {
    search.add(Entry::game(1, game(document)))
}

fn game(json: &str) -> Result<Played, Flaw> {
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

/// A code is `#`, how often each digit is given, then where. Any comment starts so, so it must be flawless.
pub(crate) fn read_code(line: &Line) -> Option<Entry> {
    /// The nine counts take five characters.
    const COUNT_PAIRS: usize = 5;
    let pairs: Vec<[usize; 2]> =
        line.original().trim().strip_prefix('#')?.bytes().map(pair).collect::<Option<_>>()?;
    let (counts, places) = pairs.split_at_checked(COUNT_PAIRS)?;
    let counts = counts.as_flattened();
    if places.is_empty() || counts.iter().sum::<usize>() != places.len() {
        return None;
    }
    let digits = (SIZE.digits().iter().zip(counts))
        .flat_map(|(digit, &count)| std::iter::repeat_n(digit, count));
    let mut grid = Grid::empty(SIZE);
    for (digit, &[row, column]) in digits.zip(places) {
        grid[SIZE.cell(row, column)?] = Some(digit);
    }
    (grid.filled().count() == places.len() && !has_clash(&grid))
        .then(|| Entry::new(line.number, Ok(grid)))
}

/// Each character holds two numbers in base 9, the low one first.
fn pair(byte: u8) -> Option<[usize; 2]> {
    let rank = usize::from(byte.checked_sub(b'!')?);
    Some([rank % SIZE.side(), rank / SIZE.side()])
}

//! Tells another puzzle from the solution or a later state of an earlier one.

use ninefold_grid::Grid;

use super::{Found, Shape, marks};
use crate::read::entry::Played;
use crate::read::variant::is_region_map;
use crate::read::{Entry, Flaw, Variant};

/// How many puzzles may stand between one and its solution, as they do in a booklet.
const REACH: usize = 200;

pub(super) fn merge(all: Vec<Found>) -> Vec<Entry> {
    let mut kept: Vec<Found> = Vec::new();
    let mut all = all.into_iter().peekable();
    while let Some(found) = all.next() {
        if found.shape != Shape::State && is_an_answer(&found.entry, &kept) {
            continue;
        }
        let merged = kept.last().and_then(|last| merged(last, &found, all.peek()));
        match (kept.last_mut(), merged) {
            (Some(last), Some(entry)) => {
                let title = last.entry.title.take().or(found.entry.title);
                last.entry = Entry { title, ..entry };
                if found.shape == Shape::Marks {
                    last.shape = Shape::Marks;
                }
            }
            // A section means nothing without its puzzle.
            (Some(last), None) if found.is_section() && last.entry.puzzle.is_err() => {}
            (_, None) if found.shape == Shape::Notes => {}
            _ => kept.push(found),
        }
    }
    kept.into_iter().map(|found| found.entry).collect()
}

fn is_an_answer(entry: &Entry, earlier: &[Found]) -> bool {
    let mut puzzles = earlier.iter().rev().take(REACH).flat_map(|found| &found.entry.puzzle);
    entry.puzzle.as_ref().is_ok_and(Grid::is_solved) && puzzles.any(|puzzle| entry.answers(puzzle))
}

/// The one entry that two grids in a row make, if they belong together.
fn merged(earlier: &Found, later: &Found, next: Option<&Found>) -> Option<Entry> {
    let (line, puzzle) = (earlier.entry.line, earlier.entry.puzzle.as_ref().ok()?);
    let Ok(grid) = &later.entry.puzzle else {
        return later.is_section().then(|| later.entry.clone());
    };
    let (before, after) = (earlier.entry.played()?, later.entry.played()?);
    let leads_to_marks = next.is_some_and(|next| {
        next.shape == Shape::Marks && next.entry.puzzle.as_ref().is_ok_and(|it| extends(it, grid))
    });
    Some(match (earlier.shape, later.shape) {
        _ if grid.size() != puzzle.size() => return None,
        (_, Shape::State) => match with_digits(before, grid) {
            Ok(played) => Entry::game(line, Ok(played)),
            Err(flaw) => Entry::new(later.entry.line, Err(flaw)),
        },
        (_, Shape::Notes) => {
            let mut played = before;
            played.progress.notes = after.progress.notes;
            Entry::game(line, Ok(played))
        }
        (Shape::Marks, Shape::Marks) => return None,
        (_, Shape::Marks) if extends(&after.progress.digits, &before.progress.digits) => {
            Entry::position(line, Ok(marks::laid_over(before, &after.progress)))
        }
        (Shape::Marks, Shape::Line) if extends(&before.progress.digits, grid) => {
            Entry::position(line, Ok(marks::laid_over(after, &before.progress)))
        }
        (Shape::Rows, Shape::Rows) if leads_to_marks && extends(grid, puzzle) => {
            Entry::game(line, with_digits(before, grid))
        }
        (Shape::Line, Shape::Rows) | (Shape::Rows, Shape::Line) if grid == puzzle => {
            if later.entry.progress.is_some() { later.entry.clone() } else { earlier.entry.clone() }
        }
        _ if is_region_map(grid.digits()) => {
            Entry::new(later.entry.line, Err(Variant::Jigsaw.into()))
        }
        _ if earlier.entry.answers(grid) => later.entry.clone(),
        _ => return None,
    })
}

/// Whether a grid keeps every digit of a puzzle. An empty board is nobody's earlier state.
fn extends(grid: &Grid, puzzle: &Grid) -> bool {
    grid.size() == puzzle.size()
        && puzzle.filled().next().is_some()
        && puzzle.filled().all(|(cell, digit)| grid[cell] == Some(digit))
}

fn with_digits(mut played: Played, digits: &Grid) -> Result<Played, Flaw> {
    let is_changed = |&(cell, given): &(_, _)| digits[cell].is_some_and(|digit| digit != given);
    if let Some((cell, _)) = played.givens.filled().find(is_changed) {
        let (row, column) = digits.size().row_and_column(cell);
        return Err(Flaw::ChangedGiven { row: row + 1, column: column + 1 });
    }
    digits.filled().for_each(|(cell, digit)| played.enter(cell, Some(digit)));
    Ok(played)
}

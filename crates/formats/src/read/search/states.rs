//! Tells another puzzle from the solution or a later state of an earlier one.

use std::collections::VecDeque;

use ninefold_grid::{ClassicRules, Grid};

use super::sheet::{Found, Shape};
use super::{headings, marks};
use crate::read::named::killer::jigsaw;
use crate::read::variant::is_region_map;
use crate::read::{Entry, Flaw, Played};

/// How many puzzles may stand between one and its solution, as they do in a booklet.
const REACH: usize = 200;

/// Holds each grid back until the next two have shown whether they add to it.
#[derive(Default)]
pub(super) struct States {
    pub(super) ready: VecDeque<Entry>,
    pub(super) has_released: bool,
    has_flaw: bool,
    recent: VecDeque<Grid>,
    held: Option<Found>,
    next: Option<Found>,
}

impl States {
    pub(super) fn push(&mut self, found: Found) {
        if let Some(found) = self.next.replace(found) {
            self.join(found);
        }
    }

    pub(super) fn flush(&mut self) {
        if let Some(found) = self.next.take() {
            self.join(found);
        }
        self.replace_held(None);
    }

    pub(super) fn release(&mut self, entry: Entry) {
        self.has_released = true;
        self.ready.push_back(entry);
    }

    fn join(&mut self, found: Found) {
        let held = self.held.iter().flat_map(|held| held.entry.grid());
        let is_full = found.entry.grid().is_some_and(|it| it.blanks().count() <= it.size().side());
        if is_full
            && found.shape != Shape::State
            && held.chain(self.recent.iter().rev()).any(|it| found.entry.answers(it))
        {
            return;
        }
        let merged = self.held.as_ref().and_then(|held| merged(held, &found, self.next.as_ref()));
        match (&mut self.held, merged) {
            (Some(held), Some(entry)) => {
                // A mask says that the puzzle is another, even where it cannot say which.
                if [&*held, &found].iter().any(|it| it.entry.grid().is_some_and(is_mask)) {
                    held.unread = usize::MAX;
                }
                held.entry =
                    Entry { title: held.entry.title.take().or(found.entry.title), ..entry };
                if found.shape == Shape::Marks {
                    held.shape = Shape::Marks;
                }
            }
            // A section means nothing without its puzzle.
            (Some(held), None) if found.shape == Shape::State && held.entry.puzzle.is_err() => {}
            (_, None) if found.shape == Shape::Notes => {}
            _ => self.replace_held(Some(found)),
        }
    }

    /// A finished grid is no puzzle if something that could not be read may be its puzzle.
    fn replace_held(&mut self, found: Option<Found>) {
        self.has_flaw |= found.as_ref().is_some_and(|it| it.entry.puzzle.is_err());
        let Some(Found { mut entry, unread, .. }) = std::mem::replace(&mut self.held, found) else {
            return;
        };
        match entry.grid() {
            Some(grid) if !grid.is_solved() => {
                self.recent.push_back(grid.clone());
                self.recent.drain(..self.recent.len().saturating_sub(REACH));
            }
            Some(grid) if self.has_flaw || unread >= headings::fewest_givens(grid.size()) => {
                entry = Entry::new(entry.line, Err(Flaw::OnlySolution));
            }
            _ => {}
        }
        self.release(entry);
    }
}

/// The one entry that two grids in a row make, if they belong together.
fn merged(earlier: &Found, later: &Found, next: Option<&Found>) -> Option<Entry> {
    let (line, puzzle) = (earlier.entry.line, earlier.entry.grid()?);
    let Some(grid) = later.entry.grid() else {
        return matches!(later.shape, Shape::State | Shape::Notes).then(|| later.entry.clone());
    };
    let (before, after) = (earlier.entry.played()?, later.entry.played()?);
    let leads_to_marks = next.is_some_and(|next| {
        next.shape == Shape::Marks && next.entry.grid().is_some_and(|it| extends(it, grid))
    });
    let is_one_game = earlier.record != 0 && earlier.record == later.record;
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
        _ if is_region_map(grid.digits()) => Entry::of(line, jigsaw(puzzle.clone(), grid.digits())),
        _ if earlier.entry.answers(grid) => later.entry.clone(),
        _ if is_mask(grid) && !is_mask(puzzle) => masked(&earlier.entry, puzzle, grid),
        _ if is_mask(puzzle) && !is_mask(grid) => masked(&later.entry, grid, puzzle),
        // One object that holds a game has its givens, and the board as it was left.
        _ if is_one_game && extends(grid, puzzle) => Entry::game(line, with_digits(before, grid)),
        _ if is_one_game && extends(puzzle, grid) => Entry::game(line, with_digits(after, puzzle)),
        _ => return None,
    })
}

/// Whether a grid is only ones and zeros, which say of each cell whether it is given.
fn is_mask(grid: &Grid) -> bool {
    grid.filled().count() > grid.size().side() && grid.filled().all(|(_, digit)| digit.value() == 1)
}

/// Blanks show which side of a mask is given. Where they do not, the entry stays as it is.
fn masked(entry: &Entry, board: &Grid, mask: &Grid) -> Entry {
    match board.blanks().next().map(|cell| mask[cell]) {
        Some(open) if board.blanks().all(|cell| mask[cell] == open) => {
            let givens =
                Grid::from_fn(board.size(), |cell| board[cell].filter(|_| mask[cell] != open));
            Entry::game(entry.line, with_digits(givens.into(), board))
        }
        _ => entry.clone(),
    }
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

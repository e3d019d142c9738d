//! What reading gives: puzzles, and what players have done to them.

use std::time::Duration;

use ninefold_grid::{Cell, Digit, DigitSet, Grid, Grids};
use serde::{Deserialize, Serialize};

use super::Flaw;

/// One puzzle of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line where it starts, or where its flaw is, from 1.
    pub line: usize,
    /// Its givens.
    pub puzzle: Result<Grid, Flaw>,
    /// What a player has done to it, where the format keeps that.
    pub progress: Option<Progress>,
    /// Its name, on one line, where the format has one.
    pub title: Option<String>,
    /// Whether it was written to show a position, as a pencil-mark grid is, not to keep a game.
    pub is_position: bool,
}

impl Entry {
    pub(super) fn new(line: usize, puzzle: Result<Grid, Flaw>) -> Self {
        Self { line, puzzle, progress: None, title: None, is_position: false }
    }

    pub(super) fn game(line: usize, played: Result<Played, Flaw>) -> Self {
        match played {
            Ok(Played { givens, mut progress }) => {
                for (cell, _) in progress.digits.filled() {
                    progress.notes[cell.index()] = DigitSet::EMPTY;
                }
                progress.elapsed = progress.elapsed.filter(|time| !time.is_zero());
                let progress = (progress != Progress::none(&givens)).then_some(progress);
                Self { progress, ..Self::new(line, Ok(givens)) }
            }
            Err(flaw) => Self::new(line, Err(flaw)),
        }
    }

    pub(super) fn position(line: usize, played: Result<Played, Flaw>) -> Self {
        let entry = Self::game(line, played);
        Self { is_position: entry.progress.is_some(), ..entry }
    }

    pub(super) fn titled(self, title: Option<&str>) -> Self {
        const LONGEST: usize = 200;
        let on_one_line = |text: &str| -> String {
            let words = text.split(|c: char| c.is_whitespace() || c.is_control());
            let spaced = words.filter(|word| !word.is_empty()).flat_map(|word| [" ", word]);
            spaced.skip(1).flat_map(str::chars).take(LONGEST).collect()
        };
        Self { title: title.map(on_one_line).filter(|title| !title.is_empty()), ..self }
    }

    pub(super) fn played(&self) -> Option<Played> {
        let givens = self.puzzle.clone().ok()?;
        let progress = self.progress.clone().unwrap_or_else(|| Progress::none(&givens));
        Some(Played { givens, progress })
    }

    /// Whether this is no more than the solution of a puzzle.
    pub(super) fn answers(&self, puzzle: &Grid) -> bool {
        self.puzzle.as_ref().is_ok_and(|grid| {
            grid.solves(puzzle) && grid != puzzle && puzzle.filled().next().is_some()
        })
    }
}

impl From<Grid> for Entry {
    fn from(puzzle: Grid) -> Self {
        Self::new(1, Ok(puzzle))
    }
}

/// A puzzle part solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The givens and the entries together.
    pub digits: Grid,
    /// The candidates noted in each cell, row by row. An empty set means no notes there.
    pub notes: Vec<DigitSet>,
    /// The time played.
    pub elapsed: Option<Duration>,
}

impl Progress {
    fn none(givens: &Grid) -> Self {
        let notes = vec![DigitSet::EMPTY; givens.size().area()];
        Self { digits: givens.clone(), notes, elapsed: None }
    }
}

/// A game that is being put together from a file.
pub(super) struct Played {
    pub(super) givens: Grid,
    pub(super) progress: Progress,
}

impl Played {
    pub(super) fn give(&mut self, cell: Cell, digit: Option<Digit>) {
        (self.givens[cell], self.progress.digits[cell]) = (digit, digit);
    }

    /// Writes or erases a player's digit. A given stays as it is.
    pub(super) fn enter(&mut self, cell: Cell, digit: Option<Digit>) {
        self.progress.digits[cell] = self.givens[cell].or(digit);
    }

    pub(super) fn notes(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.progress.notes[cell.index()]
    }
}

impl From<Grid> for Played {
    fn from(givens: Grid) -> Self {
        Self { progress: Progress::none(&givens), givens }
    }
}

/// Some puzzles in a row of one size, for work on many at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Their givens.
    pub puzzles: Grids,
    /// The line where each starts.
    pub lines: Vec<usize>,
    /// A flawed puzzle that follows them, and its line.
    pub flaw: Option<(usize, Flaw)>,
    /// Whether nothing came before or comes after.
    pub is_whole_input: bool,
}

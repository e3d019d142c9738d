//! What reading gives: puzzles, and what players have done to them.

use std::time::Duration;

use ninefold_grid::{Cell, CellSet, ClassicRules, Digit, DigitSet, Grid, Grids, Size};
use ninefold_rules::{Puzzle, Rules};
use serde::{Deserialize, Serialize};

use super::flaw::Flaw;

/// One puzzle of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line where it starts, or where its flaw is, from 1.
    pub line: usize,
    /// Its givens and its rules.
    pub puzzle: Result<Puzzle, Flaw>,
    /// What a player has done to it, where the format keeps that.
    pub progress: Option<Progress>,
    /// Its name, on one line, where the format has one.
    pub title: Option<String>,
    /// Whether it was written to show a position, as a pencil-mark grid is, not to keep a game.
    pub is_position: bool,
    /// What had to be assumed to read it.
    pub assumption: Option<Assumption>,
    /// As much of a flawed puzzle as could be read.
    pub draft: Option<Box<Draft>>,
}

/// A guess at what some symbols mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// The digits run from 0, and each is one higher here.
    FromZero,
    /// 0 is a blank, though there are blanks of another kind.
    ZeroIsBlank,
    /// This unusual symbol is a blank.
    Blank(String),
}

/// A puzzle that needs mending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The digits that were read.
    pub digits: Grid,
    /// The cells that could not be read, or may be out of place.
    pub trouble: CellSet,
}

impl From<Grid> for Draft {
    fn from(digits: Grid) -> Self {
        Self { digits, trouble: CellSet::EMPTY }
    }
}

impl Entry {
    pub(super) fn new(line: usize, givens: Result<Grid, Flaw>) -> Self {
        Self::of(line, givens.map(Puzzle::classic))
    }

    /// Its givens, if it is a classic puzzle with no flaw.
    pub(super) fn grid(&self) -> Option<&Grid> {
        self.puzzle.as_ref().ok()?.as_classic()
    }

    pub(super) fn of(line: usize, puzzle: Result<Puzzle, Flaw>) -> Self {
        Self {
            line,
            puzzle,
            progress: None,
            title: None,
            is_position: false,
            assumption: None,
            draft: None,
        }
    }

    pub(super) fn drafted(line: usize, flaw: Flaw, digits: Grid, trouble: CellSet) -> Self {
        Self { draft: Some(Box::new(Draft { digits, trouble })), ..Self::new(line, Err(flaw)) }
    }

    /// The size of the board that it is, or is meant to be.
    pub(super) fn size(&self) -> Option<Size> {
        self.puzzle
            .as_ref()
            .ok()
            .map(Puzzle::size)
            .or(self.draft.as_ref().map(|it| it.digits.size()))
    }

    pub(super) fn game(line: usize, played: Result<Played, Flaw>) -> Self {
        match played {
            Ok(Played { rules, givens, mut progress }) => {
                for (cell, _) in progress.digits.filled() {
                    progress.notes[cell.index()] = DigitSet::EMPTY;
                }
                progress.elapsed = progress.elapsed.filter(|time| !time.is_zero());
                let progress = (progress != Progress::none(&givens)).then_some(progress);
                Self { progress, ..Self::of(line, Ok(Puzzle::new(rules, givens))) }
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
        let givens = self.grid()?.clone();
        let progress = self.progress.clone().unwrap_or_else(|| Progress::none(&givens));
        Some(Played { progress, ..givens.into() })
    }

    /// Whether this is no more than the solution of a puzzle, perhaps with digits that run from 0.
    pub(super) fn answers(&self, puzzle: &Grid) -> bool {
        self.grid().is_some_and(|grid| {
            let size = grid.size();
            let raised =
                || Grid::from_fn(size, |it| size.digit(grid[it].map_or(0, Digit::value) + 1));
            let solves = grid.solves(puzzle)
                || grid.blanks().count() == size.side() && raised().solves(puzzle);
            solves && grid != puzzle && puzzle.filled().next().is_some()
        })
    }
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        Self::of(1, Ok(puzzle))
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
pub(crate) struct Played {
    pub(super) rules: Rules,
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

    /// Writes the digits of a board as it was left, which must be of the same size.
    pub(super) fn enter_all(
        &mut self,
        board: Option<Grid>,
        format: &'static str,
    ) -> Result<(), Flaw> {
        if board.as_ref().is_some_and(|board| board.size() != self.givens.size()) {
            return Err(Flaw::Damaged(format));
        }
        board.iter().flat_map(Grid::filled).for_each(|(cell, digit)| self.enter(cell, Some(digit)));
        Ok(())
    }

    pub(super) fn notes(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.progress.notes[cell.index()]
    }
}

impl From<Grid> for Played {
    fn from(givens: Grid) -> Self {
        Self { rules: Rules::classic(givens.size()), progress: Progress::none(&givens), givens }
    }
}

impl From<Puzzle> for Played {
    fn from(puzzle: Puzzle) -> Self {
        Self { rules: puzzle.rules().clone(), ..puzzle.givens().clone().into() }
    }
}

/// Some puzzles in a row of one size, for work on many at once. They are all classic, or all variants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Their givens.
    pub puzzles: Grids,
    /// The rules of each, if they are variants.
    pub rules: Vec<Rules>,
    /// The line where each starts.
    pub lines: Vec<usize>,
    /// A flawed puzzle that follows them, and its line.
    pub flaw: Option<(usize, Flaw)>,
    /// Those that rest on an assumption or bring more than givens, whole, each with its place.
    pub particular: Vec<(usize, Entry)>,
    /// Whether nothing came before or comes after.
    pub is_whole_input: bool,
}

impl Run {
    pub(super) fn new(size: Size, room: usize) -> Self {
        let (puzzles, lines) = (Grids::with_capacity(size, room), Vec::with_capacity(room));
        Self {
            puzzles,
            rules: Vec::new(),
            lines,
            flaw: None,
            particular: Vec::new(),
            is_whole_input: false,
        }
    }

    pub(super) fn push(&mut self, entry: Entry) {
        match &entry.puzzle {
            Ok(puzzle) => {
                self.puzzles.push(puzzle.givens().digits());
                self.rules.extend(puzzle.as_classic().is_none().then(|| puzzle.rules().clone()));
            }
            Err(flaw) => return self.flaw = Some((entry.line, flaw.clone())),
        }
        self.lines.push(entry.line);
        if entry.assumption.is_some() || entry.progress.is_some() {
            self.particular.push((self.lines.len() - 1, entry));
        }
    }
}

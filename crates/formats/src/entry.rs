//! What reading gives: puzzles, flawed puzzles, and errors that end it.

use std::io;
use std::time::Duration;

use ninefold_grid::{DigitSet, Grid, Grids, Size};

/// The longest line of a collection.
pub(crate) const MAX_LINE_BYTES: usize = 64 << 10;
/// The largest document that is read whole.
pub const MAX_DOCUMENT_BYTES: usize = 64 << 20;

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
}

impl Entry {
    pub(crate) fn new(line: usize, puzzle: Result<Grid, Flaw>) -> Self {
        Self { line, puzzle, progress: None, title: None }
    }
}

impl From<Grid> for Entry {
    fn from(puzzle: Grid) -> Self {
        Self::new(1, Ok(puzzle))
    }
}

/// A puzzle part solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The givens and the entries together.
    pub digits: Grid,
    /// The candidates noted in each cell, row by row. An empty set means no notes there.
    pub notes: Vec<DigitSet>,
    /// The time played.
    pub elapsed: Option<Duration>,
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

/// Why something that stands where a puzzle should is not one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum Flaw {
    #[error("this line is not a puzzle")]
    NotAPuzzle,
    #[error("the puzzle has {found} cells, but a {size} board has {}", size.area())]
    CellCount { found: usize, size: Size },
    #[error("row {row} has {found} cells, but a {size} board has {} in a row", size.side())]
    RowLength { row: usize, found: usize, size: Size },
    #[error("the grid has {found} rows, but a {size} board has {}", size.side())]
    RowCount { found: usize, size: Size },
    #[error("{symbol:?} in row {row}, column {column} is not a digit of a {size} board")]
    Symbol { symbol: String, row: usize, column: usize, size: Size },
    #[error("{0:?} is not a digit, a row and a column")]
    Candidate(String),
}

/// Why the input cannot be read any further.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// This line is over the limit.
    #[error("line {0}: the line is longer than 64 KiB")]
    LineTooLong(usize),
    /// The document is over the limit.
    #[error("the document is larger than 64 MiB")]
    TooLarge,
    /// The input ended without anything like a puzzle.
    #[error("no puzzle found")]
    NoPuzzle,
}

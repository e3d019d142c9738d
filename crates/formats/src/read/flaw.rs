//! What can be wrong with one puzzle, and with a whole input.

use std::io;

use ninefold_grid::{Cell, Size};

use super::Variant;

/// The longest line of a collection.
pub(super) const MAX_LINE_BYTES: usize = 64 << 10;
/// The largest document that is read whole.
pub const MAX_DOCUMENT_BYTES: usize = 64 << 20;
pub(super) const MAX_NESTING: usize = 64;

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
    #[error("row {row}, column {column} does not keep the puzzle's given")]
    ChangedGiven { row: usize, column: usize },
    #[error("this is {0}, a variant that is not supported")]
    Variant(Variant),
    #[error("this is a {0}×{0} puzzle, a size that is not supported")]
    Side(usize),
    #[error("this holds no puzzle, only a key by which a server or a program finds one")]
    OnlyAKey,
    #[error("the link packs its puzzle in a way that is not supported")]
    PackedLink,
    #[error("{text:?} is not valid in the {format} format")]
    Value { text: String, format: &'static str },
    #[error("the {0} file is damaged or incomplete")]
    Damaged(&'static str),
}

impl Flaw {
    pub(super) fn symbol(symbol: &str, size: Size, cell: Cell) -> Self {
        let (row, column) = size.row_and_column(cell);
        Self::Symbol { symbol: excerpt(symbol), row: row + 1, column: column + 1, size }
    }

    pub(super) fn value(text: &str, format: &'static str) -> Self {
        Self::Value { text: excerpt(text), format }
    }

    /// Whether the cells make no puzzle at all, so that they may have been meant another way.
    pub(super) fn is_miswriting(&self) -> bool {
        matches!(
            self,
            Self::CellCount { .. }
                | Self::RowLength { .. }
                | Self::RowCount { .. }
                | Self::Symbol { .. }
        )
    }
}

impl From<Variant> for Flaw {
    fn from(variant: Variant) -> Self {
        Self::Variant(variant)
    }
}

/// As much of the input as a message should repeat.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().filter(|character| !character.is_control()).take(24).collect()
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
    /// Its lists or elements lie too deep in one another.
    #[error("the document is nested deeper than {MAX_NESTING}")]
    TooDeep,
    /// The input ended without anything like a puzzle.
    #[error("no puzzle found")]
    NoPuzzle,
}

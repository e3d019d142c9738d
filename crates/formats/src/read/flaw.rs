//! What can be wrong with one puzzle, and with a whole input.

use std::io;

use ninefold_grid::{Cell, Size};
use ninefold_rules::BadClue;

use super::characters::excerpt;
use super::variant::{SAMURAI_ROWS, SAMURAI_SIDE, Variant};

/// The longest line of a collection.
pub(super) const MAX_LINE_BYTES: usize = 64 << 10;
/// The largest document that is read whole.
pub const MAX_DOCUMENT_BYTES: usize = 64 << 20;
pub(super) const MAX_NESTING: usize = 64;
/// The most puzzles that are held at once.
pub const MAX_PUZZLES: usize = 1_000_000;
/// The most that a packed link or string may unpack to.
pub(super) const MAX_UNPACKED_BYTES: usize = 1 << 20;

/// Why something that stands where a puzzle should is not one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum Flaw {
    #[error("this line is not a puzzle")]
    NotAPuzzle,
    #[error("the puzzle has {found} cells, but a {size} board has {}", size.area())]
    CellCount { found: usize, size: Size },
    #[error("there are {0} cells here, and no board has that many")]
    NoBoard(usize),
    #[error("there are {rows} rows of {columns} cells here, and no board has that shape")]
    Shape { rows: usize, columns: usize },
    #[error("a spreadsheet took the puzzle for a number, and has rounded its digits away")]
    Rounded,
    #[error("this is a finished grid, and the puzzle beside it could not be read")]
    OnlySolution,
    #[error("other cells lie against this grid, so it is not clear where it ends")]
    Crowded,
    #[error("the puzzle has a rule in its words or drawings that is not understood")]
    OtherRules,
    #[error("the puzzle has the rule {0:?}, which is not supported")]
    Rule(String),
    #[error(transparent)]
    Clue(#[from] BadClue),
    #[error("the link unpacks to more than 1 MiB")]
    UnpacksTooFar,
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
    #[error("this is {0}, whose rules cannot be read from this form")]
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

    pub(super) fn rule(name: &str) -> Self {
        Self::Rule(excerpt(name))
    }

    /// Whether what has this flaw may not be meant as a puzzle: a date, a hash, a table, a source.
    pub(super) fn may_be_no_puzzle(&self) -> bool {
        match self {
            Self::NoBoard(found) => !(Size::NINE.area() * 3 / 4..).contains(found),
            Self::CellCount { size, .. } => *size < Size::NINE,
            Self::Shape { rows, columns } => *rows.min(columns) < Size::FOUR.side(),
            Self::OnlyAKey | Self::PackedLink => true,
            _ => false,
        }
    }
}

impl From<Variant> for Flaw {
    fn from(variant: Variant) -> Self {
        Self::Variant(variant)
    }
}

/// The size that a file states.
pub(super) fn size_with_side(side: usize) -> Result<Size, Flaw> {
    Size::with_side(side).ok_or(Flaw::Side(side))
}

/// What a square of cells is, if no size of ours has its side.
pub(super) fn foreign_square(side: usize) -> Flaw {
    if side == SAMURAI_SIDE { Variant::Samurai.into() } else { Flaw::Side(side) }
}

/// What a line of cells is, if it is no puzzle of ours but a whole one of another kind.
pub(super) fn foreign_line(symbols: &[&str]) -> Option<Flaw> {
    let side = symbols.len().isqrt();
    if symbols.len() == SAMURAI_ROWS.iter().sum::<usize>() {
        return Some(Variant::Samurai.into());
    }
    (side * side == symbols.len() && fit_side(symbols, side)).then(|| foreign_square(side))
}

/// A 9×9 that was cut short at 64 cells still has its nines.
pub(super) fn fit_side(symbols: &[&str], side: usize) -> bool {
    symbols.iter().all(|symbol| symbol.parse().ok().is_none_or(|value: usize| value <= side))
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
    /// A document holds more puzzles than the limit.
    #[error("the document holds more than {MAX_PUZZLES} puzzles")]
    TooMany,
    /// The file is of a kind that is not read.
    #[error("no puzzle can be read from {0}")]
    Foreign(FileKind),
}

/// A file that is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain them")]
pub enum FileKind {
    #[error("a PDF")]
    Pdf,
    #[error("a picture, unless it is a JPEG, a PNG or a WebP")]
    Picture,
    #[error("an archive or an office document, unless it is an xlsx, xls or ods workbook")]
    Archive,
}

impl FileKind {
    pub(super) fn of(opening: &[u8]) -> Option<Self> {
        Some(match opening {
            [b'%', b'P', b'D', b'F', ..] => Self::Pdf,
            [0x89, b'P', b'N', b'G', ..]
            | [0xFF, 0xD8, 0xFF, ..]
            | [b'G', b'I', b'F', b'8', ..]
            | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
            | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]
            | [b'I', b'I', b'*', 0, ..]
            | [b'M', b'M', 0, b'*', ..]
            | [_, _, _, _, b'f', b't', b'y', b'p', b'a', b'v', b'i', b'f', ..] => Self::Picture,
            [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] | [0x1F, 0x8B, ..] => {
                Self::Archive
            }
            _ => return None,
        })
    }
}

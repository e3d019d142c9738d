//! Writes puzzles as text that other programs read.

mod csv;
mod framed;
mod open_sudoku;
mod record;
mod sdk;
mod sudoku_wiki;

use std::fmt::{self, Write};

use ninefold_grid::{Digit, Grid, Size};

pub(crate) use self::framed::{BOX_DRAWING, write_digits};
pub use self::record::{Record, one_line};

/// A way of writing puzzles as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The givens on one line, with `.` for a blank.
    Line,
    /// The givens and the entries on one line.
    Digits,
    /// The givens in a frame, as forums have them.
    Grid,
    /// The digit or the candidates of every cell, in a frame.
    PencilMarks,
    /// The puzzle file of SadMan Sudoku and SudoCue.
    Sdk,
    /// The collection of SudoCue: the givens on one line, with `0` for a blank.
    Sdm,
    /// The XML of OpenSudoku.
    OpenSudoku,
    /// A table with one puzzle a row.
    Csv,
    /// A link that opens the position in the solver of SudokuWiki.
    SudokuWiki,
}

impl Format {
    /// Whether the programs that read it know boards of this size.
    pub fn takes(self, size: Size) -> bool {
        matches!(self, Self::Line | Self::Digits | Self::Grid | Self::PencilMarks | Self::Csv)
            || size == Size::NINE
    }

    fn has_a_line_each(self) -> bool {
        matches!(self, Self::Line | Self::Digits | Self::Sdm | Self::Csv | Self::SudokuWiki)
    }
}

/// The format cannot hold a board of this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the format cannot hold a {0} puzzle")]
pub struct WrongSize(pub Size);

/// Writes one document a puzzle at a time, so that a collection of any length can stream.
pub struct Writer {
    format: Format,
    has_begun: bool,
}

impl Writer {
    /// A writer that has written nothing.
    pub fn new(format: Format) -> Self {
        Self { format, has_begun: false }
    }

    /// Adds a puzzle to the text, in whole lines.
    pub fn write(&mut self, text: &mut String, record: &Record<'_>) -> Result<(), WrongSize> {
        let size = record.givens.size();
        if !self.format.takes(size) {
            return Err(WrongSize(size));
        }
        match self.format {
            Format::Grid | Format::PencilMarks | Format::Sdk if self.has_begun => text.push('\n'),
            _ => self.begin(text, record.title),
        }
        let written = match self.format {
            Format::Line => write_line(text, record.givens, '.'),
            Format::Digits => {
                write_line(text, record.progress.map_or(record.givens, |it| &it.digits), '.')
            }
            Format::Grid => write_digits(text, record.givens, &framed::PLAIN),
            Format::PencilMarks => framed::write_pencil_marks(text, record),
            Format::Sdk => sdk::write(text, record),
            Format::Sdm => write_line(text, record.givens, '0'),
            Format::OpenSudoku => open_sudoku::write(text, record),
            Format::Csv => csv::write(text, record),
            Format::SudokuWiki => sudoku_wiki::write(text, record),
        };
        written.expect("a string takes any text");
        Ok(())
    }

    /// Marks the place of a puzzle that is missing, where lines are paired with puzzles.
    pub fn skip(&mut self, text: &mut String, mark: &str) {
        if self.format.has_a_line_each() {
            self.begin(text, None);
            text.extend([mark, if self.format == Format::Csv { csv::EMPTY_REST } else { "\n" }]);
        }
    }

    /// Adds what ends the document.
    pub fn finish(self, text: &mut String) {
        if self.has_begun && self.format == Format::OpenSudoku {
            text.push_str(open_sudoku::CLOSING);
        }
    }

    fn begin(&mut self, text: &mut String, first_title: Option<&str>) {
        match self.format {
            _ if self.has_begun => {}
            Format::OpenSudoku => text.push_str(open_sudoku::OPENING),
            Format::Csv => text.extend(csv::opening(first_title)),
            _ => {}
        }
        self.has_begun = true;
    }
}

fn symbols(grid: &Grid, blank: char) -> impl Iterator<Item = char> {
    grid.digits().iter().map(move |digit| digit.map_or(blank, Digit::symbol))
}

fn write_line(text: &mut String, grid: &Grid, blank: char) -> fmt::Result {
    text.extend(symbols(grid, blank));
    writeln!(text)
}

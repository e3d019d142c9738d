//! Writes puzzles as text that other programs read.

mod csv;
mod f_puzzles;
mod framed;
pub(crate) mod iss;
mod open_sudoku;
mod record;
mod sdk;
mod sudoku_wiki;

use std::fmt::{self, Write};

use ninefold_grid::{Digit, Grid, Size};
use ninefold_rules::{Puzzle, Rule};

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
    /// The givens and the clues on one line, which only Ninefold reads. It loses nothing.
    Ninefold,
    /// The notation of Interactive Sudoku Solver.
    Iss,
    /// A link to f-puzzles.
    FPuzzles,
    /// A link to SudokuPad.
    SudokuPad,
}

impl Format {
    /// Why the programs that read it could not hold this puzzle, if they could not.
    pub fn misfit(self, puzzle: &Puzzle) -> Option<Unfit> {
        let (size, rules) = (puzzle.size(), puzzle.rules());
        let (has_size, rule) = match self {
            Self::Ninefold => (Size::ALL.contains(&size) || !rules.clues().is_empty(), None),
            Self::Iss => (size <= Size::SIXTEEN, iss::line(puzzle).err()),
            Self::FPuzzles | Self::SudokuPad => {
                (size <= Size::SIXTEEN, f_puzzles::unfit_rule(rules))
            }
            Self::Line | Self::Digits | Self::Grid | Self::PencilMarks | Self::Csv => {
                (Size::ALL.contains(&size), rules.used().next())
            }
            Self::Sdk | Self::Sdm | Self::OpenSudoku | Self::SudokuWiki => {
                (size == Size::NINE, rules.used().next())
            }
        };
        rule.map(Unfit::Rule).or((!has_size).then_some(Unfit::Size(size)))
    }

    fn has_a_line_each(self) -> bool {
        !matches!(self, Self::Grid | Self::PencilMarks | Self::Sdk | Self::OpenSudoku)
    }
}

/// What a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    /// A board of this size.
    #[error("the format cannot hold a {0} puzzle")]
    Size(Size),
    /// This rule, at least as the puzzle has it.
    #[error("the format cannot hold the rule {}", .0.names()[0])]
    Rule(Rule),
}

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
    pub fn write(&mut self, text: &mut String, record: &Record<'_>) -> Result<(), Unfit> {
        if let Some(unfit) = self.format.misfit(record.puzzle) {
            return Err(unfit);
        }
        match self.format {
            Format::Grid | Format::PencilMarks | Format::Sdk if self.has_begun => text.push('\n'),
            _ => self.begin(text, record.title),
        }
        let written = match self.format {
            Format::Line => write_line(text, record.givens(), '.'),
            Format::Digits => {
                write_line(text, record.progress.map_or(record.givens(), |it| &it.digits), '.')
            }
            Format::Grid => write_digits(text, record.givens(), &framed::PLAIN),
            Format::PencilMarks => framed::write_pencil_marks(text, record),
            Format::Sdk => sdk::write(text, record),
            Format::Sdm => write_line(text, record.givens(), '0'),
            Format::OpenSudoku => open_sudoku::write(text, record),
            Format::Csv => csv::write(text, record),
            Format::SudokuWiki => sudoku_wiki::write(text, record),
            Format::Ninefold => writeln!(text, "{}", record.puzzle),
            Format::Iss => writeln!(text, "{}", iss::line(record.puzzle).map_err(Unfit::Rule)?),
            Format::FPuzzles => {
                writeln!(text, "https://f-puzzles.com/?load={}", f_puzzles::packed(record))
            }
            Format::SudokuPad => {
                // In a path, SudokuPad may take two slashes for one.
                let packed = f_puzzles::packed(record).replace('/', "%2F").replace('+', "%2B");
                writeln!(text, "https://sudokupad.app/fpuzzles{packed}")
            }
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

use ninefold_formats::write::Format;
use ninefold_rules::Puzzle;
use serde::{Deserialize, Serialize};

/// A form that puzzles can leave the game in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Export {
    /// The givens on one line.
    Line,
    /// The givens in a frame.
    Grid,
    /// The digit or the candidates of every cell.
    PencilMarks,
    /// The puzzle file of SadMan Sudoku and SudoCue.
    Sdk,
    /// The collection of SudoCue.
    Sdm,
    /// The XML of OpenSudoku.
    OpenSudoku,
    /// A table for a spreadsheet.
    Csv,
    /// A link to the solver of SudokuWiki.
    SudokuWiki,
    /// The notation of Interactive Sudoku Solver.
    Iss,
    /// A link to f-puzzles.
    FPuzzles,
    /// A link to SudokuPad.
    SudokuPad,
    /// A picture that scales.
    Svg,
    /// A picture of pixels.
    Png,
    /// The givens and the entries on one line. It is for programs, so the game does not offer it.
    Digits,
    /// The givens and the clues on one line. Copy and Save use it for a variant.
    Ninefold,
}

impl Export {
    /// The forms that the game offers, in order.
    pub const OFFERED: [Self; 13] = [
        Self::Line,
        Self::Grid,
        Self::PencilMarks,
        Self::Sdk,
        Self::Sdm,
        Self::OpenSudoku,
        Self::Csv,
        Self::SudokuWiki,
        Self::SudokuPad,
        Self::FPuzzles,
        Self::Iss,
        Self::Svg,
        Self::Png,
    ];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::PencilMarks => "pencilmarks",
            Self::Sdk => "sdk",
            Self::Sdm => "sdm",
            Self::OpenSudoku => "opensudoku",
            Self::Csv => "csv",
            Self::SudokuWiki => "sudokuwiki",
            Self::Iss => "iss",
            Self::FPuzzles => "fpuzzles",
            Self::SudokuPad => "sudokupad",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Digits => "digits",
            Self::Ninefold => "ninefold",
        }
    }

    /// The ending of its files, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Line
            | Self::Digits
            | Self::Ninefold
            | Self::Grid
            | Self::PencilMarks
            | Self::SudokuWiki
            | Self::FPuzzles
            | Self::SudokuPad => "txt",
            _ => self.name(),
        }
    }

    /// Whether it is UTF-8, which can be copied or shown at a terminal. SVG is.
    pub const fn is_text(self) -> bool {
        !matches!(self, Self::Png)
    }

    /// Whether it is worth saving. A link is only copied.
    pub const fn suits_a_file(self) -> bool {
        !matches!(self, Self::SudokuWiki | Self::FPuzzles | Self::SudokuPad)
    }

    /// Whether it has room for a player's entries and notes.
    pub const fn holds_progress(self) -> bool {
        !matches!(
            self,
            Self::Line | Self::Grid | Self::Sdm | Self::Csv | Self::Iss | Self::Ninefold
        )
    }

    /// Whether it can hold this puzzle.
    pub fn takes(self, puzzle: &Puzzle) -> bool {
        self.format().is_none_or(|format| format.misfit(puzzle).is_none())
    }

    /// Itself for a classic puzzle, and for a variant a line that holds its rules.
    #[must_use]
    pub(crate) fn or_with_rules(self, puzzle: &Puzzle) -> Self {
        match () {
            () if puzzle.rules().is_classic() => self,
            () if Self::Ninefold.takes(puzzle) => Self::Ninefold,
            () => Self::Iss,
        }
    }

    /// How it is written, unless it is a picture.
    pub const fn format(self) -> Option<Format> {
        Some(match self {
            Self::Line => Format::Line,
            Self::Digits => Format::Digits,
            Self::Grid => Format::Grid,
            Self::PencilMarks => Format::PencilMarks,
            Self::Sdk => Format::Sdk,
            Self::Sdm => Format::Sdm,
            Self::OpenSudoku => Format::OpenSudoku,
            Self::Csv => Format::Csv,
            Self::SudokuWiki => Format::SudokuWiki,
            Self::Ninefold => Format::Ninefold,
            Self::Iss => Format::Iss,
            Self::FPuzzles => Format::FPuzzles,
            Self::SudokuPad => Format::SudokuPad,
            Self::Svg | Self::Png => return None,
        })
    }
}

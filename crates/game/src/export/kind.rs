use ninefold_formats::write::Format;
use ninefold_grid::Size;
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
    /// A picture that scales.
    Svg,
    /// A picture of pixels.
    Png,
    /// The givens and the entries on one line. It is for programs, so the game does not offer it.
    Digits,
}

impl Export {
    /// Every form, in the order that they are offered.
    pub const ALL: [Self; 10] = [
        Self::Line,
        Self::Grid,
        Self::PencilMarks,
        Self::Sdk,
        Self::Sdm,
        Self::OpenSudoku,
        Self::Csv,
        Self::SudokuWiki,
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
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Digits => "digits",
        }
    }

    /// The ending of its files, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Line | Self::Digits | Self::Grid | Self::PencilMarks | Self::SudokuWiki => "txt",
            _ => self.name(),
        }
    }

    /// Whether it is UTF-8, which can be copied or shown at a terminal. SVG is.
    pub const fn is_text(self) -> bool {
        !matches!(self, Self::Png)
    }

    /// Whether it is worth saving. A link is only copied.
    pub const fn suits_a_file(self) -> bool {
        !matches!(self, Self::SudokuWiki)
    }

    /// Whether it has room for a player's entries and notes.
    pub const fn holds_progress(self) -> bool {
        !matches!(self, Self::Line | Self::Grid | Self::Sdm | Self::Csv)
    }

    /// Whether it can hold a board of this size.
    pub fn takes(self, size: Size) -> bool {
        self.format().is_none_or(|format| format.takes(size))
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
            Self::Svg | Self::Png => return None,
        })
    }
}

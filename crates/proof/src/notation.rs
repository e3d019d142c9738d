//! A position on one line: the grid, with `+` before each digit that is not a given, and then any
//! struck candidates as digit, row and column: `1..+23..22..3...1 412 423`. The clues of
//! a variant are joined to the grid, as they are to a puzzle.

use std::fmt::{self, Write};
use std::str::FromStr;

use ninefold_grid::{Digit, Grid, ParseGridError, Size};
use ninefold_rules::{ParsePuzzleError, Puzzle};

use crate::{Candidate, Position};

/// Why a line is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePositionError {
    /// Its grid is miswritten.
    #[error(transparent)]
    Grid(#[from] ParseGridError),
    /// Its clues are miswritten.
    #[error(transparent)]
    Clues(#[from] ParsePuzzleError),
    /// This is not a digit, a row and a column of the board.
    #[error("{0:?} is not a digit, a row and a column")]
    Candidate(String),
}

impl Candidate {
    /// Reads a digit, a row and a column, one symbol each.
    pub fn from_symbols(size: Size, text: &str) -> Option<Self> {
        let symbols: Vec<Digit> = text.chars().map(Digit::from_symbol).collect::<Option<_>>()?;
        let [digit, row, column] = symbols[..] else { return None };
        Some(Self::new(size.cell(row.index(), column.index())?, size.digit(digit.value())?))
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(line: &str) -> Result<Self, ParsePositionError> {
        let mut words = line.split_whitespace();
        let first = words.next().unwrap_or_default();
        let (grid, clues) = first.split_at(first.find('_').unwrap_or(first.len()));
        let digits: Grid = grid.replace('+', "").parse()?;
        let mut follows_plus = grid.split_inclusive(|it| it != '+').map(|it| it.starts_with('+'));
        let givens = Grid::from_fn(digits.size(), |cell| {
            let is_entry = follows_plus.next() == Some(true);
            digits[cell].filter(|_| !is_entry)
        });
        let mut position = Self::of(format!("{givens}{clues}").parse::<Puzzle>()?);
        digits.filled().for_each(|(cell, digit)| position.place(Candidate::new(cell, digit)));
        for word in words {
            let excerpt = || word.chars().take(20).collect();
            let struck = Candidate::from_symbols(digits.size(), word);
            position.strike(struck.ok_or_else(|| ParsePositionError::Candidate(excerpt()))?);
        }
        Ok(position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size().cells() {
            if self.digits()[cell] != self.givens()[cell] {
                f.write_char('+')?;
            }
            f.write_char(self.digits()[cell].map_or('.', Digit::symbol))?;
        }
        for clue in self.rules().clues() {
            write!(f, "_{}", clue.written(self.size()))?;
        }
        let unstruck = Self::of(self.puzzle().with_givens(self.digits().clone()));
        let possible = unstruck.candidates_in(self.open_cells(), self.size().digits());
        for Candidate { cell, digit } in possible.filter(|&candidate| !self.has(candidate)) {
            let (row, column) = self.size().row_and_column(cell);
            let symbol = |rank: usize| Digit::new(rank as u8 + 1).map_or('.', Digit::symbol);
            write!(f, " {digit}{}{}", symbol(row), symbol(column))?;
        }
        Ok(())
    }
}

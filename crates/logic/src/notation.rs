//! A position on one line: the grid, with `+` before each digit that is not a given, and then any
//! struck candidates as digit, row and column: `1..+23..22..3...1 412 423`.

use std::fmt::{self, Write};
use std::str::FromStr;

use ninefold_grid::{Digit, Grid, ParseGridError, Size};

use crate::{Candidate, Position};

/// Why a line is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParsePositionError {
    /// Its grid is miswritten.
    Grid(ParseGridError),
    /// This is not a digit, a row and a column of the board.
    Candidate(String),
}

impl fmt::Display for ParsePositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid(error) => error.fmt(f),
            Self::Candidate(text) => write!(f, "{text:?} is not a digit, a row and a column"),
        }
    }
}

impl std::error::Error for ParsePositionError {}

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
        let grid = words.next().unwrap_or_default();
        let digits: Grid = grid.replace('+', "").parse().map_err(ParsePositionError::Grid)?;
        let mut is_entry =
            " ".chars().chain(grid.chars()).zip(grid.chars()).filter(|&(_, symbol)| symbol != '+');
        let givens = Grid::from_fn(digits.size(), |cell| {
            let is_given = is_entry.next().is_some_and(|(before, _)| before != '+');
            digits[cell].filter(|_| is_given)
        });
        let mut position = Self::new(givens);
        digits.filled().for_each(|(cell, digit)| position.place(Candidate::new(cell, digit)));
        for word in words {
            position.strike(
                Candidate::from_symbols(digits.size(), word)
                    .ok_or_else(|| ParsePositionError::Candidate(word.to_owned()))?,
            );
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
        let unstruck = Self::new(self.digits().clone());
        for Candidate { cell, digit } in unstruck
            .candidates_in(self.open_cells(), self.size().digits())
            .filter(|&candidate| !self.has(candidate))
        {
            let (row, column) = self.size().row_and_column(cell);
            write!(f, " {digit}")?;
            [row, column]
                .into_iter()
                .filter_map(|rank| Digit::new(rank as u8 + 1))
                .try_for_each(|symbol| symbol.fmt(f))?;
        }
        Ok(())
    }
}

use std::fmt::{self, Write};
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Cell, Digit, DigitSet, House, Size};

/// A digit or a blank in every cell: a puzzle, a position or a solution.
///
/// It is written and parsed as one line, with `.` for a blank.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid {
    size: Size,
    digits: Box<[Option<Digit>]>,
}

/// Why a line is not a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseGridError {
    /// No size has this many cells.
    #[error("no board has {0} cells")]
    Length(usize),
    /// The symbol is neither a blank nor a digit of the size.
    #[error("{0:?} is not a digit of a {1} board")]
    Symbol(char, Size),
}

impl Grid {
    /// A grid of blanks.
    pub fn empty(size: Size) -> Self {
        Self::from_fn(size, |_| None)
    }

    /// A grid with the content that the function gives for each cell, asked in reading order.
    pub fn from_fn(size: Size, digit_of: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self { size, digits: size.cells().map(digit_of).collect() }
    }

    /// The shape of the board.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The content of every cell, row by row.
    #[inline]
    pub fn digits(&self) -> &[Option<Digit>] {
        &self.digits
    }

    /// The cells that hold a digit, with that digit.
    #[inline]
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.size.cells().filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// The cells that hold no digit.
    #[inline]
    pub fn blanks(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self[cell].is_none())
    }

    /// The digits that stand in a house.
    #[inline]
    pub fn digits_in(&self, house: &House) -> DigitSet {
        house.cells().iter().filter_map(|&cell| self[cell]).collect()
    }

    /// Whether a house holds every digit.
    #[inline]
    pub fn completes(&self, house: &House) -> bool {
        self.digits_in(house) == self.size.digits()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.digits[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.digits[cell.index()]
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(line: &str) -> Result<Self, ParseGridError> {
        let length = line.chars().count();
        let size = Size::with_any_side(length.isqrt()).filter(|size| size.area() == length);
        let size = size.ok_or(ParseGridError::Length(length))?;
        let read = |symbol: char| match Digit::from_symbol(symbol) {
            Some(digit) if size.digits().contains(digit) => Ok(Some(digit)),
            None if symbol == '.' => Ok(None),
            _ => Err(ParseGridError::Symbol(symbol, size)),
        };
        Ok(Self { size, digits: line.chars().map(read).collect::<Result<_, _>>()? })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits.iter().try_for_each(|digit| f.write_char(digit.map_or('.', Digit::symbol)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ClassicRules;

    fn grid(line: &str) -> Grid {
        line.parse().unwrap()
    }

    #[test]
    fn both_digits_of_a_clash_are_conflicts() {
        let conflicts: Vec<_> = grid("1..2.1.........3").conflicts().map(Cell::index).collect();
        assert_eq!(conflicts, [0, 5]);
    }

    #[test]
    fn a_solution_is_full_and_legal_and_keeps_the_givens() {
        let solution = grid("1234341221434321");
        assert!(solution.solves(&grid("1..............1")));
        assert!(!solution.solves(&grid("2...............")));
        assert!(!grid("123434122143432.").is_solved());
        assert!(!grid("1234234134124123").is_solved(), "its boxes repeat digits");
    }

    #[test]
    fn a_line_with_a_wrong_length_or_symbol_is_refused() {
        assert_eq!("123".parse::<Grid>(), Err(ParseGridError::Length(3)));
        assert_eq!(
            "5...............".parse::<Grid>(),
            Err(ParseGridError::Symbol('5', Size::FOUR))
        );
    }
}

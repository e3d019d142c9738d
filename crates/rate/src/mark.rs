//! Candidates, and the units that link them.

use ninefold_grid::Cell;

use crate::bits::MAX_SIDE;

/// A candidate, with its digit counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark {
    pub(crate) cell: Cell,
    digit: u16,
}

impl Mark {
    #[inline]
    pub(crate) fn new(cell: Cell, digit: usize) -> Self {
        Self { cell, digit: digit as u16 }
    }

    #[inline]
    pub(crate) fn digit(self) -> usize {
        self.digit.into()
    }

    /// Less than the board's `mark_limit`.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.cell.index() * MAX_SIDE + self.digit()
    }
}

/// Marks of which exactly one is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Cell(Cell),
    House { house: u8, digit: u8 },
}

impl Unit {
    #[inline]
    pub(crate) fn house(house: usize, digit: usize) -> Self {
        Self::House { house: house as u8, digit: digit as u8 }
    }
}

/// Which of a mark's units count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Cell,
    Houses,
    Any,
}

impl Scope {
    #[inline]
    pub(crate) fn has_cell(self) -> bool {
        self != Self::Houses
    }

    #[inline]
    pub(crate) fn has_houses(self) -> bool {
        self != Self::Cell
    }
}

//! Candidates, and the units that link them.

use ninefold_grid::Cell;

use super::bits::MAX_SIDE;

/// A candidate, with its digit counted from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark {
    pub(super) cell: Cell,
    digit: u16,
}

impl Mark {
    #[inline]
    pub(super) fn new(cell: Cell, digit: usize) -> Self {
        Self { cell, digit: digit as u16 }
    }

    #[inline]
    pub(super) fn digit(self) -> usize {
        self.digit.into()
    }

    /// Less than the board's `mark_limit`.
    #[inline]
    pub(super) fn index(self) -> usize {
        self.cell.index() * MAX_SIDE + self.digit()
    }
}

/// Marks of which exactly one is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Cell(Cell),
    House { house: u8, digit: u8 },
}

impl Unit {
    #[inline]
    pub(super) fn house(house: usize, digit: usize) -> Self {
        Self::House { house: house as u8, digit: digit as u8 }
    }
}

/// Which of a mark's units count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Cell,
    Houses,
    Any,
}

impl Scope {
    #[inline]
    pub(super) fn has_cell(self) -> bool {
        self != Self::Houses
    }

    #[inline]
    pub(super) fn has_houses(self) -> bool {
        self != Self::Cell
    }
}

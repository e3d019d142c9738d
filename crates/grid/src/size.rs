use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Cell, Digit, DigitSet, Layout};

/// The shape of a board, given by the shape of its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Size {
    box_rows: u8,
    box_columns: u8,
}

impl Size {
    /// 4×4, with boxes of 2×2.
    pub const FOUR: Self = Self::of_boxes(2, 2);
    /// 6×6, with boxes of 2 rows and 3 columns.
    pub const SIX: Self = Self::of_boxes(2, 3);
    /// 9×9, with boxes of 3×3.
    pub const NINE: Self = Self::of_boxes(3, 3);
    /// 12×12, with boxes of 3 rows and 4 columns.
    pub const TWELVE: Self = Self::of_boxes(3, 4);
    /// 16×16, with boxes of 4×4.
    pub const SIXTEEN: Self = Self::of_boxes(4, 4);
    /// Every size, smallest first.
    pub const ALL: [Self; 5] = [Self::FOUR, Self::SIX, Self::NINE, Self::TWELVE, Self::SIXTEEN];

    const fn of_boxes(box_rows: u8, box_columns: u8) -> Self {
        Self { box_rows, box_columns }
    }

    /// The size with this many cells in a row.
    #[inline]
    pub fn with_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    /// The size with this many cells in all.
    #[inline]
    pub fn with_area(area: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.area() == area)
    }

    /// The height of a box.
    #[inline]
    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    /// The width of a box.
    #[inline]
    pub const fn box_columns(self) -> usize {
        self.box_columns as usize
    }

    /// The number of cells in a house, which is also the number of digits.
    #[inline]
    pub const fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The number of cells on the board.
    #[inline]
    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// Every digit that this size uses.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.side()) - 1)
    }

    /// The digit with this value, if this size uses it.
    #[inline]
    pub fn digit(self, value: u8) -> Option<Digit> {
        Digit::new(value).filter(|&digit| self.digits().contains(digit))
    }

    /// Every cell, row by row.
    #[inline]
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..self.area()).map(Cell::at_index)
    }

    /// The cell in this row and column, both counted from 0.
    #[inline]
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.side() && column < self.side())
            .then(|| Cell::at_index(row * self.side() + column))
    }

    /// The row and column of a cell, both counted from 0.
    #[inline]
    pub const fn row_and_column(self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.side(), cell.index() % self.side())
    }

    /// The table of houses and peers.
    #[inline]
    pub fn layout(self) -> &'static Layout {
        Layout::of(self)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}
